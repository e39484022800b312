//! Who was tested, and who could not be.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::{Arguments, Setup};

/// What was tested, and how it was called.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Identity {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// Where `version` is that of a binding, the commit of the library itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub commit: Option<String>,
    /// The interpreter or compiler, with its version.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub runtime: Option<String>,
    /// How the file's bytes reach the library.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decoding: Option<String>,
    /// The library call that gives a verdict.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub crawler: Option<Setup>,
    pub arguments: Arguments,
}

/// An implementation that could not be installed or started.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Skipped {
    pub name: String,
    pub reason: String,
    /// Whether it was asked for by name, and not as one of all.
    #[serde(default)]
    pub named: bool,
}

/// A fault so gross that the results tell little else.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    #[strum(
        to_string = "allow and disallow are swapped, even on the plainest file; look at the adapter"
    )]
    Swapped,
    #[strum(to_string = "it hangs on most of the files that it is given")]
    HangsOnMost,
}

impl Identity {
    /// The name of repcheck's own matcher.
    pub const REFERENCE: &str = "reference";

    /// The name and the version.
    pub fn label(&self) -> String {
        std::iter::once(&self.name).chain(&self.edition()).join(" ")
    }

    /// Its version, as a reader should see it.
    pub fn edition(&self) -> Option<String> {
        match (&self.commit, &self.version) {
            (Some(commit), Some(version)) => Some(format!("{commit} (binding {version})")),
            (_, version) => version.clone(),
        }
    }

    pub fn is_reference(&self) -> bool {
        self.name == Self::REFERENCE
    }
}
