//! What to ask about one site: which crawlers, and which URLs for each.

mod agents;
mod derive;
mod forms;
mod outline;
mod pattern;
mod search;

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};

use itertools::{Itertools, chain};
use repcheck_cases::Verdict;
use repcheck_oracle::{Query, Request};
use repcheck_reference::{Reason, Rules};

pub use agents::is_name;
pub use search::Search;

use super::site::Site;
use crate::format::{Basis, Plan};
use crate::subject::reference;
use derive::{Deriver, Url};
use outline::{Group, Rule};
use pattern::Cover;

/// Many parsers read the file again for each query, so the queries about a site are limited to
/// this over the size of its file.
const WORK_BYTES: usize = 2 << 20;
const FEWEST_QUERIES: usize = 64;
pub const MOST_QUERIES: usize = 100_000;
/// A sample takes so many URLs for each crawler in turn, and fewer if an earlier one has the same rules.
const TURN: usize = 16;
const TURN_IF_REPEATED: usize = 2;

/// What is known of the queries of a request.
pub struct Questions {
    pub each: Vec<Question>,
    /// How many of them, from the first, every parser is asked.
    pub common: usize,
    /// Whether some pairs of agent and URL were left out.
    pub is_sampled: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Question {
    /// The reference's.
    pub verdict: Verdict,
    /// That of the rule which the URL was derived from, or that decides a listed one.
    pub line: Option<usize>,
    pub is_unlikely: bool,
}

/// A crawler, with the numbers of the groups that are meant for it.
struct Crawler {
    agent: String,
    own: Vec<usize>,
    /// Whether an earlier one has the same rules.
    is_repeated: bool,
}

pub fn about(site: &Site, plan: &Plan, search: &Search) -> (Request, Questions) {
    let by_size = (WORK_BYTES / site.robots.len().max(1)).clamp(FEWEST_QUERIES, MOST_QUERIES);
    let limit = plan.queries.unwrap_or(by_size * plan.agents.len().max(1));
    let groups = outline::groups(&site.robots);
    let mut crawlers = crawlers(&groups, &plan.agents);
    let all_crawlers = crawlers.len();
    // Each costs a reading of the file, and one URL says little.
    crawlers.truncate(limit.div_ceil(TURN_IF_REPEATED).max(plan.agents.len()));

    let parse = |crawler: &Crawler| reference::parse(&site.robots, &crawler.agent, plan.profile);
    let rules = crawlers.iter().map(|crawler| LazyCell::new(|| parse(crawler))).collect_vec();
    let urls_for = |(number, crawler): (usize, &Crawler)| match site.basis() {
        Basis::Own => (own_urls(site, crawler, &rules[number], limit), Vec::new()),
        Basis::Derived => derived_urls(site, &groups, crawler, search),
    };
    let (mut common, mut searched): (Vec<_>, Vec<_>) =
        crawlers.iter().enumerate().map(urls_for).unzip();
    let is_sampled = sample(&mut common, &crawlers, limit)
        || crawlers.len() < all_crawlers
        || site.listed.urls.len() > limit;
    sample(&mut searched, &crawlers, limit);

    let common_count = common.iter().map(Vec::len).sum();
    let (mut queries, mut each) =
        (Vec::with_capacity(common_count), Vec::with_capacity(common_count));
    for (number, urls) in chain(common.into_iter().enumerate(), searched.into_iter().enumerate()) {
        let agent = &crawlers[number].agent;
        for Url { text: url, line, is_unlikely, .. } in urls {
            each.push(Question {
                verdict: Verdict::from_allowed(rules[number].allows(&url)),
                line,
                is_unlikely,
            });
            queries.push(Query { agent: agent.clone(), url });
        }
    }
    (
        Request { robots: site.robots.clone(), queries },
        Questions { each, common: common_count, is_sampled },
    )
}

/// For each user-agent line and rule, by its number, the queries that are most likely to turn on it.
pub fn for_each_line(site: &Site, chosen: Option<&str>) -> Vec<(usize, Query)> {
    let groups = outline::groups(&site.robots);
    let unnamed = agents::of(&groups).into_iter().next().unwrap_or_default();
    let first_of_file = groups.iter().skip(1).find_map(|group| first_disallow(&group.rules));
    let mut queries = Vec::new();
    for Group { agents, rules, .. } in &groups {
        let names = agents.iter().map(|agent| agents::first_word(agent.value).unwrap_or(&unnamed));
        let query = |agent: &str, rule: Option<&Rule<'_>>| Query {
            agent: chosen.unwrap_or(agent).to_owned(),
            url: site.asked_origin.as_str().to_owned()
                + &rule.map_or("/".into(), |it| it.pattern.path(Cover::Least)),
        };
        let first = names.clone().next().unwrap_or(&unnamed);
        // Whether a crawler takes this group shows on what it closes, or on what another does.
        for (agent, name) in agents.iter().zip(names) {
            let closing = [first_disallow(rules), first_of_file];
            queries.extend(closing.map(|rule| (agent.line, query(name, rule))));
        }
        queries.extend(rules.iter().map(|rule| (rule.line, query(first, Some(rule)))));
    }
    queries
}

