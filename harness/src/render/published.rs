//! A report as Markdown pages, for a repository.

use itertools::{Itertools, chain};
use repcheck_cases::{Clause, Profile};

use super::document::{Document, Rank, heading, paragraph};
use super::example::{example, field, repeat_command};
use super::line::bold;
use super::table::Table;
use super::{compare, conduct, count, crawl, survey};
use crate::format::Band;
use crate::report::family::Together;
use crate::report::{self, Fault, Release, Report, Score, Status};
use crate::sys::visible;

pub const OURS: &str = "The cases, the rulings on what RFC 9309 leaves unclear, and the reference \
    matcher are ours, not the IETF’s or Google’s, and the expected verdicts are model-labelled. So \
    the reference is shown but never ranked.";

/// Each page, with its file name.
pub fn pages(report: &Report<'_>) -> Vec<(String, Document)> {
    let always = [
        ("summary.md", summary(report)),
        ("matrix.md", matrix(report)),
        ("faults.md", faults(report)),
    ];
    let impact = report.surveys().next().map(|_| ("impact.md", impact(report)));
    let crawlers = report.crawlers.ranked().next().map(|_| ("crawlers.md", crawlers(report)));
    chain!(always, impact, crawlers).map(|(name, page)| (name.to_owned(), page)).collect()
}

fn label(release: &Release<'_>) -> String {
    let note = match release.status {
        Status::Current => "",
        Status::Earlier => " (earlier release)",
        Status::Reference => " (ours, not ranked)",
    };
    visible::brief(release.label()) + note
}

fn current<'r, 'a>(report: &'r Report<'a>) -> impl Iterator<Item = &'r Release<'a>> {
    report.parsers.ranked().filter(|release| release.status == Status::Current)
}

/// One table of the current parsers, to paste into a README.
fn summary(report: &Report<'_>) -> Document {
    let mut bands = report.parsers.bands();
    bands.remove(&Band::Open);
    let header = chain!(
        ["Parser".to_owned()],
        bands.iter().map(|(band, total)| format!("{band} (of {total})")),
        report.surveys().map(|it| format!("Sites affected: {}", visible::brief(it.name()))),
    );
    let rows = current(report).map(|release| {
        let passed = bands.keys().map(|band| match release.scores.by_band[band] {
            Score { passed, not_run: 0, .. } => passed.to_string(),
            partial => partial.to_string(),
        });
        let shares = report.surveys().map(|one| {
            let run = release.surveyed.iter().find(|(survey, _)| std::ptr::eq(*survey, one));
            run.map_or("not run".to_owned(), |(_, run)| survey::share(one, run.impact.sites))
        });
        chain!([label(release)], passed, shares)
    });
    let sets = report.surveys().map(|one| {
        let sites = count(one.census.sites.total(), "site");
        format!(" {}: {sites}, {}.", visible::brief(one.name()), survey::basis(one))
    });
    let caption = format!("Checks passed under the {} profile.{}", report.profile, sets.format(""));
    Document::from(Table::new(1, header, rows)) + paragraph(caption)
}

fn matrix(report: &Report<'_>) -> Document {
    let title = format!("Results under the {} profile", report.profile);
    let mut out = heading(Rank::Page, title) + paragraph(OURS);
    for all in report.comparisons() {
        let (checks, cases) = (count(all.checks.len(), "check"), count(all.cases.len(), "case"));
        let rows = all.ranked().map(|release| (label(release), &release.scores)).collect_vec();
        out += heading(Rank::Title, format!("The {}", all.role))
            + paragraph(format!(
                "{checks} in {cases}. Disputed and raw-url checks count in no level and no topic."
            ))
            + compare::score_tables(all.role.noun(), &rows);
    }
    out
}

fn faults(report: &Report<'_>) -> Document {
    let order = "in order of real sites affected and then of checks failed";
    let mut out = heading(Rank::Page, "Confirmed faults of current releases")
        + paragraph(format!("Under the {} profile, {order}. {OURS}", report.profile));
    for release in current(report) {
        let call = release.identity.call.as_ref().map(|call| format!("Called as {call}. "));
        out += heading(Rank::Title, label(release));
        out += paragraph(format!(
            "{}It has {}, and {} with no confirmed cause.",
            call.unwrap_or_default(),
            count(release.faults_by_family().len(), "confirmed fault"),
            count(release.failures_without_cause(), "failed check")
        ));
        for Together { family, faults } in release.faults_by_family() {
            let name = family.map_or_else(|| faults[0].quirk.name.as_str(), |it| it.name());
            out += heading(Rank::Section, visible::brief(name));
            out += family.map(|family| paragraph(family.description()));
            out += faults.iter().map(|it| fault(release, it, report.profile)).collect::<Document>();
        }
    }
    out
}

fn fault(release: &Release<'_>, fault: &Fault<'_>, profile: Profile) -> Document {
    let quirk = &fault.quirk;
    let section = Clause::get(&quirk.clause).and_then(|clause| clause.section.as_ref());
    let facts = chain!(
        quirk.band().map(|band| band.to_string()),
        section.map(|section| format!("§{section}")),
        [count(fault.checks.len(), "check")],
        survey::reach(&release.surveyed, &quirk.name),
    );
    let words = format!(" ({}). {} {}", facts.format("; "), quirk.description, quirk.hint);
    paragraph(bold(visible::brief(&quirk.name)) + words)
        + example(&fault.example)
        + field("repeat", repeat_command(&fault.example, release.identity, profile))
}

/// What the crawlers do, and then the settings and the faults of each.
fn crawlers(report: &Report<'_>) -> Document {
    let all = &report.crawlers;
    let rows = all.ranked().map(|it| (it.identity, report::conduct::of_release(all, it)));
    let mut out = heading(Rank::Page, "Which crawlers obey robots.txt")
        + paragraph(format!(
            "Under the {} profile, in order of checks failed. {OURS}",
            report.profile
        ))
        + conduct::table(rows);
    for release in all.ranked() {
        let call =
            release.identity.call.as_ref().map(|it| format!("Run as {}. ", visible::text(it)));
        let runtime =
            release.identity.runtime.as_ref().map(|it| format!(" on {}", visible::brief(it)));
        out += heading(Rank::Title, conduct::name(release.identity) + &runtime.unwrap_or_default())
            + conduct::note(release.identity).map(paragraph)
            + paragraph(format!(
                "{}It has {}, and {} with no named cause.",
                call.unwrap_or_default(),
                count(release.faults.len(), "fault"),
                count(release.failures_without_cause(), "failed check")
            ));
        for it in &release.faults {
            out += heading(Rank::Section, &it.quirk.name) + fault(release, it, report.profile);
        }
        let caveats = release.runs.iter().flat_map(|run| crawl::caveats(run));
        out += caveats.unique().map(paragraph).collect::<Document>();
    }
    out
}

fn impact(report: &Report<'_>) -> Document {
    let survey = |it| survey::tables(it, usize::MAX) + compare::skipped(&it.skipped);
    let surveys: Document = report.surveys().map(survey).collect();
    heading(Rank::Page, "Real-world impact") + paragraph(survey::COUNTING) + surveys
}
