//! Holding each answer of a run to the one that a baseline has pinned.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use repcheck_cases::{Profile, digest};
use repcheck_oracle::model::{Quirks, profiles};
use repcheck_oracle::{Cause, Input, Judge, Observation, Outcome, cause};

use super::plan;
use crate::format::baseline::{Baseline, ChangedAnswers, Gate, Inputs, PinnedAnswers};
use crate::format::{ChangeKind, FuzzResults, Sample, Shard};
use crate::subject::reference::Reference;
use crate::sys::interrupt;

/// What a parser said in a run.
pub struct Answered {
    /// Those of all shards.
    pub(super) inputs: Inputs,
    /// One for each query of its shard.
    pub(super) outcomes: Vec<Outcome>,
    pub(super) fitted: Quirks,
}

/// All the queries of some inputs, which pinned answers are written against.
pub struct Generated {
    inputs: Inputs,
    generator: String,
    /// The reference's verdict on each.
    reference: Vec<Outcome>,
    /// Where those of each input start, and then the end.
    starts: Vec<usize>,
}

impl Generated {
    fn new(profile: Profile, inputs: Inputs) -> Result<Self> {
        let (reference, mut hash) = (Reference::new(profile), 0_u32);
        let (mut verdicts, mut starts) = (Vec::new(), vec![0]);
        for (_, request) in plan::inputs(inputs.seed, inputs.count, Shard::WHOLE) {
            interrupt::check()?;
            let mut text = format!("{hash} {}", digest(&request.robots));
            for (query, answer) in request.queries.iter().zip(reference.reply(&request).answers) {
                text += &format!("\n{} {} {}", query.agent, query.url, answer.outcome);
                verdicts.push(answer.outcome);
            }
            hash = digest(&text);
            starts.push(verdicts.len());
        }
        Ok(Self { inputs, generator: format!("{hash:08x}"), reference: verdicts, starts })
    }

    /// The inputs of `pinned`, unless it is for others than `asked`, or is from another generator.
    pub fn as_pinned(pinned: &PinnedAnswers, asked: Inputs, profile: Profile) -> Result<Self> {
        let Inputs { seed, count } = pinned.inputs();
        ensure!(
            asked == pinned.inputs(),
            "it pins the answers to `--seed {seed} --inputs {count}`, and can tell nothing of others. \
             Leave out those options, or give it as --accept to take only its accepted causes"
        );
        let generated = Self::new(profile, asked)?;
        ensure!(
            generated.generator == pinned.generator,
            "it is from another version of the generator, whose inputs differ. \
             Run with --update-baseline, on a parser that has not changed since its gate last passed"
        );
        pinned.answers(&generated.reference).context("damaged baseline: [answers] is not whole")?;
        Ok(generated)
    }

    /// The number and the queries' places of each input of `shard`.
    fn places(&self, shard: Shard) -> impl Iterator<Item = (u64, Range<usize>)> {
        let all = (0..).zip(self.starts.array_windows().map(|&[start, end]| start..end));
        all.filter(move |(number, _)| shard.owns(plan::block(*number)))
    }
}

/// Compares a finished run with `baseline`, and brings that up to date in memory.
/// `generated` is what its pinned answers are for, if they can be compared.
pub fn reconcile(
    baseline: &mut Baseline,
    generated: Option<Generated>,
    results: &FuzzResults,
    answered: &Answered,
) -> Result<Gate> {
    let comparable = |pinned: &PinnedAnswers| {
        let generated = generated.as_ref().filter(|it| it.inputs == pinned.inputs())?;
        pinned.answers(&generated.reference).filter(|_| generated.generator == pinned.generator)
    };
    let pinned = baseline.answers.as_ref().and_then(comparable);
    let generated =
        generated.map_or_else(|| Generated::new(results.profile, answered.inputs), Ok)?;
    let unasked = || vec![Outcome::Unsupported; generated.reference.len()];
    let mut answers = pinned.clone().unwrap_or_else(unasked);
    let places = generated.places(results.shard).flat_map(|(_, places)| places);
    places.zip(&answered.outcomes).for_each(|(place, &outcome)| answers[place] = outcome);

    let mut gate = baseline.reconcile(&results.observed(baseline));
    if let Some(pinned) = pinned {
        gate.changes.clear();
        gate.answers = changes(&generated, (&pinned, &answers), results, answered.fitted)?;
        // The findings that are worth showing are those behind a new wrong answer.
        let is_new = |cause| {
            gate.answers.iter().any(|it| it.cause == cause && it.kind == ChangeKind::Regression)
        };
        let known = results.all().filter(|it| {
            !is_new(it.cause) || it.cause.is_none() && gate.accepted.contains_key(&it.key)
        });
        let reason = |key| gate.accepted.get(key).cloned().flatten();
        gate.accepted = known.map(|it| (it.key.clone(), reason(&it.key))).collect();
    }
    let Generated { generator, inputs, reference, .. } = generated;
    baseline.set_answers(&PinnedAnswers::new(generator, inputs, &answers, &reference));
    Ok(gate)
}

fn changes(
    generated: &Generated,
    (pinned, answers): (&[Outcome], &[Outcome]),
    results: &FuzzResults,
    fitted: Quirks,
) -> Result<Vec<ChangedAnswers>> {
    let mut groups = BTreeMap::<_, ChangedAnswers>::new();
    for (number, places) in generated.places(results.shard) {
        let (pinned, answers) = (&pinned[places.clone()], &answers[places]);
        if pinned == answers {
            continue;
        }
        interrupt::check()?;
        let (_, request) = plan::input(generated.inputs.seed, number);
        for (input, (&then, &now)) in request.inputs().zip(pinned.iter().zip(answers)) {
            let Some((kind, causes)) = change(results, fitted, &input, then, now) else { continue };
            let (cause, seen) = (causes.first().copied(), Observation { input, outcome: now });
            let group = groups.remove(&(kind, cause));
            let count = group.as_ref().map_or(0, |it| it.count) + 1;
            let smaller = group.filter(|it| it.example.input.size() <= seen.input.size());
            let (example, pinned) = smaller.map_or_else(
                || (Sample::new(results.profile, &seen, &causes), then),
                |it| (it.example, it.pinned),
            );
            groups.insert((kind, cause), ChangedAnswers { kind, cause, count, example, pinned });
        }
    }
    Ok(groups.into_values().collect())
}

/// How an answer has changed, and the causes of the new one, unless the change does not count.
fn change(
    FuzzResults { profile, selection, .. }: &FuzzResults,
    fitted: Quirks,
    input: &Input,
    then: Outcome,
    now: Outcome,
) -> Option<(ChangeKind, Vec<Cause>)> {
    if then == now {
        return None;
    }
    let judge = Judge::of(*profile, input);
    let expected = judge.expected(&input.url);
    let causes = match now.passes(expected) {
        true if selection.accepted.predicts(fitted, input, then, now) => return None,
        true => Vec::new(),
        false => cause::causes(profiles::without_faults(*profile, fitted), fitted, input, now),
    };
    let kind = ChangeKind::of(Some(then), now, expected)?;
    selection.has(&judge, &input.url, now, &causes).then_some((kind, causes))
}
