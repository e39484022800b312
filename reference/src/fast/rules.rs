//! The public matcher, which puts off all work on the patterns until a query needs it.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::group::{Chosen, choose_token};
use super::index::Index;
use super::pattern::{self, Pattern};
use super::rank::{Matches, Rank};
use super::searcher::Searcher;
use super::{encoding, path};
use crate::encoding::other_spellings;
use crate::{Access, Decision, Fetch, Group, Key, Profile, Rule, decision};

/// Reading this many octets of rules costs about as much as setting up an empty index.
const OCTETS_WORTH_AN_INDEX: usize = 256;

/// What one robots.txt says to one crawler.
///
/// The first query goes through the rules once, which costs less than parsing did. The second, or
/// a later one if the rules are few, builds an index. Through that, a query reaches only the rules
/// whose literal start it shares.
#[derive(Debug)]
pub struct Rules<'a> {
    profile: Profile,
    chosen: Chosen<'a>,
    is_unreachable: bool,
    /// How many octets of rules have been read by queries that did without the index.
    scanned: AtomicUsize,
    index: OnceLock<Box<Index>>,
}

impl Clone for Rules<'_> {
    fn clone(&self) -> Self {
        Self {
            chosen: self.chosen.clone(),
            scanned: self.scanned.load(Ordering::Relaxed).into(),
            index: self.index.clone(),
            ..*self
        }
    }
}

impl<'a> Rules<'a> {
    /// Reads the first [`SIZE_LIMIT`](crate::SIZE_LIMIT) bytes of a robots.txt. `agent` is the
    /// crawler's product token, such as `foobot`, not its whole `User-Agent` header.
    pub fn parse(body: &'a [u8], agent: &str, profile: Profile) -> Self {
        Self::of(Chosen::read(body, Some(agent), profile), profile)
    }

    /// Like [`parse`](Self::parse), for the first of `tokens` that some group names, or else for
    /// `*`. Put the most specific first: `["googlebot-image", "googlebot"]`.
    pub fn parse_any(body: &'a [u8], tokens: &[&str], profile: Profile) -> Self {
        // The last token needs no look ahead: reading for it falls back to `*` as it is.
        let token = match tokens {
            [] => None,
            [only] => Some(*only),
            [earlier @ .., last] => choose_token(body, earlier, profile).or(Some(last)),
        };
        Self::of(Chosen::read(body, token, profile), profile)
    }

    /// Like [`parse_any`](Self::parse_any), for the outcome of a fetch. An unavailable file allows
    /// every URL, and an unreachable one only `/robots.txt`. Neither has groups or rules.
    pub fn from_fetch(fetch: Fetch<'a>, tokens: &[&str], profile: Profile) -> Self {
        let no_rules = || Self::of(Chosen::default(), profile);
        match fetch.access(profile) {
            Access::Successful(body) => Self::parse_any(body, tokens, profile),
            Access::Unavailable => no_rules(),
            Access::Unreachable => Self { is_unreachable: true, ..no_rules() },
        }
    }

    fn of(chosen: Chosen<'a>, profile: Profile) -> Self {
        Self {
            profile,
            chosen,
            is_unreachable: false,
            scanned: AtomicUsize::new(0),
            index: OnceLock::new(),
        }
    }

    /// Copies what is needed from the body, so that the rules can outlive it.
    pub fn into_owned(self) -> Rules<'static> {
        Rules {
            profile: self.profile,
            chosen: self.chosen.into_owned(),
            is_unreachable: self.is_unreachable,
            scanned: self.scanned,
            // It points into the body.
            index: OnceLock::new(),
        }
    }

    /// Whether the crawler may fetch `url`, which is absolute or a path with its query. The scheme
    /// and the host are not looked at.
    pub fn allows(&self, url: &str) -> bool {
        self.decide(url).allowed
    }

    /// Like [`allows`](Self::allows), with the reason.
    #[inline]
    pub fn decide(&self, url: &str) -> Decision<'_> {
        let path = path::of(url, self.profile);
        if self.is_unreachable {
            return decision::decide_unreachable(&path);
        }
        let longest = self.search::<Option<Rank>>(&path).map(|rank| self.rule(rank));
        decision::decide(&path, longest, self.profile)
    }

    /// Every rule that matches `url`, the most specific first.
    pub fn matching(&self, url: &str) -> Vec<Rule<'_>> {
        let mut ranks: Vec<Rank> = self.search(&path::of(url, self.profile));
        // A rule that matches in two ways counts once, at its best.
        ranks.sort_unstable_by_key(|&rank| (rank.place(), Reverse(rank)));
        ranks.dedup_by_key(|rank| rank.place());
        let mut matching: Vec<_> = ranks.into_iter().map(|rank| self.rule(rank)).collect();
        decision::sort_by_precedence(&mut matching);
        matching
    }

    /// The groups that were merged into these rules, in the order of the file.
    pub fn groups(&self) -> Vec<Group<'_>> {
        let records = self.chosen.records().filter(|record| record.key == Key::UserAgent);
        records.map(|record| Group { line: record.line, agent: record.value }).collect()
    }

    /// The number of rules in those groups, counting any that match nothing, as `disallow:` does.
    pub fn len(&self) -> usize {
        self.chosen.rule_count
    }

    /// Whether there is no rule for this crawler. That is also so of an unreachable file, which
    /// allows nothing.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The values of the `sitemap` records, as written. They belong to no group.
    pub fn sitemaps(&self) -> impl Iterator<Item = &[u8]> {
        let records = self.chosen.records().filter(|record| record.key == Key::Sitemap);
        records.map(|record| record.value)
    }

    #[inline(always)]
    #[expect(clippy::ptr_arg, reason = "a borrowed path is known to have one spelling")]
    fn search<M: Matches>(&self, path: &Cow<[u8]>) -> M {
        let mut matches = M::default();
        if matches!(path, Cow::Owned(_)) && encoding::has_other_spellings(path, self.profile) {
            self.search_other_spellings(path, &mut matches);
        }
        let path = Searcher::new(path);
        match self.index.get() {
            Some(index) => index.search(&self.chosen, &path, |_| true, &mut matches),
            None => self.search_unindexed(&path, &mut matches),
        }
        matches
    }

    #[cold]
    fn search_other_spellings(&self, path: &[u8], matches: &mut impl Matches) {
        for text in other_spellings(path, self.profile) {
            self.index().search(&self.chosen, &Searcher::new(&text), Pattern::has_query, matches);
        }
    }

    /// Many files are asked about one URL only, or have too few rules to repay an index soon.
    #[inline(never)]
    fn search_unindexed(&self, path: &Searcher, matches: &mut impl Matches) {
        let scanned = self.scanned.load(Ordering::Relaxed);
        if scanned >= OCTETS_WORTH_AN_INDEX {
            return self.index().search(&self.chosen, path, |_| true, matches);
        }
        // Threads that race here only put the index off by a query.
        let octets = self.chosen.rule_octets + self.chosen.records().len();
        self.scanned.store(scanned + octets, Ordering::Relaxed);
        pattern::for_each(
            &self.chosen,
            self.profile,
            |written| pattern::could_match(written, path),
            |pattern| {
                if matches.wants(pattern.rank) && pattern.matches(path) {
                    matches.add(pattern.rank);
                }
            },
        );
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| Index::of(&self.chosen, self.profile))
    }

    #[inline]
    fn rule(&self, rank: Rank) -> Rule<'_> {
        let record = self.chosen.record(rank.place());
        Rule { line: record.line, kind: rank.kind(), pattern: record.value, octets: rank.octets() }
    }
}
