//! Which quirks a parser has, found by asking it and fitting the model to its outcomes.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use itertools::{Itertools, chain};
use repcheck_cases::Profile;
use repcheck_oracle::fit::{self, Effort, examples, intermittent};
use repcheck_oracle::model::{Kind, Quirk};
use repcheck_oracle::{Cause, Judge, Observation, Outcome, Request};

use super::explain::{self, Explanation};
use crate::format::{Confirmed, Cure, Diagnosis, Fresh, Obstacle, Sample, Selection};
use crate::subject::{Halt, Implementation, without_stalling};
use crate::sys::interrupt;

/// How many generated files are used to fit the model, and how many more to measure the fit.
const QUICK_FILES: (usize, usize) = (200, 100);
const FULL_FILES: (usize, usize) = (4000, 4000);
/// The first batch is small, in case the parser hangs on everything. Each is twice the last.
const FIRST_BATCH: usize = 2;
const LARGEST_BATCH: usize = 256;
/// After this many, a round of questions is cut short: each costs a deadline or a restart.
const MOST_HANGS: usize = 2;
const MOST_CRASHES: usize = 50;
/// How many divergences with neither a cause nor a cure a diagnosis shows.
const UNCURED_SHOWN: usize = 3;
/// The model is fitted on inputs of its own, so that a parser has the same quirks at any seed.
const FITTING_SEED: u64 = u64::MAX;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub profile: Profile,
    pub selection: Selection,
    /// That of the inputs on which the fit is measured.
    pub seed: u64,
    pub effort: Effort,
    /// Outcomes that the parser has already given, such as those in the suite.
    pub known: Vec<Observation>,
}

/// The `wanted` effort, or the next lower one for a parser that is slow to ask.
pub fn affordable(wanted: Effort, parser: &dyn Implementation) -> Effort {
    match wanted {
        _ if !parser.is_slow() => wanted,
        Effort::Full => Effort::Quick,
        Effort::Quick | Effort::Examples => Effort::Examples,
    }
}

pub fn diagnose(parser: &mut dyn Implementation, options: &Options) -> Result<Diagnosis, Halt> {
    without_stalling(parser, |parser| within_limit(parser, options))
}

/// The same, for a caller that has limited the time for hangs and crashes itself.
pub(super) fn within_limit(
    parser: &mut dyn Implementation,
    options: &Options,
) -> Result<Diagnosis, Halt> {
    let Options { profile, seed, effort, ref known, ref selection } = *options;
    let mut diagnosis =
        Diagnosis { profile, selection: selection.clone(), seed, ..Diagnosis::default() };
    // Any quirks that fitted such answers would be the wrong ones.
    if let obstacle @ Some(Obstacle::Swapped) = parser.obstacle() {
        return Ok(Diagnosis { obstacle, ..diagnosis });
    }
    let examples = observe(parser, examples::of_catalogue(effort))?;
    // A parser that hangs on these plain inputs would hang on any others for the same reason.
    let keeps_up = examples.iter().all(|seen| seen.outcome != Outcome::Timeout);
    let is_full = keeps_up && effort == Effort::Full;
    let (to_fit, to_measure) = match effort {
        Effort::Quick if keeps_up => QUICK_FILES,
        Effort::Full if keeps_up => FULL_FILES,
        _ => (0, 0),
    };
    // With the same inputs whatever is known, each command finds the same quirks.
    let asks_cases = keeps_up && effort != Effort::Examples && !parser.is_slow();
    let cases = asks_cases.then(examples::of_cases).into_iter().flatten();
    let more = observe(parser, cases.chain(examples::generated(FITTING_SEED).take(to_fit)))?;
    let fresh = observe(parser, examples::generated(seed).take(to_measure))?;

    let in_place_of_cases = if asks_cases { &[][..] } else { known };
    let others = in_place_of_cases.iter().chain(&more).filter(|seen| fit::is_small(seen));
    let fitted = fit::confirmed(profile, effort, &examples, others.clone(), interrupt::check)?;
    diagnosis.quirks =
        fitted.iter().map(|&(cause, seen)| Confirmed::new(cause, profile, seen)).collect();
    // Asking costs a whole deadline if it does hang.
    let known_hang = intermittent::backtracking(known).filter(|_| keeps_up);
    let slow = (is_full && known_hang.is_none()).then(|| Quirk::Backtracking.example().into());
    let slow = observe(parser, slow)?;
    let hang = known_hang.or(intermittent::backtracking(&slow));
    let leak = intermittent::leak(diagnosis.quirks(), profile, others);
    for (quirk, shown) in [(Quirk::Backtracking, hang), (Quirk::RulesLeakBetweenAgents, leak)] {
        diagnosis.quirks.extend(shown.map(|seen| Confirmed::new(Cause::Has(quirk), profile, seen)));
    }

    let on_fresh = explained(parser, &diagnosis, &fresh)?;
    let mut all = explained(parser, &diagnosis, &examples)?;
    measure(&mut diagnosis, &fresh, &on_fresh);
    all.extend(on_fresh);
    diagnosis.unexplained = unexplained(profile, &all);
    if diagnosis.is_clean() || !selection.is_everything() {
        // A divergence that only the fit has seen must not pass either.
        all.extend(explained(parser, &diagnosis, &more)?);
        diagnosis.unexplained = unexplained(profile, &all);
    }
    diagnosis.quirks.retain_mut(|quirk| is_selected(quirk, profile, selection, &all));
    let asked = chain!(&examples, &more, &fresh);
    diagnosis.unsupported = asked.filter(|seen| seen.outcome == Outcome::Unsupported).count();
    diagnosis.obstacle = parser.obstacle();
    Ok(diagnosis)
}

