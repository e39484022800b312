//! From a line to the record that it holds.

use std::borrow::Cow;

use bstr::ByteSlice;

use super::Quirk::*;
use super::keys::{self, Key};
use super::rules::{self, Rule};
use super::{Switches, lines};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Record {
    Agent(Vec<u8>),
    /// An allow or disallow line, and the rules that it gives: usually one.
    Rules(Vec<Rule>),
    Delay(Delay),
    RequestRate,
    Sitemap,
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

pub fn read_all(q: &Switches, lines: &[&[u8]]) -> Vec<Record> {
    let mut records = Vec::with_capacity(lines.len());
    let mut lines = lines.iter();
    while let Some(line) = lines.next() {
        let mut record = read(q, line);
        let is_bare = matches!(record, Record::Agent(_) | Record::Rules(_) | Record::Sitemap)
            && line.split_once_str(":").is_some_and(|(_, value)| value.iter().all(is_blank));
        if is_bare && q.has(EmptyValueTakesNextLine) {
            let next = lines.find(|line| !line.trim_ascii().is_empty());
            record = read(q, &[line, next.copied().unwrap_or_default()].concat());
        }
        records.push(record);
    }
    records
}

pub fn read(q: &Switches, line: &[u8]) -> Record {
    if line.is_empty() {
        return Record::Empty;
    }
    let uncommented = without_comment(q, line);
    let Some(repaired) = repair(q, uncommented) else {
        return Record::Junk;
    };
    let content = repaired.trim_start_with(|c| is_space(q, c, Edge::Key));
    if content.is_empty() {
        let commented = uncommented.len() < line.len();
        return if commented { Record::Comment } else { Record::Spaces };
    }
    if content.len() < repaired.len() && q.has(IndentVoidsLine) {
        return Record::Junk;
    }
    if is_fatal(q, trim_key(q, content)) {
        return Record::Fatal;
    }
    let Some((key, padded)) = key_and_value(q, content) else {
        return Record::Junk;
    };
    let value = value(q, padded);
    match key {
        Key::Agent => Record::Agent(value.into()),
        Key::Rule(_) if rules::has_bracketed_host(value) && q.has(FailsOnBracketedHost) => {
            Record::Fatal
        }
        Key::Rule(verdict) => rules::read(q, verdict, value).map_or(Record::Junk, Record::Rules),
        Key::Delay => Record::Delay(delay(&value.to_str_lossy())),
        Key::RequestRate => Record::RequestRate,
        Key::Sitemap => Record::Sitemap,
        Key::Host => Record::Host,
        Key::Unknown => Record::Unknown,
    }
}

fn without_comment<'a>(q: &Switches, line: &'a [u8]) -> &'a [u8] {
    let starts_comment = |&at: &usize| {
        let before = &line[..at];
        before.iter().all(is_blank)
            || !q.has(TrailingCommentKept)
                && (matches!(before, [.., b' ' | b'\t' | b':']) || !q.has(CommentNeedsSpace))
    };
    let mut hashes = (0..line.len()).filter(|&at| line[at] == b'#');
    match hashes.next() {
        Some(first) if starts_comment(&first) => &line[..first],
        Some(_) => &line[..hashes.find(starts_comment).unwrap_or(line.len())],
        None => line,
    }
}

/// Deals with controls and with octets that are not UTF-8. `None` gives the line up.
fn repair<'a>(q: &Switches, mut line: &'a [u8]) -> Option<Cow<'a, [u8]>> {
    let is_control = |octet: &u8| octet.is_ascii_control() && *octet != b'\t';
    if !line.iter().any(is_control) && line.is_utf8() {
        return Some(line.into());
    }
    if q.has(MalformedLineSkipped) {
        return None;
    }
    if let Some(at) = line.find_byte(0)
        && q.has(NulCutsLine)
    {
        line = &line[..at];
    }
    let mut line = line.to_vec();
    if line.iter().any(is_control) && q.has(ControlsDropped) {
        line.retain(|octet| !is_control(octet));
    }
    if line.is_utf8() {
        return Some(line.into());
    }
    let mend = |invalid: &[u8]| match invalid {
        [] => Vec::new(),
        _ if q.has(InvalidUtf8Dropped) => Vec::new(),
        _ if q.has(InvalidUtf8Replaced) => "\u{FFFD}".into(),
        _ if q.has(InvalidUtf8AsLatin1) => lines::from_latin1(invalid),
        _ => invalid.into(),
    };
    let chunks = <[u8]>::utf8_chunks(&line);
    Some(chunks.flat_map(|chunk| [chunk.valid().into(), mend(chunk.invalid())].concat()).collect())
}

fn is_fatal(q: &Switches, content: &[u8]) -> bool {
    if content.find_byteset(b": \t").is_none() && q.has(FailsOnLoneWord) {
        return true;
    }
    let starts_with = |key: &str| {
        content.get(..key.len()).is_some_and(|start| start.eq_ignore_ascii_case(key.as_bytes()))
    };
    let slices_character = |key: &str| matches!(content.get(key.len()), Some(0x80..=0xBF));
    let mut tried =
        ["disallow:", "user-agent:", "allow:"].into_iter().take_while(|key| !starts_with(key));
    !content.is_ascii() && tried.any(slices_character) && q.has(FailsOnSlicedCharacter)
}

