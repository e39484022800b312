//! Chooses the crawler's groups in one pass, and keeps nothing of the others.

use std::borrow::Cow;

use super::records;
use crate::group::{self, Audience};
use crate::{Key, Profile, Record, RuleKind};

/// The first of a crawler's product tokens that some group names. With `None`, the crawler obeys
/// the groups for `*`.
pub fn choose_token<'t>(body: &[u8], tokens: &[&'t str], profile: Profile) -> Option<&'t str> {
    group::first_named(&group::user_agents(records(body, profile)), tokens, profile)
}

/// A record's value and its line. The value is borrowed from the body for as long as possible.
#[derive(Clone, Debug)]
pub(super) struct Value<'a> {
    pub line: usize,
    pub text: Cow<'a, [u8]>,
}

impl<'a> Value<'a> {
    fn new(line: usize, text: &'a [u8]) -> Self {
        Self { line, text: Cow::Borrowed(text) }
    }

    fn into_owned(self) -> Value<'static> {
        Value { line: self.line, text: Cow::Owned(self.text.into_owned()) }
    }
}

/// All that a file says to one crawler.
#[derive(Clone, Debug, Default)]
pub(super) struct Chosen<'a> {
    /// For each group, the `user-agent` record that chose it.
    pub groups: Vec<Value<'a>>,
    pub rules: Vec<(RuleKind, Value<'a>)>,
    pub sitemaps: Vec<Value<'a>>,
}

impl<'a> Chosen<'a> {
    /// Keeps the groups for `*` until a group names the product token, and then only such groups.
    pub fn read(body: &'a [u8], token: Option<&str>, profile: Profile) -> Self {
        let mut chosen = Self::default();
        let mut wanted = Audience::AllCrawlers;
        let mut group_audience = Audience::AnotherCrawler;
        let mut group_has_rules = false;
        for Record { line, key, value } in records(body, profile) {
            let kind = match key {
                Key::Allow => RuleKind::Allow,
                Key::Disallow => RuleKind::Disallow,
                Key::Sitemap => {
                    chosen.sitemaps.push(Value::new(line, value));
                    continue;
                }
                Key::UserAgent => {
                    if group_has_rules {
                        group_audience = Audience::AnotherCrawler;
                        group_has_rules = false;
                    }
                    let audience = Audience::of(value, token, profile);
                    if audience > wanted {
                        wanted = audience;
                        chosen.groups.clear();
                        chosen.rules.clear();
                    }
                    if audience == wanted && group_audience != wanted {
                        group_audience = audience;
                        chosen.groups.push(Value::new(line, audience.label(value)));
                    }
                    continue;
                }
            };
            group_has_rules = true;
            if group_audience == wanted {
                chosen.rules.push((kind, Value::new(line, value)));
            }
        }
        chosen
    }

    pub fn into_owned(self) -> Chosen<'static> {
        let own = |values: Vec<Value>| values.into_iter().map(Value::into_owned).collect();
        let rules = self.rules.into_iter();
        Chosen {
            groups: own(self.groups),
            rules: rules.map(|(kind, rule)| (kind, rule.into_owned())).collect(),
            sitemaps: own(self.sitemaps),
        }
    }
}
