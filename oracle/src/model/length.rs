//! The length by which a match is ranked: the octets of its pattern (section 2.2.2).

use bstr::ByteSlice;
use itertools::chain;

use super::Quirk::*;
use super::escapes::{self, ESCAPE_LENGTH};
use super::matching::Match;
use super::pattern::without_final_stars;
use super::{Pattern, Switches, choice};

choice! {
    /// What is counted.
    enum Measure {
        ComparedOctets,
        WrittenOctets if LengthAsWritten,
        Characters if LengthInCharacters,
        DecodedOctets if LengthDecoded,
    }
}

pub fn of(quirks: &Switches, &Match { pattern, covered }: &Match) -> usize {
    if pattern.is_wild && quirks.has(MatchedTextCounted) {
        return covered;
    }
    let mut length = literal_length(quirks, pattern);
    let counts_anchor = pattern.is_anchored && !quirks.has(FinalDollarNotCounted);
    length -= usize::from(pattern.is_anchored && !counts_anchor);
    let mut text = &pattern.text[..];
    if pattern.is_wild {
        if text.ends_with(b"*") && !counts_anchor && quirks.has(FinalStarNotCounted) {
            text = without_final_stars(text);
            length -= pattern.text.len() - text.len();
        }
        if text.ends_with(b"*") && !pattern.is_anchored && quirks.has(OneFinalStarNotCounted) {
            text = &text[..text.len() - 1];
            length -= 1;
        }
        let repeats = text.windows(2).filter(|pair| pair == b"**").count();
        let runs = (repeats > 0).then_some((StarRunCountsOnce, repeats));
        length -= quirks.first_on(chain([(StarsNotCounted, count(text, b"*"))], runs)).unwrap_or(0);
    }
    if (text.contains(&b'*') || pattern.is_anchored) && quirks.has(RegexLengthCounted) {
        length += count(text, br"*\.+?()|[]{}^");
    }
    length
}

/// The length with every `*` and the final `$` as one octet each.
fn literal_length(quirks: &Switches, pattern: &Pattern) -> usize {
    let text = &pattern.text[..];
    let anchor = usize::from(pattern.is_anchored);
    let query = &text[text.find_byte(b'?').unwrap_or(text.len())..];
    let decoded = escapes::decoded(text);
    let is_plain =
        pattern.written.len() == text.len() + anchor && decoded == text && text.is_ascii();
    if is_plain && query.is_empty() {
        return text.len() + anchor;
    }
    let added = |quirk, octet| match count(query, octet) {
        found if found > 0 && quirks.has(quirk) => found * (ESCAPE_LENGTH - 1),
        _ => 0,
    };
    match Measure::of(quirks) {
        Measure::ComparedOctets => {
            let escapes = added(QuestionMarkCountsThree, b"?") + added(QuerySlashCountsThree, b"/");
            text.len() + escapes + anchor
        }
        Measure::WrittenOctets => pattern.written.len(),
        Measure::Characters => decoded.chars().count() + anchor,
        Measure::DecodedOctets => decoded.len() + anchor,
    }
}

fn count(text: &[u8], octets: &[u8]) -> usize {
    text.iter().filter(|octet| octets.contains(octet)).count()
}
