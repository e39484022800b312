//! The causes that a maintainer intends.

use std::collections::BTreeMap;

use repcheck_cases::CrawlerFault;
use repcheck_oracle::model::{self, Quirks};
use repcheck_oracle::{Cause, Input, Outcome};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// The reason for each cause, or family of causes, that is intended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Accepted(#[schemars(with = "BTreeMap<String, String>")] BTreeMap<Name, Reason>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
struct Name {
    name: String,
    causes: Vec<Cause>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
struct Reason(String);

impl Accepted {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// The reason for the first of `causes`, if there are some and all are accepted.
    pub fn reason(&self, causes: &[Cause]) -> Option<&str> {
        let reason = |cause| self.0.iter().find(|(name, _)| name.causes.contains(cause));
        let reasons: Vec<_> = causes.iter().map(reason).collect::<Option<_>>()?;
        reasons.first().map(|(_, Reason(reason))| reason.as_str())
    }

    /// The same for causes as results name them, which may be faults of a crawler.
    pub fn reason_by_names(&self, names: &[String]) -> Option<&str> {
        let reason = |name: &String| match name.parse() {
            Ok(cause) => self.reason(&[cause]),
            Err(_) => self.0.iter().find(|(it, _)| it.name == *name).map(|(_, it)| it.0.as_str()),
        };
        names.iter().map(reason).collect::<Option<Vec<_>>>()?.first().copied()
    }

    /// The model `fitted`, as it would be without the accepted causes.
    pub fn taken_from(&self, fitted: Quirks) -> Quirks {
        self.0.keys().flat_map(|name| &name.causes).fold(fitted, |quirks, &cause| match cause {
            Cause::Has(quirk) => quirks - quirk,
            Cause::Lacks(quirk) => quirks | quirk,
        })
    }

    /// Whether they are what turns the outcome `then` into `now`, for a parser with the model `fitted`.
    pub fn predicts(&self, fitted: Quirks, input: &Input, then: Outcome, now: Outcome) -> bool {
        let without = self.taken_from(fitted);
        without != fitted && {
            let [with, without] = [fitted, without].map(|quirks| model::evaluate(quirks, input));
            with != without && now.agrees_with(with) && then.agrees_with(without)
        }
    }
}

impl std::str::FromStr for Name {
    type Err = repcheck_oracle::cause::UnknownCause;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let causes =
            CrawlerFault::get(name).map_or_else(|| Cause::named(name), |_| Ok(Vec::new()))?;
        Ok(Self { name: name.to_owned(), causes })
    }
}

impl std::fmt::Display for Name {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.name)
    }
}

impl TryFrom<String> for Reason {
    type Error = &'static str;

    fn try_from(reason: String) -> Result<Self, Self::Error> {
        if reason.trim().is_empty() {
            Err("a cause is accepted only with a reason")
        } else {
            Ok(Self(reason))
        }
    }
}
