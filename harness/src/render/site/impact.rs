//! Surveys of real sites, as charts and tables.

use itertools::chain;
use maud::{Html, html};
use strum::VariantArray;

use super::example::example;
use super::html::{
    bold, column, details, link, list, note, number_column, row_name, section, small, table,
};
use super::parts::{self, Content};
use super::{Page, View};
use crate::format::{Band, CauseImpact, Harm, Impact, Sites, Survey};
use crate::render::{count, survey as words};
use crate::report::{Release, Role, Status};
use crate::sys::visible;

/// How many causes stand beside each parser in the table of all.
const MAIN_CAUSES: usize = 2;

pub fn page(view: View<'_, '_>) -> Content {
    let body = html! {
        (elsewhere(view))
        (parts::earlier_switch(&view.report.parsers))
        @for survey in view.report.surveys() {
            @let title = html! { (visible::brief(survey.name())) " " (small(words::size(survey))) };
            (section(None, title, html! {
                (note(words::method(survey).join(" ")))
                (parsers(view, survey))
                (disagreement(survey))
            }))
        }
    };
    Content::new("Surveys", "Real-world impact", words::COUNTING, body)
}

fn all_sites(survey: &Survey) -> String {
    count(survey.census.sites.total(), "site")
}

/// Says so if the surveys are all under the other profile.
fn elsewhere(view: View<'_, '_>) -> Html {
    let other = view.report.profile.other();
    let words = format!("See the surveys under {}", parts::profile_name(other));
    html! {
        @if view.report.surveys().next().is_none() {
            @let href = view.reach(&view.site.path(other, &Page::Impact));
            p.card { "No survey was run under this profile. " (link(href, words)) "." }
        }
    }
}

pub fn charts(view: View<'_, '_>) -> Html {
    html! {
        (elsewhere(view))
        div.charts { @for survey in view.report.surveys() { (chart(view, survey)) } }
    }
}

/// Bars that grow away from the middle, one way for each of the two wrong verdicts.
fn chart(view: View<'_, '_>, survey: &Survey) -> Html {
    let mut runs = view.report.parsers_in(survey);
    runs.retain(|(release, _)| release.status != Status::Reference);
    let longest = |is_shown: fn(Status) -> bool| {
        let shown = runs.iter().filter(|(release, _)| is_shown(release.status));
        let bars =
            shown.flat_map(|(_, run)| [run.impact.fetches_forbidden, run.impact.skips_allowed]);
        bars.map(Sites::total).fold(1, usize::max)
    };
    let (current, all) = (longest(|it| it == Status::Current), longest(|_| true));
    let any_silent = runs.iter().any(|(_, run)| run.impact.no_answer.total() > 0);
    let bar = |sites: Sites| {
        html! {
            div title={ (words::share(survey, sites)) " of sites" } {
                @if sites.total() > 0 { i style={ "--sites:" (sites.total()) } {} }
                span.zero[sites.total() == 0] { (sites.total()) }
            }
        }
    };
    let basis = format!("{}, {}", all_sites(survey), words::basis(survey));
    html! {
        figure.card {
            figcaption { (bold(visible::brief(survey.name()))) " " (small(basis)) }
            table.chart style={ "--of-current:" (current) ";--of-all:" (all) } {
                thead {
                    tr {
                        td {}
                        th.forbidden scope="col" { (Harm::FetchesForbidden.words()) }
                        th.skipped scope="col" { (Harm::SkipsAllowed.words()) }
                        @if any_silent { (number_column("no answer")) }
                    }
                }
                tbody {
                    @for (release, run) in runs {
                        tr class=(parts::status(release)) {
                            (row_name(view.release(Role::Parsers, release)))
                            td.forbidden { (bar(run.impact.fetches_forbidden)) }
                            td.skipped { (bar(run.impact.skips_allowed)) }
                            @let silent = run.impact.no_answer.total();
                            @if any_silent { td.number.zero[silent == 0] { (silent) } }
                        }
                    }
                }
            }
        }
    }
}

fn figure(survey: &Survey, sites: Sites) -> Html {
    html! { td.number.zero[sites.total() == 0] { (words::sites(survey, sites)) } }
}

/// The columns of [`reach`].
fn reach_columns(survey: &Survey, first: &str) -> impl Iterator<Item = Html> {
    let numbers = chain(["sites", "share"], words::has_rule_sets(survey).then_some("rule sets"));
    chain([column(first)], numbers.map(number_column))
}

