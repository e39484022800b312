//! What a reader wants to know of crawlers, in a few lines or one table.

use itertools::{Itertools, chain};
use repcheck_cases::CrawlerFault;

use super::document::{Document, Rank, gap, heading, indented, listing, paragraph};
use super::line::{Line, bad, bold, dim, plain};
use super::table::Table;
use super::{count, label};
use crate::format::{Identity, Reach, Results, Run};
use crate::report::Comparison;
use crate::report::conduct::{self, Conduct, QUESTIONS, Remark};
use crate::sys::visible;

const LABEL_COLUMNS: usize = 18;

/// The name and the version, and whether it is a fetcher.
pub fn name(identity: &Identity) -> String {
    let is_fetcher = identity.crawler.as_ref().is_some_and(|setup| setup.reach == Reach::Fetcher);
    label(identity) + if is_fetcher && identity.version.is_some() { " (fetcher)" } else { "" }
}

pub fn released(identity: &Identity) -> Option<String> {
    identity.crawler.as_ref()?.released.as_ref().map(visible::brief)
}

pub fn note(identity: &Identity) -> Option<String> {
    identity.crawler.as_ref()?.note.as_ref().map(visible::text)
}

fn remark(remark: &Remark) -> Line {
    let words = visible::brief(&remark.words);
    if remark.is_fault { bad(words + " ✗") } else { plain(words) }
}

/// The conduct of one crawler, with its settings.
pub fn document(results: &Results, run: &Run) -> Document {
    let (identity, conduct) = (&run.implementation, conduct::of_run(results, run));
    let remarks = QUESTIONS.into_iter().zip(conduct.iter().map(|it| it.as_ref().map(remark)));
    let settings = identity.call.as_ref().map(|call| plain(visible::text(call)));
    let facts = chain(
        [("Released", released(identity).map(plain)), ("Run as", settings)],
        remarks.chain([("Note", note(identity).map(plain))]),
    );
    let lines =
        facts.filter_map(|(label, words)| Some(dim(format!("{label:<LABEL_COLUMNS$}")) + words?));
    let document = heading(Rank::Section, bold("What it does")) + indented(listing(lines)) + gap();
    identity.crawler.as_ref().map(|_| document).unwrap_or_default()
}

/// The conduct of several crawlers. A column that none of them fills is left out.
pub fn table<'a>(crawlers: impl IntoIterator<Item = (&'a Identity, Conduct)>) -> Document {
    let row = |(identity, conduct): (&Identity, Conduct)| {
        let facts = [Some(plain(name(identity))), released(identity).map(plain)];
        chain(facts, conduct.iter().map(|it| it.as_ref().map(remark))).collect_vec()
    };
    let rows = crawlers.into_iter().map(row).collect_vec();
    let header = chain(["", "Released"], QUESTIONS).collect_vec();
    let filled =
        (0..header.len()).filter(|&at| rows.iter().any(|row| row[at].is_some())).collect_vec();
    let cells = |row: &[Option<Line>]| {
        filled.iter().map(|&at| row[at].clone().unwrap_or(dim("-"))).collect_vec()
    };
    let table = Table::new(
        usize::MAX,
        filled.iter().map(|&at| header[at]),
        rows.iter().map(|row| cells(row)),
    );
    Document::from(table)
}

/// What several crawlers do, and which of them have each fault.
pub fn comparison(all: &Comparison<'_>, results: &Results) -> Document {
    let runs = all.ranked().flat_map(|release| release.runs.iter().copied());
    let crawlers = runs.filter(|run| run.implementation.crawler.is_some()).collect_vec();
    if crawlers.is_empty() {
        return Document::default();
    }
    let rows = crawlers.iter().map(|run| (&run.implementation, conduct::of_run(results, run)));
    let mut out = heading(Rank::Section, bold("What they do")) + table(rows) + gap();
    let has = |run: &Run, name| run.failures.iter().any(|failure| failure.causes.contains(name));
    let faults = CrawlerFault::all().iter().filter_map(|fault| {
        let names = crawlers.iter().filter(|run| has(run, &fault.name));
        let names = names.map(|run| visible::brief(&run.implementation.name)).collect_vec();
        let disputed = if fault.disputed { " (disputed)" } else { "" };
        let words = format!(
            "{disputed}: {} {}: {}.",
            fault.description,
            count(names.len(), "crawler"),
            names.join(", ")
        );
        (!names.is_empty()).then(|| paragraph(bold(&fault.name) + words))
    });
    let faults = faults.collect_vec();
    if !faults.is_empty() {
        out += heading(Rank::Section, bold("Faults")) + Document::from_iter(faults) + gap();
    }
    out
}
