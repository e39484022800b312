//! The parser under test, with the one that it is compared against, if any.

use repcheck_oracle::{Input, Outcome, Request};

use crate::format::{Answer, symptom};
use crate::subject::{Halt, Implementation, Reply};
use crate::sys::threads;

pub struct Parsers {
    pub subject: Box<dyn Implementation>,
    pub against: Option<Box<dyn Implementation>>,
}

/// What the parsers said to one query.
#[derive(Clone, Debug)]
pub struct Answers {
    pub own: Answer,
    pub against: Option<Answer>,
}

impl Parsers {
    /// The answers to each query of each request.
    pub(super) fn ask(&mut self, requests: &[Request]) -> Result<Vec<Vec<Answers>>, Halt> {
        let (replies, others) = match &mut self.against {
            Some(other) if requests.len() > 1 => {
                threads::both(|| self.subject.answer(requests), || other.answer(requests))
            }
            Some(other) => (self.subject.answer(requests), other.answer(requests)),
            None => (self.subject.answer(requests), Ok(Vec::new())),
        };
        let mut others = others?.into_iter().flat_map(|reply| reply.answers);
        let paired = |reply: Reply| {
            reply.answers.into_iter().map(|own| Answers { own, against: others.next() }).collect()
        };
        Ok(replies?.into_iter().map(paired).collect())
    }

    pub(super) fn ask_one(&mut self, input: &Input) -> Result<Answers, Halt> {
        Ok(self.ask(&[input.clone().into()])?.remove(0).remove(0))
    }
}

impl Answers {
    fn both(&self) -> impl Iterator<Item = &Answer> {
        [&self.own].into_iter().chain(&self.against)
    }

    pub fn outcomes(&self) -> (Outcome, Option<Outcome>) {
        (self.own.outcome, self.against.as_ref().map(|other| other.outcome))
    }

    pub fn has(&self, outcome: Outcome) -> bool {
        self.both().any(|answer| answer.outcome == outcome)
    }

    /// Whether it cost a restart.
    pub fn broke_down(&self) -> bool {
        self.both().any(|answer| answer.outcome.is_breakdown())
    }

    /// The same with allow and disallow exchanged: what a fault shows as in the other kind of rule.
    pub fn mirrored(&self) -> Self {
        let mirror =
            |answer: &Answer| Answer { outcome: answer.outcome.mirrored(), ..answer.clone() };
        Self { own: mirror(&self.own), against: self.against.as_ref().map(mirror) }
    }

    pub fn symptom(&self) -> String {
        symptom(self.outcomes())
    }

    /// Whether `other` has the same symptom and, for an error, the same type of exception.
    pub fn is_like(&self, other: &Self) -> bool {
        // A message often goes on to quote the input.
        fn opening(answer: &Answer) -> Option<&str> {
            let message = answer.message.as_deref().filter(|_| answer.outcome == Outcome::Error)?;
            message.split(|c: char| !c.is_alphabetic() && c != '.').next()
        }
        self.symptom() == other.symptom() && self.both().map(opening).eq(other.both().map(opening))
    }
}
