//! What a fuzz run has found.

use std::path::Path;

use itertools::{Itertools, chain};
use repcheck_cases::short_url;
use repcheck_oracle::generate::sweep::{self, Bound};

use super::document::{Document, Rank, gap, heading, indented, paragraph, sentences};
use super::example::{
    clause, example, family_line, field, level, obstacle, relative, selection, untested,
};
use super::line::{Line, bad, bold, dim, good, notable, plain};
use super::{count, cure, gate, label, percent, profile_option, shell_line};
use crate::format::{Finding, FuzzResults, Shard, State};
use crate::sys::visible;

const VARIANTS_SHOWN: usize = 3;
/// A job summary may hold 1 MiB.
const MOST_IN_SUMMARY: usize = 100;

pub fn document(results: &FuzzResults) -> Document {
    let findings: Document = shown(results).collect();
    let gate = results.gate.as_ref().map(|found| gap() + gate::document(found));
    heading(Rank::Title, title(results)) + gap() + findings + summary(results) + gate
}

/// The same for a CI job's page, with the verdict first.
pub fn job_summary(results: &FuzzResults) -> Document {
    let verdict = results.gate.as_ref().map(|found| paragraph(bold(gate::verdict(found))));
    heading(Rank::Title, plain("repcheck fuzz: ") + title(results))
        + summary(results)
        + verdict
        + shown(results).take(MOST_IN_SUMMARY).collect::<Document>()
        + results.gate.as_ref().map(gate::changes)
}

/// The findings that no baseline accepts.
fn shown(results: &FuzzResults) -> Box<dyn Iterator<Item = Document> + '_> {
    match &results.gate {
        Some(gate) => Box::new(
            results.all().filter(|it| !gate.accepts(&it.key)).map(|it| finding(it) + gap()),
        ),
        None => Box::new(
            (results.findings.iter())
                .map(|it| family(it).unwrap_or_default() + finding(it) + variants(it) + gap()),
        ),
    }
}

/// One line on a run that is under way.
pub fn progress(results: &FuzzResults) -> String {
    format!("{}, {}", count(results.inputs, "input"), count(results.findings.len(), "finding"))
}

/// That so many `cases` were written to `folder`, and how to run them.
pub fn written(results: &FuzzResults, cases: usize, folder: &Path) -> String {
    let option = ["--cases".to_owned(), folder.display().to_string()];
    let words =
        chain!(results.implementation.arguments.words(), profile_option(results.profile), option);
    format!(
        "Wrote {}, variants included. To replay: repcheck run {}",
        count(cases, "case"),
        shell_line(words)
    )
}

pub fn finding(finding: &Finding) -> Document {
    let seen = match (finding.cause, finding.count) {
        (None, _) => String::new(),
        (_, 0) => " (only in the diagnosis)".to_owned(),
        (_, number) => format!(" ({})", count(number, "divergence")),
    };
    let others = finding.together_with.iter().join(", ");
    let note = match finding.state {
        State::Confirmed => None,
        State::CutShort => Some("the run ended before this was shrunk in full"),
        State::Unrepeatable => {
            Some("asked again alone, the parser answers otherwise: it keeps state, or it is random")
        }
    };
    heading(Rank::Section, bold(bad(&finding.key)) + dim(seen))
        + finding.cause.map(|cause| indented(paragraph(cause.description())))
        + example(&finding.into())
        + finding.against.map(|other| field("the other", notable(other)))
        + (!others.is_empty()).then(|| field("needs", others))
        + finding.clause.as_deref().map(clause)
        + finding.firmness.as_ref().map(level)
        + finding.hint.as_ref().map(|hint| field("fix", hint))
        + finding.cure.as_ref().filter(|_| finding.cause.is_none()).map(cure::document)
        + note.map(|note| field("note", note))
}

/// A line before a finding that has others of its family among its variants.
fn family(finding: &Finding) -> Option<Document> {
    let family =
        finding.family().filter(|_| finding.variants.iter().any(|it| it.cause.is_some()))?;
    Some(family_line(family))
}

fn variants(finding: &Finding) -> Document {
    let (relatives, others): (Vec<_>, Vec<_>) =
        finding.variants.iter().partition(|variant| variant.cause.is_some());
    let relative = |it: &Finding| it.cause.map(|cause| relative(&it.key, &cause.description()));
    let more = others.len().saturating_sub(VARIANTS_SHOWN);
    let more =
        (more > 0).then(|| field("", dim(format!("and {more} more; --format json has all"))));
    let line = |Finding { input, outcome, .. }: &Finding| {
        let [agent, url] = [&input.agent, short_url(&input.url)].map(visible::brief);
        let gives = dim(format!(" gives {outcome} for {agent} on {url}"));
        field("variant", plain(visible::brief(&input.robots)) + gives)
    };
    let others = others.into_iter().take(VARIANTS_SHOWN).map(line);
    relatives.into_iter().filter_map(relative).chain(others).chain(more).collect()
}

fn title(results: &FuzzResults) -> Line {
    let mut title = bold(label(&results.implementation));
    if let Some(other) = &results.against {
        title = title + " against " + bold(label(other));
    }
    title = title
        + format!(
            ", profile {}{}, seed {}",
            results.profile,
            selection(&results.selection),
            results.seed
        );
    if results.shard == Shard::WHOLE { title } else { title + ", shard " + results.shard }
}

fn summary(results: &FuzzResults) -> Document {
    let queries = results.queries;
    let mut judged =
        format!("Judged {} answers on {}", queries.judged, count(results.inputs, "input"));
    if let Some(share) = percent(queries.explained, queries.divergent) {
        let divergent = queries.divergent;
        judged += &format!(": {divergent} diverge, and known causes explain {share} of those");
    }
    if let Some(share) = percent(queries.cured, queries.divergent).filter(|_| queries.cured > 0) {
        judged += &format!("; another {share} have a cure");
    }
    let mut out = paragraph(judged + ".");
    for (left_out, why) in [
        (queries.unsupported, "Not supported by the adapter"),
        (queries.skipped, "Not asked, being like one that hung or crashed"),
    ] {
        out += (left_out > 0).then(|| paragraph(format!("{why}: {left_out} of the queries.")));
    }
    let bound = results.sweep.bound;
    out += (results.shard == Shard::WHOLE && bound.pair > 0).then(|| covered(bound));
    if results.interrupted || results.unavailable.is_some() {
        out += paragraph(notable("The run ended early."));
    }
    out += results.has_untested().then(|| untested(queries.unsupported));
    out += results.obstacle.map(obstacle);
    let unexplained = results.findings.iter().filter(|finding| finding.cause.is_none()).count();
    out + paragraph(match (results.findings.len(), unexplained) {
        (0, _) if queries.judged == 0 => bad("Nothing was judged."),
        (0, _) => good("No findings."),
        (all, 0) => bad(format!("{}.", count(all, "finding"))),
        (all, _) => {
            bad(format!("{}, {unexplained} of them with no known cause.", count(all, "finding")))
        }
    })
}

fn covered(Bound { single, pair }: Bound) -> Document {
    use sweep::{PAIR_PATH, PATH_SYMBOLS, PATTERN_SYMBOLS, SINGLE_PATH};
    sentences([
        format!(
            "The sweep covered every pattern of up to {single} of `{PATTERN_SYMBOLS}` \
             on every path of up to {SINGLE_PATH} of `{PATH_SYMBOLS}`,"
        ),
        format!(
            "and every allow and disallow of up to {pair} together \
             on every path of up to {PAIR_PATH}."
        ),
    ])
}
