//! Differential fuzzing that names the cause of each divergence.
//!
//! The `models` are first fitted to the `parsers`. Then the `plan` numbers the inputs, each answer is
//! judged, and the `collector` picks the divergences that the `shrinker` makes findings of.

mod collector;
pub mod gate;
pub mod guided;
mod models;
mod parsers;
mod plan;
mod shrinker;
mod skips;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use repcheck_cases::Profile;
use repcheck_oracle::Request;
use repcheck_oracle::fit::Effort;

pub use parsers::Parsers;

use crate::format::baseline::Inputs;
use crate::format::saved::{Header, Kind};
use crate::format::{FuzzResults, Queries, Selection, Shard, Sweep};
use crate::subject::Halt;
use crate::sys::{interrupt, threads};
use collector::{Collector, JudgedBatch};
use models::Models;
use parsers::Answers;
use plan::{Batch, Planned};
use shrinker::Shrinker;

/// Batches grow until they take about this long, so that a run stops promptly with any parser.
const BATCH_TIME: Duration = Duration::from_millis(100);
const LARGEST_BATCH: usize = 2048;
/// How long after the time is up its last findings may still be shrunk.
const GRACE: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub profile: Profile,
    pub selection: Selection,
    /// How hard the model is fitted, if the parser is quick enough.
    pub effort: Effort,
    pub seed: u64,
    pub shard: Shard,
    /// The inputs of all shards together.
    pub inputs: Option<u64>,
    /// Counted from when the model is fitted.
    pub time: Option<Duration>,
}

impl Options {
    /// Whether any input falls to this shard.
    pub fn has_inputs(&self) -> bool {
        self.plan().next().is_some()
    }

    fn plan(&self) -> impl Iterator<Item = Planned> {
        plan::inputs(self.seed, self.inputs.unwrap_or(u64::MAX), self.shard)
    }
}

/// Hears of the results so far, a few times a second.
pub type Progress<'a> = &'a mut dyn FnMut(&FuzzResults);

/// Fuzzes until a limit is reached. Once the model is fitted, no way of ending loses a finding.
pub fn fuzz(parsers: Parsers, options: &Options, progress: Progress) -> Result<FuzzResults, Halt> {
    let mut collector = open(parsers, options)?;
    let ending = generate(&mut collector, options, progress);
    Ok(close(collector, ending))
}

/// The same, and keeps every answer.
pub fn fuzz_for_gate(
    parsers: Parsers,
    options: &Options,
    progress: Progress,
) -> Result<(FuzzResults, gate::Answered), Halt> {
    let mut collector = open(parsers, options)?;
    collector.outcomes = Some(Vec::new());
    let ending = generate(&mut collector, options, progress);
    let answered = gate::Answered {
        inputs: Inputs {
            seed: options.seed,
            count: options.inputs.filter(|_| options.time.is_none()).unwrap_or(collector.next),
        },
        outcomes: collector.outcomes.take().unwrap_or_default(),
        fitted: collector.shrinker.models.pair.fitted,
    };
    Ok((close(collector, ending), answered))
}

fn generate(collector: &mut Collector, options: &Options, progress: Progress) -> Result<(), Halt> {
    let ending = drive(collector, options.plan(), options.time, progress);
    let swept = plan::swept(collector.sweep_gap.unwrap_or(collector.next), options.shard);
    collector.results.sweep = Sweep::after(swept);
    ending.and_then(|()| collector.add_diagnosed())
}

/// Judges and shrinks `requests` in place of generated ones.
pub fn replay(
    parsers: Parsers,
    options: &Options,
    requests: Vec<Request>,
) -> Result<FuzzResults, Halt> {
    let mut collector = open(parsers, options)?;
    let ending = drive(&mut collector, plan::given(requests), None, &mut |_| ());
    Ok(close(collector, ending))
}

fn close(Collector { mut results, .. }: Collector, ending: Result<(), Halt>) -> FuzzResults {
    results.interrupted = interrupt::requested();
    if let Err(Halt::Unavailable(reason)) = ending {
        results.unavailable = Some(reason);
    }
    results.arrange();
    results
}

fn open(mut parsers: Parsers, options: &Options) -> Result<Collector, Halt> {
    let Options { profile, seed, shard, .. } = *options;
    let models = Models::fit(&mut parsers, options)?;
    let results = FuzzResults {
        header: Header::new(Kind::Fuzz),
        implementation: parsers.subject.identity().clone(),
        against: parsers.against.as_ref().map(|other| other.identity().clone()),
        profile,
        selection: options.selection.clone(),
        seed,
        planned: options.inputs,
        shard,
        interrupted: false,
        unavailable: None,
        obstacle: parsers.subject.obstacle(),
        inputs: 0,
        queries: Queries::default(),
        sweep: Sweep::after(0),
        diagnosed: models.differences(),
        findings: Vec::new(),
        gate: None,
    };
    Ok(Collector::new(Shrinker { parsers, models, deadline: None }, results))
}

/// While the parsers answer one batch, the one before is judged and the next is generated.
fn drive(
    collector: &mut Collector,
    mut inputs: impl Iterator<Item = Planned>,
    time: Option<Duration>,
    progress: Progress,
) -> Result<(), Halt> {
    let end = time.and_then(|time| Instant::now().checked_add(time));
    collector.shrinker.deadline = end.and_then(|end| end.checked_add(GRACE));
    let mut size = 1;
    let mut next: Batch = inputs.by_ref().take(size).collect();
    let mut answered = None;
    while !next.requests.is_empty()
        && !interrupt::requested()
        && end.is_none_or(|end| Instant::now() < end)
    {
        let mut batch = next;
        collector.skips.remove_from(&mut batch);
        let Shrinker { parsers, models, .. } = &mut collector.shrinker;
        let started = Instant::now();
        let meanwhile = || {
            let judge = || answered.take().map(|answered| JudgedBatch::new(models, answered));
            threads::both(judge, || inputs.by_ref().take(size).collect())
        };
        let (answers, (judged, generated)) =
            threads::both(|| parsers.ask(&batch.requests), meanwhile);
        next = generated;
        size = next_batch_size(size, started.elapsed());
        judged.map_or(Ok(()), |judged| collector.take_in(judged))?;
        match answers {
            // The next batch must not run into the same hang.
            Ok(answers) if answers.iter().flatten().any(Answers::broke_down) => {
                collector.judge_and_take_in((batch, answers))?
            }
            Ok(answers) => answered = Some((batch, answers)),
            Err(Halt::Interrupted) => break,
            Err(halt) => return Err(halt),
        }
        progress(&collector.results);
    }
    answered.map_or(Ok(()), |answered| collector.judge_and_take_in(answered))?;
    collector.close_block()
}

/// Half as large again, or a quarter smaller.
fn next_batch_size(size: usize, took: Duration) -> usize {
    if took < BATCH_TIME { LARGEST_BATCH.min(size + size.div_ceil(2)) } else { size - size / 4 }
}
