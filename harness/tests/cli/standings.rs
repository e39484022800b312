//! The order of a report, and its badges: harm first, and nothing for what was not tested.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::mock::{tweaked, with_tweaked};
use crate::support::Scratch;

const GREEN: &str = "15803d";

fn order(table: &str) -> Vec<&str> {
    table.lines().filter_map(|row| row.strip_prefix("| ")?.split(' ').next()).skip(1).collect()
}

fn badge(scratch: &Scratch, profile: &str, name: &str) -> (String, String) {
    let badge = scratch.read(&format!("site/badges/{profile}/parsers/{name}.json"));
    let badge: Value = serde_json::from_str(&badge).unwrap();
    ["message", "color"].map(|key| badge[key].as_str().unwrap().to_owned()).into()
}

#[test]
#[ignore = "heavy"]
fn a_parser_comes_below_each_that_harms_fewer_sites_and_only_a_conforming_one_is_green() {
    let Some(scratch) = with_tweaked() else { return };
    let [empty, first, allow] = ["disallow:", "disallow: /\nallow: /a", "allow: /a\ndisallow: /"];
    let site = |(number, rules)| json!({ "site": format!("{number}.org"), "robots": format!("user-agent: *\n{rules}\n"), "urls": ["/a"] });
    let sites = [empty, empty, empty, first, allow].into_iter().enumerate().map(site);
    scratch.write("sites.jsonl", sites.format("\n").to_string());
    let parsers = [
        ("sound", "--adapter 'repcheck serve'".to_owned()),
        ("harmless", "--adapter 'repcheck serve --profile google'".to_owned()),
        ("first-match", tweaked("first-match")),
        ("no-allow", tweaked("no-allow")),
        ("empty-blocks", tweaked("empty-blocks")),
    ];
    for (name, parser) in &parsers {
        scratch.run(&format!("run {parser} --name {name} --format json -o run-{name}.json"));
        scratch.run(&format!(
            "survey sites.jsonl {parser} --name {name} --format json -o survey-{name}.json"
        ));
    }
    let ranked = |files: &str| {
        scratch.shell(&format!("repcheck report {files} --format markdown --out md")).exits(0);
        order(&scratch.read("md/summary.md")).join(" ")
    };
    assert_eq!(ranked("run-* survey-*"), "sound harmless first-match no-allow empty-blocks");
    assert!(ranked("run-* survey-[!s]*").ends_with("sound"), "it was not surveyed");
    assert!(ranked("run-*").starts_with("sound empty-blocks"), "by causes, it breaks no must");

    scratch.shell("repcheck report run-* --out site").exits(0);
    let green = parsers.iter().filter(|(name, _)| badge(&scratch, "rfc9309", name).1 == GREEN);
    assert_eq!(green.map(|(name, _)| *name).collect_vec(), ["sound"]);
    assert!(!badge(&scratch, "rfc9309", "empty-blocks").0.contains("violation"));
    assert!(badge(&scratch, "rfc9309", "no-allow").0.contains("violation"));
    assert_eq!(badge(&scratch, "google", "harmless").1, GREEN);
    assert!(badge(&scratch, "google", "sound").0.ends_with("differences"));

    let compare = format!("compare {} --name empty-blocks --topic paths", tweaked("empty-blocks"));
    scratch
        .run(&format!("{compare} --survey survey-empty-blocks.json"))
        .exits(0)
        .says("(of 5)")
        .says(" 3 (0) ");
    scratch
        .run(&format!("{compare} --survey survey-sound.json --profile google"))
        .exits(2)
        .says("only under --profile rfc9309");
}

#[test]
fn a_badge_is_green_despite_what_stands_apart_and_never_for_a_part_of_the_suite() {
    let scratch = Scratch::new();
    let run = "run --adapter 'repcheck serve' --name own --format json";
    let whole = scratch.run(run).exits(0).json();
    let checks = whole["cases"].as_array().unwrap().iter();
    let checks = checks.flat_map(|case| case["checks"].as_array().unwrap()).collect_vec();
    let with = |is_changed: &dyn Fn(&Value) -> bool, outcome: &str| {
        let mut results = whole.clone();
        let place = checks.iter().position(|it| it["rfc9309"] == "disallow" && is_changed(it));
        results["runs"][0]["outcomes"][place.unwrap()] = json!(outcome);
        scratch.write("results.json", results.to_string());
        scratch.run("report results.json --out site").exits(0);
        badge(&scratch, "rfc9309", "own")
    };
    let of_level = |level| move |it: &Value| it["level"] == level && it["tags"][0].is_null();
    assert_eq!(with(&|it| it["tags"] == json!(["raw-url"]), "allow").1, GREEN);
    assert_eq!(with(&of_level("convention"), "allow"), ("1 deviation".into(), "a16207".into()));
    assert_eq!(with(&of_level("must"), "unsupported").0, "1 check untested");

    scratch.run(&format!("{run} --topic sitemaps -o part.json")).exits(0);
    scratch.run("report part.json --out site").exits(0);
    assert_eq!(badge(&scratch, "rfc9309", "own"), ("tested in part".into(), "6b7280".into()));
}
