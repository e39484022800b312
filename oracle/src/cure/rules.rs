//! Rewrites of the rules: their order, their lengths and their wildcards.

use std::collections::HashSet;

use bstr::ByteSlice;
use itertools::Itertools;

use super::parsed::{Parsed, Text};
use crate::Input;
use crate::shrink::parts::units;

pub fn drop_repeated_rules(parsed: &Parsed<'_>) -> Option<Input> {
    let mut seen = HashSet::new();
    parsed.without_lines(|_, line| {
        if line.is_agent() {
            seen.clear();
        }
        line.is_rule() && !seen.insert(parsed.text(&line.whole))
    })
}

pub fn winner_first(parsed: &Parsed<'_>) -> Option<Input> {
    swap_winner_with(parsed, *parsed.decision().matching.first()?)
}

pub fn winner_last(parsed: &Parsed<'_>) -> Option<Input> {
    swap_winner_with(parsed, *parsed.decision().matching.last()?)
}

fn swap_winner_with(parsed: &Parsed<'_>, other: usize) -> Option<Input> {
    let winner = parsed.decision().winner?;
    parsed.with_lines(|number, _| {
        let (_, partner) =
            [(winner, other), (other, winner)].into_iter().find(|(it, _)| *it == number)?;
        Some(parsed.text(&parsed.lines[partner].whole))
    })
}

/// They become `/`, so that the winner must still match and must still win.
pub fn shorten_losers(parsed: &Parsed<'_>) -> Option<Input> {
    parsed.with_values(|number, _, _| is_loser(parsed, number).then_some(b"/".into()))
}

/// This also cures a winner that fails to match, so it comes after the rewrites of patterns.
pub fn drop_losers(parsed: &Parsed<'_>) -> Option<Input> {
    parsed.without_lines(|number, _| is_loser(parsed, number))
}

/// Whether the rule on this line matches, and is of the other kind than the one that decides.
fn is_loser(parsed: &Parsed<'_>, number: usize) -> bool {
    let is_opposed = |winner: usize| parsed.lines[number].meaning != parsed.lines[winner].meaning;
    parsed.matches(number) && parsed.decision().winner.is_some_and(is_opposed)
}

pub fn uncover_robots_txt(parsed: &Parsed<'_>) -> Option<Input> {
    (parsed.url()[1] == "/robots.txt")
        .then(|| parsed.without_lines(|number, _| parsed.matches(number)))?
}

pub fn drop_anchors(parsed: &Parsed<'_>) -> Option<Input> {
    with_patterns_that_have(parsed, b'$', |number, pattern| {
        if parsed.matches(number) {
            Some(pattern.replace("$", ""))
        } else {
            replace_by_letter(parsed, pattern, "$")
        }
    })
}

/// A rule that matches becomes a start of the path: one of its own length or, if that changes the
/// verdict, the whole path for the winner and `/` for the others.
pub fn literal_rules(parsed: &Parsed<'_>) -> Vec<Input> {
    let path = parsed.url()[1].as_bytes();
    let literal = |length: &dyn Fn(usize, &[u8]) -> usize| {
        with_patterns_that_have(parsed, b'*', |number, pattern| {
            if !parsed.matches(number) {
                return replace_by_letter(parsed, pattern, "*");
            }
            let ends = units(path).map(|unit| unit.range.end);
            let end = ends.take_while_inclusive(|end| *end < length(number, pattern)).last()?;
            Some(path[..end].replace("*", "%2A").replace("$", "%24"))
        })
    };
    let as_long = literal(&|_, pattern| pattern.len());
    let is_winner = |number| parsed.decision().winner == Some(number);
    let extreme = as_long
        .as_ref()
        .and_then(|_| literal(&|number, _| if is_winner(number) { path.len() } else { 1 }));
    as_long.into_iter().chain(extreme).collect()
}

pub fn shorten_url(parsed: &Parsed<'_>) -> Option<Input> {
    let pattern = parsed.text(&parsed.lines[parsed.decision().winner?].value);
    parsed.url()[1].as_bytes().starts_with(pattern).then(|| parsed.with_path(None, pattern))?
}

pub fn drop_other_rules(parsed: &Parsed<'_>) -> Option<Input> {
    parsed.without_lines(|number, line| line.is_rule() && parsed.decision().winner != Some(number))
}

fn with_patterns_that_have(
    parsed: &Parsed<'_>,
    special: u8,
    change: impl Fn(usize, &[u8]) -> Option<Vec<u8>>,
) -> Option<Input> {
    parsed.with_values(|number, line, value| {
        (line.is_rule() && value.contains(&special))
            .then(|| change(number, value).map(Text::from))?
    })
}

/// A pattern that still does not match.
fn replace_by_letter(parsed: &Parsed<'_>, pattern: &[u8], special: &str) -> Option<Vec<u8>> {
    let replaced = pattern.replace(special, [parsed.unused_letters().next()?]);
    Some(if pattern.starts_with(special.as_bytes()) {
        [b"/", &replaced[..]].concat()
    } else {
        replaced
    })
}
