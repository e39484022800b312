//! Percent-encoding: the spelling in which a pattern and a URL are compared.

use std::iter;

use bstr::ByteSlice;

use super::Quirk::{self, *};
use super::Switches;

/// No URL holds it, so a pattern that does never matches.
const GARBLED: &[u8] = b"\xFF";

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Rule,
    Url,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Raw,
    Escaped,
    AsWritten,
}

/// An octet, and the one or three octets that spell it.
#[derive(Clone, Copy)]
pub struct Unit<'a> {
    pub octet: u8,
    pub written: &'a [u8],
}

impl Unit<'_> {
    pub fn is_escaped(self) -> bool {
        self.written.len() == 3
    }

    fn write(self, form: Form, out: &mut Vec<u8>) {
        let digit = |nibble: u8| b"0123456789ABCDEF"[usize::from(nibble)];
        match form {
            Form::Raw => out.push(self.octet),
            Form::Escaped => out.extend([b'%', digit(self.octet >> 4), digit(self.octet & 15)]),
            Form::AsWritten => out.extend(self.written),
        }
    }
}

pub fn units(mut text: &[u8]) -> impl Iterator<Item = Unit<'_>> {
    iter::from_fn(move || {
        let (octet, width) = match escape_at_start(text) {
            Some(octet) => (octet, 3),
            None => (*text.first()?, 1),
        };
        let written = text.split_off(..width)?;
        Some(Unit { octet, written })
    })
}

pub fn escape_at_start(text: &[u8]) -> Option<u8> {
    let [b'%', high, low, ..] = *text else {
        return None;
    };
    let digit = |octet| char::from(octet).to_digit(16);
    u8::try_from(digit(high)? * 16 + digit(low)?).ok()
}

/// Writes each unit in the form that `form` picks, given whether it follows the first `?`.
pub fn rewrite(text: &[u8], mut form: impl FnMut(Unit, bool) -> Form) -> Vec<u8> {
    let mut out = Vec::with_capacity(text.len());
    let mut in_query = false;
    for unit in units(text) {
        unit.write(form(unit, in_query), &mut out);
        in_query |= unit.written == b"?";
    }
    out
}

/// Writes the `octets` that follow the first `?` in one form.
pub fn rewrite_query(text: &[u8], octets: &[u8], form: Form) -> Vec<u8> {
    rewrite(
        text,
        |unit, in_query| {
            if in_query && octets.contains(&unit.octet) { form } else { Form::AsWritten }
        },
    )
}

pub fn decoded(text: &[u8]) -> Vec<u8> {
    rewrite(text, |_, _| Form::Raw)
}

/// What decoding does to a text that is then parsed as a URL, which drops tabs and line ends.
pub fn decode_delimiters(q: &Switches, text: Vec<u8>) -> Vec<u8> {
    let matters = |unit: Unit| unit.is_escaped() && b"/?#;\t\r\n".contains(&unit.octet);
    if !units(&text).any(matters) || !q.has(DecodedBeforeSplitting) {
        return text;
    }
    let mut text =
        rewrite(&text, |unit, _| if matters(unit) { Form::Raw } else { Form::AsWritten });
    text.retain(|octet| !b"\t\r\n".contains(octet));
    text
}

/// The spelling that is compared. In a pattern, a raw `*` is left for the matcher.
pub fn normalize(q: &Switches, side: Side, text: &[u8]) -> Vec<u8> {
    if text.iter().all(|&octet| is_unreserved(octet) || octet == b'/') {
        return text.into();
    }
    let mut text = text.to_vec();
    if text.contains_str("%25") && q.has(DecodedTwice) {
        text = text.replace("%25", "%");
    }
    if units(&text).any(|unit| unit.is_escaped() && !unit.octet.is_ascii())
        && !decoded(&text).is_utf8()
        && q.has(InvalidEscapesReplaced)
    {
        let high = |unit: Unit, _| {
            if unit.octet.is_ascii() { Form::AsWritten } else { Form::Raw }
        };
        text = rewrite(&text, high).to_str_lossy().into_owned().into_bytes();
    }
    let needs_rewriting = |unit: Unit| {
        unit.written
            .iter()
            .any(|octet| !octet.is_ascii() || unit.is_escaped() && octet.is_ascii_lowercase())
    };
    let has_digit = |unit: Unit| unit.is_escaped() && unit.written.iter().any(u8::is_ascii_digit);
    if side == Side::Rule
        && units(&text).any(needs_rewriting)
        && units(&text).any(has_digit)
        && q.has(EscapeDigitsGarbled)
    {
        return [&text[..], GARBLED].concat();
    }
    let hex_case_matters = side.pick(RuleHexCaseMatters, UrlHexCaseMatters);
    rewrite(&text, |unit, in_query| match form(q, side, unit, in_query) {
        Form::Raw => Form::Raw,
        _ if unit.is_escaped() => {
            let is_lower = unit.written.iter().any(u8::is_ascii_lowercase);
            if is_lower && q.has(hex_case_matters) { Form::AsWritten } else { Form::Escaped }
        }
        form => form,
    })
}

