//! `manifest.toml`: where a shipped parser comes from. `docs/parsers.md` describes the fields.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, IntoEnumIterator};

use super::{Error, sources};

/// How alike a name must be to be suggested, from 0 to 1.
const SUGGESTION_LIKENESS: f64 = 0.8;

#[derive(Clone, Debug, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// The name of the manifest's folder.
    #[serde(skip_deserializing)]
    pub name: String,
    #[serde(skip_deserializing)]
    pub language: Language,
    /// Whether its folder is in `crawlers/`, and not in `adapters/`.
    #[serde(skip)]
    pub(super) is_crawler: bool,
    pub package: String,
    /// The pinned release. A part of the runtime has none.
    pub version: Option<String>,
    pub homepage: String,
    /// The library call that gives a verdict.
    pub call: String,
    pub used_by: Option<String>,
    pub note: Option<String>,
    /// How well-known users call it, where that differs from `call`. A sentence or two each.
    #[serde(default, skip_serializing)]
    pub callers: Vec<String>,
    /// A whole program that makes `call` and prints the answer, with blanks for the input.
    #[serde(skip_serializing)]
    pub snippet: Option<String>,
    /// For each version of a binding, the commit of the library that it carries.
    #[serde(default, skip_serializing)]
    pub commits: BTreeMap<String, String>,
    #[serde(default, skip_serializing)]
    pub origin: Origin,
    /// Other packages to install, at exact versions.
    #[serde(default, skip_serializing)]
    pub(super) dependencies: BTreeMap<String, String>,
    /// A file by which a checkout is known, where no package client checks it.
    #[serde(skip_serializing)]
    pub(super) checkout_has: Option<String>,
    /// Python: the minor versions that have a wheel, if not all do.
    #[serde(default, skip_serializing)]
    pub(super) python: Vec<String>,
    /// Python: the oldest minor version that the pinned release runs on.
    #[serde(skip_serializing)]
    pub(super) python_from: Option<String>,
    /// Python: the module, if it needs no build, so that an edit of a checkout needs no install.
    #[serde(skip_serializing)]
    pub(super) module: Option<String>,
    /// Python: the folder with `pyproject.toml`, if the build needs the rest of the repository.
    #[serde(skip_serializing)]
    pub(super) project: Option<String>,
    /// Python: no wheel is published, so pip has to run the package's build.
    #[serde(default, skip_serializing)]
    pub(super) sdist: bool,
    /// Java: `false` leaves out what the packages themselves depend on.
    #[serde(skip_serializing)]
    pub(super) transitive: Option<bool>,
    /// Newest first, so that the oldest that applies has the last word.
    #[serde(default, skip_serializing)]
    older: Vec<Older>,
}

/// A language that has a protocol loop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Display, EnumIter, Serialize, Deserialize, clap::ValueEnum)]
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
    #[strum(to_string = "PHP")]
    Php,
}

impl Language {
    /// Its folder in `adapters/`, and its name after a fence in Markdown.
    pub fn lower_case(self) -> String {
        self.to_string().to_lowercase()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// The language's package registry.
    #[default]
    Registry,
    /// The language's standard library.
    Runtime,
    /// A package of the operating system, which gives this module.
    System(String),
}

/// What differs in the releases before some version.
#[derive(Clone, Debug, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
struct Older {
    before: String,
    package: Option<String>,
    call: Option<String>,
    sdist: Option<bool>,
    #[serde(default)]
    dependencies: BTreeMap<String, String>,
}

/// Every shipped parser, by language and then by name.
pub fn shipped() -> &'static [Manifest] {
    static SHIPPED: LazyLock<Vec<Manifest>> = LazyLock::new(|| {
        let read = |language| {
            sources::manifests(language).map(move |(name, text)| {
                match toml_edit::de::from_str(&text) {
                    Ok(manifest) => Manifest { name, language, ..manifest },
                    Err(error) => panic!("the built-in manifest of {name} is wrong: {error}"),
                }
            })
        };
        Language::iter().flat_map(read).collect()
    });
    &SHIPPED
}

