//! A function as an implementation: the quirk model, a linked crate, or a parser made for a test.

use repcheck_oracle::model::{Parsed, Quirks};
use repcheck_oracle::{Input, Request};

use super::{Halt, Implementation, Reply};
use crate::format::{Answer, Identity};

type Answers<'a> = Box<dyn FnMut(&Request) -> Vec<Answer> + Send + 'a>;

pub struct InProcess<'a> {
    identity: Identity,
    answers: Answers<'a>,
}

impl<'a> InProcess<'a> {
    pub fn new<A: Into<Answer>>(
        name: &str,
        mut answer: impl FnMut(&Input) -> A + Send + 'a,
    ) -> Self {
        let answers =
            move |request: &Request| request.inputs().map(|input| answer(&input).into()).collect();
        Self::named(name, Box::new(answers))
    }

    /// The model with these quirks.
    pub fn model(quirks: Quirks) -> Self {
        let answers = move |request: &Request| {
            let by_agent = request.by_agent().flat_map(|(agent, queries)| {
                let parsed = Parsed::new(quirks, &request.robots, agent);
                queries.iter().map(move |query| parsed.outcome(&query.url).into())
            });
            by_agent.collect()
        };
        Self::named("model", Box::new(answers))
    }

    fn named(name: &str, answers: Answers<'a>) -> Self {
        Self { identity: Identity { name: name.to_owned(), ..Identity::default() }, answers }
    }
}

impl Implementation for InProcess<'_> {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn answer(&mut self, requests: &[Request]) -> Result<Vec<Reply>, Halt> {
        Ok(requests.iter().map(|request| (self.answers)(request).into()).collect())
    }
}
