//! How an answer differs from an earlier one.

use repcheck_cases::Expect;
use repcheck_oracle::Outcome;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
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

impl ChangeKind {
    /// Both outcomes are held to today's expectation, so a corrected case is not blamed on the parser.
    pub fn of(then: Option<Outcome>, now: Outcome, expected: Expect) -> Option<Self> {
        let Some(then) = then else {
            return now.fails(expected).then_some(Self::NewCheckFails);
        };
        let severity = |outcome: Outcome| (outcome.verdict().is_none(), outcome.is_breakdown());
        Some(match (!then.fails(expected), !now.fails(expected)) {
            _ if then == now => return None,
            // Its caveat has changed, and that is shown.
            (true, true) if [then, now].contains(&Outcome::Inapplicable) => return None,
            (true, true) => Self::OpenQuestion,
            (true, false) => Self::Regression,
            (false, true) => Self::Fix,
            (false, false) if severity(now) > severity(then) => Self::Regression,
            (false, false) => Self::StillFailing,
        })
    }
}
