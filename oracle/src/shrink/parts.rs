//! A loose reading of an input's parts.
//!
//! The reading decides no verdict. It only says where a shrinker or a rewrite may cut, so it takes for a rule
//! whatever looks like one.

use std::ops::Range;

use bstr::ByteSlice;
use itertools::Itertools;

const ESCAPE_BYTES: usize = "%00".len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Agent,
    Allow,
    Disallow,
}

/// Where the parts of a line are in its file.
#[derive(Clone, Debug)]
pub struct Line {
    pub whole: Range<usize>,
    pub key: Range<usize>,
    pub value: Range<usize>,
    /// What the key is, or was perhaps meant to be.
    pub meaning: Option<Key>,
}

impl Key {
    pub fn text(self) -> &'static str {
        match self {
            Self::Agent => "user-agent",
            Self::Allow => "allow",
            Self::Disallow => "disallow",
        }
    }

    fn guess(key: &[u8]) -> Option<Self> {
        let mut letters = key.to_ascii_lowercase();
        letters.retain(u8::is_ascii_lowercase);
        let keys = [("usera", Self::Agent), ("al", Self::Allow), ("di", Self::Disallow)];
        let (_, key) = keys.into_iter().find(|(start, _)| letters.starts_with_str(start))?;
        Some(key)
    }
}

impl Line {
    pub fn is_rule(&self) -> bool {
        matches!(self.meaning, Some(Key::Allow | Key::Disallow))
    }

    pub fn is_agent(&self) -> bool {
        self.meaning == Some(Key::Agent)
    }

    fn at(robots: &[u8], whole: Range<usize>) -> Self {
        let find = |within: &Range<usize>, bytes: &str| {
            Some(within.start + robots[within.clone()].find_byteset(bytes)?)
        };
        let content = trimmed(robots, whole.start..find(&whole, "#\r\n").unwrap_or(whole.end));
        let split = find(&content, ":").or_else(|| find(&content, " \t"));
        let key = trimmed(robots, content.start..split.unwrap_or(content.end));
        Self {
            meaning: Key::guess(&robots[key.clone()]),
            value: trimmed(robots, split.map_or(content.end, |at| at + 1)..content.end),
            key,
            whole,
        }
    }
}

pub fn lines(robots: &[u8]) -> Vec<Line> {
    let mut start = 0;
    crate::lines(robots)
        .map(|line| {
            start += line.len();
            Line::at(robots, start - line.len()..start)
        })
        .collect()
}

fn trimmed(robots: &[u8], range: Range<usize>) -> Range<usize> {
    let text = &robots[range.clone()];
    match (text.find_not_byteset(" \t"), text.rfind_not_byteset(" \t")) {
        (Some(first), Some(last)) => range.start + first..range.start + last + 1,
        _ => range.end..range.end,
    }
}

/// Where the path, query and fragment of `url` start.
pub fn path_start(url: &str) -> usize {
    let host = url.find("://").map_or(0, |at| at + "://".len());
    url[host..].find(['/', '?', '#']).map_or(url.len(), |at| host + at)
}

/// A character, raw or percent-encoded, or a byte that is part of none.
#[derive(Clone, Debug)]
pub struct Unit {
    pub range: Range<usize>,
    /// `None` for a byte that is not UTF-8.
    pub character: Option<char>,
    pub is_escaped: bool,
}

pub fn units(text: &[u8]) -> impl Iterator<Item = Unit> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = Some(&text[start..]).filter(|rest| !rest.is_empty())?;
        let escapes = rest.chunks(ESCAPE_BYTES).take(char::MAX_LEN_UTF8);
        let octets = escapes.map_while(escaped_octet).collect_vec();
        let is_escaped = !octets.is_empty();
        let (character, length) = bstr::decode_utf8(if is_escaped { &octets } else { rest });
        let range = start..start + length * if is_escaped { ESCAPE_BYTES } else { 1 };
        start = range.end;
        Some(Unit { range, character, is_escaped })
    })
}

fn escaped_octet(escape: &[u8]) -> Option<u8> {
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    match escape {
        [b'%', high, low] => Some((digit(high)? * 16 + digit(low)?) as u8),
        _ => None,
    }
}
