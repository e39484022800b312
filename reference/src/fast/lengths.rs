//! Says which prefixes of a path are worth looking up in the index.

use std::collections::BTreeSet;

/// The lengths below this fit in the bits of one word.
const SHORT_LENGTHS: usize = u64::BITS as usize;

/// Octets are hashed to this many classes.
const OCTET_CLASSES: usize = u32::BITS as usize;

/// Nearly every text starts with `/`, so the octet after it tells them apart.
const SECOND_OCTET: usize = 1;

/// The lengths that some texts have, with hints at how those texts start and end.
#[derive(Clone, Debug)]
pub(super) struct Lengths {
    /// For each class of second octet, a bit for each short length.
    short: [u64; OCTET_CLASSES],
    long: BTreeSet<usize>,
    /// For each length, modulo the array's own, a bit for each class of last octet.
    ends: [u32; SHORT_LENGTHS],
}

impl Lengths {
    pub fn new() -> Self {
        Self { short: [0; _], long: BTreeSet::new(), ends: [0; _] }
    }

    pub fn add(&mut self, text: &[u8]) {
        let len = text.len();
        self.ends[len % SHORT_LENGTHS] |= end_bit(text);
        if len <= SECOND_OCTET {
            // A path with any second octet can start with this text.
            self.short = self.short.map(|bits| bits | 1 << len);
        } else if len < SHORT_LENGTHS {
            self.short[class(text.get(SECOND_OCTET))] |= 1 << len;
        } else {
            self.long.insert(len);
        }
    }

    /// Visits each prefix of `path` that was added, and a few that were not.
    #[inline]
    pub fn for_each_prefix(&self, path: &[u8], mut visit: impl FnMut(&[u8])) {
        let short = SetBits(self.short[class(path.get(SECOND_OCTET))]);
        for len in short.chain(self.long.iter().copied()) {
            let Some(prefix) = path.get(..len) else { break };
            if self.ends[len % SHORT_LENGTHS] & end_bit(prefix) != 0 {
                visit(prefix);
            }
        }
    }
}

fn class(octet: Option<&u8>) -> usize {
    octet.map_or(0, |&octet| usize::from(octet) % OCTET_CLASSES)
}

fn end_bit(text: &[u8]) -> u32 {
    1 << class(text.last())
}

/// The places of the bits that are set, from the lowest up.
struct SetBits(u64);

impl Iterator for SetBits {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let place = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(place as usize)
    }
}
