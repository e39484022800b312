//! The method and the figures of a survey in words, for the terminal and the site alike.

use itertools::{Itertools, chain};

use crate::format::{
    Census, Disagreement, Distinct, Reason, SiteExample, Sites, Survey, SurveyRun,
};
use crate::render::{count, label};
use crate::sys::visible;

pub const COUNTING: &str = "A site is affected if the parser gives an outcome that the profile does \
    not permit for at least one of its URLs. A site can count under several harms and causes. \
    Divergences from disputed requirements are counted apart, and so are those on unlikely URLs: \
    derived ones that no site would link to.";

/// What the figures rest on, a sentence each.
pub fn method(survey: &Survey) -> Vec<String> {
    let Census { sites, queries, sampled, ignored_lines, .. } = &survey.census;
    let credit = survey.plan.credit.as_ref().map(|it| visible::text(it.trim_end_matches('.')));
    let basis = match *sites {
        Sites { own: 0, derived: 0 } => "There is no robots.txt to judge.".to_owned(),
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
    if survey.runs.iter().any(|run| run.unlikely.sites.total() > 0) {
        lines.push(
            "Unlikely URLs, which no site would link to, stand apart and fail nothing.".to_owned(),
        );
    }
    if !survey.plan.agents.is_empty() {
        lines.push(format!(
            "Asked only as {}.",
            survey.plan.agents.iter().map(visible::brief).join(", ")
        ));
    }
    if *ignored_lines > 0 {
        lines.push(format!(
            "Listed URLs left out, as they are no URLs of their site: {ignored_lines}."
        ));
    }
    lines.extend(left_out(&survey.census));
    for run in survey.runs.iter().filter(|run| run.unsupported > 0) {
        let (parser, pairs) = (label(&run.implementation), run.unsupported);
        lines.push(format!("Pairs that {parser} does not support, and is not judged on: {pairs}."));
    }
    for run in survey.runs.iter().filter(|run| run.unasked > 0) {
        let (parser, pairs) = (label(&run.implementation), run.unasked);
        lines.push(format!(
            "Pairs that {parser} is not judged on, as a crash or a hang ended their site: {pairs}."
        ));
    }
    lines
}

/// What was read and is no site.
fn left_out(Census { sites, left_out, unread, unread_files, .. }: &Census) -> Vec<String> {
    let all =
        chain([sites.total(), *unread], left_out.values().copied()).fold(0, usize::saturating_add);
    let total = (all > sites.total()).then(|| format!("Files and records read: {all}."));
    let reasons = left_out.iter().map(|(why, number)| format!("Left out as {why}: {number}."));
    let files = visible::text(unread_files.join("; "));
    let unread = (*unread > 0).then(|| format!("Left out as unreadable: {unread} ({files})."));
    chain!(total, reasons, unread).collect()
}

/// How many sites and rule sets it has.
pub fn size(survey: &Survey) -> String {
    let Census { sites, rule_sets: distinct, .. } = &survey.census;
    let with =
        has_rule_sets(survey).then(|| format!(" with {}", count(rule_sets(distinct), "rule set")));
    count(sites.total(), "site") + &with.unwrap_or_default()
}

/// A survey that repcheck 0.1.0 saved has no count of them.
pub fn has_rule_sets(survey: &Survey) -> bool {
    survey.census.rule_sets.count > 0
}

pub fn rule_sets(distinct: &Distinct) -> String {
    format!("{}{}", if distinct.is_estimate() { "~" } else { "" }, distinct.count)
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
pub fn reason(reason: &Reason) -> String {
    let cure = reason.cure.as_ref().map(|cure| format!("cured by {cure}"));
    let name = reason.cause.clone().or(cure).or(reason.open.clone());
    name.unwrap_or_else(|| "unexplained".to_owned())
}

/// The same, with why it stands apart.
pub fn reason_name(found: &Reason) -> String {
    let marks = [(found.disputed, "disputed"), (found.unlikely, "unlikely URL")];
    let marks = marks.into_iter().filter_map(|(has, mark)| has.then_some(mark)).join(", ");
    visible::brief(reason(found)) + &if marks.is_empty() { marks } else { format!(" ({marks})") }
}

pub fn disagreement_summary(
    survey: &Survey,
    Disagreement { parsers, all, conforming, .. }: &Disagreement,
) -> String {
    format!(
        "The {} give different verdicts on {} of the sites ({}). On {} they do so where both verdicts conform.",
        count(parsers.len(), "parser"),
        sites(survey, all.sites),
        share(survey, all.sites),
        sites(survey, conforming.sites),
    )
}

pub fn disagreement_example(SiteExample { file, query, allowed_by, .. }: &SiteExample) -> String {
    let (agent, url) = (visible::brief(&query.agent), visible::brief(&query.url));
    let parsers = allowed_by.iter().map(visible::brief).join(", ");
    format!("{url} for {agent} in {}, allowed only by {parsers}", visible::brief(file))
}
