//! The cards for a release's faults and other failures.

use maud::{Html, html};
use repcheck_cases::{Clause, Profile};

use super::example::example;
use super::html::{bold, details, fact, note, section, small};
use super::{Page, View, page, parts};
use crate::format::{Band, Sites};
use crate::render::example::repeat_command;
use crate::render::{Document, bug_report, count, departure, survey};
use crate::report::family::Together;
use crate::report::{ComparedCheck, Comparison, Example, Fault, Release, Role, Unexplained};
use crate::sys::visible;

/// So many cards are unfolded at first.
const UNFOLDED: usize = 3;

pub fn title(profile: Profile) -> &'static str {
    if profile == Profile::Rfc9309 { "Faults" } else { "Differences from Google" }
}

/// Those that count, and then those that stand apart.
pub fn faults(view: View<'_, '_>, all: &Comparison<'_>, release: &Release<'_>) -> Html {
    let (apart, counted): (Vec<_>, Vec<_>) = (release.faults_by_family().into_iter())
        .partition(|it| it.faults.iter().all(|fault| fault.band.is_apart()));
    let cards = |families: &[Together<&Fault<'_>>], unfolded: usize| {
        html! {
            @for (place, Together { family, faults }) in families.iter().enumerate() {
                @let cards = html! {
                    @for (member, fault) in faults.iter().enumerate() {
                        (card(view, all, release, fault, place < unfolded && member == 0))
                    }
                };
                @if let Some(family) = family {
                    div.card.family {
                        p { b.quirk { (family.name()) } " " span.what { (family.description()) } }
                        (cards)
                    }
                } @else {
                    (cards)
                }
            }
        }
    };
    html! {
        @if !counted.is_empty() {
            (section(Some("faults"), html! { (title(all.profile)) " " (small(counted.len())) }, html! {
                p.note {
                    @if release.borrows_causes(all.profile) {
                        "It ran only under the other profile. The failures are certain, but their causes are "
                        "predicted from that run, and a run under this profile may name others. "
                    } @else { "Each was confirmed on this release. " }
                    "Those of one family count as one. In order of real sites affected, and then of level."
                }
                (cards(&counted, UNFOLDED))
            }))
        }
        @if !apart.is_empty() {
            (section(Some("apart"), html! { "Disputed and raw-url " (small(apart.len())) }, html! {
                (note("These stand apart, and count in no level, order or badge. Major implementations \
                       knowingly reject a disputed requirement, and a library may leave a raw URL to its caller."))
                (cards(&apart, 0))
            }))
        }
    }
}

fn card(
    view: View<'_, '_>,
    all: &Comparison<'_>,
    release: &Release<'_>,
    fault: &Fault<'_>,
    is_unfolded: bool,
) -> Html {
    let Fault { quirk, band, checks, plainest, example, sites } = fault;
    html! {
        details.card.fault id=(page::slug(&quirk.name)) open[is_unfolded] {
            (summary(&quirk.name, *band, Some(&quirk.description), *sites, checks.len()))
            (repeatable(all, release, example))
            dl.facts {
                (evidence(view, all, plainest.as_ref(), fault.clause(), checks))
                (fact(parts::hint_label(all.profile), visible::text(&quirk.hint)))
                @if sites.total() > 0 {
                    (fact("Real sites", survey::reach(&release.surveyed, &quirk.name).join("; ")))
                }
                @if all.role == Role::Parsers {
                    @let words = format!("All parsers with this {}", departure(all.profile));
                    (fact("Who else", view.link(&Page::Quirk(quirk.name.clone()), words)))
                }
            }
            (actions(view, Some(bug_report::of_fault(release, fault, all.profile))))
        }
    }
}

/// The failures that no confirmed quirk explains.
pub fn unexplained(view: View<'_, '_>, all: &Comparison<'_>, release: &Release<'_>) -> Html {
    let is_unfolded = release.faults.is_empty() && release.unexplained.len() <= UNFOLDED;
    let card = |it: &Unexplained<'_>| {
        let Unexplained { band, cure, is_untested, checks, smallest, example } = it;
        let clause = &smallest.check.clause;
        let (name, what) = match cure {
            _ if *is_untested => (clause.clone(), Some("Not passed, and not seen to fail.")),
            Some(cure) => (format!("cured by {cure}"), None),
            // Under another profile, the clause may say the opposite of what is expected.
            None => (
                clause.clone(),
                Clause::get(clause)
                    .filter(|_| all.profile == Profile::Rfc9309)
                    .map(|it| &*it.summary),
            ),
        };
        html! {
            details.card.fault open[is_unfolded] {
                (summary(&name, *band, what, Sites::default(), checks.len()))
                (repeatable(all, release, example))
                dl.facts { (evidence(view, all, Some(smallest), clause, checks)) }
                (actions(view, (!is_untested).then(|| bug_report::of_unexplained(release, it, all.profile))))
            }
        }
    };
    let content = html! {
        (note("No named cause explains these. They are grouped by the change of the input that cures them, or else by clause."))
        @for it in &release.unexplained { (card(it)) }
    };
    let title = if release.faults.is_empty() { "Failed checks" } else { "Other failed checks" };
    section(Some("failures"), title, content)
}

fn summary(name: &str, band: Band, what: Option<&str>, sites: Sites, checks: usize) -> Html {
    html! {
        summary {
            span {
                b.quirk { (visible::brief(name)) } " " (parts::tag(band))
                @if let Some(what) = what { " " span.what { (visible::text(what)) } }
            }
            small.reach {
                @if sites.own > 0 { (bold(count(sites.own, "site"))) " · " }
                @if sites.derived > 0 { (count(sites.derived, "site")) " by derived URLs · " }
                (count(checks, "check"))
            }
        }
    }
}

fn repeatable(all: &Comparison<'_>, release: &Release<'_>, shown: &Example<'_>) -> Html {
    html! {
        (example(shown, all.profile))
        (parts::command(&repeat_command(shown, release.identity, all.profile)))
    }
}

/// What a maintainer needs to follow the verdict.
fn evidence(
    view: View<'_, '_>,
    all: &Comparison<'_>,
    shown: Option<&ComparedCheck<'_>>,
    clause: &str,
    checks: &[ComparedCheck<'_>],
) -> Html {
    html! {
        @if let Some(shown) = shown {
            (fact("Case", html! { (view.check(all.role, shown)) " " (small("with everyone’s answers")) }))
        }
        (parts::clause_fact(clause, all.profile))
        @if checks.len() > 1 {
            (fact("All cases", details(count(checks.len(), "failed check"), view.cases(all.role, checks))))
        }
    }
}

fn actions(view: View<'_, '_>, report: Option<Document>) -> Html {
    html! {
        div.actions {
            @if let Some(report) = report { (details("Bug report, ready to paste", parts::paste(&report.markdown()))) }
            (view.dispute())
        }
    }
}
