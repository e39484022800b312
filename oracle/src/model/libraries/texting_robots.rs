//! `texting_robots` compiles a pattern with `$` to a regular expression, whose size it limits.

use itertools::Itertools;

use crate::model::Quirk::*;
use crate::model::{Pattern, Switches};

/// In bytes of compiled program, as measured on release 0.2.2.
const STAR_SIZE: usize = 1040;
const OCTET_SIZE: usize = 32;
const LARGEST_SIZE: usize = 42_700;

/// Whether the expression is too large, so that the whole file is refused.
pub fn refuses(quirks: &Switches, pattern: &Pattern) -> bool {
    let octets = pattern.text.iter().dedup_by(|a, b| **a == b'*' && **b == b'*');
    let sizes = octets.map(|&octet| if octet == b'*' { STAR_SIZE } else { OCTET_SIZE });
    pattern.written.contains(&b'$')
        && sizes.sum::<usize>() > LARGEST_SIZE
        && quirks.has(FailsOnManyStars)
}
