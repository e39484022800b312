//! The models of the fuzzed parsers, which tell a divergence's causes.

use repcheck_oracle::model::profiles;
use repcheck_oracle::{Cause, Input, Judge, Outcome, Request, cause};

use super::Options;
use super::parsers::{Answers, Parsers};
use crate::format::Selection;
use crate::job::diagnose::{self, diagnose};
use crate::job::explain::ModelPair;
use crate::subject::{Halt, Implementation};
use crate::sys::threads;

pub struct Models {
    /// What the parser is held to is the other parser, if there is one.
    pub pair: ModelPair,
    selection: Selection,
}

/// The causes of a divergence. With none, it is unexplained.
pub type Causes = Vec<Cause>;

impl Models {
    pub fn fit(parsers: &mut Parsers, options: &Options) -> Result<Self, Halt> {
        let Options { profile, effort, .. } = *options;
        let selection = options.selection.clone();
        let Parsers { subject, against } = parsers;
        let effort = diagnose::affordable(effort, &**subject);
        let options = diagnose::Options { profile, effort, ..Default::default() };
        let fit = |parser: &mut Box<dyn Implementation>| {
            diagnose(parser.as_mut(), &options).map(|diagnosis| diagnosis.quirks())
        };
        let (fitted, other) = threads::both(|| fit(subject), || against.as_mut().map(fit));
        let fitted = fitted?;
        let standard = other.transpose()?.unwrap_or(profiles::without_faults(profile, fitted));
        Ok(Self { pair: ModelPair { profile, fitted, standard }, selection })
    }

    /// Asks `parsers` about each of the `inputs`, and says whether they are right.
    pub fn are_right(
        &self,
        parsers: &mut Parsers,
        inputs: &[&Input],
    ) -> Result<Vec<Option<bool>>, Halt> {
        let requests = Vec::from_iter(inputs.iter().map(|&input| Request::from(input.clone())));
        let is_right = |(input, answers): (&&Input, Answers)| {
            let is_right = answers.own.outcome.verdict().is_some()
                && !diverges(&Judge::of(self.pair.profile, input), &input.url, &answers);
            (!answers.has(Outcome::Unsupported)).then_some(is_right)
        };
        Ok(inputs.iter().zip(parsers.ask(&requests)?.into_iter().flatten()).map(is_right).collect())
    }

    /// Every cause that they can name.
    pub fn differences(&self) -> Causes {
        (self.pair.fitted ^ self.pair.standard)
            .iter()
            .map(|quirk| Cause::of(quirk, self.pair.standard))
            .collect()
    }

    /// The causes, if `answers` are a divergence that is selected.
    pub fn causes(&self, input: &Input, answers: &Answers) -> Option<Causes> {
        let judge = Judge::of(self.pair.profile, input);
        diverges(&judge, &input.url, answers).then(|| self.explain(&judge, input, answers))?
    }

    /// [`Models::causes`] for each query, reading the file as seldom as it can.
    pub fn causes_of_each(&self, request: &Request, answers: &[Answers]) -> Vec<Option<Causes>> {
        let (mut answers, mut causes) = (answers.iter(), Vec::with_capacity(answers.len()));
        for (agent, queries) in request.by_agent() {
            let judge = Judge::new(self.pair.profile, &request.robots, agent);
            for (query, answers) in queries.iter().zip(&mut answers) {
                let explain = || self.explain(&judge, &Input::new(&request.robots, query), answers);
                causes.push(diverges(&judge, &query.url, answers).then(explain).flatten());
            }
        }
        causes
    }

    /// The faults that would explain `outcome` if the parser took one open question another way.
    ///
    /// The model lacks some readings, and a known fault that acts through one is no new fault.
    pub fn causes_with_another_reading(&self, input: &Input, outcome: Outcome) -> Causes {
        let with = |reading| {
            cause::causes(self.pair.standard | reading, self.pair.fitted | reading, input, outcome)
        };
        let readings = profiles::open(self.pair.profile) - self.pair.fitted;
        readings.iter().map(with).find(|causes| !causes.is_empty()).unwrap_or_default()
    }

    fn explain(&self, judge: &Judge<'_>, input: &Input, answers: &Answers) -> Option<Causes> {
        let causes = |base, fitted, outcome| cause::causes(base, fitted, input, outcome);
        let causes = match answers.outcomes() {
            (_, Some(other)) if causes(self.pair.fitted, self.pair.standard, other).is_empty() => {
                Vec::new()
            }
            (own, _) => causes(self.pair.standard, self.pair.fitted, own),
        };
        self.selection.has(judge, &input.url, answers.own.outcome, &causes).then_some(causes)
    }
}

fn diverges(judge: &Judge<'_>, url: &str, answers: &Answers) -> bool {
    match answers.outcomes() {
        _ if answers.has(Outcome::Unsupported) => false,
        (own, Some(other)) => own != other,
        (own, None) => !judge.conforms(url, own),
    }
}
