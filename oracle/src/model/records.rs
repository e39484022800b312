//! From a line to its record: a key, a colon and a value, up to any `#` (section 2.2).

use std::borrow::Cow;

use bstr::ByteSlice;
use itertools::Itertools;

use super::Quirk::*;
use super::keys::{self, Key};
use super::libraries::{cylon, urllib};
use super::rules::{self, Rule};
use super::whitespace::{Edge, is_blank, is_control, is_space, trim_blanks, trim_key};
use super::{Switches, choice, lines};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Record {
    Agent(Vec<u8>),
    /// An allow or disallow line, and the rules that it gives: usually one.
    Rules(Vec<Rule>),
    Delay(Delay),
    RequestRate,
    Sitemap {
        is_empty: bool,
    },
    Host,
    Unknown,
    /// Text that is no key and value.
    Junk,
    /// A line that the parser throws on.
    Fatal,
    Comment,
    Spaces,
    Empty,
}

/// The value of a crawl-delay line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Delay {
    Seconds(u64),
    Infinite,
    Superscript,
    Invalid,
}

pub fn read(quirks: &Switches, line: &[u8]) -> Record {
    if line.is_empty() {
        return Record::Empty;
    }
    if line.find_byte(b'\\').is_some()
        && line.contains_str("\\#")
        && quirks.has(BackslashEscapesHash)
    {
        return read(quirks, &line.replace("\\#", "%23"));
    }
    let uncommented = without_comment(quirks, line);
    let comment = &line[uncommented.len()..];
    if !uncommented.iter().all(is_blank)
        && (comment.iter().any(is_control) || !comment.is_utf8())
        && quirks.has(MalformedCommentVoidsLine)
    {
        return Record::Junk;
    }
    let Some(repaired) = repair(quirks, uncommented) else {
        return Record::Junk;
    };
    let content = repaired.trim_start_with(|c| is_space(quirks, c, Edge::Key));
    if content.is_empty() {
        let commented = uncommented.len() < line.len();
        return if commented { Record::Comment } else { Record::Spaces };
    }
    if content.len() < repaired.len() && quirks.has(IndentVoidsLine) {
        return Record::Junk;
    }
    let trimmed = trim_key(quirks, content);
    let is_lone_word = !trimmed.iter().any(|octet| *octet == b':' || is_blank(octet));
    if is_lone_word && quirks.has(FailsOnLoneWord) || cylon::panics(quirks, trimmed) {
        return Record::Fatal;
    }
    let Some((key, padded)) = key_and_value(quirks, content) else {
        return Record::Junk;
    };
    let value = value(quirks, padded);
    match key {
        Key::Agent => Record::Agent(value.into()),
        Key::Rule(_) if urllib::refuses(quirks, value) => Record::Fatal,
        Key::Rule(verdict) => {
            rules::read(quirks, verdict, value).map_or(Record::Junk, Record::Rules)
        }
        Key::Delay => Record::Delay(delay(&value.to_str_lossy())),
        Key::RequestRate => Record::RequestRate,
        Key::Sitemap => Record::Sitemap { is_empty: value.is_empty() },
        Key::Host => Record::Host,
        Key::Unknown => Record::Unknown,
    }
}

pub fn read_all(quirks: &Switches, lines: &[&[u8]]) -> Vec<Record> {
    let mut records = Vec::with_capacity(lines.len());
    let mut lines = lines.iter();
    while let Some(line) = lines.next() {
        let mut record = read(quirks, line);
        let is_bare =
            matches!(record, Record::Agent(_) | Record::Rules(_) | Record::Sitemap { .. })
                && split_at_colon(line).is_some_and(|(_, value)| value.iter().all(is_blank));
        if is_bare && quirks.has(EmptyValueTakesNextLine) {
            let next = lines.find(|line| !line.trim_ascii().is_empty());
            record = read(quirks, &[line, next.copied().unwrap_or_default()].concat());
        }
        records.push(record);
    }
    records
}

fn without_comment<'a>(quirks: &Switches, line: &'a [u8]) -> &'a [u8] {
    let starts_comment = |&at: &usize| {
        let before = &line[..at];
        before.iter().all(is_blank)
            || !quirks.has(TrailingCommentKept)
                && (matches!(before, [.., b' ' | b'\t' | b':']) || !quirks.has(CommentNeedsSpace))
    };
    let mut hashes = line.iter().positions(|&octet| octet == b'#');
    &line[..hashes.find(starts_comment).unwrap_or(line.len())]
}

choice! {
    /// What becomes of octets that are not UTF-8.
    enum InvalidUtf8 {
        Kept,
        Dropped if InvalidUtf8Dropped,
        Replaced if InvalidUtf8Replaced,
        Latin1 if InvalidUtf8AsLatin1,
    }
}

