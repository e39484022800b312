//! The page of one parser or crawler.

use itertools::chain;
use maud::{Html, html};

use super::badge::{Badge, Form};
use super::html::{code, column, details, fact, link, list, note, row_name, section, small, table};
use super::parts::{self, Content};
use super::{Page, View, conduct, fault, impact, standings};
use crate::format::ChangeKind;
use crate::render::standings::APART;
use crate::render::{count, shell_line};
use crate::report::{Changes, Comparison, Release, Role, Status};
use crate::sys::visible;

pub fn page(view: View<'_, '_>, all: &Comparison<'_>, release: &Release<'_>) -> Content {
    let body = html! {
        (standings::cards(all, release))
        @if !release.has_run() { p.card { "It has not run the cases under this profile." } }
        @if all.role == Role::Crawlers { (conduct::facts(all, release)) }
        (identity(release))
        @if all.history(release).len() > 1 { (history(view, all, release)) }
        (fault::faults(view, all, release))
        @if !release.unexplained.is_empty() { (fault::unexplained(view, all, release)) }
        (caveats(view, all, release))
        @if !release.surveyed.is_empty() {
            (section(Some("impact"), "On real sites", impact::causes(view, release)))
        }
        (readings(view, all, release))
        @if release.has_run() && release.status != Status::Reference { (badge(view, all, release)) }
    };
    Content::new(all.role.noun(), &visible::brief(release.label()), lead(view, all, release), body)
}

fn lead(view: View<'_, '_>, all: &Comparison<'_>, release: &Release<'_>) -> Html {
    html! {
        @if let Some(manifest) = release.manifest {
            (manifest.language) ": " (link(&manifest.homepage, &manifest.package)) ". "
            @if let Some(note) = &manifest.note { (note.trim_end_matches('.')) ". " }
        }
        @if release.status == Status::Reference {
            "This is repcheck’s own matcher, written to the same rulings as the cases. "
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
            @if let Some(manifest) = release.manifest.filter(|it| !it.callers.is_empty()) {
                (fact("Called otherwise by", html! {
                    (manifest.callers.join(" ")) " " (small("These results are the library’s, not theirs."))
                }))
            }
            (fact("Selected by", code(shell_line(identity.arguments.words()))))
            @for (what, tally) in extras.into_iter().filter(|(_, tally)| tally.total > 0) {
                (fact(what, format!("{tally} as expected; no part of conformance")))
            }
        }
    }
}

fn history(view: View<'_, '_>, all: &Comparison<'_>, shown: &Release<'_>) -> Html {
    let releases = all.history(shown);
    let columns =
        chain!([column("release")], standings::columns(all), [column("since the release below")]);
    let rows = releases.iter().enumerate().rev().map(|(place, release)| {
        html! {
            tr.here[release.number == shown.number] {
                (row_name(view.release(all.role, release)))
                (standings::cells(all, release))
                td.wide { @if place > 0 { (changes(view, all, releases[place - 1], release)) } }
            }
        }
    });
    let content = html! {
        (table("data standings", "Releases", columns, rows))
        p.aside { "Sites wrong, and distinct causes by level. " (APART) }
    };
    section(Some("history"), "History", content)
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
        (note("How it settles questions that the profile leaves open. These count for nothing against it."))
        dl.card.facts {
            @for it in &readings { (fact(view.quirk(&it.name), visible::text(&it.description))) }
        }
    };
    html! { @if !readings.is_empty() { (section(Some("readings"), title, content)) } }
}

fn badge(view: View<'_, '_>, all: &Comparison<'_>, release: &Release<'_>) -> Html {
    let path = |form| view.site.badge_path(all.profile, view.page, form);
    let url = view.publisher().url.as_ref();
    let top =
        url.map_or("SITE", |url| url.href().trim_end_matches("/index.html").trim_end_matches('/'));
    let [image, page] =
        [path(Form::Svg), view.site.path(all.profile, view.page)].map(|it| format!("{top}/{it}"));
    // The badge's own words will change, and those of the snippet will not.
    let words = format!("robots.txt under {}", parts::profile_name(all.profile));
    let as_html = html! { a href=(page) { img src=(image) alt=(words); } };
    let content = html! {
        p.badge {
            img src=(view.reach(&path(Form::Svg))) alt=(Badge::of(all, release).words()) height="20";
            (link(view.reach(&path(Form::Endpoint)), "JSON for a shields.io endpoint"))
            (link(view.href(&Page::About) + "#badges", "What its colour means"))
        }
        @if url.is_none() { (note("Put the address of this report in place of SITE.")) }
        dl.facts {
            (fact("Markdown", parts::paste(&format!("[![{words}]({image})]({page})"))))
            (fact("HTML", parts::paste(&as_html.into_string())))
        }
    };
    section(Some("badge"), "Badge", content)
}
