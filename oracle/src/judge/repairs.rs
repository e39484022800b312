//! What a parser may make of a malformed pattern.
//!
//! It may cut it where it is malformed, drop or replace the octets there, or split it into words. A
//! pattern that starts with neither `/` nor `*` may be repaired in any way that keeps its letters and
//! digits in order. So a malformed rule says nothing about other paths.

use std::iter::once;
use std::ops::Range;

use bstr::ByteSlice;
use itertools::{Itertools, chain};

use super::length::Length;
use super::matching::{Certainty, Question};
use super::rulings::Ruling::*;
use super::rulings::Rulings;
use super::target::split_host;
use super::units::{Unit, units};

/// The most that a malformed octet can count: the three escapes of U+FFFD.
const MOST_PER_MALFORMED_OCTET: usize = "%EF%BF%BD".len();
const ESCAPE_LENGTH: usize = "%00".len();

pub struct Malformed<'a> {
    pub units: &'a [Unit],
    /// Whether each unit is malformed. It is empty if none is.
    pub malformed: &'a [bool],
    pub flaws: Rulings,
    /// A limit may cut it anywhere after so many octets.
    pub within: usize,
}

impl Malformed<'_> {
    /// An upper bound on the length of any repair that may match.
    pub fn longest_repair(&self, question: &Question<'_>) -> Option<usize> {
        let all = self.units.len();
        let start = (0..all).find(|&at| !self.is_malformed(at) || self.units[at] == Unit::DOLLAR);
        let (start, ends) = (start.unwrap_or(all), self.ends());
        let ends = &ends[ends.partition_point(|&end| end < start)..];
        // Malformed octets at the start may be dropped, or stay and make the pattern a relative one.
        let kept = (start > 0 && question.open.contains(RelativePattern)).then_some(0);
        chain([start], kept).filter_map(|start| self.longest_from(start, ends, question)).max()
    }

    fn longest_from(&self, start: usize, ends: &[usize], question: &Question<'_>) -> Option<usize> {
        let may_match = |range: Range<usize>| {
            let unit = |at| if self.is_malformed(at) { Unit::STAR } else { self.units[at] };
            // Dropping them may also join the parts of a full URL, or of an escape.
            let kept = range.clone().filter(|&at| !self.is_malformed(at)).map(|at| self.units[at]);
            let kept = units(&kept.flat_map(Unit::written).collect_vec());
            may_match(&range.clone().map(unit).collect_vec(), question)
                || (1..range.len()).contains(&kept.len()) && may_match(&kept, question)
        };
        let all = self.units.len();
        // What matches up to one end also matches up to an earlier one.
        let longest = ends[..ends.partition_point(|&end| may_match(start..end))].last();
        // Some parsers count all that is written, even if a `$` or a word is all that they match.
        let counts_all = chain(once(start..all), self.later_words(start)).any(may_match)
            || longest.is_some() && self.flaws.contains(InnerDollar);
        Some(self.most_length(if counts_all { all } else { *longest? }, question))
    }

    fn is_malformed(&self, at: usize) -> bool {
        self.malformed.get(at) == Some(&true)
    }

    /// Each place where it may be cut.
    fn ends(&self) -> Vec<usize> {
        let mut written = 0;
        let is_end = |&at: &usize| {
            written += if self.units[at].is_escaped() { ESCAPE_LENGTH } else { 1 };
            written > self.within || self.is_malformed(at)
        };
        (0..self.units.len()).filter(is_end).collect()
    }

    /// What follows each blank or control after `start`, up to whatever is malformed next.
    fn later_words(&self, start: usize) -> impl Iterator<Item = Range<usize>> {
        let all = self.units.len();
        let is_gap = |at: usize| self.is_malformed(at) && self.units[at].octet <= b' ';
        let starts = (start + 1..all).filter(move |&at| is_gap(at - 1) && !is_gap(at));
        starts
            .map(move |from| from..(from + 1..all).find(|&at| self.is_malformed(at)).unwrap_or(all))
    }

    /// The most that it can count up to `end`.
    fn most_length(&self, end: usize, Question { target, .. }: &Question<'_>) -> usize {
        // What replaces a malformed octet has to be in the URL too.
        let malformed = (0..end).filter(|&at| self.is_malformed(at)).count();
        let escapes = (0..target.units.len()).filter(|&at| target.may_be_escaped(at)).count();
        let replacements = (malformed * MOST_PER_MALFORMED_OCTET).min(escapes * ESCAPE_LENGTH);
        let may_get_root = !self.flaws.is_disjoint(RelativePattern | SpaceInPattern);
        Length::of(&self.units[..end]).most()
            + replacements
            + if may_get_root { "/*".len() } else { 0 }
    }
}

/// Whether `pattern` may match, once its start is repaired if need be.
fn may_match(pattern: &[Unit], question: &Question<'_>) -> bool {
    let any_form = |pattern: Vec<Unit>, change: fn(Unit) -> Unit| {
        let mut forms = chain(question.with_dots_resolved(&pattern), [pattern]);
        forms.any(|form| {
            let changed = form.into_iter().map(change).collect_vec();
            question.matches(&changed, Certainty::Possibly)
        })
    };
    if pattern.first().is_none_or(|first| [Unit::SLASH, Unit::STAR].contains(first)) {
        return any_form(pattern.to_vec(), |unit| unit);
    }
    let text = pattern.iter().map(|unit| unit.octet).collect_vec();
    let rooted = |rest: &[u8]| {
        let rest = rest.strip_prefix(b"/").unwrap_or(rest);
        [&[Unit::SLASH], &pattern[text.len() - rest.len()..]].concat()
    };
    let scheme_end = text.find("://");
    let (host, path) = split_host(scheme_end.map_or(&text, |at| &text[at + 1..]));
    let may_be_here = host.eq_ignore_ascii_case(question.host)
        || scheme_end.is_some()
            && (host.contains(&b'*') || question.open.contains(ForeignUrlPattern));
    let letter_or_star = |unit: Unit| {
        if unit.octet.is_ascii_alphanumeric() || !unit.octet.is_ascii() { unit } else { Unit::STAR }
    };
    // White space that is not ASCII may stand before a pattern.
    let unpadded = text.trim_start_with(|c| !c.is_ascii() && !c.is_alphanumeric());
    may_be_here && any_form(rooted(path), |unit| unit) || any_form(rooted(unpadded), letter_or_star)
}
