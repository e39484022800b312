//! What surrounds every page.

use itertools::Itertools;
use maud::{DOCTYPE, Html, html};
use repcheck_cases::Profile;
use strum::VariantArray;

use super::html::link;
use super::parts::{Content, profile_name};
use super::{Page, View};
use crate::render::published::byline;
use crate::sys::visible;

pub fn document(view: View<'_, '_>, Content { title, body }: &Content) -> Html {
    let sections = [
        (Page::Front, "Overview"),
        (Page::Impact, "Impact"),
        (Page::Quirks, "Quirks"),
        (Page::Topics, "Cases"),
        (Page::Open, "Open questions"),
        (Page::About, "About"),
    ];
    let versions = view.report.sources.versions().into_iter().join(", ");
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · " (profile_name(view.report.profile)) " · repcheck" }
                link rel="icon" href=(view.reach("icon.svg"));
                link rel="stylesheet" href=(view.reach("style.css"));
                script defer src=(view.reach("search.js")) {}
                script defer src=(view.reach("script.js")) {}
            }
            body {
                a.skip href="#main" { "Skip to the content" }
                header.top {
                    a.brand href=(view.href(&Page::Front)) {
                        img src=(view.reach("icon.svg")) alt="" width="24" height="24";
                        "repcheck"
                    }
                    nav.sections aria-label="Sections" {
                        @for (page, name) in sections.iter().filter(|(page, _)| view.site.paths.has(page)) {
                            @let current = (page == view.page).then_some("page");
                            a href=(view.href(page)) aria-current=[current] { (name) }
                        }
                    }
                    (search(view))
                    (switch(view))
                }
                main #main { (body) }
                footer {
                    "Made with repcheck " (visible::brief(versions))
                    ". The cases and the rulings are repcheck’s, not the publisher’s, the IETF’s or Google’s. "
                    @if let Some(byline) = byline(view.publisher()) { (byline) " " }
                    (link(view.href(&Page::About) + "#get", "Get repcheck")) " · "
                    (link(view.href(&Page::About) + "#dispute", "Dispute a verdict"))
                }
            }
        }
    }
}

/// The script shows it.
fn search(view: View<'_, '_>) -> Html {
    html! {
        form #search role="search" hidden data-front=(view.href(&Page::Front))
            data-profile=(view.site.place(view.report.profile)) {
            input type="search" placeholder="Search" autocomplete="off" spellcheck="false"
                aria-label="Search parsers, quirks and cases" aria-keyshortcuts="/";
            div.found hidden {
                p role="status" {}
                ul {}
            }
        }
    }
}

fn switch(view: View<'_, '_>) -> Html {
    html! {
        nav.switch aria-label="Profile" {
            @for &profile in Profile::VARIANTS {
                a href=(view.reach(&view.site.path(profile, view.page)))
                    aria-current=[(profile == view.report.profile).then_some("true")] {
                    (profile_name(profile))
                }
            }
        }
    }
}
