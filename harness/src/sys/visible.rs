//! Bytes from cases, files and parsers, as text in which every one can be seen and none can act.

use std::fmt::Write;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

/// A longer run of one character is shown as a count.
const LONG_RUN: usize = 40;
const BRIEF_CHARS: usize = 160;
/// Of a longer file, only the ends and the lines around the cited ones are listed.
const LISTED_LINES: usize = 16;
const FIRST_LINES: usize = 5;
const LAST_LINES: usize = 4;
/// The longest message kept from a parser.
const MESSAGE_CHARS: usize = 300;

/// `bytes` on one line, with an escape for each control, blank or invalid one.
pub fn text(bytes: impl AsRef<[u8]>) -> String {
    static UNSEEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]").expect("a valid pattern")
    });
    let mut out = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            let _ = match c {
                ' '..='~' => out.write_char(c),
                '\0'..='\x7F' => write!(out, "{}", [c as u8].escape_ascii()),
                _ if UNSEEN.is_match(c.encode_utf8(&mut [0; 4])) => {
                    write!(out, "{}", c.escape_unicode())
                }
                _ => out.write_char(c),
            };
        }
        let _ = write!(out, "{}", chunk.invalid().escape_ascii());
    }
    out
}

/// Like [`text`], but short whatever the length.
pub fn brief(bytes: impl AsRef<[u8]>) -> String {
    let counted = |(count, c): (usize, char)| match count {
        ..=LONG_RUN => c.to_string().repeat(count),
        _ => format!("‹{c:?}×{count}›"),
    };
    let chars: Vec<char> =
        text(&bytes).chars().dedup_with_count().map(counted).collect::<String>().chars().collect();
    if chars.len() <= BRIEF_CHARS {
        return chars.into_iter().collect();
    }
    let (head, tail) = (&chars[..BRIEF_CHARS / 2], &chars[chars.len() - BRIEF_CHARS / 4..]);
    let [head, tail] = [head, tail].map(String::from_iter);
    format!("{head}‹… {} bytes in all›{tail}", bytes.as_ref().len())
}

/// Like [`text`], but line ends stay.
pub fn paragraph(message: &str) -> String {
    message.lines().map(text).join("\n")
}

/// The start of a message from a parser.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(MESSAGE_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The last `count` lines of `output` that are not blank, each cut to a readable length.
pub fn last_lines(output: &str, count: usize) -> String {
    output.lines().filter(|line| !line.trim().is_empty()).tail(count).map(excerpt).join("\n")
}

/// A row of a robots.txt's listing.
#[derive(Debug, PartialEq, Eq)]
pub enum Row {
    Line {
        number: usize,
        text: String,
    },
    /// So many lines are left out.
    Gap(usize),
}

/// The lines of `robots`. A plain LF is not shown; a CR, trailing space or a missing end is.
pub fn listing(robots: &[u8], cited: &[usize]) -> Vec<Row> {
    let lines = repcheck_oracle::lines(robots).collect_vec();
    let listed = |number: usize| {
        lines.len() <= LISTED_LINES
            || number <= FIRST_LINES
            || number + LAST_LINES > lines.len()
            || cited.iter().any(|line| line.abs_diff(number) <= 1)
    };
    let mut rows = Vec::new();
    for (number, line) in (1..).zip(&lines) {
        match rows.last_mut() {
            _ if listed(number) => rows.push(Row::Line { number, text: line_text(line) }),
            Some(Row::Gap(count)) => *count += 1,
            _ => rows.push(Row::Gap(1)),
        }
    }
    rows
}

fn line_text(line: &[u8]) -> String {
    match line {
        [.., b'\r'] | [.., b'\r', b'\n'] => brief(line),
        [rest @ .., b' ', b'\n'] => brief(rest) + "␠",
        [rest @ .., b'\n'] => brief(rest),
        _ => brief(line) + "‹no line end›",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_unseen_gets_through() {
        let bytes = ["é\t\x1b[0m\u{202E}\u{FEFF}\u{A0}\u{85}\0".as_bytes(), b"\xFF"].concat();
        assert_eq!(text(bytes), r"é\t\x1b[0m\u{202e}\u{feff}\u{a0}\u{85}\x00\xff");
    }

    #[test]
    fn a_listing_shows_line_ends_and_long_runs() {
        let robots = format!("a \nb\r\nc\r\r{}x", "d".repeat(99));
        let texts = ["a␠", r"b\r\n", r"c\r", r"\r", "‹'d'×99›x‹no line end›"];
        let rows: Vec<_> = (1..)
            .zip(texts)
            .map(|(number, text)| Row::Line { number, text: text.to_owned() })
            .collect();
        assert_eq!(listing(robots.as_bytes(), &[]), rows);
    }
}
