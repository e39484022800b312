//! The public matcher, which puts off all work on the patterns until a query needs it.

use std::cmp::Reverse;
use std::sync::OnceLock;

use super::encoding;
use super::group::{Chosen, choose_token};
use super::index::{Index, Matches};
use super::octet_set::OctetSet;
use super::path::Path;
use super::pattern::{self, Pattern, Patterns, Rank};
use super::searcher::Searcher;
use crate::encoding::other_spellings;
use crate::rule::opens_directories;
use crate::{Access, Decision, Fetch, Group, Profile, Rule, decision};

/// What one robots.txt says to one crawler.
///
/// The first query filters the rules once, which costs less than parsing did. The second builds an
/// index, through which a query reaches only the rules whose literal start it shares.
#[derive(Clone, Debug)]
pub struct Rules<'a> {
    profile: Profile,
    chosen: Chosen<'a>,
    is_unreachable: bool,
    /// Set by the first query that does without the index.
    asked: OnceLock<()>,
    index: OnceLock<Box<Index>>,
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
            asked: OnceLock::new(),
            index: OnceLock::new(),
        }
    }

    /// Copies what is needed from the body, so that the rules can outlive it.
    pub fn into_owned(self) -> Rules<'static> {
        Rules {
            profile: self.profile,
            chosen: self.chosen.into_owned(),
            is_unreachable: self.is_unreachable,
            asked: self.asked,
            index: self.index,
        }
    }

    /// Whether the crawler may fetch `url`, which is absolute or a path with its query. The scheme
    /// and the host are not looked at.
    pub fn allows(&self, url: &str) -> bool {
        self.decide(url).allowed
    }

    /// Like [`allows`](Self::allows), with the reason.
    pub fn decide(&self, url: &str) -> Decision<'_> {
        let path = Path::of(url, self.profile);
        if self.is_unreachable {
            return decision::decide_unreachable(&path.text);
        }
        let longest = self.search::<Option<Rank>>(&path).map(|rank| self.rule(rank));
        decision::decide(&path.text, longest, self.profile)
    }

    /// Every rule that matches `url`, the most specific first.
    pub fn matching(&self, url: &str) -> Vec<Rule<'_>> {
        let mut ranks: Vec<Rank> = self.search(&Path::of(url, self.profile));
        // A rule that matches in two ways counts once, at its best.
        ranks.sort_unstable_by_key(|rank| (rank.rule, Reverse(rank.octets)));
        ranks.dedup_by_key(|rank| rank.rule);
        let mut matching: Vec<_> = ranks.into_iter().map(|rank| self.rule(rank)).collect();
        decision::sort_by_precedence(&mut matching);
        matching
    }

    /// The groups that were merged into these rules, in the order of the file.
    pub fn groups(&self) -> Vec<Group<'_>> {
        let values = self.chosen.groups.iter();
        values.map(|value| Group { line: value.line, agent: &value.text }).collect()
    }

    /// The number of rules in those groups, counting any that match nothing, as `disallow:` does.
    pub fn len(&self) -> usize {
        self.chosen.rules.len()
    }

    /// Whether there is no rule for this crawler. That is also so of an unreachable file, which
    /// allows nothing.
    pub fn is_empty(&self) -> bool {
        self.chosen.rules.is_empty()
    }

    /// The values of the `sitemap` records, as written. They belong to no group.
    pub fn sitemaps(&self) -> impl Iterator<Item = &[u8]> {
        let values = self.chosen.sitemaps.iter().map(|value| &*value.text);
        values.filter(|value| !value.is_empty())
    }

    #[inline]
    fn search<M: Matches + Default>(&self, path: &Path) -> M {
        let mut matches = M::default();
        let first = Searcher::new(&path.text, path.octets);
        if encoding::may_have_other_spellings(path.octets) {
            for text in other_spellings(&path.text, self.profile) {
                let other = Searcher::new(&text, OctetSet::of(&text));
                self.index().search(&other, Pattern::has_query, &mut matches);
            }
        }
        if self.asked.get().is_none() {
            self.asked.get_or_init(|| ());
            // Many files are asked about one URL only, which does not repay a full index.
            let few = self.index_of(0, |written| pattern::could_match(written, &first));
            few.search(&first, |_| true, &mut matches);
        } else {
            self.index().search(&first, |_| true, &mut matches);
        }
        matches
    }

    #[inline]
    fn index(&self) -> &Index {
        self.index.get_or_init(|| Box::new(self.index_of(self.len(), |_| true)))
    }

    fn index_of(&self, capacity: usize, include: impl Fn(&[u8]) -> bool) -> Index {
        let mut patterns = Patterns::with_capacity(capacity, self.profile);
        for (place, (kind, rule)) in self.chosen.rules.iter().enumerate() {
            if include(&rule.text) {
                patterns.add(place, *kind, &rule.text);
            }
            if opens_directories(*kind, self.profile)
                && let Some(directory) = pattern::directory_pattern(&rule.text)
            {
                patterns.add(place, *kind, &directory);
            }
        }
        Index::new(patterns)
    }

    fn rule(&self, rank: Rank) -> Rule<'_> {
        let (kind, rule) = &self.chosen.rules[rank.rule.0 as usize];
        Rule { line: rule.line, kind: *kind, pattern: &rule.text, octets: rank.octets as usize }
    }
}
