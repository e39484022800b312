//! Section 2.2.2: from the rules that match to the verdict.

use std::cmp::Reverse;

use crate::{Profile, Rule, RuleKind, encoding};

const ROBOTS_TXT: &[u8] = b"/robots.txt";

/// A verdict and its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision<'a> {
    /// Whether the crawler may fetch the URL.
    pub allowed: bool,
    /// Why.
    pub reason: Reason<'a>,
}

/// Why a URL is allowed or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason<'a> {
    /// This is the most specific rule that matches.
    Rule(Rule<'a>),
    /// No rule matches, so the URL is allowed. An unavailable file has no rules.
    NoMatchingRule,
    /// The URL is `/robots.txt`, which is implicitly allowed.
    RobotsTxt,
    /// The file was unreachable, so the URL is disallowed. Only
    /// [`Rules::from_fetch`](crate::Rules::from_fetch) leads to this.
    Unreachable,
}

/// Of the rules that match, the one that decides.
pub(crate) fn longest_match(matching: Vec<Rule<'_>>) -> Option<Rule<'_>> {
    matching.into_iter().max_by_key(precedence)
}

/// Puts the longest match first.
pub(crate) fn sort_by_precedence(matching: &mut [Rule]) {
    matching.sort_unstable_by_key(|rule| Reverse(precedence(rule)));
}

/// The rule with the most octets is the most specific. Allow wins a tie. Of rules that still tie,
/// the first in the file is reported.
fn precedence(rule: &Rule) -> (usize, bool, Reverse<usize>) {
    (rule.octets, rule.kind == RuleKind::Allow, Reverse(rule.line))
}

/// The longest match decides. With no match, the path is allowed.
#[inline]
pub(crate) fn decide<'a>(path: &[u8], longest: Option<Rule<'a>>, profile: Profile) -> Decision<'a> {
    if is_implicitly_allowed(path, longest, profile) {
        return Decision { allowed: true, reason: Reason::RobotsTxt };
    }
    match longest {
        Some(rule) => {
            Decision { allowed: rule.kind == RuleKind::Allow, reason: Reason::Rule(rule) }
        }
        None => Decision { allowed: true, reason: Reason::NoMatchingRule },
    }
}

/// Section 2.3.1.4: complete disallow. In either profile, the crawler may ask for the file again.
pub(crate) fn decide_unreachable(path: &[u8]) -> Decision<'static> {
    match path {
        ROBOTS_TXT => Decision { allowed: true, reason: Reason::RobotsTxt },
        _ => Decision { allowed: false, reason: Reason::Unreachable },
    }
}

/// `/robots.txt` is allowed, but only implicitly: a rule that spells it out still stands.
fn is_implicitly_allowed(path: &[u8], longest: Option<Rule>, profile: Profile) -> bool {
    profile == Profile::Rfc9309 && path == ROBOTS_TXT && !longest.is_some_and(names_robots_txt)
}

fn names_robots_txt(rule: Rule) -> bool {
    encoding::normalise(rule.pattern, Profile::Rfc9309).starts_with(ROBOTS_TXT)
}