/// The columns of [`figures`].
fn columns(survey: &Survey, first: &str) -> impl Iterator<Item = Html> {
    reach_columns(survey, first)
        .chain(Harm::VARIANTS.iter().map(|harm| number_column(harm.words())))
}

fn reach(survey: &Survey, impact: &Impact) -> Html {
    html! {
        (figure(survey, impact.sites))
        td.number.zero[impact.sites.total() == 0] { (words::share(survey, impact.sites)) }
        @if words::has_rule_sets(survey) {
            td.number.zero[impact.sites.total() == 0] { (words::rule_sets(&impact.rule_sets)) }
        }
    }
}

fn figures(survey: &Survey, impact: &Impact) -> Html {
    html! {
        (reach(survey, impact))
        @for &harm in Harm::VARIANTS { (figure(survey, impact.by(harm))) }
    }
}

fn cause(view: View<'_, '_>, CauseImpact { reason, .. }: &CauseImpact) -> Html {
    html! {
        @match &reason.cause { Some(name) => (view.quirk(name)), None => (words::reason(reason)) }
        @if reason.disputed { " " (parts::tag(Band::Disputed)) }
        @if reason.unlikely { " " (small("unlikely URL")) }
    }
}

fn parsers(view: View<'_, '_>, survey: &Survey) -> Html {
    let has_derived = survey.census.sites.derived > 0;
    let rows = view.report.parsers_in(survey).into_iter().map(|(release, run)| {
        let main = run
            .causes
            .iter()
            .filter(|it| !it.reason.disputed && !it.reason.unlikely)
            .take(MAIN_CAUSES);
        let chips = main.map(|it| html! { (cause(view, it)) " " (small(it.impact.sites.total())) });
        html! {
            tr class=(parts::status(release)) {
                (row_name(view.release(Role::Parsers, release)))
                (figures(survey, &run.impact))
                (figure(survey, run.disputed.sites))
                @if has_derived { (figure(survey, run.unlikely.sites)) }
                td { (list("chips", chips)) }
            }
        }
    });
    let apart = chain(["disputed"], has_derived.then_some("unlikely URLs")).map(number_column);
    table(
        "data",
        "Sites affected",
        chain!(columns(survey, "parser"), apart, [column("main causes")]),
        rows,
    )
}

fn disagreement(survey: &Survey) -> Html {
    let row = |found: &CauseImpact| {
        html! {
            tr {
                (row_name(words::reason(&found.reason)))
                (reach(survey, &found.impact))
                td.wide { @if let Some(first) = found.examples.first() { (words::disagreement_example(first)) } }
            }
        }
    };
    html! {
        @if let Some(all) = &survey.disagreement {
            h3 { "Where the parsers disagree" }
            (note(words::disagreement_summary(survey, all)))
            @if !all.questions.is_empty() {
                @let columns = reach_columns(survey, "open question").chain([column("example")]);
                (table("data", "Open questions", columns, all.questions.iter().map(row)))
            }
        }
    }
}

/// One parser's causes in each survey.
pub fn causes(view: View<'_, '_>, release: &Release<'_>) -> Html {
    let row = |survey, found: &CauseImpact| {
        html! {
            tr {
                (row_name(cause(view, found)))
                (figures(survey, &found.impact))
                td.wide {
                    @if let Some(first) = found.examples.first() {
                        @let site = visible::brief(first.file.trim_end_matches("/robots.txt"));
                        (details(site, example(&first.into(), view.report.profile)))
                    }
                }
            }
        }
    };
    html! {
        @for &(survey, run) in &release.surveyed {
            h3 { (visible::brief(survey.name())) }
            p.note {
                "Wrong on " (bold(run.impact.sites.total())) " of " (all_sites(survey))
                " (" (words::share(survey, run.impact.sites)) "), " (words::basis(survey))
                ". Disputed causes and unlikely URLs are not in this count."
                @if run.unsupported > 0 {
                    " It does not support " (run.unsupported) " of the " (run.queries) " queries."
                }
            }
            @if !run.causes.is_empty() {
                @let rows = run.causes.iter().map(|found| row(survey, found));
                (table("data", "Causes", columns(survey, "cause").chain([column("example")]), rows))
            }
        }
    }
}
