//! From lines to bytes: plainly, in unusual spellings, or damaged.

use bstr::ByteSlice;
use repcheck_cases::Verdict;

use super::dice::Dice;
use super::groups::{Line, other_line};
use super::vocabulary::{HOSTILE, MARKS, MISSPELT_AGENT, MISSPELT_ALLOW, MISSPELT_DISALLOW};

/// A line in its parts.
#[derive(Clone)]
struct Spelling {
    indent: &'static str,
    key: String,
    separator: &'static str,
    value: Vec<u8>,
    trailer: &'static str,
    end: &'static str,
}

/// One way to spell a line differently.
#[derive(Clone, Copy)]
enum Twist {
    Indent(&'static str),
    KeyCase(fn(usize) -> bool),
    Misspelt(usize),
    Separator(&'static str),
    Trailer(&'static str),
    End(&'static str),
}

pub fn plain(lines: &[Line]) -> Vec<u8> {
    join(lines.iter().map(Spelling::of))
}

/// The lines with one to three oddities, each in one place or throughout.
pub fn unusual(lines: &[Line], dice: &mut Dice) -> Vec<u8> {
    let mut lines: Vec<_> = lines.iter().map(Spelling::of).collect();
    let mut mark: &[u8] = b"";
    for _ in 0..dice.pick(&[1, 1, 1, 2, 2, 3]) {
        let (at, last) = (dice.below(lines.len()), lines.len() - 1);
        match dice.below(12) {
            0..4 => Twist::roll(dice).apply(&mut lines[at]),
            4..8 => {
                let twist = Twist::roll(dice);
                lines.iter_mut().for_each(|line| twist.apply(line));
            }
            8 | 9 => lines.insert(dice.between(0, last + 1), Spelling::of(&other_line(dice))),
            10 => lines[last].end = "",
            _ => mark = dice.pick(MARKS),
        }
    }
    [mark, &join(lines)].concat()
}

/// Makes one to three edits that pay no heed to the grammar.
pub fn damage(robots: &mut Vec<u8>, dice: &mut Dice) {
    for _ in 0..dice.few(1, 3) {
        let at = place(robots, dice);
        let until = robots.len().min(at + dice.few(1, 12));
        let (replaced, bytes) = match dice.below(32) {
            0..12 => (at..at, dice.pick(HOSTILE).to_vec()),
            // Whatever a comment holds, it must change nothing.
            12..20 => {
                let end = robots[at..].find_byte(b'\n').map_or(at, |end| at + end);
                let start = dice.pick(&[" # ", "\n# ", "#"]).as_bytes();
                let rest = dice.pick(&["", "x", "disallow: /", "allow: /*"]).as_bytes();
                (end..end, [start, dice.pick(HOSTILE), rest].concat())
            }
            20..24 => (at..at, (0..dice.few(1, 8)).map(|_| dice.byte()).collect()),
            24..26 => (at..robots.len().min(at + 1), vec![dice.byte()]),
            26..28 => (at..until, Vec::new()),
            28 => (at..at, robots[at..until].to_vec()),
            29 => (at..robots.len(), Vec::new()),
            30 => (0..robots.len(), dice.pick(&["", "\n", "\u{FEFF}", "#", " "]).into()),
            _ => (0..robots.len(), utf16(robots)),
        };
        robots.splice(replaced, bytes);
    }
}

/// An offset, most often at the edge of a line, a key or a value.
fn place(robots: &[u8], dice: &mut Dice) -> usize {
    let edges: Vec<_> = (0..robots.len())
        .filter(|&at| at == 0 || b"\n:".contains(&robots[at]) || b"\n /".contains(&robots[at - 1]))
        .collect();
    if edges.is_empty() || dice.one_in(4) {
        dice.between(0, robots.len())
    } else {
        dice.pick(&edges)
    }
}

fn utf16(robots: &[u8]) -> Vec<u8> {
    let text = format!("\u{FEFF}{}", robots.as_bstr());
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn join(lines: impl IntoIterator<Item = Spelling>) -> Vec<u8> {
    let mut robots = Vec::new();
    for line in lines {
        robots
            .extend([line.indent, &line.key, line.separator].iter().flat_map(|part| part.bytes()));
        robots.extend(line.value);
        robots.extend(line.trailer.bytes().chain(line.end.bytes()));
    }
    robots
}

impl Spelling {
    fn of(line: &Line) -> Self {
        let (key, value) = match line {
            Line::Agent(agent) => ("user-agent", agent.as_bytes()),
            Line::Rule(Verdict::Allow, pattern) => ("allow", pattern.as_slice()),
            Line::Rule(Verdict::Disallow, pattern) => ("disallow", pattern.as_slice()),
            Line::Other(text) => ("", text.as_bytes()),
        };
        Self {
            indent: "",
            key: key.to_owned(),
            separator: match (key, value) {
                ("", _) => "",
                (_, b"") => ":",
                _ => ": ",
            },
            value: value.to_vec(),
            trailer: "",
            end: "\n",
        }
    }
}

impl Twist {
    fn roll(dice: &mut Dice) -> Self {
        let cases: [fn(usize) -> bool; 4] =
            [|at| at == 0, |_| true, |at| at % 5 == 0, |at| at % 2 == 1];
        match dice.below(14) {
            0 | 1 => Self::KeyCase(dice.pick(&cases)),
            2 | 3 => Self::End(dice.pick(&["\r\n", "\r", "\r\n", "\r", "\n\n", "\n\r", "\r\r\n"])),
            4 | 5 => Self::Indent(dice.pick(&[" ", "\t", "    ", " \t"])),
            6..9 => Self::Separator(dice.pick(&[":", " : ", ":\t", " :", "\t:\t", ":   ", ": \t"])),
            9 => Self::Separator(dice.pick(&[" ", "\t", "  ", " ", ":: ", "=", "; ", ""])),
            10 => Self::Misspelt(dice.below(MISSPELT_DISALLOW.len())),
            _ => Self::Trailer(dice.pick(&[
                " ", " # note", "#note", "\t", "#", "\t# a: b", "  ", " # a # b", " #/", " b",
                " /b",
            ])),
        }
    }

    fn apply(self, line: &mut Spelling) {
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
