//! The pages of the site, and their file names.

use std::collections::{BTreeMap, HashSet};
use std::iter::once;

use itertools::Itertools;
use repcheck_cases::digest;

use crate::report::{Report, Role, Status};

const MOST_NAME_CHARS: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Page {
    Front,
    Impact,
    Open,
    About,
    Quirks,
    Topics,
    Release(Role, usize),
    Topic(Role, String),
    Quirk(String),
    Case(Role, usize),
}

/// Each page's path within a profile, without its extension.
#[derive(Default)]
pub struct Paths {
    paths: BTreeMap<Page, String>,
    taken: HashSet<String>,
}

impl Paths {
    pub fn new<'q>(report: &Report<'_>, quirks: impl Iterator<Item = &'q String>) -> Self {
        let mut paths = Self::default();
        paths.add(Page::Front, "", "index");
        paths.add(Page::Open, "", "open-questions");
        paths.add(Page::About, "", "about");
        paths.add(Page::Quirks, "", "quirks");
        paths.add(Page::Topics, "", "cases");
        if report.sources.has_surveys() {
            paths.add(Page::Impact, "", "impact");
        }
        for name in quirks {
            paths.add(Page::Quirk(name.clone()), "quirks/", name);
        }
        for (comparison, cases, topics) in [
            (&report.parsers, "cases/", "topics/"),
            (&report.crawlers, "fetch-cases/", "fetch-topics/"),
        ] {
            let role = comparison.role;
            // The current release has the plain name, so that links and badges outlive it.
            for release in &comparison.releases {
                let name = match release.status {
                    Status::Earlier => release.label().replace(' ', "-"),
                    _ => release.identity.name.clone(),
                };
                let page = Page::Release(role, release.number);
                paths.add(page, &format!("{role}/"), &name);
            }
            for topic in comparison.topics() {
                paths.add(Page::Topic(role, topic.to_owned()), topics, topic);
            }
            for (number, case) in comparison.cases.iter().enumerate() {
                paths.add(Page::Case(role, number), cases, &case.id);
            }
        }
        paths
    }

    fn add(&mut self, page: Page, folder: &str, name: &str) {
        let plain = format!("{folder}{}", slug(name));
        let numbered = (2..).map(|number| format!("{plain}-{number}"));
        let mut paths = once(plain.clone()).chain(numbered);
        let free = paths.find(|path| self.taken.insert(path.clone()));
        self.paths.extend(free.map(|path| (page, path)));
    }

    pub fn of(&self, page: &Page) -> &str {
        &self.paths[page]
    }

    pub fn has(&self, page: &Page) -> bool {
        self.paths.contains_key(page)
    }

    pub fn pages(&self) -> impl Iterator<Item = &Page> {
        self.paths.keys()
    }
}

/// A name that is safe in a URL and on any file system, even one that ignores case.
pub fn slug(name: &str) -> String {
    let lower = name.to_ascii_lowercase();
    let words = lower.split(|c: char| !c.is_ascii_alphanumeric() && !"_.".contains(c));
    let words = words.map(|word| word.trim_matches(['.', '_']));
    let mut plain = words.filter(|word| !word.is_empty()).join("-");
    plain.truncate(MOST_NAME_CHARS);
    let stem = plain.split('.').next().unwrap_or_default();
    // Windows keeps these for devices, whatever follows the dot.
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.trim_end_matches(|c: char| c.is_ascii_digit()));
    match &*plain {
        "" => format!("{:08x}", digest(name)),
        _ if is_device => format!("{:08x}-{plain}", digest(name)),
        _ if plain == name => plain,
        _ => format!("{plain}-{:08x}", digest(name)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_gives_a_safe_slug_of_its_own() {
        assert_eq!(slug("texting_robots-0.2.2"), "texting_robots-0.2.2");
        let long = "a".repeat(300);
        let names = ["", "..", "../a", "a", "A", "a/", "<a>", "é", "ü", "nul", &long];
        let slugs = names.map(slug);
        assert!(slugs.iter().all_unique(), "{slugs:?}");
        let safe = regex::Regex::new("^[a-z0-9][a-z0-9._-]{0,99}$").unwrap();
        assert!(slugs.iter().all(|slug| safe.is_match(slug) && slug != "nul"));
    }
}
