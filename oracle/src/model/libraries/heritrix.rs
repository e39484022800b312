//! The parser of the Heritrix crawler, which keeps groups by name and patterns in sorted sets.

use crate::model::Quirk::*;
use crate::model::groups::Group;
use crate::model::pattern::without_final_stars;
use crate::model::{Pattern, Switches};

/// The earlier group that this user-agent line goes back to.
pub fn reopened(quirks: &Switches, groups: &[Group], value: &[u8]) -> Option<usize> {
    if groups.is_empty() || !quirks.has(RepeatedAgentReopensGroup) {
        return None;
    }
    groups.iter().rposition(|group| (group.has_rule_line || group.has_delay) && group.lists(value))
}

/// Whether a search of the sorted patterns for the one just before the URL would miss this one.
pub fn misses(quirks: &Switches, pattern: &Pattern, all: &[Pattern], url: &[u8]) -> bool {
    let is_plain = |it: &Pattern| !it.is_anchored && !without_final_stars(&it.text).contains(&b'*');
    let is_between = |other: &Pattern| {
        let [text, nearer] = [pattern, other].map(|it| without_final_stars(&it.text));
        other.verdict == pattern.verdict && is_plain(other) && text < nearer && nearer <= url
    };
    all.len() > 1
        && quirks.has(OnlyNearestPrefixTried)
        && is_plain(pattern)
        && all.iter().any(is_between)
}
