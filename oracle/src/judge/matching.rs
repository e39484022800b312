//! Whether a pattern surely matches a target, or possibly does.

use super::rulings::Ruling::{self, *};
use super::rulings::{Holds, Rulings};
use super::target::Target;
use super::units::{self, Spelling, Unit};

/// A target has this many places for each unit: before it, after the `%` of its escape, and between
/// the two digits.
const PLACES: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Certainty {
    Possibly,
    Surely,
}

/// What patterns are matched against, and which rulings are open meanwhile.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub host: &'a [u8],
    pub target: &'a Target,
    pub open: Rulings,
}

impl Question<'_> {
    pub fn matches(&self, pattern: &[Unit], certainty: Certainty) -> bool {
        self.covered(pattern, certainty).is_some()
    }

    /// How many units of the target `pattern` covers, if it matches. Each raw `*` is a wildcard, and a
    /// final raw `$` an anchor.
    pub fn covered(&self, pattern: &[Unit], certainty: Certainty) -> Option<usize> {
        let unanchored = pattern.strip_suffix(&[Unit::DOLLAR]);
        let (Self { target, open, .. }, pattern) = (*self, unanchored.unwrap_or(pattern));
        let matcher = Matcher { target, open, certainty, query_start: units::path_end(pattern) };
        let end = target.units.len() * PLACES;
        let (mut place, mut offset) = (0, 0);
        for piece in pattern.split(|unit| *unit == Unit::STAR) {
            let must_end = unanchored.is_some() && offset + piece.len() == pattern.len();
            // The first place will do, since whatever follows starts with a wildcard.
            let starts = place..=if offset == 0 { 0 } else { end };
            let mut ends =
                starts.filter_map(|start| matcher.end_of(piece, offset, start, must_end));
            place = ends.find(|next| !must_end || *next == end)?;
            offset += piece.len() + 1;
        }
        Some(if pattern.ends_with(&[Unit::STAR]) { end } else { place }.div_ceil(PLACES))
    }

    /// The other forms of `pattern`. Its last segment is only a prefix, so that stays.
    pub fn with_dots_resolved(&self, pattern: &[Unit]) -> Vec<Vec<Unit>> {
        if !self.open.contains(DotSegments) {
            return Vec::new();
        }
        let path = &pattern[..units::path_end(pattern)];
        let last = path.iter().rposition(|unit| *unit == Unit::SLASH).map_or(0, |at| at + 1);
        let (folder, rest) = pattern.split_at(last);
        units::resolved(folder).into_iter().map(|form| [&form, rest].concat()).collect()
    }
}

struct Matcher<'a> {
    target: &'a Target,
    open: Rulings,
    certainty: Certainty,
    /// Where the pattern spells out a `?`, or else its end.
    query_start: usize,
}

impl Matcher<'_> {
    /// Where a `piece` without wildcards ends if it starts at `start`. It stands at `offset` in its pattern.
    fn end_of(&self, piece: &[Unit], offset: usize, start: usize, must_end: bool) -> Option<usize> {
        if !start.is_multiple_of(PLACES) && !self.may_enter_escape(start, StarInsideEscape) {
            return None;
        }
        (0..piece.len()).try_fold(start, |place, next| {
            let (ours, theirs) = (piece[next], *self.target.units.get(place / PLACES)?);
            if let digit @ 1.. = place % PLACES {
                return ours
                    .octet
                    .eq_ignore_ascii_case(&theirs.hex()[digit - 1])
                    .then_some(place + 1);
            }
            let may_enter = ours == Unit::PERCENT && self.may_enter_escape(place, NonUriCharacters);
            // A final `%2` takes least of `%25` as the start of that escape.
            let is_half_an_escape =
                may_enter && !must_end && piece[next + 1..] == [Unit::raw(b'2')];
            if !is_half_an_escape && self.is_so(self.equals(ours, offset + next, place / PLACES)) {
                return Some(place + PLACES);
            }
            may_enter.then_some(place + 1)
        })
    }

    fn may_enter_escape(&self, place: usize, ruling: Ruling) -> bool {
        self.is_so(Holds::If(ruling.into())) && self.target.may_be_escaped(place / PLACES)
    }

    fn is_so(&self, holds: Holds) -> bool {
        match self.certainty {
            Certainty::Possibly => holds.possibly(self.open),
            Certainty::Surely => holds.surely(self.open),
        }
    }

    /// Whether `ours`, at `offset` in the pattern, equals the target's unit number `at`.
    fn equals(&self, ours: Unit, offset: usize, at: usize) -> Holds {
        let theirs = self.target.units[at];
        if ours.octet != theirs.octet {
            let differ_in_case = ours.octet.eq_ignore_ascii_case(&theirs.octet);
            return if differ_in_case { Holds::If(PathCase.into()) } else { Holds::Never };
        }
        let in_query = at > self.target.path_end;
        let is_spelt_alike = ours.is_escaped() == theirs.is_escaped();
        let holds = match ours.octet {
            0x80.. => Holds::ALWAYS,
            _ if ours.is_unreserved() && !ours.is_escaped() => return Holds::ALWAYS,
            _ if ours.is_unreserved() && theirs.is_escaped() => Holds::ALWAYS.unless(DecodeRule),
            _ if ours.is_unreserved() => Holds::ALWAYS.unless(DecodeRuleAlone),
            b'*' | b'$' => Holds::ALWAYS.unless(EscapedSpecials),
            _ if is_spelt_alike && (ours.is_escaped() || ours.is_reserved()) => Holds::ALWAYS,
            _ if is_spelt_alike => Holds::ALWAYS.unless(NonUriCharacters),
            b'/' | b':' if in_query && offset > self.query_start => {
                Holds::ALWAYS.unless(QueryEscapes)
            }
            b'/' | b'?' if !in_query => Holds::If(EscapedDelimiters.into()),
            _ if ours.is_reserved() => Holds::If(ReservedEscapes.into()),
            _ => Holds::If(NonUriCharacters.into()),
        };
        let digits = |unit: Unit| match unit.spelling {
            Spelling::Escaped(digits) => digits,
            Spelling::Raw => unit.hex(),
        };
        if digits(ours) == digits(theirs) { holds } else { holds.unless(HexCase) }
    }
}
