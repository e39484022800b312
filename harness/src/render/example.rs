//! An input with its answer, and the labelled lines that go with one. Every command shows it so.

use std::iter::once;

use itertools::Itertools;
use repcheck_cases::{Case, Clause, Profile};
use repcheck_oracle::judge::{Firmness, OpenQuestion};
use repcheck_oracle::model::Family;

use super::document::{Document, indented, listing, paragraph};
use super::line::{Line, bad, bold, dim, good, good_if, plain};
use super::{count, crawl, profile_option, shell_line};
use crate::format::{Basis, Identity, Obstacle, Selection, SiteExample};
use crate::report::{Example, Source};
use crate::sys::visible::{self, Row};

pub const DISPUTED: &str =
    "disputed: the text supports this, but major implementations knowingly reject it";
const LABEL_COLUMNS: usize = 9;

/// A line of a block of labelled values.
pub fn field(label: &str, value: impl Into<Line>) -> Document {
    listing([plain("  ") + dim(format!("{label:<LABEL_COLUMNS$}")) + " " + value])
}

/// What was asked about a real site.
pub fn site_query(SiteExample { basis, file, query, .. }: &SiteExample) -> Document {
    let basis = if *basis == Basis::Derived { " (derived)" } else { "" };
    field("file", visible::brief(file))
        + field("agent", visible::brief(&query.agent))
        + field("url", plain(visible::brief(&query.url)) + dim(basis))
}

pub fn example(example: &Example<'_>) -> Document {
    let Example { input, source, expected, answer, grounds } = example;
    let agent = field("agent", visible::brief(&input.agent));
    let url = plain(visible::brief(&input.url));
    let question = match *source {
        Source::Check { case, .. } if case.server.is_some() => file_of(case) + field("url", url),
        Source::Site(site) => site_query(site),
        _ => robots(&input.robots, &example.cited_lines()) + agent + field("url", url),
    };
    let grounds = grounds.as_ref().filter(|grounds| expected.permits(grounds.verdict));
    let deed = crawl::deed(answer.outcome, example.is_scenario());
    let message = answer.message.as_ref().map(|message| format!(" ({message})"));
    question
        + field("expected", good(crawl::duty(*expected, example.is_scenario())))
        + field(
            "actual",
            good_if(answer.outcome.passes(*expected), deed + &message.unwrap_or_default()),
        )
        + grounds.map(|grounds| field("because", &grounds.why))
}

/// What the server of a scenario does, and the file of `case`.
pub fn file_of(case: &Case) -> Document {
    let script = crawl::script(case).into_iter().map(|(label, line)| field(label, line));
    let has_file = case.server.is_none() || !case.robots.is_empty();
    script.collect::<Document>() + has_file.then(|| robots(&case.robots.bytes(), &[]))
}

/// A robots.txt with line numbers, and a mark at the first of the `cited` lines.
fn robots(bytes: &[u8], cited: &[usize]) -> Document {
    let rows = visible::listing(bytes, cited);
    let Some(Row::Line { number: last, .. }) = rows.last() else {
        return indented(listing([dim("  (an empty file)")]));
    };
    let width = last.to_string().len();
    let margin = |mark, number: &usize| plain(mark) + dim(format!("{number:>width$} │")) + " ";
    indented(listing(rows.iter().map(|row| match row {
        Row::Line { number, text } if Some(number) == cited.first() => {
            margin("> ", number) + bold(text)
        }
        Row::Line { number, text } => margin("  ", number) + text,
        Row::Gap(lines) => dim(format!("  {:width$} ┆ {}", "", left_out(*lines, bytes))),
    })))
}

/// The words for a gap in the listing of `robots`.
pub fn left_out(lines: usize, robots: &[u8]) -> String {
    format!("{} left out; the file has {} bytes", count(lines, "line"), robots.len())
}

/// A clause's id, level and place in the RFC, and what it says.
pub fn clause(id: &str) -> Document {
    let Some(Clause { level, section, summary, .. }) = Clause::get(id) else {
        return field("clause", id);
    };
    let place = section.as_ref().map(|section| format!(", RFC 9309 §{section}"));
    field("clause", format!("{id} ({level}{}): {summary}", place.unwrap_or_default()))
}

/// How firm a requirement is, where no check says so.
pub fn level(Firmness { level, disputed, .. }: &Firmness) -> Document {
    field("level", if *disputed { format!("{level}, {DISPUTED}") } else { level.to_string() })
}

/// The line before faults that are shown as one.
pub fn family_line(family: Family) -> Document {
    paragraph(bold(bad(family.name())) + ": " + family.description())
}

/// A further fault of a family.
pub fn relative(name: &str, description: &str) -> Document {
    field("and", format!("{name}: {description}"))
}

/// Why either verdict conforms.
pub fn open_question(OpenQuestion { clause, line }: &OpenQuestion) -> String {
    let raised = line.map_or("the URL".to_owned(), |line| format!("line {line}"));
    format!("{raised} raises the open question `{clause}`")
}

pub fn untested(queries: u64) -> Document {
    paragraph(
        bad("This is no pass:")
            + format!(" {queries} of the queries were unsupported, and so not tested."),
    )
}

pub fn obstacle(obstacle: Obstacle) -> Document {
    paragraph(bold(bad("Mend this first:")) + format!(" {obstacle}."))
}

/// What counts, unless all does. It continues a title.
pub fn selection(Selection { levels, skip_disputed, accepted }: &Selection) -> String {
    let accepted = (!accepted.is_empty())
        .then(|| format!(", without {}", count(accepted.len(), "accepted cause")));
    let levels = (!levels.is_empty()).then(|| format!(", only {}", levels.iter().join(" and ")));
    levels.unwrap_or_default()
        + if *skip_disputed { ", nothing disputed" } else { "" }
        + &accepted.unwrap_or_default()
}

/// The command that shows `example` again: its one check, or else a diagnosis of `parser`.
pub fn repeat_command(example: &Example<'_>, parser: &Identity, profile: Profile) -> String {
    let Source::Check { check, results, by, .. } = example.source else {
        let parser = shell_line(parser.arguments.words());
        return format!("repcheck diagnose {parser} --profile {profile}");
    };
    let words = once(results.command.subcommand.to_string())
        .chain(by.arguments.words())
        .chain(results.command.options.clone())
        .chain(profile_option(profile));
    format!("repcheck {} --id {}", shell_line(words), shell_line([&check.id]))
}
