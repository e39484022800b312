//! Sections 2.2.2 and 2.2.3: what a rule matches, and how it ranks.

use std::cmp::Reverse;
use std::ops::Range;

use memchr::{memchr, memrchr};

use super::encoding;
use super::encoding::PLAIN;
use super::octets::Octets;
use super::search::{Haystack, Pairs};
use crate::{Profile, RuleKind};

const WILDCARD: Octets = Octets::of(b"*");

/// Of the rules that match, the greatest decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    /// "The most specific match is the match that has the most octets."
    pub octets: u32,
    /// Allow wins a tie.
    pub allows: bool,
    /// The rule's place among the rules. Of two equal ones, the first is reported.
    pub rule: Reverse<u32>,
}

/// One way for a rule to match: a normal form without the final `$`, in which `*` is the wildcard.
#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    pub rank: Rank,
    /// The literal start, as a place in the text that all patterns share.
    head: Range<u32>,
    /// The rest, from the first `*` on, follows the head in that text.
    tail_len: u32,
    anchored: bool,
    /// What a path must hold to stand a chance.
    octets: Octets,
    tail_pairs: Pairs,
}

/// The patterns of some rules.
#[derive(Clone, Debug)]
pub(crate) struct Patterns {
    pub text: Vec<u8>,
    pub list: Vec<Pattern>,
    profile: Profile,
}

impl Patterns {
    pub fn with_capacity(rules: usize, profile: Profile) -> Self {
        Self { text: Vec::with_capacity(32 * rules), list: Vec::with_capacity(rules), profile }
    }

    /// Adds each spelling of a pattern. Most have one.
    pub fn add(&mut self, rule: usize, kind: RuleKind, written: &[u8]) {
        // A path starts with `/`, so nothing else could match. Nor does an empty pattern.
        if !matches!(written, [b'/' | b'*', ..]) {
            return;
        }
        let anchored = written.ends_with(b"$");
        let start = self.text.len();
        let octets = self.push_normal(&written[..written.len() - usize::from(anchored)]);
        // The size limit keeps every length and place far below 2^32.
        let rank = Rank {
            octets: (self.text.len() - start) as u32 + u32::from(anchored),
            allows: kind == RuleKind::Allow,
            rule: Reverse(rule as u32),
        };
        self.finish(start, octets, rank, anchored);
        if let Some(second) = encoding::second_spelling(&self.text[start..], octets, self.profile) {
            let start = self.text.len();
            self.text.extend_from_slice(&second);
            self.finish(start, Octets::of(&second), rank, anchored);
        }
    }

    /// Appends a pattern's normal form to the text, and returns the octets that it holds.
    fn push_normal(&mut self, written: &[u8]) -> Octets {
        let found = Octets::of(written);
        if found.without(WILDCARD).within(PLAIN) {
            self.text.extend_from_slice(written);
            return found;
        }
        if !found.has(b'*') {
            return encoding::push_normal(&mut self.text, written, self.profile);
        }
        let mut octets = WILDCARD;
        for literal in literals(written) {
            octets = octets.and(encoding::push_normal(&mut self.text, literal, self.profile));
            self.text.push(b'*');
        }
        self.text.pop();
        octets
    }

    /// Makes a pattern of the text from `start` on.
    #[inline]
    fn finish(&mut self, start: usize, octets: Octets, rank: Rank, anchored: bool) {
        let normal = &self.text[start..];
        let wildcard = octets.has(b'*').then(|| memchr(b'*', normal)).flatten();
        let (head, tail) = normal.split_at(wildcard.unwrap_or(normal.len()));
        self.list.push(Pattern {
            rank,
            head: start as u32..(start + head.len()) as u32,
            tail_len: tail.len() as u32,
            anchored,
            octets: octets.without(WILDCARD),
            tail_pairs: literals(tail).fold(Pairs::default(), Pairs::with),
        });
    }
}

impl Pattern {
    #[inline]
    pub fn head<'t>(&self, text: &'t [u8]) -> &'t [u8] {
        &text[self.head.start as usize..self.head.end as usize]
    }

    pub fn has_query(&self) -> bool {
        self.octets.has(b'?')
    }

    /// Whether the pattern matches a path that is known to start with its head.
    #[inline]
    pub fn matches_past_head(&self, text: &[u8], path: &Haystack) -> bool {
        if self.tail_len == 0 {
            return !self.anchored || path.text.len() == self.head.len();
        }
        self.octets.within(path.octets)
            && path.may_hold(self.tail_pairs)
            && self.tail_matches(text, path)
    }

    /// Taking each literal at its first place leaves the most room for the rest, so no choice is
    /// ever undone.
    fn tail_matches(&self, text: &[u8], path: &Haystack) -> bool {
        let mut literals = literals(&text[self.head.end as usize..][..self.tail_len as usize]);
        let last = self.anchored.then(|| literals.next_back()).flatten();
        literals
            .try_fold(self.head.len(), |from, literal| {
                Some(path.find(literal, from)? + literal.len())
            })
            .is_some_and(|from| last.is_none_or(|last| path.text[from..].ends_with(last)))
    }
}

/// The text between the wildcards.
fn literals(pattern: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    pattern.split(|&octet| octet == b'*')
}

/// Google's library reads `allow: /d/index.html` as `allow: /d/$` too.
pub(crate) fn directory_of_index_page(written: &[u8]) -> Option<Vec<u8>> {
    let (directory, page) = written.split_at(memrchr(b'/', written)? + 1);
    page.starts_with(b"index.htm").then(|| [directory, b"$"].concat())
}

/// A quick test of a pattern as written, which is false only if it cannot match. It goes by the
/// plain octets before any escape, since the normal form keeps those.
#[inline]
pub(crate) fn could_match(written: &[u8], path: &Haystack) -> bool {
    let shared = std::iter::zip(written, path.text).take_while(|(a, b)| a == b && **a != b'*');
    let (shared, rest) = written.split_at(shared.count());
    match rest {
        [b'*', tail @ ..] => {
            tail.array_windows().take_while(|pair| !pair.contains(&b'%')).all(|pair @ &[a, b]| {
                !(PLAIN.has(a) && PLAIN.has(b)) || path.may_hold(Pairs::default().with(pair))
            })
        }
        [differing, ..] => !PLAIN.has(*differing) || shared.contains(&b'%'),
        [] => true,
    }
}
