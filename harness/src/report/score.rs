//! The figures of every score table.

use std::collections::BTreeMap;
use std::fmt;

use repcheck_cases::{Case, Check, Expect, Profile};
use repcheck_oracle::Outcome;

use crate::format::{Band, Results, Run, Tally};

/// Checks by what came of them. Those that do not apply to a crawler are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub passed: usize,
    pub failed: usize,
    pub not_run: usize,
}

/// One implementation's row of the score tables.
#[derive(Debug, Default)]
pub struct Scores<'a> {
    pub by_band: BTreeMap<Band, Score>,
    /// The bands that stand apart are left out. Every topic has a score, even if it is of no checks.
    pub by_topic: BTreeMap<&'a str, Score>,
    /// How many of its sitemap lists, and of its crawl delays, were as expected.
    pub sitemaps: Tally,
    pub crawl_delays: Tally,
}

impl<'a> Scores<'a> {
    /// Each check comes with its outcome, if it was run.
    pub fn new(
        checks: impl Iterator<Item = (&'a Case, &'a Check, Option<Outcome>)>,
        profile: Profile,
        (sitemaps, crawl_delays): (Tally, Tally),
    ) -> Self {
        let mut scores = Self { sitemaps, crawl_delays, ..Self::default() };
        for (case, check, outcome) in checks {
            let expected = check.expected(profile);
            scores.by_band.entry(Band::of(check)).or_default().add(outcome, expected);
            let topic = scores.by_topic.entry(&case.topic).or_default();
            if !Band::of(check).is_apart() {
                topic.add(outcome, expected);
            }
        }
        scores
    }

    pub fn of_run(results: &'a Results, run: &'a Run) -> Self {
        let checks = results.judged(run).map(|it| (it.case, it.check, Some(it.outcome)));
        Self::new(checks, results.profile, (run.sitemap_tally(), run.delay_tally()))
    }
}

impl Score {
    pub(super) fn add(&mut self, outcome: Option<Outcome>, expected: Expect) {
        match outcome {
            Some(outcome) => {
                self.passed += usize::from(outcome.passes(expected));
                self.failed += usize::from(outcome.fails(expected));
            }
            None => self.not_run += 1,
        }
    }

    pub fn total(self) -> usize {
        self.passed + self.failed + self.not_run
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.passed, self.total())?;
        match self.not_run {
            0 => Ok(()),
            not_run => write!(f, ", {not_run} not run"),
        }
    }
}
