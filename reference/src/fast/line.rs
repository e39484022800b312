//! Sections 2.2 and 2.5: from bytes to lines.

use std::iter;

use memchr::memrchr2;
use wide::u8x16;

use crate::{Profile, SIZE_LIMIT};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// Google's library reads this many bytes of a line.
const GOOGLE_LINE_LIMIT: usize = 16_663;

/// Each line's number, and its content: the text before any comment or NUL.
pub(crate) struct Lines<'a> {
    body: &'a [u8],
    stops: Stops<'a>,
    start: usize,
    number: usize,
    line_limit: usize,
}

impl<'a> Lines<'a> {
    pub fn of(body: &'a [u8], profile: Profile) -> Self {
        let body = skip_byte_order_mark(within_limit(body, profile));
        Self {
            body,
            stops: Stops::of(body),
            start: 0,
            number: 0,
            line_limit: match profile {
                Profile::Rfc9309 => usize::MAX,
                Profile::Google => GOOGLE_LINE_LIMIT,
            },
        }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (usize, &'a [u8]);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let mut stop = self.stops.next();
        let content = self.body.get(self.start..stop)?;
        self.start = loop {
            match self.body[stop..] {
                [b'\r', b'\n', ..] => break self.stops.next() + 1,
                [b'\r' | b'\n', ..] | [] => break stop + 1,
                _ => stop = self.stops.next(),
            }
        };
        self.number += 1;
        Some((self.number, &content[..content.len().min(self.line_limit)]))
    }
}

/// Section 2.5.
fn within_limit(body: &[u8], profile: Profile) -> &[u8] {
    if body.len() <= SIZE_LIMIT {
        return body;
    }
    match profile {
        // Half a pattern matches more than its author meant.
        Profile::Rfc9309 => &body[..memrchr2(b'\n', b'\r', &body[..=SIZE_LIMIT]).unwrap_or(0)],
        Profile::Google => &body[..SIZE_LIMIT],
    }
}

/// Like Google's library, this also skips a mark that is cut short.
fn skip_byte_order_mark(body: &[u8]) -> &[u8] {
    let mark = iter::zip(body, BYTE_ORDER_MARK).take_while(|(a, b)| a == b);
    &body[mark.count()..]
}

/// The places of CR, LF, `#` and NUL. Lines are short, so marking 64 bytes at a time is about twice
/// as fast as searching once for each line.
struct Stops<'a> {
    body: &'a [u8],
    block: usize,
    /// A bit for each stop in the block that is yet to come.
    marks: u64,
}

impl<'a> Stops<'a> {
    fn of(body: &'a [u8]) -> Self {
        Self { body, block: 0, marks: mark(body) }
    }

    /// The next stop, or else the end of the body.
    #[inline(always)]
    fn next(&mut self) -> usize {
        while self.marks == 0 {
            self.block += 64;
            match self.body.get(self.block..) {
                Some(rest) => self.marks = mark(rest),
                None => return self.body.len(),
            }
        }
        let place = self.block + self.marks.trailing_zeros() as usize;
        self.marks &= self.marks - 1;
        place
    }
}

/// A bit for each stop among the first 64 bytes.
#[inline]
fn mark(text: &[u8]) -> u64 {
    let Some(block) = text.first_chunk::<64>() else {
        let mut padded = [b' '; 64];
        padded[..text.len()].copy_from_slice(text);
        return mark(&padded);
    };
    let (vectors, _) = block.as_chunks();
    vectors.iter().rev().fold(0, |marks, &bytes| {
        let is = |stop| u8x16::from_array(bytes).simd_eq(u8x16::splat(stop));
        marks << 16 | u64::from((is(b'\r') | is(b'\n') | is(b'#') | is(0)).to_bitmask())
    })
}
