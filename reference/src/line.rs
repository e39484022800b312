//! Sections 2.2 and 2.5: from a file to its lines.

use std::iter;

use crate::{Profile, SIZE_LIMIT};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// Google's library reads this many octets of a line.
const GOOGLE_LINE_LIMIT: usize = 16_663;

pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// The text before any comment or NUL.
    pub content: &'a [u8],
}

/// Section 2.2: CR, LF and CRLF each end a line. The last line needs no end.
pub(crate) fn lines(body: &[u8], profile: Profile) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut rest = text_to_parse(body, profile);
    while !rest.is_empty() {
        let (line, after) = rest.split_at(rest.iter().position(is_line_end).unwrap_or(rest.len()));
        lines.push(Line { number: lines.len() + 1, content: content(line, profile) });
        rest = match after {
            [b'\r', b'\n', next @ ..] | [_, next @ ..] => next,
            [] => break,
        };
    }
    lines
}

fn is_line_end(octet: &u8) -> bool {
    matches!(octet, b'\r' | b'\n')
}

/// Section 2.2.3: `#` starts a comment. As in Google's library, a NUL also ends the content.
fn content(line: &[u8], profile: Profile) -> &[u8] {
    let end = line.iter().position(|octet| matches!(octet, b'#' | b'\0')).unwrap_or(line.len());
    &line[..end.min(line_limit(profile))]
}

/// How many octets of a line are read.
pub(crate) fn line_limit(profile: Profile) -> usize {
    match profile {
        Profile::Rfc9309 => usize::MAX,
        Profile::Google => GOOGLE_LINE_LIMIT,
    }
}

pub(crate) fn text_to_parse(body: &[u8], profile: Profile) -> &[u8] {
    skip_byte_order_mark(within_size_limit(body, profile))
}

/// Section 2.5: the parsing limit.
fn within_size_limit(body: &[u8], profile: Profile) -> &[u8] {
    if body.len() <= SIZE_LIMIT {
        return body;
    }
    let end = match profile {
        // A line that the limit cuts is dropped: half a pattern matches more than its author meant.
        Profile::Rfc9309 => body[..=SIZE_LIMIT].iter().rposition(is_line_end).unwrap_or(0),
        Profile::Google => SIZE_LIMIT,
    };
    &body[..end]
}

/// Like Google's library, this also skips a mark that is cut short.
fn skip_byte_order_mark(body: &[u8]) -> &[u8] {
    let mark = iter::zip(body, BYTE_ORDER_MARK).take_while(|(a, b)| a == b);
    &body[mark.count()..]
}
