//! Results, compared and arranged. Whatever is computed for display is computed here.

mod comparison;
pub mod conduct;
pub mod diff;
mod example;
pub mod family;
mod fault;
mod publisher;
mod quirk;
mod release;
pub mod run;
mod score;
mod snippet;
mod sources;
mod split;
mod standing;

use repcheck_cases::Profile;

pub use comparison::{Agreement, ComparedCheck, Comparison, Role};
pub use example::{Example, Source};
pub use fault::{Fault, Unexplained};
pub use publisher::{Address, Publisher};
pub use quirk::{CatalogueExample, QuirkFacts, QuirkUse, Ruled};
pub use release::{Changes, Release, Status};
pub use score::{Score, Scores};
pub use snippet::Snippet;
pub use sources::{Sources, read_surveys};
pub use split::Split;
pub use standing::Standing;

use crate::format::{Survey, SurveyRun};

/// What a published report says under one profile.
pub struct Report<'a> {
    pub profile: Profile,
    pub sources: &'a Sources,
    pub parsers: Comparison<'a>,
    pub crawlers: Comparison<'a>,
}

impl<'a> Report<'a> {
    pub fn new(sources: &'a Sources, profile: Profile) -> Self {
        let compare = |role, surveys| {
            let results = sources.results.iter().filter(|results| Role::of(results) == role);
            Comparison::new(role, profile, results.collect(), surveys)
        };
        let parsers = compare(Role::Parsers, &sources.surveys[..]);
        Self { profile, sources, parsers, crawlers: compare(Role::Crawlers, &[]) }
    }

    pub fn comparison(&self, role: Role) -> &Comparison<'a> {
        match role {
            Role::Parsers => &self.parsers,
            Role::Crawlers => &self.crawlers,
        }
    }

    /// The comparisons that have results.
    pub fn comparisons(&self) -> impl Iterator<Item = &Comparison<'a>> {
        [&self.parsers, &self.crawlers].into_iter().filter(|it| !it.cases.is_empty())
    }

    pub fn parsers_with(&self, quirk: &QuirkUse<'_>) -> Vec<&Release<'a>> {
        quirk.releases.iter().map(|&number| &self.parsers.releases[number]).collect()
    }

    /// The parsers of `survey`, the least affected first.
    pub fn parsers_in<'s>(&self, survey: &'s Survey) -> Vec<(&Release<'a>, &'s SurveyRun)> {
        let release = |run| {
            let has_run =
                |it: &&Release<'_>| it.surveyed.iter().any(|(_, own)| std::ptr::eq(*own, run));
            self.parsers.releases.iter().find(has_run)
        };
        survey.ranked().filter_map(|run| Some((release(run)?, run))).collect()
    }

    pub fn surveys(&self) -> impl Iterator<Item = &'a Survey> {
        self.parsers.surveys.iter().copied()
    }
}
