//! The manual and `--help` say what works.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use regex::Regex;
use repcheck_cases::{Suite, checks};
use repcheck_oracle::model::{Kind, Quirk};

use crate::support::{Scratch, assert_all_tested, test_each};

test_each! {
    [examples] for
    readme: "README.md",
    crawlers: "docs/crawlers.md",
    fuzzing: "docs/fuzzing.md",
    gating: "docs/gating.md",
    parsers: "docs/parsers.md",
    protocol: "docs/protocol.md",
    quirks: "docs/quirks.md",
    report: "docs/report.md",
    survey: "docs/survey.md",
    testing: "docs/testing.md",
    vendoring: "docs/vendoring.md",
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn read(page: &str) -> String {
    fs::read_to_string(root().join(page)).unwrap()
}

fn pages() -> impl Iterator<Item = String> {
    let docs = fs::read_dir(root().join("docs")).unwrap();
    let docs = docs.map(|entry| format!("docs/{}", entry.unwrap().file_name().display()));
    docs.filter(|page| page.ends_with(".md")).chain(["README.md".to_owned()])
}

#[test]
fn every_page_with_examples_is_tested() {
    assert_all_tested(TESTED, pages().filter(|page| read(page).contains("\n$ repcheck ")));
}

fn examples(page: &str) {
    follow(page);
}

/// Follows a page in a new folder, unless a parser is missing. "Tests" in `docs/architecture.md` says
/// what its blocks mean.
pub fn follow(page: &str) -> Option<Scratch> {
    let scratch = Scratch::new();
    let mut printed = None;
    for block in read(page).split("\n```").skip(1).step_by(2) {
        let (info, body) = block.split_once('\n').unwrap();
        if let Some((_, name)) = info.split_once(" file=") {
            scratch.write(name, format!("{body}\n"));
        } else if info == "console" {
            for line in body.lines() {
                let (command, code) = line.split_once("# exits ").unwrap_or((line, "0"));
                let ran = scratch.run(command.strip_prefix("$ repcheck ").expect(line));
                if ran.unavailable() {
                    return None;
                }
                assert_eq!(ran.code.to_string(), code, "{line}\n{}{}", ran.stdout, ran.stderr);
                printed = Some(ran.stdout);
            }
        } else if info == "text" {
            let printed = printed.as_ref().expect("a command before its output");
            assert!(is_excerpt(body, printed), "{page} shows:\n{body}\n\nnot in:\n{printed}");
        }
    }
    assert!(printed.is_some(), "{page} has no example");
    Some(scratch)
}

/// Whether `shown` is a run of whole lines. `…` stands for part of a line or, alone, for any lines.
fn is_excerpt(shown: &str, printed: &str) -> bool {
    let pattern = |line: &str| match line.trim() {
        "…" => "(.*\n)*".to_owned(),
        _ => line.split('…').map(regex::escape).join(".*") + "\n",
    };
    Regex::new(&format!("(?m)^{}", shown.lines().map(pattern).join(""))).unwrap().is_match(printed)
}

#[test]
fn an_excerpt_leaves_out_only_what_it_marks() {
    let printed = "one\n  two (2)\nthree\nfour\n";
    for shown in ["  two (2)\nthree", "  two …\nthree", "one\n  …\nfour"] {
        assert!(is_excerpt(shown, printed), "{shown}");
    }
    for shown in ["two (2)", "  two", "one\nthree", "one…\nfour", "four\n…\none"] {
        assert!(!is_excerpt(shown, printed), "{shown}");
    }
}

#[test]
fn the_counts_are_true() {
    let grouped = |number: usize| match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{thousands},{:03}", number % 1000),
    };
    let (suite, fetch) = (Suite::builtin(), Suite::fetch());
    let [checks, cases, scenarios] =
        [checks(suite.cases()).count(), suite.cases().len(), fetch.cases().len()].map(grouped);
    let faults = Quirk::all().filter(|quirk| quirk.kind() == Kind::Fault).count();
    let claims = [
        ("README.md", format!("has {checks} checks in {cases} cases, and {scenarios} scenarios")),
        ("docs/quirks.md", format!("| Built in | all {faults} |")),
    ];
    let stale = claims.iter().filter(|(page, words)| !read(page).contains(words));
    let advice = stale.map(|(page, words)| format!("{page} must say: {words}")).join("\n");
    assert!(advice.is_empty(), "{advice}");
}

#[test]
fn links_between_pages_lead_somewhere() {
    for page in pages() {
        let (path, text) = (root().join(&page), read(&page));
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains(':')) {
            assert!(path.parent().unwrap().join(target).exists(), "{page}: {target}");
        }
    }
}

#[test]
fn every_command_has_an_example_in_its_help() {
    let scratch = Scratch::new();
    let mut pending = vec![String::new()];
    while let Some(command) = pending.pop() {
        let help = scratch
            .run(&format!("{command} --help"))
            .exits(0)
            .says("\nExample")
            .says(&format!("repcheck{command}"))
            .stdout;
        let listed = help
            .lines()
            .skip_while(|line| *line != "Commands:")
            .skip(1)
            .take_while(|line| !line.is_empty());
        let names = listed
            .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
            .filter(|name| !matches!(*name, "" | "help"));
        pending.extend(names.map(|name| format!("{command} {name}")));
    }
    scratch.run("completions bash").exits(0).says("--update-baseline");
}
