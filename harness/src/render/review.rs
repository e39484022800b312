//! The lines of a real file that are ignored, open or misread.

use itertools::Itertools;
use repcheck_cases::Clause;
use repcheck_oracle::Query;

use super::check::{MOST_LISTED, left_out};
use super::count;
use super::document::{Document, Rank, gap, heading, indented, paragraph};
use super::example::{field, untested};
use super::line::{bold, dim, good, notable, plain};
use super::survey::reason_name;
use super::table::Table;
use crate::job::check::review::{DoubtfulLine, Misreading, ParserReview, Review};
use crate::sys::visible;

/// A file may have a million lines that are no records.
const MOST_LINES: usize = 200;

pub fn document(review: &Review) -> Document {
    let Review { file, profile, agents, sampled, notes, lines, parsers, .. } = review;
    let mut out = heading(Rank::Title, bold(file) + format!(", profile {profile}"));
    out += field("agents", agents.iter().take(MOST_LISTED).map(visible::brief).join(", "));
    out += left_out(agents.len(), MOST_LISTED, "agent");
    out += notes.iter().map(|note| field("note", notable(note))).collect::<Document>();
    out += sampled.then(|| {
        field("note", notable("the file is large, so only a sample of its lines was tried"))
    });
    out += lines.is_empty().then(|| gap() + paragraph(good("No line is ignored or open.")));
    out += lines.iter().take(MOST_LINES).map(doubtful).collect::<Document>();
    out + left_out(lines.len(), MOST_LINES, "line")
        + parsers.iter().map(parser).collect::<Document>()
}

fn doubtful(DoubtfulLine { line, text, ignored, open, query, verdict }: &DoubtfulLine) -> Document {
    let question = open.as_ref().map(|id| {
        let summary = Clause::get(id).map(|clause| format!(": {}", clause.summary));
        field("open", notable(id) + summary.unwrap_or_default())
    });
    let shown = query.as_ref().zip(*verdict).map(|(Query { agent, url }, verdict)| {
        let other = if open.is_some() { ", or the other verdict" } else { "" };
        field(
            "shown by",
            format!("{} for {}: {verdict}{other}", visible::brief(url), visible::brief(agent)),
        )
    });
    gap()
        + heading(Rank::Section, dim(format!("line {line}")) + " " + bold(text))
        + ignored.map(|why| field("ignored", why.to_string()))
        + question
        + shown
}

fn parser(ParserReview { parser, misread, unsupported }: &ParserReview) -> Document {
    let lines = match misread.iter().map(|it| it.line).dedup().count() {
        0 => "no line".to_owned(),
        number => count(number, "line"),
    };
    let row = |Misreading { line, text, query, expected, outcome, reason }: &Misreading| {
        let line = line.zip(text.as_ref()).map(|(line, text)| format!("{line} {text}"));
        let (agent, url) = (visible::brief(&query.agent), visible::brief(&query.url));
        [
            line.unwrap_or_default(),
            agent,
            url,
            expected.to_string(),
            outcome.to_string(),
            reason_name(reason),
        ]
        .map(plain)
    };
    let header = ["line", "agent", "url", "expected", "actual", "cause"];
    let table = Table::new(header.len(), header, misread.iter().take(MOST_LINES).map(row));
    gap()
        + heading(Rank::Section, bold(visible::brief(parser)) + format!(" misreads {lines}"))
        + (!misread.is_empty()).then(|| indented(table))
        + left_out(misread.len(), MOST_LINES, "row")
        + (*unsupported > 0).then(|| untested(*unsupported as u64))
}
