//! Whether an outcome conforms, for an input that no case covers. Every command asks this.
//!
//! Under `rfc9309` the judge works by bounds, and knows no list of readings. A verdict conforms if
//! someone who wants it can get it, by settling each open question in its favour wherever it arises:
//!
//! `lines` (with `keys`) → `agents` and `patterns` (with `repairs`) →
//! `matching` of a `target` → `length` → `groups`
//!
//! Each stage is told which rulings are open. With more of them open, more verdicts can be had. So
//! the level of a firm verdict is found by opening the weaker rulings too, and the reason for an open
//! one by closing all that it does not need.
//!
//! It shares no code with the reference or the model, so that each is a test of the others.

mod agents;
mod bounds;
mod groups;
mod keys;
mod length;
mod lines;
mod matching;
mod patterns;
mod repairs;
mod rulings;
mod target;
#[cfg(test)]
mod tests;
mod units;

use std::sync::OnceLock;

use repcheck_cases::{Expect, Level, Profile, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::{Parsed, profiles};
use crate::{Input, Outcome};
pub use agents::is_token;
use bounds::Bounds;
use rulings::{CONVENTION, DISPUTED, Doubts, OPEN, Ruling, Rulings, SHOULD};

/// What conforms for one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    Firm(Verdict, Firmness),
    Open(OpenQuestion),
}

/// How firmly a verdict binds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Firmness {
    /// That of the weakest ruling that the verdict rests on.
    pub level: Level,
    pub disputed: bool,
    /// The clause of that ruling, unless the verdict rests on undisputed `must` clauses alone.
    pub clause: Option<String>,
}

/// Why either verdict conforms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OpenQuestion {
    pub clause: String,
    /// The line of the file that raises it. There is none if the URL alone does.
    pub line: Option<usize>,
}

/// Judges the outcomes for one file and one agent. It reads the file only once it is asked.
pub struct Judge<'a> {
    profile: Profile,
    robots: &'a [u8],
    agent: &'a str,
    bounds: OnceLock<Bounds>,
    /// Google's library leaves only its size limit open. This has each way to apply that.
    google: OnceLock<Vec<Parsed>>,
}

impl<'a> Judge<'a> {
    pub fn new(profile: Profile, robots: &'a [u8], agent: &'a str) -> Self {
        Self { profile, robots, agent, bounds: OnceLock::new(), google: OnceLock::new() }
    }

    pub fn of(profile: Profile, input: &'a Input) -> Self {
        Self::new(profile, &input.robots, &input.agent)
    }

    pub fn conforms(&self, url: &str, outcome: Outcome) -> bool {
        outcome.verdict().is_some_and(|verdict| match self.profile {
            Profile::Rfc9309 => self.permits(url, verdict, OPEN),
            Profile::Google => self.google().iter().any(|parsed| parsed.outcome(url) == outcome),
        })
    }

    /// The verdicts that conform. It is quicker than [`Judge::judge`].
    pub fn expected(&self, url: &str) -> Expect {
        self.firm_verdict(url).map_or(Expect::Either, Expect::from)
    }

    pub fn judge(&self, url: &str) -> Judgement {
        match self.firm_verdict(url) {
            Some(verdict) => Judgement::Firm(verdict, self.firmness(url)),
            None if self.profile == Profile::Google => {
                let line = lines::first_past_limit(self.robots);
                Judgement::Open(OpenQuestion {
                    clause: Ruling::PastLimit.clause().id.clone(),
                    line,
                })
            }
            None => Judgement::Open(self.open_question(url)),
        }
    }

    fn firm_verdict(&self, url: &str) -> Option<Verdict> {
        if !self.conforms(url, Outcome::Disallow) {
            return Some(Verdict::Allow);
        }
        (!self.conforms(url, Outcome::Allow)).then_some(Verdict::Disallow)
    }

    /// It is that of the RFC's verdict under either profile, as the level of a check is.
    fn firmness(&self, url: &str) -> Firmness {
        let other = self.unusual_verdict(url);
        for (also, weaker) in [
            (Rulings::empty(), OPEN),
            (OPEN, DISPUTED),
            (OPEN, CONVENTION),
            (OPEN | CONVENTION, SHOULD),
        ] {
            let open = also | weaker;
            if self.permits(url, other, open) {
                let needed = self.needed(url, other, open) & weaker;
                let ruling = needed.iter().next().expect("it was not permitted without these");
                let (clause, disputed) = (ruling.clause(), DISPUTED.contains(ruling));
                return Firmness { level: clause.level, disputed, clause: Some(clause.id.clone()) };
            }
        }
        Firmness { level: Level::Must, disputed: false, clause: None }
    }

    fn open_question(&self, url: &str) -> OpenQuestion {
        let other = self.unusual_verdict(url);
        let open = self.needed(url, other, OPEN);
        let permits =
            |open, last_line| self.bounds().permits(url, other, Doubts { open, last_line });
        let lines = Vec::from_iter(0..=crate::lines(self.robots).count());
        let line = lines.partition_point(|&last_line| !permits(open, last_line));
        // Of several questions, the one that this line raises.
        let is_raised_there = |&ruling: &Ruling| self.bounds().rulings_at(line).contains(ruling);
        let ruling = open.iter().find(is_raised_there).or(open.iter().next());
        let clause =
            ruling.expect("with no question open there is one verdict").clause().id.clone();
        OpenQuestion { clause, line: (line > 0).then_some(line) }
    }

    /// The verdict that cannot be had while every ruling is closed.
    fn unusual_verdict(&self, url: &str) -> Verdict {
        Verdict::from_allowed(!self.permits(url, Verdict::Allow, Rulings::empty()))
    }

    /// Those of `open` without which `verdict` cannot be had. The later ones go first.
    fn needed(&self, url: &str, verdict: Verdict, open: Rulings) -> Rulings {
        open.iter().rev().fold(open, |kept, ruling| {
            if self.permits(url, verdict, kept - ruling) { kept - ruling } else { kept }
        })
    }

    fn permits(&self, url: &str, verdict: Verdict, open: Rulings) -> bool {
        self.bounds().permits(url, verdict, Doubts { open, last_line: usize::MAX })
    }

    fn bounds(&self) -> &Bounds {
        self.bounds.get_or_init(|| Bounds::new(self.robots, self.agent.as_bytes()))
    }

    fn google(&self) -> &[Parsed] {
        self.google.get_or_init(|| {
            let (required, open) = (profiles::required(self.profile), profiles::open(self.profile));
            let mut ways = vec![(required, self.robots)];
            if self.robots.len() > lines::SIZE_LIMIT {
                ways.extend(open.iter().map(|limit| (required | limit, self.robots)));
                // A parser that reads nothing past the limit cannot tell that a line ends just there.
                ways.push((required, lines::ended_within_limit(self.robots)));
            }
            ways.into_iter()
                .map(|(quirks, robots)| Parsed::new(quirks, robots, self.agent))
                .collect()
        })
    }
}

impl Judgement {
    pub fn of(profile: Profile, input: &Input) -> Self {
        Judge::of(profile, input).judge(&input.url)
    }

    pub fn expected(&self) -> Expect {
        match self {
            Self::Firm(verdict, _) => (*verdict).into(),
            Self::Open(_) => Expect::Either,
        }
    }

    /// How firmly a parser is bound. Where either verdict conforms, it still owes one.
    pub fn firmness(self) -> Firmness {
        match self {
            Self::Firm(_, firmness) => firmness,
            Self::Open(OpenQuestion { clause, .. }) => {
                Firmness { level: Level::Open, disputed: false, clause: Some(clause) }
            }
        }
    }
}
