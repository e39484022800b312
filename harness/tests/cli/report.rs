//! `report`: what the site says, and what it does to its folder.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use regex::Regex;
use serde_json::{Value, json};

use crate::bug_reports::published_site;
use crate::mock::{self, ADAPTER};
use crate::support::Scratch;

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
        json!({ "schemaVersion": 1, "label": "RFC 9309", "message": "2 violations", "color": "c2410c" })
    );
}

/// Results with two releases, names that must stay text and apart, and a survey.
pub fn rich_site() -> Option<Scratch> {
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
fn the_publisher_is_named_and_the_judgements_stay_repchecks() {
    let Some(scratch) = with_results() else { return };
    let line = format!(
        "report results.json --title '{HOSTILE}' --publisher 'Acme & Co' --date 'May 2027' \
         --introduction 'One\nline.\n\nTwo.' --contact bots@example.org \
         --url https://example.org/r/ --repository https://example.org/repcheck"
    );
    scratch.run(&format!("{line} --out site")).exits(0);
    let site = files(&scratch, "site");
    for (page, words) in [
        ("index.html", "<h1>&lt;script&gt;"),
        ("index.html", ">One line.</p><p class=\"prose\">Two.</p>"),
        ("cases/shop.html", "repcheck’s, not the publisher’s"),
        ("cases/shop.html", "Published by Acme &amp; Co, May 2027."),
        ("about.html", "href=\"mailto:bots@example.org\""),
        ("about.html", "href=\"https://example.org/repcheck\""),
        (
            "parsers/mock.html",
            "(https://example.org/r/badges/rfc9309/parsers/mock.svg)](https://example.org/r/parsers/mock.html)",
        ),
    ] {
        assert!(site[page].contains(words), "no {words} in {page}");
    }
    scratch.run(&format!("{line} --format markdown --out md")).exits(0);
    let matrix = scratch.read("md/matrix.md");
    assert!(matrix.starts_with("# \\<script\\>") && matrix.contains("write to bots@example.org"));
    for option in ["--contact", "--url", "--repository"] {
        let line = format!("report results.json --out site {option} 'javascript:alert(1)'");
        scratch.run(&line).exits(2).says(option).says("https://");
    }
}

#[test]
#[ignore = "heavy"]
fn the_words_of_the_published_site_hold_under_both_profiles() {
    let page = |path: &str| std::fs::read_to_string(published_site().join(path)).unwrap();
    assert!(
        page("quirks/lacks-url-not-decoded.html").contains("Expected. Google’s library differs.")
    );
    assert!(page("quirks/url-not-decoded.html").contains("A fault."));
    assert!(
        page("google/quirks/url-not-decoded.html")
            .contains("Expected: Google’s library does this.")
    );
    let says_fault = Regex::new(r">[^<]*\b[Ff]aults?\b").unwrap();
    for path in ["quirks/lacks-url-not-decoded.html", "parsers/robotxt.html", "index.html"] {
        assert_eq!(says_fault.find(&page(&format!("google/{path}"))), None, "{path}");
    }
    let differs = "(by RFC 9309; Google differs)</h1>";
    assert!(page("google/cases/index-htm-at-root.html").contains(differs));
    assert!(!page("cases/index-htm-at-root.html").contains(differs));

    let cited = Regex::new(r"(?:<small>line|than line|with line) (\d+)").unwrap();
    for case in std::fs::read_dir(published_site().join("cases")).unwrap() {
        let (path, text) =
            case.map(|it| (it.path(), std::fs::read_to_string(it.path()).unwrap())).unwrap();
        for line in cited.captures_iter(&text) {
            assert!(
                text.contains(&format!("data-line=\"{}\"", &line[1])),
                "{path:?}: {}",
                &line[0]
            );
        }
    }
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
