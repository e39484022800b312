//! Which divergences count, among those on inputs that no case covers.

use repcheck_cases::{Clause, Level};
use repcheck_oracle::judge::Firmness;
use repcheck_oracle::{Cause, Judge, Outcome};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Accepted;

/// What every parser owes to any input: an answer.
const ROBUSTNESS_CLAUSE: &str = "untrusted-content";

/// What `--level`, `--skip-tag` and `--accept` choose. By default, everything counts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Selection {
    /// With none, every level counts.
    pub levels: Vec<Level>,
    pub skip_disputed: bool,
    /// A divergence does not count if all its causes are among these.
    #[serde(default, skip_serializing_if = "Accepted::is_empty")]
    pub accepted: Accepted,
}

impl Selection {
    pub fn is_everything(&self) -> bool {
        *self == Self::default()
    }

    /// Whether a divergence with these `causes` counts.
    pub fn has(&self, judge: &Judge<'_>, url: &str, outcome: Outcome, causes: &[Cause]) -> bool {
        self.accepted.reason(causes).is_none() && self.has_level(judge, url, outcome, causes)
    }

    /// The same, whichever causes are accepted.
    pub fn has_level(
        &self,
        judge: &Judge<'_>,
        url: &str,
        outcome: Outcome,
        causes: &[Cause],
    ) -> bool {
        self.levels.is_empty() && !self.skip_disputed || {
            let Firmness { level, disputed, .. } = firmness(judge, url, outcome, causes);
            (self.levels.is_empty() || self.levels.contains(&level))
                && !(disputed && self.skip_disputed)
        }
    }
}

/// How firm the requirement is that `outcome` breaks.
pub fn firmness(judge: &Judge<'_>, url: &str, outcome: Outcome, causes: &[Cause]) -> Firmness {
    let mut firmness = judge.judge(url).firmness();
    // Where either verdict conforms, a parser still owes one.
    if outcome.verdict().is_none() && firmness.level == Level::Open {
        let Clause { id, level, .. } = Clause::get(ROBUSTNESS_CLAUSE).expect("it is a clause");
        firmness = Firmness { level: *level, disputed: false, clause: Some(id.clone()) };
    }
    firmness.disputed |= !causes.is_empty() && causes.iter().all(|cause| cause.is_disputed());
    firmness
}
