//! A survey of real sites.

mod differences;
mod words;

use itertools::chain;
use repcheck_oracle::Cause;
use repcheck_oracle::cure::Rewrite;
use strum::VariantArray;

pub use words::*;

use super::document::{Document, Rank, gap, heading, indented, paragraph, sentences};
use super::example::{example, selection};
use super::line::{Line, bold, dim, notable, plain};
use super::table::Table;
use super::{compare, label};
use crate::format::{CauseImpact, Harm, Impact, Reason, Sites, Survey};
use crate::sys::visible;

/// Beside other parsers, only so many of a parser's causes are listed.
const CAUSES_AMONG_MANY: usize = 5;

pub fn document(survey: &Survey) -> Document {
    let explains = "`repcheck check FILE --agent AGENT URL --with NAME` explains an example.";
    let (body, hint) = match (&survey.plan.against, survey.runs.as_slice()) {
        _ if survey.census.sites.total() == 0 => (opening(survey), ""),
        (Some(against), _) => (
            opening(survey) + differences::against(survey, against),
            "`--rows FILE` lists every URL that differs.",
        ),
        (None, [run]) => (
            tables(survey, usize::MAX) + run.causes.iter().map(details).collect::<Document>(),
            explains,
        ),
        (None, _) => (
            tables(survey, CAUSES_AMONG_MANY),
            "A survey of one parser shows all its causes, each with an example.",
        ),
    };
    let hint = survey.has_divergences().then(|| paragraph(dim(hint)));
    body + gap() + compare::skipped(&survey.skipped) + hint
}

/// The method, the parsers, the first `most_causes` of each, and where they disagree.
pub fn tables(survey: &Survey, most_causes: usize) -> Document {
    let has_derived = survey.census.sites.derived > 0;
    let rows = survey.ranked().map(|run| {
        let ours = if run.implementation.is_reference() { " (repcheck’s own)" } else { "" };
        let apart = chain([&run.disputed], has_derived.then_some(&run.unlikely));
        harms(survey, label(&run.implementation) + ours, &run.impact)
            .chain(apart.map(|it| figure(survey, it.sites)))
    });
    let header =
        |first| header(survey, first).chain(Harm::VARIANTS.iter().map(|harm| harm.words()));
    let mut out = opening(survey) + gap() + heading(Rank::Section, bold("Sites affected"));
    out += Table::new(
        1,
        chain!(header("parser"), ["disputed"], has_derived.then_some("unlikely URLs")),
        rows,
    );
    for run in survey.ranked().filter(|run| !run.causes.is_empty()) {
        let causes = run.by_family();
        let rows = causes
            .iter()
            .take(most_causes)
            .map(|found| harms(survey, reason_name(&found.reason), &found.impact));
        out += gap() + heading(Rank::Section, bold(label(&run.implementation)));
        out += indented(Table::new(1, header("cause"), rows));
        if let more @ 1.. = causes.len().saturating_sub(most_causes) {
            out += indented(paragraph(dim(format!("and {more} more"))));
        }
    }
    out + survey.disagreement.as_ref().map(|it| differences::disagreement(survey, it))
}

fn opening(survey: &Survey) -> Document {
    let title = format!(
        "{}: {}, profile {}",
        visible::brief(survey.name()),
        size(survey),
        survey.plan.profile
    );
    heading(Rank::Title, bold(title + &selection(&survey.plan.selection)))
        + sentences(method(survey))
}

fn header<'a>(survey: &Survey, first: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
    chain([first, "sites", "share"], has_rule_sets(survey).then_some("rule sets"))
}

/// The cells under [`header`].
fn row(survey: &Survey, name: String, impact: &Impact) -> impl Iterator<Item = Line> + use<> {
    let distinct = has_rule_sets(survey).then(|| plain(rule_sets(&impact.rule_sets)));
    chain([plain(name), figure(survey, impact.sites), plain(share(survey, impact.sites))], distinct)
}

fn harms(survey: &Survey, name: String, impact: &Impact) -> impl Iterator<Item = Line> {
    row(survey, name, impact)
        .chain(Harm::VARIANTS.iter().map(|&harm| figure(survey, impact.by(harm))))
}

fn figure(survey: &Survey, counted: Sites) -> Line {
    if counted.total() == 0 { dim(0) } else { plain(sites(survey, counted)) }
}

fn details(found: &CauseImpact) -> Document {
    gap() + meaning(&found.reason) + found.examples.first().map(|first| example(&first.into()))
}

/// Its name, what it means, and what to do about it.
fn meaning(reason: &Reason) -> Document {
    let cause = reason.known_cause();
    let rewrite = reason.cure.as_ref().and_then(|name| name.parse::<Rewrite>().ok());
    let clause = reason.open.as_deref().and_then(repcheck_cases::Clause::get);
    let advice = (cause.map(|cause| format!(": {} {}", cause.description(), cause.hint())))
        .or(rewrite.map(|it| format!(": {} {}", it.description(), it.hint())))
        .or(clause.map(|clause| format!(": {}", clause.summary)));
    let family = cause.and_then(Cause::family).map(|family| format!(", of {}", family.name()));
    paragraph(
        notable(reason_name(reason)) + family.unwrap_or_default() + advice.unwrap_or_default(),
    )
}
