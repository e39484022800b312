//! Section 2.2: from lines to records.

use memchr::memchr;

use super::line::Lines;
use crate::Profile;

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

/// The recognised lines of a file, whichever crawler they are for.
pub fn records(body: &[u8], profile: Profile) -> impl Iterator<Item = Record<'_>> {
    let mut lines = Lines::of(body, profile);
    std::iter::from_fn(
        #[inline(always)]
        move || loop {
            let (line, content) = lines.next()?;
            if let Some((key, value)) = key_and_value(content, profile) {
                let value = trim(value);
                return Some(Record { line, key, value });
            }
        },
    )
}

#[inline(always)]
fn key_and_value(content: &[u8], profile: Profile) -> Option<(Key, &[u8])> {
    // A short cut for nearly all real lines. `lenient` would read them the same way.
    let (first, rest) = content.split_first()?;
    let usual = |ending: &[u8], key| Some((key, rest.strip_prefix(ending)?));
    let read = match first {
        b'D' | b'd' => usual(b"isallow:", Key::Disallow),
        b'A' | b'a' => usual(b"llow:", Key::Allow),
        b'U' | b'u' => {
            usual(b"ser-agent:", Key::UserAgent).or(usual(b"ser-Agent:", Key::UserAgent))
        }
        b'S' | b's' => usual(b"itemap:", Key::Sitemap),
        _ if is_white_space(*first) => None,
        _ => return None,
    };
    read.or_else(|| lenient(content, profile))
}

fn lenient(content: &[u8], profile: Profile) -> Option<(Key, &[u8])> {
    let (written, value) = split(trim(content))?;
    let is_spelt = |spelling| {
        strip_prefix_ignoring_case(written, spelling).is_some_and(|rest| match profile {
            // Section 2.2.4: a longer key is another record, which must not interfere.
            Profile::Rfc9309 => trim(rest).is_empty(),
            Profile::Google => true,
        })
    };
    let (_, key) = SPELLINGS.iter().find(|(spelling, _)| is_spelt(spelling))?;
    Some((*key, value))
}

/// Parts key from value at the colon or, if there is none, between exactly two words.
fn split(content: &[u8]) -> Option<(&[u8], &[u8])> {
    if let Some(colon) = memchr(b':', content) {
        return Some((&content[..colon], &content[colon + 1..]));
    }
    let mut words =
        content.split(|byte| matches!(byte, b' ' | b'\t')).filter(|word| !word.is_empty());
    let pair = (words.next()?, words.next()?);
    words.next().is_none().then_some(pair)
}

/// What follows `prefix`, if `text` starts with it in any ASCII case.
#[inline]
pub(crate) fn strip_prefix_ignoring_case<'a>(text: &'a [u8], prefix: &str) -> Option<&'a [u8]> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix.as_bytes()).then_some(rest)
}

/// The grammar's space and tab, and the VT and FF that Google's library adds.
pub(crate) fn is_white_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | 0x0B | 0x0C)
}

#[inline]
fn trim(mut text: &[u8]) -> &[u8] {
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
