//! The models of the fuzzed parsers, which tell a divergence's causes.

use repcheck_cases::Profile;
use repcheck_oracle::fit::Effort;
use repcheck_oracle::model::{Quirks, profiles};
use repcheck_oracle::{Cause, Input, Judge, Outcome, Request, cause};

use super::parsers::{Answers, Parsers};
use crate::job::diagnose::{self, diagnose};
use crate::subject::{Halt, Implementation};
use crate::sys::threads;

/// The model is fitted on inputs of its own, so that causes keep their names from seed to seed and
/// a run's inputs are fresh to it.
const FITTING_SEED: u64 = u64::MAX;

pub struct Models {
    pub profile: Profile,
    /// That of the parser under test.
    pub fitted: Quirks,
    /// That of what it is held to: the other parser, or else itself without its faults.
    standard: Quirks,
}

/// The causes of a divergence. With none, it is unexplained.
pub type Causes = Vec<Cause>;

impl Models {
    pub fn fit(parsers: &mut Parsers, profile: Profile, effort: Effort) -> Result<Self, Halt> {
        let Parsers { subject, against } = parsers;
        let effort = diagnose::affordable(effort, &**subject);
        let options = diagnose::Options { profile, seed: FITTING_SEED, effort, known: Vec::new() };
        let fit = |parser: &mut Box<dyn Implementation>| {
            diagnose(parser.as_mut(), &options).map(|diagnosis| diagnosis.quirks())
        };
        let (fitted, other) = threads::both(|| fit(subject), || against.as_mut().map(fit));
        let fitted = fitted?;
        let standard = other.transpose()?.unwrap_or(profiles::without_faults(profile, fitted));
        Ok(Self { profile, fitted, standard })
    }

    /// Every cause that they can name.
    pub fn differences(&self) -> Causes {
        (self.fitted ^ self.standard).iter().map(|quirk| Cause::of(quirk, self.standard)).collect()
    }

    /// The causes, if `answers` are a divergence.
    pub fn causes(&self, input: &Input, answers: &Answers) -> Option<Causes> {
        let judge = Judge::of(self.profile, input);
        diverges(&judge, &input.url, answers).then(|| self.explain(input, answers))
    }

    /// [`Models::causes`] for each query, reading the file as seldom as it can.
    pub fn causes_of_each(&self, request: &Request, answers: &[Answers]) -> Vec<Option<Causes>> {
        let (mut answers, mut causes) = (answers.iter(), Vec::with_capacity(answers.len()));
        for (agent, queries) in request.by_agent() {
            let judge = Judge::new(self.profile, &request.robots, agent);
            for (query, answers) in queries.iter().zip(&mut answers) {
                let explain = || self.explain(&Input::new(&request.robots, query), answers);
                causes.push(diverges(&judge, &query.url, answers).then(explain));
            }
        }
        causes
    }

    fn explain(&self, input: &Input, answers: &Answers) -> Causes {
        let causes = |base, fitted, outcome| cause::causes(base, fitted, input, outcome);
        match answers.outcomes() {
            (_, Some(other)) if causes(self.fitted, self.standard, other).is_empty() => Vec::new(),
            (own, _) => causes(self.standard, self.fitted, own),
        }
    }
}

fn diverges(judge: &Judge<'_>, url: &str, answers: &Answers) -> bool {
    match answers.outcomes() {
        _ if answers.has(Outcome::Unsupported) => false,
        (own, Some(other)) => own != other,
        (own, None) => !judge.conforms(url, own),
    }
}
