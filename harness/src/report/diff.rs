//! What changed between two saved results.

use std::collections::{HashMap, HashSet};

use anyhow::{Result, ensure};
use itertools::Itertools;
use repcheck_oracle::{Input, Outcome};
use serde::Serialize;

use crate::format::{
    Accepted, ChangeKind, Identity, Judged, Pin, Pinned, Place, Results, Run, Skipped, serve_alike,
};

#[derive(Debug, Serialize)]
pub struct Diff {
    pub pairs: Vec<Pair>,
    /// Implementations that only one side has.
    pub only_old: Vec<String>,
    pub only_new: Vec<String>,
    /// Those that could not be tested for the new results.
    pub skipped: Vec<Skipped>,
}

/// The two runs of one implementation.
#[derive(Debug, Serialize)]
pub struct Pair {
    pub old: Identity,
    pub new: Identity,
    pub changes: Vec<Change>,
    pub other_changes: Vec<OtherChange>,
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

/// A changed extra or caveat.
#[derive(Debug, Serialize)]
pub struct OtherChange {
    pub kind: Pinned,
    pub id: String,
    pub old: Option<Pin>,
    pub new: Option<Pin>,
}

impl Diff {
    /// A change that the `accepted` causes predict is left out.
    pub fn between(old: &Results, new: &Results, accepted: &Accepted) -> Result<Self> {
        let (was, is) = (old.profile, new.profile);
        ensure!(was == is, "the old results are for the {was} profile, and the new ones for {is}");
        let pairs = pair_up(&old.runs, &new.runs);
        ensure!(
            !pairs.is_empty() || !new.skipped.is_empty(),
            "the two results have no implementation in common"
        );
        let unpaired = |runs: &[Run]| {
            let paired = |run: &&Run| {
                pairs.iter().any(|(a, b)| std::ptr::eq(*a, *run) || std::ptr::eq(*b, *run))
            };
            runs.iter().filter(|run| !paired(run)).map(|run| run.implementation.label()).collect()
        };
        let (only_old, only_new) = (unpaired(&old.runs), unpaired(&new.runs));
        let pairs = pairs
            .iter()
            .map(|&(before, after)| Pair::between((old, before), (new, after), accepted))
            .try_collect()?;
        Ok(Self { pairs, only_old, only_new, skipped: new.skipped.clone() })
    }

    pub fn has_changes(&self) -> bool {
        let has_changes = |pair: &Pair| {
            pair.changes.len() + pair.other_changes.len() + pair.added_checks + pair.removed_checks
                > 0
        };
        self.pairs.iter().any(has_changes) || !self.only_old.is_empty() || !self.only_new.is_empty()
    }

    /// Whether the old results have an implementation or a check that the new ones did not test.
    pub fn has_untested(&self) -> bool {
        !self.only_old.is_empty() || self.pairs.iter().any(|pair| pair.removed_checks > 0)
    }

    /// Whether an implementation could not be tested that was asked for by name, or was before.
    pub fn has_unavailable(&self) -> bool {
        let was_tested = |skipped: &Skipped| {
            let name = skipped.name.split('@').next();
            self.only_old.iter().any(|label| label.split(' ').next() == name)
        };
        self.skipped.iter().any(|skipped| skipped.named || was_tested(skipped))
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
    fn between(
        (old, before): (&Results, &Run),
        (new, after): (&Results, &Run),
        accepted: &Accepted,
    ) -> Result<Self> {
        let earlier: HashMap<_, _> =
            old.judged(before).map(|judged| (&judged.check.id, judged)).collect();
        let failed: HashMap<_, _> =
            before.failures.iter().map(|failure| (&failure.id, failure)).collect();
        let fitted = after.diagnosis.as_ref().map(|diagnosis| diagnosis.quirks());
        let (mut changes, mut shared) = (Vec::new(), HashSet::new());
        for (now, failure) in new.with_failures(after) {
            let same_question = |then: &&Judged<'_>| serve_alike(then.case, now.case);
            let then = earlier.get(&now.check.id).filter(same_question).map(|then| then.outcome);
            shared.extend(then.map(|_| &now.check.id));
            let is_predicted = || match failure {
                Some(failure) => accepted.reason_by_names(&failure.causes).is_some(),
                None => fitted.zip(then).is_some_and(|(fitted, then)| {
                    accepted.predicts(
                        fitted,
                        &Input::of_check(now.case, now.check),
                        then,
                        now.outcome,
                    )
                }),
            };
            if let Some(kind) =
                ChangeKind::of(then, now.outcome, now.expected).filter(|_| !is_predicted())
            {
                let failure = failure.or(failed.get(&now.check.id).copied());
                let causes = failure.map(|failure| failure.causes.clone()).unwrap_or_default();
                let (id, title) = (now.check.id.clone(), now.case.title.clone());
                changes.push(Change { kind, id, title, old: then, new: now.outcome, causes });
            }
        }
        ensure!(!shared.is_empty(), "the two results have no check in common");
        changes.sort_by_key(|change| change.kind);
        let mut pinned: HashMap<_, _> = old
            .pins(before)
            .filter(|it| it.pin.is_some())
            .map(|it| ((it.table, it.key), it.pin))
            .collect();
        let is_comparable =
            |it: &Place<'_>| it.table != Pinned::Open && shared.contains(&it.judged.check.id);
        let places =
            new.pins(after).filter(is_comparable).unique_by(|it| (it.table, it.key.clone()));
        let other_changes = places.filter_map(|Place { table, key, pin, .. }| {
            let old = pinned.remove(&(table, key.clone())).flatten();
            (old != pin).then_some(OtherChange { kind: table, id: key, old, new: pin })
        });
        Ok(Self {
            other_changes: other_changes.sorted_by_key(|change| change.kind).collect(),
            old: before.implementation.clone(),
            new: after.implementation.clone(),
            changes,
            added_checks: after.outcomes.len().saturating_sub(shared.len()),
            removed_checks: before.outcomes.len().saturating_sub(shared.len()),
        })
    }
}
