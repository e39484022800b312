//! A second evaluator, slow and obvious, in which the habits of real parsers can be switched on.
//!
//! A file passes through these stages, and each [`Quirk`] is a small choice at one of them:
//!
//! `lines` → `records` (with `keys` and `rules`) → `groups` → `choice` of group (by `agents`) →
//! `spelling` of `pattern` and `target` → `matching` → `ranking`
//!
//! It shares no code with the reference, so that each is an oracle for the other.

mod agents;
mod catalogue;
mod choice;
mod groups;
mod keys;
mod lines;
mod matching;
mod pattern;
mod permitted;
pub mod profiles;
mod ranking;
mod records;
mod rules;
mod spelling;
mod switches;
mod target;
#[cfg(test)]
mod tests;

pub use catalogue::{Kind, Quirk, Quirks};
pub(crate) use permitted::Permitted;

use crate::{Input, Outcome};
use pattern::Pattern;
use records::Record;
use rules::Rule;
use switches::Switches;

/// What a parser with these quirks would answer.
pub fn evaluate(quirks: Quirks, input: &Input) -> Outcome {
    trace(quirks, input).0
}

/// The outcome, and the quirks that were consulted for it. Switching any other changes nothing.
pub fn trace(quirks: Quirks, input: &Input) -> (Outcome, Quirks) {
    let q = Switches::new(quirks);
    let outcome = match patterns(&q, &input.robots, &input.agent) {
        Ok(patterns) => ranking::decide(&q, &patterns, &input.url),
        Err(Refused) => Outcome::Error,
    };
    (outcome, q.consulted())
}

/// A file read once for one crawler, to ask about many URLs.
pub struct Parsed {
    quirks: Quirks,
    patterns: Result<Vec<Pattern>, Refused>,
}

impl Parsed {
    pub fn new(quirks: Quirks, robots: &[u8], agent: &str) -> Self {
        let patterns = patterns(&Switches::new(quirks), robots, agent);
        Self { quirks, patterns }
    }

    pub fn outcome(&self, url: &str) -> Outcome {
        match &self.patterns {
            Ok(patterns) => ranking::decide(&Switches::new(self.quirks), patterns, url),
            Err(Refused) => Outcome::Error,
        }
    }
}

/// The parser throws instead of reading the file.
#[derive(Clone, Copy, Debug)]
struct Refused;

fn patterns(q: &Switches, robots: &[u8], agent: &str) -> Result<Vec<Pattern>, Refused> {
    let text = lines::decode(q, robots)?;
    let records = records::read_all(q, &lines::split(q, &text));
    Ok(pattern::compile(q, rules_for(q, &records, agent)?))
}

fn rules_for<'a>(
    q: &Switches,
    records: &'a [Record],
    agent: &str,
) -> Result<Vec<&'a Rule>, Refused> {
    let groups = groups::gather(q, records)?;
    choice::rules(q, &groups, agent.as_bytes())
}
