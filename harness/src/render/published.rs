//! A report as Markdown pages, for a repository.

use itertools::{Itertools, chain};
use repcheck_cases::{Clause, Profile};

use super::document::{Document, Rank, heading, paragraph};
use super::example::{example, field, repeat_command};
use super::line::bold;
use super::standings::{self, WHOSE};
use super::{bug_report, compare, conduct, count, crawl, departure, survey};
use crate::report::family::Together;
use crate::report::{self, Fault, Publisher, Release, Report, Status};
use crate::sys::visible;

/// Each page, with its file name.
pub fn pages(report: &Report<'_>) -> Vec<(String, Document)> {
    let always = [
        ("summary.md", standings::table(&report.parsers, current(report))),
        ("matrix.md", matrix(report)),
        ("faults.md", faults(report)),
    ];
    let impact = report.surveys().next().map(|_| ("impact.md", impact(report)));
    let crawlers = report.crawlers.ranked().next().map(|_| ("crawlers.md", crawlers(report)));
    chain!(always, impact, crawlers).map(|(name, page)| (name.to_owned(), page)).collect()
}

fn current<'r, 'a>(report: &'r Report<'a>) -> impl Iterator<Item = &'r Release<'a>> {
    report.parsers.ranked().filter(|release| release.status == Status::Current)
}

/// Who published it and when, if either is known.
pub fn byline(Publisher { name, date, .. }: &Publisher) -> Option<String> {
    let words = chain(name.iter().map(|name| format!("by {name}")), date.clone()).join(", ");
    (!words.is_empty())
        .then(|| visible::text(format!("Published {}.", words.trim_end_matches('.'))))
}

/// A page's title, and whose judgements it holds.
fn opening(report: &Report<'_>, title: &str) -> Document {
    let publisher = &report.sources.publisher;
    let to = publisher.contact.as_ref().map_or("the publisher", |it| it.text());
    let source = publisher.repository.as_ref().map(|it| format!(" repcheck is at {}", it.text()));
    heading(Rank::Page, title)
        + byline(publisher).map(paragraph)
        + paragraph(format!("Under the {} profile. {WHOSE}", report.profile))
        + paragraph(format!(
            "To dispute a verdict, write to {to} as “Disputing a verdict” in repcheck’s docs/report.md says.{}",
            source.unwrap_or_default()
        ))
}

fn matrix(report: &Report<'_>) -> Document {
    let publisher = &report.sources.publisher;
    let mut out = opening(report, publisher.title.as_deref().unwrap_or("Results"));
    out += publisher.introduction().iter().map(paragraph).collect::<Document>();
    for all in report.comparisons() {
        let (checks, cases) = (count(all.checks.len(), "check"), count(all.cases.len(), "case"));
        out += heading(Rank::Title, format!("The {}", all.role))
            + paragraph(format!("{checks} in {cases}."))
            + compare::tables(all);
    }
    out
}

fn faults(report: &Report<'_>) -> Document {
    let noun = departure(report.profile);
    let mut out = opening(report, &format!("Confirmed {noun}s of current releases"))
        + paragraph(
            "They are in order of real sites affected, and then of level. The disputed and raw-url ones \
             stand apart, and come last. A raw-url one shows only on a URL that is not in normal form, and \
             a library may leave that step to its caller.",
        );
    for release in current(report) {
        let identity = release.identity;
        let facts = chain!(
            identity.call.iter().map(|call| format!("Called as {call}.")),
            identity.decoding.iter().map(|form| format!("Given the file as {form}.")),
            release.manifest.and_then(|it| it.note.as_ref()).map(|note| format!("{note}.")),
            release.manifest.iter().flat_map(|it| it.callers.clone()),
        );
        out += heading(Rank::Title, standings::label(release))
            + paragraph(facts.format(" ").to_string())
            + causes(release);
        for Together { family, faults } in release.faults_by_family() {
            let name = family.map_or_else(|| faults[0].quirk.name.as_str(), |it| it.name());
            out += heading(Rank::Section, visible::brief(name));
            out += family
                .map(|it| paragraph(format!("{} These count as one {noun}.", it.description())));
            out += faults.iter().map(|it| fault(release, it, report.profile)).collect::<Document>();
        }
    }
    out
}

fn causes(release: &Release<'_>) -> Document {
    let unnamed = release.unexplained.iter().filter(|it| !it.is_untested).count();
    let unnamed = (unnamed > 0)
        .then(|| format!(" Of these, those with no name are not listed here: {unnamed}."));
    let untested = standings::untested(&release.standing).map(|it| format!(" It has {it}."));
    let causes = standings::by_level(&release.standing);
    paragraph(format!(
        "Causes: {causes}.{}{}",
        unnamed.unwrap_or_default(),
        untested.unwrap_or_default()
    ))
}

fn fault(release: &Release<'_>, fault: &Fault<'_>, profile: Profile) -> Document {
    let quirk = &fault.quirk;
    let section = Clause::get(fault.clause()).and_then(|clause| clause.section.as_ref());
    let facts = chain!(
        [fault.band.to_string()],
        section.map(|section| format!("§{section}")),
        survey::reach(&release.surveyed, &quirk.name),
        [count(fault.checks.len(), "check")],
    );
    let words = format!(" ({}). {} {}", facts.format("; "), quirk.description, quirk.hint);
    paragraph(bold(visible::brief(&quirk.name)) + words)
        + example(&fault.example)
        + field("repeat", repeat_command(&fault.example, release.identity, profile))
        + bug_report::program(release, &fault.example)
}

/// What the crawlers do, and then the settings and the faults of each.
fn crawlers(report: &Report<'_>) -> Document {
    let all = &report.crawlers;
    let rows = all.ranked().map(|it| (it.identity, report::conduct::of_release(all, it)));
    let mut out = opening(report, "Which crawlers obey robots.txt")
        + conduct::table(rows)
        + paragraph(format!(
            "They are in order of distinct causes, level by level. {}",
            standings::APART
        ));
    for release in all.ranked() {
        let call = release.identity.call.as_ref().map(|it| format!("Run as {it}."));
        let runtime =
            release.identity.runtime.as_ref().map(|it| format!(" on {}", visible::brief(it)));
        out += heading(Rank::Title, conduct::name(release.identity) + &runtime.unwrap_or_default())
            + conduct::note(release.identity).map(paragraph)
            + call.map(paragraph)
            + causes(release);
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
    opening(report, "Real-world impact") + paragraph(survey::COUNTING) + surveys
}
