//! What is known of a crawler before any scenario.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub reach: Reach,
    pub naming: Naming,
    /// The option that makes a shipped crawler obey robots.txt, if it does not by default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub switch: Option<String>,
    /// The date of its version.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub released: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub homepage: Option<String>,
    /// What a reader must know to take its results fairly.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

/// How far it goes from the URL that it is given.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Reach {
    /// It follows links.
    Crawler,
    /// It fetches that URL alone.
    Fetcher,
}

/// The name by which it chooses its group.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Naming {
    /// The name that it is given as `%user-agent%`.
    Given,
    /// Always this name.
    Own(String),
    /// It has no product token, and obeys only the group for `*`.
    OnlyStar,
    Unknown,
}
