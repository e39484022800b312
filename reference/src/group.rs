//! Sections 2.1 and 2.2.1: groups, and which of them a crawler obeys.

use crate::record::{is_white_space, strip_prefix_ignoring_case};
use crate::{Key, Profile, Record};

/// A group that the crawler obeys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group<'a> {
    /// The line of the first `user-agent` record that chose the group.
    pub line: usize,
    /// That record's value as written, or `*` for the fallback.
    pub agent: &'a [u8],
}

/// Section 2.1: some `user-agent` lines, and the rules that follow them.
pub(crate) struct GroupRecords<'a> {
    user_agents: Vec<Record<'a>>,
    rules: Vec<Record<'a>>,
}

/// Section 2.1: a group ends at the first `user-agent` line after its rules.
pub(crate) fn groups<'a>(records: &[Record<'a>]) -> Vec<GroupRecords<'a>> {
    let mut groups: Vec<GroupRecords> = Vec::new();
    for &record in records {
        match (record.key, groups.last_mut()) {
            (Key::UserAgent, Some(group)) if group.rules.is_empty() => {
                group.user_agents.push(record);
            }
            (Key::UserAgent, _) => {
                groups.push(GroupRecords { user_agents: vec![record], rules: Vec::new() });
            }
            (Key::Allow | Key::Disallow, Some(group)) => group.rules.push(record),
            // Section 2.2.2: a rule outside any group is ignored.
            (Key::Allow | Key::Disallow, None) => {}
            // Section 2.2.4: another record does not end a group.
            (Key::Sitemap, _) => {}
        }
    }
    groups
}

/// Some groups, and their rules combined.
#[derive(Default)]
pub(crate) struct Merged<'a> {
    pub groups: Vec<Group<'a>>,
    pub rules: Vec<Record<'a>>,
}

/// Of a crawler's product tokens, the first that one of these `user-agent` values names.
pub(crate) fn first_named<'t>(
    values: &[&[u8]],
    tokens: &[&'t str],
    profile: Profile,
) -> Option<&'t str> {
    tokens.iter().copied().find(|&token| {
        values
            .iter()
            .any(|value| Audience::of(value, Some(token), profile) == Audience::ThisCrawler)
    })
}

/// The values of the `user-agent` records.
pub(crate) fn user_agents<'a>(records: impl IntoIterator<Item = Record<'a>>) -> Vec<&'a [u8]> {
    let records = records.into_iter().filter(|record| record.key == Key::UserAgent);
    records.map(|record| record.value).collect()
}

/// Section 2.2.1: the groups that match the product token or, if none does, those for `*`.
pub(crate) fn choose<'a>(
    groups: &[GroupRecords<'a>],
    token: Option<&str>,
    profile: Profile,
) -> Merged<'a> {
    let merge = |wanted: Audience| {
        let is_wanted = |record: &&Record| Audience::of(record.value, token, profile) == wanted;
        let mut merged = Merged::default();
        for group in groups {
            if let Some(record) = group.user_agents.iter().find(is_wanted) {
                merged.groups.push(Group { line: record.line, agent: wanted.label(record.value) });
                merged.rules.extend(&group.rules);
            }
        }
        merged
    };
    let named = merge(Audience::ThisCrawler);
    if named.groups.is_empty() { merge(Audience::AllCrawlers) } else { named }
}

/// Whom a `user-agent` line is for. A crawler prefers a later variant to an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Audience {
    AnotherCrawler,
    AllCrawlers,
    ThisCrawler,
}

impl Audience {
    pub fn of(value: &[u8], token: Option<&str>, profile: Profile) -> Self {
        match value {
            [b'*'] => Self::AllCrawlers,
            [b'*', next, ..] if is_white_space(*next) => Self::AllCrawlers,
            _ if token.is_some_and(|token| names(value, token, profile)) => Self::ThisCrawler,
            _ => Self::AnotherCrawler,
        }
    }

    /// What [`Group::agent`] shows of a line's value.
    pub fn label(self, value: &[u8]) -> &[u8] {
        if self == Self::AllCrawlers { b"*" } else { value }
    }
}

/// Section 2.2.1: whether `value` starts with the whole product token, in any case. What follows,
/// such as a version, is ignored.
fn names(value: &[u8], token: &str, profile: Profile) -> bool {
    let Some(rest) = strip_prefix_ignoring_case(value, token) else {
        return false;
    };
    let next = rest.first().copied();
    match profile {
        // The grammar has no digits, but real crawlers do: `MJ12bot` is not `MJ`.
        Profile::Rfc9309 => {
            let continues = |octet: u8| is_token_octet(octet) || octet.is_ascii_digit();
            !token.is_empty() && !next.is_some_and(continues)
        }
        Profile::Google => token.bytes().all(is_token_octet) && !next.is_some_and(is_token_octet),
    }
}

/// Section 2.2.1: a product token has only letters, underscores and hyphens.
fn is_token_octet(octet: u8) -> bool {
    octet.is_ascii_alphabetic() || matches!(octet, b'_' | b'-')
}
