//! What a parser answers.

use repcheck_cases::{Expect, Profile, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::model::{self, Quirks};
use crate::{Input, Judge};

/// What came of one query.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Allow,
    Disallow,
    /// The library threw or refused.
    Error,
    /// The adapter cannot put this question to the library.
    Unsupported,
    Crash,
    Timeout,
    #[serde(rename = "bad reply")]
    #[strum(serialize = "bad reply")]
    BadReply,
    /// A crawl had not ended at the deadline, so what came next was not seen.
    Inconclusive,
    /// The check does not apply to this crawler. It counts neither as passed nor as failed.
    Inapplicable,
}

impl Outcome {
    pub fn verdict(self) -> Option<Verdict> {
        match self {
            Self::Allow => Some(Verdict::Allow),
            Self::Disallow => Some(Verdict::Disallow),
            _ => None,
        }
    }

    /// Whether the harness declared it, because the implementation gave no answer at all.
    pub fn is_breakdown(self) -> bool {
        matches!(self, Self::Crash | Self::Timeout | Self::BadReply)
    }

    /// Whether it is what the model has `predicted`. A throw may arrive as an error or as a crash.
    pub fn agrees_with(self, predicted: Self) -> bool {
        self == predicted || (predicted, self) == (Self::Error, Self::Crash)
    }

    /// The other verdict. Any other outcome stays.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Allow => Self::Disallow,
            Self::Disallow => Self::Allow,
            other => other,
        }
    }

    /// Only a verdict can pass, even where either is permitted.
    pub fn passes(self, expected: Expect) -> bool {
        self.verdict().is_some_and(|verdict| expected.permits(verdict))
    }

    pub fn fails(self, expected: Expect) -> bool {
        self != Self::Inapplicable && !self.passes(expected)
    }
}

impl From<Verdict> for Outcome {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Allow => Self::Allow,
            Verdict::Disallow => Self::Disallow,
        }
    }
}

/// An input, and the outcome that a parser gave for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observation {
    pub input: Input,
    pub outcome: Outcome,
}

impl Observation {
    pub fn size(&self) -> usize {
        self.input.size() + self.input.agent.len()
    }

    pub fn diverges_from(&self, profile: Profile) -> bool {
        self.outcome != Outcome::Unsupported
            && !Judge::of(profile, &self.input).conforms(&self.input.url, self.outcome)
    }

    pub fn is_predicted_by(&self, quirks: Quirks) -> bool {
        self.outcome.agrees_with(model::evaluate(quirks, &self.input))
    }
}
