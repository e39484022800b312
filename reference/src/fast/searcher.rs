//! Finds the literals of wildcard patterns in a path, in little time whatever the two hold.

use std::cell::{Cell, OnceCell};

use memchr::{memchr_iter, memmem};

use super::octet_set::OctetSet;
use super::pair_set::PairSet;
use super::suffix_array::SuffixArray;

/// Up to this length, a simple search is over before `memmem` is set up.
const SHORT_TEXT: usize = 256;

/// A long path gets a suffix array, rather than being read again, once searches pass both of these.
const MANY_SEARCHES: usize = 32;
const MANY_OCTETS: usize = 4 << 20;

/// A normal path, and what has been worked out about it for searching.
pub(super) struct Searcher<'a> {
    pub text: &'a [u8],
    pub octets: OctetSet,
    pairs: OnceCell<PairSet>,
    searches: Cell<usize>,
    suffixes: OnceCell<SuffixArray>,
}

impl<'a> Searcher<'a> {
    /// `text` is UTF-8, and `octets` are those that it holds.
    #[inline]
    pub fn new(text: &'a [u8], octets: OctetSet) -> Self {
        Self {
            text,
            octets,
            pairs: OnceCell::new(),
            searches: Cell::new(0),
            suffixes: OnceCell::new(),
        }
    }

    #[inline]
    pub fn may_hold(&self, pairs: PairSet) -> bool {
        let own = || self.pairs.get_or_init(|| PairSet::EMPTY.with(self.text));
        // A long text has nearly every pair's bit.
        pairs == PairSet::EMPTY || self.text.len() > SHORT_TEXT || pairs.is_subset(*own())
    }

    /// The first place of `literal` at or after `from`.
    pub fn find(&self, literal: &[u8], from: usize) -> Option<usize> {
        let rest = &self.text[from..];
        let Some(&first) = literal.first() else {
            return Some(from);
        };
        let offset = if rest.len() <= SHORT_TEXT {
            memchr_iter(first, rest).find(|&at| rest[at..].starts_with(literal))
        } else if let Some(suffixes) = self.suffixes_if_worthwhile() {
            return suffixes.find(self.text, literal, from);
        } else {
            memmem::find(rest, literal)
        };
        Some(from + offset?)
    }

    /// Each search may read the whole path, and a file has room for 250,000 literals.
    fn suffixes_if_worthwhile(&self) -> Option<&SuffixArray> {
        self.searches.update(|count| count + 1);
        let worthwhile = self.searches.get() > MANY_SEARCHES.max(MANY_OCTETS / self.text.len())
            && u32::try_from(self.text.len()).is_ok();
        worthwhile.then(|| self.suffixes.get_or_init(|| SuffixArray::of(self.text)))
    }
}
