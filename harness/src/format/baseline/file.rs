//! The baseline file. It is TOML and is edited in place, so that reasons and comments stay.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use repcheck_cases::{Error, MAX_FILE_BYTES, Profile, digest};
use repcheck_oracle::Outcome;
use schemars::JsonSchema;
use serde::Deserialize;
use toml_edit::{Array, DocumentMut, InlineTable, Item, TableLike};

use crate::format::Subcommand;
use crate::sys::files;

const VERSION: u32 = 1;
const DIGESTS_PER_LINE: usize = 11;
const SEEN_COMMENT: &str =
    "\n# The checks that existed at the last update, so that newer ones can be told apart.\n";

/// A repcheck baseline: the failures that a gate accepts.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "Baseline")]
struct Content {
    #[expect(dead_code, reason = "checked before the other fields")]
    version: u32,
    kind: Subcommand,
    profile: Profile,
    /// The failures, by the id of the check or the cause of the finding.
    known: BTreeMap<String, Entry>,
    seen: Option<Seen>,
}

/// The checks that existed at the last update.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Seen {
    /// The paths given to `--cases`.
    cases: Vec<String>,
    /// A hash of each check's id.
    checks: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(
    deny_unknown_fields,
    expecting = "an entry, such as { outcome = \"allow\", reason = \"…\" }"
)]
pub struct Entry {
    /// The wrong outcome. Any other is a change.
    pub outcome: Outcome,
    pub cause: Option<String>,
    /// Yours to write. Updates keep it.
    pub reason: Option<String>,
}

/// What a baseline is for.
#[derive(Clone, Debug)]
pub struct Scope {
    pub kind: Subcommand,
    pub profile: Profile,
    /// The paths given to `--cases`.
    pub cases: Vec<String>,
}

#[derive(Debug)]
pub struct Baseline {
    pub(super) name: String,
    scope: Scope,
    document: DocumentMut,
    known: BTreeMap<String, Entry>,
    seen_cases: Option<Vec<String>>,
    seen_checks: BTreeSet<u32>,
}

pub fn schema() -> schemars::Schema {
    schemars::schema_for!(Content)
}

impl Baseline {
    pub fn read(path: &Path, scope: Scope) -> Result<Self> {
        let name = path.display().to_string();
        ensure!(path.exists(), "{name}: no such baseline; `--update-baseline` makes one");
        Self::parse(&name, &files::read(path, MAX_FILE_BYTES)?, scope)
    }

    /// A baseline that accepts nothing.
    pub fn empty(name: &str, scope: Scope) -> Self {
        let Scope { kind, profile, .. } = scope;
        let text = format!(
            "# The failures that `repcheck {kind} --baseline` accepts.\n\
             # `--update-baseline` keeps your comments, \
             and any `reason = \"…\"` that you add to an entry.\n\
             version = {VERSION}\nkind = \"{kind}\"\nprofile = \"{profile}\"\n\n[known]\n"
        );
        Self::parse(name, text.as_bytes(), scope).expect("a valid baseline")
    }

    pub fn parse(name: &str, bytes: &[u8], scope: Scope) -> Result<Self> {
        let text = repcheck_cases::utf8(name, bytes)?;
        let damaged = |span: Option<std::ops::Range<usize>>, cause: &str| {
            let (offset, cause) =
                (span.map(|span| span.start), format!("damaged baseline: {cause}"));
            Error::at_offset(name, text.as_bytes(), offset, cause)
        };
        let document: DocumentMut = text
            .parse()
            .map_err(|error: toml_edit::TomlError| damaged(error.span(), error.message()))?;
        if let Some(version) = document.get("version").and_then(Item::as_integer) {
            ensure!(
                version == i64::from(VERSION),
                "{name}: format version {version} is unknown: this repcheck reads version {VERSION}"
            );
        }
        let Content { kind, profile, known, seen, .. } = toml_edit::de::from_str(text)
            .map_err(|error| damaged(error.span(), error.message()))?;
        let Scope { kind: command, profile: wanted, .. } = scope;
        let is_for = format!("{name}: this is a baseline for");
        ensure!(kind == command, "{is_for} `repcheck {kind}`, not for `repcheck {command}`");
        ensure!(profile == wanted, "{is_for} `--profile {profile}`, not for {wanted}");
        let digests = seen.iter().flat_map(|seen| seen.checks.split_whitespace());
        let seen_checks = digests
            .map(|hex| {
                u32::from_str_radix(hex, 16).with_context(|| {
                    format!("{name}: damaged baseline: `{hex}` under [seen] is no hash")
                })
            })
            .try_collect()?;
        let (name, seen_cases) = (name.to_owned(), seen.map(|seen| seen.cases));
        Ok(Self { name, scope, document, known, seen_cases, seen_checks })
    }

    /// The entries as they were read.
    pub fn entries(&self) -> &BTreeMap<String, Entry> {
        &self.known
    }

    pub fn text(&self) -> String {
        self.document.to_string()
    }

    pub(super) fn is_for_the_same_cases(&self) -> bool {
        self.seen_cases.as_ref().is_none_or(|cases| *cases == self.scope.cases)
    }

    pub(super) fn predates(&self, check: &str) -> bool {
        self.seen_cases.is_some() && !self.seen_checks.contains(&digest(check))
    }

    pub(super) fn entries_text(&self) -> String {
        let mut known = self.document.clone();
        known.retain(|key, _| key == "known");
        known.to_string()
    }

    /// Records `failures` and removes `dropped`, touching nothing else in an entry.
    pub(super) fn edit(&mut self, failures: &BTreeMap<String, Entry>, dropped: &BTreeSet<&str>) {
        let Ok(mut known) = std::mem::take(&mut self.document["known"]).into_table() else {
            return;
        };
        known.retain(|key, _| !dropped.contains(key));
        for (key, failure) in failures {
            let entry = known.entry(key).or_insert_with(|| InlineTable::new().into());
            if let Some(entry) = entry.as_table_like_mut() {
                set(entry, "outcome", Some(&failure.outcome.to_string()));
                set(entry, "cause", failure.cause.as_deref());
            }
        }
        known.sort_values();
        known.set_implicit(false);
        self.document["known"] = known.into();
    }

    /// Records the checks that were tried. Unless they are all that exist, the earlier ones stay.
    pub(super) fn remember(&mut self, digests: impl Iterator<Item = u32>, saw_all: bool) {
        if self.scope.kind == Subcommand::Fuzz {
            return;
        }
        if saw_all {
            self.seen_checks.clear();
            self.seen_cases = None;
        }
        self.seen_checks.extend(digests);
        let lines =
            self.seen_checks.iter().map(|digest| format!("{digest:08x}")).chunks(DIGESTS_PER_LINE);
        let checks: String = lines.into_iter().map(|mut line| line.join(" ") + "\n").collect();
        let seen = self.document.entry("seen").or_insert_with(|| {
            let mut table = toml_edit::Table::new();
            table.decor_mut().set_prefix(SEEN_COMMENT);
            table.into()
        });
        let cases = self.seen_cases.get_or_insert_with(|| self.scope.cases.clone());
        seen["cases"] = Array::from_iter(cases.iter()).into();
        seen["checks"] = checks.into();
    }
}

fn set(entry: &mut dyn TableLike, field: &str, value: Option<&str>) {
    if entry.get(field).and_then(Item::as_str) != value {
        match value {
            Some(value) => entry.insert(field, value.into()),
            None => entry.remove(field),
        };
    }
}
