//! Parsers with planted faults that the model has no quirk for: the reference, on a doctored input.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bstr::ByteSlice;
use itertools::Itertools;
use repcheck_cases::{Expect, Level, Suite};

use repcheck_oracle::model::{self, Kind, Quirk, Quirks, profiles};
use repcheck_oracle::{Input, Outcome};

use super::*;
use crate::format::baseline::{Baseline, Scope};
use crate::format::{Identity, State, Subcommand};
use crate::subject::reference::{self, Reference};
use crate::subject::{Implementation, InProcess, Reply};

fn planted(
    mut answer: impl FnMut(&[u8], &Input) -> Outcome + Send + 'static,
) -> Box<dyn Implementation> {
    Box::new(InProcess::new("planted", move |input| answer(&input.robots, input)))
}

fn sound(robots: &[u8], query: &Input) -> Outcome {
    let rules = reference::parse(robots, &query.agent, Profile::Rfc9309);
    repcheck_cases::Verdict::from_allowed(rules.allows(&query.url)).into()
}

fn with_quirks(quirks: &[Quirk]) -> Box<dyn Implementation> {
    Box::new(InProcess::model(profiles::quirks(Profile::Rfc9309) ^ Quirks::from_iter(quirks)))
}

/// Often, `*$` loses its star. Seldom, a `~` in a rule is dropped.
fn two_faults() -> Box<dyn Implementation> {
    planted(|robots, query| sound(&robots.replace("*$", "$").replace("~", ""), query))
}

fn options(inputs: u64) -> Options {
    Options { effort: Effort::Quick, inputs: Some(inputs), ..Options::default() }
}

fn run(subject: Box<dyn Implementation>, options: &Options) -> FuzzResults {
    fuzz(Parsers { subject, against: None }, options, &mut |_| ()).unwrap()
}

fn keys(results: &FuzzResults) -> Vec<&str> {
    results.findings.iter().map(|finding| finding.key.as_str()).sorted().collect()
}

#[test]
fn a_conforming_parser_gives_no_findings() {
    for profile in [Profile::Rfc9309, Profile::Google] {
        let results = run(Box::new(Reference::new(profile)), &Options { profile, ..options(3000) });
        assert!(results.passed(), "{:?}", keys(&results));
    }
    let other_readings = profiles::open(Profile::Rfc9309).iter().step_by(2).collect_vec();
    assert_eq!(keys(&run(with_quirks(&other_readings), &options(3000))), [""; 0]);
}

#[test]
fn each_cause_comes_once_with_a_smallest_example() {
    let results = run(with_quirks(&[Quirk::FirstMatchWins, Quirk::BomNotSkipped]), &options(3000));
    assert_eq!(keys(&results), ["bom-not-skipped", "first-match-wins"]);
    assert_eq!(results.queries.explained, results.queries.divergent);
    let rare = &results.findings[1];
    assert_eq!(rare.input.robots.as_bstr(), "\u{FEFF}user-agent: *\ndisallow: /\n");
    assert_eq!(rare.input.url, "https://example.com/");
    assert_eq!(rare.clause.as_deref(), Some("leading-bom"));
    assert_eq!(rare.state, State::Confirmed);
}

#[test]
fn a_diagnosed_fault_that_no_input_shows_is_still_a_finding() {
    let results = run(with_quirks(&[Quirk::StrayPercentAllowsUrl]), &options(100));
    assert_eq!(keys(&results), ["stray-percent-allows-url"]);
    assert_eq!(results.findings[0].count, 0);
}

#[test]
fn a_frequent_unknown_fault_does_not_hide_a_rare_one() {
    let results = run(two_faults(), &options(4000));
    let files = results.findings.iter().map(|finding| finding.input.robots.as_bstr()).collect_vec();
    assert!(files.len() <= 6, "{files:?}");
    for rule in ["/*$", "/~"] {
        let file = format!("user-agent: *\ndisallow: {rule}\n");
        assert!(files.contains(&file.as_bytes().as_bstr()), "{files:?}");
    }
}

/// A rule is dropped if its comment has the letter `a`.
fn drops_commented_rules(robots: &[u8]) -> Vec<u8> {
    let is_dropped = |line: &&[u8]| {
        line.split_once_str("#")
            .is_some_and(|(rule, comment)| rule.contains_str("llow") && comment.contains(&b'a'))
    };
    robots
        .split_inclusive(|octet| b"\r\n".contains(octet))
        .filter(|it| !is_dropped(it))
        .flatten()
        .copied()
        .collect()
}

