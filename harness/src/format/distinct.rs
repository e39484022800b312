//! A count of distinct things that adds up across shards, in bounded memory.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Up to so many are counted exactly. Past that, the standard error is 1 over its root.
const HASHES_KEPT: usize = 4096;
/// Readers of JSON keep whole numbers of up to so many bits.
const HASH_BITS: u32 = 53;

/// It keeps the smallest hashes. The more things there are, the smaller the last of those is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Distinct {
    pub count: usize,
    /// For `merge`. A whole survey has none.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    hashes: BTreeSet<u64>,
}

impl Distinct {
    pub fn one(hash: u64) -> Self {
        Self { count: 1, hashes: [hash >> (u64::BITS - HASH_BITS)].into() }
    }

    pub fn is_estimate(&self) -> bool {
        self.count >= HASHES_KEPT
    }

    pub fn absorb(&mut self, other: Self) {
        self.hashes.extend(other.hashes);
        while self.hashes.len() > HASHES_KEPT {
            self.hashes.pop_last();
        }
        self.count = match self.hashes.last() {
            Some(&last) if self.hashes.len() == HASHES_KEPT => {
                let share_kept = last as f64 / (1u64 << HASH_BITS) as f64;
                HASHES_KEPT.max(((HASHES_KEPT - 1) as f64 / share_kept) as usize)
            }
            _ => self.hashes.len(),
        };
    }

    /// Keeps only the count, once nothing more will be added. `sites` is the most that it can be.
    pub fn finish(&mut self, sites: usize) {
        self.hashes.clear();
        self.count = self.count.min(sites);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(things: std::ops::Range<u64>) -> Distinct {
        let hash = |thing: u64| twox_hash::XxHash3_64::oneshot(&thing.to_le_bytes());
        let mut all = Distinct::default();
        things.for_each(|thing| all.absorb(Distinct::one(hash(thing))));
        all
    }

    #[test]
    fn parts_that_overlap_add_up_to_the_whole() {
        for (end, tolerance) in [(4000, 0), (100_000, 5000)] {
            let mut joined = of(0..end * 2 / 3);
            joined.absorb(of(end / 3..end));
            assert_eq!(joined, of(0..end));
            assert!(joined.count.abs_diff(end as usize) <= tolerance, "{}", joined.count);
            assert_eq!(joined.is_estimate(), tolerance > 0);
        }
    }
}
