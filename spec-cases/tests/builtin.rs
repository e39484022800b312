//! What must hold of the cases that we ship.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use repcheck_cases::{Clause, Expect, Level, Scope, Suite, checks, to_yaml};

#[test]
fn the_suite_is_large_and_asks_nothing_twice() {
    let suite = Suite::builtin();
    let mut asked = HashMap::new();
    let repeats: Vec<_> = checks(suite.cases())
        .filter_map(|(case, check)| {
            let first = asked.insert((case.robots.bytes(), &check.agent, &check.url), &check.id)?;
            Some((first, &check.id))
        })
        .collect();
    assert_eq!(repeats, []);
    assert!(suite.cases().len() >= 250 && asked.len() >= 800, "{} checks", asked.len());
}

#[test]
fn every_testable_clause_of_parsing_has_a_case() {
    let suite = Suite::builtin();
    let cited: HashSet<_> = checks(suite.cases()).map(|(_, check)| &check.clause).collect();
    let bare: Vec<_> = Clause::all()
        .iter()
        .filter(|clause| clause.scope == Scope::Parser && clause.untestable.is_none())
        .filter(|clause| !cited.contains(&clause.id))
        .map(|clause| &clause.id)
        .collect();
    assert!(bare.is_empty(), "no case cites {bare:?}");
}

#[test]
fn clauses_are_distinct_and_point_into_the_rfc() {
    let mut ids = HashSet::new();
    for clause in Clause::all() {
        assert!(ids.insert(&clause.id), "{} stands twice", clause.id);
        assert_eq!(clause.section.is_none(), clause.scope == Scope::User, "{}", clause.id);
    }
}

/// The RFC's text alone gives no convention, open question or dispute.
#[test]
fn a_clause_that_rests_on_a_ruling_gives_its_reason() {
    let suite = Suite::builtin();
    let disputed = checks(suite.cases()).filter(|(_, check)| check.is_disputed());
    let disputed: HashSet<_> = disputed.map(|(_, check)| &check.clause).collect();
    for clause in Clause::all().iter().filter(|clause| clause.scope == Scope::Parser) {
        let reason = clause.reason.as_deref().unwrap_or_default();
        let is_ruled = matches!(clause.level, Level::Convention | Level::Open);
        assert!(!is_ruled || !reason.is_empty(), "{} has no reason", clause.id);
        assert_eq!(disputed.contains(&clause.id), reason.contains("disputed"), "{}", clause.id);
        assert_eq!(reason.matches('`').count() % 2, 0, "{} has a stray backtick", clause.id);
    }
}

#[test]
fn either_goes_with_an_open_clause_and_has_a_google_verdict() {
    for (case, check) in checks(Suite::builtin().cases()) {
        let clause = Clause::get(&check.clause).unwrap();
        assert_eq!(clause.scope, Scope::Parser, "{}", check.id);
        assert_eq!(clause.level == Level::Open, check.rfc9309 == Expect::Either, "{}", check.id);
        assert!(check.google != Expect::Either || case.robots.len() > 512_000, "{}", check.id);
    }
}

#[test]
fn every_case_survives_being_written_and_read() {
    for case in Suite::builtin().cases() {
        let mut again = Suite::default();
        let yaml = to_yaml(std::slice::from_ref(case));
        again.add_yaml(Path::new(&case.topic), yaml.as_bytes()).unwrap();
        assert_eq!(again.cases()[0].robots.bytes(), case.robots.bytes(), "{}", case.id);
        assert_eq!(again.cases()[0].checks, case.checks);
    }
}
