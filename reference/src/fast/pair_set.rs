//! Sets of pairs of neighbouring octets. A path cannot contain a literal that has a pair which it
//! lacks, and that dismisses most patterns unread.

/// Weights a pair's first octet, so that `ab` and `ba` get different bits.
const FIRST_OCTET_WEIGHT: u8 = 9;
const BITS: u8 = u64::BITS as u8;

/// Each pair is hashed to one bit, so a set may seem to have a pair that was never added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PairSet(u64);

impl PairSet {
    pub const EMPTY: Self = Self(0);

    /// Adds the pairs of `text`.
    #[inline]
    pub fn with(self, text: &[u8]) -> Self {
        let hash = |&[a, b]: &[u8; 2]| a.wrapping_mul(FIRST_OCTET_WEIGHT).wrapping_add(b) % BITS;
        Self(text.array_windows().fold(self.0, |bits, pair| bits | 1 << hash(pair)))
    }

    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }
}
