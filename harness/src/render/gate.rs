//! How a run compares with its baseline, and what to do about it.

use itertools::Itertools;

use super::count;
use super::document::{Document, code, gap, indented, listing, paragraph};
use super::line::{Line, bad, bold, dim, good};
use crate::format::baseline::{Change, Gate};

const LISTED_KEYS: usize = 10;
const DIFF_LINES: usize = 40;

/// What the change is, and what to do about it.
pub fn describe(change: Change) -> (&'static str, &'static str) {
    match change {
        Change::NewFailure => ("New failures", "Fix them, or accept them with --update-baseline."),
        Change::OtherOutcome => (
            "Known failures with another outcome",
            "Fix them, or accept the new outcomes with --update-baseline.",
        ),
        Change::NewCheckFails => (
            "Failures in checks that are newer than the baseline",
            "The parser may not have changed. Accept them with --update-baseline, or fix them.",
        ),
        Change::SurprisePass => (
            "Known failures that now pass",
            "Tighten the gate with --update-baseline, once nothing new fails.",
        ),
        Change::Unmatched => ("Entries that match nothing", "Remove them with --update-baseline."),
        Change::UnmatchedKept => (
            "Entries that match nothing in these cases",
            "This run does not cover the baseline's cases, so it never drops them. \
             Update in a run that does, or delete them by hand.",
        ),
    }
}

pub fn document(gate: &Gate) -> Document {
    changes(gate) + paragraph(verdict(gate))
}

pub fn verdict(gate: &Gate) -> Line {
    let (file, changes) = (&gate.file, count(gate.changes.len(), "change"));
    match (gate.updated, gate.passed()) {
        (true, true) => good(format!("Updated {file}: {changes}.")),
        (true, false) => bad(format!("Updated {file}, but entries that match nothing remain.")),
        (false, true) => good(format!(
            "The gate passes: {}, as {file} says.",
            count(gate.accepted.len(), "known failure")
        )),
        (false, false) => bad(format!("The gate fails: {changes} against {file}.")),
    }
}

/// The changes that call for action, by kind, and what an update does to the baseline.
pub fn changes(gate: &Gate) -> Document {
    let mut out = Document::default();
    let by_change = gate.unsettled().map(|(key, change)| (change, key.as_str())).into_group_map();
    for (change, keys) in by_change.into_iter().sorted() {
        let (what, advice) = describe(change);
        out += paragraph(bold(format!("{what}: {}", keys.len())) + ". " + advice);
        out += indented(listing(first_lines(&keys, LISTED_KEYS))) + gap();
    }
    let diff = gate.diff.lines().filter(|line| !line.starts_with("@@")).collect_vec();
    if !gate.changes.is_empty() && !diff.is_empty() {
        let paint = |line: String| match line.chars().next() {
            Some('+') => bad(line),
            Some('-') => good(line),
            _ => dim(line),
        };
        out += paragraph(match gate.updated {
            true => "Changes to the baseline:",
            false => "An update would change the baseline like this:",
        });
        out += indented(code("diff", first_lines(&diff, DIFF_LINES).map(paint))) + gap();
    }
    out
}

fn first_lines(lines: &[&str], most: usize) -> impl Iterator<Item = String> {
    let more = (lines.len() > most).then(|| format!("… and {} more", lines.len() - most));
    lines.iter().take(most).map(ToString::to_string).chain(more)
}