#[test]
fn an_unknown_fault_is_one_finding_with_its_cure() {
    let subject = || planted(|robots, query| sound(&drops_commented_rules(robots), query));
    let results = run(subject(), &options(4000));
    assert_eq!(results.findings.len(), 1, "{:?}", keys(&results));
    let (finding, queries) = (&results.findings[0], results.queries);
    assert!((queries.cured + queries.explained) * 100 >= queries.divergent * 95, "{queries:?}");
    let cure = finding.cure.as_ref().unwrap();
    assert_eq!(cure.name, "drop-comments");
    let passes = |input: &Input| {
        let outcome = subject().answer(&[input.clone().into()]).unwrap()[0].answers[0].outcome;
        outcome.passes(finding.expected)
    };
    assert_eq!([&cure.wrong, &cure.right].map(passes), [false, true]);
}

#[test]
fn faults_of_one_family_are_one_finding_and_each_is_gated() {
    let subject = with_quirks(&[Quirk::SitemapEndsAgents, Quirk::BlankLineEndsAgents]);
    let results = run(subject, &options(3000));
    assert_eq!(results.findings.len(), 1, "{:?}", keys(&results));
    let scope = Scope { kind: Subcommand::Fuzz, profile: results.profile, cases: Vec::new() };
    let gated = results.observed(&Baseline::empty("", scope)).failures.into_keys().collect_vec();
    assert_eq!(gated, ["blank-line-ends-agents", "sitemap-ends-agents"]);
}

#[test]
fn a_known_fault_that_acts_through_a_reading_which_the_model_lacks_is_no_new_finding() {
    let subject = planted(|robots, query| {
        let quirks = profiles::quirks(Profile::Rfc9309) | Quirk::RobotsTxtNotExempt;
        model::evaluate(quirks, &Input { robots: robots.replace(": */", ": *"), ..query.clone() })
    });
    let requests = ["*", "*/"].map(|agent| Input {
        robots: format!("user-agent: {agent}\ndisallow: /\n").into(),
        agent: "foobot".into(),
        url: "https://example.com/robots.txt".into(),
    });
    let parsers = Parsers { subject, against: None };
    let results = replay(parsers, &options(0), requests.map(Request::from).into()).unwrap();
    assert_eq!(keys(&results), ["robots-txt-not-exempt"]);
    assert_eq!(results.findings[0].variants.len(), 1);
}

#[test]
fn only_the_selected_levels_count() {
    let found = |levels: &[Level], skip_disputed| {
        let selection = Selection { levels: levels.into(), skip_disputed, ..Selection::default() };
        let faults = [Quirk::FirstMatchWins, Quirk::AgentPrefix, Quirk::CrawlDelayEndsAgents];
        let results = run(with_quirks(&faults), &Options { selection, ..options(2000) });
        keys(&results).join(" ")
    };
    assert_eq!(found(&[], false), "agent-prefix crawl-delay-ends-agents first-match-wins");
    assert_eq!(found(&[], true), "agent-prefix first-match-wins");
    assert_eq!(found(&[Level::Must], true), "first-match-wins");
}

#[test]
fn a_size_limit_is_shrunk_to_the_byte() {
    let subject =
        planted(|robots, query| sound(if robots.len() > 3000 { b"" } else { robots }, query));
    let results = run(subject, &options(3000));
    assert!(
        results.all().any(|finding| finding.input.robots.len() == 3001),
        "{:?}",
        keys(&results)
    );
}

#[test]
fn a_hang_is_paid_for_a_few_times_only() {
    let hangs = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&hangs);
    let subject = planted(move |robots, query| {
        if robots.lines().any(|line| line.contains_str("llow: /") && line.contains_str("*$")) {
            counter.fetch_add(1, Ordering::Relaxed);
            return Outcome::Timeout;
        }
        sound(robots, query)
    });
    let mut while_fitting = None;
    let mut progress =
        |_: &FuzzResults| while_fitting = while_fitting.or(Some(hangs.load(Ordering::Relaxed)));
    let results = fuzz(Parsers { subject, against: None }, &options(4000), &mut progress).unwrap();
    assert_eq!(keys(&results), ["unexplained timeout (pattern: dollar, star)"]);
    assert!(results.queries.skipped > 1000);
    assert!(hangs.load(Ordering::Relaxed) - while_fitting.unwrap() < 40, "{hangs:?}");
    assert!(results.sweep.bound.single < 3, "the sweep has a gap at /*$");
}

#[test]
fn a_wrong_answer_that_does_not_repeat_is_marked_and_a_lone_timeout_is_dropped() {
    let now_and_then = |outcome| {
        let mut calls = 0;
        planted(move |robots, query| {
            calls += 1;
            if calls % 5000 == 0 { outcome } else { sound(robots, query) }
        })
    };
    let results = run(now_and_then(Outcome::Error), &options(1500));
    assert_eq!(keys(&results), ["unrepeatable"]);
    assert!(results.cases().is_empty());
    assert!(run(now_and_then(Outcome::Timeout), &options(1500)).passed());
}

