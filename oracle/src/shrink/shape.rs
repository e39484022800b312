//! What is unusual about an input. The plainest file, `user-agent: *` and `disallow: /a`, has nothing.
//!
//! Shapes group the findings that the model cannot explain, keep a shrinker from drifting, and tell
//! which inputs resemble one that has already failed.

use std::collections::BTreeSet;
use std::fmt;

use bstr::ByteSlice;
use itertools::Itertools;
use repcheck_cases::{DEFAULT_AGENT, ORIGIN};
use strum::Display;

use super::parts::{Line, Unit, lines, path_start, units};
use crate::Input;

const LONG_BYTES: usize = 128;
const LARGE_BYTES: usize = 1024;
const MANY_LINES: usize = 48;
const MANY_STARS: usize = 8;
/// Two shapes, since a parser can be cured of a hang on one and keep that on the other.
const STARS_APART: (Place, &str) = (Place::Size, "many stars");
const STARS_IN_A_RUN: (Place, &str) = (Place::Size, "run of stars");

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape(BTreeSet<(Place, &'static str)>);

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord)]
#[strum(serialize_all = "lowercase")]
enum Place {
    Size,
    File,
    Agent,
    Crawler,
    Pattern,
    Url,
}

impl Shape {
    pub fn of(input: &Input) -> Self {
        let Input { robots, agent, url } = input;
        let mut shape = Self::default();
        let lines = lines(robots);
        shape.structure(robots, &lines);
        for line in &lines {
            shape.syntax(robots, line);
            let value = &robots[line.value.clone()];
            if line.is_rule() {
                shape.pattern(value);
            } else if line.is_agent() {
                shape.agent(value, agent.as_bytes());
            }
        }
        shape.note(Place::Crawler, "other name", agent != DEFAULT_AGENT);
        shape.characters(Place::Crawler, agent.as_bytes());
        shape.url(url);
        shape
    }

    /// Whether it has everything that `other` has.
    pub fn contains(&self, other: &Self) -> bool {
        self.0.is_superset(&other.0)
    }

    /// How many unusual things there are.
    pub fn oddities(&self) -> usize {
        self.0.len()
    }

    /// Whether it can make a parser slow by quantity alone.
    pub fn is_bulky(&self) -> bool {
        self.0.iter().any(|(place, _)| *place == Place::Size)
    }

    /// The part of it that is bulky. Stars, apart or in a run, are enough to explain a hang.
    pub fn bulk(mut self) -> Self {
        let is_stars = |oddity: &_| [STARS_APART, STARS_IN_A_RUN].contains(oddity);
        let has_stars = self.0.iter().any(is_stars);
        self.0.retain(|oddity| if has_stars { is_stars(oddity) } else { oddity.0 == Place::Size });
        self
    }

    fn note(&mut self, place: Place, name: &'static str, holds: bool) {
        self.0.extend(holds.then_some((place, name)));
    }

    fn structure(&mut self, robots: &[u8], lines: &[Line]) {
        self.note(Place::Size, "large file", robots.len() >= LARGE_BYTES);
        self.note(Place::Size, "many lines", lines.len() >= MANY_LINES);
        let agents = lines.iter().filter(|line| line.is_agent()).count();
        let rules = lines.iter().filter(|line| line.is_rule()).collect_vec();
        let first = lines.iter().find(|line| line.meaning.is_some());
        self.note(Place::File, "rule before any agent", first.is_some_and(Line::is_rule));
        self.note(Place::File, "two agent lines", agents >= 2);
        self.note(Place::File, "three agent lines", agents >= 3);
        self.note(Place::File, "two rules", rules.len() >= 2);
        self.note(Place::File, "three rules", rules.len() >= 3);
    }

