//! Section 2.2.1: which groups a crawler obeys.

use std::borrow::Cow;

use super::record::{is_white_space, strip_prefix_ignoring_case};
use crate::{Key, Profile, Record, RuleKind, records};

/// A group that the crawler obeys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group<'a> {
    /// The line of the first `user-agent` record that chose the group.
    pub line: usize,
    /// That record's value as written, or `*` for the fallback.
    pub agent: &'a [u8],
}

/// A value that is kept from the file, and its line.
#[derive(Clone, Debug)]
pub(crate) struct Kept<'a> {
    pub line: usize,
    pub value: Cow<'a, [u8]>,
}

impl<'a> Kept<'a> {
    fn new(line: usize, value: &'a [u8]) -> Self {
        let value = Cow::Borrowed(value);
        Self { line, value }
    }

    fn into_owned(self) -> Kept<'static> {
        Kept { line: self.line, value: Cow::Owned(self.value.into_owned()) }
    }
}

/// All that a file says to one crawler.
#[derive(Clone, Debug, Default)]
pub(crate) struct Chosen<'a> {
    pub agents: Vec<Kept<'a>>,
    pub rules: Vec<(RuleKind, Kept<'a>)>,
    pub sitemaps: Vec<Kept<'a>>,
}

/// How well a group fits the crawler, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Unrelated,
    Fallback,
    Named,
}

impl<'a> Chosen<'a> {
    /// Merges the groups that name `agent` or, if none does, those for `*`.
    pub fn read(body: &'a [u8], agent: &str, profile: Profile) -> Self {
        let mut chosen = Self::default();
        let mut best = Fit::Fallback;
        let mut group = Fit::Unrelated;
        let mut group_has_rules = false;
        for Record { line, key, value } in records(body, profile) {
            let kind = match key {
                Key::Allow => RuleKind::Allow,
                Key::Disallow => RuleKind::Disallow,
                Key::Sitemap => {
                    chosen.sitemaps.push(Kept::new(line, value));
                    continue;
                }
                Key::UserAgent => {
                    if group_has_rules {
                        (group, group_has_rules) = (Fit::Unrelated, false);
                    }
                    let fit = fit(value, agent, profile);
                    if fit > best {
                        best = fit;
                        chosen.agents.clear();
                        chosen.rules.clear();
                    }
                    if fit == best && group != best {
                        group = fit;
                        let name = if fit == Fit::Named { value } else { b"*" };
                        chosen.agents.push(Kept::new(line, name));
                    }
                    continue;
                }
            };
            group_has_rules = true;
            if group == best {
                chosen.rules.push((kind, Kept::new(line, value)));
            }
        }
        chosen
    }

    pub fn into_owned(self) -> Chosen<'static> {
        let own = |values: Vec<Kept>| values.into_iter().map(Kept::into_owned).collect();
        let rules = self.rules.into_iter();
        Chosen {
            agents: own(self.agents),
            rules: rules.map(|(kind, rule)| (kind, rule.into_owned())).collect(),
            sitemaps: own(self.sitemaps),
        }
    }
}

fn fit(value: &[u8], agent: &str, profile: Profile) -> Fit {
    match value {
        [b'*'] => Fit::Fallback,
        [b'*', next, ..] if is_white_space(*next) => Fit::Fallback,
        _ if names(value, agent, profile) => Fit::Named,
        _ => Fit::Unrelated,
    }
}

/// Whether `value` starts with the whole product token. What follows, such as a version, is ignored.
fn names(value: &[u8], agent: &str, profile: Profile) -> bool {
    let Some(rest) = strip_prefix_ignoring_case(value, agent) else {
        return false;
    };
    let in_token = |byte: u8| byte.is_ascii_alphabetic() || matches!(byte, b'-' | b'_');
    let next = rest.first().copied();
    match profile {
        // The grammar has no digits, but real crawlers do: `MJ12bot` is not `MJ`.
        Profile::Rfc9309 => {
            !agent.is_empty() && !next.is_some_and(|byte| in_token(byte) || byte.is_ascii_digit())
        }
        Profile::Google => agent.bytes().all(in_token) && !next.is_some_and(in_token),
    }
}
