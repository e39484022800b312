//! What changed between two saved results.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use itertools::Itertools;
use repcheck_cases::Expect;
use repcheck_oracle::Outcome;
use serde::Serialize;

use crate::format::{Identity, Judged, Results, Run, serve_alike};

#[derive(Debug, Serialize)]
pub struct Diff {
    pub pairs: Vec<Pair>,
    /// Implementations that only one side has.
    pub only_old: Vec<String>,
    pub only_new: Vec<String>,
}

/// The two runs of one implementation.
#[derive(Debug, Serialize)]
pub struct Pair {
    pub old: Identity,
    pub new: Identity,
    pub changes: Vec<Change>,
    /// Checks that only one side has, or that ask another question under the same id.
    pub added_checks: usize,
    pub removed_checks: usize,
}

#[derive(Debug, Serialize)]
pub struct Change {
    pub kind: ChangeKind,
    pub id: String,
    pub title: String,
    pub old: Option<Outcome>,
    pub new: Outcome,
    pub causes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ChangeKind {
    /// A pass became a failure, or an answer became no answer at all.
    Regression,
    Fix,
    /// Both answers conform.
    OpenQuestion,
    /// It failed before, in a way that was no better.
    StillFailing,
    /// The old results lack this check, so the implementation may not have changed.
    NewCheckFails,
}

impl Diff {
    pub fn between(old: &Results, new: &Results) -> Result<Self> {
        let (was, is) = (old.profile, new.profile);
        ensure!(was == is, "the old results are for the {was} profile, and the new ones for {is}");
        let pairs = pair_up(&old.runs, &new.runs);
        ensure!(!pairs.is_empty(), "the two results have no implementation in common");
        let unpaired = |runs: &[Run]| {
            let paired = |run: &&Run| {
                pairs.iter().any(|(a, b)| std::ptr::eq(*a, *run) || std::ptr::eq(*b, *run))
            };
            runs.iter().filter(|run| !paired(run)).map(|run| run.implementation.label()).collect()
        };
        let (only_old, only_new) = (unpaired(&old.runs), unpaired(&new.runs));
        let pairs = pairs
            .iter()
            .map(|&(before, after)| Pair::between((old, before), (new, after)))
            .try_collect()?;
        Ok(Self { pairs, only_old, only_new })
    }

    pub fn has_regressions(&self) -> bool {
        let mut changes = self.pairs.iter().flat_map(|pair| &pair.changes);
        changes.any(|change| change.kind == ChangeKind::Regression)
    }
}

/// Two lone runs belong together whatever their names. Among several, the same release comes first.
fn pair_up<'a>(old: &'a [Run], new: &'a [Run]) -> Vec<(&'a Run, &'a Run)> {
    if let ([old], [new]) = (old, new) {
        return vec![(old, new)];
    }
    let partner = |run: &Run| {
        let namesakes =
            || old.iter().filter(|other| other.implementation.name == run.implementation.name);
        namesakes()
            .find(|other| other.implementation.version == run.implementation.version)
            .or_else(|| namesakes().next_back())
    };
    new.iter().filter_map(|run| Some((partner(run)?, run))).collect()
}

impl Pair {
    fn between((old, before): (&Results, &Run), (new, after): (&Results, &Run)) -> Result<Self> {
        let earlier: HashMap<_, _> =
            old.judged(before).map(|judged| (&judged.check.id, judged)).collect();
        let failed: HashMap<_, _> =
            before.failures.iter().map(|failure| (&failure.id, failure)).collect();
        let (mut changes, mut shared) = (Vec::new(), 0);
        for (now, failure) in new.with_failures(after) {
            let same_question = |then: &&Judged<'_>| serve_alike(then.case, now.case);
            let then = earlier.get(&now.check.id).filter(same_question).map(|then| then.outcome);
            shared += usize::from(then.is_some());
            if let Some(kind) = ChangeKind::of(then, now.outcome, now.expected) {
                let failure = failure.or(failed.get(&now.check.id).copied());
                let causes = failure.map(|failure| failure.causes.clone()).unwrap_or_default();
                let (id, title) = (now.check.id.clone(), now.case.title.clone());
                changes.push(Change { kind, id, title, old: then, new: now.outcome, causes });
            }
        }
        ensure!(shared > 0, "the two results have no check in common");
        changes.sort_by_key(|change| change.kind);
        Ok(Self {
            old: before.implementation.clone(),
            new: after.implementation.clone(),
            changes,
            added_checks: after.outcomes.len().saturating_sub(shared),
            removed_checks: before.outcomes.len().saturating_sub(shared),
        })
    }
}

impl ChangeKind {
    /// Both outcomes are held to today's expectation, so a corrected case is not blamed on the parser.
    pub fn of(then: Option<Outcome>, now: Outcome, expected: Expect) -> Option<Self> {
        let Some(then) = then else {
            return (!now.passes(expected)).then_some(Self::NewCheckFails);
        };
        let severity = |outcome: Outcome| (outcome.verdict().is_none(), outcome.is_breakdown());
        Some(match (then.passes(expected), now.passes(expected)) {
            _ if then == now => return None,
            (true, true) => Self::OpenQuestion,
            (true, false) => Self::Regression,
            (false, true) => Self::Fix,
            (false, false) if severity(now) > severity(then) => Self::Regression,
            (false, false) => Self::StillFailing,
        })
    }
}
