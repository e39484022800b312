//! Sets of octets. One pass over a text then answers every "does it hold any…?" about it.

/// How many different octets there are.
pub(super) const OCTET_COUNT: usize = 1 << u8::BITS;

const DEL: usize = 0x7F;
const WORD_BITS: usize = u64::BITS as usize;

/// A set of octets, in which DEL also stands for every octet outside ASCII.
#[derive(Clone, Copy, Debug)]
pub(super) struct OctetSet([u64; 2]);

static SINGLETONS: [OctetSet; OCTET_COUNT] = {
    let mut table = [OctetSet::EMPTY; OCTET_COUNT];
    let mut octet = 0;
    while octet < OCTET_COUNT {
        let bit = if octet < DEL { octet } else { DEL };
        table[octet].0[bit / WORD_BITS] = 1 << (bit % WORD_BITS);
        octet += 1;
    }
    table
};

impl OctetSet {
    pub const EMPTY: Self = Self([0, 0]);

    #[inline]
    pub const fn of(mut text: &[u8]) -> Self {
        let mut octets = Self::EMPTY;
        while let [octet, rest @ ..] = text {
            octets = octets.union(SINGLETONS[*octet as usize]);
            text = rest;
        }
        octets
    }

    #[inline]
    pub const fn union(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    #[inline]
    pub const fn without(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }

    #[inline]
    pub const fn is_subset(self, other: Self) -> bool {
        matches!(self.without(other), Self([0, 0]))
    }

    #[inline]
    pub const fn contains(self, octet: u8) -> bool {
        SINGLETONS[octet as usize].is_subset(self)
    }
}
