//! What the search box finds. It is a script because a page opened from a file cannot fetch JSON.

use itertools::{Itertools, chain};
use repcheck_cases::Case;
use serde_json::json;

use super::{Page, Site};
use crate::render::{case_title, crawl};
use crate::report::Release;
use crate::sys::visible;

/// Of a larger file, only the start is searched.
const SEARCHED_BYTES: usize = 1024;

pub fn index(site: &Site<'_>) -> String {
    let report = &site.reports[0];
    let entry = |page: &Page| {
        let fixed =
            |title: &str, words: &str| ("page", [title; 2].map(str::to_owned), words.to_owned());
        let (kind, titles, words) = match page {
            Page::Front => {
                fixed("Overview", "ranking order language which parsers crawlers obey lines")
            }
            Page::Impact => fixed("Real-world impact", "surveys sites"),
            Page::Open => fixed("Open questions", "readings"),
            Page::Quirks => fixed("Quirks", "faults causes"),
            Page::Topics => fixed("Cases", "topics checks"),
            Page::About => fixed(
                "About this report",
                "badges dispute contact get install repcheck levels must should convention disputed raw-url profiles Googlebot",
            ),
            Page::Release(role, number) => {
                let release = &report.comparison(*role).releases[*number];
                (role.noun(), [release.label(), release.label()], release_words(release))
            }
            Page::Topic(_, topic) => ("topic", [topic; 2].map(String::clone), String::new()),
            Page::Quirk(name) => (
                "quirk",
                [name; 2].map(String::clone),
                site.quirks[0][name].facts.description.clone(),
            ),
            Page::Case(role, number) => {
                let case = report.comparison(*role).cases[*number];
                (
                    "case",
                    site.reports.each_ref().map(|it| case_title(case, it.profile)),
                    case_words(case),
                )
            }
        };
        let titles = titles.iter().dedup().map(visible::brief).collect_vec();
        json!([kind, titles, format!("{}.html", site.paths.of(page)), words])
    };
    format!("const PAGES = [\n{}\n];\n", site.paths.pages().map(entry).format(",\n"))
}

fn release_words(release: &Release<'_>) -> String {
    let known = release.manifest.map(|manifest| {
        let users = manifest.used_by.as_deref().unwrap_or_default();
        format!("{} {} {users}", manifest.language, manifest.package)
    });
    known.unwrap_or_default() + " badge"
}

/// What a reader may remember of it: its lines, its agents, and the class of each status.
fn case_words(case: &Case) -> String {
    let robots = case.robots.bytes();
    let robots = String::from_utf8_lossy(&robots[..robots.len().min(SEARCHED_BYTES)]);
    let script = crawl::script(case).into_iter().map(|(_, line)| line).join(" ");
    let statuses = script.split(|c: char| !c.is_ascii_digit()).filter(|number| number.len() == 3);
    let classes = statuses.map(|status| format!("{}xx", &status[..1])).join(" ");
    let checks = case.checks.iter().flat_map(|check| [&check.clause, &check.agent]);
    let all = chain!([&case.id, &script, &classes], checks, &case.source).map(String::as_str);
    chain(all, [&*robots]).flat_map(str::split_whitespace).unique().join(" ")
}
