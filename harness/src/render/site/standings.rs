//! The real sites and the distinct causes of each release, by which they are ordered.

use itertools::{Itertools, chain};
use maud::{Html, html};

use super::html::{self, bold, column, link, number_column, row_name, small};
use super::{Page, View, parts};
use crate::format::{Band, Survey};
use crate::render::{count, standings, survey};
use crate::report::{Comparison, Release, Status};
use crate::sys::visible;

pub fn table(view: View<'_, '_>, all: &Comparison<'_>) -> Html {
    let row = |release: &Release<'_>| {
        let language = release.manifest.map(|manifest| manifest.language.to_string());
        let unranked = (release.status == Status::Reference).then(|| "Not ranked".to_owned());
        let about = chain!(language, unranked, standings::untested(&release.standing)).join(" · ");
        html! {
            tr class=(parts::status(release)) {
                (row_name(html! { (view.release(all.role, release)) " " small.about { (about) } }))
                (cells(all, release))
            }
        }
    };
    let columns = chain([column(all.role.noun())], columns(all));
    html! {
        (html::table("data standings", &format!("The {}, in order", all.role), columns, all.ranked().map(row)))
        p.aside { (standings::caption(all).join(" ")) " " (link(view.href(&Page::About) + "#levels", "What the levels mean")) }
        @for skipped in &all.skipped {
            @let name = bold(visible::brief(&skipped.name));
            p.aside { (name) " could not be installed or started for one of these runs." }
        }
    }
}

/// The columns of [`cells`].
pub fn columns(all: &Comparison<'_>) -> impl Iterator<Item = Html> {
    let band = |band: Band| {
        html! { th.number.apart[band.is_apart()] scope="col" title=(parts::band_meaning(band)) { (band) " " small.about { "causes" } } }
    };
    let surveys = all.surveys.iter().map(|survey| number_column(standings::survey_column(survey)));
    chain(surveys, all.bands().into_keys().map(band))
}

pub fn cells(all: &Comparison<'_>, release: &Release<'_>) -> Html {
    html! {
        @for survey in &all.surveys { td.number { (standings::sites(survey, release)) } }
        @for band in all.bands().into_keys() {
            @let causes = release.standing.at(band);
            td.number.zero[causes == 0].apart[band.is_apart()] { (causes) }
        }
    }
}

/// The current parsers of each language, in the order of the table.
pub fn by_language(view: View<'_, '_>, all: &Comparison<'_>) -> Html {
    let current = all.ranked().filter(|release| release.status == Status::Current);
    let languages =
        current.filter_map(|it| Some((it.manifest?.language.to_string(), it))).into_group_map();
    let real = all.surveys.first().filter(|survey| survey.census.sites.own > 0);
    let entry = |release: &Release<'_>| {
        let wrong = real.map(|survey| match release.in_survey(survey) {
            Some(run) => format!("wrong on {} of {}", run.impact.sites.total(), sites_of(survey)),
            None => "not surveyed".to_owned(),
        });
        let causes = standings::verdict(&release.standing, all.profile);
        let words = chain!(wrong, causes, standings::untested(&release.standing)).join("; ");
        html! { (view.release(all.role, release)) " " small.about { (words) } }
    };
    html! {
        @if !languages.is_empty() {
            p.note {
                "The first of each list did best here. Only its reading of robots.txt was judged, not its "
                "speed or its upkeep. Disputed and raw-url causes stand apart, and are not in these counts."
            }
            ul.tiles.languages {
                @for (language, releases) in languages.iter().sorted_by_key(|(language, _)| *language) {
                    li.card {
                        (bold(language))
                        ol { @for release in releases { li { (entry(release)) } } }
                    }
                }
            }
        }
    }
}

/// What the page of `release` opens with.
pub fn cards(all: &Comparison<'_>, release: &Release<'_>) -> Html {
    let untested = standings::untested(&release.standing).filter(|_| release.has_run());
    let in_all = chain(standings::verdict(&release.standing, all.profile), untested).join("; ");
    html! {
        ul.levels {
            @for (survey, run) in &release.surveyed {
                li.card.sites {
                    span { (visible::brief(survey.name())) }
                    span.score { (bold(run.impact.sites.total())) " " (small(format!("of {} wrong", sites_of(survey)))) }
                    (small(format!("{}; {} disputed, apart", survey::basis(survey), run.disputed.sites.total())))
                }
            }
        }
        ul.levels {
            @for (&band, score) in &release.scores.by_band {
                @let causes = release.standing.at(band);
                li.card.apart[band.is_apart()] title=(parts::band_meaning(band)) {
                    span { (band) @if band.is_apart() { ", apart" } }
                    span.score { (bold(causes)) " " small { "cause" @if causes != 1 { "s" } } }
                    (small(format!("checks passed: {score}")))
                }
            }
        }
        @if !in_all.is_empty() { p.aside { "In all: " (in_all) ". " (standings::APART) } }
    }
}

fn sites_of(survey: &Survey) -> String {
    count(survey.census.sites.total(), "site")
}
