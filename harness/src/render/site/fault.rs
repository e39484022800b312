//! The cards for a release's faults and other failures.

use maud::{Html, html};
use repcheck_cases::Clause;

use super::example::example;
use super::html::{bold, details, fact, section, small};
use super::{Page, View, page, parts};
use crate::format::Band;
use crate::render::example::repeat_command;
use crate::render::{count, survey};
use crate::report::family::Together;
use crate::report::{Comparison, Example, Fault, Release, Role, Unexplained};
use crate::sys::visible;

/// So many cards are unfolded at first.
const UNFOLDED: usize = 3;

pub fn faults(view: View<'_, '_>, all: &Comparison<'_>, release: &Release<'_>) -> Html {
    let families = release.faults_by_family();
    let content = html! {
        p.note {
            "Each was confirmed on this release, and those of one family count as one. "
            "In order of real sites affected, then of checks failed; disputed ones last."
        }
        @for (place, Together { family, faults }) in families.iter().enumerate() {
            @let cards = html! {
                @for (member, fault) in faults.iter().enumerate() {
                    (card(view, all, release, fault, place < UNFOLDED && member == 0))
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
    };
    section(Some("faults"), html! { "Faults " (small(families.len())) }, content)
}

fn card(
    view: View<'_, '_>,
    all: &Comparison<'_>,
    release: &Release<'_>,
    Fault { quirk, checks, example, sites }: &Fault<'_>,
    is_unfolded: bool,
) -> Html {
    html! {
        details.card.fault id=(page::slug(&quirk.name)) open[is_unfolded] {
            (summary(&quirk.name, quirk.band(), Some(&quirk.description), *sites, checks.len()))
            (repeatable(all, release, example))
            dl.facts {
                (fact("Clause", parts::clause(&quirk.clause)))
                (fact("Fix", visible::text(&quirk.hint)))
                @if *sites > 0 {
                    (fact("Real sites", survey::reach(&release.surveyed, &quirk.name).join("; ")))
                }
                @if all.role == Role::Parsers {
                    @let others = Page::Quirk(quirk.name.clone());
                    (fact("Who else", view.link(&others, "All parsers with this fault")))
                }
                @if !checks.is_empty() {
                    @let cases = view.cases(all.role, checks);
                    (fact("Cases", details(count(checks.len(), "failed check"), cases)))
                }
            }
        }
    }
}

/// The failures that no confirmed quirk explains, by clause.
pub fn unexplained(view: View<'_, '_>, all: &Comparison<'_>, release: &Release<'_>) -> Html {
    let is_unfolded = release.faults.is_empty() && release.unexplained.len() <= UNFOLDED;
    let content = html! {
        p.note { "By clause." @if all.role == Role::Parsers { " No confirmed quirk explains these." } }
        @for Unexplained { band, checks, smallest, example } in &release.unexplained {
            @let clause = &smallest.check.clause;
            details.card.fault open[is_unfolded] {
                (summary(clause, Some(*band), Clause::get(clause).map(|it| &*it.summary), 0, checks.len()))
                p { (view.case(all.role, smallest)) }
                (repeatable(all, release, example))
                dl.facts {
                    (fact("Clause", parts::clause(clause)))
                    (fact("Cases", view.cases(all.role, checks)))
                }
            }
        }
    };
    let title = if release.faults.is_empty() { "Failures" } else { "Other failures" };
    section(Some("failures"), title, content)
}

fn summary(
    name: &str,
    band: Option<Band>,
    what: Option<&str>,
    sites: usize,
    checks: usize,
) -> Html {
    html! {
        summary {
            span {
                b.quirk { (visible::brief(name)) }
                @if let Some(band) = band { " " (parts::tag(band)) }
                @if let Some(what) = what { " " span.what { (visible::text(what)) } }
            }
            small.reach {
                @if sites > 0 { (bold(count(sites, "site"))) " · " }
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
