//! The gate of `fuzz` fails when, and only when, an answer has changed.

use crate::mock::{tweaked, with_tweaked};
use crate::support::{Ran, Scratch};

const LOSES_CR: &str = "'replace=\r> '";

fn gate(scratch: &Scratch, tweaks: &str, options: &str) -> Ran {
    scratch.run(&format!("fuzz {} --baseline b.toml {options}", tweaked(tweaks)))
}

fn adopted(tweaks: &str) -> Option<Scratch> {
    let scratch = with_tweaked()?;
    gate(&scratch, tweaks, "--inputs 600 --seed 3 --update-baseline").exits(0);
    Some(scratch)
}

#[test]
#[ignore = "slow"]
fn more_errors_of_a_known_shape_fail_it() {
    let Some(scratch) = adopted("error=$") else { return };
    gate(&scratch, "error=$", "").exits(0).says("The gate passes");
    let ran =
        gate(&scratch, "error=$ unsupported=%", "--also junit=out.xml --also markdown=out.md");
    ran.exits(1).says("Regressions: ").never_says("Fixes");
    assert!(scratch.read("out.xml").contains("changed answer"));
    assert!(scratch.read("out.md").contains("**The gate fails"));
    gate(&scratch, "error=a", "--shard 1/2").exits(1).says("Regressions: ");
    gate(&scratch, "error=$", "--shard 2/2").exits(0);
}

#[test]
fn a_fix_is_told_as_one_and_makes_no_other_fault_new() {
    let Some(scratch) = adopted(&format!("{LOSES_CR} error=$")) else { return };
    assert!(scratch.read("b.toml").contains("cr-is-no-line-end = { outcome = "));
    let results = gate(&scratch, LOSES_CR, "--format json").exits(1).json();
    let changes = results["gate"]["answers"].as_array().unwrap();
    assert!(
        changes.iter().any(|it| it["kind"] == "fix")
            && changes.iter().all(|it| it["kind"] != "regression")
    );
    assert_eq!(results["gate"]["changes"], serde_json::json!({}));
    gate(&scratch, LOSES_CR, "--update-baseline").exits(0);
    assert!(!scratch.read("b.toml").contains("unexplained"));
    gate(&scratch, LOSES_CR, "").exits(0);
}

#[test]
fn a_changed_answer_to_an_open_question_fails_it() {
    let Some(scratch) = adopted("") else { return };
    gate(&scratch, "replace=bot/>bot-x/", "").exits(1).says("where both conform");
}

#[test]
fn a_change_that_an_accepted_cause_predicts_passes() {
    let Some(scratch) = adopted("") else { return };
    gate(&scratch, LOSES_CR, "").exits(1).says("from cr-is-no-line-end");
    scratch.edit("b.toml", "[accepted]\n", "[accepted]\ncr-is-no-line-end = 'We read LF only'\n");
    gate(&scratch, LOSES_CR, "").exits(0);
}

#[test]
fn it_says_nothing_of_other_inputs() {
    let scratch = Scratch::new();
    let gate = |options: &str| scratch.run(&format!("fuzz reference --baseline b.toml {options}"));
    gate("").exits(2).says("no such baseline");
    gate("--inputs 50 --update-baseline").exits(0);
    let baseline = scratch.read("b.toml");
    for other in ["--seed 1", "--inputs 51"] {
        gate(other).exits(2).says("b.toml: it pins the answers to `--seed 0 --inputs 50`");
    }
    scratch.edit("b.toml", "generator = \"", "generator = \"0");
    gate("").exits(2).says("another version of the generator").says("--update-baseline");
    gate("--update-baseline").exits(0);
    assert_eq!(scratch.read("b.toml"), baseline);
    scratch.edit("b.toml", "differences = \"", "differences = \"AAAA");
    gate("").exits(2).says("damaged baseline");
}

#[test]
fn a_baseline_of_version_1_accepts_its_causes_and_shapes_until_it_is_updated() {
    let Some(scratch) = with_tweaked() else { return };
    let known = "cr-is-no-line-end = { outcome = 'allow' }\n'unexplained error (plain input)' = { outcome = 'error' }";
    scratch.write(
        "b.toml",
        format!("version = 1\nkind = 'fuzz'\nprofile = 'rfc9309'\n[known]\n{known}\n"),
    );
    gate(&scratch, LOSES_CR, "--inputs 300 --seed 1").exits(0).says("It holds only failures");
    gate(&scratch, LOSES_CR, "--time 200ms --update-baseline").exits(0);
    assert!(scratch.read("b.toml").contains("[answers]"));
    gate(&scratch, LOSES_CR, "--time 200ms").exits(0).says("--time has no effect");
}
