use repcheck_cases::{Level, Verdict};
use repcheck_oracle::Input;
use repcheck_oracle::model::{self, Kind, Quirks, profiles};

use super::*;
use crate::subject::InProcess;

fn options(profile: Profile, effort: Effort) -> Options {
    Options { profile, effort, ..Options::default() }
}

fn fault_names(diagnosis: &Diagnosis) -> Vec<&str> {
    diagnosis.faults().map(|fault| fault.name.as_str()).sorted().collect()
}

fn with(quirks: &[Quirk]) -> Quirks {
    profiles::quirks(Profile::Rfc9309) | Quirks::from_iter(quirks)
}

fn diagnose_fake(effort: Effort, answer: impl FnMut(&Input) -> Outcome + Send) -> Diagnosis {
    diagnose(&mut InProcess::new("fake", answer), &options(Profile::Rfc9309, effort)).unwrap()
}

#[test]
fn any_one_fault_is_named_and_no_other() {
    let mut problems = Vec::new();
    for fault in Quirk::all().filter(|quirk| quirk.kind() == Kind::Fault) {
        let played = fault.needs() | fault;
        let effort =
            if intermittent::QUIRKS.contains(fault) { Effort::Full } else { Effort::Quick };
        let mut parser = InProcess::model(profiles::quirks(Profile::Rfc9309) | played);
        let diagnosis = diagnose(&mut parser, &options(Profile::Rfc9309, effort)).unwrap();
        let faults = played.iter().filter(|quirk| quirk.kind() == Kind::Fault);
        if fault_names(&diagnosis) != faults.map(Quirk::name).sorted().collect_vec() {
            problems.push(format!("{fault} is taken for {:?}", fault_names(&diagnosis)));
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn a_parser_with_only_readings_has_no_fault() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..10 {
        let mix = profiles::open(Profile::Rfc9309).iter().filter(|_| random.bool()).collect();
        let diagnosis =
            diagnose(&mut InProcess::model(mix), &options(Profile::Rfc9309, Effort::Quick))
                .unwrap();
        assert!(diagnosis.is_clean(), "{mix:?}: {:?}", diagnosis.unexplained);
    }
}

#[test]
fn a_fault_that_the_catalogue_lacks_is_left_unexplained() {
    let strangers: [fn(&Input) -> bool; 3] = [
        |input| input.url.contains("shop"),
        |input| input.robots.iter().filter(|&&octet| octet == b'*').count() > 3,
        |input| input.size() % 7 == 0,
    ];
    for is_wrong in strangers {
        let diagnosis = diagnose_fake(Effort::Full, |input| {
            let allowed = model::evaluate(with(&[]), input) == Outcome::Allow;
            Verdict::from_allowed(allowed || is_wrong(input)).into()
        });
        assert_eq!(fault_names(&diagnosis), [""; 0]);
        assert_eq!(diagnosis.fresh.explained, 0);
        assert!(diagnosis.unexplained.len() >= UNCURED_SHOWN);
    }
}

#[test]
fn a_divergence_that_only_the_fit_sees_is_no_pass() {
    let odd =
        examples::generated(FITTING_SEED).find_map(|request| request.inputs().next()).unwrap();
    let diagnosis = diagnose_fake(Effort::Quick, |input| {
        if *input == odd { Outcome::Error } else { model::evaluate(with(&[]), input) }
    });
    assert_eq!(diagnosis.fresh.divergences, 0);
    assert!(!diagnosis.is_clean());
}

#[test]
fn the_seed_changes_what_is_measured_and_not_what_is_named() {
    let [one, other] = [1, 2].map(|seed| {
        let mut parser = InProcess::model(with(&[Quirk::FirstMatchWins, Quirk::AgentPrefix]));
        diagnose(&mut parser, &Options { seed, ..options(Profile::Rfc9309, Effort::Quick) })
            .unwrap()
    });
    assert_ne!(one.fresh, other.fresh);
    assert_eq!(one.quirks(), other.quirks());
}

#[test]
fn a_fault_of_a_level_that_is_not_selected_is_left_out() {
    let diagnosis = |fault: Quirk| {
        let selection =
            Selection { levels: vec![Level::Must], skip_disputed: false, ..Selection::default() };
        let options = Options { selection, ..options(Profile::Rfc9309, Effort::Quick) };
        diagnose(&mut InProcess::model(with(&[fault])), &options).unwrap()
    };
    assert!(diagnosis(Quirk::AgentPrefix).is_clean());
    assert_eq!(fault_names(&diagnosis(Quirk::FirstMatchWins)), ["first-match-wins"]);
}

#[test]
fn a_cause_is_credited_only_where_taking_out_its_trigger_cures() {
    let input = |robots: &str| Input {
        robots: robots.into(),
        agent: "foobot".into(),
        url: "https://example.com/zebra".into(),
    };
    let answer = |input: &Input| match input.robots.ends_with(b"zebra*\n") {
        true => Outcome::Allow,
        false => model::evaluate(with(&[Quirk::BomNotSkipped]), input),
    };
    let diagnosis = diagnose_fake(Effort::Quick, answer);
    let [alone, with_another] = ["zebra", "zebra*"].map(|path| Observation {
        input: input(&format!("\u{FEFF}user-agent: *\ndisallow: /{path}\n")),
        outcome: Outcome::Allow,
    });
    let parser = &mut InProcess::new("fake", answer);
    let found = explain::divergences(parser, &diagnosis, &[&alone, &with_another]).unwrap();
    assert_eq!(found[0].causes, [Cause::Has(Quirk::BomNotSkipped)]);
    assert_eq!(found[1].causes, []);
    assert_eq!(found[1].cure.as_ref().unwrap().name, "literal-rules");

    let narrow = &mut InProcess::new("narrow", |_| Outcome::Unsupported);
    let untested = explain::divergences(narrow, &diagnosis, &[&alone]).unwrap();
    assert_eq!(untested[0].causes, found[0].causes, "what is not supported refutes nothing");
}

#[test]
fn under_googles_profile_a_cause_may_be_a_lack() {
    let mut parser = InProcess::model(profiles::quirks(Profile::Google) - Quirk::KeyPrefix);
    let diagnosis = diagnose(&mut parser, &options(Profile::Google, Effort::Quick)).unwrap();
    assert_eq!(fault_names(&diagnosis), ["lacks-key-prefix"]);
    let example = Quirk::KeyPrefix.example();
    let causes = diagnosis.causes(Profile::Google, &example, Outcome::Allow);
    assert_eq!(causes, [Cause::Lacks(Quirk::KeyPrefix)]);
}

#[test]
fn causes_are_the_fewest_quirks_that_explain_the_outcome() {
    let mut parser = InProcess::model(with(&[Quirk::FirstMatchWins, Quirk::PathCaseIgnored]));
    let diagnosis = diagnose(&mut parser, &options(Profile::Rfc9309, Effort::Quick)).unwrap();
    let causes = |rules: &str, outcome| {
        let robots = format!("user-agent: *\n{rules}").into();
        let input = Input { robots, agent: "foobot".into(), url: "/ab".into() };
        let causes = diagnosis.causes(Profile::Rfc9309, &input, outcome);
        causes.into_iter().map(Cause::name).sorted().collect_vec()
    };
    assert_eq!(causes("disallow: /a\nallow: /ab\n", Outcome::Disallow), ["first-match-wins"]);
    assert_eq!(
        causes("disallow: /A\nallow: /ab\n", Outcome::Disallow),
        ["first-match-wins", "path-case-ignored"]
    );
    assert_eq!(causes("disallow: /a\n", Outcome::Allow), [""; 0], "unexplained");
    assert_eq!(causes("disallow: /a\n", Outcome::Disallow), [""; 0], "not wrong");
}

#[test]
fn a_known_hang_is_named_without_waiting_for_another() {
    let hang = Observation { input: Quirk::Backtracking.example(), outcome: Outcome::Timeout };
    let options = Options { known: vec![hang], ..options(Profile::Rfc9309, Effort::Quick) };
    let diagnosis = diagnose(&mut InProcess::model(with(&[])), &options).unwrap();
    assert_eq!(fault_names(&diagnosis), ["backtracking"]);
}

#[test]
fn a_leak_that_comes_and_goes_is_named_and_explains_both_ways() {
    let diagnosis = diagnose_fake(Effort::Full, |input| {
        let leak = (input.robots.len() % 2 == 0).then_some(Quirk::RulesLeakBetweenAgents);
        model::evaluate(with(&[Quirk::TieGoesToFirst]) | Quirks::from_iter(leak), input)
    });
    assert_eq!(fault_names(&diagnosis), ["rules-leak-between-agents", "tie-goes-to-first"]);
    assert_eq!(diagnosis.fresh.explained, diagnosis.fresh.divergences);
}

#[test]
fn a_parser_that_always_hangs_is_asked_little_and_accused_of_nothing() {
    let mut asked = 0;
    let diagnosis = diagnose_fake(Effort::Full, |_| {
        asked += 1;
        Outcome::Timeout
    });
    assert!(asked < 50, "{asked} deadlines");
    assert_eq!(fault_names(&diagnosis), [""; 0]);
}

#[test]
fn a_saved_diagnosis_loads_after_a_quirk_is_gone() {
    let mut parser = InProcess::model(with(&[Quirk::FirstMatchWins]));
    let diagnosis = diagnose(&mut parser, &options(Profile::Rfc9309, Effort::Quick)).unwrap();
    let json = serde_json::to_string(&diagnosis).unwrap();
    assert_eq!(serde_json::from_str::<Diagnosis>(&json).unwrap(), diagnosis);

    let old: Diagnosis =
        serde_json::from_str(&json.replace("first-match-wins", "retired")).unwrap();
    assert_eq!(fault_names(&old), ["retired"]);
    assert_eq!(old.quirks(), diagnosis.quirks() - Quirk::FirstMatchWins);
}
