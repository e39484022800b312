//! Borrows the path from the URL when it is already in normal form, as most are.

use std::borrow::Cow;

use super::encoding::{self, ESCAPE_LEN, is_unusual};
use super::vector::{is, position};
use crate::{Profile, path};

/// A path in normal form. Only one that is owned can have other spellings.
#[inline(always)]
pub(super) fn of(url: &str, profile: Profile) -> Cow<'_, [u8]> {
    let url = url.as_bytes();
    let start = start_of_path(url, profile);
    let unusual = match profile {
        Profile::Rfc9309 => position(url, start, is_unusual),
        Profile::Google => position(url, start, |octets| is(octets, b'#') | is(octets, b'\0')),
    };
    let (usual, rest) = url[start..].split_at(unusual.unwrap_or(url.len()) - start);
    let rest = match (profile, rest) {
        (Profile::Google, _) | (_, [b'#', ..]) => &[],
        _ => rest,
    };
    match (usual, rest) {
        ([b'/', ..], []) => Cow::Borrowed(usual),
        _ => Cow::Owned(normalised(usual, rest)),
    }
}

/// Skips the origin of an HTTP URL directly, and leaves any other to the plain module.
#[inline(always)]
fn start_of_path(url: &[u8], profile: Profile) -> usize {
    if let Some(rest) = url.strip_prefix(b"https://").or_else(|| url.strip_prefix(b"http://")) {
        let is_delimiter = |it| is(it, b'/') | is(it, b'?') | is(it, b'#') | is(it, b';');
        let end = position(url, url.len() - rest.len(), is_delimiter).unwrap_or(url.len());
        // The profiles differ on a semicolon.
        if url.get(end) != Some(&b';') {
            return end;
        }
    }
    url.len() - path::skip_origin(url, profile).len()
}

/// `usual` is in normal form already, and `rest` follows it.
fn normalised(usual: &[u8], rest: &[u8]) -> Vec<u8> {
    let rest = &rest[..position(rest, 0, |octets| is(octets, b'#')).unwrap_or(rest.len())];
    let mut text = Vec::with_capacity(usual.len() + ESCAPE_LEN * (rest.len() + 1));
    text.push(b'/');
    text.extend_from_slice(usual.strip_prefix(b"/").unwrap_or(usual));
    encoding::push_path(&mut text, rest);
    text
}
