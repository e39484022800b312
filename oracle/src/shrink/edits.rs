//! The ways to make an input smaller or plainer. A pattern and its URL must often change together.

use std::cmp::Reverse;
use std::iter::successors;
use std::ops::Range;

use bstr::ByteSlice;
use itertools::{Itertools, iproduct};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use repcheck_cases::{DEFAULT_AGENT, ORIGIN};

use super::parts::{Key, Line, Unit, lines, path_start, units};
use crate::Input;
use crate::generate::matching_path;

/// Of more pieces than this, only some are tried.
const FEW: usize = 32;
/// A run of one byte that is at least this long is shortened by bisection.
const RUN: usize = 16;
/// A run loses at most 2 to the power of this in one step.
const RUN_BITS: u32 = 20;
/// Up to this many runs are also shortened one by one.
const FEW_RUNS: usize = 4;
/// Lines of more bytes than this are worth making one comment.
const PADDING_BYTES: usize = 200;
/// So many lines at either end may be kept out of that comment.
const KEPT_LINES: usize = 2;
/// In a file of up to this many lines, every two lines are dropped together.
const PAIRED_LINES: usize = 8;
const MOST_COMBINATIONS: usize = 200;
const OTHER_AGENT: &str = "barbot";

/// Proposes edits for an input.
pub type Pass = fn(&Parts) -> Vec<Edit>;

/// The passes that gain most come first.
pub const PASSES: [Pass; 9] = [
    padding,
    runs,
    drop_lines,
    tidy_lines,
    plain_paths,
    plain_names,
    shared_text,
    own_text,
    one_of_each,
];

/// Replacements that are made together. They do not overlap.
pub type Edit = Vec<(Span, Vec<u8>)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span(Field, Range<usize>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Robots,
    Agent,
    Url,
}

/// An input, taken apart.
pub struct Parts<'a> {
    input: &'a Input,
    lines: Vec<Line>,
}

/// `input` with `edit` made, unless it is empty or leaves no sound query.
pub fn apply(input: &Input, edit: &Edit) -> Option<Input> {
    if edit.is_empty() {
        return None;
    }
    let Input { robots, agent, url } = input.clone();
    let mut fields = [robots, agent.into(), url.into()];
    for (Span(field, range), text) in edit.iter().sorted_by_key(|(span, _)| span.1.start).rev() {
        fields[*field as usize].splice(range.clone(), text.iter().copied());
    }
    let [robots, agent, url] = fields;
    Some(Input { robots, agent: String::from_utf8(agent).ok()?, url: String::from_utf8(url).ok()? })
}

fn put(span: &Span, text: impl AsRef<[u8]>) -> (Span, Vec<u8>) {
    (span.clone(), text.as_ref().to_vec())
}

fn cut(span: &Span) -> (Span, Vec<u8>) {
    put(span, "")
}

fn in_file(range: &Range<usize>) -> Span {
    Span(Field::Robots, range.clone())
}

impl Span {
    fn part(&self, range: Range<usize>) -> Self {
        Self(self.0, self.1.start + range.start..self.1.start + range.end)
    }
}

impl<'a> Parts<'a> {
    pub fn of(input: &'a Input) -> Self {
        Self { input, lines: lines(&input.robots) }
    }

