//! Finds a literal in a long path by a few binary searches.

use suffix::SuffixTable;

/// Each level's blocks are 2 to this power times as long as those of the level below.
const LEVEL_BITS: u32 = 2;

/// The places in a path, sorted by the text that starts there. The places of any literal are one
/// run of it.
pub(super) struct SuffixArray {
    /// Level 0 is the array. In a higher level each block is sorted by place, so a few binary
    /// searches find the next place in a run of any length.
    levels: Vec<Vec<u32>>,
}

impl SuffixArray {
    pub fn of(path: &[u8]) -> Self {
        let (_, array) = SuffixTable::new(String::from_utf8_lossy(path)).into_parts();
        let mut levels = vec![array.into_owned()];
        while block_len(levels.len()) <= path.len() {
            let mut level = levels[levels.len() - 1].clone();
            for block in level.chunks_mut(block_len(levels.len())) {
                block.sort_unstable();
            }
            levels.push(level);
        }
        Self { levels }
    }

    /// The first place of `literal` at or after `from`.
    pub fn find(&self, path: &[u8], literal: &[u8], from: usize) -> Option<usize> {
        let order = |place: &u32| path[*place as usize..].iter().take(literal.len()).cmp(literal);
        let array = &self.levels[0];
        let mut start = array.partition_point(|place| order(place).is_lt());
        let end = start + array[start..].partition_point(|place| order(place).is_eq());
        let mut first = None;
        while start < end {
            // The largest block that starts here and stays within the run.
            let level = ((end - start).ilog2().min(start.trailing_zeros()) / LEVEL_BITS) as usize;
            let block = &self.levels[level][start..][..block_len(level)];
            if let Some(&place) = block.get(block.partition_point(|&at| (at as usize) < from)) {
                first = Some(place.min(first.unwrap_or(place)));
            }
            start += block.len();
        }
        first.map(|place| place as usize)
    }
}

fn block_len(level: usize) -> usize {
    usize::saturating_pow(1 << LEVEL_BITS, level as u32)
}

#[cfg(test)]
mod tests {
    use memchr::memmem;

    use super::*;

    #[test]
    fn finds_the_next_place_from_anywhere() {
        let text = &format!("/abaabaaabééab/{}bbabab%2Fab{}b", "a".repeat(20), "a".repeat(50));
        for (end, _) in text.char_indices().skip(1) {
            let path = &text.as_bytes()[..end];
            let suffixes = SuffixArray::of(path);
            for literal in ["/", "a", "b", "ab", "aaa", "é", "abab", "!", "z", text] {
                for from in 0..=end {
                    let expected = memmem::find(&path[from..], literal.as_bytes());
                    let found = suffixes.find(path, literal.as_bytes(), from);
                    assert_eq!(found, expected.map(|offset| from + offset));
                }
            }
        }
    }
}
