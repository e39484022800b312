//! URLs for patterns.

use bstr::ByteSlice;
use percent_encoding::percent_encode_byte;
use repcheck_cases::ORIGIN;

use super::random::Random;
use super::vocabulary::{ORIGINS, ROBOTS_TXT_PATHS};

/// What stands for a `*`, and for the character that spoils a match.
const FILLER: &str = "x";
const ESCAPE_LENGTH: usize = "%00".len();

/// A path in normal form that `pattern` matches. An empty or relative pattern has none.
pub fn matching_path(pattern: &[u8]) -> Option<String> {
    if !matches!(pattern.first(), Some(b'/' | b'*')) {
        return None;
    }
    let literal = pattern.strip_suffix(b"$").unwrap_or(pattern);
    Some(rooted(encode(&literal.replace("*", FILLER), |_| false)))
}

/// A path in normal form that is one character away from [`matching_path`], and that `pattern` is
/// unlikely to match. A pattern such as `/` or `/*` has none.
pub fn near_miss_path(pattern: &[u8]) -> Option<String> {
    if pattern.ends_with(b"$") && !pattern.ends_with(b"*$") {
        let path = matching_path(pattern)?;
        return Some(path + if pattern.ends_with(b"x$") { "y" } else { FILLER });
    }
    let mut path = matching_path(pattern.trim_end_with(|c| c == '*' || c == '$'))?;
    // Escapes go as a run, so that no character is cut in half.
    let mut end = path.len();
    while end >= ESCAPE_LENGTH && starts_escape(&path.as_bytes()[end - ESCAPE_LENGTH..]) {
        end -= ESCAPE_LENGTH;
    }
    path.truncate(end.min(path.len() - 1));
    (!path.is_empty()).then_some(path)
}

/// `path` under the usual origin.
pub(super) fn plain(path: &[u8]) -> String {
    format!("{ORIGIN}{}", as_sent(path))
}

/// `path` in a URL that may have another origin, a fragment, or nothing where it could have `/`.
pub(super) fn unusual(path: &[u8], random: &mut Random) -> String {
    let path = as_sent(path);
    match random.below(12) {
        0..7 => format!("{ORIGIN}{path}"),
        7 => format!("{}{path}", random.pick(ORIGINS)),
        8 | 9 => format!("{ORIGIN}{path}{}", random.pick(&["#a", "#", "#/a", "#?a", "?"])),
        10 => format!("{ORIGIN}{}", random.pick(ROBOTS_TXT_PATHS)),
        _ if path.starts_with("/?") => format!("{ORIGIN}{}", &path[1..]),
        _ => format!("{ORIGIN}{}", random.pick(&["", "?a", "#a", "?/a"])),
    }
}

/// `path` as a crawler may hand it over: like a browser, it leaves some characters raw.
///
/// It never holds what a URL library may fairly refuse, such as a space or a stray `%`.
fn as_sent(path: &[u8]) -> String {
    let stays_raw =
        |c: char| "[]|^{}".contains(c) || !(c.is_ascii() || c.is_control() || c.is_whitespace());
    rooted(encode(path, stays_raw))
}

fn rooted(path: String) -> String {
    if path.starts_with('/') { path } else { format!("/{path}") }
}

/// Escapes what a URI's path and query cannot hold, except what `stays_raw`.
fn encode(path: &[u8], stays_raw: impl Fn(char) -> bool) -> String {
    let mut encoded = String::with_capacity(path.len());
    for (start, end, c) in path.char_indices() {
        let valid = c.is_ascii_alphanumeric()
            || "/-._~!$&'()*+,;=:@?".contains(c)
            || starts_escape(&path[start..]);
        if valid || (c != char::REPLACEMENT_CHARACTER && stays_raw(c)) {
            encoded.push(c);
        } else {
            encoded += &escape(&path[start..end]);
        }
    }
    encoded
}

fn starts_escape(bytes: &[u8]) -> bool {
    matches!(bytes, [b'%', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit())
}

pub(super) fn escape(octets: &[u8]) -> String {
    octets.iter().copied().map(percent_encode_byte).collect()
}
