//! From lines to bytes: plainly, in unusual spellings, or damaged.

use bstr::{B, ByteSlice};
use repcheck_cases::Verdict;

use super::groups::{Line, other_line};
use super::random::Random;
use super::vocabulary::*;

/// A line in its parts.
struct LineParts {
    indent: &'static str,
    key: String,
    separator: &'static str,
    value: Vec<u8>,
    trailer: &'static str,
    end: &'static str,
}

/// One way to spell a line differently.
#[derive(Clone, Copy)]
enum Variation {
    Indent(&'static str),
    KeyCase(fn(usize) -> bool),
    Misspelt(usize),
    Separator(&'static str),
    Trailer(&'static str),
    End(&'static str),
}

pub fn plain(lines: &[Line]) -> Vec<u8> {
    lines.iter().flat_map(|line| LineParts::of(line).octets()).collect()
}

/// The lines with one to three variations, each in one place or throughout.
pub fn unusual(lines: &[Line], random: &mut Random) -> Vec<u8> {
    let mut lines: Vec<_> = lines.iter().map(LineParts::of).collect();
    let mut mark: &[u8] = b"";
    for _ in 0..random.pick(&[1, 1, 1, 2, 2, 3]) {
        let (at, last) = (random.below(lines.len()), lines.len() - 1);
        match random.below(12) {
            0..4 => Variation::pick(random).apply(&mut lines[at]),
            4..8 => {
                let variation = Variation::pick(random);
                lines.iter_mut().for_each(|line| variation.apply(line));
            }
            8 | 9 => lines.insert(random.between(0, last + 1), LineParts::of(&other_line(random))),
            10 => lines[last].end = "",
            _ => mark = random.pick(BYTE_ORDER_MARKS),
        }
    }
    mark.iter().copied().chain(lines.iter().flat_map(LineParts::octets)).collect()
}

/// Makes one to three edits that pay no heed to the grammar.
pub fn damage(robots: &mut Vec<u8>, random: &mut Random) {
    for _ in 0..random.few(1, 3) {
        let at = offset(robots, random);
        let until = robots.len().min(at + random.few(1, 12));
        let (replaced, bytes) = match random.below(32) {
            0..12 => (at..at, random.pick(AWKWARD_OCTETS).to_vec()),
            // Whatever a comment holds, it must change nothing.
            12..20 => {
                let end = robots[at..].find_byte(b'\n').map_or(at, |end| at + end);
                let start = random.pick(&[" # ", "\n# ", "#"]).as_bytes();
                let rest = random.pick(&["", "x", "disallow: /", "allow: /*"]).as_bytes();
                (end..end, [start, random.pick(AWKWARD_OCTETS), rest].concat())
            }
            20..24 => (at..at, (0..random.few(1, 8)).map(|_| random.byte()).collect()),
            24..26 => (at..robots.len().min(at + 1), vec![random.byte()]),
            26..28 => (at..until, Vec::new()),
            28 => (at..at, robots[at..until].to_vec()),
            29 => (at..robots.len(), Vec::new()),
            30 => (0..robots.len(), random.pick(&["", "\n", "\u{FEFF}", "#", " "]).into()),
            _ => (0..robots.len(), utf16(robots)),
        };
        robots.splice(replaced, bytes);
    }
}

/// An offset, most often at the edge of a line, a key or a value.
fn offset(robots: &[u8], random: &mut Random) -> usize {
    let edges: Vec<_> = (0..robots.len())
        .filter(|&at| at == 0 || b"\n:".contains(&robots[at]) || b"\n /".contains(&robots[at - 1]))
        .collect();
    let anywhere = edges.is_empty() || random.one_in(4);
    if anywhere { random.between(0, robots.len()) } else { random.pick(&edges) }
}

fn utf16(robots: &[u8]) -> Vec<u8> {
    let text = format!("\u{FEFF}{}", robots.as_bstr());
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

impl LineParts {
    fn of(line: &Line) -> Self {
        let (key, value) = match line {
            Line::Agent(agent) => ("user-agent", agent.as_bytes()),
            Line::Rule(Verdict::Allow, pattern) => ("allow", pattern.as_slice()),
            Line::Rule(Verdict::Disallow, pattern) => ("disallow", pattern.as_slice()),
            Line::Other(text) => ("", text.as_bytes()),
        };
        let separator = match (key, value) {
            ("", _) => "",
            (_, b"") => ":",
            _ => ": ",
        };
        Self { indent: "", key: key.into(), separator, value: value.into(), trailer: "", end: "\n" }
    }

    fn octets(&self) -> Vec<u8> {
        let Self { indent, key, separator, value, trailer, end } = self;
        bstr::concat([B(indent), B(key), B(separator), value, B(trailer), B(end)])
    }
}

impl Variation {
    fn pick(random: &mut Random) -> Self {
        let cases: [fn(usize) -> bool; 4] =
            [|at| at == 0, |_| true, |at| at % 5 == 0, |at| at % 2 == 1];
        match random.below(14) {
            0 | 1 => Self::KeyCase(random.pick(&cases)),
            2 | 3 => Self::End(random.pick(LINE_ENDS)),
            4 | 5 => Self::Indent(random.pick(INDENTS)),
            6..9 => Self::Separator(random.pick(SEPARATORS)),
            9 => Self::Separator(random.pick(ODD_SEPARATORS)),
            10 => Self::Misspelt(random.below(MISSPELT_DISALLOW.len())),
            _ => Self::Trailer(random.pick(TRAILERS)),
        }
    }

    fn apply(self, line: &mut LineParts) {
        match self {
            Self::Indent(indent) => line.indent = indent,
            Self::Trailer(trailer) => line.trailer = trailer,
            Self::End(end) => line.end = end,
            _ if line.key.is_empty() => {}
            Self::Separator(separator) => line.separator = separator,
            Self::KeyCase(is_upper) => {
                let recase = |(at, c): (usize, char)| {
                    if is_upper(at) { c.to_ascii_uppercase() } else { c }
                };
                line.key = line.key.char_indices().map(recase).collect();
            }
            Self::Misspelt(choice) => {
                let keys = match line.key.to_lowercase().as_str() {
                    "allow" => MISSPELT_ALLOW,
                    "disallow" => MISSPELT_DISALLOW,
                    _ => MISSPELT_AGENT,
                };
                line.key = keys[choice % keys.len()].to_owned();
            }
        }
    }
}
