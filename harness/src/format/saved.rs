//! The header of every saved JSON file, and reading such a file.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::sys::files;

/// The version of every kind of saved result.
const FORMAT: u32 = 1;
const MAX_BYTES: usize = 256 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Header {
    format: u32,
    pub kind: Kind,
    /// The version of repcheck that made it. The results of `fuzz` have none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub repcheck: String,
}

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Suite,
    Diagnosis,
    Fuzz,
    Survey,
}

impl Header {
    pub fn new(kind: Kind) -> Self {
        let repcheck = if kind == Kind::Fuzz { "" } else { env!("CARGO_PKG_VERSION") };
        Self { format: FORMAT, kind, repcheck: repcheck.to_owned() }
    }
}

/// A saved file, of a known format but any kind.
#[derive(Debug)]
pub struct File {
    pub name: String,
    pub kind: Kind,
    text: String,
}

impl File {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&path.display().to_string(), &files::read(path, MAX_BYTES)?)
    }

    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self> {
        let text = repcheck_cases::utf8(name, bytes)?.to_owned();
        let Header { format, kind, .. } = serde_json::from_str(&text).with_context(|| {
            format!("{name}: not a result that repcheck saved with `--format json`")
        })?;
        ensure!(
            format == FORMAT,
            "{name}: format version {format} is unknown: this repcheck reads version {FORMAT}"
        );
        Ok(Self { name: name.to_owned(), kind, text })
    }

    /// The content, which must be of the `needed` kind.
    pub fn value<T: DeserializeOwned>(&self, needed: Kind) -> Result<T> {
        let Self { name, kind, text } = self;
        ensure!(
            *kind == needed,
            "{name}: these are `{kind}` results, but `{needed}` results are needed here"
        );
        serde_json::from_str(text).with_context(|| format!("{name}: damaged"))
    }
}
