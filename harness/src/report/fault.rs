//! A release's confirmed faults, and the failures that they leave unexplained.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use repcheck_cases::CrawlerFault;
use repcheck_oracle::{Cause, Input, Outcome};

use super::{ComparedCheck, Comparison, Example, QuirkFacts, Release, Role};
use crate::format::{Band, Failure, Sites};

pub struct Fault<'a> {
    pub quirk: QuirkFacts,
    /// The firmest that it was seen to break on this release.
    pub band: Band,
    /// The failed checks that it has a part in.
    pub checks: Vec<ComparedCheck<'a>>,
    /// The plainest of those.
    pub plainest: Option<ComparedCheck<'a>>,
    /// That check, or else what its diagnosis saw.
    pub example: Example<'a>,
    /// The sites that it affects, over all surveys.
    pub sites: Sites,
}

/// Failed checks with one cure or, where they have none, one clause.
pub struct Unexplained<'a> {
    /// The firmest of theirs.
    pub band: Band,
    pub cure: Option<&'a String>,
    /// Whether they showed neither a pass nor a fault.
    pub is_untested: bool,
    pub checks: Vec<ComparedCheck<'a>>,
    pub smallest: ComparedCheck<'a>,
    pub example: Example<'a>,
}

impl Fault<'_> {
    /// The clause that its example breaks.
    pub fn clause(&self) -> &str {
        let check = self.plainest.filter(|check| check.band() == self.band);
        check.map_or(&self.quirk.clause, |it| &it.check.clause)
    }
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
        // Only a parser that fails is diagnosed, so over a part of the suite the others would look better.
        let diagnoses =
            release.diagnoses().filter(|it| self.is_whole && it.profile == self.profile);
        for confirmed in diagnoses.flat_map(|it| it.faults()) {
            by_cause.entry(&confirmed.name).or_default();
            samples.insert(&confirmed.name, &confirmed.example);
        }

        let fault = |(name, checks): (&String, Vec<ComparedCheck<'a>>)| {
            let quirk = match release.confirmed(self.profile).find(|quirk| quirk.name == *name) {
                Some(saved) => QuirkFacts::of_confirmed(saved, self.profile),
                None if self.role == Role::Crawlers => CrawlerFault::get(name)?.into(),
                None => QuirkFacts::of(name.parse().ok()?, self.profile),
            };
            let plainest = checks.iter().min_by_key(|it| {
                let is_aside = it.check.clause != quirk.clause;
                let is_contested = it.check.is_disputed() || it.check.google != it.check.rfc9309;
                (release.causes_of(it).len(), it.band(), is_aside, is_contested, it.size())
            });
            let (example, band) = match plainest {
                Some(check) => {
                    let example = self.example(release, check)?;
                    // Otherwise another cause, or a clause that a crash leaves unbroken, makes it firm.
                    let breaks_check = release.causes_of(check).len() == 1
                        && !example.answer.outcome.is_breakdown();
                    (example, Some(check.band()).max(quirk.band().filter(|_| !breaks_check))?)
                }
                None => {
                    let sample = *samples.get(name)?;
                    let grounds = self.find_grounds(&sample.input, sample.expected);
                    let band = sample.firmness.as_ref().map(Band::from).max(quirk.band())?;
                    (Example { grounds, ..sample.into() }, band)
                }
            };
            let surveyed = release.surveyed.iter().filter_map(|(_, run)| run.cause(name));
            let sites = surveyed.map(|it| it.impact.sites).sum();
            Some(Fault { quirk, band, plainest: plainest.copied(), checks, example, sites })
        };
        let order = |Fault { band, sites, checks, .. }: &Fault<'_>| {
            (
                band.is_apart().then_some(*band),
                Reverse((sites.own, sites.derived)),
                *band,
                Reverse(checks.len()),
            )
        };
        by_cause.into_iter().filter_map(fault).sorted_by_key(order).collect()
    }

    /// The firmest first, and the untested last.
    pub(super) fn unexplained(&self, release: &Release<'a>) -> Vec<Unexplained<'a>> {
        let is_unexplained = |check: &ComparedCheck<'_>| {
            release.causes_of(check).iter().all(|name| release.fault(name).is_none())
        };
        let groups = self.failed(release).filter(is_unexplained).into_group_map_by(|it| {
            let outcome = release.outcome(it);
            let is_untested = matches!(outcome, Some(Outcome::Inconclusive | Outcome::Unsupported));
            let cure = release.answers[it.number].and_then(|saved| saved.failure?.cure.as_ref());
            let cure = cure.filter(|cure| cure.names_a_stage()).map(|cure| &cure.name);
            (is_untested, cure, cure.is_none().then_some(&it.check.clause))
        });
        let group = |((is_untested, cure, _), checks): (_, Vec<ComparedCheck<'a>>)| {
            let smallest = *checks.iter().min_by_key(|check| (check.band(), check.size()))?;
            let (band, example) = (smallest.band(), self.example(release, &smallest)?);
            Some(Unexplained { band, cure, is_untested, example, smallest, checks })
        };
        let order = |it: &Unexplained<'_>| (it.is_untested, it.band, it.smallest.number);
        groups.into_iter().filter_map(group).sorted_by_key(order).collect()
    }

    fn failed(&self, release: &Release<'_>) -> impl Iterator<Item = ComparedCheck<'a>> {
        self.checks.iter().copied().filter(|check| release.passed(check) == Some(false))
    }

    fn example(&self, release: &Release<'a>, it: &ComparedCheck<'a>) -> Option<Example<'a>> {
        let saved = release.answers[it.number]?;
        let answer = saved.failure.map_or(saved.outcome.into(), Failure::answer);
        let (by, grounds) = ((saved.results, &saved.run.implementation), self.grounds(it));
        Some(Example::of_check((it.case, it.check), by, self.profile, answer, grounds))
    }
}
