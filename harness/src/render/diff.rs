//! What changed between two results.

use super::document::{Document, Rank, gap, heading, indented, paragraph};
use super::line::{bad, bold, good, notable};
use super::table::Table;
use super::{compare, count, gate};
use crate::format::{ChangeKind, Pin, Pinned};
use crate::report::diff::{Change, Diff, OtherChange, Pair};
use crate::sys::visible;

pub fn document(diff: &Diff) -> Document {
    let mut out: Document = diff.pairs.iter().map(pair).collect();
    for (side, names) in [("old", &diff.only_old), ("new", &diff.only_new)] {
        if !names.is_empty() {
            out += paragraph(format!("Only in the {side} results: {}.", names.join(", ")));
        }
    }
    let verdict = if diff.has_regressions() {
        bad("There are regressions.")
    } else if diff.has_untested() || diff.has_unavailable() {
        bad("Not all that the old results tested was tested again.")
    } else if diff.has_changes() {
        notable("No regressions, but there are changes.")
    } else {
        good("No regressions, and no changes.")
    };
    out + compare::skipped(&diff.skipped) + paragraph(verdict)
}

fn pair(
    Pair { old, new, changes, other_changes, added_checks, removed_checks }: &Pair,
) -> Document {
    let mut title = format!(
        "{} → {}: {}",
        old.label(),
        new.label(),
        count(changes.len() + other_changes.len(), "change")
    );
    if added_checks + removed_checks > 0 {
        title += &format!(" (checks added: {added_checks}, removed: {removed_checks})");
    }
    let sections: Document = changes.chunk_by(|a, b| a.kind == b.kind).map(section).collect();
    let others: Document =
        other_changes.chunk_by(|a, b| a.kind == b.kind).map(other_section).collect();
    heading(Rank::Title, bold(title)) + sections + others + gap()
}

fn other_section(changes: &[OtherChange]) -> Document {
    let what = match changes[0].kind {
        Pinned::Open => gate::kind_of(ChangeKind::OpenQuestion),
        Pinned::Caveats => "Checks that no longer apply, or now do",
        Pinned::Fetches => gate::FETCHES,
        Pinned::Sitemaps => "Changed sitemap lists, which are no part of conformance",
        Pinned::CrawlDelays => "Changed crawl delays, which are no part of conformance",
    };
    let cell = |pin: &Option<Pin>| {
        pin.as_ref().map_or("-".to_owned(), |pin| visible::brief(pin.to_string()))
    };
    let rows = changes.iter().map(|it| [it.id.clone(), cell(&it.old), cell(&it.new)]);
    gap()
        + heading(Rank::Section, format!("{what}: {}", changes.len()))
        + indented(Table::new(3, ["of", "old", "new"], rows))
}

fn section(changes: &[Change]) -> Document {
    let what = gate::kind_of(changes[0].kind);
    let rows = changes.iter().map(|Change { id, old, new, causes, .. }| {
        let old = old.map_or("-".to_owned(), |old| old.to_string());
        [id.clone(), old, new.to_string(), causes.join(", ")]
    });
    gap()
        + heading(Rank::Section, format!("{what}: {}", changes.len()))
        + indented(Table::new(4, ["check", "old", "new", "cause"], rows))
}
