//! Counts what was judged, and decides which divergences are worth shrinking.

use std::collections::BTreeMap;

use itertools::{Itertools, izip};
use repcheck_oracle::shrink::Shape;
use repcheck_oracle::{Cause, Input, Outcome, Request};

use super::models::Models;
use super::parsers::Answers;
use super::plan::{self, Batch, Label, Source};
use super::shrinker::{Divergence, Shrinker};
use super::skips::Skips;
use crate::format::{Finding, FuzzResults, Origin, State};
use crate::subject::Halt;
use crate::sys::threads;

/// The unexplained divergences of a block that are shrunk: one of each kind, those unlike any shape
/// found in it so far, and a few that are alike, since a rare fault may share its shape with a frequent one.
const NOVEL_PER_BLOCK: usize = 12;
const ALIKE_PER_BLOCK: usize = 3;
/// The alike ones are picked by their number modulo this, which is as good as at random, and repeats.
const PICKING_MODULUS: u64 = 64;
/// Past this many findings, no more unexplained ones are sought.
const MOST_FINDINGS: usize = 500;

/// A batch with the judgement of each query.
pub struct JudgedBatch {
    batch: Batch,
    queries: Vec<Vec<JudgedQuery>>,
}

struct JudgedQuery {
    /// That of the parser under test, unless either parser does not support the query.
    outcome: Outcome,
    found: Option<Box<Divergence>>,
}

impl JudgedBatch {
    pub fn new(models: &Models, (batch, answers): (Batch, Vec<Vec<Answers>>)) -> Self {
        let judge = |(label, request, answers): (&Label, &Request, Vec<Answers>)| {
            let causes = models.causes_of_each(request, &answers);
            let judged =
                izip!(&request.queries, answers, causes).map(|(query, answers, causes)| {
                    let is_supported = !answers.has(Outcome::Unsupported);
                    let outcome =
                        if is_supported { answers.own.outcome } else { Outcome::Unsupported };
                    let found = (causes.is_some() || answers.broke_down()).then(|| {
                        let input = Input::new(&request.robots, query);
                        Box::new(Divergence::new(label.number, input, answers, causes))
                    });
                    JudgedQuery { outcome, found }
                });
            judged.collect()
        };
        // For a quick parser this is most of the work, so two threads share it.
        let mut earlier = izip!(&batch.labels, &batch.requests, answers).collect_vec();
        let later = earlier.split_off(earlier.len() / 2);
        let judge_all = |half: Vec<_>| half.into_iter().map(judge).collect_vec();
        let (mut queries, more) = threads::both(|| judge_all(earlier), || judge_all(later));
        queries.extend(more);
        Self { batch, queries }
    }
}

/// A symptom, and the cure that names the stage.
type Kind = (String, Option<String>);

pub struct Collector {
    pub shrinker: Shrinker,
    pub results: FuzzResults,
    pub skips: Skips,
    /// The number after that of the last request taken in.
    pub next: u64,
    /// The number of the first request of the sweep that was not judged in full.
    pub sweep_gap: Option<u64>,
    /// For a gate: the outcome of each query so far. One that was not asked is `unsupported`.
    pub outcomes: Option<Vec<Outcome>>,
    /// The smallest unexplained divergence of each kind and raw shape in the present block.
    pending: BTreeMap<(Kind, Shape), Divergence>,
}

impl Collector {
    pub fn new(shrinker: Shrinker, results: FuzzResults) -> Self {
        let (skips, pending) = Default::default();
        Self { shrinker, results, skips, next: 0, sweep_gap: None, outcomes: None, pending }
    }

    pub fn judge_and_take_in(&mut self, answered: (Batch, Vec<Vec<Answers>>)) -> Result<(), Halt> {
        self.take_in(JudgedBatch::new(&self.shrinker.models, answered))
    }

    pub fn take_in(&mut self, judged: JudgedBatch) -> Result<(), Halt> {
        let JudgedBatch { batch: Batch { labels, requests }, mut queries } = judged;
        let mut tried = (queries.iter_mut().flatten())
            .filter_map(|query| query.found.as_deref_mut().filter(|found| found.needs_experiment()))
            .collect_vec();
        match self.shrinker.experiment(&mut tried) {
            // The batch is judged, and stands without its experiments.
            Err(Halt::Interrupted) => {}
            result => result?,
        }
        for (label, request, judged) in izip!(labels, requests, queries) {
            if self.next > 0 && plan::block(label.number) != plan::block(self.next - 1) {
                self.close_block()?;
            }
            self.next = label.number + 1;
            self.results.inputs += 1;
            self.results.queries.skipped += label.skipped.len() as u64;
            let mut outcomes = Vec::new();
            for (query, JudgedQuery { outcome, found }) in request.queries.iter().zip(judged) {
                // Asking again makes the result the same wherever the batches happened to end.
                if self.skips.covers(label.source, &request.robots, query) {
                    self.results.queries.skipped += 1;
                    outcomes.push(Outcome::Unsupported);
                    continue;
                }
                outcomes.push(outcome);
                if outcome == Outcome::Unsupported {
                    self.results.queries.unsupported += 1;
                } else {
                    self.results.queries.judged += 1;
                    found.map_or(Ok(()), |found| self.note(*found, label.source))?;
                }
            }
            label.skipped.iter().for_each(|&place| outcomes.insert(place, Outcome::Unsupported));
            if label.source == Source::Sweep && outcomes.contains(&Outcome::Unsupported) {
                self.sweep_gap.get_or_insert(label.number);
            }
            self.outcomes.iter_mut().for_each(|all| all.extend(&outcomes));
        }
        Ok(())
    }

