//! Strict reading of YAML that people write.
//!
//! serde sees values but not lines, and lets duplicate keys and tags such as `!!binary` through. So
//! a first pass over the events refuses those, enforces the limits and keeps an outline, by which
//! later checks name a line.

use std::collections::{HashMap, HashSet};

use saphyr_parser::{Event, Parser, ScalarStyle, Span};
use serde::de::DeserializeOwned;

use crate::{Error, digest};

/// The most bytes in a file, also once its aliases are expanded.
pub const MAX_BYTES: usize = 64 << 20;
/// The most keys, values, lists and maps in a file, once its aliases are expanded.
pub const MAX_NODES: usize = 3_000_000;
/// The deepest nesting of lists and maps.
pub const MAX_DEPTH: usize = 16;

/// A well-formed YAML file.
#[derive(Debug)]
pub struct Document<'a> {
    file: &'a str,
    text: &'a str,
    /// The outline of the whole file.
    pub root: Node,
}

/// The place and form of a YAML value.
#[derive(Debug, Default)]
pub struct Node {
    line: u32,
    /// How it is written.
    pub form: Form,
    /// The digest of its key. A large file has millions of nodes, so they are kept small.
    key: u32,
    children: Box<[Node]>,
}

/// How a value is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// Nothing follows the key.
    #[default]
    Missing,
    /// A scalar in which YAML turns line ends into spaces.
    Folded,
    /// Any other scalar, or an alias.
    Scalar,
    /// A list.
    List,
    /// A map.
    Map,
}

impl Node {
    /// The line where it starts.
    pub fn line(&self) -> usize {
        self.line as usize
    }

    /// The value under `key`, if this is a map that has one.
    pub fn get(&self, key: &str) -> Option<&Node> {
        let key = digest(key);
        self.children.iter().find(|child| child.key == key)
    }

    /// The value under `key`, or this node as the nearest place.
    pub fn at(&self, key: &str) -> &Node {
        self.get(key).unwrap_or(self)
    }

    /// The items of a list.
    pub fn items(&self) -> impl Iterator<Item = &Node> {
        self.children.iter()
    }

    /// The item at `index`, or this node as the nearest place.
    pub fn item(&self, index: usize) -> &Node {
        self.children.get(index).unwrap_or(self)
    }
}

impl<'a> Document<'a> {
    /// Reads `bytes`, the content of `file`.
    pub fn parse(file: &'a str, bytes: &'a [u8]) -> Result<Self, Error> {
        let text = decode(file, bytes)?;
        let mut walk = Walk {
            file,
            lines: text.lines().collect(),
            parser: Parser::new_from_str(text),
            size: Size::default(),
            anchors: HashMap::new(),
        };
        let root = walk.document()?;
        Ok(Self { file, text, root })
    }

    /// The file's content as a `T`.
    pub fn value<T: DeserializeOwned>(&self) -> Result<T, Error> {
        serde_yaml::from_str(self.text).map_err(|error| {
            // The message repeats the place, as a path before it and a line after it.
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let cause = cause
                .split_once(": ")
                .filter(|(path, _)| !path.contains(' '))
                .map_or(cause, |(_, cause)| cause);
            Error::new(self.file, error.location().map(|place| place.line()), cause)
        })
    }

    /// Refuses a file whose `version` is not `known`, before its fields can confuse.
    pub fn require_version(&self, known: u32) -> Result<(), Error> {
        #[derive(serde::Deserialize)]
        struct Header {
            version: u32,
        }
        match self.value::<Header>()?.version {
            version if version == known => Ok(()),
            version => Err(self.error(
                self.root.at("version"),
                format!("format version {version} is unknown: this repcheck reads version {known}"),
            )),
        }
    }

    /// An error at `node`.
    pub fn error(&self, node: &Node, cause: impl std::fmt::Display) -> Error {
        Error::new(self.file, node.line(), cause)
    }
}

