//! The crawlers in `crawlers/`, built into the binary.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::sys::process::Template;

static CRAWLERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/crawlers");

/// The content of `crawlers/NAME.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shipped {
    #[serde(skip)]
    pub name: String,
    /// As for `--crawler`. `%script%` is the text of `script`.
    #[serde(deserialize_with = "template")]
    pub(super) command: Template,
    /// A command of the same program, which prints its version.
    #[serde(deserialize_with = "template")]
    pub(super) version: Template,
    /// Completes "install ...".
    pub(super) provider: String,
    /// Its product token, if it cannot be given another.
    pub(super) agent: Option<String>,
    /// A file beside this one.
    script: Option<String>,
    /// Python packages. The program is then the interpreter of an environment that has them.
    #[serde(default)]
    pub(super) wheels: Vec<String>,
    /// The oldest minor version of Python that they run on.
    pub(super) python_from: Option<String>,
    #[serde(default)]
    pub(super) env: BTreeMap<String, String>,
}

fn template<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Template, D::Error> {
    let lines = String::deserialize(deserializer)?;
    let words: Vec<_> = lines.split_whitespace().collect();
    words.join(" ").parse().map_err(D::Error::custom)
}

/// Every shipped crawler, by name.
pub fn shipped() -> &'static [Shipped] {
    static ALL: LazyLock<Vec<Shipped>> = LazyLock::new(|| {
        let read = |file: &include_dir::File<'_>| {
            let name = file.path().to_str()?.strip_suffix(".toml")?.to_owned();
            let crawler =
                toml_edit::de::from_slice(file.contents()).expect("the tests load every crawler");
            Some(Shipped { name, ..crawler })
        };
        CRAWLERS.files().filter_map(read).collect()
    });
    &ALL
}

impl Shipped {
    pub(super) fn script(&self) -> &'static str {
        self.script.as_ref().map_or("", |name| {
            let text = CRAWLERS.get_file(name).and_then(|file| file.contents_utf8());
            text.expect("the script is shipped")
        })
    }
}