    fn note(&mut self, mut found: Divergence, source: Source) -> Result<(), Halt> {
        let causes = found.causes.clone().unwrap_or_default();
        self.results.queries.divergent += u64::from(found.causes.is_some());
        self.results.queries.explained += u64::from(!causes.is_empty());
        self.results.queries.cured += u64::from(causes.is_empty() && found.stage.is_some());
        if found.answers.broke_down() {
            if found.answers.has(Outcome::Timeout) {
                self.skips.note_hang(source);
            }
            if self.add(&mut found, causes.first().copied())? == State::Confirmed {
                self.skips.add(found.shape());
            }
        } else if causes.is_empty() {
            let kept =
                self.pending.entry(((found.answers.symptom(), found.stage.clone()), found.shape()));
            let kept = kept.or_insert_with(|| found.clone());
            if found.input.size() < kept.input.size() {
                *kept = found;
            }
        } else {
            for cause in causes {
                match self.results.findings.iter_mut().find(|known| known.cause == Some(cause)) {
                    Some(known) if known.origin <= found.origin() => known.count += 1,
                    _ => drop(self.add(&mut found.clone(), Some(cause))?),
                }
            }
        }
        Ok(())
    }

    /// Shrinks the most promising of the block's unexplained divergences, the plainest first.
    pub fn close_block(&mut self) -> Result<(), Halt> {
        let pending = std::mem::take(&mut self.pending).into_iter();
        if self.results.findings.len() >= MOST_FINDINGS {
            return Ok(());
        }
        let mut novel: Vec<(Kind, Shape)> = Vec::new();
        let mut alike = Vec::new();
        for ((kind, shape), mut found) in
            pending.sorted_by_key(|((_, shape), found)| (shape.oddities(), found.input.size()))
        {
            let is_alike = novel.iter().any(|known| known.0 == kind && shape.contains(&known.1));
            let is_known_kind = novel.iter().any(|known| known.0 == kind);
            if self.shrinker.is_out_of_time() {
                // Unshrunk examples would each pass for a finding of their own, so one must do.
                if self.results.findings.iter().all(|finding| finding.cause.is_some()) {
                    self.add(&mut found, None)?;
                }
                return Ok(());
            } else if is_alike || (is_known_kind && novel.len() >= NOVEL_PER_BLOCK) {
                alike.push(found);
            } else {
                self.add(&mut found, None)?;
                novel.push((kind, found.shape()));
            }
        }
        for mut found in alike.into_iter().k_smallest_by_key(ALIKE_PER_BLOCK, |found| {
            (found.number % PICKING_MODULUS, found.number, found.input.url.clone())
        }) {
            if !self.shrinker.is_out_of_time() {
                self.add(&mut found, None)?;
            }
        }
        Ok(())
    }

    /// A fault that the diagnosis has confirmed must not pass because no input came upon it.
    pub fn add_diagnosed(&mut self) -> Result<(), Halt> {
        for cause in self.results.diagnosed.clone() {
            let is_found = self.results.findings.iter().any(|known| known.cause == Some(cause));
            if is_found || self.shrinker.is_out_of_time() {
                continue;
            }
            let input = cause.quirk().example();
            let answers = self.shrinker.parsers.ask_one(&input)?;
            let causes = self.shrinker.models.causes(&input, &answers);
            if causes.iter().flatten().contains(&cause) {
                let mut found = Divergence::new(0, input, answers, causes);
                let state = self.shrinker.shrink(&mut found, Some(cause))?;
                if let Some(finding) = self.shrinker.finding(&found, Some(cause), state)? {
                    self.results.add(Finding { count: 0, origin: Origin::DIAGNOSIS, ..finding });
                }
            }
        }
        Ok(())
    }

    /// Shrinks `found`, and adds its finding.
    fn add(&mut self, found: &mut Divergence, cause: Option<Cause>) -> Result<State, Halt> {
        let raw_origin = found.origin();
        let state = self.shrinker.shrink(found, cause)?;
        if let Some(mut finding) = self.shrinker.finding(found, cause, state)? {
            if finding.cause.is_some() {
                finding.origin = raw_origin;
            }
            self.results.add(finding);
        }
        Ok(state)
    }
}
