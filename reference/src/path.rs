//! Section 2.2.2: the path, which is the part of a URL that rules are matched against.

use crate::{Profile, encoding};

/// A URL's path with its query, in normal form. It always starts with `/`.
pub(crate) fn of(url: &str, profile: Profile) -> Vec<u8> {
    let written = before(b'#', skip_origin(url.as_bytes(), profile));
    let mut path = match profile {
        Profile::Rfc9309 => encoding::normalise(written, profile),
        // The library leaves encoding to its caller, and holds the path as a C string.
        Profile::Google => before(b'\0', written).to_vec(),
    };
    if !path.starts_with(b"/") {
        path.insert(0, b'/');
    }
    path
}

/// Skips the scheme and the authority. Either or both may be missing.
#[inline]
pub(crate) fn skip_origin<'a>(url: &'a [u8], profile: Profile) -> &'a [u8] {
    let is_delimiter = |octet: &u8| match octet {
        b'/' | b'?' | b'#' => true,
        // Google's library takes it for the start of a path, even in a user's name.
        b';' => profile == Profile::Google,
        _ => false,
    };
    let at_delimiter =
        |text: &'a [u8]| text.split_at(text.iter().position(is_delimiter).unwrap_or(text.len()));
    match at_delimiter(url.strip_prefix(b"//").unwrap_or(url)) {
        ([.., b':'], [b'/', b'/', authority @ ..]) => at_delimiter(authority).1,
        (_, path) => path,
    }
}

fn before(end: u8, text: &[u8]) -> &[u8] {
    &text[..text.iter().position(|&octet| octet == end).unwrap_or(text.len())]
}
