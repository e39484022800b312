//! From the octets of a file to its lines.

use std::borrow::Cow;

use bstr::ByteSlice;

use super::Quirk::*;
use super::{Refused, Switches};

pub const BOM: &[u8] = b"\xEF\xBB\xBF";
/// The least that a parser must read (section 2.5).
pub const SIZE_LIMIT: usize = 512_000;
pub const DECIMAL_SIZE_LIMIT: usize = 500_000;
pub const LINE_LIMIT: usize = 16_663;

pub fn decode<'a>(q: &Switches, robots: &'a [u8]) -> Result<Cow<'a, [u8]>, Refused> {
    let robots = within_limit(q, robots);
    if robots.is_ascii() {
        return Ok(robots.into());
    }
    if let Some(text) = from_utf16(robots)
        && q.has(Utf16Decoded)
    {
        return Ok(text.into_bytes().into());
    }
    if !robots.is_utf8() {
        if q.has(FailsOnInvalidUtf8) {
            return Err(Refused);
        }
        if q.has(InvalidUtf8VoidsFile) {
            return Ok(Cow::default());
        }
    }
    let robots = without_bom(q, robots);
    if q.has(ReadAsLatin1) {
        return Ok(from_latin1(robots).into());
    }
    Ok(robots.into())
}

fn within_limit<'a>(q: &Switches, robots: &'a [u8]) -> &'a [u8] {
    if robots.len() > DECIMAL_SIZE_LIMIT && q.has(SizeLimitTooLow) {
        return &robots[..DECIMAL_SIZE_LIMIT];
    }
    if robots.len() <= SIZE_LIMIT {
        return robots;
    }
    if q.has(StopsInsideLine) {
        return &robots[..SIZE_LIMIT];
    }
    if q.has(StopsAtSizeLimit) {
        let last_end = robots[..=SIZE_LIMIT].rfind_byteset(b"\r\n");
        return &robots[..last_end.map_or(0, |at| at + 1)];
    }
    robots
}

fn without_bom<'a>(q: &Switches, robots: &'a [u8]) -> &'a [u8] {
    if let Some(rest) = robots.strip_prefix("ï»¿".as_bytes())
        && q.has(GarbledBomSkipped)
    {
        return rest;
    }
    let shared = robots.iter().zip(BOM).take_while(|(a, b)| a == b).count();
    let skipped = match shared {
        0 => false,
        1 | 2 => q.has(PartialBomSkipped),
        _ => !q.has(BomNotSkipped),
    };
    if skipped { &robots[shared..] } else { robots }
}

fn from_utf16(robots: &[u8]) -> Option<String> {
    let (unit, rest): (fn([u8; 2]) -> u16, _) = match robots {
        [0xFF, 0xFE, rest @ ..] => (u16::from_le_bytes, rest),
        [0xFE, 0xFF, rest @ ..] => (u16::from_be_bytes, rest),
        _ => return None,
    };
    let units: Vec<u16> = rest.as_chunks().0.iter().copied().map(unit).collect();
    Some(String::from_utf16_lossy(&units))
}

pub fn from_latin1(octets: &[u8]) -> Vec<u8> {
    String::from_iter(octets.iter().copied().map(char::from)).into_bytes()
}

pub fn split<'a>(q: &Switches, text: &'a [u8]) -> Vec<&'a [u8]> {
    let mut lines = Vec::new();
    let (mut start, mut at) = (0, 0);
    while let Some(skip) = text[at..].iter().position(|octet| !(b' '..=b'~').contains(octet)) {
        at += skip;
        match line_end(q, &text[at..]) {
            Some(width) => {
                lines.push(&text[start..at]);
                at += width;
                start = at;
            }
            None => at += 1,
        }
    }
    if start < text.len() && !q.has(UnendedLastLineLost) {
        lines.push(&text[start..]);
    }
    for line in &mut lines {
        if line.len() > LINE_LIMIT && q.has(LongLineCut) {
            *line = &line[..LINE_LIMIT];
        }
    }
    lines
}

/// The width of the line end that `text` starts with.
fn line_end(q: &Switches, text: &[u8]) -> Option<usize> {
    match text {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => (!q.has(CrOfCrlfKept)).then_some(2),
        [b'\r', ..] if !q.has(CrIsNoLineEnd) => Some(1),
        [0, ..] if q.has(NulEndsLine) => Some(1),
        [0x0B | 0x0C | 0x1C..=0x1E, ..] if q.has(FormFeedEndsLine) => Some(1),
        [0xC2, 0x85, ..] if q.has(UnicodeLineEnds) => Some(2),
        [0xE2, 0x80, 0xA8 | 0xA9, ..] if q.has(UnicodeLineEnds) => Some(3),
        _ => None,
    }
}
