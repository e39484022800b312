//! Section 2.2 from end to end: the plain modules, put together with no regard for speed.
//!
//! This states what [`crate::Rules`] and [`crate::records`] must answer. It is public only for the
//! tests that hold them to it, and may change in any release.

pub use crate::record::records;
use crate::{Decision, Group, Key, Profile, Record, Rule, decision, group, path, rule};

/// What one robots.txt says to one crawler.
pub struct Rules<'a> {
    profile: Profile,
    /// The groups that the crawler obeys.
    pub groups: Vec<Group<'a>>,
    /// The rules of those groups.
    pub rules: Vec<Record<'a>>,
    /// Section 2.2.4: the sitemaps, which belong to no group.
    pub sitemaps: Vec<&'a [u8]>,
}

impl<'a> Rules<'a> {
    /// Section 2.2.1: finds the rules for a product token.
    pub fn parse(body: &'a [u8], token: &str, profile: Profile) -> Self {
        Self::parse_any(body, &[token], profile)
    }

    /// Finds the rules for the first of `tokens` that some group names.
    pub fn parse_any(body: &'a [u8], tokens: &[&str], profile: Profile) -> Self {
        let records = records(body, profile);
        let token = group::first_named(&group::user_agents(records.clone()), tokens, profile);
        let group::Merged { groups, rules } =
            group::choose(&group::groups(&records), token, profile);
        let sitemaps = records
            .iter()
            .filter(|record| record.key == Key::Sitemap && !record.value.is_empty())
            .map(|record| record.value)
            .collect();
        Self { profile, groups, rules, sitemaps }
    }

    /// Section 2.2.2: of the rules that match the URL's path, the longest decides.
    pub fn decide(&self, url: &str) -> Decision<'a> {
        let path = path::of(url, self.profile);
        let longest = decision::longest_match(self.rules_matching(&path));
        decision::decide(&path, longest, self.profile)
    }

    /// Every rule that matches `url`, the most specific first.
    pub fn matching(&self, url: &str) -> Vec<Rule<'a>> {
        let mut matching = self.rules_matching(&path::of(url, self.profile));
        decision::sort_by_precedence(&mut matching);
        matching
    }

    fn rules_matching(&self, path: &[u8]) -> Vec<Rule<'a>> {
        self.rules.iter().filter_map(|record| rule::matching(record, path, self.profile)).collect()
    }
}