fn first_disallow<'r, 'a>(rules: &'r [Rule<'a>]) -> Option<&'r Rule<'a>> {
    rules.iter().find(|rule| rule.verdict == Verdict::Disallow)
}

/// The `chosen` crawlers, or else those of the file. The repeated ones come last.
fn crawlers(groups: &[Group<'_>], chosen: &[String]) -> Vec<Crawler> {
    let naming = |name: &str| groups.iter().positions(|group| group.names(name)).collect_vec();
    let crawler = |agent: String| {
        let own = Some(naming(&agent)).filter(|own| !own.is_empty()).unwrap_or_else(|| naming("*"));
        Crawler { agent, own, is_repeated: false }
    };
    if !chosen.is_empty() {
        return chosen.iter().cloned().map(crawler).collect();
    }
    let mut firsts = HashMap::new();
    let first_like = groups.iter().enumerate().map(|(number, group)| {
        let rules =
            group.rules.iter().map(|it| (it.verdict, &it.pattern.text, it.pattern.is_anchored));
        *firsts.entry(rules.collect_vec()).or_insert(number)
    });
    let first_like = first_like.collect_vec();
    let mut seen = HashSet::new();
    let all = agents::of(groups).into_iter().map(crawler).update(|crawler| {
        let rules = crawler.own.iter().map(|&number| first_like[number]);
        crawler.is_repeated = !seen.insert(rules.collect_vec());
    });
    all.sorted_by_key(|crawler| crawler.is_repeated).collect()
}

/// Up to `limit` of them. In a sample, each rule that decides some has its turn.
fn own_urls(site: &Site, crawler: &Crawler, rules: &Rules<'_>, limit: usize) -> Vec<Url> {
    let considered = if crawler.is_repeated { limit } else { usize::MAX };
    let mut all = site.listed.urls.iter().take(considered).collect_vec();
    if all.len() > limit {
        // Lists are often sorted.
        fastrand::Rng::with_seed(0).shuffle(&mut all);
    }
    let mut counts = HashMap::new();
    let ranked = all.into_iter().map(|url| {
        let line = match rules.decide(url).reason {
            Reason::Rule(rule) => Some(rule.line),
            _ => None,
        };
        (*counts.entry(line).and_modify(|count| *count += 1).or_insert(0), line, url)
    });
    let first = ranked.sorted_by_key(|(rank, ..)| *rank).take(limit);
    first
        .map(|(rank, line, url)| Url { text: url.clone(), line, is_unlikely: false, rank })
        .collect()
}

/// The common URLs and the searched ones.
fn derived_urls(
    site: &Site,
    groups: &[Group<'_>],
    crawler: &Crawler,
    search: &Search,
) -> (Vec<Url>, Vec<Url>) {
    let Crawler { own, is_repeated, .. } = crawler;
    // A parser that takes a wrong group most likely takes a neighbour, or the one for `*`.
    let distance = |number: &usize| own.first().map_or(0, |first| first.abs_diff(*number));
    let others = (0..groups.len()).filter(|number| own.binary_search(number).is_err());
    let others =
        others.sorted_by_cached_key(|number| (!groups[*number].names("*"), distance(number)));
    let mut deriver = Deriver::new(&site.asked_origin, own.iter().map(|&number| &groups[number]));
    let common = deriver.common(others.map(|number| &groups[number]), *is_repeated);
    (common, if *is_repeated { Vec::new() } else { deriver.searched(search) })
}

/// Cuts the `lists` of the `crawlers` down to `limit` URLs in all, and says whether any went.
fn sample(lists: &mut [Vec<Url>], crawlers: &[Crawler], limit: usize) -> bool {
    if lists.iter().map(Vec::len).sum::<usize>() <= limit {
        return false;
    }
    let turns = lists.iter().zip(crawlers).enumerate().map(|(number, (urls, crawler))| {
        let turn = if crawler.is_repeated { TURN_IF_REPEATED } else { TURN };
        (0..urls.len()).map(move |place| (place / turn, number))
    });
    let kept = turns.kmerge().take(limit).counts_by(|(_, number)| number);
    for (number, urls) in lists.iter_mut().enumerate() {
        urls.sort_by_key(|url| url.rank);
        urls.truncate(kept.get(&number).copied().unwrap_or(0));
    }
    true
}
