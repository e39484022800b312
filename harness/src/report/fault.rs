//! A release's confirmed faults, and the failures that they leave unexplained.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use repcheck_cases::CrawlerFault;
use repcheck_oracle::{Cause, Input};

use super::{ComparedCheck, Comparison, Example, QuirkFacts, Release, Role};
use crate::format::{Band, Failure};

pub struct Fault<'a> {
    pub quirk: QuirkFacts,
    /// The failed checks that it has a part in.
    pub checks: Vec<ComparedCheck<'a>>,
    /// The plainest of those, or else what its diagnosis saw.
    pub example: Example<'a>,
    /// How many sites it affects, over all surveys.
    pub sites: usize,
}

/// Failed checks of one clause.
pub struct Unexplained<'a> {
    pub band: Band,
    pub checks: Vec<ComparedCheck<'a>>,
    pub smallest: ComparedCheck<'a>,
    pub example: Example<'a>,
}

impl<'a> Comparison<'a> {
    /// The causes of each check that `release` fails, as saved. One that was judged under the other
    /// profile then is explained afresh by the saved diagnosis.
    pub(super) fn causes(&self, release: &Release<'a>) -> HashMap<usize, Vec<String>> {
        let causes = |check: &ComparedCheck<'_>| {
            let saved = release.answers[check.number]?;
            let holds = saved.results.profile == self.profile || self.role == Role::Crawlers;
            if let Some(failure) = saved.failure.filter(|_| holds) {
                return Some(failure.causes.clone());
            }
            let input = Input::of_check(check.case, check.check);
            let causes = saved.run.diagnosis.as_ref()?.causes(self.profile, &input, saved.outcome);
            Some(causes.into_iter().map(Cause::name).collect())
        };
        self.failed(release).map(|it| (it.number, causes(&it).unwrap_or_default())).collect()
    }

    /// In order of impact.
    pub(super) fn faults(&self, release: &Release<'a>) -> Vec<Fault<'a>> {
        let mut by_cause = BTreeMap::<&String, Vec<ComparedCheck<'a>>>::new();
        for check in self.failed(release) {
            for name in release.causes_of(&check) {
                by_cause.entry(name).or_default().push(check);
            }
        }
        let mut samples = HashMap::new();
        let diagnoses = release.runs.iter().filter_map(|run| run.diagnosis.as_ref());
        for confirmed in
            diagnoses.filter(|it| it.profile == self.profile).flat_map(|it| it.faults())
        {
            by_cause.entry(&confirmed.name).or_default();
            samples.insert(&confirmed.name, &confirmed.example);
        }

        let fault = |(name, checks): (&String, Vec<ComparedCheck<'a>>)| {
            let quirk = match release.confirmed().find(|quirk| quirk.name == *name) {
                Some(saved) => QuirkFacts::of_confirmed(saved, self.profile),
                None if self.role == Role::Crawlers => CrawlerFault::get(name)?.into(),
                None => QuirkFacts::of(name.parse().ok()?, self.profile),
            };
            let plainest = checks.iter().min_by_key(|it| {
                let is_aside = it.check.clause != quirk.clause;
                let is_contested = it.check.is_disputed() || it.check.google != it.check.rfc9309;
                (release.causes_of(it).len(), is_aside, is_contested, it.size())
            });
            let example = match plainest {
                Some(check) => self.example(release, check)?,
                None => {
                    let sample = *samples.get(name)?;
                    Example {
                        grounds: self.find_grounds(&sample.input, sample.expected),
                        ..sample.into()
                    }
                }
            };
            let surveyed = release.surveyed.iter().filter_map(|(_, run)| run.cause(name));
            let sites = surveyed.map(|it| it.impact.sites.total()).fold(0, usize::saturating_add);
            Some(Fault { quirk, checks, example, sites })
        };
        let order = |it: &Fault<'_>| (it.quirk.disputed, Reverse((it.sites, it.checks.len())));
        by_cause.into_iter().filter_map(fault).sorted_by_key(order).collect()
    }

    /// By band and clause.
    pub(super) fn unexplained(&self, release: &Release<'a>) -> Vec<Unexplained<'a>> {
        let is_unexplained = |check: &ComparedCheck<'_>| {
            release.causes_of(check).iter().all(|name| release.fault(name).is_none())
        };
        let checks = self.failed(release).filter(is_unexplained);
        let by_clause = checks.into_group_map_by(|it| (it.band(), &it.check.clause)).into_iter();
        let group = |((band, _), checks): (_, Vec<ComparedCheck<'a>>)| {
            let smallest = *checks.iter().min_by_key(|check| check.size())?;
            Some(Unexplained { band, example: self.example(release, &smallest)?, smallest, checks })
        };
        by_clause.sorted_by_key(|(key, _)| *key).filter_map(group).collect()
    }

    fn failed(&self, release: &Release<'_>) -> impl Iterator<Item = ComparedCheck<'a>> {
        self.checks.iter().copied().filter(|check| release.passed(check) == Some(false))
    }

    fn example(&self, release: &Release<'a>, it: &ComparedCheck<'a>) -> Option<Example<'a>> {
        let saved = release.answers[it.number]?;
        let answer = saved.failure.map_or(saved.outcome.into(), Failure::answer);
        let (by, grounds) = ((saved.results, &saved.run.implementation), self.grounds(it).cloned());
        Some(Example::of_check((it.case, it.check), by, self.profile, answer, grounds))
    }
}