/// The text of a file that must be UTF-8, less its byte order mark.
pub fn utf8<'a>(file: &str, bytes: &'a [u8]) -> Result<&'a str, Error> {
    let text = str::from_utf8(bytes).map_err(|error| {
        Error::at_offset(
            file,
            bytes,
            error.valid_up_to(),
            "this is not UTF-8: save the file as UTF-8",
        )
    })?;
    Ok(text.trim_start_matches('\u{FEFF}'))
}

fn decode<'a>(file: &str, bytes: &'a [u8]) -> Result<&'a str, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Error::new(file, None, format!("larger than {} MiB", MAX_BYTES >> 20)));
    }
    // The scanner holds a whole `[…]` in memory before the walk can count any of it.
    if bytes.iter().filter(|byte| **byte == b',').count() > MAX_NODES {
        return Err(Error::new(
            file,
            None,
            format!("more than {MAX_NODES} commas: split the file"),
        ));
    }
    let text = utf8(file, bytes)?;
    // YAML 1.1 reads the last three as line ends, and YAML 1.2 does not.
    let must_be_escaped = |c: char| {
        (c.is_control() && !matches!(c, '\t' | '\n' | '\r')) || matches!(c, '\u{2028}' | '\u{2029}')
    };
    match text.char_indices().find(|&(_, c)| must_be_escaped(c)) {
        None => Ok(text),
        Some((at, c)) => Err(Error::at_offset(
            file,
            text.as_bytes(),
            at,
            format!(
                "YAML cannot hold a raw U+{0:04X}: write \"\\u{0:04X}\" in double quotes",
                u32::from(c)
            ),
        )),
    }
}

#[derive(Clone, Copy, Default)]
struct Size {
    nodes: usize,
    bytes: usize,
}

struct Walk<'a> {
    file: &'a str,
    lines: Vec<&'a str>,
    parser: Parser<'a, saphyr_parser::StrInput<'a>>,
    size: Size,
    anchors: HashMap<usize, Size>,
}

