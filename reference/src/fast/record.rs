//! Reads the usual spellings of a key directly, and leaves other lines to the plain module.

use std::iter;

use super::line::Lines;
use crate::line::Line;
use crate::record::{self, is_white_space, trim};
use crate::{Key, Profile, Record};

/// The recognised lines of a file, whichever crawler they are for.
pub fn records(body: &[u8], profile: Profile) -> impl Iterator<Item = Record<'_>> {
    let mut lines = Lines::of(body, profile);
    iter::from_fn(
        #[inline(always)]
        move || loop {
            let Line { number, content } = lines.next()?;
            if let Some((key, value)) = key_and_value(content, profile) {
                return Some(Record { line: number, key, value: trimmed(value) });
            }
        },
    )
}

/// The value may still have white space around it.
#[inline(always)]
fn key_and_value(content: &[u8], profile: Profile) -> Option<(Key, &[u8])> {
    let (first, rest) = content.split_first()?;
    let usual = |ending: &[u8], key| Some((key, rest.strip_prefix(ending)?));
    let read = match first {
        b'D' | b'd' => usual(b"isallow:", Key::Disallow),
        b'A' | b'a' => usual(b"llow:", Key::Allow),
        b'U' | b'u' => {
            usual(b"ser-agent:", Key::UserAgent).or(usual(b"ser-Agent:", Key::UserAgent))
        }
        b'S' | b's' => usual(b"itemap:", Key::Sitemap),
        _ if is_white_space(*first) => return indented(content, profile),
        // No spelling of a key starts with another letter.
        _ => return None,
    };
    read.or_else(|| record::key_and_value(content, profile))
}

/// A web page that is served in place of the file has many such lines, and hardly any has a key.
#[inline(never)]
fn indented(content: &[u8], profile: Profile) -> Option<(Key, &[u8])> {
    let indent = content.iter().position(|&octet| !is_white_space(octet))?;
    key_and_value(&content[indent..], profile)
}

/// Most values have one space before them, and none after.
#[inline(always)]
fn trimmed(value: &[u8]) -> &[u8] {
    match value.strip_prefix(b" ").unwrap_or(value) {
        value @ [first, .., last] if *first > b' ' && *last > b' ' => value,
        value => trim(value),
    }
}
