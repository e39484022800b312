//! From the value of an allow or disallow line to its rule. An empty one gives none (section 2.2.2).

use bstr::ByteSlice;
use repcheck_cases::Verdict::{self, Allow, Disallow};

use super::Quirk::*;
use super::whitespace::{is_blank, is_control};
use super::{Switches, choice, uri};

/// A rule as the file writes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    pub verdict: Verdict,
    pub pattern: Vec<u8>,
}

choice! {
    /// What white space inside a pattern means.
    enum InnerSpace {
        Literal,
        EndsPattern if SpaceEndsPattern,
        SplitsPattern if SpaceSplitsPattern,
    }
}

/// With no rules the line still ends a run of user-agent lines. With `None` it does not.
pub fn read(quirks: &Switches, verdict: Verdict, value: &[u8]) -> Option<Vec<Rule>> {
    if verdict == Allow && quirks.has(AllowIgnored) {
        return None;
    }
    if value.is_empty() {
        return (!quirks.has(EmptyRuleIgnored)).then(|| Vec::from_iter(empty(quirks, verdict)));
    }
    let has_space = value.iter().any(is_blank);
    let is_malformed = has_space
        || !matches!(value[0], b'/' | b'*')
        || value.iter().any(is_control)
        || !value.is_utf8();
    if has_space && quirks.has(SpaceVoidsLine) || is_malformed && quirks.has(MalformedRuleSkipped) {
        return None;
    }
    if !value.is_utf8() && quirks.has(InvalidUtf8VoidsRule)
        || is_malformed && quirks.has(MalformedRuleVoid)
    {
        return Some(Vec::new());
    }
    let rule = |pattern| rooted(quirks, pattern).map(|pattern| Rule { verdict, pattern });
    let words = value.split(is_blank).filter(|word| !word.is_empty());
    let space = if has_space { InnerSpace::of(quirks) } else { InnerSpace::Literal };
    Some(match space {
        InnerSpace::Literal => Vec::from_iter(rule(value)),
        InnerSpace::EndsPattern => words.take(1).filter_map(rule).collect(),
        InnerSpace::SplitsPattern => words.filter_map(rule).collect(),
    })
}

/// The rule that an empty value gives. A pattern of no octets is a prefix of every path.
fn empty(quirks: &Switches, written: Verdict) -> Option<Rule> {
    let (verdict, pattern) = match written {
        Disallow if quirks.has(EmptyDisallowBlocksAll) => (Disallow, ""),
        Disallow if quirks.has(EmptyDisallowAllowsRoot) => (Allow, "/"),
        Allow if quirks.has(EmptyAllowBlocksAll) => (Disallow, ""),
        _ if quirks.has(EmptyRuleAllowsAll) => (Allow, ""),
        _ => return None,
    };
    Some(Rule { verdict, pattern: pattern.into() })
}

/// Deals with how a pattern starts. With no quirk it stays as it is.
fn rooted(quirks: &Switches, pattern: &[u8]) -> Option<Vec<u8>> {
    let with_slash = || Some([b"/", pattern].concat());
    let is_lone_star = || {
        pattern == b"*"
            || pattern.iter().all(|&octet| octet == b'*') && quirks.has(FinalStarNotCounted)
    };
    match pattern {
        [b'/', b'/', ..] if quirks.has(DoubleSlashVoidsRule) => None,
        [b'*', ..] if quirks.has(LeadingStarVoidsRule) => None,
        [b'*', ..] if is_lone_star() && quirks.has(LoneStarVoidsRule) => None,
        [b'*', ..] if quirks.has(LeadingStarGetsSlash) => with_slash(),
        [b'/' | b'*', ..] => Some(pattern.into()),
        _ if uri::is_url(pattern) && quirks.has(FullUrlGetsSlash) => with_slash(),
        _ if uri::is_url(pattern) && quirks.has(FullUrlCutToPath) => Some(pattern.into()),
        _ if quirks.has(RelativePatternGetsSlash) => with_slash(),
        _ => Some(pattern.into()),
    }
}
