//! `report`: what the site says, what it does to its folder, and how it behaves in a browser.

use std::collections::BTreeMap;
use std::os::unix::fs::MetadataExt;
use std::process::Command;
use std::sync::OnceLock;

use regex::Regex;
use serde_json::{Value, json};

use crate::mock::{self, ADAPTER};
use crate::support::{Ran, Scratch, missing};

const HOSTILE: &str = "<script>document.title=1</script>";

/// A folder with `results.json`, of the reference and the mock on `shop.yaml`.
fn with_results() -> Option<Scratch> {
    // Finding the mock's causes takes seconds.
    static RESULTS: OnceLock<String> = OnceLock::new();
    let scratch = mock::scratch()?;
    let line = format!("compare reference {ADAPTER} --cases shop.yaml --format json");
    scratch.write("results.json", RESULTS.get_or_init(|| scratch.run(&line).exits(0).stdout));
    Some(scratch)
}

/// Saves a changed copy of `results.json`.
fn variant(scratch: &Scratch, name: &str, change: impl FnOnce(&mut Value)) {
    let mut results = serde_json::from_str(&scratch.read("results.json")).unwrap();
    change(&mut results);
    scratch.write(name, results.to_string());
}

fn files(scratch: &Scratch, folder: &str) -> BTreeMap<String, String> {
    let root = scratch.path(folder);
    let entries = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file());
    files
        .map(|file| {
            let name = file.path().strip_prefix(&root).unwrap().display();
            (name.to_string(), std::fs::read_to_string(file.path()).unwrap())
        })
        .collect()
}

fn matrix(scratch: &Scratch, inputs: &str) -> String {
    scratch.run(&format!("report {inputs} --format markdown --out md")).exits(0);
    scratch.read("md/matrix.md")
}

#[test]
fn markdown_has_the_matrix_and_the_faults() {
    let Some(scratch) = with_results() else {
        return;
    };
    let pages = matrix(&scratch, "results.json") + &scratch.read("md/summary.md");
    insta::assert_snapshot!(pages);
    variant(&scratch, "caused.json", |results| {
        results["runs"][1]["failures"][0]["causes"] = serde_json::json!(["allow-ignored"]);
    });
    matrix(&scratch, "caused.json");
    let faults = scratch.read("md/faults.md");
    let repeat = faults.split("repcheck run ").nth(1).unwrap().lines().next().unwrap();
    scratch.run(&format!("run {repeat}")).exits(1).says("1 failure in 1 check");
}

#[test]
fn a_check_that_was_not_run_is_never_passed() {
    let Some(scratch) = with_results() else {
        return;
    };
    let part = |id: &str| {
        let line = format!(
            "run {ADAPTER} --name part --cases shop.yaml --id {id} --format json -o {id}.json"
        );
        scratch.run(&line);
    };
    part("shop");
    part("other-crawler");
    let says = |inputs, row: &str| {
        let matrix = matrix(&scratch, inputs);
        assert!(matrix.contains(row), "no {row:?} in {matrix}");
    };
    says("results.json shop.json", "| part 1.0 | 2/5, 2 not run | 0/1, 1 not run |");
    says("shop.json other-crawler.json", "| part 1.0 | 3/5 |");

    // The same id, about another file: the older answers say nothing of it.
    variant(&scratch, "newer.json", |results| results["cases"][0]["robots"] = json!("changed"));
    says("shop.json newer.json", "| part 1.0 | 0/5, 5 not run |");
    // The same name, with another verdict: two builds.
    variant(&scratch, "other.json", |results| results["runs"][1]["outcomes"][0] = json!("allow"));
    says("results.json other.json", "| mock 1.0 (2) | 4/5 |");
}

#[test]
fn both_profiles_judge_a_parser_but_only_its_own_the_reference() {
    let Some(scratch) = with_results() else {
        return;
    };
    variant(&scratch, "dots.json", |results| results["runs"][1]["outcomes"][5] = json!("disallow"));
    scratch.run("report dots.json --out site").exits(0);
    let site = files(&scratch, "site");
    assert!(site["cases/dots.html"].contains("✓ disallow"));
    assert!(site["google/cases/dots.html"].contains("✗ disallow"));
    assert!(site["index.html"].contains("Not ranked"));
    assert!(!site["google/index.html"].contains("parsers/reference.html"));
    assert!(!site.contains_key("badges/rfc9309/parsers/reference.svg"));
    let badge: Value = serde_json::from_str(&site["badges/rfc9309/parsers/mock.json"]).unwrap();
    assert_eq!(
        badge,
        json!({ "schemaVersion": 1, "label": "RFC 9309", "message": "must 3/5", "color": "c2410c" })
    );
}

