//! A program in a parser's own language that shows one of its answers without repcheck.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Captures, Regex};
use repcheck_cases::Verdict;
use repcheck_oracle::Input;

use super::Release;
use crate::subject::shipped::Language::{self, *};

/// A stretch of at least this length, in which a text of at most that one repeats, is written as a product.
const LONG_RUN: usize = 100;
const LONGEST_REPEATED: usize = 128;
/// A longer program is of no use in a bug report.
const MOST_BYTES: usize = 4096;

pub struct Snippet {
    pub language: Language,
    pub code: String,
}

/// What the units of a literal are.
#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Octet,
    Character,
}

impl Snippet {
    /// There is none unless `release` was called as the shipped adapter calls it.
    pub fn of(release: &Release<'_>, Input { robots, agent, url }: &Input) -> Option<Self> {
        static BLANK: LazyLock<Regex> =
            LazyLock::new(|| Regex::new("%([a-z-]+)%").expect("a valid pattern"));
        let manifest =
            release.manifest.filter(|it| Some(&it.call) == release.identity.call.as_ref())?;
        let (language, (origin, path)) = (manifest.language, origin_and_path(url));
        let text = |text: &str| literal(language, Unit::Character, &text.chars().collect_vec());
        let fill = |blank: &Captures<'_>| match &blank[1] {
            "bytes" => {
                literal(language, Unit::Octet, &robots.iter().map(|&it| it.into()).collect_vec())
            }
            "text" => text(&String::from_utf8_lossy(robots)),
            "agent" => text(agent),
            "url" => text(url),
            "path" => text(&path),
            "robots-url" => text(&format!("{origin}/robots.txt")),
            _ => blank[0].to_owned(),
        };
        let mut code = BLANK.replace_all(manifest.snippet.as_ref()?, fill).into_owned();
        // Go refuses an import that is not used. Within a literal, that quote would be escaped.
        if language == Go && code.contains("strings.Repeat(\"") {
            code = code.replacen("\"fmt\"\n", "\"fmt\"\n    \"strings\"\n", 1);
        }
        (code.len() <= MOST_BYTES).then_some(Self { language, code })
    }

    /// What it prints for `verdict`.
    pub fn prints(&self, verdict: Verdict) -> &'static str {
        match (self.language, verdict) {
            (Python, Verdict::Allow) => "True",
            (Python, Verdict::Disallow) => "False",
            (Perl, Verdict::Allow) => "1",
            (Perl, Verdict::Disallow) => "0",
            (_, Verdict::Allow) => "true",
            (_, Verdict::Disallow) => "false",
        }
    }
}

/// As the protocol loops part a URL.
fn origin_and_path(url: &str) -> (&str, String) {
    static PARTS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new("^((?:[^/?#]*//[^/?#]*)?)/?([^#]*)").expect("a valid pattern"));
    let (_, [origin, path]) = PARTS.captures(url).expect("it matches any text").extract();
    (origin, format!("/{path}"))
}

/// An expression for `units`. An octet is given as the character of that number.
fn literal(language: Language, unit: Unit, units: &[char]) -> String {
    let runs = runs(units);
    let is_sum = runs.len() > 1 || runs[0].1 > 1;
    let term = |&(units, times): &(&[char], usize)| {
        let prefix =
            if unit == Unit::Octet && matches!(language, Python | Rust) { "b" } else { "" };
        let escaped = units.iter().map(|&c| escape(language, unit, c));
        let quoted = format!("{prefix}\"{}\"", escaped.format(""));
        match (language, times) {
            (Rust, 1) if is_sum => format!("{quoted}.into()"),
            (_, 1) => quoted,
            (Python | Ruby, _) => format!("{quoted} * {times}"),
            (Perl, _) => format!("{quoted} x {times}"),
            (Go, _) => format!("strings.Repeat({quoted}, {times})"),
            _ => format!("{quoted}.repeat({times})"),
        }
    };
    let mut terms = runs.iter().map(term);
    let whole = match language {
        _ if !is_sum => terms.join(""),
        Rust => format!("&[{}].concat()", terms.join(", ")),
        Perl => format!("({})", terms.join(" . ")),
        _ => format!("({})", terms.join(" + ")),
    };
    match (language, unit) {
        (Go, Unit::Octet) => format!("[]byte({whole})"),
        (Java, Unit::Octet) => format!("{whole}.getBytes(StandardCharsets.ISO_8859_1)"),
        (Ruby, Unit::Octet) => format!("{whole}.b"),
        _ => whole,
    }
}

fn escape(language: Language, unit: Unit, c: char) -> String {
    let number = u32::from(c);
    match (language, c) {
        (_, '"' | '\\' | '\n' | '\r' | '\t') => c.escape_default().to_string(),
        (Perl, '$' | '@') | (Ruby, '#') => format!("\\{c}"),
        (_, ' '..='~') => c.to_string(),
        (Java, ..='\u{FF}') => format!("\\{number:03o}"),
        _ if unit == Unit::Octet || c.is_ascii() => format!("\\x{number:02x}"),
        (Java, _) => c.encode_utf16(&mut [0; 2]).iter().map(|it| format!("\\u{it:04x}")).join(""),
        (Python | Go, ..='\u{FFFF}') => format!("\\u{number:04x}"),
        (Python | Go, _) => format!("\\U{number:08x}"),
        (Perl, _) => format!("\\N{{U+{number:X}}}"),
        _ => c.escape_unicode().to_string(),
    }
}

/// `units` as stretches, each with how often it stands in a row. There is at least one.
fn runs(units: &[char]) -> Vec<(&[char], usize)> {
    let run_at = |rest: &[char]| {
        (1..=LONGEST_REPEATED.min(rest.len() / 2)).find_map(|len| {
            let times = rest.chunks(len).take_while(|chunk| *chunk == &rest[..len]).count();
            (times > 1 && len * times >= LONG_RUN).then_some((len, times))
        })
    };
    let (mut runs, mut start, mut at) = (Vec::new(), 0, 0);
    // Past the limit the program is dropped anyway.
    while at < units.len().min(start + MOST_BYTES) {
        let Some((len, times)) = run_at(&units[at..]) else {
            at += 1;
            continue;
        };
        runs.extend((start < at).then(|| (&units[start..at], 1)));
        runs.push((&units[at..at + len], times));
        at += len * times;
        start = at;
    }
    if start < units.len() || runs.is_empty() {
        runs.push((&units[start..], 1));
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_literal_spells_what_its_language_would_interpret() {
        let of = |language, unit, text: &str| literal(language, unit, &text.chars().collect_vec());
        assert_eq!(of(Perl, Unit::Octet, "$a@\"\u{FF}\n"), r#""\$a\@\"\xff\n""#);
        assert_eq!(of(Ruby, Unit::Octet, "#{a}"), r#""\#{a}".b"#);
        assert_eq!(of(Java, Unit::Character, "\u{0}1\u{1F600}"), r#""\0001\ud83d\ude00""#);
        assert_eq!(of(Python, Unit::Octet, ""), r#"b"""#);
        let long = format!("/{}$", "*a".repeat(60));
        assert_eq!(of(JavaScript, Unit::Character, &long), r#"("/" + "*a".repeat(60) + "$")"#);
    }
}
