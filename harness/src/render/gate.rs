//! How a run compares with its baseline, and what to do about it.

use std::cmp::Reverse;

use itertools::Itertools;

use super::count;
use super::document::{Document, code, gap, indented, listing, paragraph};
use super::example::{example, field};
use super::line::{Line, bad, bold, dim, good};
use crate::format::ChangeKind;
use crate::format::baseline::{Change, ChangedAnswers, Gate};

const LISTED_KEYS: usize = 10;
const DIFF_LINES: usize = 40;
/// Of the changed answers of one kind, so many causes get an example.
const EXAMPLES_PER_KIND: usize = 5;
const IF_MEANT: &str = "If that is meant, accept it with --update-baseline.";

pub fn kind_of(change: ChangeKind) -> &'static str {
    match change {
        ChangeKind::Regression => "Regressions",
        ChangeKind::Fix => "Fixes",
        ChangeKind::OpenQuestion => "Changed answers to open questions, where both conform",
        ChangeKind::StillFailing => "Still failing, in another way",
        ChangeKind::NewCheckFails => "Failures in checks that the old results lack",
    }
}

pub const FETCHES: &str =
    "Changed numbers of requests for robots.txt, which are no part of conformance";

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
        Change::OpenQuestion => (kind_of(ChangeKind::OpenQuestion), IF_MEANT),
        Change::Caveat => ("Checks that no longer apply, or now do", IF_MEANT),
        Change::Sitemaps => ("Changed sitemap lists, which are no part of conformance", IF_MEANT),
        Change::CrawlDelay => ("Changed crawl delays, which are no part of conformance", IF_MEANT),
        Change::Fetches => (FETCHES, IF_MEANT),
        Change::NewCheck => (
            "Checks that are newer than the baseline, and pass",
            "Add them with --update-baseline.",
        ),
        Change::ChecksGone => (
            "Topics that have lost checks",
            "A file of cases may have been renamed. If they are meant to go, use --update-baseline.",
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
    let advice =
        "It holds only failures. --update-baseline makes it pin all else that the parser answers.";
    changes(gate)
        + paragraph(verdict(gate))
        + (gate.lacks_pins && !gate.updated).then(|| paragraph(dim(advice)))
}

pub fn verdict(gate: &Gate) -> Line {
    let (file, changes) = (&gate.file, count(gate.count(), "change"));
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
    for alike in gate.answers.chunk_by(|a, b| a.kind == b.kind).filter(|_| !gate.updated) {
        let all = alike.iter().fold(0, |sum, it| it.count.saturating_add(sum));
        out += paragraph(bold(format!("{}: {all}", kind_of(alike[0].kind))) + ". " + IF_MEANT);
        let commonest = alike.iter().sorted_by_key(|it| Reverse(it.count)).take(EXAMPLES_PER_KIND);
        out += commonest.map(|it| indented(changed_answers(it)) + gap()).collect::<Document>();
    }
    let diff = gate.diff.lines().filter(|line| !line.starts_with("@@")).collect_vec();
    if gate.count() > 0 && !diff.is_empty() {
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

pub fn changed_answers(changed: &ChangedAnswers) -> Document {
    let cause = changed.cause.map(|cause| format!(" from {cause}")).unwrap_or_default();
    paragraph(format!("{}{cause}, such as:", count(changed.count, "answer")))
        + example(&(&changed.example).into())
        + field("pinned", changed.pinned.to_string())
}

fn first_lines(lines: &[&str], most: usize) -> impl Iterator<Item = String> {
    let more = (lines.len() > most).then(|| format!("… and {} more", lines.len() - most));
    lines.iter().take(most).map(ToString::to_string).chain(more)
}
