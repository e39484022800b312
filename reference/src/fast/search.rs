//! Finds the literals of wildcard patterns in a path, in little time whatever the two hold.

use std::cell::{Cell, OnceCell};
use std::iter;

use memchr::{memchr_iter, memmem};
use suffix::SuffixTable;

use super::octets::Octets;

/// Up to this length, a plain search is over before a clever one is set up.
const SHORT_TEXT: usize = 256;

/// A long path is indexed rather than read again once searches pass both of these.
const MANY_SEARCHES: usize = 32;
const MANY_OCTETS: usize = 4 << 20;

/// Which pairs of neighbouring octets a text holds, hashed to 64 bits. A path cannot contain a
/// literal that has a bit which it lacks, and that dismisses most patterns unread.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pairs(u64);

impl Pairs {
    #[inline]
    pub fn with(self, text: &[u8]) -> Self {
        let bit = |&[a, b]: &[u8; 2]| 1 << (a.wrapping_mul(9).wrapping_add(b) % 64);
        Self(text.array_windows().fold(self.0, |bits, pair| bits | bit(pair)))
    }
}

/// A normal path, and what has been worked out about it for searching.
pub(crate) struct Haystack<'a> {
    pub text: &'a [u8],
    pub octets: Octets,
    pairs: OnceCell<Pairs>,
    searches: Cell<usize>,
    suffixes: OnceCell<Suffixes>,
}

impl<'a> Haystack<'a> {
    /// `text` is UTF-8, and `octets` are those that it holds.
    #[inline]
    pub fn new(text: &'a [u8], octets: Octets) -> Self {
        Self {
            text,
            octets,
            pairs: OnceCell::new(),
            searches: Cell::new(0),
            suffixes: OnceCell::new(),
        }
    }

    #[inline]
    pub fn may_hold(&self, pairs: Pairs) -> bool {
        let own = || self.pairs.get_or_init(|| Pairs::default().with(self.text));
        // A long text has nearly every bit.
        pairs.0 == 0 || self.text.len() > SHORT_TEXT || pairs.0 & !own().0 == 0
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
    fn suffixes_if_worthwhile(&self) -> Option<&Suffixes> {
        self.searches.update(|count| count + 1);
        let worthwhile = self.searches.get() > MANY_SEARCHES.max(MANY_OCTETS / self.text.len())
            && u32::try_from(self.text.len()).is_ok();
        worthwhile.then(|| self.suffixes.get_or_init(|| Suffixes::of(self.text)))
    }
}

/// A suffix array: the places in a path, sorted by the text that starts there. The places of any
/// literal are one run of it.
struct Suffixes {
    /// Level 0 is the array. In level `n`, each block of 4^n entries is sorted by place, so a few
    /// binary searches find the next place in a run of any length.
    levels: Vec<Vec<u32>>,
}

impl Suffixes {
    fn of(path: &[u8]) -> Self {
        let (_, array) = SuffixTable::new(String::from_utf8_lossy(path)).into_parts();
        let mut levels = vec![array.into_owned()];
        while block_len(levels.len()) <= path.len() {
            let mut level = levels[levels.len() - 1].clone();
            for block in level.chunks_mut(block_len(levels.len())) {
                block.sort_unstable();
            }
            levels.push(level);
        }
        Self { levels }
    }

    fn find(&self, path: &[u8], literal: &[u8], from: usize) -> Option<usize> {
        let order = |place: &u32| path[*place as usize..].iter().take(literal.len()).cmp(literal);
        let array = &self.levels[0];
        let mut start = array.partition_point(|place| order(place).is_lt());
        let end = start + array[start..].partition_point(|place| order(place).is_eq());
        let blocks = iter::from_fn(|| {
            // The largest block that starts here and stays within the run.
            let level = ((end - start).checked_ilog2()?.min(start.trailing_zeros()) / 2) as usize;
            let block = &self.levels[level][start..][..block_len(level)];
            start += block.len();
            Some(block)
        });
        blocks
            .filter_map(|block| block.get(block.partition_point(|&at| (at as usize) < from)))
            .map(|&place| place as usize)
            .min()
    }
}

fn block_len(level: usize) -> usize {
    4_usize.saturating_pow(level as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suffixes_find_the_next_place_from_anywhere() {
        let text = "/abaabaaabééab/aaaaaaaaaaaaaaaaaaaabbabab%2Fabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab";
        for (end, _) in text.char_indices().skip(1) {
            let path = &text.as_bytes()[..end];
            let suffixes = Suffixes::of(path);
            for literal in ["/", "a", "b", "ab", "aaa", "é", "abab", "!", "z", text] {
                for from in 0..=end {
                    let expected = memmem::find(&path[from..], literal.as_bytes());
                    let found = suffixes.find(path, literal.as_bytes(), from);
                    assert_eq!(found, expected.map(|offset| from + offset));
                }
            }
        }
    }
}
