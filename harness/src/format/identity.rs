//! Who was tested, and who could not be.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Arguments;

/// What was tested, and how it was called.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Identity {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// The interpreter or compiler, with its version.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub runtime: Option<String>,
    /// How the file's bytes reach the library.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decoding: Option<String>,
    /// The library call that gives a verdict.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call: Option<String>,
    pub arguments: Arguments,
}

/// An implementation that could not be installed or started.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Skipped {
    pub name: String,
    pub reason: String,
}

impl Identity {
    /// The name of repcheck's own matcher.
    pub const REFERENCE: &str = "reference";

    /// The name and the version.
    pub fn label(&self) -> String {
        std::iter::once(&self.name).chain(&self.version).join(" ")
    }

    pub fn is_reference(&self) -> bool {
        self.name == Self::REFERENCE
    }
}