pub fn find(name: &str) -> Result<&'static Manifest, Error> {
    let found = shipped().iter().find(|manifest| manifest.name == name);
    found.ok_or_else(|| {
        let names = shipped().iter().map(|manifest| manifest.name.as_str());
        let suggestion = (names.clone().chain(["reference"]))
            .map(|known| (strsim::jaro(&name.to_lowercase(), known), known))
            .filter(|(likeness, known)| *likeness > SUGGESTION_LIKENESS && *known != name)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, known)| format!("; did you mean `{known}`?"));
        Error::Selection(format!(
            "no shipped parser is named `{}`{}\nThe shipped parsers are: {}",
            name.escape_debug(),
            suggestion.unwrap_or_default(),
            names.format(", ")
        ))
    })
}

impl Manifest {
    /// This manifest, as the `[package]` of the shipped crawler `name`.
    #[must_use]
    pub fn of_crawler(self, name: &str, language: Language) -> Self {
        Self { name: name.to_owned(), language, is_crawler: true, ..self }
    }

    /// `name@version`, or the name alone if no version is pinned.
    pub fn spec(&self) -> String {
        [&self.name].into_iter().chain(&self.version).join("@")
    }

    /// This manifest, as it applies to another release.
    pub(super) fn release(&self, version: &str) -> Result<Self, Error> {
        let name = &self.name;
        let version = version.strip_prefix('v').unwrap_or(version);
        // It goes into build files and command lines, so it may be nothing but a version.
        let plain = |c: char| c.is_ascii_alphanumeric() || ".-+_".contains(c);
        if !version.starts_with(|c: char| c.is_ascii_digit()) || !version.chars().all(plain) {
            return Err(Error::Selection(format!(
                "`{}` is not a version; write one as in `{name}@{}`",
                version.escape_debug(),
                self.version.as_deref().unwrap_or("3.14.8")
            )));
        }
        if matches!(self.origin, Origin::System(_)) && self.version.as_deref() != Some(version) {
            return Err(Error::Selection(format!(
                "{name} comes from the system's package {}, so a version cannot be chosen; \
                 unpack that release and run it with --source",
                self.package
            )));
        }
        let mut release = self.clone();
        release.version = Some(version.to_owned());
        // Of another release, only pip knows which Pythons it takes.
        release.python_from.take_if(|_| release.version != self.version);
        for older in self.older.iter().cloned() {
            if numbers(version) < numbers(&older.before) {
                release.package = older.package.unwrap_or(release.package);
                release.call = older.call.unwrap_or(release.call);
                release.sdist = older.sdist.unwrap_or(release.sdist);
                release.dependencies.extend(older.dependencies);
            }
        }
        Ok(release)
    }

    /// The name and version of the parser's package, and of the others to install.
    pub(super) fn packages(&self) -> impl Iterator<Item = (&String, &String)> {
        let own = self.version.iter().map(|version| (&self.package, version));
        own.chain(&self.dependencies)
    }
}

/// The first three numbers of a version, with zeros for those that are missing.
pub fn numbers(version: &str) -> [u64; 3] {
    let mut parts = version.split(|c: char| !c.is_ascii_digit());
    [(); 3].map(|()| parts.next().and_then(|n| n.parse().ok()).unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn manifests_are_complete() {
        assert!(shipped().iter().map(|parser| &parser.name).all_unique());
        for parser in shipped() {
            let name = &parser.name;
            let in_runtime = parser.origin == Origin::Runtime;
            assert_eq!(parser.version.is_none(), in_runtime, "{name}");
            let no_client = parser.origin != Origin::Registry || parser.language == Language::Java;
            assert_eq!(parser.checkout_has.is_some(), no_client, "{name}");
            assert!(parser.snippet.is_some(), "{name}");
            let limits = parser.older.iter().map(|older| numbers(&older.before));
            assert!(limits.rev().is_sorted(), "{name}");
        }
    }

    #[test]
    fn older_releases_are_told_apart_by_number() {
        let package = |version| find("crawler-commons").unwrap().release(version).unwrap().package;
        assert!(package("0.5").starts_with("com.google.code."));
        for version in ["0.6", "0.10", "v1.4"] {
            assert!(package(version).starts_with("com.github."), "{version}");
        }
    }

    #[test]
    fn a_version_is_nothing_else() {
        for version in ["", "latest", "-e", "../1", "1 --pre", "1\"", "1<x>"] {
            assert!(find("protego").unwrap().release(version).is_err(), "{version}");
        }
    }
}
