//! A survey of real sites.

use itertools::{Itertools, chain};
use repcheck_oracle::Cause;
use repcheck_oracle::cure::Rewrite;
use strum::VariantArray;

use super::document::{Document, Rank, gap, heading, indented, paragraph, sentences};
use super::example::{example, selection};
use super::line::{Line, bold, dim, notable, plain};
use super::table::Table;
use super::{compare, count, label};
use crate::format::{CauseImpact, Census, Harm, Impact, Sites, Survey, SurveyRun};
use crate::sys::visible;

pub const COUNTING: &str = "A site is affected if the parser gives an outcome that the profile does \
    not permit for at least one of its URLs. A site can count under several harms and causes. \
    Divergences from disputed requirements are counted apart.";
/// Beside other parsers, only so many of a parser's causes are listed.
const CAUSES_AMONG_MANY: usize = 5;

pub fn document(survey: &Survey) -> Document {
    let (body, hint) = match survey.runs.as_slice() {
        [run] => (
            tables(survey, usize::MAX) + run.causes.iter().map(details).collect::<Document>(),
            "`repcheck check FILE --agent AGENT URL --with NAME` explains an example.",
        ),
        _ => (
            tables(survey, CAUSES_AMONG_MANY),
            "A survey of one parser shows all its causes, each with an example.",
        ),
    };
    let hint = survey.has_divergences().then(|| paragraph(dim(hint)));
    body + gap() + compare::skipped(&survey.skipped) + hint
}

/// The method, the parsers, and the first `most_causes` of each.
pub fn tables(survey: &Survey, most_causes: usize) -> Document {
    let sites = count(survey.census.sites.total(), "site");
    let title =
        format!("{}: {sites}, profile {}", visible::brief(survey.name()), survey.plan.profile)
            + &selection(&survey.plan.selection);
    let rows = survey.ranked().map(|run| {
        let ours = if run.implementation.is_reference() { " (ours)" } else { "" };
        let row = row(survey, label(&run.implementation) + ours, &run.impact);
        row.chain([figure(survey, run.disputed.sites)])
    });
    let mut out = heading(Rank::Title, bold(title)) + sentences(method(survey)) + gap();
    out += heading(Rank::Section, bold("Sites affected"));
    out += Table::new(1, header("parser").chain(["disputed"]), rows);
    for run in survey.ranked().filter(|run| !run.causes.is_empty()) {
        let causes = run.by_family();
        let rows = causes
            .iter()
            .take(most_causes)
            .map(|found| row(survey, cause_name(found), &found.impact));
        out += gap() + heading(Rank::Section, bold(label(&run.implementation)));
        out += indented(Table::new(1, header("cause"), rows));
        if let more @ 1.. = causes.len().saturating_sub(most_causes) {
            out += indented(paragraph(dim(format!("and {more} more"))));
        }
    }
    out
}

/// What the figures rest on, a sentence each.
pub fn method(survey: &Survey) -> Vec<String> {
    let Census { sites, queries, sampled, ignored_lines, unread, unread_files } = &survey.census;
    let credit = survey.plan.credit.as_ref().map(|it| visible::text(it.trim_end_matches('.')));
    let basis = match *sites {
        Sites { derived: 0, .. } => "All figures rest on the sites' own URLs.".to_owned(),
        Sites { own: 0, .. } => "All figures rest on URLs derived from the rules: \
            they show what can go wrong, not that such pages exist."
            .to_owned(),
        Sites { own, derived } => format!(
            "Figures rest on their own URLs for {}, and on URLs derived from the rules for {derived}.",
            count(own, "site")
        ),
    };
    let sample =
        format!("; for {} they are a sample, so counts are lower bounds", count(sampled, "site"));
    let asked =
        format!("Pairs of agent and URL: {queries}{}.", if *sampled > 0 { &sample } else { "" });
    let mut lines =
        Vec::from_iter(chain(credit.map(|it| format!("Source: {it}.")), [basis, asked]));
    if *ignored_lines > 0 {
        let why = "as they are no URLs of their site";
        lines.push(format!("Lines of urls.txt left out, {why}: {ignored_lines}."));
    }
    if *unread > 0 {
        let files = visible::text(unread_files.join("; "));
        lines.push(format!("Left out: {} ({files}).", count(unread, "unreadable site")));
    }
    for run in survey.runs.iter().filter(|run| run.unsupported > 0) {
        let (parser, pairs) = (label(&run.implementation), run.unsupported);
        lines.push(format!("Pairs that {parser} does not support, and is not judged on: {pairs}."));
    }
    lines
}

