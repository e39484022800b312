//! What each line may mean. A well-formed line has one meaning. Any other may mean nothing, or be the
//! record that its key is near to.

use std::ops::Range;

use bstr::ByteSlice;

use super::keys::{self, Key};
use super::rulings::Ruling::*;
use super::rulings::{Holds, Rulings};

/// The least that a parser must read (section 2.5).
pub const SIZE_LIMIT: usize = 512_000;
/// The longest line that Google's library reads.
const LINE_LIMIT: usize = 16_663;
const BOM: &[u8] = "\u{FEFF}".as_bytes();

/// A record that a line is, or may be taken for.
pub struct Record<'a> {
    pub line: usize,
    pub key: Key,
    pub value: &'a [u8],
    pub holds: Holds,
    /// A limit that may cut the value: its ruling, and how many octets of the value are within it.
    pub limit: Option<(Rulings, usize)>,
}

/// Visits the records of `robots` in order. A malformed line may give several, or none.
pub fn records<'a>(robots: &'a [u8], mut visit: impl FnMut(Record<'a>)) {
    let may_be_utf16 = matches!(robots, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    let mut start = 0;
    for (line, whole) in (1..).zip(crate::lines(robots)) {
        let ended =
            &whole[..whole.iter().rposition(|it| !b"\r\n".contains(it)).map_or(0, |at| at + 1)];
        let is_ended = ended.len() < whole.len();
        let text = ended.strip_prefix(BOM).filter(|_| start == 0).unwrap_or(ended);
        let limit = if start + ended.len() + usize::from(is_ended) > SIZE_LIMIT {
            Some((PastLimit.into(), SIZE_LIMIT.saturating_sub(start)))
        } else {
            (text.len() > LINE_LIMIT).then_some((LongLine.into(), LINE_LIMIT))
        };
        // With no early exit, the compiler tests many octets at once.
        let has_control = text.iter().fold(false, |found, octet| found | is_control(octet));
        let doubts = [
            (has_control, ControlCharacters),
            (may_be_utf16 || !text.is_utf8(), NotUtf8),
            (text.len() < ended.len(), LeadingBom),
            (!is_ended, FinalNewline),
        ];
        let doubts: Rulings = doubts.into_iter().filter_map(|(is, it)| is.then_some(it)).collect();
        let doubts = doubts | limit.map_or(Rulings::empty(), |(ruling, _)| ruling);

        // `part` starts so many octets into the line.
        let mut read = |part: &'a [u8], offset: usize, needed: Rulings| {
            let content = &part[..part.find_byte(b'#').unwrap_or(part.len())];
            let mut record = |key, place: Range<usize>, repairs: Rulings| {
                let value = content[place.clone()].trim_start_with(is_blank);
                let before = offset + place.end - value.len();
                let limit = limit.map(|(ruling, octets)| (ruling, octets.saturating_sub(before)));
                let needed = needed | repairs;
                let holds =
                    if needed.is_empty() { Holds::Unless(doubts) } else { Holds::If(needed) };
                visit(Record { line, key, value: value.trim_end_with(is_blank), holds, limit });
            };
            keys::read(content, |key, start, repairs| record(key, start..content.len(), repairs));
            for (key, place) in keys::run_on(content) {
                record(key, place, MissingLineEnd.into());
            }
        };
        let mut offset = ended.len() - text.len();
        read(text, offset, Rulings::empty());
        // A control character may also be taken for a line end.
        for part in has_control.then(|| text.split(is_control)).into_iter().flatten() {
            read(part, offset, ControlCharacters.into());
            offset += part.len() + 1;
        }
        start += whole.len();
    }
}

/// The lines whose line end is within the size limit.
pub fn ended_within_limit(robots: &[u8]) -> &[u8] {
    let within = &robots[..robots.len().min(SIZE_LIMIT)];
    &within[..within.rfind_byteset(b"\r\n").map_or(0, |at| at + 1)]
}

pub fn first_past_limit(robots: &[u8]) -> Option<usize> {
    Some(crate::lines(robots.get(..=SIZE_LIMIT)?).count())
}

/// DEL is not one: the grammar has it in patterns and in comments.
pub fn is_control(octet: &u8) -> bool {
    *octet < b' ' && *octet != b'\t'
}

pub fn is_blank(c: char) -> bool {
    c == ' ' || c == '\t'
}