    fn syntax(&mut self, robots: &[u8], line: &Line) {
        let whole = &robots[line.whole.clone()];
        let key = &robots[line.key.clone()];
        let separator = &robots[line.key.end..line.value.start];
        let trailer =
            robots[line.value.end..line.whole.end].trim_end_with(|c| c == '\r' || c == '\n');
        // A line of nothing but `#` is how the shrinker writes padding.
        if whole.len() > LONG_BYTES && whole.trim_start_with(|c| c == '#') == b"\n" {
            return;
        }
        self.note(Place::Size, "long line", whole.len() > LONG_BYTES);
        let mut note = |name, holds| self.note(Place::File, name, holds);
        note("carriage return", whole.contains(&b'\r'));
        note("no line end", !whole.ends_with(b"\n") && !whole.ends_with(b"\r"));
        note("indent", line.key.start > line.whole.start);
        note("tab", whole.contains(&b'\t'));
        note("comment", trailer.contains(&b'#'));
        note("trailing space", !trailer.is_empty() && !trailer.contains(&b'#'));
        match line.meaning {
            Some(meaning) => {
                note("key case", key.iter().any(u8::is_ascii_uppercase));
                note("misspelt key", !key.eq_ignore_ascii_case(meaning.text().as_bytes()));
                note("no colon", !separator.contains(&b':'));
                note("space before colon", separator.find_byte(b':') > Some(0));
                note("no space after colon", separator.ends_with(b":") && !line.value.is_empty());
                note("extra space", separator.contains_str("  "));
            }
            None if !separator.is_empty() && separator.contains(&b':') => {
                let known = ["sitemap", "crawl-delay", "host", "request-rate", "visit-time"];
                let name = known.into_iter().find(|name| key.eq_ignore_ascii_case(name.as_bytes()));
                note(name.unwrap_or("unknown record"), true);
            }
            None if key.is_empty() => note("blank line", !trailer.contains(&b'#')),
            None => note("no record", true),
        }
        let other_value = if line.meaning.is_some() { &[] } else { &robots[line.value.clone()] };
        for unit in [key, other_value, trailer].into_iter().flat_map(units) {
            let is_text = matches!(unit.character, Some(' '..='~' | '\t'));
            self.note(Place::File, class(&unit), !is_text && !unit.is_escaped);
        }
    }

    fn agent(&mut self, value: &[u8], crawler: &[u8]) {
        let (value_lower, crawler) = (value.to_ascii_lowercase(), crawler.to_ascii_lowercase());
        let relation = match value {
            b"*" => return,
            b"" => Some("empty"),
            _ if value_lower == crawler => Some("the crawler"),
            _ if value_lower.contains_str(&crawler) => Some("more than the crawler"),
            _ if crawler.contains_str(&value_lower) => Some("part of the crawler"),
            _ => None,
        };
        self.0.extend(relation.into_iter().chain(["not star"]).map(|name| (Place::Agent, name)));
        self.characters(Place::Agent, value);
    }

    fn pattern(&mut self, pattern: &[u8]) {
        let stars = pattern.iter().filter(|&&byte| byte == b'*').count();
        let repeats = pattern.windows(2).filter(|pair| pair == b"**").count();
        self.0.extend((stars - repeats >= MANY_STARS).then_some(STARS_APART));
        self.0.extend((repeats + 1 >= MANY_STARS).then_some(STARS_IN_A_RUN));
        let mut note = |name, holds| self.note(Place::Pattern, name, holds);
        note("empty", pattern.is_empty());
        note("no leading slash", pattern.first().is_some_and(|&first| first != b'/'));
        note("two stars", stars >= 2);
        note("inner dollar", pattern.find_byte(b'$').is_some_and(|at| at + 1 < pattern.len()));
        self.path(Place::Pattern, pattern);
    }

    fn url(&mut self, url: &str) {
        let (origin, path) = url.split_at(path_start(url));
        self.note(Place::Size, "long URL", path.len() > LONG_BYTES);
        self.note(Place::Url, "other origin", origin != ORIGIN);
        self.note(Place::Url, "no path", !path.starts_with('/'));
        self.path(Place::Url, path.as_bytes());
    }

