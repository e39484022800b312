//! The results of `repcheck survey`, and merging its shards.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use repcheck_cases::Profile;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::saved::Header;
use super::{Selection, Shard, Sites, Skipped, SurveyRun};

const UNREAD_NAMED: usize = 10;

/// What is surveyed, and how. The shards of one survey have the same plan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub title: String,
    /// Where the files come from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub credit: Option<String>,
    /// A digest of the files' names.
    pub corpus: String,
    pub profile: Profile,
    #[serde(default, skip_serializing_if = "Selection::is_everything")]
    pub selection: Selection,
    /// The most queries about a site, if that does not depend on the size of its file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub queries: Option<usize>,
}

/// What the files gave to ask.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Census {
    pub sites: Sites,
    pub queries: usize,
    /// The sites with too many pairs of agent and URL to ask about all.
    pub sampled: usize,
    /// The lines of `urls.txt` files that are not URLs of their site.
    pub ignored_lines: usize,
    /// The files that could not be read. They are not among `sites`.
    pub unread: usize,
    /// The first few of those, each with the reason.
    pub unread_files: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Survey {
    #[serde(flatten)]
    pub header: Header,
    pub plan: Plan,
    pub shard: Shard,
    pub census: Census,
    pub runs: Vec<SurveyRun>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skipped: Vec<Skipped>,
}

impl Census {
    pub fn absorb(&mut self, other: Self) {
        self.sites += other.sites;
        for (sum, part) in [
            (&mut self.queries, other.queries),
            (&mut self.sampled, other.sampled),
            (&mut self.ignored_lines, other.ignored_lines),
            (&mut self.unread, other.unread),
        ] {
            *sum = sum.saturating_add(part);
        }
        self.unread_files.extend(other.unread_files);
        self.unread_files.sort();
        self.unread_files.truncate(UNREAD_NAMED);
    }
}

impl Survey {
    /// The whole survey that `shards` are the parts of.
    pub fn merge(shards: Vec<Self>) -> Result<Self> {
        Shard::require_all(shards.iter().map(|survey| survey.shard))?;
        let mut shards = shards.into_iter().sorted_by_key(|survey| survey.shard.to_string());
        let mut whole = shards.next().context("there is nothing to merge")?;
        for part in shards {
            let pair = format!("shards {} and {}", whole.shard, part.shard);
            ensure!(
                (&whole.plan, &whole.header) == (&part.plan, &part.header),
                "{pair} differ in their files, title, options or version of repcheck"
            );
            let (ours, theirs) = (whole.parsers(), part.parsers());
            ensure!(ours == theirs, "{pair} ran different parsers: {ours}, and {theirs}");
            whole.census.absorb(part.census);
            let is_known = |it: &Skipped| whole.skipped.iter().any(|known| known.name == it.name);
            let more = part.skipped.into_iter().filter(|it| !is_known(it)).collect_vec();
            whole.skipped.extend(more);
            for (run, more) in whole.runs.iter_mut().zip(part.runs) {
                run.absorb(more);
            }
        }
        whole.shard = Shard::WHOLE;
        Ok(whole)
    }

    fn parsers(&self) -> String {
        let labels = self.runs.iter().map(|run| run.implementation.label());
        format!("[{}]", labels.format(", "))
    }

    /// The parsers by sites affected, the fewest first. The reference is ours, and is not ranked.
    pub fn ranked(&self) -> impl Iterator<Item = &SurveyRun> {
        let runs = self.runs.iter();
        runs.sorted_by_key(|run| (run.implementation.is_reference(), run.impact.sites.total()))
    }

    /// Its title, and which part it is if it is not the whole.
    pub fn name(&self) -> String {
        match self.shard {
            Shard::WHOLE => self.plan.title.clone(),
            shard => format!("{}, shard {shard}", self.plan.title),
        }
    }

    /// A query that an adapter does not support is no divergence, but no pass either.
    pub fn passed(&self) -> bool {
        !self.has_divergences() && self.runs.iter().all(|run| run.unsupported == 0)
    }

    pub fn has_divergences(&self) -> bool {
        self.runs.iter().any(|run| !run.causes.is_empty())
    }
}