/// A divergence, with what is known of it.
type Explained<'a> = (&'a Observation, Explanation);

/// The selected divergences among `observations`.
fn explained<'a>(
    parser: &mut dyn Implementation,
    diagnosis: &Diagnosis,
    observations: &'a [Observation],
) -> Result<Vec<Explained<'a>>, Halt> {
    let Diagnosis { profile, ref selection, .. } = *diagnosis;
    let divergences = observations.iter().filter(|seen| seen.diverges_from(profile)).collect_vec();
    let explanations = explain::divergences(parser, diagnosis, &divergences)?;
    let is_selected = |(seen, it): &Explained<'_>| {
        selection.has(&Judge::of(profile, &seen.input), &seen.input.url, seen.outcome, &it.causes)
    };
    Ok(divergences.into_iter().zip(explanations).filter(is_selected).collect())
}

/// Whether `quirk` is a reading, or has a part in a selected divergence, which is then its example.
fn is_selected(
    quirk: &mut Confirmed,
    profile: Profile,
    selection: &Selection,
    selected: &[Explained<'_>],
) -> bool {
    let (Sample { input, outcome, .. }, cause) = (&quirk.example, quirk.cause());
    let judge = Judge::of(profile, input);
    if quirk.kind == Kind::Reading || selection.has(&judge, &input.url, *outcome, cause.as_slice())
    {
        return true;
    }
    let own = selected.iter().filter(|(_, it)| it.causes == cause.as_slice());
    let smallest = own.min_by_key(|(seen, _)| seen.size());
    smallest.map(|(seen, it)| quirk.example = Sample::new(profile, seen, &it.causes)).is_some()
}

fn observe(
    parser: &mut dyn Implementation,
    requests: impl IntoIterator<Item = Request>,
) -> Result<Vec<Observation>, Halt> {
    let mut requests = requests.into_iter();
    let mut seen: Vec<Observation> = Vec::new();
    let mut size = FIRST_BATCH;
    loop {
        let batch = requests.by_ref().take(size).collect_vec();
        let count = |outcome| seen.iter().filter(|seen| seen.outcome == outcome).count();
        if batch.is_empty()
            || count(Outcome::Timeout) >= MOST_HANGS
            || count(Outcome::Crash) + count(Outcome::BadReply) >= MOST_CRASHES
        {
            return Ok(seen);
        }
        let answers = parser.answer(&batch)?.into_iter().flat_map(|reply| reply.answers);
        let inputs = batch.iter().flat_map(Request::inputs).zip(answers);
        seen.extend(inputs.map(|(input, answer)| Observation { input, outcome: answer.outcome }));
        size = LARGEST_BATCH.min(size * 2);
    }
}

/// Counts what the confirmed quirks explain among outcomes that the fit has not seen.
fn measure(diagnosis: &mut Diagnosis, fresh: &[Observation], divergences: &[Explained<'_>]) {
    let explanations = || divergences.iter().map(|(_, explanation)| explanation);
    let counts = explanations().flat_map(|it| &it.causes).counts();
    for confirmed in &mut diagnosis.quirks {
        confirmed.divergences =
            confirmed.cause().and_then(|cause| counts.get(&cause).copied()).unwrap_or(0);
    }
    diagnosis.quirks.sort_by_key(|confirmed| (confirmed.kind, Reverse(confirmed.divergences)));
    diagnosis.fresh = Fresh {
        queries: fresh.iter().filter(|seen| seen.outcome != Outcome::Unsupported).count(),
        divergences: divergences.len(),
        explained: explanations().filter(|it| !it.causes.is_empty()).count(),
        cured: explanations().flat_map(|it| &it.cure).filter(|cure| cure.names_a_stage()).count(),
    };
}

fn unexplained(profile: Profile, divergences: &[Explained<'_>]) -> Vec<Sample> {
    let without_cause = divergences.iter().filter(|(_, it)| it.causes.is_empty());
    let (cured, others): (Vec<_>, Vec<_>) = without_cause
        .sorted_by_key(|(seen, _)| seen.size())
        .partition(|(_, it)| it.cure.as_ref().is_some_and(Cure::names_a_stage));
    let cured = cured.into_iter().unique_by(|(_, it)| it.cure.as_ref().map(|cure| &cure.name));
    let others = others.into_iter().unique_by(|(seen, _)| &seen.input.robots).take(UNCURED_SHOWN);
    let sample = |(seen, it): &Explained<'_>| Sample {
        cure: it.cure.clone(),
        ..Sample::new(profile, seen, &[])
    };
    cured.chain(others).map(sample).collect()
}
