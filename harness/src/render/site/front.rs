//! The first page.

use std::cmp::Reverse;

use itertools::Itertools;
use maud::{Html, html};
use repcheck_cases::Profile;
use repcheck_oracle::model::Kind;

use super::html::{bold, link, list, section, small};
use super::parts::{self, Content};
use super::{Page, View, conduct, impact, matrix};
use crate::render::count;
use crate::report::{Comparison, Role};
use crate::sys::visible;

const COMMON_FAULTS: usize = 6;

pub fn page(view: View<'_, '_>) -> Content {
    let (report, title) = (view.report, "robots.txt compatibility");
    let lead = match report.profile {
        Profile::Rfc9309 => {
            "Where robots.txt parsers depart from RFC 9309, why, and what that does on real sites."
        }
        Profile::Google => {
            "Where robots.txt parsers differ from Google’s open-source library. \
             Under this profile most open questions have one answer: Google’s."
        }
    };
    let parsers = "Ordered by must, then should, then convention. \
                   Disputed and raw-url checks count in no level and no topic.";
    let crawlers = "Whole programs, watched as they crawl a test server: \
                    redirects, errors and the rules that they then obey.";
    let body = html! {
        header.hero {
            div {
                h1 { (title) }
                p.lead { (lead) }
            }
            (figures(view))
        }
        (results(view, &report.parsers, "Parsers", parsers))
        @if report.sources.has_surveys() {
            (section(Some("impact"), "Real-world impact", html! {
                p.note {
                    "Sites on which a parser gets at least one URL wrong. "
                    (view.link(&Page::Impact, "Causes and method"))
                }
                (impact::charts(view))
            }))
        }
        (common_faults(view))
        (results(view, &report.crawlers, "Crawlers", crawlers))
    };
    Content { title: title.to_owned(), body }
}

fn figures(view: View<'_, '_>) -> Html {
    let report = view.report;
    let sites = report.surveys().map(|survey| survey.census.sites.total());
    let figures = [
        (report.parsers.current().count(), "parser"),
        (report.crawlers.current().count(), "crawler"),
        (report.comparisons().map(|all| all.checks.len()).sum(), "check"),
        (sites.fold(0, usize::saturating_add), "real site"),
    ];
    let figure = |(number, noun)| html! { (bold(number)) " " (noun) @if number != 1 { "s" } };
    list("figures", figures.into_iter().filter(|(number, _)| *number > 0).map(figure))
}

fn results(view: View<'_, '_>, all: &Comparison<'_>, title: &str, note: &str) -> Html {
    html! {
        @if !all.cases.is_empty() {
            section id=(all.role) {
                div.titled {
                    h2 { (title) }
                    (parts::earlier_switch(all))
                }
                p.note { (note) " " (link(view.href(&Page::About) + "#levels", "What the levels mean")) }
                @if all.role == Role::Crawlers { (conduct::table(view, all)) }
                (matrix::table(view, all))
            }
        }
    }
}

fn common_faults(view: View<'_, '_>) -> Html {
    let common = (view.quirks().values())
        .filter(|quirk| {
            quirk.facts.kind == Kind::Fault && !quirk.facts.disputed && quirk.current > 1
        })
        .sorted_by_key(|quirk| Reverse(quirk.current))
        .take(COMMON_FAULTS)
        .collect_vec();
    let content = html! {
        p.note { "Among current releases. " (view.link(&Page::Quirks, "All quirks")) }
        ul.tiles {
            @for quirk in &common {
                li.card {
                    (view.quirk(&quirk.facts.name))
                    p { (visible::text(&quirk.facts.description)) }
                    (small(count(quirk.current, "parser")))
                }
            }
        }
    };
    html! { @if !common.is_empty() { (section(None, "The most widespread faults", content)) } }
}
