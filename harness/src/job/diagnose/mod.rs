//! Which quirks a parser has, found by asking it and fitting the model to its outcomes.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use itertools::Itertools;
use repcheck_cases::Profile;
use repcheck_oracle::fit::{self, Effort, examples, intermittent};
use repcheck_oracle::model::Quirk;
use repcheck_oracle::{Cause, Observation, Outcome, Request};

use crate::format::{Confirmed, Diagnosis, Fresh, Sample};
use crate::subject::{Halt, Implementation};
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
/// How many unexplained divergences a diagnosis shows.
const UNEXPLAINED_SHOWN: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub profile: Profile,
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
    let Options { profile, seed, effort, ref known } = *options;
    let examples = observe(parser, examples::of_catalogue(effort))?;
    // A parser that hangs on these plain inputs would hang on any others for the same reason.
    let keeps_up = examples.iter().all(|seen| seen.outcome != Outcome::Timeout);
    let is_full = keeps_up && effort == Effort::Full;
    let (to_fit, to_measure) = match effort {
        Effort::Quick if keeps_up => QUICK_FILES,
        Effort::Full if keeps_up => FULL_FILES,
        _ => (0, 0),
    };
    let mut generated = examples::generated(seed);
    let cases = is_full.then(examples::of_cases).into_iter().flatten();
    let more = observe(parser, cases.chain(generated.by_ref().take(to_fit)))?;
    let fresh = observe(parser, generated.take(to_measure))?;

    let others = known.iter().chain(&more).filter(|seen| fit::is_small(seen));
    let fitted = fit::confirmed(profile, effort, &examples, others.clone(), interrupt::check)?;
    let mut diagnosis = Diagnosis {
        profile,
        seed,
        quirks: fitted.iter().map(|&(cause, seen)| Confirmed::new(cause, profile, seen)).collect(),
        fresh: Fresh::default(),
        unexplained: Vec::new(),
    };
    // Asking costs a whole deadline if it does hang.
    let known_hang = intermittent::backtracking(known).filter(|_| keeps_up);
    let slow = (is_full && known_hang.is_none()).then(|| Quirk::Backtracking.example().into());
    let slow = observe(parser, slow)?;
    let hang = known_hang.or(intermittent::backtracking(&slow));
    let leak = intermittent::leak(diagnosis.quirks(), profile, others);
    for (quirk, shown) in [(Quirk::Backtracking, hang), (Quirk::RulesLeakBetweenAgents, leak)] {
        diagnosis.quirks.extend(shown.map(|seen| Confirmed::new(Cause::Has(quirk), profile, seen)));
    }

    measure(&mut diagnosis, &fresh);
    diagnosis.unexplained = unexplained(&diagnosis, examples.iter().chain(&fresh));
    if diagnosis.is_clean() {
        // A divergence that only the fit has seen must not pass either.
        diagnosis.unexplained = unexplained(&diagnosis, more.iter());
    }
    Ok(diagnosis)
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
fn measure(diagnosis: &mut Diagnosis, fresh: &[Observation]) {
    let profile = diagnosis.profile;
    let causes: Vec<_> = (fresh.iter().filter(|seen| seen.diverges_from(profile)))
        .map(|seen| diagnosis.causes(profile, &seen.input, seen.outcome))
        .collect();
    let counts = causes.iter().flatten().counts();
    for confirmed in &mut diagnosis.quirks {
        confirmed.divergences =
            confirmed.cause().and_then(|cause| counts.get(&cause).copied()).unwrap_or(0);
    }
    diagnosis.quirks.sort_by_key(|confirmed| (confirmed.kind, Reverse(confirmed.divergences)));
    diagnosis.fresh = Fresh {
        queries: fresh.iter().filter(|seen| seen.outcome != Outcome::Unsupported).count(),
        divergences: causes.len(),
        explained: causes.iter().filter(|causes| !causes.is_empty()).count(),
    };
}

fn unexplained<'a>(
    diagnosis: &Diagnosis,
    observations: impl Iterator<Item = &'a Observation>,
) -> Vec<Sample> {
    let profile = diagnosis.profile;
    (observations.filter(|seen| seen.diverges_from(profile)))
        .filter(|seen| diagnosis.causes(profile, &seen.input, seen.outcome).is_empty())
        .unique_by(|seen| &seen.input.robots)
        .sorted_by_key(|seen| seen.size())
        .take(UNEXPLAINED_SHOWN)
        .map(|seen| Sample::new(profile, seen))
        .collect()
}
