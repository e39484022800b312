//! Known failures, so that a gate can be adopted today and tightened later.

mod file;

use std::collections::{BTreeMap, BTreeSet};

use repcheck_cases::digest;
use repcheck_oracle::Outcome;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use file::{Baseline, Entry, Scope, schema};

use super::{Results, Run};

/// What a run has shown. Its keys are the ids of checks, or the causes of findings.
#[derive(Debug, Default)]
pub struct Observed {
    pub failures: BTreeMap<String, Entry>,
    pub passes: BTreeSet<String>,
    /// Keys that exist but were not tried. Their entries are left alone.
    pub untried: BTreeSet<String>,
}

/// How a run compares with its baseline.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Gate {
    pub file: String,
    /// The failures that the baseline accepts, each with the reason that it gives.
    pub accepted: BTreeMap<String, Option<String>>,
    pub changes: BTreeMap<String, Change>,
    /// What updating does to the entries, as a unified diff.
    pub diff: String,
    pub updated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    NewFailure,
    /// It fails in another way than the recorded one.
    OtherOutcome,
    /// It fails, but the check is newer than the baseline.
    NewCheckFails,
    SurprisePass,
    /// The entry matches nothing.
    Unmatched,
    /// The entry matches nothing, but this run saw too little to drop it.
    UnmatchedKept,
}

impl Observed {
    /// What `run` has shown. `all_ids` are the ids of the checks before any filter.
    pub fn of(results: &Results, run: &Run, all_ids: impl IntoIterator<Item = String>) -> Self {
        let mut observed = Self { untried: all_ids.into_iter().collect(), ..Self::default() };
        for (judged, failure) in results.with_failures(run) {
            let id = judged.check.id.clone();
            observed.untried.remove(&id);
            if let Some(failure) = failure {
                let entry = Entry::new(failure.outcome, failure.causes.first().cloned());
                observed.failures.insert(id, entry);
            } else {
                observed.passes.insert(id);
            }
        }
        observed
    }

    fn tried(&self) -> impl Iterator<Item = &String> {
        self.failures.keys().chain(&self.passes)
    }
}

impl Entry {
    pub fn new(outcome: Outcome, cause: Option<String>) -> Self {
        Self { outcome, cause, reason: None }
    }
}

impl Gate {
    pub fn passed(&self) -> bool {
        self.unsettled().next().is_none()
    }

    /// Whether the failure of `key` is in the baseline, as it now stands.
    pub fn accepts(&self, key: &str) -> bool {
        self.updated || self.accepted.contains_key(key)
    }

    /// The changes that call for action. An update settles all but an entry that it had to keep.
    pub fn unsettled(&self) -> impl Iterator<Item = (&String, Change)> {
        let changes = self.changes.iter().map(|(key, change)| (key, *change));
        changes.filter(|(_, change)| !self.updated || *change == Change::UnmatchedKept)
    }
}

impl Baseline {
    /// Compares `observed` with the baseline, and brings the baseline up to date in memory.
    pub fn reconcile(&mut self, observed: &Observed) -> Gate {
        let whole = observed.untried.is_empty() && self.is_for_the_same_cases();
        let mut accepted = BTreeMap::new();
        let mut changes = BTreeMap::new();
        for (key, failure) in &observed.failures {
            let change = match self.entries().get(key) {
                Some(entry) if entry.outcome == failure.outcome => {
                    accepted.insert(key.clone(), entry.reason.clone());
                    continue;
                }
                Some(_) => Change::OtherOutcome,
                None if self.predates(key) => Change::NewCheckFails,
                None => Change::NewFailure,
            };
            changes.insert(key.clone(), change);
        }
        let is_gone = |key: &&String| {
            !observed.failures.contains_key(*key) && !observed.untried.contains(*key)
        };
        for key in self.entries().keys().filter(is_gone) {
            let unmatched = if whole { Change::Unmatched } else { Change::UnmatchedKept };
            let passes = observed.passes.contains(key);
            changes.insert(key.clone(), if passes { Change::SurprisePass } else { unmatched });
        }

        let before = self.entries_text();
        let dropped = changes
            .iter()
            .filter(|(_, change)| matches!(change, Change::SurprisePass | Change::Unmatched));
        self.edit(&observed.failures, &dropped.map(|(key, _)| key.as_str()).collect());
        let saw_all = observed.untried.is_empty()
            && !changes.values().any(|change| *change == Change::UnmatchedKept);
        self.remember(observed.tried().map(|key| digest(key)), saw_all);
        let diff = similar::TextDiff::configure()
            .algorithm(similar::Algorithm::Patience)
            .diff_lines(&before, self.entries_text())
            .unified_diff()
            .context_radius(0)
            .to_string();
        Gate { file: self.name.clone(), accepted, changes, diff, updated: false }
    }
}
