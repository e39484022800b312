use bstr::ByteSlice;
use repcheck_cases::{Clause, Expect, Level, Profile, Suite, Verdict, checks};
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
fn each_check_expects_exactly_what_is_permitted() {
    let suite = Suite::builtin();
    let mut problems = Vec::new();
    for (case, check) in checks(suite.cases()) {
        for &profile in Profile::VARIANTS {
            let found =
                Judge::new(profile, &case.robots.bytes(), &check.agent).expected(&check.url);
            if found != check.expected(profile) {
                problems.push(format!("{profile}: the model permits {found}: {}", check.id));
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

/// The shortcuts of `Permitted` must lose no verdict, or a conforming parser stands accused.
#[test]
fn any_mix_of_readings_is_permitted() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut problems = Vec::new();
    for request in generated(1000) {
        let readings = profiles::open(Profile::Rfc9309).iter();
        let mix: Quirks = readings.filter(|_| random.u8(..3) == 0).collect();
        for input in request.inputs() {
            if !Judge::of(Profile::Rfc9309, &input).conforms(&input.url, evaluate(mix, &input)) {
                problems.push(format!("{mix:?}: {}", show(&input)));
            }
        }
    }
    assert_none(problems);
}

/// Fitting and `mixes` rely on it. It also runs the faults in mixes that no parser has.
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
fn malformed_lines_are_read_apart_from_each_other() {
    // Only a parser that reads the first misspelling, and not the second, blocks this URL.
    let robots = b"user-agent: *\ndisalow: /a\nalow: /a\nallaw: /\n";
    let judge = Judge::new(Profile::Rfc9309, robots, "foobot");
    assert_eq!(judge.expected("https://example.com/a"), Expect::Either);
}

#[test]
fn a_file_of_many_malformed_lines_keeps_its_firm_verdicts() {
    let lines: String = (0..2000).map(|n| format!("disallow /a{n} b\ndisalow: c{n}\n")).collect();
    let robots = format!("user-agent: *\ndisallow: /x\n{lines}");
    let permitted = Permitted::new(Profile::Rfc9309, robots.as_bytes(), "foobot");
    let verdicts = ["/x", "/y", "/c7"].map(|path| permitted.for_url(path));
    assert_eq!(verdicts, [Expect::Disallow, Expect::Allow, Expect::Either]);
}

#[test]
fn each_escape_and_the_length_of_an_inner_dollar_are_open_on_their_own() {
    for (rules, path, expected) in [
        ("allow: /%7B\\\ndisallow: /{", "/%7B%5C", Expect::Either),
        ("allow: /a$\ndisallow: /a$$", "/a", Expect::Either),
        ("allow: /{b\ndisallow: /{", "/%7Bb", Expect::Allow),
    ] {
        let robots = format!("user-agent: *\n{rules}\n");
        let judge = Judge::new(Profile::Rfc9309, robots.as_bytes(), "foobot");
        assert_eq!(judge.expected(&format!("https://example.com{path}")), expected, "{rules}");
    }
}
