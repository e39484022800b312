//! Says which prefixes of a path are worth looking up in the index.

use super::pair_set::PairSet;
use super::vector::set_bits;

/// This many lengths fit in the bits of one word.
const WORD_BITS: usize = u64::BITS as usize;

/// Octets are hashed to this many classes.
const OCTET_CLASSES: usize = u32::BITS as usize;

/// The lengths that some texts have, with hints at how those texts start and end. Each starts with
/// `/`, and has a second octet to tell it apart.
#[derive(Clone, Debug)]
pub(super) struct Lengths {
    /// For each class of second octet, a bit for each length that fits in the first word.
    short: [u64; OCTET_CLASSES],
    /// The further words, for all classes.
    long: Vec<u64>,
    /// For each length, modulo the array's own, the last pairs of octets.
    ends: [PairSet; WORD_BITS],
}

impl Lengths {
    pub fn new() -> Self {
        Self { short: [0; _], long: Vec::new(), ends: [PairSet::EMPTY; _] }
    }

    #[inline]
    pub fn add(&mut self, text: &[u8]) {
        let (word, bit) = (text.len() / WORD_BITS, text.len() % WORD_BITS);
        self.ends[bit] = self.ends[bit].with(text.last_chunk().expect("two octets"));
        if word == 0 {
            self.short[class(text[1])] |= 1 << bit;
        } else {
            self.long.resize(self.long.len().max(word), 0);
            self.long[word - 1] |= 1 << bit;
        }
    }

    /// Visits each prefix of `path` that was added, and a few that were not.
    #[inline(always)]
    pub fn for_each_prefix(&self, path: &[u8], mut visit: impl FnMut(&[u8])) {
        let Some(&second) = path.get(1) else { return };
        let mut lengths = self.short[class(second)];
        for word in 0..=path.len() / WORD_BITS {
            for bit in set_bits(lengths) {
                let Some(prefix @ &[.., a, b]) = path.get(..word * WORD_BITS + bit) else { return };
                if PairSet::EMPTY.with(&[a, b]).is_subset(self.ends[bit]) {
                    visit(prefix);
                }
            }
            let Some(&next) = self.long.get(word) else { return };
            lengths = next;
        }
    }
}

#[inline]
fn class(octet: u8) -> usize {
    usize::from(octet) % OCTET_CLASSES
}
