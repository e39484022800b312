//! The RFC's open questions, and who takes which reading.

use std::cmp::Reverse;

use itertools::Itertools;
use maud::{Html, html};
use repcheck_cases::{Clause, Level, Profile};

use super::example::{beside, question, setting};
use super::html::{details, fact, link, list};
use super::parts::{self, Content};
use super::{View, case, page};
use crate::render::count;
use crate::report::{ComparedCheck, Comparison, Role, Split, Status};
use crate::sys::visible;

pub fn page(view: View<'_, '_>) -> Content {
    let lead = html! {
        "Where RFC 9309 permits either verdict. Site owners cannot rely on any of these. "
        "The answers are those of current releases."
        @if view.report.profile == Profile::Google {
            " Under this profile, Google’s answer is the expected one."
        }
    };
    let of_each = view
        .report
        .comparisons()
        .flat_map(|all| all.open_questions().into_iter().map(move |it| (all, it)));
    let questions = of_each.collect_vec();
    let contents = questions
        .iter()
        .map(|(all, Split { shown, .. })| link(format!("#{}", anchor(all, shown)), heading(shown)));
    let body = html! {
        (list("cases", contents))
        @for (all, Split { checks, shown, .. }) in &questions {
            @let (check, case) = (shown.check, view.check(all.role, shown));
            section.card.question id=(anchor(all, shown)) {
                h2 { (heading(shown)) }
                p { (parts::ruling(&check.clause)) }
                @let facts = html! { (fact("Case", case)) (question(&check.agent, &check.url)) };
                (beside(setting(shown.case, &[], None), facts))
                (case::answers(view, all, shown, all.ranked().filter(|it| it.status == Status::Current)))
                @if all.role == Role::Parsers { (readings(view, &check.clause)) }
                (details(format!("All {}", count(checks.len(), "check")), view.cases(all.role, checks)))
            }
        }
    };
    Content::new("RFC 9309", "Open questions", lead, body)
}

fn heading(shown: &ComparedCheck<'_>) -> String {
    // A firm clause may have a corner that is open, which its summary does not state.
    let open = Clause::get(&shown.check.clause).filter(|clause| clause.level == Level::Open);
    visible::text(open.map_or(&shown.case.title, |clause| &clause.summary))
}

fn anchor(all: &Comparison<'_>, shown: &ComparedCheck<'_>) -> String {
    format!("{}-{}", all.role, page::slug(&shown.check.clause))
}

/// Readings are those of the RFC, whichever profile the page is under.
fn readings(view: View<'_, '_>, clause: &str) -> Html {
    let rfc = View { report: view.site.report(Profile::Rfc9309), ..view };
    let taken = rfc.quirks().values().filter(|it| it.facts.clause == clause && it.current > 0);
    let taken = taken.sorted_by_key(|reading| Reverse(reading.current)).collect_vec();
    let rows = html! {
        dl.readings {
            @for reading in &taken {
                @let name = view.quirk(&reading.facts.name);
                @let words = html! { (name) " " (visible::text(&reading.facts.description)) };
                (fact(words, view.releases(Role::Parsers, &rfc.report.parsers_with(reading)[..reading.current])))
            }
        }
    };
    let summary = format!("Who takes which of {}", count(taken.len(), "reading"));
    html! { @if !taken.is_empty() { (details(summary, rows)) } }
}
