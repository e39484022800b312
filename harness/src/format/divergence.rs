//! One divergence or difference on a real site, and what it is counted under.

use repcheck_oracle::{Cause, Outcome, Query};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Basis;

/// What a divergence or a difference is counted under.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Reason {
    /// A confirmed quirk of the parser, or null where none explains the outcome.
    pub cause: Option<String>,
    /// Where there is no cause, the name of the rewrite that makes the parser right.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cure: Option<String>,
    /// Where both outcomes conform, the clause of the open question.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub open: Option<String>,
    /// Whether it is the parser named by `--against` that is wrong.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fixed: bool,
    pub disputed: bool,
    /// Whether the URL is a derived one that no site would link to.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unlikely: bool,
}

/// One divergence on a real file. The order of the fields is the order of preference.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SiteExample {
    pub basis: Basis,
    /// The size of the file.
    pub bytes: usize,
    /// Its path within the surveyed folder or tar, or else its URL or site.
    pub file: String,
    #[serde(flatten)]
    pub query: Query,
    pub outcome: Outcome,
    /// The reference's verdict, and its reason.
    pub expected: Outcome,
    pub why: String,
    /// What the parser named by `--against` answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub against: Option<Outcome>,
    /// Where parsers disagree, those that allow the URL.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub allowed_by: Vec<String>,
}

/// A line of `survey --rows`: one divergence or difference.
#[derive(Debug, Serialize)]
pub struct SurveyRow<'a> {
    pub site: &'a str,
    #[serde(flatten)]
    pub query: Query,
    pub basis: Basis,
    pub parser: &'a str,
    pub outcome: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<Outcome>,
    #[serde(flatten)]
    pub reason: &'a Reason,
    /// Further causes that have a part in it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub together_with: Vec<&'a str>,
}

impl Reason {
    /// `None` also if the catalogue no longer has the name.
    pub fn known_cause(&self) -> Option<Cause> {
        self.cause.as_ref()?.parse().ok()
    }

    /// The same with the family of its cause, if that has one.
    pub fn of_family(&self) -> Option<Self> {
        let family = self.known_cause()?.family()?;
        Some(Self { cause: Some(family.name().to_owned()), ..self.clone() })
    }
}