#[test]
fn findings_outlive_a_parser_that_cannot_be_started_again() {
    struct Mortal(Box<dyn Implementation>, usize);
    impl Implementation for Mortal {
        fn identity(&self) -> &Identity {
            self.0.identity()
        }
        fn answer(&mut self, requests: &[Request]) -> Result<Vec<Reply>, Halt> {
            self.1 = self.1.checked_sub(requests.len()).ok_or(Halt::Unavailable("gone".into()))?;
            self.0.answer(requests)
        }
    }
    let results =
        run(Box::new(Mortal(with_quirks(&[Quirk::FirstMatchWins]), 3000)), &options(10_000));
    assert_eq!(keys(&results), ["first-match-wins"]);
    assert_eq!(results.unavailable.as_deref(), Some("gone"));
}

#[test]
fn a_parser_that_supports_nothing_does_not_pass() {
    let results = run(planted(|_, _| Outcome::Unsupported), &options(50));
    assert!(results.findings.is_empty() && !results.passed());
}

#[test]
fn merged_shards_equal_one_whole_run() {
    let faulty = || {
        planted(|robots, query| {
            let quirks = profiles::quirks(Profile::Rfc9309) | Quirk::TieGoesToDisallow;
            let robots = robots.replace("~", "").replace("*$", "$");
            model::evaluate(quirks, &Input { robots, ..query.clone() })
        })
    };
    let shard =
        |shard: &str| run(faulty(), &Options { shard: shard.parse().unwrap(), ..options(5000) });
    let json = |results| serde_json::to_string_pretty(&results).unwrap();
    let whole = shard("1/1");
    assert!(whole.findings.len() >= 3, "{:?}", keys(&whole));
    assert_eq!(
        json(FuzzResults::merge(["3/3", "1/3", "2/3"].map(shard).into()).unwrap()),
        json(whole)
    );
}

#[test]
fn against_reports_a_permitted_difference_and_pins_it_in_its_case() {
    let parsers = Parsers {
        subject: with_quirks(&[Quirk::FinalStarNotCounted]),
        against: Some(with_quirks(&[])),
    };
    let results = fuzz(parsers, &options(2000), &mut |_| ()).unwrap();
    assert_eq!(keys(&results), ["final-star-not-counted"]);
    let (finding, check) = (&results.findings[0], &results.cases()[0].checks[0]);
    assert_eq!(finding.expected, Expect::Either);
    assert!(
        finding.against.unwrap().passes(check.rfc9309) && !finding.outcome.passes(check.rfc9309)
    );
}

#[test]
fn cases_load_as_they_were_made_and_fail_again() {
    for (profile, level) in [(Profile::Rfc9309, Level::Must), (Profile::Google, Level::Open)] {
        let subject = || with_quirks(&[Quirk::CrIsNoLineEnd, Quirk::FailsOnInvalidUtf8]);
        let cases = run(subject(), &Options { profile, ..options(3000) }).cases();
        assert!(cases.iter().any(|case| case.checks[0].level == level));
        let mut suite = Suite::default();
        suite
            .add_yaml(Path::new("found.yaml"), repcheck_cases::to_yaml(&cases).as_bytes())
            .unwrap();
        for (loaded, made) in suite.cases().iter().zip_eq(&cases) {
            assert_eq!(loaded.checks, made.checks);
            let check = &loaded.checks[0];
            let request = Input::of_check(loaded, check).into();
            let outcome = subject().answer(&[request]).unwrap()[0].answers[0].outcome;
            assert!(!outcome.passes(check.expected(profile)), "{}", made.id);
        }
    }
}

#[test]
#[ignore = "takes a minute; .ci/slow-tests runs it"]
fn each_fault_of_the_model_is_found_and_named() {
    let missed_in = |inputs, fault: Quirk| {
        let quirks = profiles::quirks(Profile::Rfc9309) | fault.needs() | fault;
        let options = Options { effort: Effort::Full, ..options(inputs) };
        let results = run(Box::new(InProcess::model(quirks)), &options);
        let found = results.all().map(|finding| finding.key.as_str()).collect_vec();
        (!found.contains(&fault.name())).then(|| format!("{fault} is taken for {found:?}"))
    };
    // More inputs only add findings, so a fault that the shortest run names needs no longer one.
    let missed = |fault| missed_in(1, fault).and_then(|_| missed_in(2000, fault));
    let faults = Quirk::all().filter(|quirk| quirk.kind() == Kind::Fault).collect_vec();
    let cpus = std::thread::available_parallelism().unwrap().get();
    let problems = threads::map(faults, cpus, missed).into_iter().flatten().join("\n");
    assert!(problems.is_empty(), "{problems}");
}
