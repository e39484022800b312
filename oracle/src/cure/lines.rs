//! Rewrites of how lines are written.

use bstr::ByteSlice;

use super::parsed::Parsed;
use crate::Input;
use crate::shrink::parts::Line;

/// A longer run of one octet is cut to this.
const LONGEST_RUN: usize = 32;

pub fn shorten_runs(parsed: &Parsed<'_>) -> Option<Input> {
    let shorten = |text: &[u8]| {
        let runs = text.chunk_by(|a, b| a == b);
        Vec::from_iter(runs.flat_map(|run| run.iter().take(LONGEST_RUN)).copied())
    };
    let is_long = |line: &Line| line.whole.len() > LONGEST_RUN;
    let file =
        parsed.with_lines(|_, line| is_long(line).then(|| shorten(parsed.text(&line.whole))));
    parsed.with_path(file, &shorten(parsed.url()[1].as_bytes()))
}

pub fn drop_bom(parsed: &Parsed<'_>) -> Option<Input> {
    let robots = parsed.input.robots.strip_prefix("\u{FEFF}".as_bytes())?.to_vec();
    Some(Input { robots, ..parsed.input.clone() })
}

pub fn use_lf(parsed: &Parsed<'_>) -> Option<Input> {
    parsed.with_lines(|_, line| {
        let (text, end) = split_end(parsed, line);
        (end != b"\n").then(|| [text, b"\n"].concat())
    })
}

pub fn drop_comments(parsed: &Parsed<'_>) -> Option<Input> {
    parsed.with_lines(|_, line| {
        let (text, end) = split_end(parsed, line);
        let content = &text[..text.find_byte(b'#')?];
        Some(if content.trim_ascii().is_empty() { Vec::new() } else { [content, end].concat() })
    })
}

pub fn drop_blank_lines(parsed: &Parsed<'_>) -> Option<Input> {
    parsed.without_lines(|_, line| parsed.text(&line.whole).trim_ascii().is_empty())
}

pub fn plain_spacing(parsed: &Parsed<'_>) -> Option<Input> {
    parsed.with_lines(|_, line| {
        let rest = parsed
            .text(&(line.value.end..line.whole.end))
            .trim_start_with(|c| c == ' ' || c == '\t');
        let separator: &[u8] = if line.value.is_empty() { b":" } else { b": " };
        has_colon(parsed, line)
            .then(|| [parsed.text(&line.key), separator, parsed.text(&line.value), rest].concat())
    })
}

pub fn lower_case_keys(parsed: &Parsed<'_>) -> Option<Input> {
    parsed.with_lines(|_, line| {
        let (start, rest) =
            (parsed.text(&(line.whole.start..line.key.end)), line.key.end..line.whole.end);
        let has_capital = line.meaning.is_some() && start.iter().any(u8::is_ascii_uppercase);
        has_capital.then(|| [&start.to_ascii_lowercase(), parsed.text(&rest)].concat())
    })
}

pub fn drop_other_records(parsed: &Parsed<'_>) -> Option<Input> {
    parsed.without_lines(|_, line| line.meaning.is_none() && has_colon(parsed, line))
}

/// Drops them all or, where that changes the verdict, mends those that it can.
pub fn mend_lines(parsed: &Parsed<'_>) -> Vec<Input> {
    let is_malformed = |line: &Line| {
        let (text, value) = (split_end(parsed, line).0, parsed.text(&line.value));
        let has_key = line
            .meaning
            .is_some_and(|key| parsed.text(&line.key).eq_ignore_ascii_case(key.text().as_bytes()));
        let has_flaw = !text.is_utf8()
            || text.iter().any(|octet| octet.is_ascii_control() && *octet != b'\t')
            || line.is_rule()
                && (value.contains(&b' ') || value.first().is_some_and(|it| !b"/*".contains(it)));
        !line.key.is_empty() && (!has_key || !has_colon(parsed, line) || has_flaw)
    };
    let mended = |line: &Line| match line.meaning {
        Some(key) if line.is_rule() => format!("{}: /{}\n", key.text(), NOWHERE),
        Some(key) => format!("{}: {}\n", key.text(), NOWHERE),
        None => String::new(),
    };
    let dropped = parsed.without_lines(|_, line| is_malformed(line));
    let replaced = dropped
        .as_ref()
        .and_then(|_| parsed.with_lines(|_, it| is_malformed(it).then(|| mended(it))));
    dropped.into_iter().chain(replaced).collect()
}

/// A name and a path that no input has.
pub const NOWHERE: &str = "nowhere";

fn has_colon(parsed: &Parsed<'_>, line: &Line) -> bool {
    parsed.text(&(line.key.end..line.value.start)).contains(&b':')
}

/// A line's text, and its line end.
fn split_end<'a>(parsed: &Parsed<'a>, line: &Line) -> (&'a [u8], &'a [u8]) {
    let whole = parsed.text(&line.whole);
    whole.split_at(
        whole.iter().position(|octet| matches!(octet, b'\r' | b'\n')).unwrap_or(whole.len()),
    )
}
