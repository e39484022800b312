//! From a raw divergence to a finding: repeated, shrunk without drifting, and repeated again.

use std::ops::ControlFlow::{Break, Continue};
use std::time::Instant;

use repcheck_oracle::shrink::{Shape, shrink};
use repcheck_oracle::{Cause, Input, Judge, Outcome};

use super::models::{Causes, Models};
use super::parsers::{Answers, Parsers};
use crate::format::{Cure, Finding, Origin, State, firmness};
use crate::job::explain::{self, Explanation};
use crate::subject::Halt;
use crate::sys::interrupt;

/// Each step that succeeds costs a whole deadline, or a restart.
const STEPS_ON_A_HANG: usize = 8;
const STEPS_ON_A_CRASH: usize = 24;
/// One more cause makes an example worse than any size does.
const RANK_PER_CAUSE: usize = 100;
/// Named causes are tested on so many of the first inputs, and on one in so many of the others.
const ALL_TESTED: u64 = 1024;
const TESTED_STRIDE: u64 = 37;

#[derive(Clone)]
pub struct Divergence {
    /// The number of the request that it came from.
    pub number: u64,
    pub input: Input,
    pub answers: Answers,
    /// `None` where two parsers broke down alike. That is shrunk to be skipped, and is no finding.
    pub causes: Option<Causes>,
    /// Where it has no cause, the name of its cure, if that names a stage.
    pub stage: Option<String>,
}

pub struct Shrinker {
    pub parsers: Parsers,
    pub models: Models,
    /// Shrinking stops then.
    pub deadline: Option<Instant>,
}

/// Why shrinking ended before it was done.
enum Stop {
    Costly,
    OutOfTime,
    Halted(Halt),
}

impl Divergence {
    pub fn new(number: u64, input: Input, answers: Answers, causes: Option<Causes>) -> Self {
        Self { number, input, answers, causes, stage: None }
    }

    /// Whether it is worth an experiment. Testing the causes of them all would halve the pace.
    pub fn needs_experiment(&self) -> bool {
        let is_picked = self.number < ALL_TESTED || self.number.is_multiple_of(TESTED_STRIDE);
        !self.answers.broke_down()
            && explain::is_cheap(&self.input, self.answers.own.outcome)
            && self.causes.as_ref().is_some_and(|causes| causes.is_empty() || is_picked)
    }

    /// Lower is better: few causes, then small. It is known before shrinking, so that a finding
    /// does not depend on the order in which divergences come.
    pub fn origin(&self) -> Origin {
        let causes = self.causes.as_ref().map_or(0, Vec::len);
        let rank = causes * RANK_PER_CAUSE + self.input.size().ilog2() as usize;
        Origin { rank, input: self.number }
    }

    /// The shape of what else would fail in this way.
    pub fn shape(&self) -> Shape {
        let shape = Shape::of(&self.input);
        if self.hangs_on_bulk(&shape) { shape.bulk() } else { shape }
    }

    /// Shrinking such a hang would lead to the very edge of the deadline, where it would not repeat.
    fn hangs_on_bulk(&self, shape: &Shape) -> bool {
        self.answers.has(Outcome::Timeout) && shape.is_bulky()
    }
}

