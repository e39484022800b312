//! Quirks that show on only some of the inputs where the model predicts them, and so are not fitted.

use enumset::enum_set;
use itertools::Itertools;
use repcheck_cases::Profile;

use crate::model::{self, Quirk, Quirks};
use crate::{Observation, Outcome};

/// Where a backtracking matcher runs out of time is a guess, and a leak may follow a hash's order.
pub const QUIRKS: Quirks = enum_set!(Quirk::Backtracking | Quirk::RulesLeakBetweenAgents);

/// A leak must show in this many files, on a quarter of the inputs that it could touch, and ten
/// times as often there as the model is wrong elsewhere.
const LEAKING_FILES: usize = 3;
const LEAST_SHARE: f64 = 0.25;
const LEAST_CONTRAST: f64 = 10.0;

/// The smallest hang that backtracking accounts for.
pub fn backtracking(observations: &[Observation]) -> Option<&Observation> {
    let hangs = observations.iter().filter(|seen| seen.outcome == Outcome::Timeout);
    let explained = hangs.filter(|seen| seen.is_predicted_by(Quirk::Backtracking.into()));
    explained.min_by_key(|seen| seen.size())
}

/// The smallest divergence that only a leak of rules between names accounts for, if there is a leak.
pub fn leak<'a>(
    fitted: Quirks,
    profile: Profile,
    observations: impl Iterator<Item = &'a Observation>,
) -> Option<&'a Observation> {
    let leaking = fitted | Quirk::RulesLeakBetweenAgents;
    let (touched, elsewhere): (Vec<_>, Vec<_>) = observations.partition(|seen| {
        let predict = |quirks| model::evaluate(quirks, &seen.input);
        predict(fitted) != predict(leaking)
    });
    let shown =
        touched.iter().filter(|seen| seen.is_predicted_by(leaking) && seen.diverges_from(profile));
    let share = shown.clone().count() as f64 / touched.len() as f64;
    let noise = || {
        let wrong = elsewhere.iter().filter(|seen| !seen.is_predicted_by(fitted));
        wrong.count() as f64 / elsewhere.len() as f64
    };
    let holds = shown.clone().unique_by(|seen| &seen.input.robots).count() >= LEAKING_FILES
        && share >= LEAST_SHARE
        && share >= LEAST_CONTRAST * noise();
    shown.min_by_key(|seen| seen.size()).filter(|_| holds).copied()
}
