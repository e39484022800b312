//! What a run has found: the saved form, its merging, and its part in a gate.

use std::cmp::Reverse;
use std::iter::once;
use std::mem::take;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use repcheck_cases::{Case, Profile};
use repcheck_oracle::Cause;
use repcheck_oracle::generate::sweep::{self, Bound};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::baseline::{Baseline, Entry, Gate, Observed};
use super::saved::Header;
use super::{Finding, Identity, Obstacle, Selection, Shard, Shards, State};

/// The result of `repcheck fuzz`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "Fuzz results")]
pub struct FuzzResults {
    #[serde(flatten)]
    pub header: Header,
    pub implementation: Identity,
    pub against: Option<Identity>,
    pub profile: Profile,
    #[serde(default, skip_serializing_if = "Selection::is_everything")]
    pub selection: Selection,
    pub seed: u64,
    /// The value of `--inputs`, which counts all shards together.
    #[serde(default)]
    pub planned: Option<u64>,
    pub shard: Shard,
    pub interrupted: bool,
    /// Why the run ended early, if a parser could not be started again.
    pub unavailable: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub obstacle: Option<Obstacle>,
    /// Files, each with several queries.
    pub inputs: u64,
    pub queries: Queries,
    pub sweep: Sweep,
    /// How the fitted model differs from the profile, or from the model of the other parser.
    pub diagnosed: Vec<Cause>,
    pub findings: Vec<Finding>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gate: Option<Gate>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Queries {
    pub judged: u64,
    /// Of those judged.
    pub divergent: u64,
    /// Of the divergent ones, those that the fitted model predicts.
    pub explained: u64,
    /// Of the other divergent ones, those with a cure that names a stage.
    #[serde(default)]
    pub cured: u64,
    pub unsupported: u64,
    /// Not asked, because they resemble one that hung or crashed.
    pub skipped: u64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sweep {
    /// So many of its requests were judged with no gap. A shard counts on the others for theirs.
    pub requests: u64,
    pub bound: Bound,
}

impl Sweep {
    pub fn after(requests: u64) -> Self {
        Self { requests, bound: sweep::covered(requests) }
    }
}

impl FuzzResults {
    /// Whether it ran to its end and judged something. Otherwise it cannot pass or settle a gate.
    pub fn is_complete(&self) -> bool {
        !self.interrupted && self.unavailable.is_none() && self.queries.judged > 0
    }

    pub fn passed(&self) -> bool {
        self.is_complete()
            && !self.has_untested()
            && self.gate.as_ref().map_or(self.findings.is_empty(), Gate::passed)
    }

    /// Whether the adapter left out queries, and no baseline pins that.
    pub fn has_untested(&self) -> bool {
        let is_pinned = self.gate.as_ref().is_some_and(|gate| gate.updated || !gate.lacks_pins);
        self.queries.unsupported > 0 && !is_pinned
    }

    /// The findings and their variants.
    pub fn all(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().flat_map(|finding| once(finding).chain(&finding.variants))
    }

    /// Keeps one finding for each key, whatever the order in which they come.
    pub fn add(&mut self, mut new: Finding) {
        let Some(old) = self.findings.iter_mut().find(|old| old.key == new.key) else {
            return self.findings.push(new);
        };
        old.count = old.count.saturating_add(new.count);
        new.count = old.count;
        if (new.state, new.origin) < (old.state, old.origin) {
            *old = new;
        }
    }

    /// Puts variants under the plainest finding that covers them. Known causes come first, and
    /// then the most frequent.
    pub fn arrange(&mut self) {
        // A key grows with its shape.
        let order = |it: &Finding| {
            (it.cause.is_none(), it.cause.map(|_| Reverse(it.count)), it.key.len(), it.key.clone())
        };
        for finding in take(&mut self.findings).into_iter().sorted_by_cached_key(order) {
            let covers = |known: &Finding| {
                let mut named = known.variants.iter().filter(|it| it.cause.is_some());
                known.covers(&finding) || named.any(|relative| relative.covers(&finding))
            };
            match self.findings.iter_mut().find(|known| covers(known)) {
                Some(plainer) => plainer.variants.push(finding),
                None => self.findings.push(finding),
            }
        }
        self.findings.sort_by_cached_key(|finding| {
            (finding.cause.is_none(), Reverse(finding.count), finding.key.clone())
        });
    }

    /// A case for each finding that can be shown again.
    pub fn cases(&self) -> Vec<Case> {
        let repeatable = self.all().filter(|finding| finding.state != State::Unrepeatable);
        let source = || format!("repcheck fuzz on {}", self.implementation.label());
        repeatable.map(|finding| finding.case(self.profile, source())).collect()
    }

    /// What the run says about the entries of `baseline`.
    ///
    /// That a run did not come upon something proves little. So unless answers are pinned, an entry
    /// passes only once its cause is gone from the diagnosis.
    pub fn observed(&self, baseline: &Baseline) -> Observed {
        let (entries, mut observed) = (baseline.entries(), Observed::default());
        for finding in self.all() {
            // One cause gives a wrong allow here and a wrong disallow there.
            let recorded = entries.get(&finding.key).map(|entry| entry.outcome);
            let same = recorded
                .filter(|recorded| recorded.verdict().and(finding.outcome.verdict()).is_some());
            observed
                .failures
                .insert(finding.key.clone(), Entry::new(same.unwrap_or(finding.outcome), None));
        }
        for key in entries.keys().filter(|key| self.all().all(|finding| finding.key != **key)) {
            let is_only_a_record = baseline.answers.is_some() && entries[key].reason.is_none();
            match key.parse::<Cause>() {
                _ if is_only_a_record && self.shard == Shard::WHOLE => continue,
                Ok(cause) if !self.diagnosed.contains(&cause) => {
                    observed.passes.insert(key.clone())
                }
                Err(_) if !Finding::is_key_without_cause(key) => continue,
                _ => observed.untried.insert(key.clone()),
            };
        }
        observed
    }

    /// The whole run of which `shards` are all the parts.
    pub fn merge(shards: Vec<Self>) -> Result<Self> {
        Shards::join(shards.iter().map(|results| results.shard).map(Shards::from))?
            .require_whole()?;
        let findings = shards
            .iter()
            .flat_map(Self::all)
            .map(|finding| Finding { variants: Vec::new(), ..finding.clone() })
            .collect_vec();
        let mut shards = shards.into_iter();
        let mut whole = shards.next().context("there is nothing to merge")?;
        for part in shards {
            let parsers = |results: &Self| {
                [Some(&results.implementation), results.against.as_ref()]
                    .map(|parser| parser.map(Identity::label))
            };
            for (what, same) in [
                ("parser", parsers(&whole) == parsers(&part)),
                ("profile", whole.profile == part.profile),
                ("--inputs", whole.planned == part.planned),
                ("choice of levels or causes", whole.selection == part.selection),
                ("seed", whole.seed == part.seed),
                ("diagnosis", whole.diagnosed == part.diagnosed),
            ] {
                ensure!(same, "shards {} and {} differ in their {what}", whole.shard, part.shard);
            }
            whole.obstacle = whole.obstacle.or(part.obstacle);
            whole.interrupted |= part.interrupted;
            whole.unavailable = whole.unavailable.or(part.unavailable);
            let (all, some) = (&mut whole.queries, part.queries);
            for (sum, more) in [
                (&mut whole.inputs, part.inputs),
                (&mut all.judged, some.judged),
                (&mut all.divergent, some.divergent),
                (&mut all.explained, some.explained),
                (&mut all.cured, some.cured),
                (&mut all.unsupported, some.unsupported),
                (&mut all.skipped, some.skipped),
            ] {
                *sum = sum.saturating_add(more);
            }
            whole.sweep = Sweep::after(whole.sweep.requests.min(part.sweep.requests));
        }
        whole.findings.clear();
        findings.into_iter().for_each(|finding| whole.add(finding));
        whole.shard = Shard::WHOLE;
        whole.gate = None;
        whole.arrange();
        Ok(whole)
    }
}
