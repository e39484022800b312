//! A second evaluator, slow and obvious, in which the habits of real parsers can be switched on.
//!
//! A file passes through these stages:
//!
//! `lines` → `records` (with `whitespace`, `keys` and `rules`) → `groups` → `selection` (by
//! `agents`) → `spelling` of `pattern` and `target` → `matching` → `ranking` (by `length`)
//!
//! Each states its plain meaning at the top, and each [`Quirk`] is a small departure from one.
//! Imitations of a library's internals stand apart, in `libraries`.
//!
//! It shares no code with the reference, so that each is an oracle for the other.

mod agents;
mod catalogue;
mod escapes;
mod groups;
mod keys;
mod length;
mod libraries;
mod lines;
mod matching;
mod pattern;
pub mod profiles;
mod ranking;
mod records;
mod rules;
mod selection;
mod spelling;
mod switches;
mod target;
#[cfg(test)]
mod tests;
mod uri;
mod whitespace;

pub use catalogue::{Family, Kind, Quirk, Quirks};

use crate::{Input, Outcome};
use pattern::Pattern;
use records::Record;
use rules::Rule;
use switches::{Switches, choice};

/// What a parser with these quirks would answer.
pub fn evaluate(quirks: Quirks, input: &Input) -> Outcome {
    trace(quirks, input).0
}

/// The outcome, and the quirks that were consulted for it. Switching any other changes nothing.
pub fn trace(quirks: Quirks, input: &Input) -> (Outcome, Quirks) {
    let quirks = Switches::new(quirks);
    let outcome = match patterns(&quirks, &input.robots, &input.agent) {
        Ok(patterns) => ranking::decide(&quirks, &patterns, &input.url),
        Err(Refused) => Outcome::Error,
    };
    (outcome, quirks.consulted())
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

fn patterns(quirks: &Switches, robots: &[u8], agent: &str) -> Result<Vec<Pattern>, Refused> {
    let text = lines::decode(quirks, robots)?;
    let records = records::read_all(quirks, &lines::split(quirks, &text));
    let rules = selection::rules(quirks, &groups::gather(quirks, &records)?, agent.as_bytes())?;
    Ok(pattern::compile(quirks, rules))
}
