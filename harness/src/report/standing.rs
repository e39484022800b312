//! What a release is ranked and badged by: the real sites that it gets wrong, and its distinct causes.

use std::collections::BTreeMap;

use itertools::{Itertools, chain};
use repcheck_cases::Profile;

use super::{Comparison, Release};
use crate::format::{Band, Sites};

const LEVELS: [Band; 4] = [Band::Must, Band::Should, Band::Convention, Band::Open];

#[derive(Debug, Default)]
pub struct Standing {
    /// The sites that it gets wrong, over all surveys.
    pub sites: Sites,
    /// The faults of one family count once, and so do the other failures with one cure or clause.
    pub causes: BTreeMap<Band, usize>,
    /// The checks that it neither passed nor was seen to fail.
    pub untested: usize,
    /// Its causes at each level, if each clause with an untested check were one more.
    at_worst: [usize; LEVELS.len()],
    /// Whether a survey of sites with their own URLs did not test it in full.
    is_unsurveyed: bool,
}

impl Standing {
    pub(super) fn of(release: &Release<'_>, all: &Comparison<'_>) -> Self {
        let families = release.faults_by_family();
        let firmest = families.iter().filter_map(|it| it.faults.iter().map(|it| it.band).min());
        let (untested, failed): (Vec<_>, Vec<_>) =
            release.unexplained.iter().partition(|it| it.is_untested);
        let causes = chain(firmest, failed.iter().map(|it| it.band)).collect_vec();
        let not_run = all.checks.iter().filter(|check| release.outcome(check).is_none());
        let untested = chain(untested.iter().flat_map(|it| &it.checks), not_run);
        let untested = untested.filter(|check| !check.band().is_apart()).collect_vec();
        let doubts =
            untested.iter().unique_by(|it| (it.band(), &it.check.clause)).map(|it| it.band());
        let at_worst = chain(causes.iter().copied(), doubts).counts();
        let mut with_own_urls = all.surveys.iter().filter(|it| it.census.sites.own > 0);
        Self {
            sites: release.surveyed.iter().map(|(_, run)| run.impact.sites).sum(),
            causes: causes.into_iter().counts().into_iter().collect(),
            untested: untested.len(),
            at_worst: LEVELS.map(|band| at_worst.get(&band).copied().unwrap_or(0)),
            is_unsurveyed: with_own_urls
                .any(|survey| release.in_survey(survey).is_none_or(|run| run.unsupported > 0)),
        }
    }

    pub fn at(&self, band: Band) -> usize {
        self.causes.get(&band).copied().unwrap_or(0)
    }

    /// The causes that break a `must`. A difference from Google's library need not.
    pub fn violations(&self, profile: Profile) -> usize {
        if profile == Profile::Rfc9309 { self.at(Band::Must) } else { 0 }
    }

    /// Its causes, without those that stand apart.
    pub fn counted(&self) -> usize {
        self.causes.iter().filter(|(band, _)| !band.is_apart()).map(|(_, count)| count).sum()
    }

    /// The best is the least. What was not tested earns no place.
    pub(super) fn place(&self) -> impl Ord + use<> {
        (self.is_unsurveyed, self.sites.own, self.at_worst, self.sites.derived)
    }
}
