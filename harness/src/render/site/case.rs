//! The pages of cases, and of their topics.

use itertools::{Itertools, chain};
use maud::{Html, html};
use repcheck_cases::short_url;

use super::example::{answer, expectation, other_profile, setting};
use super::html::{bold, code, column, details, fact, row_name, section, small, table};
use super::parts::{self, Content};
use super::{Page, View};
use crate::format::{Band, Grounds};
use crate::render::{case_title, count};
use crate::report::{Agreement, ComparedCheck, Comparison, Release};
use crate::sys::visible;

pub fn topics(view: View<'_, '_>) -> Content {
    let lead = "A case is one robots.txt that tests one idea. \
                A check is one question about it: may this agent fetch this URL?";
    let tiles = |all: &Comparison<'_>| {
        html! { ul.tiles { @for topic in all.topics() { (tile(view, all, topic)) } } }
    };
    let body = html! {
        @for all in view.report.comparisons() { (section(None, format!("For {}", all.role), tiles(all))) }
    };
    Content::new("The suite", "Cases", lead, body)
}

fn tile(view: View<'_, '_>, all: &Comparison<'_>, topic: &str) -> Html {
    let checks = all.checks.iter().filter(|check| check.case.topic == topic).collect_vec();
    let cases = checks.iter().map(|check| check.case_number).dedup().count();
    let bands = checks.iter().map(|check| check.band()).counts().into_iter().sorted();
    html! {
        li.card {
            (bold(view.topic(all.role, topic)))
            p { (count(cases, "case")) ", " (count(checks.len(), "check")) }
            small { @for (band, number) in bands { (parts::tag(band)) " " (number) " " } }
        }
    }
}

pub fn topic(view: View<'_, '_>, all: &Comparison<'_>, topic: &str) -> Content {
    let cases = all.cases.iter().positions(|case| case.topic == topic).collect_vec();
    // A case with checks of both kinds has a row for each, so that they are counted apart.
    let rows = cases.iter().flat_map(|&case| {
        let (apart, firm): (Vec<ComparedCheck<'_>>, _) =
            all.checks_of(case).iter().partition(|check| check.band().is_apart());
        [firm, apart].into_iter().filter(|checks| !checks.is_empty())
    });
    let rows = rows.map(|checks| {
        let bands = checks.iter().map(ComparedCheck::band).sorted().dedup();
        let name =
            html! { (view.case(all.role, &checks[0])) @for it in bands { " " (parts::tag(it)) } };
        html! {
            tr {
                (row_name(name))
                @for release in all.ranked() { (parts::heat(release.score(&checks), release)) }
            }
        }
    });
    let columns = all.ranked().map(|release| {
        html! {
            th.turned.(parts::status(release)) scope="col" {
                span { (view.release(all.role, release)) }
            }
        }
    });
    let body = html! {
        div.titled { (parts::heat_legend()) (parts::earlier_switch(all)) }
        (table("grid", "Cases", chain([column("case")], columns), rows))
    };
    let (cases, noun) = (count(cases.len(), "case"), all.role.noun());
    let lead = format!(
        "{cases}, with the checks that each {noun} fails. Disputed and raw-url checks stand apart, in rows of their own."
    );
    Content::new(view.link(&Page::Topics, "Cases"), &visible::brief(topic), lead, body)
}

pub fn page(view: View<'_, '_>, all: &Comparison<'_>, number: usize) -> Content {
    let case = all.cases[number];
    let kind =
        html! { (view.link(&Page::Topics, "Cases")) " / " (view.topic(all.role, &case.topic)) };
    let lead = html! {
        (code(visible::text(&case.id)))
        @if let Some(source) = &case.source { " · From " (visible::text(source)) }
    };
    let grounds = all.checks_of(number).iter().map(|check| all.grounds(check)).collect_vec();
    let cited = grounds.iter().flatten().flat_map(Grounds::lines).collect_vec();
    let body = html! {
        div.split {
            (setting(case, &cited, None))
            div {
                @for (one, grounds) in all.checks_of(number).iter().zip(&grounds) {
                    (check(view, all, one, grounds.as_ref()))
                }
                p.aside { (view.dispute()) }
            }
        }
    };
    Content::new(kind, &case_title(case, all.profile), lead, body)
}

fn check(
    view: View<'_, '_>,
    all: &Comparison<'_>,
    compared: &ComparedCheck<'_>,
    grounds: Option<&Grounds>,
) -> Html {
    let (check, in_scenario) = (compared.check, compared.case.server.is_some());
    let [url, agent] = [short_url(&check.url), &check.agent].map(visible::brief);
    html! {
        article.card.check id=(parts::anchor(compared)) {
            h2 { (code(url)) " " (small(format!("for {agent}"))) }
            dl.facts {
                (expectation(compared.expected, in_scenario, grounds))
                (other_profile(check, all.profile, in_scenario))
                (parts::clause_fact(&check.clause, all.profile))
                @if check.is_disputed() {
                    (fact(parts::tag(Band::Disputed), parts::band_meaning(Band::Disputed)))
                }
                @if check.has_raw_url() {
                    (fact(parts::tag(Band::RawUrl), parts::band_meaning(Band::RawUrl)))
                }
            }
            (answers(view, all, compared, all.ranked()))
        }
    }
}

/// The answers of `releases`, the wrong ones first and by cause.
pub fn answers<'r>(
    view: View<'_, '_>,
    all: &Comparison<'_>,
    check: &ComparedCheck<'_>,
    releases: impl Iterator<Item = &'r Release<'r>>,
) -> Html {
    let agreements = Agreement::among(releases, check);
    html! {
        dl.answers {
            @for Agreement { outcome, caveat, causes, releases } in &agreements {
                dt {
                    @match outcome {
                        Some(_) if caveat.is_some() => span.verdict { "does not apply" },
                        Some(outcome) => (answer(&(*outcome).into(), check.expected, check.case.server.is_some())),
                        None => span.verdict { "– not run" },
                    }
                }
                dd {
                    @let names = view.releases(all.role, releases);
                    @if agreements.len() == 1 && releases.len() > 1 {
                        (details("All agree", names))
                    } @else { (names) }
                    @if let Some(caveat) = caveat {
                        p.because { "since " (visible::text(caveat)) "." }
                    }
                    @if !causes.is_empty() {
                        p.because { "because of " @for name in *causes { (view.quirk(name)) " " } }
                    }
                }
            }
        }
    }
}
