//! The page of one parser or crawler.

use itertools::chain;
use maud::{Html, html};

use super::badge::{Badge, Form};
use super::html::{code, column, details, fact, link, list, note, row_name, section, small, table};
use super::parts::{self, Content};
use super::{View, conduct, fault, impact};
use crate::format::ChangeKind;
use crate::render::{count, shell_line};
use crate::report::{Changes, Comparison, Release, Role, Status};
use crate::sys::visible;

pub fn page(view: View<'_, '_>, all: &Comparison<'_>, release: &Release<'_>) -> Content {
    let body = html! {
        @if release.has_run() {
            ul.levels {
                @for (&band, &score) in &release.scores.by_band {
                    li.card.apart[band.is_apart()] title=(parts::band_meaning(band)) {
                        span { (band) }
                        (parts::score(score))
                    }
                }
            }
        } @else {
            p.card { "It has not run the cases under this profile." }
        }
        @if all.role == Role::Crawlers { (conduct::facts(all, release)) }
        (identity(release))
        @if all.history(release).len() > 1 { (history(view, all, release)) }
        @if !release.faults.is_empty() { (fault::faults(view, all, release)) }
        @if !release.unexplained.is_empty() { (fault::unexplained(view, all, release)) }
        (caveats(view, all, release))
        @if !release.surveyed.is_empty() {
            (section(Some("impact"), "On real sites", impact::causes(view, release)))
        }
        (readings(view, all, release))
        @if release.has_run() && release.status != Status::Reference { (badge(view, release)) }
    };
    Content::new(all.role.noun(), &visible::brief(release.label()), lead(view, all, release), body)
}

fn lead(view: View<'_, '_>, all: &Comparison<'_>, release: &Release<'_>) -> Html {
    html! {
        @if let Some(manifest) = release.manifest {
            (manifest.language) ": " (link(&manifest.homepage, &manifest.package))
            @if let Some(users) = &manifest.used_by { ", used by " (users) } ". "
            @if let Some(note) = &manifest.note { (note.trim_end_matches('.')) ". " }
        }
        @if release.status == Status::Reference {
            "This is our own matcher, written to the same rulings as the cases. "
            "Its score proves little, so it is not ranked."
        } @else if let (Status::Earlier, Some(newest)) = (release.status, all.history(release).last()) {
            "This is an earlier release; the latest here is " (view.release(all.role, newest)) "."
        }
    }
}

fn identity(release: &Release<'_>) -> Html {
    let (identity, scores) = (release.identity, &release.scores);
    let extras = [("Sitemap lists", scores.sitemaps), ("Crawl delays", scores.crawl_delays)];
    html! {
        dl.card.facts {
            @if let Some(runtime) = &identity.runtime { (fact("Runtime", visible::text(runtime))) }
            @if let Some(call) = &identity.call { (fact("Called as", code(visible::text(call)))) }
            @if let Some(form) = &identity.decoding { (fact("Given the file as", visible::text(form))) }
            (fact("Selected by", code(shell_line(identity.arguments.words()))))
            @for (what, tally) in extras.into_iter().filter(|(_, tally)| tally.total > 0) {
                (fact(what, format!("{tally} as expected; no part of conformance")))
            }
        }
    }
}

fn history(view: View<'_, '_>, all: &Comparison<'_>, shown: &Release<'_>) -> Html {
    let releases = all.history(shown);
    let bands = all.bands().into_keys().map(|band| column(band.to_string()));
    let columns = chain!([column("release")], bands, [column("since the release below")]);
    let rows = releases.iter().enumerate().rev().map(|(place, release)| {
        html! {
            tr.here[release.number == shown.number] {
                (row_name(view.release(all.role, release)))
                @for &score in release.scores.by_band.values() { td { (parts::score(score)) } }
                td.wide { @if place > 0 { (changes(view, all, releases[place - 1], release)) } }
            }
        }
    });
    section(Some("history"), "History", table("data", "Releases", columns, rows))
}

fn changes<'a>(
    view: View<'_, '_>,
    all: &Comparison<'a>,
    old: &Release<'a>,
    new: &Release<'a>,
) -> Html {
    let kinds =
        [(ChangeKind::Fix, " fixed", "pass"), (ChangeKind::Regression, " regressed", "fail")];
    let mut kinds =
        Vec::from(kinds.map(|(kind, word, class)| (new.changes(old, kind, all), word, class)));
    kinds.retain(|(changes, ..)| !changes.checks.is_empty());
    html! {
        @if kinds.is_empty() { (small("No check changed between pass and fail.")) }
        @for (Changes { checks, causes }, word, class) in kinds {
            @let summary = html! { span class=(class) { (count(checks.len(), "check")) (word) } };
            @let causes = list("chips", causes.iter().map(|name| view.quirk(name)));
            (details(summary, html! { (causes) (view.cases(all.role, &checks)) }))
        }
    }
}

fn caveats<'a>(view: View<'_, '_>, all: &Comparison<'a>, release: &Release<'a>) -> Html {
    let caveats = release.caveats(all);
    let content = html! {
        @for (reason, checks) in &caveats {
            p { "It was not put to " (count(checks.len(), "check")) ": " (visible::text(reason)) "." }
            (view.cases(all.role, checks))
        }
    };
    html! { @if !caveats.is_empty() { (section(Some("caveats"), "Checks that do not apply", content)) } }
}

fn readings(view: View<'_, '_>, all: &Comparison<'_>, release: &Release<'_>) -> Html {
    let readings = release.readings(all);
    let title = html! { "Readings " (small(readings.len())) };
    let content = html! {
        (note("How it settles questions that the profile leaves open. These are not faults."))
        dl.card.facts {
            @for it in &readings { (fact(view.quirk(&it.name), visible::text(&it.description))) }
        }
    };
    html! { @if !readings.is_empty() { (section(Some("readings"), title, content)) } }
}

fn badge(view: View<'_, '_>, release: &Release<'_>) -> Html {
    let profile = view.report.profile;
    let path = |form| view.reach(&view.site.badge_path(profile, view.page, form));
    let content = html! {
        p.badge {
            img src=(path(Form::Svg)) alt=(Badge::of(profile, release).words()) height="20";
            (link(path(Form::Svg), "SVG"))
            (link(path(Form::Endpoint), "JSON for a shields.io endpoint"))
        }
    };
    section(Some("badge"), "Badge", content)
}
