use bstr::ByteSlice;
use repcheck_cases::{Clause, Expect, Level, Profile, Suite, Verdict};
use repcheck_reference::Rules;
use strum::VariantArray;

use super::*;
use crate::generate::Family;
use crate::score::Score;
use crate::{Judge, Request};

fn permitted(input: &Input) -> Expect {
    Judge::of(Profile::Rfc9309, input).expected(&input.url)
}

fn show(Input { robots, agent, url }: &Input) -> String {
    let start = &robots[..robots.len().min(300)];
    format!("{:?} {:.40} {:.100}", start.as_bstr(), agent, url)
}

fn assert_none(problems: Vec<String>) {
    let first = problems[..problems.len().min(100)].join("\n");
    assert!(problems.is_empty(), "{} problems:\n{first}", problems.len());
}

fn generated(per_family: u64) -> impl Iterator<Item = Request> {
    Family::VARIANTS.iter().flat_map(move |family| {
        let count = if family.is_stress() { per_family / 100 } else { per_family };
        (0..count).map(|index| family.numbered(9309, index))
    })
}

#[test]
fn each_profile_equals_the_reference() {
    let profiles = [
        (Profile::Rfc9309, repcheck_reference::Profile::Rfc9309),
        (Profile::Google, repcheck_reference::Profile::Google),
    ];
    let mut problems = Vec::new();
    for request in generated(5000) {
        for (input, (profile, its_twin)) in itertools::iproduct!(request.inputs(), profiles) {
            let allowed = Rules::parse(&input.robots, &input.agent, its_twin).allows(&input.url);
            let outcome = evaluate(profiles::quirks(profile), &input);
            if outcome != Verdict::from_allowed(allowed).into() {
                problems.push(format!("{profile}: the model says {outcome}: {}", show(&input)));
            }
        }
    }
    assert_none(problems);
}

#[test]
fn each_fault_fails_some_check() {
    let score = Score::of(Suite::builtin().cases(), Profile::Rfc9309);
    assert_none(score.missed().map(|fault| fault.to_string()).collect());
}

#[test]
fn each_example_shows_its_quirk() {
    let mut problems = Vec::new();
    for quirk in Quirk::all() {
        let example = quirk.example();
        let outcome = evaluate(quirk.needs() | quirk, &example);
        let permitted = permitted(&example);
        let fits_kind = match quirk.kind() {
            Kind::Fault => !outcome.passes(permitted),
            Kind::Reading => permitted == Expect::Either,
        };
        if outcome == evaluate(quirk.needs(), &example) || !fits_kind {
            problems.push(format!("{quirk} gives {outcome} where {permitted} is permitted"));
        }
    }
    assert_none(problems);
}

#[test]
fn readings_cite_open_clauses_and_faults_firm_ones() {
    for quirk in Quirk::all() {
        let clause = Clause::get(quirk.clause()).unwrap_or_else(|| panic!("{quirk}: no clause"));
        assert_eq!(clause.level == Level::Open, quirk.kind() == Kind::Reading, "{quirk}");
    }
}

#[test]
fn each_quirk_has_a_hint() {
    for quirk in Quirk::all() {
        assert!(!quirk.hint().is_empty(), "{quirk}");
    }
}

#[test]
fn a_name_is_the_same_in_text_and_json() {
    for quirk in Quirk::all() {
        assert_eq!(serde_json::to_value(quirk).unwrap(), quirk.name());
        assert_eq!(quirk.name().parse(), Ok(quirk));
    }
}

/// Fitting relies on it. It also runs the faults in mixes that no parser has.
#[test]
fn a_quirk_that_is_not_consulted_changes_nothing() {
    let mut random = fastrand::Rng::with_seed(2);
    for request in generated(1000) {
        let quirks: Quirks = Quirk::all().filter(|_| random.u8(..10) == 0).collect();
        for input in request.inputs() {
            let (outcome, consulted) = trace(quirks, &input);
            let others = Quirk::all().collect::<Quirks>() - consulted;
            let parsed = Parsed::new(quirks ^ others, &input.robots, &input.agent);
            assert_eq!(parsed.outcome(&input.url), outcome, "{}", show(&input));
        }
    }
}

#[test]
fn a_star_ends_inside_the_escape_of_a_question_mark_only_where_that_is_escaped() {
    let request = Request::for_paths("user-agent: *\ndisallow: /*3", ["/?"]);
    let input = request.inputs().next().unwrap();
    let equal = profiles::quirks(Profile::Rfc9309) | Quirk::QuestionMarkEqualsEscape;
    assert_eq!(evaluate(equal, &input), Outcome::Allow);
    assert_eq!(evaluate(equal | Quirk::QuestionMarkCountsThree, &input), Outcome::Disallow);
}
