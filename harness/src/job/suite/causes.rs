//! Why a run's checks failed.

use repcheck_cases::{Case, Profile, checks};
use repcheck_oracle::fit::{self, Effort};
use repcheck_oracle::model::Quirk;
use repcheck_oracle::{Input, Observation, Outcome};

use crate::format::{Accepted, Judged, Obstacle, Run, judged};
use crate::job::diagnose::{self, Options};
use crate::job::explain;
use crate::subject::{Halt, Implementation};

/// More of a suite's answers than this would slow the fit and add little.
const MOST_KNOWN: usize = 5000;
/// The model reads a file again for each failure. Past this much, failures get no cause.
const MOST_EXPLAINED_BYTES: usize = 32 << 20;

/// Diagnoses `implementation`, and names the causes or the cures of the failures in `run`.
pub fn name_causes(
    implementation: &mut dyn Implementation,
    cases: &[Case],
    run: &mut Run,
    profile: Profile,
    accepted: &Accepted,
) -> Result<(), Halt> {
    let has_no_cause = |outcome| matches!(outcome, Outcome::Unsupported | Outcome::BadReply);
    // With a process for each question, finding the causes must not cost more than the run did.
    let costs_too_much = implementation.is_slow() && run.outcomes.len() < Quirk::all().count();
    let has_nothing_to_explain = run.failures.iter().all(|failure| has_no_cause(failure.outcome));
    // An accepted cause counts only where the parser is seen to have it.
    if run.obstacle == Some(Obstacle::Swapped)
        || accepted.is_empty() && (costs_too_much || has_nothing_to_explain)
    {
        return Ok(());
    }
    let known = (checks(cases).zip(&run.outcomes))
        .filter(|((case, _), _)| case.robots.len() <= fit::MOST_BYTES)
        .map(|((case, check), &outcome)| Observation {
            input: Input::of_check(case, check),
            outcome,
        })
        .take(MOST_KNOWN)
        .collect();
    let effort = diagnose::affordable(Effort::Quick, implementation);
    let options = Options { profile, effort, known, ..Options::default() };
    let mut budget = MOST_EXPLAINED_BYTES;
    let failed = judged(cases, &run.outcomes, profile).filter(|judged| !judged.passed());
    let (failures, seen): (Vec<_>, Vec<_>) = (run.failures.iter_mut().zip(failed))
        .filter(|(_, judged)| {
            budget.checked_sub(judged.case.robots.len()).map(|left| budget = left).is_some()
        })
        .map(|(failure, Judged { case, check, outcome, .. })| {
            (failure, Observation { input: Input::of_check(case, check), outcome })
        })
        // A case of the user's may ask for more than the profile does. No fault is behind that.
        .filter(|(_, seen)| seen.diverges_from(profile))
        .unzip();
    let explained = diagnose::within_limit(implementation, &options).and_then(|diagnosis| {
        let seen = Vec::from_iter(&seen);
        Ok((explain::divergences(implementation, &diagnosis, &seen)?, diagnosis))
    });
    let (explanations, diagnosis) = match explained {
        // The run is whole, and stands without its causes.
        Err(Halt::Unavailable(_)) => return Ok(()),
        result => result?,
    };
    for (failure, explanation) in failures.into_iter().zip(explanations) {
        failure.causes = explanation.causes.iter().map(ToString::to_string).collect();
        failure.accepted = accepted.reason(&explanation.causes).map(str::to_owned);
        failure.cure = explanation.cure;
    }
    run.diagnosis = Some(diagnosis);
    Ok(())
}
