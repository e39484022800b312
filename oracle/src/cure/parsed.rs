//! An input taken apart, and put together again with changes.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;

use repcheck_cases::Profile;
use repcheck_reference::{Reason, Rules};

use crate::shrink::parts::{self, Line};
use crate::{Input, matcher_profile};

/// Lines are numbered from 0 here.
pub struct Parsed<'a> {
    pub profile: Profile,
    pub input: &'a Input,
    pub lines: Vec<Line>,
    decision: OnceCell<Decision>,
}

/// What the reference makes of it. That only guides a rewrite, which the judge then checks.
pub struct Decision {
    /// A user-agent line of each group that applies.
    pub groups: Vec<usize>,
    pub matching: Vec<usize>,
    pub winner: Option<usize>,
}

/// What becomes of a line, or of its value.
pub type Text<'a> = Cow<'a, [u8]>;

impl<'a> Parsed<'a> {
    pub fn new(profile: Profile, input: &'a Input) -> Self {
        Self { profile, input, lines: parts::lines(&input.robots), decision: OnceCell::new() }
    }

    pub fn decision(&self) -> &Decision {
        self.decision.get_or_init(|| {
            let Input { robots, agent, url } = self.input;
            let rules = Rules::parse(robots, agent, matcher_profile(self.profile));
            let mut matching = Vec::from_iter(rules.matching(url).iter().map(|rule| rule.line - 1));
            matching.sort_unstable();
            Decision {
                groups: rules.groups().iter().map(|group| group.line - 1).collect(),
                matching,
                winner: match rules.decide(url).reason {
                    Reason::Rule(rule) => Some(rule.line - 1),
                    _ => None,
                },
            }
        })
    }

    pub fn matches(&self, line: usize) -> bool {
        self.decision().matching.binary_search(&line).is_ok()
    }

    pub fn text(&self, range: &Range<usize>) -> &'a [u8] {
        &self.input.robots[range.clone()]
    }

    /// The URL up to its path, the path and query, and the fragment with its `#`.
    pub fn url(&self) -> [&'a str; 3] {
        let (origin, rest) = self.input.url.split_at(parts::path_start(&self.input.url));
        let (path, fragment) = rest.split_at(rest.find('#').unwrap_or(rest.len()));
        [origin, path, fragment]
    }

    /// The input with each line that `change` gives another text for, if there is one.
    pub fn with_lines<T: AsRef<[u8]>>(
        &self,
        mut change: impl FnMut(usize, &Line) -> Option<T>,
    ) -> Option<Input> {
        let (mut robots, mut copied) = (Vec::new(), None);
        for (number, line) in self.lines.iter().enumerate() {
            if let Some(text) =
                change(number, line).filter(|it| it.as_ref() != self.text(&line.whole))
            {
                robots.extend(self.text(&(copied.unwrap_or(0)..line.whole.start)));
                robots.extend(text.as_ref());
                copied = Some(line.whole.end);
            }
        }
        robots.extend(&self.input.robots[copied?..]);
        Some(Input { robots, agent: self.input.agent.clone(), url: self.input.url.clone() })
    }

    pub fn without_lines(&self, mut is_dropped: impl FnMut(usize, &Line) -> bool) -> Option<Input> {
        self.with_lines(|number, line| is_dropped(number, line).then_some(b""))
    }

    /// As [`Parsed::with_lines`], for their values.
    pub fn with_values(
        &self,
        mut change: impl FnMut(usize, &Line, &'a [u8]) -> Option<Text<'a>>,
    ) -> Option<Input> {
        self.with_lines(|number, line| {
            let value = change(number, line, self.text(&line.value))?;
            let (before, after) =
                (line.whole.start..line.value.start, line.value.end..line.whole.end);
            Some([self.text(&before), &value, self.text(&after)].concat())
        })
    }

    /// `changed`, or else this input, with another path and query.
    pub fn with_path(&self, changed: Option<Input>, path: &[u8]) -> Option<Input> {
        let [origin, old, fragment] = self.url();
        if path == old.as_bytes() {
            return changed;
        }
        let url = [origin, str::from_utf8(path).ok()?, fragment].concat();
        Some(Input { url, ..changed.unwrap_or_else(|| self.input.clone()) })
    }

    /// The letters that no pattern and no path has, in either case.
    pub fn unused_letters(&self) -> impl Iterator<Item = u8> {
        let patterns =
            self.lines.iter().filter(|line| line.is_rule()).flat_map(|it| self.text(&it.value));
        let mut is_used = [false; 256];
        for octet in patterns.chain(self.url()[1].as_bytes()) {
            is_used[usize::from(octet.to_ascii_lowercase())] = true;
        }
        // The others are hex digits, which a `*` may find inside an escape.
        (b'g'..=b'z').rev().filter(move |letter| !is_used[usize::from(*letter)])
    }
}
