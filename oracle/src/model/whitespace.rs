//! What counts as white space: a space or a tab (section 2.2).

use bstr::ByteSlice;

use super::Quirk::*;
use super::Switches;

/// White space as the grammar has it.
pub fn is_blank(octet: &u8) -> bool {
    matches!(octet, b' ' | b'\t')
}

/// An octet that the grammar has nowhere in a line. It does have 0x7F.
pub fn is_control(octet: &u8) -> bool {
    *octet < b' ' && *octet != b'\t'
}

pub fn trim_blanks(text: &[u8]) -> &[u8] {
    text.trim_with(|c| c == ' ' || c == '\t')
}

/// Where on a line white space is trimmed.
#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    Key,
    ValueStart,
    ValueEnd,
}

pub fn trim_key<'a>(quirks: &Switches, text: &'a [u8]) -> &'a [u8] {
    text.trim_end_with(|c| is_space(quirks, c, Edge::Key))
}

pub fn is_space(quirks: &Switches, c: char, edge: Edge) -> bool {
    // A well-formed pattern may end in any character that is not ASCII.
    let for_unicode =
        if edge == Edge::ValueEnd { FinalUnicodeSpaceTrimmed } else { UnicodeSpaceTrimmed };
    let is_odd_space = match c {
        '!'..='~' => return false,
        ' ' => return true,
        '\r' => return edge != Edge::ValueEnd || !quirks.has(CrOfCrlfKept),
        '\t' => return !quirks.has(TabIsNoSpace),
        '\x0B' | '\x0C' => quirks.has(FormFeedIsSpace),
        '\x1C'..='\x1F' if quirks.has(SeparatorsAreSpace) => true,
        ..' ' => quirks.has(ControlsAreSpace),
        '\u{85}' => quirks.has(for_unicode) && !quirks.has(BomIsSpace),
        '\u{FEFF}' => quirks.has(BomIsSpace) && (edge != Edge::ValueEnd || quirks.has(for_unicode)),
        _ => c.is_whitespace() && quirks.has(for_unicode),
    };
    is_odd_space && !(edge == Edge::Key && quirks.has(KeyTrimmedOfBlanksOnly))
}
