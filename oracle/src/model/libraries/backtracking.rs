//! A backtracking engine for regular expressions, as `robots-txt-parser` and `webrobots` use.

use bstr::ByteSlice;

use crate::model::Quirk::*;
use crate::model::target::Target;
use crate::model::{Pattern, Switches};

/// The steps that it is taken to manage before a deadline.
const MOST_STEPS: f64 = 1e7;

/// Whether the matcher tries every length for every star, and that would outlast a deadline.
pub fn hangs(quirks: &Switches, pattern: &Pattern, target: &Target) -> bool {
    if !pattern.is_wild || !quirks.has(Backtracking) {
        return false;
    }
    let url = target.text.strip_prefix(target.origin).unwrap_or(&target.text);
    let mut pieces = pattern.text.split_str("*");
    let first = pieces.next().unwrap_or_default();
    if !url.starts_with(first) {
        return false;
    }
    // `ways[n]` counts the ways in which the pieces so far can end after `n` octets.
    let mut ways = vec![0.0; url.len() + 1];
    ways[first.len()] = 1.0;
    let mut steps = 0.0;
    for piece in pieces {
        let mut next = vec![0.0; ways.len()];
        let mut reaching = 0.0;
        for (at, ending_here) in ways.iter().enumerate() {
            reaching += ending_here;
            steps += reaching;
            if url[at..].starts_with(piece) {
                next[at + piece.len()] = reaching;
            }
        }
        if steps > MOST_STEPS {
            return true;
        }
        ways = next;
    }
    false
}
