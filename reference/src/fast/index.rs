//! Finds the patterns whose head, or literal start, a path begins with, and looks at no others.
//!
//! The heads are in a hash table, and a query looks up the path's own prefixes: only those of a
//! length that some head has.

use std::hash::{BuildHasher, Hasher};
use std::iter;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::lengths::Lengths;
use super::pattern::{Pattern, Patterns, Rank};
use super::searcher::Searcher;

#[derive(Clone, Debug)]
pub(super) struct Index {
    patterns: Patterns,
    /// For each head, the place of the last pattern that has it.
    heads: HashTable<u32>,
    hasher: DefaultHashBuilder,
    /// For each pattern, the place of the previous one with the same head.
    previous: Vec<Option<u32>>,
    lengths: Lengths,
}

/// Takes the matches of a search.
pub(super) trait Matches {
    /// Whether a match of this rank, or a lower one, is still of use.
    fn wants(&self, rank: Rank) -> bool;
    fn add(&mut self, rank: Rank);
}

/// Only the best match.
impl Matches for Option<Rank> {
    fn wants(&self, rank: Rank) -> bool {
        Some(rank) > *self
    }

    fn add(&mut self, rank: Rank) {
        *self = Some(rank);
    }
}

/// Every match.
impl Matches for Vec<Rank> {
    fn wants(&self, _: Rank) -> bool {
        true
    }

    fn add(&mut self, rank: Rank) {
        self.push(rank);
    }
}

impl Index {
    pub fn new(patterns: Patterns) -> Self {
        let Patterns { text, list, .. } = &patterns;
        let head_at = |place: &u32| list[*place as usize].head(text);
        let hasher = DefaultHashBuilder::default();
        let mut heads = HashTable::with_capacity(list.len());
        let mut lengths = Lengths::new();
        let mut previous = vec![None; list.len()];
        for (place, previous) in iter::zip(0.., &mut previous) {
            let head = head_at(&place);
            let rehash = |other: &u32| hash(&hasher, head_at(other));
            match heads.entry(hash(&hasher, head), |other| head_at(other) == head, rehash) {
                Entry::Occupied(mut last) => {
                    *previous = Some(*last.get());
                    *last.get_mut() = place;
                }
                Entry::Vacant(entry) => {
                    entry.insert(place);
                    lengths.add(head);
                }
            }
        }
        Self { patterns, heads, hasher, previous, lengths }
    }

    /// Offers `matches` the eligible patterns that match.
    #[inline]
    pub fn search(
        &self,
        path: &Searcher,
        eligible: impl Fn(&Pattern) -> bool,
        matches: &mut impl Matches,
    ) {
        let Patterns { text, list, .. } = &self.patterns;
        self.lengths.for_each_prefix(path.text, |prefix| {
            let is_prefix = |place: &u32| list[*place as usize].head(text) == prefix;
            let last = self.heads.find(hash(&self.hasher, prefix), is_prefix);
            for place in iter::successors(last.copied(), |&place| self.previous[place as usize]) {
                let pattern = &list[place as usize];
                if pattern.matches_past_head(text, path)
                    && eligible(pattern)
                    && matches.wants(pattern.rank)
                {
                    matches.add(pattern.rank);
                }
            }
        });
    }
}

#[inline]
fn hash(hasher: &DefaultHashBuilder, text: &[u8]) -> u64 {
    let mut state = hasher.build_hasher();
    state.write(text);
    state.finish()
}
