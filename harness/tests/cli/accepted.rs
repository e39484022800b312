//! A cause that is accepted once holds in every command.

use itertools::Itertools;
use repcheck_oracle::Cause;

use crate::mock::{tweaked, with_tweaked};
use crate::support::Scratch;

const LOSES_CR: &str = "'replace=\r> '";
const ACCEPTED: &str = "[accepted]\ncr-is-no-line-end = \"We read LF only\"\n";

#[test]
fn a_baseline_needs_no_entry_for_the_failures_of_an_accepted_cause() {
    let Some(scratch) = with_tweaked() else { return };
    let gate = |tweaks: &str, options: &str| {
        scratch.run(&format!(
            "run {} --id 'cr-*' --id 'rfc-*' --baseline b.toml {options}",
            tweaked(tweaks)
        ))
    };
    gate("", "--update-baseline").exits(0);
    gate(LOSES_CR, "").exits(1).says("cr-is-no-line-end");
    scratch.edit("b.toml", "[accepted]\n", ACCEPTED);
    gate(LOSES_CR, "--format junit").exits(0).says("known failure: We read LF only");
    gate(LOSES_CR, "--update-baseline").exits(0);
    assert!(!scratch.read("b.toml").contains("outcome ="), "{}", scratch.read("b.toml"));

    gate(&format!("{LOSES_CR} also-replace=$>"), "")
        .exits(1)
        .says("New failures")
        .never_says("failures: cr-is");
    gate("'error=\r'", "").exits(1).says("New failures");
    gate("", "").exits(1).says("now pass");
    scratch.edit("b.toml", ACCEPTED, "[accepted]\n");
    gate(LOSES_CR, "").exits(1).says("New failures");
}

#[test]
fn every_command_honours_it_and_still_finds_another_fault() {
    let Some(scratch) = with_tweaked() else { return };
    let urls = (0..300).map(|page| format!("/a{page}")).join("\n");
    let padding = "# padding\n".repeat(3000);
    scratch
        .write("intended.toml", ACCEPTED)
        .write(
            "sites/1/robots.txt",
            format!("user-agent: *\n#\rdisallow: /a\ndisallow: /b$\n{padding}"),
        )
        .write("sites/1/urls.txt", urls.replace("/a7\n", "/b\n"));
    for command in [
        "run --cause only-lf-ends-line,dollar-is-literal",
        "fuzz --inputs 300",
        "diagnose --quick",
        "survey sites",
    ] {
        let line = |tweaks: &str| format!("{command} {} --accept intended.toml", tweaked(tweaks));
        scratch.run(&line(LOSES_CR)).exits(0).says("accepted cause");
        scratch.run(&line(&format!("{LOSES_CR} also-replace=$>%24"))).exits(1);
    }
}

#[test]
fn an_accepted_reading_excuses_the_open_answers_that_it_predicts() {
    let Some(scratch) = with_tweaked() else { return };
    let gate = |tweaks, options| {
        scratch.run(&format!(
            "run {} --id '*misspelt-allow' --baseline b.toml {options}",
            tweaked(tweaks)
        ))
    };
    let mends = "'replace=\nalow:>\nallow:' 'also-replace=\nallaw:>\nallow:'";
    gate("", "--update-baseline").exits(0);
    gate(mends, "").exits(1).says("both conform: 2");
    scratch.edit("b.toml", "[accepted]\n", "[accepted]\nallow-typos = 'Owners mean it'\n");
    gate(mends, "").exits(0);
}

#[test]
fn a_cause_needs_a_known_name_and_a_reason() {
    let scratch = Scratch::new();
    for (text, complaint) in [
        (
            "[accepted]\nagent-prefx = 'why'",
            "a.toml:2: damaged baseline: no cause is named `agent-prefx`",
        ),
        ("[accepted]\nagent-prefix = ' '", "only with a reason"),
        ("agent-prefix = 'why'", "has no table [accepted]"),
    ] {
        scratch
            .write("a.toml", text)
            .run("diagnose reference --baseline a.toml")
            .exits(2)
            .says(complaint);
    }
    scratch.run("run reference --cause agent-prefx").exits(2).says("no cause is named");
}

#[test]
fn the_checks_of_a_cause_hold_the_failures_that_it_is_named_for() {
    let scratch = Scratch::new();
    let ran = scratch.run("run protego --format json");
    if ran.unavailable() {
        return;
    }
    let results: repcheck::format::Results = serde_json::from_value(ran.json()).unwrap();
    for (judged, failure) in results.failed(&results.runs[0]) {
        let input = repcheck_oracle::Input::of_check(judged.case, judged.check);
        let bears = |cause: &Cause| cause.bears_on(&input);
        assert!(failure.causes.iter().any(|name| bears(&name.parse().unwrap())), "{}", failure.id);
    }
    scratch.run("run protego --cause agent-prefix").exits(1).says("failures: agent-prefix");
    scratch
        .run("run protego --topic agents --skip-cause partial-agent-match")
        .never_says("agent-prefix");
}
