//! Which of the matching rules decides: the longest, and of two as long the allow. With no match,
//! and for `/robots.txt`, the URL is allowed (section 2.2.2).

use std::cmp::Reverse;

use itertools::Itertools;
use repcheck_cases::Verdict::{self, Allow, Disallow};

use super::Quirk::*;
use super::libraries::{backtracking, cylon, heritrix, texting_robots, url_parsers, webrobots};
use super::matching::{self, Match};
use super::{Pattern, Switches, choice, length, target};
use crate::Outcome;

choice! {
    /// Which match decides, when both allows and disallows match.
    enum Precedence {
        Longest,
        First if FirstMatchWins,
        Last if LastMatchWins,
        Allow if AnyAllowWins,
        Disallow if AnyDisallowWins,
    }
}

choice! {
    /// Which decides, of an allow and a disallow of the same length.
    enum Tie {
        Allow,
        First if TieGoesToFirst,
        Last if TieGoesToLast,
        Disallow if TieGoesToDisallow,
    }
}

pub fn decide(quirks: &Switches, patterns: &[Pattern], url: &str) -> Outcome {
    if patterns.iter().any(|pattern| texting_robots::refuses(quirks, pattern)) {
        return Outcome::Error;
    }
    if let Some(outcome) = url_parsers::rejection(quirks, url) {
        return outcome;
    }
    let target = target::of(quirks, url);
    if patterns.iter().any(|pattern| backtracking::hangs(quirks, pattern, &target)) {
        return Outcome::Timeout;
    }
    let mut matches = matching::among(quirks, patterns, &target);
    matches.retain(|found| !heritrix::misses(quirks, found.pattern, patterns, &target.text));
    if patterns.iter().any(|pattern| webrobots::throws(quirks, pattern, &matches, url)) {
        return Outcome::Error;
    }
    let unfinished = cylon::unfinished(quirks, patterns);
    let is_exempt = target.is_exempt;
    matches.extend(cylon::entered(quirks, &unfinished, target));
    if is_exempt && !obeys_rule_for_robots_txt(quirks, &matches) {
        return Outcome::Allow;
    }
    let has_allow = || patterns.iter().any(|pattern| pattern.verdict == Allow);
    if matches.is_empty() && has_allow() && quirks.has(AllowListImpliesBlock) {
        return Outcome::Disallow;
    }
    verdict(quirks, &matches).unwrap_or(Allow).into()
}

fn verdict(quirks: &Switches, matches: &[Match]) -> Option<Verdict> {
    if let Ok(verdict) = matches.iter().map(Match::verdict).all_equal_value() {
        return Some(verdict);
    }
    let (first, last) = (matches.first()?, matches.last()?);
    match Precedence::of(quirks) {
        Precedence::Longest => by_length(quirks, matches),
        Precedence::First => Some(first.verdict()),
        Precedence::Last => Some(last.verdict()),
        Precedence::Allow => Some(Allow),
        Precedence::Disallow => Some(Disallow),
    }
}

fn by_length(quirks: &Switches, matches: &[Match]) -> Option<Verdict> {
    if let Some(special) = matches.iter().find(|found| found.pattern.is_special())
        && quirks.has(FirstWildcardMatchWins)
    {
        return Some(special.verdict());
    }
    let outranks = |found: &Match| found.pattern.is_wild && quirks.has(WildcardOutranksLiteral);
    let longest =
        matches.iter().max_set_by_key(|found| (outranks(found), length::of(quirks, found)));
    let (first, last) = (longest.first()?.verdict(), longest.last()?.verdict());
    if longest.iter().all(|found| found.verdict() == first) {
        return Some(first);
    }
    Some(match Tie::of(quirks) {
        Tie::Allow => Allow,
        Tie::First => first,
        Tie::Last => last,
        Tie::Disallow => Disallow,
    })
}

fn obeys_rule_for_robots_txt(quirks: &Switches, matches: &[Match]) -> bool {
    let names_it = |found: &Match| found.pattern.text.starts_with(target::ROBOTS_TXT);
    matches.iter().any(names_it)
        && quirks.has(RuleForRobotsTxtObeyed)
        && matches
            .iter()
            .min_by_key(|found| Reverse(length::of(quirks, found)))
            .is_some_and(names_it)
}
