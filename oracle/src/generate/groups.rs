//! The lines of a file, before they are spelt, and the crawlers that ask about it.

use repcheck_cases::{DEFAULT_AGENT, Verdict};

use super::dice::Dice;
use super::patterns::Theme;
use super::vocabulary::{CRAWLERS, NOISE, ODD_AGENTS, ODD_CRAWLERS, RECORDS};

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
pub fn single(theme: &mut Theme, dice: &mut Dice) -> Outline {
    let agent = if dice.one_in(6) { DEFAULT_AGENT } else { "*" };
    let mut lines = vec![Line::Agent(agent.to_owned())];
    let count = theme.rule_count(dice);
    // A disallow comes among them, or nothing would show.
    let first = dice.below(2);
    for at in first..first + count {
        let allows = count > 1 && (at % 2 == 1) != (at > 2 && dice.one_in(3));
        lines.push(Line::Rule(Verdict::from_allowed(allows), theme.pattern(dice)));
    }
    Outline { lines, crawlers: vec![DEFAULT_AGENT] }
}

/// Groups for crawlers with related names, and other lines among them.
pub fn several(theme: &mut Theme, dice: &mut Dice) -> Outline {
    let mut crawlers = vec![DEFAULT_AGENT, dice.pick(CRAWLERS)];
    if dice.one_in(12) {
        crawlers[1] = dice.pick(ODD_CRAWLERS);
    } else if dice.one_in(4) {
        crawlers[0] = dice.pick(CRAWLERS);
    }
    let [odd_agents, related, interrupted] = [4, 6, 4].map(|odds| dice.one_in(odds));
    let mut lines = Vec::new();
    if dice.one_in(12) {
        lines.push(rule(theme, dice));
    }
    let groups = if dice.one_in(16) { dice.between(4, 8) } else { dice.between(1, 3) };
    for _ in 0..groups {
        for _ in 0..dice.pick(&[1, 1, 1, 1, 2, 2, 2, 4]) {
            let mut agent =
                dice.pick(&["*", crawlers[0], crawlers[1], "*", crawlers[0], "barbot"]).to_owned();
            if odd_agents && dice.one_in(2) {
                agent = ODD_AGENTS[dice.few(0, ODD_AGENTS.len() - 1)].replace('@', crawlers[0]);
            }
            if related && dice.one_in(2) {
                agent = part_of(crawlers[0], dice).to_owned();
            }
            lines.push(Line::Agent(agent));
            // Here many parsers take any other line for the end of the group.
            if interrupted && dice.one_in(2) {
                lines.push(other_line(dice));
            }
        }
        for _ in 0..dice.pick(&[1, 1, 1, 1, 1, 2, 2, 0]) {
            lines.push(rule(theme, dice));
        }
    }
    if !interrupted && dice.one_in(2) {
        let other = other_line(dice);
        for _ in 0..dice.few(1, 3) {
            lines.insert(dice.between(0, lines.len()), other.clone());
        }
    }
    Outline { lines, crawlers }
}

/// A line that is neither an agent line nor a rule.
pub fn other_line(dice: &mut Dice) -> Line {
    Line::Other(match dice.below(6) {
        0 => dice.pick(&NOISE[..2]),
        1 => dice.pick(&RECORDS[..5]),
        2 | 3 => dice.pick(RECORDS),
        _ => dice.pick(NOISE),
    })
}

fn part_of<'a>(name: &'a str, dice: &mut Dice) -> &'a str {
    let start = if dice.one_in(3) { dice.below(name.len()) } else { 0 };
    &name[start..dice.between(start + 1, name.len())]
}

fn rule(theme: &mut Theme, dice: &mut Dice) -> Line {
    Line::Rule(Verdict::from_allowed(dice.one_in(4)), theme.pattern(dice))
}
