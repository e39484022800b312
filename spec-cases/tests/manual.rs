//! The manual's tables of rulings are generated from `clauses.yaml`.

use std::collections::HashSet;
use std::{env, fs, mem};

use repcheck_cases::{Clause, Suite, checks};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/rulings.md");
const START: &str = "<!-- Generated from spec-cases/clauses.yaml -->\n";
const END: &str = "<!-- End of the generated tables -->\n";
const COLUMNS: &str = "| Ruling | Level | Clause | Reason |\n|---|---|---|---|\n";

#[test]
fn the_tables_of_rulings_are_current() {
    let page = fs::read_to_string(PAGE).unwrap();
    let (before, rest) = page.split_once(START).expect("the page marks where the tables start");
    let (_, after) = rest.split_once(END).expect("the page marks where the tables end");
    let current = format!("{before}{START}{}\n{END}{after}", tables());
    if env::var_os("UPDATE_DOCS").is_some() {
        return fs::write(PAGE, current).unwrap();
    }
    assert!(
        page == current,
        "docs/rulings.md is stale: run `UPDATE_DOCS=1 cargo test -p repcheck-cases --test manual`"
    );
}

/// A table for each heading of `clauses.yaml` that has a ruling under it.
fn tables() -> String {
    let cases = [Suite::builtin().into_cases(), Suite::fetch().into_cases()].concat();
    let disputed = checks(&cases).filter(|(_, check)| check.is_disputed());
    let disputed: HashSet<_> = disputed.map(|(_, check)| &check.clause).collect();
    let (mut tables, mut heading) = (String::new(), String::new());
    for line in include_str!("../clauses.yaml").lines() {
        if let Some(title) = line.strip_prefix("# ") {
            heading = format!("\n## {title}\n\n{COLUMNS}");
        } else if let Some(clause) = line.strip_prefix("- id: ").and_then(Clause::get)
            && let Some(reason) = &clause.reason
        {
            let Clause { id, level, summary, .. } = clause;
            let note = if disputed.contains(id) { ", with disputed checks" } else { "" };
            let (ruling, reason) = (escaped(summary, "*$[]|"), escaped(reason, "|"));
            tables += &mem::take(&mut heading);
            tables += &format!("| {ruling} | {level}{note} | `{id}` | {reason} |\n");
        }
    }
    tables
}

fn escaped(text: &str, marks: &str) -> String {
    marks.chars().fold(text.to_owned(), |text, mark| text.replace(mark, &format!("\\{mark}")))
}
