//! Section 2.2.2: the verdict for a URL.

use std::cmp::Reverse;
use std::sync::OnceLock;

use super::encoding;
use super::group::Chosen;
use super::index::{Index, Matches};
use super::octets::Octets;
use super::path::Path;
use super::pattern::{self, Pattern, Patterns, Rank};
use super::search::Haystack;
use crate::{Group, Profile};

const ROBOTS_TXT: &[u8] = b"/robots.txt";

/// What one robots.txt says to one crawler.
///
/// The first query sifts the rules once, which costs less than parsing did. The second builds an
/// index, through which a query reaches only the rules whose literal start it shares.
#[derive(Clone, Debug)]
pub struct Rules<'a> {
    profile: Profile,
    chosen: Chosen<'a>,
    asked: OnceLock<()>,
    index: OnceLock<Box<Index>>,
}

/// An `allow` or `disallow` line that matches a URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule<'a> {
    /// Counted from 1. CR, LF and CRLF each end a line.
    pub line: usize,
    /// What the rule says.
    pub kind: RuleKind,
    /// As written.
    pub pattern: &'a [u8],
    /// The length that the rule is ranked by: that of its pattern in normal form. Where Google's
    /// library lets `/d/index.html` open `/d/`, it is that of `/d/$`.
    pub octets: usize,
}

/// What a rule says of the paths that it matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleKind {
    /// They may be fetched.
    Allow,
    /// They may not.
    Disallow,
}

/// A verdict and its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision<'a> {
    /// Whether the crawler may fetch the URL.
    pub allowed: bool,
    /// Why.
    pub reason: Reason<'a>,
}

/// Why a URL is allowed or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason<'a> {
    /// This is the most specific rule that matches.
    Rule(Rule<'a>),
    /// No rule matches, so the URL is allowed.
    NoMatchingRule,
    /// The URL is `/robots.txt`, which is implicitly allowed.
    RobotsTxt,
}

impl<'a> Rules<'a> {
    /// Reads the first [`SIZE_LIMIT`](crate::SIZE_LIMIT) bytes of a robots.txt. `agent` is the
    /// crawler's product token, such as `foobot`, not its whole `User-Agent` header.
    pub fn parse(body: &'a [u8], agent: &str, profile: Profile) -> Self {
        Self {
            profile,
            chosen: Chosen::read(body, agent, profile),
            asked: OnceLock::new(),
            index: OnceLock::new(),
        }
    }

    /// Copies what is needed from the body, so that the rules can outlive it.
    pub fn into_owned(self) -> Rules<'static> {
        Rules {
            profile: self.profile,
            chosen: self.chosen.into_owned(),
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
        let winner = self.search::<Option<Rank>>(&path);
        let winner = winner.map(|rank| self.rule(rank));
        let implicitly_allowed = self.profile == Profile::Rfc9309
            && *path.text == *ROBOTS_TXT
            && !winner.is_some_and(|rule| names_robots_txt(rule.pattern));
        let (allowed, reason) = match winner {
            _ if implicitly_allowed => (true, Reason::RobotsTxt),
            Some(rule) => (rule.kind == RuleKind::Allow, Reason::Rule(rule)),
            None => (true, Reason::NoMatchingRule),
        };
        Decision { allowed, reason }
    }

    /// Every rule that matches `url`, the most specific first.
    pub fn matching(&self, url: &str) -> Vec<Rule<'_>> {
        let mut ranks: Vec<Rank> = self.search(&Path::of(url, self.profile));
        // A rule that matches in two ways counts once, at its best.
        ranks.sort_unstable_by_key(|rank| (rank.rule, Reverse(rank.octets)));
        ranks.dedup_by_key(|rank| rank.rule);
        ranks.sort_unstable_by_key(|&rank| Reverse(rank));
        ranks.into_iter().map(|rank| self.rule(rank)).collect()
    }

    /// The groups that were merged into these rules, in the order of the file.
    pub fn groups(&self) -> Vec<Group<'_>> {
        let agents = self.chosen.agents.iter();
        let groups = agents.map(|kept| Group { line: kept.line, agent: &kept.value });
        groups.collect()
    }

    /// The number of rules in those groups, counting any that match nothing, as `disallow:` does.
    pub fn len(&self) -> usize {
        self.chosen.rules.len()
    }

    /// Whether there is no rule for this crawler.
    pub fn is_empty(&self) -> bool {
        self.chosen.rules.is_empty()
    }

    /// The values of the `sitemap` records, as written. They belong to no group.
    pub fn sitemaps(&self) -> impl Iterator<Item = &[u8]> {
        let values = self.chosen.sitemaps.iter().map(|kept| &*kept.value);
        values.filter(|value| !value.is_empty())
    }

    #[inline]
    fn search<M: Matches + Default>(&self, path: &Path) -> M {
        let mut matches = M::default();
        let first = Haystack::new(&path.text, path.octets);
        if let Some(text) = encoding::second_spelling(&path.text, path.octets, self.profile) {
            let second = Haystack::new(&text, Octets::of(&text));
            self.index().search(&first, |_| true, &mut matches);
            self.index().search(&second, Pattern::has_query, &mut matches);
        } else if self.asked.get().is_none() && self.asked.set(()).is_ok() {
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
            if include(&rule.value) {
                patterns.add(place, *kind, &rule.value);
            }
            if (self.profile, *kind) == (Profile::Google, RuleKind::Allow)
                && let Some(directory) = pattern::directory_of_index_page(&rule.value)
            {
                patterns.add(place, *kind, &directory);
            }
        }
        Index::new(patterns)
    }

    fn rule(&self, rank: Rank) -> Rule<'_> {
        let (kind, rule) = &self.chosen.rules[rank.rule.0 as usize];
        Rule { line: rule.line, kind: *kind, pattern: &rule.value, octets: rank.octets as usize }
    }
}

/// Whether a pattern spells out `/robots.txt`, rather than merely covering it.
fn names_robots_txt(pattern: &[u8]) -> bool {
    let mut normal = Vec::new();
    encoding::push_normal(&mut normal, pattern, Profile::Rfc9309);
    normal.starts_with(ROBOTS_TXT)
}
