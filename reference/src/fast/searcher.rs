//! Finds the literals of wildcard patterns in a path, in little time whatever the two hold.

use std::cell::{Cell, OnceCell};

use memchr::memmem;

use super::pair_set::PairSet;
use super::suffix_array::SuffixArray;
use super::vector::{VECTOR_LEN, is, marks, set_bits};

/// A text longer than this has nearly every pair's bit.
const SHORT_TEXT: usize = 256;

/// A search starts with a simple method, which needs no setting up. It turns to another after one
/// vector if more than this many octets are left, or after this many places at which the literal
/// only seemed to be.
const SIMPLE_OCTETS: usize = 512;
const SIMPLE_MISSES: usize = 32;

/// The simple method compares a literal where this many of its octets are in place.
const PROBES: usize = 3;

/// A path gets a suffix array, rather than being read again, once `memmem` has read it this many
/// times and has read this many octets.
const MANY_SEARCHES: usize = 32;
const MANY_OCTETS: usize = 4 << 20;

/// A normal path, and what has been worked out about it for searching.
pub(super) struct Searcher<'a> {
    pub text: &'a [u8],
    pairs: OnceCell<PairSet>,
    octets_read: Cell<usize>,
    suffixes: OnceCell<SuffixArray>,
}

impl<'a> Searcher<'a> {
    /// `text` is UTF-8.
    #[inline]
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, pairs: OnceCell::new(), octets_read: Cell::new(0), suffixes: OnceCell::new() }
    }

    #[inline]
    pub fn may_hold(&self, pairs: PairSet) -> bool {
        let own = || self.pairs.get_or_init(|| PairSet::of(self.text));
        pairs == PairSet::EMPTY || self.text.len() > SHORT_TEXT || pairs.is_subset(*own())
    }

    /// The first place of `literal` at or after `from`.
    #[inline]
    pub fn find(&self, literal: &[u8], from: usize) -> Option<usize> {
        let Some(last) = literal.len().checked_sub(1) else {
            return Some(from);
        };
        let (mut at, mut misses) = (from, 0);
        while at + last < self.text.len() {
            let probe = |offset| marks(self.text, at + offset, |it| is(it, literal[offset]));
            for offset in set_bits(probe(0) & probe(last / 2) & probe(last)) {
                if literal.len() <= PROBES || self.text[at + offset..].starts_with(literal) {
                    return Some(at + offset);
                }
                misses += 1;
            }
            at += VECTOR_LEN;
            if at + last + SIMPLE_OCTETS < self.text.len() || misses > SIMPLE_MISSES {
                return self.find_far(literal, at.min(self.text.len()));
            }
        }
        None
    }

    /// Each search may read the whole path, and a file has room for 250,000 literals.
    #[inline(never)]
    fn find_far(&self, literal: &[u8], from: usize) -> Option<usize> {
        let len = self.text.len();
        if self.octets_read.get() > MANY_OCTETS.max(len.saturating_mul(MANY_SEARCHES))
            && u32::try_from(len).is_ok()
        {
            let suffixes = self.suffixes.get_or_init(|| SuffixArray::of(self.text));
            return suffixes.find(self.text, literal, from);
        }
        let offset = memmem::find(&self.text[from..], literal);
        // A single octet is always sought a vector at a time.
        let stride = if literal.len() == 1 { VECTOR_LEN } else { 1 };
        let read = offset.unwrap_or(len - from) / stride + SIMPLE_OCTETS;
        self.octets_read.update(|octets| octets.saturating_add(read));
        Some(from + offset?)
    }
}
