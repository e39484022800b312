//! A report as a static site, which works from a file, asks nothing of other hosts, and needs
//! JavaScript only to search. Each profile has its own copy of every page.

mod about;
mod badge;
mod case;
mod conduct;
mod example;
mod fault;
mod front;
mod html;
mod impact;
mod layout;
mod lines;
mod matrix;
mod open;
mod page;
mod parts;
mod quirk;
mod release;
mod search;
mod standings;

use std::collections::BTreeMap;

use repcheck_cases::Profile;

use crate::report::{Publisher, QuirkUse, Report, Role, Sources, Status};
use page::{Page, Paths};

pub struct Site<'a> {
    /// The first is at the top of the site, and the second in a folder named for its profile.
    reports: [Report<'a>; 2],
    paths: Paths,
    /// For each profile, every quirk that has a page.
    quirks: [BTreeMap<String, QuirkUse<'a>>; 2],
}

/// One file of the site.
pub struct File(Kind);

enum Kind {
    Fixed(&'static str),
    Search,
    Page(Profile, Page),
    Badge(Profile, Role, usize, badge::Form),
}

/// What a page is made from.
#[derive(Clone, Copy)]
struct View<'v, 'a> {
    site: &'v Site<'a>,
    report: &'v Report<'a>,
    page: &'v Page,
}

impl<'a> Site<'a> {
    pub fn new(sources: &'a Sources) -> Self {
        let profiles = [sources.profile(), sources.profile().other()];
        let reports = profiles.map(|profile| Report::new(sources, profile));
        let quirks = reports.each_ref().map(|report| report.quirks(&reports));
        Self { paths: Paths::new(&reports[0], quirks[0].keys()), reports, quirks }
    }

    /// Every file, with its path.
    pub fn files(&self) -> Vec<(String, File)> {
        let mut files = vec![
            ("style.css".into(), Kind::Fixed(include_str!("style.css"))),
            ("script.js".into(), Kind::Fixed(include_str!("script.js"))),
            ("icon.svg".into(), Kind::Fixed(include_str!("icon.svg"))),
            ("search.js".into(), Kind::Search),
        ];
        for report in &self.reports {
            let profile = report.profile;
            for page in self.paths.pages() {
                files.push((self.path(profile, page), Kind::Page(profile, page.clone())));
            }
            for comparison in report.comparisons() {
                for release in
                    comparison.ranked().filter(|release| release.status != Status::Reference)
                {
                    files.extend([badge::Form::Svg, badge::Form::Endpoint].map(|form| {
                        let (role, number) = (comparison.role, release.number);
                        let path = self.badge_path(profile, &Page::Release(role, number), form);
                        (path, Kind::Badge(profile, role, number, form))
                    }));
                }
            }
        }
        let files = files.into_iter();
        files.map(|(path, kind)| (path, File(kind))).collect()
    }

    pub fn render(&self, file: &File) -> String {
        match &file.0 {
            Kind::Fixed(text) => (*text).to_owned(),
            Kind::Search => search::index(self),
            Kind::Page(profile, page) => {
                let (site, report) = (self, self.report(*profile));
                View { site, report, page }.render()
            }
            Kind::Badge(profile, role, number, form) => {
                let all = self.report(*profile).comparison(*role);
                badge::Badge::of(all, &all.releases[*number]).render(*form)
            }
        }
    }

    fn place(&self, profile: Profile) -> usize {
        usize::from(profile != self.reports[0].profile)
    }

    fn report(&self, profile: Profile) -> &Report<'a> {
        &self.reports[self.place(profile)]
    }

    fn path(&self, profile: Profile, page: &Page) -> String {
        match self.place(profile) {
            0 => format!("{}.html", self.paths.of(page)),
            _ => format!("{profile}/{}.html", self.paths.of(page)),
        }
    }

    fn badge_path(&self, profile: Profile, release: &Page, form: badge::Form) -> String {
        format!("badges/{profile}/{}.{form}", self.paths.of(release))
    }
}

impl<'v, 'a> View<'v, 'a> {
    fn render(self) -> String {
        let comparison = |role: &Role| self.report.comparison(*role);
        let content = match self.page {
            Page::Front => front::page(self),
            Page::Impact => impact::page(self),
            Page::Open => open::page(self),
            Page::About => about::page(self),
            Page::Quirks => quirk::list(self),
            Page::Quirk(name) => quirk::page(self, &self.quirks()[name]),
            Page::Topics => case::topics(self),
            Page::Topic(role, topic) => case::topic(self, comparison(role), topic),
            Page::Case(role, number) => case::page(self, comparison(role), *number),
            Page::Release(role, number) => {
                release::page(self, comparison(role), &comparison(role).releases[*number])
            }
        };
        layout::document(self, &content).into_string()
    }

    fn publisher(self) -> &'a Publisher {
        &self.report.sources.publisher
    }

    fn quirks(self) -> &'v BTreeMap<String, QuirkUse<'a>> {
        &self.site.quirks[self.site.place(self.report.profile)]
    }

    /// The way from this page to `path`, which starts at the top of the site.
    fn reach(self, path: &str) -> String {
        let own = self.site.path(self.report.profile, self.page);
        "../".repeat(own.matches('/').count()) + path
    }

    fn href(self, page: &Page) -> String {
        self.reach(&self.site.path(self.report.profile, page))
    }
}
