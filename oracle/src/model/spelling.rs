//! The spelling in which a pattern and a URL are compared: unreserved octets raw, non-ASCII octets
//! escaped, hex digits in upper case, and the rest as written (section 2.2.2).

use bstr::ByteSlice;

use super::Quirk::{self, *};
use super::Switches;
use super::escapes::{Form, Unit, decode_if, decoded, rewrite, units};
use super::libraries::grobotstxt;
use super::uri::is_unreserved;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Rule,
    Url,
}

/// The spelling that is compared. In a pattern, a raw `*` is left for the matcher.
pub fn normalize(quirks: &Switches, side: Side, text: &[u8]) -> Vec<u8> {
    if text.iter().all(|&octet| is_unreserved(octet) || octet == b'/') {
        return text.into();
    }
    let is_form = side == Side::Url && text.contains(&b'+') && quirks.has(PlusIsSpaceInUrl);
    let text =
        decode_too_much(quirks, if is_form { text.replace("+", "%20") } else { text.to_vec() });
    if side == Side::Rule
        && let Some(garbled) = grobotstxt::garbled(quirks, &text)
    {
        return garbled;
    }
    let hex_case_matters = side.pick(RuleHexCaseMatters, UrlHexCaseMatters);
    rewrite(&text, |unit, in_query| match compares_escaped(quirks, side, unit, in_query) {
        false => Form::Raw,
        true if unit.has_lower_hex() && quirks.has(hex_case_matters) => Form::AsWritten,
        true => Form::Escaped,
    })
}

/// Whether the unit is compared as an escape. With no quirk, most stay as they are written.
fn compares_escaped(quirks: &Switches, side: Side, unit: Unit, in_query: bool) -> bool {
    let escaped = unit.is_escaped();
    match unit.octet {
        octet if !escaped && (is_unreserved(octet) || octet == b'/') => false,
        b'?' if !escaped && !in_query => false,
        b'*' if !escaped && side == Side::Rule => false,
        _ if side == Side::Url && !in_query && quirks.has(UrlPathFullyDecoded) => false,
        _ if side == Side::Url && in_query && escaped && quirks.has(UrlQueryFullyDecoded) => false,
        octet if is_unreserved(octet) => quirks.has(side.pick(RuleNotDecoded, UrlNotDecoded)),
        0x80.. => escaped || !quirks.has(side.pick(RuleNonAsciiNotEscaped, UrlNonAsciiNotEscaped)),
        b'*' | b'$' => escaped || !quirks.has(EscapedSpecialsUnmatched),
        b'/' => !quirks.has(SlashEqualsEscape),
        b'?' if escaped => !quirks.has(QuestionMarkEqualsEscape),
        b'?' => quirks.has(SecondQuestionMarkEscaped),
        b'%' => escaped || quirks.has(StrayPercentEscaped),
        b'\'' if side == Side::Url && in_query && quirks.has(QueryApostropheEscaped) => true,
        b'[' | b']' if quirks.has(BracketsEscapedOnlyInRule) => escaped || side == Side::Rule,
        b'[' | b']' if quirks.has(BracketsEscaped) => true,
        b'=' | b'&' if quirks.has(PairsEscapedOutsideQuery) => escaped || !in_query,
        b'=' if quirks.has(EqualsSignDecoded) => false,
        octet if b":#[]@!&'()+,;=".contains(&octet) => {
            quirks.first_on([(ReservedEscaped, true), (ReservedDecoded, false)]).unwrap_or(escaped)
        }
        octet => escaped || escapes_non_uri(quirks, side, octet, in_query),
    }
}

fn decode_too_much(quirks: &Switches, mut text: Vec<u8>) -> Vec<u8> {
    if text.contains_str("%25") && quirks.has(DecodedTwice) {
        text = text.replace("%25", "%");
    }
    let is_high = |unit: Unit| unit.is_escaped() && !unit.octet.is_ascii();
    let is_invalid = units(&text).any(is_high) && !decoded(&text).is_utf8();
    if is_invalid && quirks.has(InvalidEscapesReplaced) {
        text = decode_if(&text, is_high).to_str_lossy().into_owned().into_bytes();
    }
    text
}

/// For ASCII that a URI cannot hold.
fn escapes_non_uri(quirks: &Switches, side: Side, octet: u8, in_query: bool) -> bool {
    let is_unsafe = !octet.is_ascii_graphic() || b"\"<>".contains(&octet);
    match side {
        Side::Rule => {
            quirks.has(NonUriEscapedInRule)
                || (is_unsafe || octet == b'`') && quirks.has(UnsafeEscapedInRule)
        }
        Side::Url => {
            let by_browsers = is_unsafe || !in_query && b"`{}".contains(&octet);
            quirks.has(NonUriEscapedInUrl) || by_browsers && quirks.has(UrlEscapedLikeBrowser)
        }
    }
}

impl Side {
    fn pick(self, for_rule: Quirk, for_url: Quirk) -> Quirk {
        match self {
            Self::Rule => for_rule,
            Self::Url => for_url,
        }
    }
}
