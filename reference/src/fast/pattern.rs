//! Patterns prepared for matching: normalised once, into one shared text, with what dismisses a
//! path early.

use std::cmp::Reverse;
use std::iter;
use std::ops::Range;

use memchr::{memchr, memrchr};

use super::encoding::{self, STAYS_RAW};
use super::octet_set::OctetSet;
use super::pair_set::PairSet;
use super::searcher::Searcher;
use crate::encoding::other_spellings;
use crate::pattern::{self, End, literals};
use crate::rule::{self, INDEX_PAGE};
use crate::{Profile, RuleKind};

const WILDCARD: OctetSet = OctetSet::of(b"*");

/// How many octets of text are reserved for each rule.
const USUAL_PATTERN_LEN: usize = 32;

/// A rule's precedence, as `crate::decision` orders it, in a form small enough for each pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub octets: u32,
    is_allow: bool,
    /// The rule's place among the chosen rules.
    pub rule: Reverse<u32>,
}

/// One way for a rule to match: a normal form without the final `$`, in which `*` is the wildcard.
#[derive(Clone, Debug)]
pub(super) struct Pattern {
    pub rank: Rank,
    /// The literal start, as a place in the text that all patterns share.
    head: Range<u32>,
    /// The rest, from the first `*` on, follows the head in that text.
    tail_len: u32,
    end: End,
    /// What a path must hold to match.
    octets: OctetSet,
    tail_pairs: PairSet,
}

/// The patterns of some rules.
#[derive(Clone, Debug)]
pub(super) struct Patterns {
    pub text: Vec<u8>,
    pub list: Vec<Pattern>,
    profile: Profile,
}

impl Patterns {
    pub fn with_capacity(rules: usize, profile: Profile) -> Self {
        let text = Vec::with_capacity(USUAL_PATTERN_LEN * rules);
        Self { text, list: Vec::with_capacity(rules), profile }
    }

    /// Adds each spelling of a pattern. Most have one.
    pub fn add(&mut self, rule: usize, kind: RuleKind, written: &[u8]) {
        let Some((written, end)) = pattern::text_and_end(written) else {
            return;
        };
        let start = self.text.len();
        let octets = self.push_normal(written);
        // The size limit keeps every length and place far below 2^32.
        let rank = Rank {
            octets: (self.text.len() - start + end.octets()) as u32,
            is_allow: kind == RuleKind::Allow,
            rule: Reverse(rule as u32),
        };
        self.finish(start, octets, rank, end);
        let second = || other_spellings(&self.text[start..], self.profile).next();
        if let Some(second) = encoding::may_have_other_spellings(octets).then(second).flatten() {
            let start = self.text.len();
            self.text.extend_from_slice(&second);
            self.finish(start, OctetSet::of(&second), rank, end);
        }
    }

    /// Appends a pattern's normal form to the text, and returns the octets that it holds.
    fn push_normal(&mut self, written: &[u8]) -> OctetSet {
        let found = OctetSet::of(written);
        if found.without(WILDCARD).is_subset(STAYS_RAW) {
            self.text.extend_from_slice(written);
            return found;
        }
        if !found.contains(b'*') {
            return encoding::push_normal(&mut self.text, written, self.profile);
        }
        let mut octets = WILDCARD;
        for literal in literals(written) {
            octets = octets.union(encoding::push_normal(&mut self.text, literal, self.profile));
            self.text.push(b'*');
        }
        self.text.pop();
        octets
    }

    /// Makes a pattern of the text from `start` on.
    #[inline]
    fn finish(&mut self, start: usize, octets: OctetSet, rank: Rank, end: End) {
        let normal = &self.text[start..];
        let wildcard = octets.contains(b'*').then(|| memchr(b'*', normal)).flatten();
        let (head, tail) = normal.split_at(wildcard.unwrap_or(normal.len()));
        self.list.push(Pattern {
            rank,
            head: start as u32..(start + head.len()) as u32,
            tail_len: tail.len() as u32,
            end,
            octets: octets.without(WILDCARD),
            tail_pairs: literals(tail).fold(PairSet::EMPTY, PairSet::with),
        });
    }
}

impl Pattern {
    #[inline]
    pub fn head<'t>(&self, text: &'t [u8]) -> &'t [u8] {
        &text[self.head.start as usize..self.head.end as usize]
    }

    pub fn has_query(&self) -> bool {
        self.octets.contains(b'?')
    }

    /// Whether the pattern matches a path that is known to start with its head.
    #[inline]
    pub fn matches_past_head(&self, text: &[u8], path: &Searcher) -> bool {
        if self.tail_len == 0 {
            return self.end == End::Anywhere || path.text.len() == self.head.len();
        }
        self.octets.is_subset(path.octets)
            && path.may_hold(self.tail_pairs)
            && self.tail_matches(text, path)
    }

    /// Taking each literal at its first place leaves the most room for the rest, so no choice is
    /// ever undone.
    fn tail_matches(&self, text: &[u8], path: &Searcher) -> bool {
        let mut literals = literals(&text[self.head.end as usize..][..self.tail_len as usize]);
        let ending = match self.end {
            End::Anywhere => None,
            End::EndOfPath => literals.next_back(),
        };
        let mut from = self.head.len();
        for literal in literals {
            let Some(place) = path.find(literal, from) else {
                return false;
            };
            from = place + literal.len();
        }
        ending.is_none_or(|ending| path.text[from..].ends_with(ending))
    }
}

/// [`rule::directory_pattern`], after a faster search that dismisses nearly every pattern.
pub(super) fn directory_pattern(written: &[u8]) -> Option<Vec<u8>> {
    let page = &written[memrchr(b'/', written)? + 1..];
    if page.starts_with(INDEX_PAGE) { rule::directory_pattern(written) } else { None }
}

/// A quick test of a pattern as written, which is false only if it cannot match. It goes by the
/// octets that stay raw and come before any escape, since the normal form keeps those.
#[inline]
pub(super) fn could_match(written: &[u8], path: &Searcher) -> bool {
    let shared = iter::zip(written, path.text).take_while(|(a, b)| a == b && **a != b'*');
    let (shared, rest) = written.split_at(shared.count());
    match rest {
        [b'*', tail @ ..] => {
            let may_hold = |pair @ &[a, b]: &[u8; 2]| {
                let stays_raw = STAYS_RAW.contains(a) && STAYS_RAW.contains(b);
                !stays_raw || path.may_hold(PairSet::EMPTY.with(pair))
            };
            tail.array_windows().take_while(|pair| !pair.contains(&b'%')).all(may_hold)
        }
        [differing, ..] => !STAYS_RAW.contains(*differing) || shared.contains(&b'%'),
        [] => true,
    }
}
