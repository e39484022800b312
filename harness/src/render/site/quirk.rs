//! The pages of quirks.

use std::cmp::Reverse;

use itertools::Itertools;
use maud::{Html, html};
use repcheck_oracle::model::Kind;

use super::example::{beside, question, robots};
use super::html::{bold, column, fact, link, note, number_column, row_name, section, small, table};
use super::parts::{self, Content};
use super::{Page, View, page};
use crate::format::Band;
use crate::render::{count, survey};
use crate::report::{CatalogueExample, QuirkUse, Release, Role, Status};
use crate::sys::visible;

pub fn list(view: View<'_, '_>) -> Content {
    let row = |QuirkUse { facts, current, .. }: &QuirkUse<'_>| {
        html! {
            tr {
                (row_name(view.quirk(&facts.name)))
                td.wide {
                    (visible::text(&facts.description))
                    @if facts.disputed { " " (parts::tag(Band::Disputed)) }
                }
                td.number.zero[*current == 0] { (current) }
            }
        }
    };
    let of_kind = |kind, title, meaning: &str| {
        let quirks = view.quirks().values().filter(|quirk| quirk.facts.kind == kind);
        let rows = quirks.sorted_by_key(|quirk| Reverse(quirk.current)).map(row);
        let columns = [column("quirk"), column("behaviour"), number_column("current parsers")];
        section(None, title, html! { (note(meaning)) (table("data", title, columns, rows)) })
    };
    let lead = "A quirk is a named behaviour of real parsers. \
                A parser is said to have one only where its answers bear that out.";
    let profile = parts::profile_name(view.report.profile);
    let body = html! {
        (of_kind(Kind::Fault, "Faults", &format!("Departures from {profile}.")))
        (of_kind(Kind::Reading, "Readings", "Permitted answers to open questions."))
    };
    Content::new("The catalogue", "Quirks", lead, body)
}

pub fn page(view: View<'_, '_>, quirk: &QuirkUse<'_>) -> Content {
    let QuirkUse { facts, is_required, checks, .. } = quirk;
    let status = html! {
        @match facts.kind {
            _ if *is_required => "Expected: Google’s library does this.",
            Kind::Fault if facts.disputed => {
                (parts::tag(Band::Disputed)) " " (parts::band_meaning(Band::Disputed))
            }
            Kind::Fault => "A fault.",
            Kind::Reading => "A permitted reading.",
        }
    };
    let releases = view.report.parsers_with(quirk);
    let who = match facts.kind {
        _ if releases.is_empty() => note("It was confirmed on no parser in this report."),
        Kind::Reading => view.releases(Role::Parsers, &releases),
        Kind::Fault => {
            let rows = releases.iter().map(|release| parser_row(view, &facts.name, release));
            table("data", "Parsers", ["parser", "fails", "real sites"].map(column), rows)
        }
    };
    let body = html! {
        dl.card.facts {
            (fact(format!("Under {}", parts::profile_name(view.report.profile)), status))
            (fact("Clause", parts::clause(&facts.clause)))
            @if facts.kind == Kind::Fault && !is_required { (fact("Fix", visible::text(&facts.hint))) }
        }
        @if let Some(shown) = &quirk.example { (section(None, "Smallest example", example(shown))) }
        @if !is_required { (section(None, "Who has it", who)) }
        @if !checks.is_empty() { (section(None, "Cases that show it", view.cases(Role::Parsers, checks))) }
    };
    let (title, lead) = (visible::brief(&facts.name), visible::text(&facts.description));
    Content::new(view.link(&Page::Quirks, "Quirks"), &title, lead, body)
}

fn example(CatalogueExample { input, with, without }: &CatalogueExample) -> Html {
    let facts = html! {
        (question(&input.agent, &input.url))
        (fact("With it", bold(with.to_string())))
        (fact("Without it", bold(without.to_string())))
    };
    beside(robots(&input.robots, None), facts)
}

fn parser_row(view: View<'_, '_>, name: &str, release: &Release<'_>) -> Html {
    let card = view.href(&Page::Release(Role::Parsers, release.number)) + "#" + &page::slug(name);
    html! {
        tr {
            th scope="row" {
                (view.release(Role::Parsers, release))
                @if release.status == Status::Earlier { " " (small("earlier release")) }
            }
            td { @if let Some(it) = release.fault(name) { (link(card, count(it.checks.len(), "check"))) } }
            td.wide { (survey::reach(&release.surveyed, name).join("; ")) }
        }
    }
}
