//! The groups of a file as its owner evidently meant them. They guide what is asked, and judge nothing.

use bstr::ByteSlice;
use repcheck_cases::Verdict;
use repcheck_reference::{Key, Profile, Record, SIZE_LIMIT, records};

use super::pattern::Pattern;

#[derive(Default)]
pub struct Group<'a> {
    /// Its user-agent lines. The first group has none: it is what comes before any.
    pub agents: Vec<Record<'a>>,
    pub rules: Vec<Rule<'a>>,
    first_line: usize,
}

pub struct Rule<'a> {
    pub line: usize,
    pub verdict: Verdict,
    pub pattern: Pattern<'a>,
}

pub fn groups(robots: &[u8]) -> Vec<Group<'_>> {
    let (mut groups, mut in_agents) = (vec![Group::default()], false);
    let mut record_lines = Vec::new();
    for record in records(robots, Profile::Rfc9309) {
        record_lines.push(record.line);
        if record.key == Key::Sitemap {
            continue;
        }
        if record.key == Key::UserAgent && !in_agents {
            groups.push(Group { first_line: record.line, ..Group::default() });
        }
        in_agents = record.key == Key::UserAgent;
        let group = groups.last_mut().expect("there is a first");
        if in_agents {
            group.agents.push(record);
        } else if let Some(pattern) = Pattern::new(record.value) {
            let verdict = Verdict::from_allowed(record.key == Key::Allow);
            group.rules.push(Rule { line: record.line, verdict, pattern });
        }
    }
    // A line that is no record may still be taken for a rule.
    let mut record_lines = record_lines.into_iter().peekable();
    for (line, text) in (1..).zip(repcheck_oracle::lines(&robots[..robots.len().min(SIZE_LIMIT)])) {
        if record_lines.next_if_eq(&line).is_none()
            && let Some(pattern) = path_in(text).and_then(Pattern::new)
        {
            let group = groups.partition_point(|group| group.first_line <= line) - 1;
            groups[group].rules.push(Rule { line, verdict: Verdict::Disallow, pattern });
        }
    }
    groups
}

/// What looks like the pattern on a line that is no record.
fn path_in(line: &[u8]) -> Option<&[u8]> {
    let content = line.split(|&octet| octet == b'#').next()?;
    let is_start = |word: &&[u8]| word.starts_with(b"/") && !word.starts_with(b"//");
    let is_key_end = |octet: &u8| b":=; \t".contains(octet);
    let word = content.split(is_key_end).take(4).find(is_start)?;
    (!content.contains(&b'<')).then_some(content[content.find(word)?..].trim_ascii_end())
}

impl Group<'_> {
    /// Whether one of its values starts with `name`, as a whole word.
    pub fn names(&self, name: &str) -> bool {
        self.agents.iter().any(|agent| {
            agent.value.split_at_checked(name.len()).is_some_and(|(start, rest)| {
                start.eq_ignore_ascii_case(name.as_bytes())
                    && !rest.first().is_some_and(super::agents::is_in_name)
            })
        })
    }
}