impl<'a> Walk<'a> {
    fn document(&mut self) -> Result<Node, Error> {
        let mut root = None;
        loop {
            match self.next()? {
                (Event::StreamEnd, _) => {
                    return Ok(root.unwrap_or(Node { line: 1, ..Node::default() }));
                }
                (Event::DocumentStart(_), span) if root.is_some() => {
                    return Err(
                        self.error(span, "a second YAML document starts here: remove the `---`")
                    );
                }
                (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
                (event, span) => root = Some(self.node(event, span, 0)?),
            }
        }
    }

    fn next(&mut self) -> Result<(Event<'a>, Span), Error> {
        let event = self.parser.next_event().unwrap_or(Ok((Event::StreamEnd, Span::default())));
        event.map_err(|error| {
            // Text pasted from a web page fails in a way that cannot be seen.
            let line = error.marker().line();
            let mut near = self.lines.iter().take(line).rev().take(2);
            let unseen = near
                .any(|text| text.contains('\u{A0}'))
                .then_some(" (there is a no-break space here or on the line above)");
            Error::new(self.file, line, format!("{}{}", error.info(), unseen.unwrap_or_default()))
        })
    }

    fn node(&mut self, event: Event<'a>, span: Span, depth: usize) -> Result<Node, Error> {
        if depth > MAX_DEPTH {
            return Err(self.error(span, format!("nested more than {MAX_DEPTH} deep")));
        }
        let before = self.size;
        let (form, anchor, children) = match event {
            Event::Scalar(.., Some(_))
            | Event::SequenceStart(_, Some(_))
            | Event::MappingStart(_, Some(_)) => {
                return Err(self.error(
                    span,
                    "YAML tags such as `!!binary` are not read: write bytes as {escaped: '\\xFF'}",
                ));
            }
            Event::Scalar(value, style, anchor, None) => {
                (self.scalar(&value, style, span)?, anchor, Vec::new())
            }
            Event::SequenceStart(anchor, None) => (Form::List, anchor, self.items(depth)?),
            Event::MappingStart(anchor, None) => (Form::Map, anchor, self.entries(depth)?),
            Event::Alias(anchor) => {
                let size = self.anchors.get(&anchor).copied();
                self.grow(
                    size.ok_or_else(|| self.error(span, "this alias contains itself"))?,
                    span,
                )?;
                (Form::Scalar, 0, Vec::new())
            }
            _ => return Err(self.error(span, "the file ends too early")),
        };
        self.grow(Size { nodes: 1, bytes: 0 }, span)?;
        if anchor != 0 {
            let size = Size {
                nodes: self.size.nodes - before.nodes,
                bytes: self.size.bytes - before.bytes,
            };
            self.anchors.insert(anchor, size);
        }
        Ok(Node { line: span.start.line() as u32, form, key: 0, children: children.into() })
    }

    fn scalar(&mut self, value: &str, style: ScalarStyle, span: Span) -> Result<Form, Error> {
        self.grow(Size { nodes: 0, bytes: value.len() }, span)?;
        if style == ScalarStyle::DoubleQuoted
            && let Some(escape) = self.byte_escape(value, span)
        {
            let cause = format!(
                "in double quotes \\x{escape:02X} is the character U+00{escape:02X}: \
                 write \\u00{escape:02X} for that, or {{escaped: '\\x{escape:02X}'}} for the byte"
            );
            return Err(self.error(span, cause));
        }
        let spans_lines = span.end.line() > span.start.line();
        Ok(match style {
            ScalarStyle::Plain if matches!(value, "" | "~") => Form::Missing,
            ScalarStyle::Folded => Form::Folded,
            ScalarStyle::Plain | ScalarStyle::SingleQuoted if spans_lines => Form::Folded,
            _ => Form::Scalar,
        })
    }

    /// A `\x80` to `\xFF` that gave `value` a character, where its author will have meant a byte.
    fn byte_escape(&self, value: &str, span: Span) -> Option<u8> {
        let latin: HashSet<u8> =
            value.chars().filter(|c| !c.is_ascii()).filter_map(|c| u8::try_from(c).ok()).collect();
        if latin.is_empty() {
            return None;
        }
        let lines = self
            .lines
            .get(span.start.line() - 1..)?
            .iter()
            .take(span.end.line() - span.start.line() + 1);
        lines
            .flat_map(|line| line.split("\\x").skip(1))
            .filter_map(|rest| u8::from_str_radix(rest.get(..2)?, 16).ok())
            .find(|byte| latin.contains(byte))
    }

    fn items(&mut self, depth: usize) -> Result<Vec<Node>, Error> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd, _) => return Ok(items),
                (event, span) => items.push(self.node(event, span, depth + 1)?),
            }
        }
    }

    fn entries(&mut self, depth: usize) -> Result<Vec<Node>, Error> {
        let mut entries = Vec::new();
        let mut lines = HashMap::new();
        loop {
            let (key, key_span) = match self.next()? {
                (Event::MappingEnd, _) => return Ok(entries),
                (Event::Scalar(key, ..), span) => (key, span),
                (_, span) => return Err(self.error(span, "a key must be plain text")),
            };
            let line = key_span.start.line();
            if let Some(first) = lines.insert(key.clone(), line) {
                return Err(
                    self.error(key_span, format!("duplicate key `{key}`, first on line {first}"))
                );
            }
            self.grow(Size { nodes: 1, bytes: key.len() }, key_span)?;
            let (event, span) = self.next()?;
            entries.push(Node {
                key: digest(&*key),
                line: line as u32,
                ..self.node(event, span, depth + 1)?
            });
        }
    }

    fn grow(&mut self, by: Size, span: Span) -> Result<(), Error> {
        self.size.nodes += by.nodes;
        self.size.bytes += by.bytes;
        if self.size.nodes > MAX_NODES || self.size.bytes > MAX_BYTES {
            let cause = format!(
                "more than {MAX_NODES} values or {} MiB, counting what aliases repeat: split the file",
                MAX_BYTES >> 20
            );
            return Err(self.error(span, cause));
        }
        Ok(())
    }

    fn error(&self, span: Span, cause: impl std::fmt::Display) -> Error {
        Error::new(self.file, span.start.line(), cause)
    }
}
