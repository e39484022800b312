//! The pages of quirks.

use std::cmp::Reverse;

use itertools::{Itertools, chain};
use maud::{Html, html};
use repcheck_cases::Profile;
use repcheck_oracle::model::Kind;

use super::example::{beside, question, robots};
use super::html::{bold, column, fact, link, note, number_column, row_name, section, small, table};
use super::parts::{self, Content};
use super::{Page, View, fault, page};
use crate::format::Band;
use crate::render::{count, survey};
use crate::report::{CatalogueExample, QuirkUse, Release, Role, Ruled, Status};
use crate::sys::visible;

pub fn list(view: View<'_, '_>) -> Content {
    let row = |QuirkUse { facts, ruled, current, .. }: &QuirkUse<'_>| {
        html! {
            tr {
                (row_name(view.quirk(&facts.name)))
                td.wide {
                    (visible::text(&facts.description))
                    @if facts.disputed && *ruled == Ruled::Forbidden { " " (parts::tag(Band::Disputed)) }
                }
                @if *ruled != Ruled::Required { td.number.zero[*current == 0] { (current) } }
            }
        }
    };
    let those = |ruled, title: &str, meaning: &str| {
        let quirks = view.quirks().values().filter(|quirk| quirk.ruled == ruled);
        let rows = quirks.sorted_by_key(|quirk| Reverse(quirk.current)).map(row).collect_vec();
        let counted = (ruled != Ruled::Required).then(|| number_column("current parsers"));
        let columns = chain([column("quirk"), column("behaviour")], counted);
        html! {
            @if !rows.is_empty() {
                (section(None, title, html! { (note(meaning)) (table("data", title, columns, rows)) }))
            }
        }
    };
    let lead = "A quirk is a named behaviour of real parsers. \
                A parser is said to have one only where its answers bear that out.";
    let profile = parts::profile_name(view.report.profile);
    let body = html! {
        (those(Ruled::Forbidden, fault::title(view.report.profile), &format!("Departures from {profile}. The disputed ones stand apart.")))
        (those(Ruled::Permitted, "Readings", "Permitted answers to open questions."))
        (those(Ruled::Required, "Expected", &format!("What {profile} expects, and the other profile does not.")))
    };
    Content::new("The catalogue", "Quirks", lead, body)
}

pub fn page(view: View<'_, '_>, quirk: &QuirkUse<'_>) -> Content {
    let (QuirkUse { facts, ruled, checks, .. }, profile) = (quirk, view.report.profile);
    let status = html! {
        @match (ruled, profile) {
            (Ruled::Required, Profile::Rfc9309) => "Expected. Google’s library differs.",
            (Ruled::Required, Profile::Google) => "Expected: Google’s library does this.",
            (Ruled::Permitted, _) => "A permitted reading.",
            (Ruled::Forbidden, Profile::Google) => "A difference, which RFC 9309 may permit or even ask for.",
            (Ruled::Forbidden, _) if facts.disputed => {
                (parts::tag(Band::Disputed)) " " (parts::band_meaning(Band::Disputed))
            }
            (Ruled::Forbidden, _) => "A fault.",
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
            (fact(format!("Under {}", parts::profile_name(profile)), status))
            (parts::clause_fact(&facts.clause, profile))
            @if *ruled == Ruled::Forbidden { (fact(parts::hint_label(profile), visible::text(&facts.hint))) }
        }
        @if let Some(shown) = &quirk.example { (section(None, "Smallest example", example(shown))) }
        @if *ruled != Ruled::Required { (section(None, "Who has it", who)) }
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
    beside(robots(&input.robots, &[], None), facts)
}

fn parser_row(view: View<'_, '_>, name: &str, release: &Release<'_>) -> Html {
    let card = view.href(&Page::Release(Role::Parsers, release.number)) + "#" + &page::slug(name);
    html! {
        tr {
            th scope="row" {
                (view.release(Role::Parsers, release))
                @if release.status == Status::Earlier { " " (small("earlier release")) }
            }
            td { @if let Some(it) = release.fault(name) { (parts::tag(it.band)) " " (link(card, count(it.checks.len(), "check"))) } }
            td.wide { (survey::reach(&release.surveyed, name).join("; ")) }
        }
    }
}
