//! A rule's precedence as one number, and what a search keeps of the rules that match.

use std::num::NonZero;

use crate::RuleKind;

const OCTETS_SHIFT: u32 = u32::BITS;
const ALLOW_BIT: u64 = 1 << (OCTETS_SHIFT - 1);
const LAST_PLACE: u64 = ALLOW_BIT - 1;

/// Ordered as `crate::decision` orders rules. From the highest bits down: the pattern's length,
/// whether it allows, and how early it comes. The size limit keeps each within its bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(NonZero<u64>);

impl Rank {
    #[inline]
    pub fn new(octets: usize, kind: RuleKind, place: usize) -> Self {
        let allow = if kind == RuleKind::Allow { ALLOW_BIT } else { 0 };
        let bits = (octets as u64) << OCTETS_SHIFT | allow | (LAST_PLACE - place as u64);
        Self(NonZero::new(bits).expect("no pattern is empty"))
    }

    #[inline]
    pub fn octets(self) -> usize {
        (self.0.get() >> OCTETS_SHIFT) as usize
    }

    #[inline]
    pub fn kind(self) -> RuleKind {
        if self.0.get() & ALLOW_BIT == 0 { RuleKind::Disallow } else { RuleKind::Allow }
    }

    /// The rule's place among the chosen records.
    #[inline]
    pub fn place(self) -> usize {
        (!self.0.get() & LAST_PLACE) as usize
    }
}

/// Takes the matches of a search.
pub(super) trait Matches: Default {
    /// Whether a match of this rank is still of use.
    fn wants(&self, rank: Rank) -> bool;
    fn add(&mut self, rank: Rank);
}

/// Only the best match.
impl Matches for Option<Rank> {
    #[inline]
    fn wants(&self, rank: Rank) -> bool {
        rank.0.get() > self.map_or(0, |best| best.0.get())
    }

    #[inline]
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
