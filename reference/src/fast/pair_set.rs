//! Sets of pairs of neighbouring octets. A path cannot contain a literal that has a pair which it
//! lacks, and that dismisses most patterns unread.

/// Weights a pair's first octet, so that `ab` and `ba` get different bits.
const FIRST_OCTET_WEIGHT: u64 = 9;

const WORD_LEN: usize = size_of::<u64>();

/// Each pair is hashed to one bit, so a set may seem to have a pair that was never added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PairSet(u64);

impl PairSet {
    pub const EMPTY: Self = Self(0);

    /// The pairs of a path, eight at a time.
    pub fn of(text: &[u8]) -> Self {
        let Some(last) = text.last_chunk() else {
            return text.array_windows().fold(Self::EMPTY, Self::with);
        };
        let (mut bits, mut rest) = (Self::of_eight(last).0, text);
        while let Some(octets) = rest.first_chunk() {
            bits |= Self::of_eight(octets).0;
            rest = &rest[WORD_LEN..];
        }
        Self(bits)
    }

    #[inline]
    pub fn with(self, &[first, second]: &[u8; 2]) -> Self {
        self.with_hash(FIRST_OCTET_WEIGHT * u64::from(first) + u64::from(second))
    }

    #[inline(always)]
    fn of_eight(octets: &[u8; WORD_LEN + 1]) -> Self {
        let ([firsts @ .., _], [_, seconds @ ..]) = (octets, octets);
        let hashes = hashes(u64::from_le_bytes(*firsts), u64::from_le_bytes(*seconds));
        hashes.to_le_bytes().into_iter().map(u64::from).fold(Self::EMPTY, Self::with_hash)
    }

    #[inline(always)]
    fn with_hash(self, hash: u64) -> Self {
        Self(self.0 | 1 << (hash % u64::from(u64::BITS)))
    }

    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }
}

/// The hash of [`PairSet::with`] in each octet of a word: eight times the first, plus both. The
/// masks drop only bits that do not count, and keep each sum from carrying into the next.
#[inline(always)]
fn hashes(firsts: u64, seconds: u64) -> u64 {
    let low_bits = |word: u64, count: u32| word & u64::from_le_bytes([(1 << count) - 1; _]);
    (low_bits(firsts, 3) << 3) + low_bits(firsts, 6) + low_bits(seconds, 6)
}
