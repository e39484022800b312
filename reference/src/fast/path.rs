//! Borrows the path from the URL when it is already in normal form, as most are.

use std::borrow::Cow;

use memchr::memchr;

use super::encoding::{self, ESCAPE_LEN, STAYS_RAW};
use super::octet_set::OctetSet;
use crate::{Profile, path};

/// A path in normal form, and the octets that it holds.
pub(super) struct Path<'a> {
    pub text: Cow<'a, [u8]>,
    pub octets: OctetSet,
}

impl<'a> Path<'a> {
    #[inline]
    pub fn of(url: &'a str, profile: Profile) -> Self {
        let written = path::skip_origin(url.as_bytes(), profile);
        let octets = OctetSet::of(written);
        if written.starts_with(b"/") && octets.is_subset(STAYS_RAW) {
            return Self { text: Cow::Borrowed(written), octets };
        }
        Self::normalised(written, profile)
    }

    fn normalised(written: &[u8], profile: Profile) -> Self {
        let written = before(b'#', written);
        let written = written.strip_prefix(b"/").unwrap_or(written);
        let mut text = Vec::with_capacity(ESCAPE_LEN * written.len() + 1);
        text.push(b'/');
        let octets = match profile {
            Profile::Rfc9309 => encoding::push_normal(&mut text, written, profile),
            Profile::Google => {
                text.extend_from_slice(before(b'\0', written));
                OctetSet::of(&text)
            }
        };
        Self { text: Cow::Owned(text), octets: octets.union(OctetSet::of(b"/")) }
    }
}

fn before(end: u8, text: &[u8]) -> &[u8] {
    &text[..memchr(end, text).unwrap_or(text.len())]
}
