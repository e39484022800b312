//! From the value of an allow or disallow line to rules.

use bstr::ByteSlice;
use repcheck_cases::Verdict::{self, Allow, Disallow};

use super::Quirk::*;
use super::Switches;
use super::records::is_blank;

/// A rule as the file writes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    pub verdict: Verdict,
    pub pattern: Vec<u8>,
}

/// With no rules the line still ends a run of user-agent lines. With `None` it does not.
pub fn read(q: &Switches, verdict: Verdict, value: &[u8]) -> Option<Vec<Rule>> {
    if verdict == Allow && q.has(AllowIgnored) {
        return None;
    }
    if value.is_empty() {
        return (!q.has(EmptyRuleIgnored)).then(|| Vec::from_iter(empty(q, verdict)));
    }
    let has_space = value.iter().any(is_blank);
    let is_malformed = has_space
        || !matches!(value[0], b'/' | b'*')
        || value.iter().any(u8::is_ascii_control)
        || !value.is_utf8();
    if has_space && q.has(SpaceVoidsLine) || is_malformed && q.has(MalformedRuleSkipped) {
        return None;
    }
    if !value.is_utf8() && q.has(InvalidUtf8VoidsRule) || is_malformed && q.has(MalformedRuleVoid) {
        return Some(Vec::new());
    }
    let rule = |pattern| rooted(q, pattern).map(|pattern| Rule { verdict, pattern });
    let words = value.split(is_blank).filter(|word| !word.is_empty());
    Some(if has_space && q.has(SpaceEndsPattern) {
        words.take(1).filter_map(rule).collect()
    } else if has_space && q.has(SpaceSplitsPattern) {
        words.filter_map(rule).collect()
    } else {
        Vec::from_iter(rule(value))
    })
}

/// Whether a URL parser would find a broken IPv6 address in it.
pub fn has_bracketed_host(value: &[u8]) -> bool {
    let rest = value.strip_prefix(b"//").unwrap_or_default();
    rest.iter().find(|octet| b"/?[]".contains(octet)).is_some_and(|octet| b"[]".contains(octet))
}

/// The rule that an empty value gives. A pattern of no octets is a prefix of every path.
fn empty(q: &Switches, written: Verdict) -> Option<Rule> {
    let (verdict, pattern) = match written {
        Disallow if q.has(EmptyDisallowBlocksAll) => (Disallow, ""),
        Disallow if q.has(EmptyDisallowAllowsRoot) => (Allow, "/"),
        Allow if q.has(EmptyAllowBlocksAll) => (Disallow, ""),
        _ if q.has(EmptyRuleAllowsAll) => (Allow, ""),
        _ => return None,
    };
    let pattern = pattern.into();
    Some(Rule { verdict, pattern })
}

pub fn is_url(pattern: &[u8]) -> bool {
    pattern.starts_with(b"http://") || pattern.starts_with(b"https://")
}

/// Deals with how a pattern starts.
fn rooted(q: &Switches, pattern: &[u8]) -> Option<Vec<u8>> {
    let with_slash = || Some([b"/", pattern].concat());
    let is_lone_star = || {
        pattern == b"*" || pattern.iter().all(|&octet| octet == b'*') && q.has(FinalStarNotCounted)
    };
    match pattern[0] {
        b'/' if pattern.starts_with(b"//") && q.has(DoubleSlashVoidsRule) => None,
        b'/' => Some(pattern.into()),
        b'*' if q.has(LeadingStarVoidsRule) => None,
        b'*' if is_lone_star() && q.has(LoneStarVoidsRule) => None,
        b'*' if q.has(LeadingStarGetsSlash) => with_slash(),
        b'*' => Some(pattern.into()),
        _ if is_url(pattern) && q.has(FullUrlGetsSlash) => with_slash(),
        _ if is_url(pattern) && q.has(FullUrlCutToPath) => Some(pattern.into()),
        _ if q.has(RelativePatternGetsSlash) => with_slash(),
        _ => Some(pattern.into()),
    }
}