/// Results with two releases, names that must stay text and apart, and a survey.
fn rich_site() -> Option<Scratch> {
    let scratch = with_results()?;
    variant(&scratch, "more.json", |results| {
        let run = results["runs"][1].clone();
        let names =
            [("mock", "0.10"), ("mock", "0.9"), (HOSTILE, "1"), ("../Mock", "1"), ("MOCK", "1")];
        let runs = names.map(|(name, version)| {
            let mut run = run.clone();
            run["implementation"]["name"] = json!(name);
            run["implementation"]["version"] = json!(version);
            run["outcomes"][2] = json!("crash");
            run
        });
        results["runs"] = json!(runs);
        results["cases"][0]["title"] = json!(format!("Shop {HOSTILE}"));
    });
    scratch.write("sites/a", "user-agent: *\ndisallow: /*.pdf\n");
    scratch.run(&format!("survey sites reference {ADAPTER} --format json -o survey.json")).exits(1);
    scratch.run("report results.json more.json survey.json --out site").exits(0);
    Some(scratch)
}

#[test]
fn every_link_leads_somewhere_and_text_stays_text() {
    let Some(scratch) = rich_site() else { return };
    let site = files(&scratch, "site");
    let link = Regex::new(r#"<(\w+)[^>]* (?:href|src)="([^"]*)""#).unwrap();
    for (name, page) in site.iter().filter(|(name, _)| name.ends_with(".html")) {
        assert!(!page.contains(HOSTILE), "{name}");
        for (_, [element, target]) in link.captures_iter(page).map(|link| link.extract()) {
            if target.contains(':') {
                assert_eq!(element, "a", "{name} loads {target}");
                continue;
            }
            let (path, anchor) = target.split_once('#').unwrap_or((target, ""));
            let own = scratch.path("site").join(name);
            let path = if path.is_empty() { own } else { own.with_file_name(path) };
            assert!(path.is_file(), "{name}: {target}");
            let has_anchor =
                || std::fs::read_to_string(&path).unwrap().contains(&format!(" id=\"{anchor}\""));
            assert!(anchor.is_empty() || has_anchor(), "{name}: {target}");
        }
    }
    assert_eq!(site.keys().filter(|name| name.starts_with("parsers/")).count(), 7);
    let history = site["parsers/mock.html"].split("id=\"history\"").nth(1).unwrap();
    assert!(history.contains("1 check fixed"));
    assert!(history.find("mock-0.10.html").unwrap() < history.find("mock-0.9.html").unwrap());

    scratch.run("report results.json more.json survey.json --out again").exits(0);
    assert!(site == files(&scratch, "again"), "the same input gave other bytes");
}

#[test]
fn a_browser_can_search_follow_links_and_switch_the_profile() {
    let Some(scratch) = rich_site().filter(|_| !missing("chromium")) else {
        return;
    };
    scratch.write("visit.html", include_str!("fixtures/visit.html"));
    let is_root = scratch.path("visit.html").metadata().unwrap().uid() == 0;
    let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
                 --disable-background-networking --disable-component-update \
                 --allow-file-access-from-files --virtual-time-budget=60000 --dump-dom";
    let mut chromium = Command::new("chromium");
    chromium
        .args(flags.split_whitespace())
        .args(is_root.then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", scratch.path("profile").display()))
        .arg(scratch.path("visit.html"));
    let dom = Ran::of(&mut chromium).exits(0).stdout;
    insta::assert_snapshot!(dom.split("<pre>").nth(1).unwrap().split("</pre>").next().unwrap());
}

#[test]
fn only_the_files_of_an_earlier_report_are_replaced() {
    let Some(scratch) = rich_site() else { return };
    scratch.write("site/parsers/mine.html", "mine");
    scratch.run("report results.json --out site").exits(0);
    scratch.run("report results.json --out fresh").exits(0);
    let mut site = files(&scratch, "site");
    assert_eq!(site.remove("parsers/mine.html").unwrap(), "mine");
    assert!(site == files(&scratch, "fresh"), "{:?}", site.keys());

    scratch.write("home/index.html", "mine");
    scratch.run("report results.json --out home").exits(2).says("was not written by repcheck");
    assert_eq!(files(&scratch, "home").into_values().collect::<Vec<_>>(), ["mine"]);

    let list = scratch.read("site/repcheck-files.txt") + "../results.json\n";
    scratch.write("site/repcheck-files.txt", list);
    scratch.run("report results.json --out site").exits(2).says("damaged");
    scratch.run("report shop.yaml --out site").exits(2).says("shop.yaml: not a result");
}