impl Shrinker {
    pub fn is_out_of_time(&self) -> bool {
        interrupt::requested() || self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    /// Shrinks `found` in place, keeping `cause` among its causes, and says how far that got.
    pub fn shrink(&mut self, found: &mut Divergence, cause: Option<Cause>) -> Result<State, Halt> {
        match self.repeat_and_shrink(found, cause) {
            Err(Halt::Interrupted) => Ok(State::CutShort),
            result => result,
        }
    }

    /// The finding for a shrunk divergence, if it is one.
    pub fn finding(
        &mut self,
        found: &Divergence,
        cause: Option<Cause>,
        state: State,
    ) -> Result<Option<Finding>, Halt> {
        let Divergence { number, input, answers, causes, .. } = found;
        // A deadline that was missed only once may be the machine's doing.
        let is_doubtful = answers.has(Outcome::Timeout) && state != State::Confirmed;
        let Some(causes) = causes.as_ref().filter(|_| !is_doubtful) else { return Ok(None) };
        let cause = cause.filter(|_| state != State::Unrepeatable);
        let (outcome, against) = answers.outcomes();
        let together_with = match (cause, against) {
            (Some(cause), _) => causes.iter().copied().filter(|&other| other != cause).collect(),
            (None, None) if causes.is_empty() => {
                self.models.causes_with_another_reading(input, outcome)
            }
            (None, _) => Vec::new(),
        };
        let judge = Judge::of(self.models.pair.profile, input);
        let firmness = firmness(&judge, &input.url, outcome, causes);
        Ok(Some(Finding {
            key: Finding::key(cause, state, &answers.symptom(), &found.shape()),
            cause,
            together_with,
            clause: cause.map(|cause| cause.clause().to_owned()).or(firmness.clause.clone()),
            cure: if state == State::Confirmed { self.cure(found)? } else { None },
            firmness: Some(firmness),
            hint: cause.map(|cause| cause.hint().to_owned()),
            input: input.clone(),
            expected: judge.expected(&input.url),
            outcome,
            message: answers.own.message.clone(),
            against,
            state,
            count: 1,
            origin: Origin { rank: input.size(), input: *number },
            variants: Vec::new(),
        }))
    }

    /// On a hang, each rewrite that is no cure would cost a deadline.
    fn cure(&mut self, found: &Divergence) -> Result<Option<Cure>, Halt> {
        if found.answers.has(Outcome::Timeout) {
            return Ok(None);
        }
        let Self { parsers, models, .. } = self;
        let ask = &mut |inputs: &[&Input]| models.are_right(parsers, inputs);
        match models.pair.cures(&[&found.input], ask) {
            Err(Halt::Interrupted) => Ok(None),
            result => Ok(result?.remove(0)),
        }
    }

    /// Tests the causes of each divergence, and finds the cures of those that have none. Where the
    /// causes do not stand, what remains without them takes the divergence's place.
    pub fn experiment(&mut self, all: &mut [&mut Divergence]) -> Result<(), Halt> {
        let Self { parsers, models, .. } = self;
        let by_model = |found: &&mut Divergence| Explanation {
            causes: found.causes.clone().unwrap_or_default(),
            ..Explanation::default()
        };
        let mut explanations = Vec::from_iter(all.iter().map(by_model));
        let tried = all.iter().map(|found| &found.input).zip(&mut explanations).collect();
        models.pair.experiment(tried, &mut |inputs| models.are_right(parsers, inputs))?;
        for (found, Explanation { cure, remainder, .. }) in all.iter_mut().zip(explanations) {
            found.stage = cure.filter(Cure::names_a_stage).map(|cure| cure.name);
            let Some(input) = remainder else { continue };
            let answers = parsers.ask_one(&input)?;
            if let causes @ Some(_) = models.causes(&input, &answers) {
                (found.input, found.answers, found.causes) = (input, answers, causes);
            }
        }
        Ok(())
    }

    fn repeat_and_shrink(
        &mut self,
        found: &mut Divergence,
        cause: Option<Cause>,
    ) -> Result<State, Halt> {
        if !self.repeats(found)? {
            return Ok(State::Unrepeatable);
        }
        if found.hangs_on_bulk(&Shape::of(&found.input)) {
            return Ok(State::Confirmed);
        }
        let Divergence { input, answers, causes, .. } = found;
        let mut steps_left = match answers {
            _ if answers.has(Outcome::Timeout) => STEPS_ON_A_HANG,
            _ if answers.broke_down() => STEPS_ON_A_CRASH,
            _ => usize::MAX,
        };
        let ending = shrink(input, |candidate| {
            if steps_left == 0 {
                return Break(Stop::Costly);
            }
            if self.is_out_of_time() {
                return Break(Stop::OutOfTime);
            }
            // The model rules out most candidates, and then the parser need not be asked.
            let possible: Vec<_> = [answers.clone(), answers.mirrored()]
                .iter()
                .map(|answers| (answers.outcomes(), self.models.causes(candidate, answers)))
                .filter(|(_, new_causes)| is_same_fault(new_causes, causes, cause))
                .collect();
            if possible.is_empty() {
                return Continue(false);
            }
            let now = match self.parsers.ask_one(candidate) {
                Ok(now) => now,
                Err(halt) => return Break(Stop::Halted(halt)),
            };
            steps_left -= usize::from(now.broke_down());
            let given = possible.into_iter().find(|(outcomes, _)| *outcomes == now.outcomes());
            let Some((_, new_causes)) = given.filter(|_| now.is_like(answers)) else {
                return Continue(false);
            };
            *answers = now;
            *causes = new_causes;
            Continue(true)
        });
        match ending {
            Break(Stop::Halted(halt)) => Err(halt),
            Break(Stop::OutOfTime) if !found.answers.has(Outcome::Timeout) => Ok(State::CutShort),
            _ if self.repeats(found)? => Ok(State::Confirmed),
            _ => Ok(State::Unrepeatable),
        }
    }

    fn repeats(&mut self, found: &Divergence) -> Result<bool, Halt> {
        Ok(self.parsers.ask_one(&found.input)?.outcomes() == found.answers.outcomes())
    }
}

/// An explained divergence must keep its cause and gain no other. An unexplained one must stay so.
fn is_same_fault(now: &Option<Causes>, before: &Option<Causes>, cause: Option<Cause>) -> bool {
    match (now, before, cause) {
        (Some(now), Some(before), Some(cause)) => {
            now.contains(&cause) && now.iter().all(|cause| before.contains(cause))
        }
        _ => now == before,
    }
}
