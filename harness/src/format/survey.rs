//! The results of `repcheck survey`, and merging its shards.

use anyhow::{Context, Result, ensure};
use itertools::{Itertools, chain};
use repcheck_cases::Profile;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::saved::Header;
use super::{CauseImpact, Census, Impact, Selection, Shard, Shards, Skipped, SurveyRun};

/// What is surveyed, and how. The shards of one survey have the same plan.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
    /// The crawlers to ask as. With none, they are taken from each file.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub agents: Vec<String>,
    /// The parser that the others are compared with. The runs then count differences from it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub against: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Survey {
    #[serde(flatten)]
    pub header: Header,
    pub plan: Plan,
    pub shard: Shards,
    pub census: Census,
    pub runs: Vec<SurveyRun>,
    /// It takes two parsers or more.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub disagreement: Option<Disagreement>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skipped: Vec<Skipped>,
}

/// The sites on which one parser allows a likely URL and another does not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Disagreement {
    pub parsers: Vec<String>,
    pub all: Impact,
    /// Those where both verdicts conform.
    pub conforming: Impact,
    /// The same, by open question.
    pub questions: Vec<CauseImpact>,
}

impl Disagreement {
    pub fn absorb(&mut self, other: Self) {
        self.all.absorb(other.all);
        self.conforming.absorb(other.conforming);
        CauseImpact::absorb(&mut self.questions, other.questions);
    }
}

impl Survey {
    /// Joins `shards`, each of which may be joined already. They need not be all.
    pub fn merge(shards: Vec<Self>) -> Result<Self> {
        let all = Shards::join(shards.iter().map(|survey| survey.shard.clone()))?;
        let mut shards = shards.into_iter().sorted_by_key(|survey| survey.shard.to_string());
        let mut joined = shards.next().context("there is nothing to merge")?;
        for part in shards {
            let pair = format!("shards {} and {}", joined.shard, part.shard);
            ensure!(
                (&joined.plan, &joined.header) == (&part.plan, &part.header),
                "{pair} differ in their files, title, options or version of repcheck"
            );
            let (ours, theirs) = (joined.parsers(), part.parsers());
            ensure!(ours == theirs, "{pair} ran different parsers: {ours}, and {theirs}");
            joined.absorb(part);
        }
        Ok(Self { shard: all, ..joined }.finished())
    }

    /// Adds what the same parsers did on other sites.
    pub fn absorb(&mut self, other: Self) {
        self.census.absorb(other.census);
        let is_known = |it: &Skipped| self.skipped.iter().any(|known| known.name == it.name);
        let more = other.skipped.into_iter().filter(|it| !is_known(it)).collect_vec();
        self.skipped.extend(more);
        for (run, more) in self.runs.iter_mut().zip(other.runs) {
            run.absorb(more);
        }
        if let (Some(disagreement), Some(more)) = (&mut self.disagreement, other.disagreement) {
            disagreement.absorb(more);
        }
    }

    /// If it is whole, the same without what only merging needs.
    pub fn finished(mut self) -> Self {
        if self.shard.is_whole() {
            self.shard = Shard::WHOLE.into();
            self.census.rule_sets.finish(self.census.sites.total());
            let of_runs = self.runs.iter_mut().flat_map(|run| {
                let causes = chain(&mut run.causes, &mut run.families).map(|it| &mut it.impact);
                causes.chain([&mut run.impact, &mut run.disputed, &mut run.unlikely])
            });
            let of_all = self.disagreement.iter_mut().flat_map(|it| {
                let questions = it.questions.iter_mut().map(|it| &mut it.impact);
                questions.chain([&mut it.all, &mut it.conforming])
            });
            chain(of_runs, of_all).for_each(|it| it.rule_sets.finish(it.sites.total()));
        }
        self
    }

    fn parsers(&self) -> String {
        let labels = self.runs.iter().map(|run| run.implementation.label());
        format!("[{}]", labels.format(", "))
    }

    /// The parsers by sites affected, the fewest first. The reference is repcheck's own, and is not ranked.
    pub fn ranked(&self) -> impl Iterator<Item = &SurveyRun> {
        let runs = self.runs.iter();
        runs.sorted_by_key(|run| (run.implementation.is_reference(), run.impact.sites.total()))
    }

    /// Its title, and which part it is if it is not the whole.
    pub fn name(&self) -> String {
        match &self.shard {
            shard if shard.is_whole() => self.plan.title.clone(),
            shard => format!("{}, shard {shard}", self.plan.title),
        }
    }

    /// A query that is unsupported or unasked is no divergence, but no pass either. An unlikely URL
    /// fails nothing, since a survey is about what happens on these sites.
    pub fn passed(&self) -> bool {
        let is_clean = |run: &SurveyRun| run.causes.iter().all(|found| found.reason.unlikely);
        self.runs.iter().all(|run| is_clean(run) && run.is_complete())
    }

    pub fn has_divergences(&self) -> bool {
        self.runs.iter().any(|run| !run.causes.is_empty())
    }
}
