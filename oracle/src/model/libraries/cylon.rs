//! The Rust crate `cylon`: how it compares keys, and the automaton that it matches with.

use bstr::ByteSlice;
use repcheck_cases::Verdict::Allow;

use crate::model::Quirk::*;
use crate::model::matching::{self, Match};
use crate::model::target::Target;
use crate::model::{Pattern, Switches};

/// The keys, in the order in which it tries them.
const KEYS: [&str; 3] = ["disallow:", "user-agent:", "allow:"];

/// Whether it slices the line inside a character, to compare its start with a key.
pub fn panics(quirks: &Switches, line: &[u8]) -> bool {
    let starts_with = |key: &str| {
        line.get(..key.len()).is_some_and(|start| start.eq_ignore_ascii_case(key.as_bytes()))
    };
    let slices_character = |key: &str| matches!(line.get(key.len()), Some(0x80..=0xBF));
    let mut tried = KEYS.into_iter().take_while(|key| !starts_with(key));
    !line.is_ascii() && tried.any(slices_character) && quirks.has(FailsOnSlicedCharacter)
}

/// The parts of patterns up to a `*` or a `$`, which the automaton may still be in when the URL ends.
/// Each has the verdict of the longest whole pattern that it starts with.
pub fn unfinished(quirks: &Switches, patterns: &[Pattern]) -> Vec<Pattern> {
    if !patterns.iter().any(Pattern::is_special) || !quirks.has(UnfinishedMatchesRanked) {
        return Vec::new();
    }
    let wholes = || patterns.iter().filter(|whole| !whole.is_anchored);
    let part = |start: &[u8]| {
        let prefixes = wholes().filter(|whole| start.starts_with(&whole.text));
        let longest = prefixes.max_by_key(|whole| (whole.text.len(), whole.verdict == Allow));
        let verdict = longest.map_or(Allow, |whole| whole.verdict);
        let text = [start, b"*"].concat();
        let written = text.clone();
        Pattern { verdict, text, is_wild: true, is_anchored: false, written, origin: None }
    };
    let starts = patterns.iter().flat_map(|Pattern { text, is_anchored, .. }| {
        let stars = text.find_iter("*").filter(|at| at + 1 < text.len());
        stars.chain(is_anchored.then_some(text.len())).map(|at| &text[..at])
    });
    starts.map(part).filter(|part| wholes().all(|whole| whole.text != part.text)).collect()
}

/// The parts that the automaton is in at the end. It enters one only by reading one more octet.
pub fn entered<'a>(quirks: &Switches, parts: &'a [Pattern], mut target: Target) -> Vec<Match<'a>> {
    target.text.pop();
    matching::among(quirks, parts, &target)
}
