//! The lines of a robots.txt that parsers read differently.

use std::cmp::Reverse;

use itertools::{Itertools, chain};
use repcheck_cases::Expect;
use repcheck_oracle::Outcome;
use repcheck_oracle::judge::is_token;

use super::{ComparedCheck, Comparison};
use crate::format::Sites;

/// A file that is shown among others is at most this large.
const MOST_SHOWN_BYTES: usize = 120;

/// The checks of one clause, and how the current releases are split on it.
pub struct Split<'a> {
    pub checks: Vec<ComparedCheck<'a>>,
    /// The one on which they are most evenly split.
    pub shown: ComparedCheck<'a>,
    pub allowing: usize,
    pub disallowing: usize,
    /// The most sites on which it makes a parser wrong or, if it is open, parsers disagree.
    pub sites: Sites,
}

impl<'a> Comparison<'a> {
    /// One for each open clause.
    pub fn open_questions(&self) -> Vec<Split<'a>> {
        self.splits(|it| it.check.rfc9309 == Expect::Either)
    }

    /// Those on which the current parsers differ, by real sites and then by how evenly.
    pub fn differently_read(&self) -> Vec<Split<'a>> {
        // Otherwise it is the caller's input that they read differently.
        let is_about_file =
            |it: &ComparedCheck<'_>| !it.check.has_raw_url() && is_token(it.check.agent.as_bytes());
        let splits = self.splits(|it| it.size() <= MOST_SHOWN_BYTES && is_about_file(it));
        let minority = |it: &Split<'_>| it.allowing.min(it.disallowing);
        (splits.into_iter().filter(|it| minority(it) > 0))
            .sorted_by_key(|it| Reverse((it.sites.own, it.sites.derived, minority(it))))
            .collect()
    }

    fn splits(&self, is_wanted: impl Fn(&ComparedCheck<'a>) -> bool) -> Vec<Split<'a>> {
        let giving = |check: &ComparedCheck<'_>, outcome| {
            self.current().filter(|it| it.outcome(check) == Some(outcome)).count()
        };
        let split = |(clause, checks): (&String, Vec<ComparedCheck<'a>>)| {
            let shown = *checks.iter().min_by_key(|it| {
                (Reverse(giving(it, Outcome::Allow).min(giving(it, Outcome::Disallow))), it.size())
            })?;
            Some(Split {
                allowing: giving(&shown, Outcome::Allow),
                disallowing: giving(&shown, Outcome::Disallow),
                sites: self.most_sites(clause, &shown),
                checks,
                shown,
            })
        };
        let wanted = self.checks.iter().copied().filter(is_wanted);
        let by_clause = wanted.into_group_map_by(|it| &it.check.clause).into_iter();
        by_clause.sorted_by_key(|(clause, _)| *clause).filter_map(split).collect()
    }

    fn most_sites(&self, clause: &String, shown: &ComparedCheck<'_>) -> Sites {
        let of_faults = self.current().flat_map(|release| {
            let faults = release.causes_of(shown).iter().filter_map(|name| release.fault(name));
            faults.filter(|fault| fault.quirk.clause == *clause).map(|fault| fault.sites)
        });
        let questions =
            self.surveys.iter().flat_map(|it| &it.disagreement).flat_map(|it| &it.questions);
        let open = questions.filter(|found| found.reason.open.as_ref() == Some(clause));
        let all = chain(of_faults, [open.map(|found| found.impact.sites).sum()]);
        all.max_by_key(|sites| (sites.own, sites.derived)).unwrap_or_default()
    }
}
