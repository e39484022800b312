//! Finds the lines of a file in one pass, a block of octets at a time.

use wide::u8x16;

use super::vector::{VECTOR_LEN, is};
use crate::Profile;
use crate::line::{self, Line};

/// A block has an octet for each bit of [`Delimiters::marks`].
const BLOCK_LEN: usize = u64::BITS as usize;

pub(super) struct Lines<'a> {
    text: &'a [u8],
    delimiters: Delimiters<'a>,
    start: usize,
    number: usize,
    line_limit: usize,
}

impl<'a> Lines<'a> {
    pub fn of(body: &'a [u8], profile: Profile) -> Self {
        let text = line::text_to_parse(body, profile);
        let line_limit = line::line_limit(profile);
        Self { text, delimiters: Delimiters::of(text), start: 0, number: 0, line_limit }
    }

    /// Where the next line starts, given a delimiter in this one.
    #[inline(always)]
    fn skip_line(&mut self, mut delimiter: usize) -> usize {
        loop {
            match self.text[delimiter..] {
                [b'\r', b'\n', ..] => return self.delimiters.next() + 1,
                [b'\r' | b'\n', ..] | [] => return delimiter + 1,
                _ => delimiter = self.delimiters.next(),
            }
        }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Line<'a>> {
        let end = self.delimiters.next();
        let content = self.text.get(self.start..end)?;
        self.start = self.skip_line(end);
        self.number += 1;
        Some(Line { number: self.number, content: &content[..content.len().min(self.line_limit)] })
    }
}

/// The places of CR, LF, `#` and NUL. Lines are short, so marking a block at a time is about twice
/// as fast as searching once for each line.
struct Delimiters<'a> {
    text: &'a [u8],
    block_start: usize,
    /// A bit for each delimiter in the block that is yet to come.
    marks: u64,
}

impl<'a> Delimiters<'a> {
    fn of(text: &'a [u8]) -> Self {
        Self { text, block_start: 0, marks: mark(text) }
    }

    /// The next delimiter, or else the end of the text.
    #[inline(always)]
    fn next(&mut self) -> usize {
        while self.marks == 0 {
            self.block_start += BLOCK_LEN;
            let Some(rest) = self.text.get(self.block_start..) else {
                return self.text.len();
            };
            self.marks = mark(rest);
        }
        let place = self.block_start + self.marks.trailing_zeros() as usize;
        self.marks &= self.marks - 1;
        place
    }
}

/// A bit for each delimiter in the first block of `text`.
#[inline]
fn mark(text: &[u8]) -> u64 {
    let Some(block) = text.first_chunk::<BLOCK_LEN>() else {
        let mut padded = [b' '; BLOCK_LEN];
        padded[..text.len()].copy_from_slice(text);
        return mark(&padded);
    };
    let (vectors, _) = block.as_chunks::<VECTOR_LEN>();
    vectors.iter().rev().fold(0, |marks, &octets| {
        let is = |delimiter| is(u8x16::from_array(octets), delimiter);
        let found = is(b'\r') | is(b'\n') | is(b'#') | is(b'\0');
        marks << VECTOR_LEN | u64::from(found.to_bitmask())
    })
}