    fn text(&self, Span(field, range): &Span) -> &'a [u8] {
        let Input { robots, agent, url } = self.input;
        &[robots, agent.as_bytes(), url.as_bytes()][*field as usize][range.clone()]
    }

    /// The lines that are worth editing one by one.
    fn few_lines(&self) -> impl Iterator<Item = &Line> + Clone {
        self.lines.iter().rev().take(FEW)
    }

    fn patterns(&self) -> Vec<Span> {
        self.few_lines().filter(|line| line.is_rule()).map(|line| in_file(&line.value)).collect()
    }

    fn path(&self) -> Span {
        let url = &self.input.url;
        Span(Field::Url, path_start(url)..url.len())
    }

    /// The patterns and then the path, each less the character that makes it one.
    fn tails(&self) -> Vec<Span> {
        let tail = |span: Span| {
            let skipped = span.0 == Field::Url || self.text(&span).starts_with(b"/");
            span.part(usize::from(skipped).min(span.1.len())..span.1.len())
        };
        self.patterns().into_iter().chain([self.path()]).map(tail).collect()
    }

    fn units(&self, span: &Span) -> Vec<(Span, Unit)> {
        units(self.text(span)).map(|unit| (span.part(unit.range.clone()), unit)).collect()
    }

    /// Stretches of `span`, the longest first.
    fn stretches(&self, span: &Span) -> Vec<Span> {
        let units = units(self.text(span)).map(|unit| unit.range).collect_vec();
        stretches(&units).map(|range| span.part(range)).collect()
    }
}

/// Runs of neighbouring `pieces`: all of them, then halves, quarters and so on.
fn stretches(pieces: &[Range<usize>]) -> impl Iterator<Item = Range<usize>> {
    let sizes = successors(Some(pieces.len().max(1)), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| {
        let count = pieces.len().div_ceil(size);
        let runs = pieces.chunks(size).enumerate();
        runs.filter(move |(at, _)| count <= FEW || *at < 2 || at + 2 >= count)
            .map(|(_, run)| run[0].start..run[run.len() - 1].end)
    })
}

/// Where size is what matters, makes one comment of many lines.
fn padding(parts: &Parts) -> Vec<Edit> {
    let lines = &parts.lines;
    let middles = iproduct!(1..=KEPT_LINES, 0..=KEPT_LINES)
        .filter(|(head, tail)| head + tail + 2 <= lines.len());
    middles
        .map(|(head, tail)| lines[head].whole.start..lines[lines.len() - 1 - tail].whole.end)
        .filter(|middle| middle.len() > PADDING_BYTES)
        .map(|middle| vec![put(&in_file(&middle), "#".repeat(middle.len() - 1) + "\n")])
        .collect()
}

/// Takes each power of two off all long runs, and off each alone.
fn runs(parts: &Parts) -> Vec<Edit> {
    let mut runs = Vec::new();
    for span in [in_file(&(0..parts.input.robots.len())), parts.path()] {
        let mut start = 0;
        for run in parts.text(&span).chunk_by(|a, b| a == b) {
            runs.extend((run.len() >= RUN).then(|| span.part(start..start + run.len())));
            start += run.len();
        }
    }
    let alone = runs.chunks(1).filter(|_| (2..=FEW_RUNS).contains(&runs.len()));
    let shorten = |(runs, bits): (&[Span], u32)| {
        let long_enough = runs.iter().filter(|run| run.1.len() > 1 << bits);
        long_enough.map(|run| cut(&run.part(0..1 << bits))).collect()
    };
    iproduct!(alone.chain([runs.as_slice()]).rev(), (0..RUN_BITS).rev()).map(shorten).collect()
}

fn drop_lines(parts: &Parts) -> Vec<Edit> {
    let lines = parts.lines.iter().map(|line| line.whole.clone()).collect_vec();
    let mut edits = stretches(&lines).map(|range| vec![cut(&in_file(&range))]).collect_vec();
    if lines.len() <= PAIRED_LINES {
        let drop = |line| cut(&in_file(line));
        edits.extend(lines.iter().array_combinations().map(|pair: [_; 2]| pair.map(drop).into()));
    }
    // A fault in an allow rule needs a second rule to show. In a disallow rule it may show alone.
    let rules = parts.few_lines().filter(|line| line.is_rule());
    for kept in rules.clone().filter(|line| line.meaning == Some(Key::Allow)) {
        let others = rules.clone().filter(|line| line.whole != kept.whole);
        let dropped = others.map(|line| cut(&in_file(&line.whole)));
        edits.push(dropped.chain([put(&in_file(&kept.key), Key::Disallow.text())]).collect());
    }
    edits
}

