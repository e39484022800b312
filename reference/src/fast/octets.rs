//! Sets of octets. One pass over a text then answers every "does it hold any…?" about it.

/// A set of octets, in which DEL also stands for every octet outside ASCII.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Octets([u64; 2]);

static SINGLETONS: [Octets; 256] = {
    let mut table = [Octets::NONE; 256];
    let mut octet = 0;
    while octet < 256 {
        let bit = if octet < 127 { octet } else { 127 };
        table[octet].0[bit / 64] = 1 << (bit % 64);
        octet += 1;
    }
    table
};

impl Octets {
    pub const NONE: Self = Self([0; 2]);

    #[inline]
    pub const fn of(mut text: &[u8]) -> Self {
        let mut octets = Self::NONE;
        while let [octet, rest @ ..] = text {
            octets = octets.and(SINGLETONS[*octet as usize]);
            text = rest;
        }
        octets
    }

    #[inline]
    pub const fn and(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    #[inline]
    pub const fn without(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }

    #[inline]
    pub const fn within(self, other: Self) -> bool {
        matches!(self.without(other), Self([0, 0]))
    }

    #[inline]
    pub const fn has(self, octet: u8) -> bool {
        SINGLETONS[octet as usize].within(self)
    }
}
