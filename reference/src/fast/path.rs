//! Section 2.2.2: the part of a URL that rules are matched against.

use std::borrow::Cow;

use super::encoding::{self, PLAIN};
use super::octets::Octets;
use crate::Profile;

/// A URL's path and query, in normal form. It always starts with `/`.
pub(crate) struct Path<'a> {
    pub text: Cow<'a, [u8]>,
    pub octets: Octets,
}

impl<'a> Path<'a> {
    #[inline]
    pub fn of(url: &'a str, profile: Profile) -> Self {
        let written = skip_origin(url.as_bytes(), profile);
        let octets = Octets::of(written);
        if written.starts_with(b"/") && octets.within(PLAIN) {
            let text = Cow::Borrowed(written);
            return Self { text, octets };
        }
        Self::normalised(written, profile)
    }

    fn normalised(written: &[u8], profile: Profile) -> Self {
        let written = before(b'#', written);
        let written = written.strip_prefix(b"/").unwrap_or(written);
        let mut text = Vec::with_capacity(3 * written.len() + 1);
        text.push(b'/');
        let octets = match profile {
            Profile::Rfc9309 => encoding::push_normal(&mut text, written, profile),
            // The library leaves encoding to its caller, and holds the path as a C string.
            Profile::Google => {
                text.extend_from_slice(before(0, written));
                Octets::of(&text)
            }
        };
        Self { text: Cow::Owned(text), octets: octets.and(Octets::of(b"/")) }
    }
}

/// Skips the scheme and the authority. Either or both may be missing.
#[inline]
fn skip_origin<'a>(url: &'a [u8], profile: Profile) -> &'a [u8] {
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
    &text[..memchr::memchr(end, text).unwrap_or(text.len())]
}
