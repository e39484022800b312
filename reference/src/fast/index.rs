//! Finds the patterns whose head, or literal start, a path begins with, and looks at few others.
//!
//! The heads are in a hash table, and a query looks up the path's own prefixes: only those of a
//! length that some head has.

use std::hash::{BuildHasher, Hasher};
use std::mem;

use foldhash::fast::RandomState;

use super::group::Chosen;
use super::lengths::Lengths;
use super::pair_set::PairSet;
use super::pattern::{self, Pattern};
use super::rank::{Matches, Rank};
use super::searcher::Searcher;
use crate::Profile;
use crate::pattern::End;

/// Ends a chain, by being the place of no entry.
const NO_ENTRY: u32 = u32::MAX;

const BUCKETS_PER_RULE: usize = 2;

#[derive(Clone, Debug)]
pub(super) struct Index {
    /// The text of the patterns that [`Chosen::text`] does not hold in normal form.
    normalised: Vec<u8>,
    /// The patterns whose head is `/` or empty, which every path begins with.
    general: Vec<Entry>,
    hashed: Vec<Entry>,
    /// For each hash of a head, the place of the last entry that has it. Their number is a power of
    /// two. Chains, unlike probing, let an entry be added without comparing it to any other.
    buckets: Vec<u32>,
    hasher: RandomState,
    lengths: Lengths,
}

/// A pattern whose text is a place in [`Chosen::text`] or, counting on from the end of that, in
/// [`Index::normalised`]. The size limit keeps its numbers small.
#[derive(Clone, Debug)]
struct Entry {
    rank: Rank,
    tail_pairs: PairSet,
    start: u32,
    len: u32,
    head_len: u32,
    end: End,
    /// The place of the previous entry in the same bucket.
    previous: u32,
}

impl Index {
    pub fn of(chosen: &Chosen, profile: Profile) -> Box<Self> {
        let mut index = Box::new(Self {
            normalised: Vec::new(),
            general: Vec::new(),
            hashed: Vec::with_capacity(chosen.rule_count),
            buckets: vec![NO_ENTRY; (BUCKETS_PER_RULE * chosen.rule_count).next_power_of_two()],
            hasher: RandomState::default(),
            lengths: Lengths::new(),
        });
        pattern::for_each(
            chosen,
            profile,
            |_| true,
            #[inline(always)]
            |pattern| index.add(pattern, &chosen.text),
        );
        index
    }

    #[inline(always)]
    fn add(&mut self, pattern: Pattern, written: &[u8]) {
        let Pattern { rank, text, head_len, end } = pattern;
        let start = match written.subslice_range(text) {
            Some(range) => range.start,
            None => {
                self.normalised.extend_from_slice(text);
                written.len() + self.normalised.len() - text.len()
            }
        };
        let mut entry = Entry {
            rank,
            tail_pairs: pattern.tail_pairs(),
            start: start as u32,
            len: text.len() as u32,
            head_len: head_len as u32,
            end,
            previous: NO_ENTRY,
        };
        if pattern.is_general() {
            return self.general.push(entry);
        }
        let head = pattern.head();
        let bucket = self.bucket(head);
        entry.previous = mem::replace(&mut self.buckets[bucket], self.hashed.len() as u32);
        self.hashed.push(entry);
        self.lengths.add(head);
    }

    /// Offers `matches` the eligible patterns that match. `chosen` is what the index was made of.
    #[inline(always)]
    pub fn search<'t>(
        &'t self,
        chosen: &'t Chosen,
        path: &Searcher,
        eligible: impl Fn(&Pattern<'t>) -> bool,
        matches: &mut impl Matches,
    ) {
        self.lengths.for_each_prefix(
            path.text,
            #[inline(always)]
            |prefix| {
                let mut place = self.buckets[self.bucket(prefix)];
                while let Some(entry) = self.hashed.get(place as usize) {
                    if entry.head_len as usize == prefix.len() {
                        self.offer(chosen, entry, path, &eligible, matches);
                    }
                    place = entry.previous;
                }
            },
        );
        for entry in &self.general {
            self.offer(chosen, entry, path, &eligible, matches);
        }
    }

    #[inline(always)]
    fn offer<'t>(
        &'t self,
        chosen: &'t Chosen,
        entry: &Entry,
        path: &Searcher,
        eligible: impl Fn(&Pattern<'t>) -> bool,
        matches: &mut impl Matches,
    ) {
        if path.may_hold(entry.tail_pairs) && matches.wants(entry.rank) {
            let pattern = entry.pattern(&chosen.text, &self.normalised);
            if pattern.matches(path) && eligible(&pattern) {
                matches.add(entry.rank);
            }
        }
    }

    #[inline(always)]
    fn bucket(&self, head: &[u8]) -> usize {
        let mut state = self.hasher.build_hasher();
        state.write(head);
        state.finish() as usize & (self.buckets.len() - 1)
    }
}

impl Entry {
    #[inline(always)]
    fn pattern<'t>(&self, written: &'t [u8], normalised: &'t [u8]) -> Pattern<'t> {
        let rest = match (self.start as usize).checked_sub(written.len()) {
            Some(start) => &normalised[start..],
            None => &written[self.start as usize..],
        };
        let text = &rest[..self.len as usize];
        Pattern { rank: self.rank, text, head_len: self.head_len as usize, end: self.end }
    }
}
