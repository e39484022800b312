//! Sections 2.2 and 2.2.4: from lines to records.

use crate::Profile;
use crate::line::{self, Line};

/// Every key that is recognised, with the misspellings that Google's library forgives.
const SPELLINGS: [(&str, Key); 12] = [
    ("user-agent", Key::UserAgent),
    ("useragent", Key::UserAgent),
    ("user agent", Key::UserAgent),
    ("allow", Key::Allow),
    ("disallow", Key::Disallow),
    ("dissallow", Key::Disallow),
    ("dissalow", Key::Disallow),
    ("disalow", Key::Disallow),
    ("diasllow", Key::Disallow),
    ("disallaw", Key::Disallow),
    ("sitemap", Key::Sitemap),
    ("site-map", Key::Sitemap),
];

/// What a line is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// Names a crawler.
    UserAgent,
    /// Opens the paths that match a pattern.
    Allow,
    /// Closes the paths that match a pattern.
    Disallow,
    /// Gives the URL of a sitemap.
    Sitemap,
}

/// A line whose key is recognised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record<'a> {
    /// Counted from 1. CR, LF and CRLF each end a line.
    pub line: usize,
    /// What the line is about.
    pub key: Key,
    /// As written, without the comment and the white space around it.
    pub value: &'a [u8],
}

/// Section 2.3.1.5: each line is parsed by itself, and one that cannot be is skipped.
pub fn records(body: &[u8], profile: Profile) -> Vec<Record<'_>> {
    let record = |Line { number, content }| {
        let (key, value) = key_and_value(content, profile)?;
        Some(Record { line: number, key, value })
    };
    line::lines(body, profile).into_iter().filter_map(record).collect()
}

/// Section 2.2: a key, a colon and a value, with any white space around each.
pub(crate) fn key_and_value(content: &[u8], profile: Profile) -> Option<(Key, &[u8])> {
    let (key, value) = split(trim(content))?;
    Some((recognise(key, profile)?, trim(value)))
}

/// Parts key from value at the colon or, if there is none, between exactly two words.
pub(crate) fn split(content: &[u8]) -> Option<(&[u8], &[u8])> {
    if let Some(colon) = content.iter().position(|&octet| octet == b':') {
        return Some((&content[..colon], &content[colon + 1..]));
    }
    let words = content.split(|octet| matches!(octet, b' ' | b'\t'));
    let mut words = words.filter(|word| !word.is_empty());
    match (words.next(), words.next(), words.next()) {
        (Some(key), Some(value), None) => Some((key, value)),
        _ => None,
    }
}

pub(crate) fn recognise(written: &[u8], profile: Profile) -> Option<Key> {
    let is_spelt = |spelling| {
        strip_prefix_ignoring_case(written, spelling).is_some_and(|rest| match profile {
            // Section 2.2.4: a longer key is another record, which must not interfere.
            Profile::Rfc9309 => trim(rest).is_empty(),
            Profile::Google => true,
        })
    };
    SPELLINGS.iter().find(|(spelling, _)| is_spelt(spelling)).map(|&(_, key)| key)
}

/// What follows `prefix`, if `text` starts with it in any ASCII case.
pub(crate) fn strip_prefix_ignoring_case<'a>(text: &'a [u8], prefix: &str) -> Option<&'a [u8]> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix.as_bytes()).then_some(rest)
}

/// The grammar's space and tab, and the VT and FF that Google's library adds.
pub(crate) fn is_white_space(octet: u8) -> bool {
    matches!(octet, b' ' | b'\t' | b'\x0B' | b'\x0C')
}

pub(crate) fn trim(mut text: &[u8]) -> &[u8] {
    while let [first, rest @ ..] = text
        && is_white_space(*first)
    {
        text = rest;
    }
    while let [rest @ .., last] = text
        && is_white_space(*last)
    {
        text = rest;
    }
    text
}
