//! The words that a check is stated in.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

/// A parser's answer for one URL.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    /// The crawler may fetch the URL.
    Allow,
    /// The crawler must not fetch the URL.
    Disallow,
}

impl Verdict {
    /// The verdict of a parser that answers "is this allowed?".
    pub fn from_allowed(allowed: bool) -> Self {
        if allowed { Self::Allow } else { Self::Disallow }
    }
}

/// The verdicts that conform.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Expect {
    /// Only `allow` conforms.
    Allow,
    /// Only `disallow` conforms.
    Disallow,
    /// Both conform.
    Either,
}

impl Expect {
    /// Whether `verdict` conforms.
    pub fn permits(self, verdict: Verdict) -> bool {
        self == Self::Either || self == verdict.into()
    }
}

impl From<Verdict> for Expect {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Allow => Self::Allow,
            Verdict::Disallow => Self::Disallow,
        }
    }
}

/// How firmly a clause binds, firmest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantArray, VariantNames, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    /// A MUST, the grammar, or a plain normative statement.
    Must,
    /// A SHOULD.
    Should,
    /// Not settled by the text, but most major parsers agree and site owners rely on it.
    Convention,
    /// Either verdict conforms to the RFC. A crash or a hang still fails.
    Open,
}

/// The standard that a parser is held to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Display, EnumString, VariantArray, VariantNames, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Profile {
    /// RFC 9309, read as repcheck's rulings say.
    #[default]
    Rfc9309,
    /// Google's open-source library, with Google's documented 500 KiB limit.
    Google,
}

impl Profile {
    /// The profile that this is not.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Rfc9309 => Self::Google,
            Self::Google => Self::Rfc9309,
        }
    }
}
