//! Whether an outcome conforms, for an input that no case covers. Every command asks this.

use std::sync::OnceLock;

use repcheck_cases::{Expect, Profile};

use crate::model::{Parsed, Permitted, profiles};
use crate::{Input, Outcome};

/// Judges the outcomes for one file and one agent. It reads the file only when it must.
pub struct Judge<'a> {
    profile: Profile,
    robots: &'a [u8],
    agent: &'a str,
    /// The profile's own reading. Most outcomes agree with it, and then no other is needed.
    usual: OnceLock<Parsed>,
    permitted: OnceLock<Permitted>,
}

impl<'a> Judge<'a> {
    pub fn new(profile: Profile, robots: &'a [u8], agent: &'a str) -> Self {
        Self { profile, robots, agent, usual: OnceLock::new(), permitted: OnceLock::new() }
    }

    pub fn of(profile: Profile, input: &'a Input) -> Self {
        Self::new(profile, &input.robots, &input.agent)
    }

    /// The verdicts that conform.
    pub fn expected(&self, url: &str) -> Expect {
        let read = || Permitted::new(self.profile, self.robots, self.agent);
        self.permitted.get_or_init(read).for_url(url)
    }

    pub fn conforms(&self, url: &str, outcome: Outcome) -> bool {
        let read = || Parsed::new(profiles::quirks(self.profile), self.robots, self.agent);
        outcome.verdict().is_some()
            && (outcome == self.usual.get_or_init(read).outcome(url)
                || outcome.passes(self.expected(url)))
    }
}
