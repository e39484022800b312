//! One implementation's run, with its failures grouped by cause.

use std::slice;

use itertools::Itertools;
use repcheck_cases::{CrawlerFault, Profile};
use repcheck_oracle::Outcome;

use super::document::{Document, Rank, gap, heading, indented, listing, paragraph};
use super::example::{DISPUTED, clause, example, field, obstacle, open_question, repeat_command};
use super::line::{Line, bad, bold, dim, good, plain};
use super::{case_title, conduct, count, crawl, cure, extras, gate, label, standings};
use crate::format::{Failure, Identity, Judged, Results, Run, Tally};
use crate::report::Comparison;
use crate::report::run::{self, Group, Heading};
use crate::sys::visible;

/// Up to this many failures are all shown in full.
const FEW_FAILURES: usize = 10;
const LISTED_IDS: usize = 4;
const OUTPUT_LINES: usize = 20;
/// A job summary may hold 1 MiB.
const MOST_SUMMARY_GROUPS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Where there are many failures, the smallest of each cause.
    Examples,
    Everything,
}

pub fn document(results: &Results, run: &Run, detail: Detail) -> Document {
    let groups = run::groups(results, run);
    let are_few = groups.iter().map(|(_, failures)| failures.len()).sum::<usize>() <= FEW_FAILURES;
    let mut out = heading(Rank::Title, title(results.profile, &run.implementation)) + gap();
    for group @ (_, failures) in &groups {
        // A crawler's fault fails many scenarios that look alike.
        let is_one_fault =
            matches!(group.0, Heading::Cause(name) if CrawlerFault::get(name).is_some());
        let shows_all = are_few && !is_one_fault || detail == Detail::Everything;
        let in_full = if shows_all { failures.len() } else { 1 };
        let (shown, rest) = failures.split_at(in_full);
        out += cause(run, group);
        for &(judged, one) in shown {
            out += indented(failure(results, run, judged, one)) + gap();
        }
        if !rest.is_empty() {
            let mut ids = rest.iter().take(LISTED_IDS).map(|(_, failure)| &failure.id).join(", ");
            if rest.len() > LISTED_IDS {
                ids += &format!(" and {} more", rest.len() - LISTED_IDS);
            }
            out += indented(paragraph(dim(format!("Also {ids} (--verbose shows all)")))) + gap();
        }
    }
    out += crawl::scenarios(results, slice::from_ref(run)) + extras::document(results, run);
    let broke_down = run.failures.iter().any(|failure| failure.outcome.is_breakdown());
    if !run.diagnostics.trim().is_empty() && (broke_down || detail == Detail::Everything) {
        let output = visible::last_lines(&run.diagnostics, OUTPUT_LINES);
        out += paragraph("Its last other output:") + indented(listing(output.lines())) + gap();
    }
    out + conduct::document(results, run)
        + summary(results, run)
        + results.gate.as_ref().map(|found| gap() + gate::document(found))
}

/// The same for a CI job's page: the verdict first, and one example of each cause.
pub fn job_summary(results: &Results, run: &Run) -> Document {
    let title = plain("repcheck: ") + title(results.profile, &run.implementation);
    let mut out = heading(Rank::Title, title) + summary(results, run);
    out += results.gate.as_ref().map(|found| paragraph(bold(gate::verdict(found))));
    out += conduct::document(results, run) + crawl::scenarios(results, slice::from_ref(run));
    let groups = run::groups(results, run);
    for group @ (_, failures) in groups.iter().take(MOST_SUMMARY_GROUPS) {
        out += cause(run, group) + failure(results, run, failures[0].0, failures[0].1);
    }
    if let left_out @ 1.. = groups.len().saturating_sub(MOST_SUMMARY_GROUPS) {
        out += paragraph(format!("{left_out} more causes are left out."));
    }
    out + results.gate.as_ref().map(gate::changes)
}

pub fn title(profile: Profile, implementation: &Identity) -> Line {
    let runtime = implementation.runtime.as_ref().map(|it| format!(" on {}", visible::brief(it)));
    bold(label(implementation)) + runtime.unwrap_or_default() + format!(", profile {profile}")
}

