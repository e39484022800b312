//! The languages that have a protocol loop.

use serde::Serialize;
use strum::{Display, EnumIter};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Display, EnumIter, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
#[value(rename_all = "lower")]
pub enum Language {
    #[default]
    Python,
    #[value(alias = "js", alias = "node")]
    JavaScript,
    Rust,
    Java,
    Go,
    Perl,
    Ruby,
}

impl Language {
    /// Its folder under `adapters/`.
    pub(super) fn folder(self) -> String {
        self.to_string().to_lowercase()
    }
}
