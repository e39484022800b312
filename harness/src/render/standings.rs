//! The table that a comparison leads with, and its words, for the terminal, Markdown and the site alike.

use itertools::{Itertools, chain};
use repcheck_cases::Profile;

use super::document::{Document, sentences};
use super::example::selection;
use super::line::{dim, plain};
use super::table::Table;
use super::{count, departure};
use crate::format::Survey;
use crate::report::{Comparison, Release, Standing, Status};
use crate::sys::visible;

pub const APART: &str =
    "Disputed and raw-url ones stand apart: they count in no level and no order.";

pub fn table<'r>(
    all: &Comparison<'_>,
    releases: impl Iterator<Item = &'r Release<'r>>,
) -> Document {
    let bands = all.bands().into_keys().collect_vec();
    let header = chain!(
        [all.role.noun().to_owned()],
        all.surveys.iter().map(|survey| survey_column(survey)),
        bands.iter().map(ToString::to_string),
    );
    let row = |release: &Release<'_>| {
        let causes = bands.iter().map(|&band| match release.standing.at(band) {
            0 => dim(0),
            causes => plain(causes),
        });
        let untested = untested(&release.standing).map(|it| format!(", {it}"));
        let sites = all.surveys.iter().map(|survey| plain(sites(survey, release)));
        chain!([plain(label(release)) + untested.unwrap_or_default()], sites, causes).collect_vec()
    };
    Document::from(Table::new(1, header, releases.map(row))) + sentences(caption(all))
}

pub fn label(release: &Release<'_>) -> String {
    let note = match release.status {
        Status::Current => "",
        Status::Earlier => " (earlier release)",
        Status::Reference => " (repcheck’s own, not ranked)",
    };
    visible::brief(release.label()) + note
}

pub fn survey_column(survey: &Survey) -> String {
    let sites = survey.census.sites;
    let basis = if sites.derived > 0 { ", derived URLs" } else { "" };
    let counted = selection(&survey.plan.selection);
    format!(
        "sites wrong in {} (of {}{basis}{counted})",
        visible::brief(survey.name()),
        sites.total()
    )
}

/// The sites that `release` gets wrong, and those where it departs from a disputed requirement.
pub fn sites(survey: &Survey, release: &Release<'_>) -> String {
    let Some(run) = release.in_survey(survey) else { return "not run".to_owned() };
    let at_least = if run.unsupported > 0 { "at least " } else { "" };
    format!("{at_least}{} ({})", run.impact.sites.total(), run.disputed.sites.total())
}

/// How to read the table, a sentence each.
pub fn caption(all: &Comparison<'_>) -> Vec<String> {
    let has = |basis: fn(&Survey) -> usize| all.surveys.iter().any(|survey| basis(survey) > 0);
    let sites = "In brackets: those where it departs from a disputed requirement.";
    let derived = "Derived URLs show what can go wrong on a site, not that such pages exist.";
    let order = if has(|it| it.census.sites.own) {
        "The order is by sites wrong on their own URLs, and then by causes."
    } else {
        "The order is by causes, which says nothing of how many real sites each affects."
    };
    let levels = match all.profile {
        Profile::Rfc9309 => {
            "Under a level: its distinct causes. Only a broken must is a violation of RFC 9309."
        }
        Profile::Google => {
            "Under a level: its distinct differences from Google, by the level that the RFC gives the question. None need be a violation."
        }
    };
    let lines = chain!(
        (!all.surveys.is_empty()).then_some(sites),
        has(|it| it.census.sites.derived).then_some(derived),
        [levels, APART, order],
    );
    lines.map(str::to_owned).collect()
}

/// Its causes in a few words, as in "2 violations, 1 deviation". Those that stand apart are left out.
pub fn verdict(standing: &Standing, profile: Profile) -> Option<String> {
    let other = if profile == Profile::Rfc9309 { "deviation" } else { departure(profile) };
    let violations = standing.violations(profile);
    let counts = [(violations, "violation"), (standing.counted() - violations, other)];
    let mut words = counts
        .into_iter()
        .filter(|(number, _)| *number > 0)
        .map(|(number, noun)| count(number, noun));
    (standing.counted() > 0).then(|| words.join(", "))
}

pub fn untested(standing: &Standing) -> Option<String> {
    (standing.untested > 0).then(|| format!("{} untested", count(standing.untested, "check")))
}

/// Its causes at each level, as in "must 2, should 1; apart from these, disputed 3".
pub fn by_level(standing: &Standing) -> String {
    let [levels, apart] = [false, true].map(|is_apart| {
        let causes = standing.causes.iter().filter(|(band, _)| band.is_apart() == is_apart);
        causes.map(|(band, causes)| format!("{band} {causes}")).join(", ")
    });
    let levels = if levels.is_empty() { "none at any level".to_owned() } else { levels };
    if apart.is_empty() { levels } else { format!("{levels}; standing apart, {apart}") }
}

/// Whose judgements a report holds.
pub const WHOSE: &str = "The cases, the rulings on what RFC 9309 leaves unclear, the levels and the \
    named causes are repcheck’s, not the publisher’s, the IETF’s or Google’s, and the expected verdicts \
    are model-labelled. The reference matcher is repcheck’s too, so it is shown but never ranked.";
