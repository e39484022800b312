//! Section 2.2.4: the other records, which change no verdict.

use std::collections::HashSet;
use std::time::Duration;

use crate::group::Audience;
use crate::line::{self, Line};
use crate::record::{self, trim};
use crate::{Access, Fetch, Key, Profile, choose_token};

const CRAWL_DELAY: &str = "crawl-delay";
/// As `user-agent` may be misspelt.
const CRAWL_DELAY_MISSPELLINGS: [&[u8]; 2] = [b"crawldelay", b"crawl delay"];

/// A record whose key is not a [`Key`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OtherRecord<'a> {
    /// Counted from 1. CR, LF and CRLF each end a line.
    pub line: usize,
    /// As written, without the white space around it.
    pub key: &'a [u8],
    /// As written, without the comment and the white space around it.
    pub value: &'a [u8],
}

/// What one robots.txt says to one crawler besides rules and sitemaps. It makes its own pass over
/// the body, so [`Rules`](crate::Rules) pays nothing for it.
///
/// The groups are chosen as for the rules. A record is for the crawlers that its group has named
/// above it. But a crawler that has a key of its own does not take that key from under a later
/// `user-agent` line of the group. So these two share their rules, and not their delays:
///
/// ```
/// # use repcheck_reference::{Extras, Profile};
/// let body = b"user-agent: a\ncrawl-delay: 1\nuser-agent: b\ncrawl-delay: 30\ndisallow: /x";
/// let delay = |agent| Extras::parse(body, agent, Profile::Rfc9309).crawl_delay().unwrap();
/// assert_eq!((delay("a").as_secs(), delay("b").as_secs()), (1, 30));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras<'a> {
    records: Vec<OtherRecord<'a>>,
    ungrouped: Vec<OtherRecord<'a>>,
}

impl<'a> Extras<'a> {
    /// Reads a robots.txt as [`Rules::parse`](crate::Rules::parse) does.
    pub fn parse(body: &'a [u8], agent: &str, profile: Profile) -> Self {
        Self::parse_any(body, &[agent], profile)
    }

    /// Reads it for the first of `tokens` that some group names, or else for `*`.
    pub fn parse_any(body: &'a [u8], tokens: &[&str], profile: Profile) -> Self {
        let token = choose_token(body, tokens, profile);
        let wanted = if token.is_some() { Audience::ThisCrawler } else { Audience::AllCrawlers };
        let is_wanted = |value: &&[u8]| Audience::of(value, token, profile) == wanted;
        let (ungrouped, groups) = groups(body, profile);
        let mut records = Vec::new();
        for runs in &groups {
            let names_crawler = |run: &Run| run.user_agents.iter().any(is_wanted);
            let mut keys_taken = HashSet::new();
            for run in runs.iter().skip_while(|run| !names_crawler(run)) {
                let is_own = names_crawler(run);
                let is_new = |record: &OtherRecord| !keys_taken.contains(&normal_key(record.key));
                records.extend(run.records.iter().filter(|record| is_own || is_new(record)));
                keys_taken.extend(run.records.iter().map(|record| normal_key(record.key)));
            }
        }
        Self { records, ungrouped }
    }

    /// Like [`parse_any`](Self::parse_any), for the outcome of a fetch. With no file, it is empty.
    pub fn from_fetch(fetch: Fetch<'a>, tokens: &[&str], profile: Profile) -> Self {
        match fetch.access(profile) {
            Access::Successful(body) => Self::parse_any(body, tokens, profile),
            Access::Unavailable | Access::Unreachable => Self::default(),
        }
    }

    /// The longest `crawl-delay` of the chosen groups, in either profile. A value counts if it is a
    /// decimal number of seconds, such as `10` or `0.5`.
    ///
    /// The file is untrusted, so cap the result: it may be as much as [`Duration::MAX`].
    pub fn crawl_delay(&self) -> Option<Duration> {
        self.values(CRAWL_DELAY).filter_map(seconds).max()
    }

    /// The other records of the chosen groups, in the order of the file.
    pub fn records(&self) -> &[OtherRecord<'a>] {
        &self.records
    }

    /// The values of those [`records`](Self::records) that have this key, in any case.
    pub fn values(&self, key: &str) -> impl Iterator<Item = &'a [u8]> {
        let key = normal_key(key.as_bytes());
        let records = self.records.iter().filter(move |record| normal_key(record.key) == key);
        records.map(|record| record.value)
    }

    /// The other records before the first group, whichever crawler asks. No other method sees them:
    /// whether one is meant for all crawlers depends on its key, which is for the caller to judge.
    pub fn ungrouped(&self) -> &[OtherRecord<'a>] {
        &self.ungrouped
    }
}

/// Some `user-agent` lines of a group, and the other records from there to the next such line.
struct Run<'a> {
    user_agents: Vec<&'a [u8]>,
    records: Vec<OtherRecord<'a>>,
}

/// The other records before the first group, and the runs of each group.
fn groups(body: &[u8], profile: Profile) -> (Vec<OtherRecord<'_>>, Vec<Vec<Run<'_>>>) {
    let mut ungrouped = Vec::new();
    let mut groups: Vec<Vec<Run>> = Vec::new();
    let mut starts_group = true;
    for Line { number, content } in line::lines(body, profile) {
        let Some((key, value)) = record::split(trim(content)) else { continue };
        let (key, value) = (trim(key), trim(value));
        match record::recognise(key, profile) {
            Some(Key::UserAgent) => {
                if starts_group {
                    groups.push(Vec::new());
                    starts_group = false;
                }
                let runs = groups.last_mut().expect("a group has started");
                match runs.last_mut() {
                    Some(run) if run.records.is_empty() => run.user_agents.push(value),
                    _ => runs.push(Run { user_agents: vec![value], records: Vec::new() }),
                }
            }
            Some(Key::Allow | Key::Disallow) => starts_group = true,
            None if !key.is_empty() => {
                let run = groups.last_mut().and_then(|runs| runs.last_mut());
                let records = run.map_or(&mut ungrouped, |run| &mut run.records);
                records.push(OtherRecord { line: number, key, value });
            }
            Some(Key::Sitemap) | None => {}
        }
    }
    (ungrouped, groups)
}

/// The form in which keys are compared.
fn normal_key(written: &[u8]) -> Vec<u8> {
    let key = written.to_ascii_lowercase();
    if CRAWL_DELAY_MISSPELLINGS.contains(&&key[..]) { CRAWL_DELAY.into() } else { key }
}

fn seconds(value: &[u8]) -> Option<Duration> {
    // Rust would also read a sign, an exponent, `inf` and `nan`.
    if !value.iter().all(|octet| matches!(octet, b'0'..=b'9' | b'.')) {
        return None;
    }
    let seconds = str::from_utf8(value).ok()?.parse().ok()?;
    Some(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
