//! Whether one rule can outrank another. What is doubtful in both their lengths cancels out.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use itertools::Itertools;
use repcheck_cases::Verdict;

use super::matching::{Certainty, Question};
use super::rulings::Ruling::*;
use super::rulings::Rulings;
use super::units::{self, Unit};

/// What an escape adds to the one octet that it stands for.
const ESCAPE_EXTRA: isize = 2;

/// A pattern's length, in parts that a parser may count in different ways.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Length {
    /// With every unit as one.
    octets: isize,
    doubtful: BTreeMap<Part, isize>,
    /// Its octets, while a ruling on ties is open.
    pattern: Option<Vec<u8>>,
    /// What else parsers count, while the ruling on that is open: the text that it covers, the units
    /// without wildcards, and the characters.
    other_measures: Option<[usize; 3]>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    /// It may count nothing.
    Special(Special),
    /// Octets of one kind may count as escapes: all of them, those that are written so, or none.
    Raw(u8),
    Escaped(u8),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Special {
    Anchor,
    RepeatedStar,
    /// Only stars follow it.
    FinalStar {
        is_repeated: bool,
        is_anchored: bool,
    },
}

/// The kinds that stand for every octet that is not ASCII, and for every unreserved one.
const NON_ASCII: u8 = 0x80;
const UNRESERVED: u8 = b'a';
/// In a query these equal their escapes, so a parser may spell them otherwise than in the path.
const QUERY_COLON: u8 = 0x81;
const QUERY_SLASH: u8 = 0x82;

impl Length {
    pub fn of(pattern: &[Unit]) -> Self {
        let unanchored = pattern.strip_suffix(&[Unit::DOLLAR]);
        let text = unanchored.unwrap_or(pattern);
        let final_stars = text.iter().rposition(|unit| *unit != Unit::STAR).map_or(0, |at| at + 1);
        let path_end = units::path_end(text);
        let kind = |at: usize, unit: Unit| match unit.octet {
            b':' if at > path_end => QUERY_COLON,
            b'/' if at > path_end => QUERY_SLASH,
            octet => octet.min(NON_ASCII),
        };
        let part = |(at, &unit): (usize, &Unit)| match unit {
            Unit::STAR => {
                let (is_repeated, is_anchored) =
                    (text[..at].ends_with(&[unit]), unanchored.is_some());
                let last =
                    (at >= final_stars).then_some(Special::FinalStar { is_repeated, is_anchored });
                last.or(is_repeated.then_some(Special::RepeatedStar)).map(Part::Special)
            }
            Unit::SLASH if at < path_end => None,
            _ if unit.is_unreserved() => unit.is_escaped().then_some(Part::Escaped(UNRESERVED)),
            _ if unit.is_escaped() => Some(Part::Escaped(kind(at, unit))),
            _ => Some(Part::Raw(kind(at, unit))),
        };
        let mut doubtful = BTreeMap::new();
        let anchor = unanchored.map(|_| Part::Special(Special::Anchor));
        for part in text.iter().enumerate().filter_map(part).chain(anchor) {
            *doubtful.entry(part).or_default() += 1;
        }
        Self { octets: pattern.len().cast_signed(), doubtful, ..Self::default() }
    }

    /// That of a pattern that has matched.
    pub fn of_match(pattern: &[Unit], question: &Question<'_>) -> Self {
        let open = question.open;
        let count = |test: fn(&&Unit) -> bool| pattern.iter().filter(test).count();
        let other_measures = open.contains(PatternLength).then(|| {
            let starts_character = |unit: &&Unit| !(0x80..0xC0).contains(&unit.octet);
            let plainly = Question { open: Rulings::empty(), ..*question };
            let covered = plainly.covered(pattern, Certainty::Surely).unwrap_or(pattern.len());
            [covered, count(|unit| **unit != Unit::STAR), count(starts_character)]
        });
        let octets = || pattern.iter().map(|unit| unit.octet).collect();
        let octets = (!open.is_disjoint(TieIdentical | TieEqualLength)).then(octets);
        Self { pattern: octets, other_measures, ..Self::of(pattern) }
    }

    /// That of a repaired pattern, of which only an upper bound is known.
    pub fn at_most(octets: usize) -> Self {
        Self { octets: octets.cast_signed(), ..Self::default() }
    }

    /// The most that it can be.
    pub fn most(&self) -> usize {
        self.lead_over(&Self::default(), SpecialLength | EscapedLength).unsigned_abs()
    }

    /// Whether a rule of this length can give its `verdict` against a rule of length `other`.
    pub fn can_outrank(&self, other: &Self, verdict: Verdict, open: Rulings) -> bool {
        let tie = if self.pattern == other.pattern { TieIdentical } else { TieEqualLength };
        let wins_tie = verdict == Verdict::Allow || open.contains(tie);
        let is_enough = |order: Ordering| order.is_gt() || order.is_eq() && wins_tie;
        let mut others =
            self.other_measures.iter().flatten().zip(other.other_measures.iter().flatten());
        is_enough(self.lead_over(other, open).cmp(&0)) || others.any(|(a, b)| is_enough(a.cmp(b)))
    }

    /// The most by which it can be longer than `other`.
    fn lead_over(&self, other: &Self, open: Rulings) -> isize {
        let lead = |part| self.count(part) - other.count(part);
        let parts = self.doubtful.keys().merge(other.doubtful.keys()).dedup();
        let gains = parts.map(|&part| match part {
            Part::Special(_) if open.contains(SpecialLength) => (-lead(part)).max(0),
            Part::Special(_) => 0,
            // Each kind is reckoned once.
            Part::Escaped(kind)
                if self.count(Part::Raw(kind)) + other.count(Part::Raw(kind)) > 0 =>
            {
                0
            }
            Part::Raw(kind) | Part::Escaped(kind) => {
                let as_written = lead(Part::Escaped(kind));
                let all = as_written + lead(Part::Raw(kind));
                ESCAPE_EXTRA
                    * match kind {
                        _ if open.contains(EscapedLength) => all.max(as_written).max(0),
                        NON_ASCII => all,
                        UNRESERVED => 0,
                        _ => as_written,
                    }
            }
        });
        self.octets - other.octets + gains.sum::<isize>()
    }

    fn count(&self, part: Part) -> isize {
        self.doubtful.get(&part).copied().unwrap_or(0)
    }
}