/// `sites` as a share of all. Neither 0% nor 100% comes of rounding.
pub fn share(survey: &Survey, sites: Sites) -> String {
    let (part, all) = (sites.total(), survey.census.sites.total());
    match 100.0 * part as f64 / all as f64 {
        _ if part == 0 => "0%".to_owned(),
        _ if part == all => "100%".to_owned(),
        ..0.05 => "<0.1%".to_owned(),
        99.95.. => ">99.9%".to_owned(),
        percent => format!("{percent:.1}%"),
    }
}

/// A count, with the part of it that rests on derived URLs if the survey has both kinds.
pub fn sites(survey: &Survey, sites: Sites) -> String {
    match sites.derived {
        derived if derived > 0 && survey.census.sites.own > 0 => {
            format!("{} ({derived} derived)", sites.total())
        }
        _ => sites.total().to_string(),
    }
}

/// Which URLs the figures rest on.
pub fn basis(survey: &Survey) -> String {
    match survey.census.sites {
        Sites { derived: 0, .. } => "on their own URLs".to_owned(),
        Sites { own: 0, .. } => "on URLs derived from their rules".to_owned(),
        Sites { derived, .. } => format!("{derived} of them on derived URLs"),
    }
}

/// How many sites the quirk `name` affects in each survey, as in "3 of 584 sites in popular".
pub fn reach(surveyed: &[(&Survey, &SurveyRun)], name: &str) -> Vec<String> {
    let line = |&(survey, run): &(&Survey, &SurveyRun)| {
        let (affected, all) = (run.cause(name)?.impact.sites, survey.census.sites);
        let basis = if affected.derived > 0 { " (derived URLs)" } else { "" };
        let (all, name) = (count(all.total(), "site"), visible::brief(survey.name()));
        Some(format!("{} of {all} in {name}{basis}", affected.total()))
    };
    surveyed.iter().filter_map(line).collect_vec()
}

/// The name of the cause, or what is known in its place.
pub fn reason(found: &CauseImpact) -> String {
    let cure = found.cure.as_ref().map(|cure| format!("cured by {cure}"));
    found.cause.clone().or(cure).unwrap_or_else(|| "unexplained".to_owned())
}

fn cause_name(found: &CauseImpact) -> String {
    visible::brief(reason(found)) + if found.disputed { " (disputed)" } else { "" }
}

fn header(first: &str) -> impl Iterator<Item = &str> {
    let harms = Harm::VARIANTS.iter().map(|harm| harm.words());
    [first, "sites", "share"].into_iter().chain(harms)
}

fn figure(survey: &Survey, counted: Sites) -> Line {
    if counted.total() == 0 { dim(0) } else { plain(sites(survey, counted)) }
}

fn row(survey: &Survey, name: String, impact: &Impact) -> impl Iterator<Item = Line> {
    let harms = Harm::VARIANTS.iter().map(|&harm| figure(survey, impact.by(harm)));
    chain([plain(name), figure(survey, impact.sites), plain(share(survey, impact.sites))], harms)
}

fn details(found: &CauseImpact) -> Document {
    let cause = found.cause.as_ref().and_then(|name| name.parse::<Cause>().ok());
    let advice = cause.map(|cause| format!(": {} {}", cause.description(), cause.hint()));
    let rewrite = found.cure.as_ref().and_then(|name| name.parse::<Rewrite>().ok());
    let advice = advice.or(rewrite.map(|it| format!(": {} {}", it.description(), it.hint())));
    let family = cause.and_then(Cause::family).map(|family| format!(", of {}", family.name()));
    gap()
        + paragraph(
            notable(cause_name(found)) + family.unwrap_or_default() + advice.unwrap_or_default(),
        )
        + found.examples.first().map(|first| example(&first.into()))
}
