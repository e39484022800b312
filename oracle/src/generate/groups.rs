//! The lines of a file, before they are spelt, and the crawlers that ask about it.

use repcheck_cases::{DEFAULT_AGENT, Verdict};

use super::patterns::Patterns;
use super::random::Random;
use super::vocabulary::*;

#[derive(Clone)]
pub enum Line {
    Agent(String),
    Rule(Verdict, Vec<u8>),
    Other(&'static str),
}

pub struct Outline {
    pub lines: Vec<Line>,
    pub crawlers: Vec<&'static str>,
}

/// One group, which applies.
pub fn single(patterns: &mut Patterns, random: &mut Random) -> Outline {
    let agent = if random.one_in(6) { DEFAULT_AGENT } else { "*" };
    let mut lines = vec![Line::Agent(agent.to_owned())];
    let count = patterns.rule_count(random);
    // A disallow comes among them, or nothing would show.
    let first = random.below(2);
    for at in first..first + count {
        let allows = count > 1 && (at % 2 == 1) != (at > 2 && random.one_in(3));
        lines.push(Line::Rule(Verdict::from_allowed(allows), patterns.pattern(random)));
    }
    Outline { lines, crawlers: vec![DEFAULT_AGENT] }
}

/// Groups for crawlers with related names, and other lines among them.
pub fn several(patterns: &mut Patterns, random: &mut Random) -> Outline {
    let mut crawlers = vec![DEFAULT_AGENT, random.pick(CRAWLERS)];
    if random.one_in(12) {
        crawlers[1] = random.pick(ODD_CRAWLERS);
    } else if random.one_in(4) {
        crawlers[0] = random.pick(CRAWLERS);
    }
    let [odd_agents, related, interrupted] = [4, 6, 4].map(|odds| random.one_in(odds));
    let agents = ["*", crawlers[0], crawlers[1], "*", crawlers[0], "barbot"];
    let mut lines = Vec::new();
    if random.one_in(12) {
        lines.push(rule(patterns, random));
    }
    let groups = if random.one_in(16) { random.between(4, 8) } else { random.between(1, 3) };
    for _ in 0..groups {
        for _ in 0..random.pick(&[1, 1, 1, 1, 2, 2, 2, 4]) {
            let mut agent = random.pick(&agents).to_owned();
            if odd_agents && random.one_in(2) {
                agent = ODD_AGENTS[random.few(0, ODD_AGENTS.len() - 1)].replace('@', crawlers[0]);
            }
            if related && random.one_in(2) {
                agent = part_of(crawlers[0], random).to_owned();
            }
            lines.push(Line::Agent(agent));
            // Here many parsers take any other line for the end of the group.
            if interrupted && random.one_in(2) {
                lines.push(other_line(random));
            }
        }
        for _ in 0..random.pick(&[1, 1, 1, 1, 1, 2, 2, 0]) {
            lines.push(rule(patterns, random));
        }
    }
    if !interrupted && random.one_in(2) {
        let other = other_line(random);
        for _ in 0..random.few(1, 3) {
            lines.insert(random.between(0, lines.len()), other.clone());
        }
    }
    Outline { lines, crawlers }
}

/// A line that is neither a user-agent line nor a rule.
pub fn other_line(random: &mut Random) -> Line {
    Line::Other(match random.below(6) {
        0 => random.pick(COMMON_NON_RECORDS),
        1 => random.pick(COMMON_RECORDS),
        2 | 3 => random.pick(RECORDS),
        _ => random.pick(NON_RECORDS),
    })
}

fn part_of<'a>(name: &'a str, random: &mut Random) -> &'a str {
    let start = if random.one_in(3) { random.below(name.len()) } else { 0 };
    &name[start..random.between(start + 1, name.len())]
}

fn rule(patterns: &mut Patterns, random: &mut Random) -> Line {
    Line::Rule(Verdict::from_allowed(random.one_in(4)), patterns.pattern(random))
}
