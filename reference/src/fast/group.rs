//! Chooses the crawler's groups in one pass, and keeps nothing of the others.

use std::borrow::Cow;
use std::iter;

use super::records;
use crate::group::{self, Audience};
use crate::{Key, Profile, Record, SIZE_LIMIT};

/// The first of a crawler's product tokens that some group names. With `None`, the crawler obeys
/// the groups for `*`.
pub fn choose_token<'t>(body: &[u8], tokens: &[&'t str], profile: Profile) -> Option<&'t str> {
    group::first_named(&group::user_agents(records(body, profile)), tokens, profile)
}

/// How many octets of a file it takes to hold a record, at a guess.
const USUAL_LINE_LEN: usize = 32;

/// A record whose value is a place in [`Chosen::text`]. The size limit keeps its numbers small.
#[derive(Clone, Copy, Debug)]
struct Kept {
    key: Key,
    line: u32,
    start: u32,
    len: u32,
}

/// All that a file says to one crawler.
#[derive(Clone, Debug, Default)]
pub(super) struct Chosen<'a> {
    /// As much of the body as is read or, once owned, only the values.
    pub text: Cow<'a, [u8]>,
    /// The sitemaps and, of each chosen group, its rules and the `user-agent` record that chose it.
    kept: Vec<Kept>,
    pub rule_count: usize,
    /// The length of the rules' values, in all.
    pub rule_octets: usize,
}

impl<'a> Chosen<'a> {
    /// Keeps the groups for `*` until a group names the product token, and then only such groups.
    pub fn read(body: &'a [u8], token: Option<&str>, profile: Profile) -> Self {
        let text = &body[..body.len().min(SIZE_LIMIT)];
        let mut kept: Vec<Kept> = Vec::with_capacity(text.len() / USUAL_LINE_LEN + 2);
        let (mut rule_count, mut rule_octets) = (0, 0);
        let mut wanted = Audience::AllCrawlers;
        let mut group_audience = Audience::AnotherCrawler;
        let mut group_has_rules = false;
        for Record { line, key, mut value } in records(body, profile) {
            match key {
                Key::Allow | Key::Disallow => {
                    group_has_rules = true;
                    if group_audience != wanted {
                        continue;
                    }
                    rule_count += 1;
                    rule_octets += value.len();
                }
                Key::UserAgent => {
                    if group_has_rules {
                        group_audience = Audience::AnotherCrawler;
                        group_has_rules = false;
                    }
                    let audience = Audience::of(value, token, profile);
                    if audience > wanted {
                        wanted = audience;
                        kept.retain(|record| record.key == Key::Sitemap);
                        (rule_count, rule_octets) = (0, 0);
                    }
                    if audience != wanted || group_audience == wanted {
                        continue;
                    }
                    group_audience = audience;
                    value = &value[..audience.label(value).len()];
                }
                Key::Sitemap if value.is_empty() => continue,
                Key::Sitemap => {}
            }
            let start = value.as_ptr().addr() - body.as_ptr().addr();
            kept.push(Kept {
                key,
                line: line as u32,
                start: start as u32,
                len: value.len() as u32,
            });
        }
        Self { text: Cow::Borrowed(text), kept, rule_count, rule_octets }
    }

    pub fn into_owned(self) -> Chosen<'static> {
        let mut text = Vec::with_capacity(self.records().map(|record| record.value.len()).sum());
        let mut kept = self.kept.clone();
        for (kept, record) in iter::zip(&mut kept, self.records()) {
            kept.start = text.len() as u32;
            text.extend_from_slice(record.value);
        }
        let Self { rule_count, rule_octets, .. } = self;
        Chosen { text: Cow::Owned(text), kept, rule_count, rule_octets }
    }

    /// In the order of the file.
    #[inline]
    pub fn records(&self) -> impl ExactSizeIterator<Item = Record<'_>> {
        let text = &*self.text;
        self.kept.iter().map(|kept| kept.record(text))
    }

    /// The one at this place among the [`records`](Self::records).
    #[inline]
    pub fn record(&self, place: usize) -> Record<'_> {
        self.kept[place].record(&self.text)
    }
}

impl Kept {
    #[inline]
    fn record(self, text: &[u8]) -> Record<'_> {
        let value = &text[self.start as usize..self.start as usize + self.len as usize];
        Record { line: self.line as usize, key: self.key, value }
    }
}
