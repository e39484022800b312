//! Patterns prepared for matching. Most are in normal form as written, and are only borrowed.

use memchr::{memchr, memrchr};

use super::encoding::{self, is_unusual, stays_raw};
use super::group::Chosen;
use super::pair_set::PairSet;
use super::rank::Rank;
use super::searcher::Searcher;
use super::vector::{VECTOR_LEN, is, marks, position};
use crate::encoding::{escape, other_spellings};
use crate::pattern::{self, End};
use crate::rule::{self, INDEX_PAGE};
use crate::{Key, Profile, RuleKind};

/// One way for a rule to match, in normal form.
#[derive(Clone, Copy)]
pub(super) struct Pattern<'t> {
    pub rank: Rank,
    /// Without any final `$` or wildcards.
    pub text: &'t [u8],
    /// The length of the head, or literal start. The rest, from the first wildcard on, is the tail.
    pub head_len: usize,
    pub end: End,
}

/// Visits the patterns of the rules that `include` picks by their text as written, and some more.
#[inline(always)]
pub(super) fn for_each(
    chosen: &Chosen,
    profile: Profile,
    include: impl Fn(&[u8]) -> bool,
    mut visit: impl FnMut(Pattern),
) {
    let mut scratch = Vec::new();
    for (place, record) in chosen.records().enumerate() {
        if !matches!(record.key, Key::Allow | Key::Disallow) {
            continue;
        }
        let kind = if record.key == Key::Allow { RuleKind::Allow } else { RuleKind::Disallow };
        let rank = |octets| Rank::new(octets, kind, place);
        if include(record.value) {
            for_each_spelling(record.value, rank, profile, &mut scratch, &mut visit);
        }
        if rule::opens_directories(kind, profile)
            && let Some(directory) = directory_pattern(record.value)
        {
            for_each_spelling(&directory, rank, profile, &mut scratch, &mut visit);
        }
    }
}

/// Most patterns have one.
#[inline(always)]
fn for_each_spelling(
    written: &[u8],
    rank: impl Fn(usize) -> Rank,
    profile: Profile,
    scratch: &mut Vec<u8>,
    visit: &mut impl FnMut(Pattern),
) {
    let Some((text, end)) = pattern::text_and_end(written) else {
        return;
    };
    let head_len = position(text, 0, is_unusual).unwrap_or(text.len());
    let is_unusual_literal = |octets| is_unusual(octets) ^ is(octets, b'*');
    if head_len == text.len() || position(text, head_len, is_unusual_literal).is_none() {
        return visit(Pattern::new(rank(written.len()), text, head_len, end));
    }
    scratch.clear();
    scratch.extend_from_slice(&text[..head_len]);
    encoding::push_pattern(scratch, &text[head_len..], profile);
    let rank = rank(scratch.len() + end.octets());
    visit(Pattern::new(rank, scratch, next_wildcard(scratch, head_len), end));
    if encoding::has_other_spellings(scratch, profile)
        && let Some(second) = other_spellings(scratch, profile).next()
    {
        visit(Pattern::new(rank, &second, next_wildcard(&second, head_len), end));
    }
}

impl<'t> Pattern<'t> {
    #[inline(always)]
    fn new(rank: Rank, mut text: &'t [u8], head_len: usize, mut end: End) -> Self {
        // A final wildcard reaches the end of any path.
        while let [rest @ .., b'*'] = text {
            (text, end) = (rest, End::Anywhere);
        }
        Self { rank, text, head_len, end }
    }

    #[inline(always)]
    pub fn head(&self) -> &'t [u8] {
        &self.text[..self.head_len]
    }

    pub fn has_query(&self) -> bool {
        memchr(b'?', self.text).is_some()
    }

    /// The pairs that a path must hold to match the tail.
    #[inline]
    pub fn tail_pairs(&self) -> PairSet {
        let pairs = self.text[self.head_len..].array_windows();
        pairs.filter(|&&[a, b]| a != b'*' && b != b'*').fold(PairSet::EMPTY, PairSet::with)
    }

    #[inline(always)]
    pub fn matches(&self, path: &Searcher) -> bool {
        let is_literal = self.head_len == self.text.len();
        let fits_end = match self.end {
            End::Anywhere => true,
            End::EndOfPath if is_literal => path.text.len() == self.head_len,
            End::EndOfPath => path.text.last() == self.text.last(),
        };
        fits_end
            && (self.is_general() || path.text.starts_with(self.head()))
            && (is_literal || tail_matches(self.text, self.head_len, self.end, path))
    }

    /// Whether the head is `/` or empty, so that every path begins with it.
    #[inline(always)]
    pub fn is_general(&self) -> bool {
        self.head_len <= 1
    }
}

/// Taking each literal at its first place leaves the most room for the rest, so no choice is ever
/// undone.
fn tail_matches(text: &[u8], head_len: usize, end: End, path: &Searcher) -> bool {
    let (mut wildcard, mut from) = (head_len, head_len);
    while wildcard < text.len() {
        let next = next_wildcard(text, wildcard + 1);
        let literal = &text[wildcard + 1..next];
        if next == text.len() && end == End::EndOfPath {
            return path.text[from..].ends_with(literal);
        }
        let Some(place) = path.find(literal, from) else {
            return false;
        };
        (wildcard, from) = (next, place + literal.len());
    }
    true
}

/// The place of the next wildcard, or else the end of the text.
#[inline(always)]
fn next_wildcard(text: &[u8], from: usize) -> usize {
    position(text, from, |octets| is(octets, b'*')).unwrap_or(text.len())
}

/// [`rule::directory_pattern`], after a faster search that dismisses nearly every pattern.
fn directory_pattern(written: &[u8]) -> Option<Vec<u8>> {
    let page = &written[memrchr(b'/', written)? + 1..];
    if page.starts_with(INDEX_PAGE) { rule::directory_pattern(written) } else { None }
}

/// A quick test of a pattern as written, which is false only if it cannot match. It goes by the
/// octets that come before any escape, and that both profiles keep raw or both escape.
#[inline(always)]
pub(super) fn could_match(mut written: &[u8], path: &Searcher) -> bool {
    if let ([b'/', octet, ..], [_, other, ..]) = (written, path.text)
        && octet != other
        && stays_raw(*octet)
    {
        return false;
    }
    let mut unread = path.text;
    while let Some((octets, rest)) = written.split_first_chunk::<VECTOR_LEN>()
        && let Some(after) = unread.strip_prefix(octets)
        && marks(octets, 0, |it| is(it, b'*') | is(it, b'%')) == 0
    {
        (written, unread) = (rest, after);
    }
    loop {
        (written, unread) = match (written, unread) {
            ([b'*', tail @ ..], _) => return could_hold(tail, path),
            ([] | [b'%', ..], _) => return true,
            ([octet, rest @ ..], [same, unread @ ..]) if octet == same => (rest, unread),
            ([octet, ..], _) if octet.is_ascii() => return !stays_raw(*octet),
            ([octet, rest @ ..], _) => match unread.strip_prefix(&escape(*octet)) {
                Some(unread) => (rest, unread),
                None => return false,
            },
        };
    }
}

#[inline(always)]
fn could_hold(tail: &[u8], path: &Searcher) -> bool {
    let may_hold = |pair @ &[a, b]: &[u8; 2]| {
        !(stays_raw(a) && stays_raw(b)) || path.may_hold(PairSet::EMPTY.with(pair))
    };
    tail.array_windows().take_while(|&&[first, _]| first != b'%').all(may_hold)
}