fn form(q: &Switches, side: Side, unit: Unit, in_query: bool) -> Form {
    let escaped = unit.is_escaped();
    let escaped_if = |condition| {
        if condition { Form::Escaped } else { Form::AsWritten }
    };
    let raw_if = |condition| {
        if condition { Form::Raw } else { Form::AsWritten }
    };
    match unit.octet {
        octet if !escaped && (is_unreserved(octet) || octet == b'/') => Form::Raw,
        b'?' if !escaped && !in_query => Form::Raw,
        b'*' if !escaped && side == Side::Rule => Form::Raw,
        _ if side == Side::Url && !in_query && q.has(UrlPathFullyDecoded) => Form::Raw,
        octet if is_unreserved(octet) => raw_if(!q.has(side.pick(RuleNotDecoded, UrlNotDecoded))),
        0x80.. => {
            escaped_if(escaped || !q.has(side.pick(RuleNonAsciiNotEscaped, UrlNonAsciiNotEscaped)))
        }
        b'*' | b'$' => escaped_if(escaped || !q.has(EscapedSpecialsUnmatched)),
        b'/' => raw_if(q.has(SlashEqualsEscape)),
        b'?' if escaped => raw_if(q.has(QuestionMarkEqualsEscape)),
        b'?' => escaped_if(q.has(SecondQuestionMarkEscaped)),
        b'%' => escaped_if(escaped || q.has(StrayPercentEscaped)),
        b'\'' if side == Side::Url && in_query && q.has(QueryApostropheEscaped) => Form::Escaped,
        b'[' | b']' if q.has(BracketsEscapedOnlyInRule) => escaped_if(side == Side::Rule),
        b'[' | b']' if q.has(BracketsEscaped) => Form::Escaped,
        b'=' | b'&' if q.has(PairsEscapedOutsideQuery) => escaped_if(!in_query),
        b'=' if q.has(EqualsSignDecoded) => Form::Raw,
        octet if b":#[]@!&'()+,;=".contains(&octet) => {
            if q.has(ReservedEscaped) {
                Form::Escaped
            } else {
                raw_if(q.has(ReservedDecoded))
            }
        }
        octet => escaped_if(escaped || escapes_non_uri(q, side, octet, in_query)),
    }
}

/// How many characters, of those that may or may not equal their escape, stand in `texts` both ways.
pub fn open_octets_spelt_both_ways<'a>(texts: impl Iterator<Item = &'a [u8]>) -> usize {
    let is_open =
        |octet: u8| octet.is_ascii() && !is_unreserved(octet) && !b"/?*$#".contains(&octet);
    let (mut raw, mut escaped) = (0_u128, 0_u128);
    for unit in texts.flat_map(units).filter(|unit| is_open(unit.octet)) {
        *(if unit.is_escaped() { &mut escaped } else { &mut raw }) |= 1 << unit.octet;
    }
    (raw & escaped).count_ones() as usize
}

/// For ASCII that a URI cannot hold.
fn escapes_non_uri(q: &Switches, side: Side, octet: u8, in_query: bool) -> bool {
    let is_unsafe = !octet.is_ascii_graphic() || b"\"<>".contains(&octet);
    match side {
        Side::Rule => {
            q.has(NonUriEscapedInRule) || (is_unsafe || octet == b'`') && q.has(UnsafeEscapedInRule)
        }
        Side::Url => {
            let by_browsers = is_unsafe || !in_query && b"`{}".contains(&octet);
            q.has(NonUriEscapedInUrl) || by_browsers && q.has(UrlEscapedLikeBrowser)
        }
    }
}

fn is_unreserved(octet: u8) -> bool {
    octet.is_ascii_alphanumeric() || matches!(octet, b'-' | b'.' | b'_' | b'~')
}

impl Side {
    fn pick(self, for_rule: Quirk, for_url: Quirk) -> Quirk {
        match self {
            Self::Rule => for_rule,
            Self::Url => for_url,
        }
    }
}