/// The heading of a group, with what is known of its cause.
fn cause(run: &Run, (under, failures): &Group<'_>) -> Document {
    let number = count(failures.len(), "failure");
    let words = match under {
        Heading::Cause(name) | Heading::Family(name) => format!("{number}: {name}"),
        Heading::Cure(name) => format!("{number} cured by {}", visible::brief(name)),
        Heading::Clause(clause) => format!("{number} against {clause}"),
        Heading::Untested(outcome) => {
            format!("{} {outcome}, and so not passed", count(failures.len(), "check"))
        }
    };
    let causes = failures.iter().filter_map(|(_, failure)| failure.causes.first()).unique();
    let advice = causes.filter_map(|cause| {
        let of_crawler = CrawlerFault::get(cause).map(|it| (&it.description, &it.hint));
        let (description, hint) =
            run.quirk(cause).map(|it| (&it.description, &it.hint)).or(of_crawler)?;
        let name = matches!(under, Heading::Family(_)).then(|| format!("{cause}: "));
        Some(paragraph(name.unwrap_or_default() + description) + paragraph(format!("Fix: {hint}")))
    });
    heading(Rank::Section, bold(bad(words))) + indented(advice.collect::<Document>()) + gap()
}

/// One failing check, with all that is needed to understand and repeat it.
pub fn failure(results: &Results, run: &Run, judged: Judged<'_>, failure: &Failure) -> Document {
    let (Judged { case, check, expected, .. }, profile) = (judged, results.profile);
    let shown = run::example((results, run), judged, failure);
    let headline = bold(format!("{}: {}", check.id, visible::brief(case_title(case, profile))));
    let mut out = listing([headline]) + example(&shown);
    if let Some(grounds) = shown.grounds.as_ref().filter(|it| !expected.permits(it.verdict)) {
        let (verdict, why) = (grounds.verdict, &grounds.why);
        let doubt = format!("under {profile} the verdict is {verdict}, as {why}");
        out += field(
            "note",
            match run::open_question(profile, &shown) {
                None => format!("the case may be wrong: {doubt}"),
                Some(question) => {
                    format!("{}, so the other verdict conforms too", open_question(&question))
                }
            },
        );
    }
    if failure.causes.len() > 1 {
        out += field("causes", failure.causes.join(", "));
    }
    let crash = failure.causes.first().filter(|_| failure.outcome == Outcome::Crash);
    out +=
        clause(crash.and_then(|it| CrawlerFault::get(it)).map_or(&check.clause, |it| &it.clause));
    if profile == Profile::Google && check.google != check.rfc9309 {
        let note = format!("this expectation is Google's; RFC 9309 expects {}", check.rfc9309);
        out += field("note", note);
    } else if check.is_disputed() {
        out += field("note", DISPUTED);
    }
    out += failure.cure.as_ref().map(cure::document);
    out + field("repeat", repeat_command(&shown, &run.implementation, profile))
}

/// How many distinct causes its failures have at each level.
fn causes(results: &Results, run: &Run) -> Option<Document> {
    run.failures.first()?;
    let all = Comparison::of(results, &[]);
    let release =
        all.releases.iter().find(|it| it.runs.iter().any(|own| std::ptr::eq(*own, run)))?;
    Some(paragraph(format!("Causes: {}.", standings::by_level(&release.standing))))
}

fn summary(results: &Results, run: &Run) -> Document {
    let counts = run.counts.0.iter().map(|(band, counted)| plain(band) + " " + tally(*counted));
    let counts = counts.reduce(|all, one| all + ", " + one).unwrap_or(plain("nothing"));
    let failures = match run.failures.len() {
        0 => good("No failures"),
        failures => bad(count(failures, "failure")),
    };
    let applied = run.outcomes.iter().filter(|&&outcome| outcome != Outcome::Inapplicable);
    let checks = count(applied.count(), "check");
    let accepted = run.failures.iter().filter(|failure| failure.accepted.is_some()).count();
    let accepted = (accepted > 0).then(|| format!(", {accepted} of them from accepted causes"));
    run.obstacle.map(obstacle).unwrap_or_default()
        + causes(results, run)
        + paragraph(
            plain("Passed: ")
                + counts
                + ". "
                + failures
                + format!(" in {checks}{}.", accepted.unwrap_or_default()),
        )
}

pub(super) fn tally(tally: Tally) -> Line {
    if tally.failed() == 0 { good(tally) } else { plain(tally) }
}
