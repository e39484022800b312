//! Says which prefixes of a path are worth looking up in the index.

use std::collections::BTreeSet;
use std::iter;

/// The lengths that some texts have, with hints at how those texts start and end.
#[derive(Clone, Debug)]
pub(crate) struct Lengths {
    /// A bit for each length below 64, filed by the octet after the leading `/`.
    short: [u64; 32],
    long: BTreeSet<usize>,
    /// A bit for each last octet, filed by length.
    ends: [u32; 64],
}

impl Lengths {
    pub fn new() -> Self {
        Self { short: [0; 32], long: BTreeSet::new(), ends: [0; 64] }
    }

    pub fn add(&mut self, text: &[u8]) {
        self.ends[text.len() % 64] |= end_bit(text);
        match text.len() {
            len @ ..2 => self.short = self.short.map(|bits| bits | 1 << len),
            len @ ..64 => self.short[start(text)] |= 1 << len,
            len => _ = self.long.insert(len),
        }
    }

    /// Visits each prefix of `path` that was added, and a few that were not.
    #[inline]
    pub fn for_each_prefix(&self, path: &[u8], mut visit: impl FnMut(&[u8])) {
        let mut bits = self.short[start(path)];
        let short = iter::from_fn(|| {
            let len = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(len as usize)
        });
        for len in short.chain(self.long.iter().copied()) {
            let Some(prefix) = path.get(..len) else { break };
            if self.ends[len % 64] & end_bit(prefix) != 0 {
                visit(prefix);
            }
        }
    }
}

fn start(text: &[u8]) -> usize {
    text.get(1).map_or(0, |octet| usize::from(octet % 32))
}

fn end_bit(text: &[u8]) -> u32 {
    1 << text.last().map_or(0, |octet| octet % 32)
}
