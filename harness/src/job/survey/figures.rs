//! What the rows of one site add to a survey.

use std::collections::BTreeMap;

use itertools::Itertools;
use repcheck_cases::Profile;
use repcheck_oracle::{Outcome, Query};

use super::divergences::Row;
use super::site::Site;
use crate::format::{CauseImpact, Disagreement, Impact, Reason, SiteExample, SurveyRow, SurveyRun};
use crate::subject::reference;

/// Each figure is the union of the causes that are listed under it.
pub fn of_parser(site: &Site, profile: Profile, rows: &[Row]) -> SurveyRun {
    let mut reasons =
        rows.iter().flat_map(|row| row.reasons.iter().map(move |it| (it, row))).collect_vec();
    let same_cause = |it: &Reason| Reason { disputed: false, unlikely: false, ..it.clone() };
    let likely = reasons
        .iter()
        .map(|(it, _)| *it)
        .filter(|it| !it.unlikely)
        .unique()
        .map(same_cause)
        .collect_vec();
    reasons.retain(|(it, _)| !it.unlikely || !likely.contains(&same_cause(it)));

    let impact_where = |has: fn(&Reason, &Row) -> bool| {
        impact(site, reasons.iter().filter(|(it, row)| has(it, row)).map(|(_, row)| *row))
    };
    let families = reasons.iter().filter_map(|(it, row)| Some((it.of_family()?, *row)));
    let family = |(reason, rows): (Reason, Vec<&Row>)| CauseImpact {
        reason,
        impact: impact(site, rows),
        examples: Vec::new(),
    };
    SurveyRun {
        // A difference is one whether or not its requirement is disputed.
        impact: impact_where(|it, row| !it.unlikely && (!it.disputed || row.against.is_some())),
        disputed: impact_where(|it, _| !it.unlikely && it.disputed),
        unlikely: impact_where(|it, _| it.unlikely),
        families: by_reason(families).map(family).collect(),
        causes: by_reason(reasons.iter().map(|(it, row)| ((*it).clone(), *row)))
            .map(|(reason, rows)| cause_impact(site, profile, reason, rows))
            .collect(),
        ..SurveyRun::default()
    }
}

/// `allowed_by` names the parsers that allow the URL of a row.
pub fn of_disagreement(
    site: &Site,
    profile: Profile,
    rows: &[Row],
    allowed_by: impl Fn(&Row) -> Vec<String>,
) -> Disagreement {
    let open = || rows.iter().filter(|row| row.reasons[0].open.is_some());
    let question = |(reason, rows): (Reason, Vec<&Row>)| {
        let allowed_by = allowed_by(rows[0]);
        let mut found = cause_impact(site, profile, reason, rows);
        found.examples[0].allowed_by = allowed_by;
        found
    };
    Disagreement {
        parsers: Vec::new(),
        all: impact(site, rows),
        conforming: impact(site, open()),
        questions: by_reason(open().map(|row| (row.reasons[0].clone(), row)))
            .map(question)
            .collect(),
    }
}

pub fn saved_row<'a>(site: &'a Site, parser: &'a str, row: &'a Row) -> SurveyRow<'a> {
    SurveyRow {
        site: &site.name,
        query: own_query(site, row),
        basis: site.basis(),
        parser,
        outcome: row.outcome,
        against: row.against,
        reason: &row.reasons[0],
        together_with: row.reasons[1..].iter().filter_map(|it| it.cause.as_deref()).collect(),
    }
}

fn by_reason<'a>(
    rows: impl Iterator<Item = (Reason, &'a Row)>,
) -> impl Iterator<Item = (Reason, Vec<&'a Row>)> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    rows.for_each(|(reason, row)| groups.entry(reason).or_default().push(row));
    groups.into_iter()
}

fn impact<'a>(site: &Site, rows: impl IntoIterator<Item = &'a Row>) -> Impact {
    let rows = rows.into_iter().dedup_by(|one, other| one.number == other.number);
    Impact::of_site(site.basis(), site.rule_set, rows.map(Row::harm))
}

fn cause_impact(site: &Site, profile: Profile, reason: Reason, rows: Vec<&Row>) -> CauseImpact {
    let (row, query) = (rows[0], own_query(site, rows[0]));
    let grounds =
        reference::grounds(&reference::parse(&site.robots, &query.agent, profile), &query.url);
    let example = SiteExample {
        basis: site.basis(),
        bytes: site.robots.len(),
        file: site.file.clone(),
        query,
        outcome: row.outcome,
        expected: Outcome::from(grounds.verdict),
        why: grounds.why,
        against: row.against,
        allowed_by: Vec::new(),
    };
    CauseImpact { reason, impact: impact(site, rows), examples: vec![example] }
}

fn own_query(site: &Site, row: &Row) -> Query {
    Query { agent: row.query.agent.clone(), url: site.own_url(&row.query.url) }
}