/// Deals with controls and with octets that are not UTF-8. `None` gives the line up.
fn repair<'a>(quirks: &Switches, mut line: &'a [u8]) -> Option<Cow<'a, [u8]>> {
    if !line.iter().any(is_control) && line.is_utf8() {
        return Some(line.into());
    }
    if quirks.has(MalformedLineSkipped) {
        return None;
    }
    if let Some(at) = line.find_byte(0)
        && quirks.has(NulCutsLine)
    {
        line = &line[..at];
    }
    let mut line = line.to_vec();
    if line.iter().any(is_control) && quirks.has(ControlsDropped) {
        line.retain(|octet| !is_control(octet));
    }
    if line.is_utf8() {
        return Some(line.into());
    }
    let replacement: fn(&[u8]) -> Vec<u8> = match InvalidUtf8::of(quirks) {
        InvalidUtf8::Kept => <[u8]>::to_vec,
        InvalidUtf8::Dropped => |_| Vec::new(),
        InvalidUtf8::Replaced => |invalid| invalid.to_str_lossy().as_bytes().into(),
        InvalidUtf8::Latin1 => lines::from_latin1,
    };
    let chunks = <[u8]>::utf8_chunks(&line);
    let parts = chunks.flat_map(|chunk| [chunk.valid().into(), replacement(chunk.invalid())]);
    Some(parts.flatten().collect())
}

/// What comes before and after the first colon.
fn split_at_colon(text: &[u8]) -> Option<(&[u8], &[u8])> {
    text.splitn(2, |&octet| octet == b':').collect_tuple()
}

fn key_and_value<'a>(quirks: &Switches, content: &'a [u8]) -> Option<(Key, &'a [u8])> {
    let Some((padded, value)) = split_at_colon(content) else {
        return without_colon(quirks, content);
    };
    let name = trim_key(quirks, padded);
    let key = keys::identify(quirks, name);
    let (unknown, from_colon) = ((Key::Unknown, value), (key, &content[padded.len()..]));
    let misread = [(SpaceBeforeColonVoidsLine, unknown), (SpacedColonSpoilsValue, from_colon)];
    if name.len() < padded.len()
        && let Some(result) = quirks.first_on(misread)
    {
        return Some(result);
    }
    if value.first().is_some_and(|octet| !is_blank(octet)) && quirks.has(ColonNeedsSpace) {
        return None;
    }
    if key != Key::Unknown {
        return Some((key, value));
    }
    key_in_value(quirks, value).or_else(|| without_colon(quirks, content)).or(Some((key, value)))
}

fn key_in_value<'a>(quirks: &Switches, value: &'a [u8]) -> Option<(Key, &'a [u8])> {
    let (name, value) = split_at_colon(value)?;
    let key = keys::identify(quirks, trim_blanks(name));
    let is_defined = matches!(key, Key::Agent | Key::Rule(_));
    (is_defined && quirks.has(KeyFoundAnywhere)).then_some((key, value))
}

fn without_colon<'a>(quirks: &Switches, content: &'a [u8]) -> Option<(Key, &'a [u8])> {
    let content = trim_key(quirks, content);
    if let Some((name, value)) = content.find_byteset(b" \t").map(|at| content.split_at(at))
        && !content.contains(&b':')
        && !trim_blanks(value).iter().any(is_blank)
        && quirks.has(TwoWordsNeedNoColon)
    {
        return Some((keys::identify(quirks, trim_key(quirks, name)), value));
    }
    // A key is one word or two, as in `user agent`.
    let gaps = content.iter().positions(|octet| b" \t/*".contains(octet));
    gaps.chain([content.len()]).take(2).find_map(|at| {
        let (name, value) = content.split_at(at);
        let key = keys::identify(quirks, name);
        let quirk = match value.first() {
            None => BareKeyHasEmptyValue,
            Some(b' ' | b'\t') => SpaceServesAsColon,
            Some(_) => SeparatorOptional,
        };
        (key != Key::Unknown && !name.contains(&b':') && quirks.has(quirk)).then_some((key, value))
    })
}

fn value<'a>(quirks: &Switches, padded: &'a [u8]) -> &'a [u8] {
    let mut value = padded.trim_start_with(|c| is_space(quirks, c, Edge::ValueStart));
    if let Some(at) = value.iter().position(|&octet| octet < b' ')
        && trim_blanks(&value[at..]) != b""
        && quirks.has(ControlEndsValue)
    {
        value = &value[..at];
    }
    let trimmed = value.trim_end_with(|c| is_space(quirks, c, Edge::ValueEnd));
    if trimmed.len() < value.len() && quirks.has(TrailingSpaceKept) { value } else { trimmed }
}

fn delay(value: &str) -> Delay {
    match value.parse::<f64>() {
        Ok(f64::INFINITY) => Delay::Infinite,
        Ok(seconds @ 0.0..) => Delay::Seconds(seconds.ceil() as u64),
        _ if !value.is_ascii() && value.chars().all(char::is_numeric) => Delay::Superscript,
        _ => Delay::Invalid,
    }
}
