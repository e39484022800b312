//! Reading a baseline. It is TOML, and is kept as a document so that an update can edit it in place.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::chain;
use repcheck_cases::{Error, MAX_FILE_BYTES, Profile, Seconds, Verdict};
use repcheck_oracle::Outcome;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml_edit::{DocumentMut, Item};

use super::PinnedAnswers;
use super::seen::{Ids, Seen};
use crate::format::{Accepted, Pin, Pinned, Subcommand};
use crate::sys::files;

pub(super) const VERSION: i64 = 2;
const BOM: &str = "\u{FEFF}";

/// A repcheck baseline: the behaviour that a gate holds an implementation to.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(title = "Baseline")]
struct Content {
    #[expect(dead_code, reason = "checked before the other fields")]
    version: u32,
    kind: Subcommand,
    profile: Profile,
    #[serde(default)]
    accepted: Accepted,
    /// The failures, by the id of the check or the cause of the finding.
    known: BTreeMap<String, Entry>,
    /// The answers to open questions, by check.
    #[serde(default)]
    open: BTreeMap<String, Verdict>,
    /// Why a check shows nothing of a crawler, by check.
    #[serde(default)]
    caveats: BTreeMap<String, String>,
    /// By case.
    #[serde(default)]
    sitemaps: BTreeMap<String, Vec<String>>,
    /// By case and agent.
    #[serde(default)]
    crawl_delays: BTreeMap<String, Seconds>,
    /// How often a crawler asked for robots.txt, by scenario.
    #[serde(default)]
    fetches: BTreeMap<String, u32>,
    seen: Option<Seen>,
    answers: Option<PinnedAnswers>,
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

/// The fields are as they were read. Only the document is edited.
#[derive(Debug)]
pub struct Baseline {
    pub name: String,
    pub accepted: Accepted,
    pub answers: Option<PinnedAnswers>,
    pub scope: Scope,
    pub(super) document: DocumentMut,
    pub(super) known: BTreeMap<String, Entry>,
    pub(super) pins: BTreeMap<(Pinned, String), Pin>,
    pub(super) seen: Option<Seen>,
    seen_ids: Ids,
    has_bom: bool,
    has_crlf: bool,
}

pub fn schema() -> schemars::Schema {
    schemars::schema_for!(Content)
}

/// The accepted causes of any baseline, or of a file that has only that table.
pub fn read_accepted(path: &Path) -> Result<Accepted> {
    #[derive(Deserialize)]
    struct Part {
        accepted: Option<Accepted>,
        known: Option<serde::de::IgnoredAny>,
    }
    let (name, bytes) = (path.display().to_string(), files::read(path, MAX_FILE_BYTES)?);
    let Part { accepted, known } = value(&name, repcheck_cases::utf8(&name, &bytes)?)?;
    let accepted = accepted.or(known.map(|_| Accepted::default()));
    accepted.with_context(|| format!("{name}: it is no baseline, and has no table [accepted]"))
}

impl Entry {
    pub fn new(outcome: Outcome, cause: Option<String>) -> Self {
        Self { outcome, cause, reason: None }
    }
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
        let cause = if kind == Subcommand::Crawl { "start-url-unchecked" } else { "agent-prefix" };
        let accepted = format!(
            "# The causes that you intend, as in: {cause} = \"your reason\"\n[accepted]\n\n"
        );
        let text = format!(
            "# The behaviour that `repcheck {kind} --baseline` expects.\n\
             # `--update-baseline` keeps your comments, \
             and any `reason = \"…\"` that you add to an entry.\n\
             version = {VERSION}\nkind = \"{kind}\"\nprofile = \"{profile}\"\n\n{accepted}[known]\n"
        );
        Self::parse(name, text.as_bytes(), scope).expect("a valid baseline")
    }

    pub fn parse(name: &str, bytes: &[u8], scope: Scope) -> Result<Self> {
        let text = repcheck_cases::utf8(name, bytes)?;
        let document: DocumentMut = (text.parse()).map_err(|error: toml_edit::TomlError| {
            damaged(name, text, error.span(), error.message())
        })?;
        if let Some(version) = document.get("version").and_then(Item::as_integer) {
            ensure!(
                (1..=VERSION).contains(&version),
                "{name}: format version {version} is unknown: this repcheck reads up to version {VERSION}"
            );
        }
        let content: Content = value(name, text)?;
        let (Content { kind, profile, .. }, is_for) =
            (&content, format!("{name}: this is a baseline for"));
        let Scope { kind: command, profile: wanted, .. } = &scope;
        ensure!(
            kind == command,
            "{is_for} `repcheck {kind}`, not for `repcheck {command}`; --accept takes its accepted causes alone"
        );
        ensure!(profile == wanted, "{is_for} `--profile {profile}`, not for {wanted}");
        let pins = chain!(
            pins(Pinned::Open, content.open, |verdict| Pin::Text(verdict.to_string())),
            pins(Pinned::Caveats, content.caveats, Pin::Text),
            pins(Pinned::Sitemaps, content.sitemaps, Pin::List),
            pins(Pinned::CrawlDelays, content.crawl_delays, Pin::Seconds),
            pins(Pinned::Fetches, content.fetches, Pin::Count),
        );
        Ok(Self {
            name: name.to_owned(),
            accepted: content.accepted,
            answers: content.answers,
            scope,
            document,
            known: content.known,
            pins: pins.collect(),
            seen_ids: content.seen.as_ref().map(Seen::all).unwrap_or_default(),
            seen: content.seen,
            has_bom: bytes.starts_with(BOM.as_bytes()),
            has_crlf: text.contains("\r\n"),
        })
    }

    pub fn entries(&self) -> &BTreeMap<String, Entry> {
        &self.known
    }

    /// The file as it now stands, with the line ends that it came with.
    pub fn text(&self) -> String {
        let text = self.document.to_string().replace("\r\n", "\n");
        let text = if self.has_crlf { text.replace('\n', "\r\n") } else { text };
        if self.has_bom { BOM.to_owned() + &text } else { text }
    }

    /// Whether it pins more than failures.
    pub(super) fn has_pins(&self) -> bool {
        self.answers.is_some() || self.seen.as_ref().is_some_and(|seen| seen.checks.is_none())
    }

    pub(super) fn is_for_the_same_cases(&self) -> bool {
        self.seen.as_ref().is_none_or(|seen| seen.cases == self.scope.cases)
    }

    pub(super) fn predates(&self, check: &str) -> bool {
        self.seen.is_some() && !self.seen_ids.contains(check)
    }
}

fn pins<T>(
    table: Pinned,
    values: BTreeMap<String, T>,
    pin: fn(T) -> Pin,
) -> impl Iterator<Item = ((Pinned, String), Pin)> {
    values.into_iter().map(move |(key, value)| ((table, key), pin(value)))
}

fn value<T: DeserializeOwned>(name: &str, text: &str) -> Result<T, Error> {
    toml_edit::de::from_str(text)
        .map_err(|error| damaged(name, text, error.span(), error.message()))
}

fn damaged(name: &str, text: &str, span: Option<Range<usize>>, cause: &str) -> Error {
    let cause = format!("damaged baseline: {cause}");
    Error::at_offset(name, text.as_bytes(), span.map(|span| span.start), cause)
}
