//! What the files of a survey held. Each entry is a site, is left out for a reason, or is unread.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::{Distinct, Sites};

const UNREAD_NAMED: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Census {
    pub sites: Sites,
    /// Files that differ only in comments, spacing and other records have one rule set.
    #[serde(default)]
    pub rule_sets: Distinct,
    /// Those that every parser is asked.
    pub queries: usize,
    /// The sites with too many pairs of agent and URL to ask about all.
    pub sampled: usize,
    /// The listed URLs that are not URLs of their site.
    pub ignored_lines: usize,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub left_out: BTreeMap<LeftOut, usize>,
    /// The files and records that could not be read.
    pub unread: usize,
    /// The first few of those, each with the reason.
    pub unread_files: Vec<String>,
}

/// Why something that was read is no robots.txt to judge. The words complete "it is ...".
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum LeftOut {
    #[strum(to_string = "a WARC record that is no HTTP response")]
    NoResponse,
    #[strum(to_string = "a redirect")]
    Redirect,
    #[strum(to_string = "a 4xx response")]
    Unavailable,
    #[strum(to_string = "a 5xx response")]
    Unreachable,
    #[strum(to_string = "a response with another status than 2xx to 5xx")]
    OtherStatus,
    #[strum(to_string = "a page other than /robots.txt, with no group")]
    OtherPage,
    #[strum(to_string = "a download that was cut short")]
    CutShort,
    #[strum(to_string = "a download whose coding cannot be undone")]
    BadCoding,
    #[strum(to_string = "an HTML page or XML")]
    Markup,
    #[strum(to_string = "JSON")]
    Json,
    #[strum(to_string = "RTF, not plain text")]
    Rtf,
    #[strum(to_string = "text with no record in it")]
    OtherText,
    #[strum(to_string = "compressed, or an archive")]
    Archive,
    #[strum(to_string = "binary data")]
    Binary,
}

impl LeftOut {
    /// A crawler takes rules only from a successful response.
    pub fn for_status(status: u16) -> Option<Self> {
        match status {
            200..300 => None,
            300..400 => Some(Self::Redirect),
            400..500 => Some(Self::Unavailable),
            500..600 => Some(Self::Unreachable),
            _ => Some(Self::OtherStatus),
        }
    }
}

impl Census {
    pub fn absorb(&mut self, other: Self) {
        self.sites += other.sites;
        self.rule_sets.absorb(other.rule_sets);
        for (sum, part) in [
            (&mut self.queries, other.queries),
            (&mut self.sampled, other.sampled),
            (&mut self.ignored_lines, other.ignored_lines),
            (&mut self.unread, other.unread),
        ] {
            *sum = sum.saturating_add(part);
        }
        other.left_out.into_iter().for_each(|(why, count)| self.leave_out(why, count));
        self.unread_files.extend(other.unread_files);
        self.unread_files.sort();
        self.unread_files.truncate(UNREAD_NAMED);
    }

    pub fn leave_out(&mut self, why: LeftOut, count: usize) {
        let sum = self.left_out.entry(why).or_default();
        *sum = sum.saturating_add(count);
    }

    pub fn add_unread(&mut self, place_and_cause: String) {
        self.absorb(Self { unread: 1, unread_files: vec![place_and_cause], ..Self::default() });
    }
}
