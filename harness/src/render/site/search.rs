//! What the search box finds. It is a script because a page opened from a file cannot fetch JSON.

use itertools::Itertools;
use serde_json::json;

use super::{Page, Site};
use crate::sys::visible;

pub fn index(site: &Site<'_>) -> String {
    let report = &site.reports[0];
    let entry = |page: &Page| {
        let (kind, title, words): (_, &str, _) = match page {
            Page::Release(role, number) => {
                let release = &report.comparison(*role).releases[*number];
                let words = release.manifest.map(|manifest| {
                    let users = manifest.used_by.as_deref().unwrap_or_default();
                    format!("{} {} {users}", manifest.language, manifest.package)
                });
                (role.noun(), &release.label(), words.unwrap_or_default())
            }
            Page::Topic(_, topic) => ("topic", topic, String::new()),
            Page::Quirk(name) => ("quirk", name, site.quirks[0][name].facts.description.clone()),
            Page::Case(role, number) => {
                let case = report.comparison(*role).cases[*number];
                let clauses = case.checks.iter().map(|check| &check.clause).unique();
                let words = [&case.id].into_iter().chain(clauses).chain(&case.source).join(" ");
                ("case", &case.title, words)
            }
            _ => return None,
        };
        let path = format!("{}.html", site.paths.of(page));
        Some(json!([kind, visible::brief(title), path, words]))
    };
    let entries = site.paths.pages().filter_map(entry);
    format!("const PAGES = [\n{}\n];\n", entries.format(",\n"))
}
