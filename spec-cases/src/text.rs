//! Bytes, in a form that YAML can carry and a person can read.

use std::{borrow::Cow, fmt, iter};

use bstr::ByteSlice;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize, Serializer};

/// The most bytes that a [`Text`] may expand to.
pub const MAX_TEXT_BYTES: usize = 8 << 20;
const COUNTER_LETTERS: u32 = 4;
const PADDING_LINE: usize = 80;
/// A shorter run of one byte reads better written out.
const COMPACT_RUN: usize = 200;

/// A robots.txt or a URL, kept in its compact form until [`Text::bytes`] expands it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    parts: Vec<Part>,
    len: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Bytes { bytes: Vec<u8>, repeat: usize, counter: Option<String> },
    PadTo(usize),
}

/// A piece of text. It has one of `text`, `escaped` and `pad_to`.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a map with `text`, `escaped` or `pad_to`")]
struct PartFields {
    /// Text, as it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    /// Text in which \xFF, \r, \n, \t, \0 and \\ stand for bytes.
    #[serde(skip_serializing_if = "Option::is_none")]
    escaped: Option<String>,
    /// How many times it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    repeat: Option<usize>,
    /// A mark in the text, which becomes aaaa, aaab, … in successive repeats.
    #[serde(skip_serializing_if = "Option::is_none")]
    counter: Option<String>,
    /// Comment lines, until the whole is this many bytes long.
    #[serde(skip_serializing_if = "Option::is_none")]
    pad_to: Option<usize>,
}

impl Text {
    /// The text that expands to `bytes`.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut parts = Vec::new();
        let (mut start, mut end) = (0, 0);
        for run in bytes.chunk_by(|a, b| a == b) {
            if run.len() >= COMPACT_RUN {
                parts.extend((start < end).then(|| Part::once(&bytes[start..end])));
                parts.push(Part::Bytes { bytes: vec![run[0]], repeat: run.len(), counter: None });
                start = end + run.len();
            }
            end += run.len();
        }
        if start < end || parts.is_empty() {
            parts.push(Part::once(&bytes[start..]));
        }
        Self { parts, len: bytes.len() }
    }

    /// The number of bytes that it expands to.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it expands to nothing.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The exact bytes.
    pub fn bytes(&self) -> Vec<u8> {
        let mut out = Vec::with_capacity(self.len);
        for part in &self.parts {
            part.append_to(&mut out);
        }
        out
    }

    fn from_parts(parts: Vec<Part>) -> Result<Self, String> {
        let mut len = 0_usize;
        for part in &parts {
            len = match part {
                Part::PadTo(end) if *end < len => {
                    return Err(format!("cannot pad to {end} bytes: there are {len} already"));
                }
                Part::PadTo(end) => *end,
                Part::Bytes { bytes, repeat, counter } => len.saturating_add(
                    numbered(bytes, counter.as_deref(), 0).len().saturating_mul(*repeat),
                ),
            };
        }
        if len > MAX_TEXT_BYTES {
            return Err(format!("expands to more than {} MiB", MAX_TEXT_BYTES >> 20));
        }
        Ok(Self { parts, len })
    }
}

impl Part {
    fn once(bytes: &[u8]) -> Self {
        Self::Bytes { bytes: bytes.to_vec(), repeat: 1, counter: None }
    }

    fn append_to(&self, out: &mut Vec<u8>) {
        match self {
            Self::Bytes { bytes, repeat, counter: None } => out.extend(bytes.repeat(*repeat)),
            Self::Bytes { bytes, repeat, counter } => {
                for index in 0..*repeat {
                    out.extend_from_slice(&numbered(bytes, counter.as_deref(), index));
                }
            }
            Self::PadTo(end) => {
                while out.len() < *end {
                    let width = (end - out.len()).min(PADDING_LINE);
                    out.extend(iter::repeat_n(b'#', width - 1).chain(*b"\n"));
                }
            }
        }
    }
}

/// Letters rather than digits, so that the result can be a product token.
fn numbered<'a>(bytes: &'a [u8], counter: Option<&str>, index: usize) -> Cow<'a, [u8]> {
    let Some(mark) = counter else {
        return bytes.into();
    };
    let letter = |place| b'a' + (index / 26_usize.pow(place) % 26) as u8;
    bytes.replace(mark, (0..COUNTER_LETTERS).rev().map(letter).collect::<Vec<u8>>()).into()
}

