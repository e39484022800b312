//! From a file to its lines: a byte order mark is skipped, and CR, LF or CRLF ends a line.

use std::borrow::Cow;

use bstr::ByteSlice;

use super::Quirk::*;
use super::{Refused, Switches};

const BOM: &[u8] = b"\xEF\xBB\xBF";
/// The least that a parser must read (section 2.5).
pub const SIZE_LIMIT: usize = 512_000;
/// 500 kB, taken for 500 KiB.
pub const DECIMAL_SIZE_LIMIT: usize = 500_000;
/// The longest line that Google's library reads.
pub const LINE_LIMIT: usize = 16_663;

pub fn decode<'a>(quirks: &Switches, robots: &'a [u8]) -> Result<Cow<'a, [u8]>, Refused> {
    // The limit may cut a character in two, which does not make the file invalid.
    let is_invalid = !robots.is_utf8();
    let robots = within_limit(quirks, robots);
    if robots.is_ascii() {
        return Ok(robots.into());
    }
    if let Some(text) = from_utf16(robots)
        && quirks.has(Utf16Decoded)
    {
        return Ok(text.into_bytes().into());
    }
    if !robots.is_utf8() && quirks.has(FailsOnInvalidUtf8) {
        return Err(Refused);
    }
    if !robots.is_utf8() && quirks.has(InvalidUtf8VoidsFile) {
        return Ok(Cow::default());
    }
    let robots = without_bom(quirks, robots);
    let is_latin1 = is_invalid && quirks.has(InvalidFileReadAsLatin1) || quirks.has(ReadAsLatin1);
    Ok(if is_latin1 { from_latin1(robots).into() } else { robots.into() })
}

fn within_limit<'a>(quirks: &Switches, robots: &'a [u8]) -> &'a [u8] {
    if robots.len() > DECIMAL_SIZE_LIMIT && quirks.has(SizeLimitTooLow) {
        return &robots[..DECIMAL_SIZE_LIMIT];
    }
    if robots.len() <= SIZE_LIMIT {
        return robots;
    }
    let last_line_end = robots[..=SIZE_LIMIT].rfind_byteset(b"\r\n").map_or(0, |at| at + 1);
    let end = quirks.first_on([(StopsInsideLine, SIZE_LIMIT), (StopsAtSizeLimit, last_line_end)]);
    &robots[..end.unwrap_or(robots.len())]
}

fn without_bom<'a>(quirks: &Switches, robots: &'a [u8]) -> &'a [u8] {
    if let Some(rest) = robots.strip_prefix("ï»¿".as_bytes())
        && quirks.has(GarbledBomSkipped)
    {
        return rest;
    }
    let shared = robots.iter().zip(BOM).take_while(|(a, b)| a == b).count();
    let skipped = match shared {
        0 => false,
        1 | 2 => quirks.has(PartialBomSkipped),
        _ => !quirks.has(BomNotSkipped),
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

pub fn split<'a>(quirks: &Switches, text: &'a [u8]) -> Vec<&'a [u8]> {
    let mut lines = Vec::new();
    let (mut start, mut at) = (0, 0);
    while let Some(skip) = first_unprintable(&text[at..]) {
        at += skip;
        match line_end(quirks, &text[at..]) {
            Some(width) => {
                lines.push(&text[start..at]);
                at += width;
                start = at;
            }
            None => at += 1,
        }
    }
    if start < text.len() && !quirks.has(UnendedLastLineLost) {
        lines.push(&text[start..]);
    }
    for line in &mut lines {
        if line.len() > LINE_LIMIT && quirks.has(LongLineCut) {
            *line = &line[..LINE_LIMIT];
        }
    }
    lines
}

/// It looks at a block at a time, since the fit reads the examples of the size limit again and again.
fn first_unprintable(text: &[u8]) -> Option<usize> {
    const BLOCK: usize = 32;
    let is_printable = |octet: &u8| (b' '..=b'~').contains(octet);
    let is_plain = |block: &&[u8; BLOCK]| block.iter().fold(true, |all, it| all & is_printable(it));
    let skipped = BLOCK * text.as_chunks().0.iter().take_while(is_plain).count();
    Some(skipped + text[skipped..].iter().position(|octet| !is_printable(octet))?)
}

/// The width of the line end that `text` starts with.
fn line_end(quirks: &Switches, text: &[u8]) -> Option<usize> {
    match text {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => (!quirks.has(CrOfCrlfKept)).then_some(2),
        [b'\r', ..] if !quirks.has(CrIsNoLineEnd) => Some(1),
        [0, ..] if quirks.has(NulEndsLine) => Some(1),
        [0x0B | 0x0C | 0x1C..=0x1E, ..] if quirks.has(FormFeedEndsLine) => Some(1),
        [0xC2, 0x85, ..] if quirks.has(UnicodeLineEnds) => Some(2),
        [0xE2, 0x80, 0xA8 | 0xA9, ..] if quirks.has(UnicodeLineEnds) => Some(3),
        _ => None,
    }
}
