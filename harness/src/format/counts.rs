//! Counts per level, over all the checks that apply.

use std::collections::BTreeMap;
use std::fmt;

use repcheck_cases::{Check, Level};
use repcheck_oracle::Outcome;
use repcheck_oracle::judge::Firmness;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::Judged;

/// Where a check is counted: under its level, unless it is disputed or has a raw URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, VariantArray, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Band {
    Must,
    Should,
    Convention,
    Open,
    Disputed,
    RawUrl,
}

impl Band {
    pub fn of(check: &Check) -> Self {
        match check.level {
            _ if check.is_disputed() => Self::Disputed,
            level if level != Level::Open && check.has_raw_url() => Self::RawUrl,
            level => level.into(),
        }
    }

    /// Whether its checks count in no level, topic or ranking.
    pub fn is_apart(self) -> bool {
        matches!(self, Self::Disputed | Self::RawUrl)
    }
}

impl From<&Firmness> for Band {
    fn from(firmness: &Firmness) -> Self {
        if firmness.disputed { Self::Disputed } else { firmness.level.into() }
    }
}

impl From<Level> for Band {
    fn from(level: Level) -> Self {
        match level {
            Level::Must => Self::Must,
            Level::Should => Self::Should,
            Level::Convention => Self::Convention,
            Level::Open => Self::Open,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub passed: usize,
    pub total: usize,
}

impl Tally {
    pub fn add(&mut self, passed: bool) {
        self.passed += usize::from(passed);
        self.total += 1;
    }

    pub fn failed(self) -> usize {
        self.total.saturating_sub(self.passed)
    }
}

impl FromIterator<bool> for Tally {
    fn from_iter<I: IntoIterator<Item = bool>>(passes: I) -> Self {
        let mut tally = Self::default();
        passes.into_iter().for_each(|passed| tally.add(passed));
        tally
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.passed, self.total)
    }
}

/// A tally for each band that has a check.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Counts(pub BTreeMap<Band, Tally>);

impl Counts {
    pub fn of<'a>(checks: impl Iterator<Item = Judged<'a>>) -> Self {
        let mut counts = Self::default();
        for judged in checks.filter(|judged| judged.outcome != Outcome::Inapplicable) {
            counts.0.entry(Band::of(judged.check)).or_default().add(judged.passed());
        }
        counts
    }
}
