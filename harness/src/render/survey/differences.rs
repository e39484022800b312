//! Where surveyed parsers differ: from the one named by `--against`, or among themselves.

use itertools::chain;

use super::{disagreement_example, disagreement_summary, header, meaning, reason_name, row};
use crate::format::{CauseImpact, Disagreement, Impact, QueryCounts, Reason, Survey, SurveyRun};
use crate::render::document::{Document, Rank, gap, heading, indented, paragraph};
use crate::render::example::{field, site_query};
use crate::render::label;
use crate::render::line::{bold, good, plain};
use crate::render::table::Table;
use crate::sys::visible;

pub fn against(survey: &Survey, against: &str) -> Document {
    let against = &visible::brief(against);
    survey.ranked().map(|run| gap() + switch(survey, run, against)).collect()
}

/// What changes for a crawler that goes from `against` to the parser of `run`.
fn switch(survey: &Survey, run: &SurveyRun, against: &str) -> Document {
    let parser = &label(&run.implementation);
    let title = heading(Rank::Section, bold(format!("From {against} to {parser}")));
    if run.causes.is_empty() && !run.is_complete() {
        return title + paragraph("No change was seen, but some pairs could not be compared.");
    }
    if run.causes.is_empty() {
        let counted = if survey.plan.selection.is_everything() { "" } else { " that counts" };
        return title + paragraph(good(format!("No answer{counted} changes.")));
    }
    let wrong = |reason: &Reason| match reason {
        Reason { open: Some(_), .. } => "neither",
        Reason { fixed: true, .. } => against,
        _ => parser,
    };
    let cells = |wrong: &str, name: String, impact: &Impact| {
        let QueryCounts { allowed, disallowed, unanswered } = impact.queries;
        chain!(
            [plain(wrong)],
            row(survey, name, impact),
            [allowed, disallowed, unanswered].map(plain)
        )
    };
    let causes = run
        .by_family()
        .into_iter()
        .map(|found| cells(wrong(&found.reason), reason_name(&found.reason), &found.impact));
    let all = cells("", "all, on likely URLs".to_owned(), &run.impact);
    let header =
        chain!(["wrong"], header(survey, "cause"), ["URLs gained", "URLs lost", "no answer"]);
    let details = |found: &CauseImpact| {
        let example = found.examples.first().map(|example| {
            let answers = example.against.map(|old| format!("{old} becomes {}", example.outcome));
            site_query(example)
                + answers.map(|it| field("change", it))
                + field("wrong", wrong(&found.reason))
        });
        gap() + meaning(&found.reason) + example
    };
    title
        + Table::new(2, header, chain([all], causes))
        + run.causes.iter().map(details).collect::<Document>()
}

pub fn disagreement(survey: &Survey, disagreement: &Disagreement) -> Document {
    let questions = &disagreement.questions;
    let rows = questions.iter().map(|found| row(survey, reason_name(&found.reason), &found.impact));
    let examples = questions.iter().map(|found| {
        gap()
            + meaning(&found.reason)
            + found.examples.first().map(|it| field("example", disagreement_example(it)))
    });
    gap()
        + heading(Rank::Section, bold("Where the parsers disagree"))
        + paragraph(disagreement_summary(survey, disagreement))
        + (!questions.is_empty())
            .then(|| indented(Table::new(1, header(survey, "open question"), rows)))
        + examples.collect::<Document>()
}