/// Spells lines the usual way: every part at once, one part of every line, and one part of one.
fn tidy_lines(parts: &Parts) -> Vec<Edit> {
    let [mut keys, mut separators, mut trailers, mut ends] = [const { Edit::new() }; 4];
    for line in parts.few_lines() {
        if let Some(key) = line.meaning {
            let separator = if line.value.is_empty() { ":" } else { ": " };
            keys.push(put(&in_file(&(line.whole.start..line.key.end)), key.text()));
            separators.push(put(&in_file(&(line.key.end..line.value.start)), separator));
        }
        let trailer = in_file(&(line.value.end..line.whole.end));
        let end = parts.text(&trailer).find_byteset("\r\n").unwrap_or(trailer.1.len());
        ends.push(put(&trailer.part(end..trailer.1.len()), "\n"));
        trailers.push(put(&trailer, "\n"));
    }
    let mut edits = vec![[keys.as_slice(), &separators, &trailers].concat()];
    let kinds = [keys, separators, trailers, ends];
    edits.extend(kinds.clone());
    edits.extend(kinds.into_iter().flatten().map(|single| vec![single]));
    for line in parts.few_lines() {
        let key = in_file(&line.key);
        edits.push(vec![put(&key, parts.text(&key).to_ascii_lowercase())]);
        if line.meaning.is_none() {
            let plainer = ["#\n", "a\n", "a: b\n"];
            edits.extend(plainer.map(|text| vec![put(&in_file(&line.whole), text)]));
        }
    }
    edits
}

/// Leaps to the plainest patterns and URL, which do where the fault lies elsewhere.
fn plain_paths(parts: &Parts) -> Vec<Edit> {
    let (patterns, path) = (parts.patterns(), parts.path());
    let mut edits = vec![vec![put(&Span(Field::Url, 0..path.1.start), ORIGIN)]];
    for plain in ["/", "/a"] {
        edits.push(patterns.iter().chain([&path]).map(|span| put(span, plain)).collect());
        edits.extend(patterns.iter().chain([&path]).map(|span| vec![put(span, plain)]));
        edits.extend(patterns.iter().map(|span| vec![put(span, plain), put(&path, plain)]));
    }
    let relative = patterns.iter().filter(|span| !parts.text(span).starts_with(b"/"));
    edits.push(relative.map(|span| put(&span.part(0..0), "/")).collect());
    for pattern in &patterns {
        edits.push(vec![put(pattern, "/b")]);
        edits.push(vec![put(pattern, parts.text(&path))]);
        edits.extend(matching_path(parts.text(pattern)).map(|matching| vec![put(&path, matching)]));
    }
    if let [last, first] = patterns.as_slice() {
        let texts = iproduct!([("/", "/a"), ("/a", "/")], ["/a", "/"]);
        for ((one, other), url) in texts {
            edits.push(vec![put(first, one), put(last, other), put(&path, url)]);
        }
    }
    edits
}

fn plain_names(parts: &Parts) -> Vec<Edit> {
    let crawler = Span(Field::Agent, 0..parts.input.agent.len());
    let name = parts.text(&crawler);
    let values = parts.few_lines().filter(|line| line.is_agent()).map(|line| in_file(&line.value));
    let mentions = values.clone().filter_map(|value| {
        let start = parts.text(&value).to_ascii_lowercase().find(name.to_ascii_lowercase())?;
        Some(value.part(start..start + name.len()))
    });
    let others = values.clone().filter(|value| parts.text(value) != b"*");
    let renamed = put(&crawler, DEFAULT_AGENT);
    let mut edits = vec![
        mentions.map(|span| put(&span, DEFAULT_AGENT)).chain([renamed.clone()]).collect(),
        others.map(|value| put(&value, OTHER_AGENT)).chain([renamed.clone()]).collect(),
        vec![renamed.clone()],
        vec![put(&crawler, name.to_ascii_lowercase())],
    ];
    for value in values {
        for plain in ["*", DEFAULT_AGENT, OTHER_AGENT, "foo", "bot", "foobots"] {
            edits.push(vec![put(&value, plain)]);
            edits.push(vec![put(&value, plain), renamed.clone()]);
        }
        // A value that is a plain name reads better whole.
        if !parts.text(&value).iter().all(u8::is_ascii_lowercase) {
            edits.extend(parts.stretches(&value).iter().map(|span| vec![cut(span)]));
        }
    }
    edits
}

