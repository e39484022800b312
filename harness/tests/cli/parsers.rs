//! What each pinned parser does: a change here is a change in our verdict on someone's work.

use insta::assert_snapshot;
use itertools::Itertools;
use repcheck::format::DiagnosisResults;
use repcheck::subject::shipped;

use crate::support::Scratch;

/// `urllib` is pinned through its interpreter, once for each generation.
fn pinned() -> impl Iterator<Item = String> {
    let libraries = shipped::shipped().iter().filter(|manifest| manifest.name != "urllib");
    libraries
        .map(|manifest| manifest.name.clone())
        .chain(["urllib@3.13.13", "urllib@3.14.8"].map(str::to_owned))
}

#[test]
fn deviations() {
    for name in pinned() {
        let ran = Scratch::new().run(&format!("run {name} --format json"));
        if ran.unavailable() {
            continue;
        }
        let results = ran.exits(1).json();
        let line = |failure: &serde_json::Value| {
            let [id, level, outcome] =
                ["id", "level", "outcome"].map(|field| failure[field].as_str().unwrap());
            format!("{id} ({level}): {outcome}\n")
        };
        assert_snapshot!(
            name,
            results["runs"][0]["failures"].as_array().unwrap().iter().map(line).collect::<String>()
        );
    }
}

#[test]
fn diagnoses() {
    let most_used =
        ["google", "protego", "urllib", "robots-parser", "crawler-commons", "texting_robots"];
    for name in pinned() {
        let ran = Scratch::new().run(&format!("diagnose {name} --format json"));
        if ran.unavailable() {
            continue;
        }
        let DiagnosisResults { diagnosis, .. } =
            serde_json::from_value(ran.exits(1).json()).unwrap();
        let fresh = diagnosis.fresh;
        let is_most_used = most_used.iter().any(|it| name.split('@').next() == Some(it));
        let least_percent = if is_most_used { 99 } else { 90 };
        assert!(100 * fresh.explained >= least_percent * fresh.divergences, "{name}: {fresh:?}");

        let lines = diagnosis.quirks.iter().map(|quirk| format!("{} {}\n", quirk.kind, quirk.name));
        assert_snapshot!(format!("diagnosis_{name}"), lines.sorted().collect::<String>());
    }
}

#[test]
fn a_release_that_backtracks_hangs_and_its_fix_does_not() {
    let [buggy, fixed] = ["0.6.1", "0.6.2"]
        .map(|version| Scratch::new().run(&format!("run protego@{version} --tag slow")));
    if !buggy.unavailable() {
        buggy.exits(1).says("timeout").says(": backtracking");
        fixed.exits(0);
    }
}
