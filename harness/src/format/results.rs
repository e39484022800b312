//! What running cases gives: the data behind every format of `run`, `compare` and `crawl`.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Result, ensure};
use repcheck_cases::{Case, Check, Expect, Level, Profile, Verdict, checks};
use repcheck_oracle::Outcome;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::baseline::Gate;
use super::saved::{self, Header, Kind};
use super::{
    Answer, Confirmed, Counts, CrawlDelay, Cure, Diagnosis, Identity, Invocation, Obstacle,
    SitemapList, Skipped, Tally,
};

/// The answers of some implementations to some cases. It holds the cases, so it stands alone.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Results {
    #[serde(flatten)]
    pub header: Header,
    /// What `counts` and `failures` were judged by.
    pub profile: Profile,
    pub command: Invocation,
    pub runs: Vec<Run>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skipped: Vec<Skipped>,
    /// How the one run compares with its baseline.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gate: Option<Gate>,
    pub cases: Vec<Case>,
}

/// One implementation's part of the results.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub implementation: Identity,
    pub counts: Counts,
    pub failures: Vec<Failure>,
    /// One for each check, in the order of `cases`.
    pub outcomes: Vec<Outcome>,
    /// The checks that show nothing of a crawler, each with the reason.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub caveats: BTreeMap<String, String>,
    /// Empty if the implementation does not list sitemaps. No part of conformance.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sitemaps: Vec<SitemapList>,
    /// What it lists for the cases that expect nothing.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub other_sitemaps: BTreeMap<String, Vec<String>>,
    /// The delays that it gives, or that a case expects. No part of conformance.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub crawl_delays: Vec<CrawlDelay>,
    /// How often a crawler asked for robots.txt, by scenario. No part of conformance.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub fetches: BTreeMap<String, u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub obstacle: Option<Obstacle>,
    /// The quirks that were confirmed on it, if it had failures to explain.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub diagnosis: Option<Diagnosis>,
    /// What it printed besides its replies, up to a cap.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub diagnostics: String,
}

/// A check that did not pass.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Failure {
    pub id: String,
    pub level: Level,
    pub expected: Expect,
    pub outcome: Outcome,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The confirmed quirks, or the fault of a crawler, that explain it, the main one first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<String>,
    /// The reason, if its causes are accepted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub accepted: Option<String>,
    /// Where no quirk does, the rewrite that makes the parser right.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cure: Option<Cure>,
    /// What the reference makes of the same question.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reference: Option<Grounds>,
}

/// The reference's verdict for one query, and what decided it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Grounds {
    pub verdict: Verdict,
    /// The line of the deciding rule.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// That of the longest rule against it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<usize>,
    pub why: String,
}

impl Grounds {
    /// The lines that `why` cites, the deciding one first.
    pub fn lines(&self) -> impl Iterator<Item = usize> + use<> {
        [self.line, self.rival].into_iter().flatten()
    }
}

/// A check with its outcome, under a profile.
#[derive(Clone, Copy, Debug)]
pub struct Judged<'a> {
    pub case: &'a Case,
    pub check: &'a Check,
    pub expected: Expect,
    pub outcome: Outcome,
}

impl Judged<'_> {
    pub fn passed(&self) -> bool {
        self.outcome.passes(self.expected)
    }
}

/// Judges `outcomes`, which stand in the order of the checks of `cases`.
///
/// A parser's answers do not depend on the profile, so one run can be judged by both. The reference
/// is the exception: it follows the profile that it was run with.
pub fn judged<'a>(
    cases: &'a [Case],
    outcomes: &'a [Outcome],
    profile: Profile,
) -> impl Iterator<Item = Judged<'a>> {
    checks(cases).zip(outcomes).map(move |((case, check), &outcome)| {
        let expected = check.expected(profile);
        Judged { case, check, expected, outcome }
    })
}

/// Whether two editions of a case give the same file in the same way.
pub fn serve_alike(one: &Case, other: &Case) -> bool {
    (&one.robots, &one.server) == (&other.robots, &other.server)
}

impl Results {
    pub fn new(profile: Profile, command: Invocation, cases: Vec<Case>, runs: Vec<Run>) -> Self {
        let header = Header::new(Kind::Suite);
        Self { header, profile, command, runs, skipped: Vec::new(), gate: None, cases }
    }

    pub fn from_saved(file: &saved::File) -> Result<Self> {
        let results: Self = file.value(Kind::Suite)?;
        let count = checks(&results.cases).count();
        for run in &results.runs {
            let (name, outcomes) = (run.implementation.label(), run.outcomes.len());
            ensure!(
                outcomes == count,
                "{}: damaged: {name} has {outcomes} outcomes for {count} checks",
                file.name
            );
        }
        Ok(results)
    }

    /// Every check with the outcome of `run`, under the profile of these results.
    pub fn judged<'a>(&'a self, run: &'a Run) -> impl Iterator<Item = Judged<'a>> {
        judged(&self.cases, &run.outcomes, self.profile)
    }

    /// Every check with its failure in `run`, if it failed.
    pub fn with_failures<'a>(
        &'a self,
        run: &'a Run,
    ) -> impl Iterator<Item = (Judged<'a>, Option<&'a Failure>)> {
        let failures: HashMap<_, _> =
            run.failures.iter().map(|failure| (&failure.id, failure)).collect();
        self.judged(run).map(move |judged| (judged, failures.get(&judged.check.id).copied()))
    }

    /// The checks that `run` failed.
    pub fn failed<'a>(&'a self, run: &'a Run) -> impl Iterator<Item = (Judged<'a>, &'a Failure)> {
        self.with_failures(run).filter_map(|(judged, failure)| Some((judged, failure?)))
    }

    /// Whether `failure` is known to the baseline or, if there is none, has only accepted causes.
    pub fn accepts(&self, failure: &Failure) -> bool {
        self.gate.as_ref().map_or(failure.accepted.is_some(), |gate| gate.accepts(&failure.id))
    }

    /// Whether they pass as a gate: by the baseline if there is one, and otherwise without failure.
    pub fn passed(&self) -> bool {
        match &self.gate {
            Some(gate) => gate.passed(),
            None => self.runs.iter().flat_map(|run| &run.failures).all(|it| it.accepted.is_some()),
        }
    }
}

impl Run {
    /// What its diagnosis says of one of its failures' causes.
    pub fn quirk(&self, cause: &str) -> Option<&Confirmed> {
        let quirks = &self.diagnosis.as_ref()?.quirks;
        quirks.iter().find(|quirk| quirk.name == cause)
    }

    pub fn sitemap_tally(&self) -> Tally {
        self.sitemaps.iter().map(|list| list.as_expected).collect()
    }

    pub fn delay_tally(&self) -> Tally {
        self.crawl_delays.iter().filter_map(|delay| delay.as_expected).collect()
    }
}

impl Failure {
    pub fn answer(&self) -> Answer {
        Answer { outcome: self.outcome, message: self.message.clone() }
    }
}