    fn path(&mut self, place: Place, path: &[u8]) {
        self.note(place, "double slash", path.contains_str("//"));
        self.note(place, "robots.txt", path.contains_str("robots.txt"));
        self.note(place, "index page", path.contains_str("index."));
        self.characters(place, path.strip_prefix(b"/").unwrap_or(path));
    }

    fn characters(&mut self, place: Place, text: &[u8]) {
        for unit in units(text) {
            let is_lower = text[unit.range.clone()].iter().any(u8::is_ascii_lowercase);
            self.note(place, class(&unit), unit.is_escaped || !is_lower);
            self.note(place, "lower-case hex", unit.is_escaped && is_lower);
        }
    }
}

/// A name for the characters that parsers are likely to treat as they treat this one.
fn class(unit: &Unit) -> &'static str {
    let Some(character) = unit.character else {
        return if unit.is_escaped { "escaped invalid UTF-8" } else { "invalid UTF-8" };
    };
    if unit.is_escaped {
        return match character {
            'a'..='z' | 'A'..='Z' | '0'..='9' | '-' | '.' | '_' | '~' => "escaped unreserved",
            '/' => "escaped slash",
            '?' => "escaped question mark",
            '%' => "escaped percent",
            '*' | '$' => "escaped wildcard",
            ' '..='~' => "escaped punctuation",
            '\0'..='\x7F' => "escaped control",
            _ => "escaped non-ASCII",
        };
    }
    match character {
        'A'..='Z' => "upper case",
        '0'..='9' => "digit",
        '*' => "star",
        '$' => "dollar",
        '/' => "slash",
        '?' => "question mark",
        '#' => "fragment",
        ';' => "semicolon",
        ':' => "colon",
        '.' => "dot",
        '+' => "plus",
        '%' => "stray percent",
        '=' | '&' => "query delimiter",
        '-' | '_' => "hyphen or underscore",
        ' ' | '\t' => "space",
        '!'..='~' => "punctuation",
        '\0' => "NUL",
        '\x01'..='\x7F' => "control",
        '\u{FEFF}' => "byte order mark",
        _ if character.is_whitespace() => "Unicode space",
        _ => "non-ASCII",
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_str("plain input");
        }
        let places = self.0.iter().chunk_by(|(place, _)| *place);
        let parts = places
            .into_iter()
            .map(|(place, all)| format!("{place}: {}", all.map(|(_, name)| name).join(", ")));
        parts.format("; ").fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::plain_slow;

    #[test]
    fn a_hang_on_one_kind_of_stars_does_not_cover_the_other() {
        let shape = |number| Shape::of(&plain_slow(number).unwrap().inputs().next().unwrap());
        let [apart, run, apart_and_long] = [0, 1, 2].map(shape);
        let [after_apart, after_run] = [apart.clone(), run.clone()].map(Shape::bulk);
        assert_eq!(after_apart.to_string(), "size: many stars");
        assert_eq!(after_run.to_string(), "size: run of stars");
        assert!(!run.contains(&after_apart) && !apart.contains(&after_run));
        assert_eq!(apart_and_long.bulk(), after_apart);
    }

    #[test]
    fn names_what_is_unusual_and_nothing_else() {
        for (lines, path, shape) in [
            (&b"disallow: /shop\n"[..], "/shop", "plain input"),
            (
                b"Disallow :/a\r\n",
                "/a",
                "file: carriage return, key case, no space after colon, space before colon",
            ),
            (
                b"# \xFF\n\nallow: /*a\n",
                "/%c3%a9",
                "file: blank line, comment, invalid UTF-8; pattern: star; url: escaped non-ASCII, lower-case hex",
            ),
            (
                b"sitemap: /s\nuser-agent: foo\n",
                "?a",
                "file: sitemap, two agent lines; agent: not star, part of the crawler; url: no path, question mark",
            ),
        ] {
            let robots = [b"user-agent: *\n", lines].concat();
            let input =
                Input { robots, agent: DEFAULT_AGENT.into(), url: format!("{ORIGIN}{path}") };
            assert_eq!(Shape::of(&input).to_string(), shape);
        }
    }
}
