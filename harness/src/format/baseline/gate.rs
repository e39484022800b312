//! How a run compares with its baseline.

use std::collections::BTreeMap;

use repcheck_oracle::{Cause, Outcome};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::format::{ChangeKind, Sample};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Gate {
    pub file: String,
    /// The failures that the baseline accepts, each with the reason that it gives.
    pub accepted: BTreeMap<String, Option<String>>,
    pub changes: BTreeMap<String, Change>,
    /// For `fuzz`: the answers that differ from the pinned ones.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<ChangedAnswers>,
    /// What updating does to the entries, as a unified diff.
    pub diff: String,
    pub updated: bool,
    /// Whether the baseline holds only failures, as in version 1.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lacks_pins: bool,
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
    /// Both answers conform.
    OpenQuestion,
    Caveat,
    Sitemaps,
    CrawlDelay,
    Fetches,
    /// It passes, and is newer than the baseline.
    NewCheck,
    /// Some checks that the baseline has seen no longer exist. The key has their topic and number.
    ChecksGone,
    /// The entry matches nothing.
    Unmatched,
    /// The entry matches nothing, but this run saw too little to drop it.
    UnmatchedKept,
}

/// Answers to generated inputs that changed in one way.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChangedAnswers {
    pub kind: ChangeKind,
    /// The main cause of the new answers, if they are wrong and one is known.
    pub cause: Option<Cause>,
    pub count: u64,
    /// The smallest, with its new answer.
    pub example: Sample,
    pub pinned: Outcome,
}

impl Gate {
    pub fn passed(&self) -> bool {
        self.unsettled().next().is_none() && (self.updated || self.answers.is_empty())
    }

    pub fn count(&self) -> u64 {
        self.answers.iter().fold(self.changes.len() as u64, |sum, it| sum.saturating_add(it.count))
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
