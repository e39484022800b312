//! The set of checks that a baseline has seen, as a short hash of each id.

use std::collections::{BTreeMap, BTreeSet};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use itertools::Itertools;
use repcheck_cases::digest;
use schemars::JsonSchema;
use serde::Deserialize;

use super::edit::{unwrapped, wrapped};

const HASH_BYTES: usize = 3;
type Hash = [u8; HASH_BYTES];

/// The checks that existed at the last update.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Seen {
    /// The paths given to `--cases`.
    pub cases: Vec<String>,
    /// The checks that fail for accepted causes.
    #[serde(default)]
    pub intended: Ids,
    /// The checks of each topic.
    #[serde(default)]
    pub topics: BTreeMap<String, Ids>,
    /// Version 1 has these in place of `topics`, and no pins.
    pub checks: Option<HexIds>,
}

/// The last three bytes of the hash of each id, in base64.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct Ids(BTreeSet<Hash>);

/// The hash of each id, in hex.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct HexIds(pub Ids);

impl Seen {
    /// The checks by topic. Those of version 1 have none.
    pub fn by_topic(&self) -> impl Iterator<Item = (Option<&String>, &Ids)> {
        let topics = self.topics.iter().map(|(topic, ids)| (Some(topic), ids));
        topics.chain(self.checks.iter().map(|HexIds(ids)| (None, ids)))
    }

    pub fn all(&self) -> Ids {
        Ids(self.by_topic().flat_map(|(_, ids)| &ids.0).copied().collect())
    }
}

impl Ids {
    pub fn of<'a>(ids: impl IntoIterator<Item = &'a String>) -> Self {
        Self(ids.into_iter().map(|id| shortened(digest(id))).collect())
    }

    pub fn contains(&self, id: &str) -> bool {
        self.0.contains(&shortened(digest(id)))
    }

    pub fn insert(&mut self, id: &str) {
        self.0.insert(shortened(digest(id)));
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[must_use]
    pub fn without(&self, others: &Self) -> Self {
        Self(&self.0 - &others.0)
    }

    pub fn text(&self) -> String {
        wrapped(&BASE64_STANDARD.encode(self.0.iter().flatten().copied().collect_vec()))
    }
}

fn shortened(digest: u32) -> Hash {
    let [_, rest @ ..] = digest.to_be_bytes();
    rest
}

impl TryFrom<String> for Ids {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match unwrapped(&text).as_deref().map(<[u8]>::as_chunks) {
            Some((hashes, [])) => Ok(Self(hashes.iter().copied().collect())),
            _ => Err("these are no hashes of checks"),
        }
    }
}

impl TryFrom<String> for HexIds {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let hash = |hex| u32::from_str_radix(hex, 16).map_err(|_| format!("`{hex}` is no hash"));
        Ok(Self(Ids(text.split_whitespace().map(hash).map_ok(shortened).try_collect()?)))
    }
}
