//! An outcome, with what the implementation said about it.

use std::fmt;

use repcheck_oracle::Outcome;

use crate::sys::visible;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub outcome: Outcome,
    /// What went wrong, when the outcome is not a verdict.
    pub message: Option<String>,
}

impl Answer {
    pub fn new(outcome: Outcome, message: impl AsRef<str>) -> Self {
        Self { outcome, message: Some(visible::excerpt(message.as_ref())) }
    }
}

impl From<Outcome> for Answer {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, message: None }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.message {
            Some(message) => write!(f, "{} ({message})", self.outcome),
            None => self.outcome.fmt(f),
        }
    }
}
