//! Section 2.2.2: the `allow` and `disallow` lines, and which of them match a path.

use crate::pattern::Pattern;
use crate::{Key, Profile, Record};

/// How the name of a directory's index page starts.
pub(crate) const INDEX_PAGE: &[u8] = b"index.htm";

/// An `allow` or `disallow` line that matches a URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule<'a> {
    /// Counted from 1. CR, LF and CRLF each end a line.
    pub line: usize,
    /// What the rule says.
    pub kind: RuleKind,
    /// As written.
    pub pattern: &'a [u8],
    /// The length that the rule is ranked by: that of its pattern in normal form. Where Google's
    /// library lets `/d/index.html` open `/d/`, it is that of `/d/$`.
    pub octets: usize,
}

/// What a rule says of the paths that it matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleKind {
    /// They may be fetched.
    Allow,
    /// They may not.
    Disallow,
}

/// The rule that `record` states, if it is one and it matches `path`.
pub(crate) fn matching<'a>(record: &Record<'a>, path: &[u8], profile: Profile) -> Option<Rule<'a>> {
    let kind = match record.key {
        Key::Allow => RuleKind::Allow,
        Key::Disallow => RuleKind::Disallow,
        Key::UserAgent | Key::Sitemap => return None,
    };
    let matched = |written: &[u8]| {
        let pattern = Pattern::parse(written, profile)?;
        let rule =
            Rule { line: record.line, kind, pattern: record.value, octets: pattern.octets() };
        pattern.matches(path, profile).then_some(rule)
    };
    match matched(record.value) {
        None if opens_directories(kind, profile) => matched(&directory_pattern(record.value)?),
        rule => rule,
    }
}

/// Google's library reads `allow: /d/index.html` as `allow: /d/$` too.
pub(crate) fn opens_directories(kind: RuleKind, profile: Profile) -> bool {
    (kind, profile) == (RuleKind::Allow, Profile::Google)
}

/// If a pattern ends in an index page, the pattern for that page's directory alone.
pub(crate) fn directory_pattern(written: &[u8]) -> Option<Vec<u8>> {
    let last_slash = written.iter().rposition(|&octet| octet == b'/')?;
    let (directory, page) = written.split_at(last_slash + 1);
    page.starts_with(INDEX_PAGE).then(|| [directory, b"$"].concat())
}
