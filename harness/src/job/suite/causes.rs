//! Why a run's checks failed.

use repcheck_cases::{Case, Profile, checks};
use repcheck_oracle::fit::{self, Effort};
use repcheck_oracle::model::Quirk;
use repcheck_oracle::{Input, Observation, Outcome};

use crate::format::{Run, judged};
use crate::job::diagnose::{self, Options};
use crate::subject::{Halt, Implementation};
use crate::sys::interrupt;

/// More of a suite's answers than this would slow the fit and add little.
const MOST_KNOWN: usize = 5000;
/// The model reads a file again for each failure. Past this much, failures get no cause.
const MOST_EXPLAINED_BYTES: usize = 32 << 20;

/// Diagnoses `implementation`, and names the causes of the failures in `run`.
pub fn name_causes(
    implementation: &mut dyn Implementation,
    cases: &[Case],
    run: &mut Run,
    profile: Profile,
) -> Result<(), Halt> {
    let has_no_cause = |outcome| matches!(outcome, Outcome::Unsupported | Outcome::BadReply);
    // With a process for each question, finding the causes must not cost more than the run did.
    let costs_too_much = implementation.is_slow() && run.outcomes.len() < Quirk::all().count();
    if costs_too_much || run.failures.iter().all(|failure| has_no_cause(failure.outcome)) {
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
    let diagnosis = match diagnose::diagnose(implementation, &options) {
        // The run is whole, and stands without its causes.
        Err(Halt::Unavailable(_)) => return Ok(()),
        result => result?,
    };
    let mut budget = MOST_EXPLAINED_BYTES;
    let failed = judged(cases, &run.outcomes, profile).filter(|judged| !judged.passed());
    for (judged, failure) in failed.zip(&mut run.failures) {
        interrupt::check()?;
        let Some(left) = budget.checked_sub(judged.case.robots.len()) else {
            continue;
        };
        budget = left;
        let input = Input::of_check(judged.case, judged.check);
        let causes = diagnosis.causes(profile, &input, judged.outcome);
        failure.causes = causes.iter().map(ToString::to_string).collect();
    }
    run.diagnosis = Some(diagnosis);
    Ok(())
}
