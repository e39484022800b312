//! What changed between two results.

use super::count;
use super::document::{Document, Rank, gap, heading, indented, paragraph};
use super::line::{bad, bold, good};
use super::table::Table;
use crate::report::diff::{Change, ChangeKind, Diff, Pair};

pub fn document(diff: &Diff) -> Document {
    let mut out: Document = diff.pairs.iter().map(pair).collect();
    for (side, names) in [("old", &diff.only_old), ("new", &diff.only_new)] {
        if !names.is_empty() {
            out += paragraph(format!("Only in the {side} results: {}.", names.join(", ")));
        }
    }
    let verdict = if diff.has_regressions() {
        bad("There are regressions.")
    } else {
        good("No regressions.")
    };
    out + paragraph(verdict)
}

fn pair(Pair { old, new, changes, added_checks, removed_checks }: &Pair) -> Document {
    let mut title =
        format!("{} → {}: {}", old.label(), new.label(), count(changes.len(), "change"));
    if added_checks + removed_checks > 0 {
        title += &format!(" (checks added: {added_checks}, removed: {removed_checks})");
    }
    let sections: Document = changes.chunk_by(|a, b| a.kind == b.kind).map(section).collect();
    heading(Rank::Title, bold(title)) + sections + gap()
}

fn section(changes: &[Change]) -> Document {
    let what = match changes[0].kind {
        ChangeKind::Regression => "Regressions",
        ChangeKind::Fix => "Fixes",
        ChangeKind::OpenQuestion => "Changed answers to open questions",
        ChangeKind::StillFailing => "Still failing, in another way",
        ChangeKind::NewCheckFails => "Failures in checks that the old results lack",
    };
    let rows = changes.iter().map(|Change { id, old, new, causes, .. }| {
        let old = old.map_or("-".to_owned(), |old| old.to_string());
        [id.clone(), old, new.to_string(), causes.join(", ")]
    });
    gap()
        + heading(Rank::Section, format!("{what}: {}", changes.len()))
        + indented(Table::new(4, ["check", "old", "new", "cause"], rows))
}