/// Cuts or replaces the same text wherever the patterns and the URL have it, however it is spelt.
fn shared_text(parts: &Parts) -> Vec<Edit> {
    let tails = parts.tails();
    let mut edits = Vec::new();
    let texts = tails.iter().flat_map(|tail| parts.stretches(tail)).map(|span| parts.text(&span));
    for text in texts.unique().sorted_by_key(|text| Reverse(text.len())) {
        for (find, plain) in iproduct!([<[u8]>::find, <[u8]>::rfind], ["", "a"]) {
            let places = tails.iter().filter_map(|tail| {
                let start: usize = find(parts.text(tail), text)?;
                Some(put(&tail.part(start..start + text.len()), plain))
            });
            edits.push(places.collect());
        }
    }
    let all = tails.iter().flat_map(|tail| parts.units(tail)).collect_vec();
    for character in all.iter().map(|(_, unit)| unit.character).unique() {
        let same = all.iter().filter(|(_, unit)| unit.character == character);
        for plain in ["", "a", "b", "c"] {
            edits.push(same.clone().map(|(span, _)| put(span, plain)).collect());
        }
        for plain in ["a", "b", "A", "é"] {
            let escaped = plain.bytes().map(percent_encoding::percent_encode_byte).join("");
            let spelt = |(span, unit): &(Span, Unit)| {
                put(span, if unit.is_escaped { &escaped } else { plain })
            };
            edits.push(same.clone().map(spelt).collect());
        }
        if let Some(character) = character.map(String::from) {
            let escaped = percent_encode(character.as_bytes(), NON_ALPHANUMERIC).to_string();
            edits.push(same.clone().map(|(span, _)| put(span, &escaped)).collect());
        }
    }
    edits
}

/// Cuts or replaces text in one place.
fn own_text(parts: &Parts) -> Vec<Edit> {
    let mut edits = Vec::new();
    for tail in parts.tails() {
        edits.extend(parts.stretches(&tail).iter().map(|span| vec![cut(span)]));
        for (span, unit) in parts.units(&tail).iter().take(FEW) {
            edits.extend(["a", "b"].map(|plain| vec![put(span, plain)]));
            edits.extend(
                unit.is_escaped.then(|| vec![put(span, parts.text(span).to_ascii_uppercase())]),
            );
        }
    }
    for line in parts.few_lines() {
        let around = match line.meaning {
            Some(_) => [line.whole.start..line.value.start, line.value.end..line.whole.end],
            None => [line.whole.clone(), 0..0],
        };
        let stretches = around.iter().flat_map(|range| parts.stretches(&in_file(range)));
        edits.extend(stretches.map(|span| vec![cut(&span)]));
    }
    edits
}

/// Cuts one character from each of several short texts, which keeps a match or a tie.
fn one_of_each(parts: &Parts) -> Vec<Edit> {
    let tails = parts.tails().iter().map(|tail| parts.units(tail)).collect_vec();
    let combinations = tails.iter().map(|units| units.len() + 1).fold(1, usize::saturating_mul);
    if combinations > MOST_COMBINATIONS {
        return Vec::new();
    }
    let choices =
        tails.iter().map(|units| units.iter().map(|(span, _)| Some(cut(span))).chain([None]));
    choices.multi_cartesian_product().map(|cuts| cuts.into_iter().flatten().collect()).collect()
}