fn key_and_value<'a>(q: &Switches, content: &'a [u8]) -> Option<(Key, &'a [u8])> {
    let by_colon = content.split_once_str(":");
    if let Some((padded, value)) = by_colon {
        let name = trim_key(q, padded);
        let key = keys::identify(q, name);
        if name.len() < padded.len() && q.has(SpaceBeforeColonVoidsLine) {
            return None;
        }
        if name.len() < padded.len() && q.has(SpacedColonSpoilsValue) {
            return Some((key, &content[padded.len()..]));
        }
        if value.first().is_some_and(|octet| !is_blank(octet)) && q.has(ColonNeedsSpace) {
            return None;
        }
        if key != Key::Unknown {
            return Some((key, value));
        }
        if let Some((inner, value)) = value.split_once_str(":")
            && let key @ (Key::Agent | Key::Rule(_)) = keys::identify(q, trim_blanks(inner))
            && q.has(KeyFoundAnywhere)
        {
            return Some((key, value));
        }
    }
    without_colon(q, content).or(by_colon.map(|(_, value)| (Key::Unknown, value)))
}

fn without_colon<'a>(q: &Switches, content: &'a [u8]) -> Option<(Key, &'a [u8])> {
    let content = trim_key(q, content);
    if let Some((name, value)) = content.find_byteset(b" \t").map(|at| content.split_at(at))
        && !content.contains(&b':')
        && !trim_blanks(value).iter().any(is_blank)
        && q.has(TwoWordsNeedNoColon)
    {
        return Some((keys::identify(q, trim_key(q, name)), value));
    }
    // A key is one word or two, as in `user agent`.
    let gaps = (0..content.len()).filter(|&at| matches!(content[at], b' ' | b'\t' | b'/' | b'*'));
    gaps.chain([content.len()]).take(2).find_map(|at| {
        let (name, value) = content.split_at(at);
        let key = keys::identify(q, name);
        let quirk = match value.first() {
            None => BareKeyHasEmptyValue,
            Some(b' ' | b'\t') => SpaceServesAsColon,
            Some(_) => SeparatorOptional,
        };
        (key != Key::Unknown && !name.contains(&b':') && q.has(quirk)).then_some((key, value))
    })
}

fn value<'a>(q: &Switches, padded: &'a [u8]) -> &'a [u8] {
    let mut value = padded.trim_start_with(|c| is_space(q, c, Edge::ValueStart));
    if let Some(at) = value.iter().position(u8::is_ascii_control)
        && trim_blanks(&value[at..]) != b""
        && q.has(ControlEndsValue)
    {
        value = &value[..at];
    }
    let trimmed = value.trim_end_with(|c| is_space(q, c, Edge::ValueEnd));
    if trimmed.len() < value.len() && q.has(TrailingSpaceKept) { value } else { trimmed }
}

fn delay(value: &str) -> Delay {
    match value.parse::<f64>() {
        Ok(f64::INFINITY) => Delay::Infinite,
        Ok(seconds @ 0.0..) => Delay::Seconds(seconds.ceil() as u64),
        _ if !value.is_ascii() && value.chars().all(char::is_numeric) => Delay::Superscript,
        _ => Delay::Invalid,
    }
}

/// White space as the grammar has it.
pub fn is_blank(octet: &u8) -> bool {
    matches!(octet, b' ' | b'\t')
}

fn trim_blanks(text: &[u8]) -> &[u8] {
    text.trim_with(|c| c == ' ' || c == '\t')
}

/// Where on a line white space is trimmed.
#[derive(Clone, Copy, PartialEq)]
enum Edge {
    Key,
    ValueStart,
    ValueEnd,
}

fn trim_key<'a>(q: &Switches, text: &'a [u8]) -> &'a [u8] {
    text.trim_end_with(|c| is_space(q, c, Edge::Key))
}

fn is_space(q: &Switches, c: char, edge: Edge) -> bool {
    // A well-formed pattern may end in any character that is not ASCII.
    let wide = || {
        q.has(if edge == Edge::ValueEnd { FinalUnicodeSpaceTrimmed } else { UnicodeSpaceTrimmed })
    };
    let is_odd_space = match c {
        '!'..='~' => return false,
        ' ' => return true,
        '\r' => return edge != Edge::ValueEnd || !q.has(CrOfCrlfKept),
        '\t' => return !q.has(TabIsNoSpace),
        '\x0B' | '\x0C' => q.has(FormFeedIsSpace),
        '\x1C'..='\x1F' if q.has(SeparatorsAreSpace) => true,
        ..' ' => q.has(ControlsAreSpace),
        '\u{85}' => wide() && !q.has(BomIsSpace),
        '\u{FEFF}' => q.has(BomIsSpace) && (edge != Edge::ValueEnd || wide()),
        _ => c.is_whitespace() && wide(),
    };
    is_odd_space && !(edge == Edge::Key && q.has(KeyTrimmedOfBlanksOnly))
}
