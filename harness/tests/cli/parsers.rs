//! What each pinned parser does: a change here is a change in our verdict on someone's work.

use insta::assert_snapshot;
use itertools::Itertools;
use repcheck::format::DiagnosisResults;
use repcheck::subject::shipped;

use crate::support::{Scratch, assert_all_tested, test_each};

test_each! {
    [deviations, diagnosis] for
    benjaminestes: "benjaminestes",
    crawler_commons: "crawler-commons",
    cylon: "cylon",
    fast_robotstxt: "fast-robotstxt",
    google: "google",
    gpyrobotstxt: "gpyrobotstxt",
    grobotstxt: "grobotstxt",
    heritrix: "heritrix",
    protego: "protego",
    robotexclusionrulesparser: "robotexclusionrulesparser",
    robots_parser: "robots-parser",
    robots_txt_parser: "robots-txt-parser",
    robotspy: "robotspy",
    robotstxt: "robotstxt",
    robotxt: "robotxt",
    temoto: "temoto",
    texting_robots: "texting_robots",
    // Pinned through its interpreter, once for each generation.
    urllib_3_13: "urllib@3.13.13",
    urllib_3_14: "urllib@3.14.8",
    webrobots: "webrobots",
    www_robotrules: "www-robotrules",
}

const MOST_USED: [&str; 6] =
    ["google", "protego", "urllib", "robots-parser", "crawler-commons", "texting_robots"];

#[test]
fn every_shipped_parser_is_tested() {
    assert_all_tested(TESTED, shipped::shipped().iter().map(|manifest| &manifest.name));
}

fn deviations(name: &str) {
    let ran = Scratch::new().run_published("run", name, "--format json");
    if ran.unavailable() {
        return;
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

fn diagnosis(name: &str) {
    let ran = Scratch::new().run(&format!("diagnose {name} --format json"));
    if ran.unavailable() {
        return;
    }
    let DiagnosisResults { diagnosis, .. } = serde_json::from_value(ran.exits(1).json()).unwrap();
    let fresh = diagnosis.fresh;
    let is_most_used = MOST_USED.iter().any(|it| name.split('@').next() == Some(it));
    let least_percent = if is_most_used { 99 } else { 90 };
    assert!(100 * fresh.explained >= least_percent * fresh.divergences, "{fresh:?}");

    // It is the diagnosis that `run` and `survey` make.
    let quick = Scratch::new().run(&format!("diagnose {name} --quick --format json")).json();
    let quick: DiagnosisResults = serde_json::from_value(quick).unwrap();
    for fault in quick.diagnosis.faults() {
        assert!(diagnosis.faults().any(|it| it.name == fault.name), "only quick: {}", fault.name);
    }

    let lines = diagnosis.quirks.iter().map(|quirk| format!("{} {}\n", quirk.kind, quirk.name));
    assert_snapshot!(format!("diagnosis_{name}"), lines.sorted().collect::<String>());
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
