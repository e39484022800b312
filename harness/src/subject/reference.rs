//! The reference matcher as an implementation like any other, and its reasons in words.

use std::iter;

use bstr::ByteSlice;
use repcheck_cases::{Profile, Seconds, Verdict};
use repcheck_oracle::{Outcome, Request, matcher_profile};
use repcheck_reference::{Reason, Rule, RuleKind, Rules};

use super::{Extras, Halt, Implementation, Reply};
use crate::format::{Answer, Arguments, Grounds, Identity};
use crate::sys::{interrupt, visible};

#[derive(Debug)]
pub struct Reference {
    profile: Profile,
    identity: Identity,
}

pub fn parse<'a>(robots: &'a [u8], agent: &str, profile: Profile) -> Rules<'a> {
    Rules::parse(robots, agent, matcher_profile(profile))
}

pub fn crawl_delay(robots: &[u8], agent: &str, profile: Profile) -> Option<Seconds> {
    let extras = repcheck_reference::Extras::parse(robots, agent, matcher_profile(profile));
    extras.crawl_delay()?.as_secs_f64().try_into().ok()
}

impl Reference {
    pub fn new(profile: Profile) -> Self {
        let identity = Identity {
            name: Identity::REFERENCE.to_owned(),
            version: Some(env!("CARGO_PKG_VERSION").to_owned()),
            commit: None,
            runtime: None,
            decoding: Some("bytes".to_owned()),
            call: Some(format!("Rules::parse(body, agent, Profile::{profile:?}).allows(url)")),
            crawler: None,
            arguments: Arguments::named(Identity::REFERENCE),
        };
        Self { profile, identity }
    }

    pub fn reply(&self, request: &Request) -> Reply {
        let mut answers = Vec::with_capacity(request.queries.len());
        for (agent, queries) in request.by_agent() {
            let rules = parse(&request.robots, agent, self.profile);
            let verdicts =
                queries.iter().map(|query| Verdict::from_allowed(rules.allows(&query.url)));
            answers.extend(verdicts.map(|verdict| Answer::from(Outcome::from(verdict))));
        }
        answers.into()
    }

    /// One for each query.
    pub fn crawl_delays(&self, request: &Request) -> Vec<Option<Seconds>> {
        let delays = request.by_agent().flat_map(|(agent, queries)| {
            iter::repeat_n(crawl_delay(&request.robots, agent, self.profile), queries.len())
        });
        delays.collect()
    }

    pub fn sitemaps_in(&self, robots: &[u8]) -> Vec<String> {
        let rules = parse(robots, "", self.profile);
        rules.sitemaps().map(|url| url.to_str_lossy().into_owned()).collect()
    }
}

impl Implementation for Reference {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn answer(&mut self, requests: &[Request]) -> Result<Vec<Reply>, Halt> {
        interrupt::check()?;
        Ok(requests.iter().map(|request| self.reply(request)).collect())
    }

    fn extras(&mut self, requests: &[Request]) -> Result<Vec<Extras>, Halt> {
        let extras = |request: &Request| Extras {
            sitemaps: Some(self.sitemaps_in(&request.robots)),
            crawl_delays: Some(self.crawl_delays(request)),
        };
        Ok(requests.iter().map(extras).collect())
    }
}

/// The verdict of `rules` for `url`, and what decided it.
pub fn grounds(rules: &Rules<'_>, url: &str) -> Grounds {
    let decision = rules.decide(url);
    let verdict = Verdict::from_allowed(decision.allowed);
    let why = match decision.reason {
        Reason::Rule(winner) => return why_it_won(verdict, &winner, &rules.matching(url)),
        Reason::RobotsTxt => "/robots.txt is always allowed",
        Reason::Unreachable => "the robots.txt is unreachable",
        Reason::NoMatchingRule if rules.groups().is_empty() => "no group applies to this crawler",
        Reason::NoMatchingRule => "no rule of its group matches",
    };
    Grounds { verdict, line: None, rival: None, why: why.to_owned() }
}

fn why_it_won(verdict: Verdict, winner: &Rule<'_>, matching: &[Rule<'_>]) -> Grounds {
    let rival = matching.iter().find(|rule| rule.kind != winner.kind);
    let why = match rival {
        None if matching.len() <= 1 => "is the only rule that matches".to_owned(),
        None => "is the longest rule that matches, and the others agree".to_owned(),
        Some(other) if other.octets == winner.octets => format!(
            "ties with line {} at length {}, and allow wins a tie",
            other.line, other.octets
        ),
        Some(other) => format!(
            "is longer than line {}: {} octets against {}",
            other.line, winner.octets, other.octets
        ),
    };
    let why = format!("line {}, `{}`, {why}", winner.line, spell(winner));
    Grounds { verdict, line: Some(winner.line), rival: rival.map(|rule| rule.line), why }
}

/// `rule` as a file would have it.
pub fn spell(rule: &Rule<'_>) -> String {
    let key = if rule.kind == RuleKind::Allow { "allow" } else { "disallow" };
    format!("{key}: {}", visible::brief(rule.pattern))
}
