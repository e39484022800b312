//! The patterns that the value of a rule may be taken for, and how they bear on a target.

use bstr::ByteSlice;
use itertools::{Itertools, chain};
use repcheck_cases::Verdict;

use super::length::Length;
use super::lines::{Record, is_control};
use super::matching::{Certainty, Question};
use super::repairs::Malformed;
use super::rulings::Ruling::*;
use super::rulings::Rulings;
use super::units::{self, Unit};

pub struct Rule {
    pub verdict: Verdict,
    /// The rulings on what is malformed in it. With none it is well-formed.
    pub flaws: Rulings,
    units: Box<[Unit]>,
    /// Whether each unit is malformed, if any is.
    malformed: Box<[bool]>,
    limit: Option<(Rulings, usize)>,
}

impl Rule {
    pub fn new(
        verdict: Verdict,
        &Record { value, limit, .. }: &Record<'_>,
        is_utf8_file: bool,
    ) -> Self {
        let units = units::units(value);
        let flaw = |(at, unit): (usize, &Unit)| match unit.octet {
            _ if unit.is_escaped() => None,
            b' ' | b'\t' => Some(SpaceInPattern),
            b'$' if at + 1 < units.len() => Some(InnerDollar),
            0x80.. if !is_utf8_file => Some(NotUtf8),
            octet => is_control(&octet).then_some(ControlCharacters),
        };
        let mut flaws: Rulings = units.iter().enumerate().filter_map(flaw).collect();
        let malformed = units
            .iter()
            .enumerate()
            .filter(|_| !flaws.is_empty())
            .map(|it| flaw(it).is_some())
            .collect();
        flaws.extend(value.first().filter(|first| !b"/*".contains(first)).map(|_| RelativePattern));
        Self { verdict, flaws, units: units.into(), malformed, limit }
    }

    pub fn is_empty(&self) -> bool {
        self.units.is_empty()
    }

    pub fn surely_names_robots_txt(&self) -> bool {
        let unanchored = self.units.strip_suffix(&[Unit::DOLLAR]).unwrap_or(&self.units);
        unanchored.iter().map(|unit| &unit.octet).eq(b"/robots.txt")
    }

    pub fn may_name_robots_txt(&self) -> bool {
        let kept = self.units.iter().map(|unit| unit.octet).filter(u8::is_ascii_alphanumeric);
        Vec::from_iter(kept).contains_str("robotstxt")
    }

    /// Each length that it may have, if it matches whatever is made of it.
    pub fn sure_lengths(&self, question: &Question<'_>) -> Option<Vec<Length>> {
        let is_doubtful = self.is_empty()
            || !self.flaws.is_empty()
            || self.units[0] == Unit::STAR && question.open.contains(LeadingStar);
        if is_doubtful {
            return None;
        }
        let others = question.with_dots_resolved(&self.units);
        let matches = |form| question.matches(form, Certainty::Surely);
        let forms = chain([&*self.units], others.iter().map(Vec::as_slice));
        forms.map(|form| matches(form).then(|| Length::of_match(form, question))).collect()
    }

    /// The length of each pattern for `verdict` that it may be taken for, and that may match.
    pub fn possible_lengths(&self, verdict: Verdict, question: &Question<'_>) -> Vec<Length> {
        let (open, mut lengths) = (question.open, Vec::new());
        if self.is_empty() {
            return Vec::from_iter(open.contains(EmptyPattern).then(|| Length::of(&[Unit::SLASH])));
        } else if verdict != self.verdict {
            return lengths;
        }
        if self.flaws.is_empty() {
            let matches = |form: &[Unit]| question.matches(form, Certainty::Possibly);
            // A parser that resolves dot segments may still count what is written.
            if matches(&self.units)
                || question.with_dots_resolved(&self.units).iter().any(|it| matches(it))
            {
                lengths.push(Length::of_match(&self.units, question));
            }
            let others = self.rejecting_forms(open).into_iter().filter(|it| matches(it));
            lengths.extend(others.map(|form| Length::of_match(&form, question)));
        }
        let limit = self.limit.filter(|(ruling, _)| open.is_superset(*ruling));
        if !open.is_disjoint(self.flaws) || limit.is_some() {
            let within = limit.map_or(usize::MAX, |(_, octets)| octets);
            let value = Malformed {
                units: &self.units,
                malformed: &self.malformed,
                flaws: self.flaws,
                within,
            };
            lengths.extend(value.longest_repair(question).map(Length::at_most));
        }
        lengths
    }

    /// The patterns that a parser makes of a well-formed value if it rejects a firm ruling.
    fn rejecting_forms(&self, open: Rulings) -> Vec<Vec<Unit>> {
        let mut forms = Vec::new();
        if open.contains(LeadingStar) && self.units[0] == Unit::STAR {
            forms.push([&[Unit::SLASH], &self.units[..]].concat());
        }
        if open.contains(EscapedSpecials) {
            let special = |&unit: &Unit| {
                if b"*$".contains(&unit.octet) { Unit::raw(unit.octet) } else { unit }
            };
            forms.push(self.units.iter().map(special).collect());
        }
        if open.contains(NoIndexAlias) && self.verdict == Verdict::Allow {
            let page =
                self.units.iter().rposition(|unit| *unit == Unit::SLASH).map_or(0, |at| at + 1);
            let name = self.units[page..].iter().map(|unit| unit.octet).collect_vec();
            forms.extend(
                name.starts_with(b"index.htm")
                    .then(|| [&self.units[..page], &[Unit::DOLLAR]].concat()),
            );
        }
        forms
    }
}