/// The text, if YAML and a reader both see all of it.
fn readable(bytes: &[u8]) -> Option<&str> {
    let visible = |c: char| matches!(c, '\n' | ' '..='~') || c.is_alphanumeric();
    str::from_utf8(bytes).ok().filter(|text| text.chars().all(visible))
}

fn unescape(text: &str) -> Result<Vec<u8>, String> {
    let mut out = Vec::new();
    let mut rest = text.as_bytes();
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    while !rest.is_empty() {
        let (byte, width) = match rest {
            [b'\\', b'x', high, low, ..]
                if let (Some(high), Some(low)) = (digit(high), digit(low)) =>
            {
                ((high * 16 + low) as u8, 4)
            }
            [b'\\', b'r', ..] => (b'\r', 2),
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', b'0', ..] => (0, 2),
            [b'\\', same @ (b'\\' | b'\'' | b'"'), ..] => (*same, 2),
            [b'\\', ..] => {
                let escape: String = rest.chars().take(4).collect();
                return Err(format!(
                    "unknown escape at `{escape}`: use \\xFF, \\r, \\n, \\t, \\0 or \\\\"
                ));
            }
            _ => (rest[0], 1),
        };
        out.push(byte);
        rest = &rest[width..];
    }
    Ok(out)
}

impl TryFrom<PartFields> for Part {
    type Error = String;

    fn try_from(fields: PartFields) -> Result<Self, String> {
        let PartFields { text, escaped, repeat, counter, pad_to } = fields;
        let bytes = match (text, escaped, pad_to) {
            (Some(text), None, None) => text.into_bytes(),
            (None, Some(escaped), None) => unescape(&escaped)?,
            (None, None, Some(end)) if repeat.is_none() && counter.is_none() => {
                return Ok(Self::PadTo(end));
            }
            _ => return Err("a part has either `text` or `escaped`, or `pad_to` alone".to_owned()),
        };
        let repeat = repeat.unwrap_or(1);
        if let Some(mark) = &counter {
            if mark.is_empty() || !bytes.contains_str(mark) {
                return Err(format!("the counter mark `{mark}` is not in the text"));
            }
            if repeat > 26_usize.pow(COUNTER_LETTERS) {
                return Err(format!("a counter has only {} values", 26_usize.pow(COUNTER_LETTERS)));
            }
        }
        Ok(Self::Bytes { bytes, repeat, counter })
    }
}

impl Serialize for Part {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::PadTo(end) => {
                PartFields { pad_to: Some(*end), ..PartFields::default() }.serialize(serializer)
            }
            Self::Bytes { bytes, repeat, counter } => match readable(bytes) {
                Some(text) if *repeat == 1 && counter.is_none() => text.serialize(serializer),
                text => PartFields {
                    text: text.map(str::to_owned),
                    escaped: text.is_none().then(|| bytes.escape_ascii().to_string()),
                    repeat: Some(*repeat).filter(|repeat| *repeat != 1),
                    counter: counter.clone(),
                    pad_to: None,
                }
                .serialize(serializer),
            },
        }
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.parts.as_slice() {
            [part] => part.serialize(serializer),
            parts => parts.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TextVisitor)
    }
}

struct TextVisitor;

impl<'de> Visitor<'de> for TextVisitor {
    type Value = Text;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string, a part or a list of parts")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Text, E> {
        Text::from_parts(vec![Part::once(text.as_bytes())]).map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Text, A::Error> {
        let fields = PartFields::deserialize(MapAccessDeserializer::new(map))?;
        Part::try_from(fields)
            .and_then(|part| Text::from_parts(vec![part]))
            .map_err(de::Error::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, seq: A) -> Result<Text, A::Error> {
        let texts = Vec::<Text>::deserialize(SeqAccessDeserializer::new(seq))?;
        Text::from_parts(texts.into_iter().flat_map(|text| text.parts).collect())
            .map_err(de::Error::custom)
    }
}

impl JsonSchema for Text {
    fn schema_name() -> Cow<'static, str> {
        "Text".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let part = json_schema!({ "anyOf": [{ "type": "string" }, generator.subschema_for::<PartFields>()] });
        json_schema!({ "anyOf": [part, { "type": "array", "items": part }] })
    }
}
