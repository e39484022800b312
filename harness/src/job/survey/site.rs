//! One site: what to ask about it.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use bstr::ByteSlice;
use itertools::Itertools;
use repcheck_cases::{DEFAULT_AGENT, Verdict};
use repcheck_oracle::judge::is_token;
use repcheck_oracle::{Judge, Outcome, Query, Request};
use repcheck_reference::{Key, Record, Rules, records};

use super::corpus::Entry;
use super::urls;
use crate::format::{Basis, Plan};
use crate::sys::files;
use repcheck_oracle::matcher_profile;

const MOST_FILE_BYTES: usize = 8 << 20;
const MOST_AGENTS: usize = 1000;
/// Many parsers read the file again for each query, so the queries about a site are limited to
/// this over the size of its file.
const WORK_BYTES: usize = 2 << 20;
const FEWEST_QUERIES: usize = 16;
pub const MOST_QUERIES: usize = 100_000;
/// In a sample, an agent with the same verdicts as an earlier one gets this many times fewer URLs.
const TWIN_DISCOUNT: usize = 16;

pub struct Site {
    pub file: String,
    pub basis: Basis,
    pub ignored_lines: usize,
    /// Whether some pairs of agent and URL were left out.
    pub is_sampled: bool,
    pub request: Request,
    judged: Mutex<HashMap<(usize, Outcome), bool>>,
}

impl Site {
    pub fn read(entry: &Entry, plan: &Plan) -> Result<Self> {
        let robots = files::read(&entry.robots, MOST_FILE_BYTES)?;
        let listed = match entry.urls.as_ref().filter(|list| list.is_file()) {
            Some(list) => urls::listed(&files::read(list, MOST_FILE_BYTES)?, &entry.name),
            None => urls::Listed::default(),
        };
        let profile = matcher_profile(plan.profile);
        let records = records(&robots, profile).collect_vec();
        let (basis, mut urls) = if listed.urls.is_empty() {
            (Basis::Derived, urls::derived(&records, &entry.name))
        } else {
            (Basis::Own, listed.urls)
        };
        let mut agents = agents(&records);

        let pairs = agents.len() * urls.len();
        let limit = (plan.queries)
            .unwrap_or((WORK_BYTES / robots.len().max(1)).clamp(FEWEST_QUERIES, MOST_QUERIES));
        if pairs > limit {
            fastrand::Rng::with_seed(0).shuffle(&mut urls);
        }
        agents.truncate(limit.min(MOST_AGENTS));
        urls.truncate(limit);
        let verdicts_for = |agent: &String| {
            let rules = Rules::parse(&robots, agent, profile);
            let allowed = urls.iter().map(|url| rules.allows(url));
            allowed.map(Verdict::from_allowed).collect_vec()
        };
        let verdicts = agents.iter().map(verdicts_for).collect_vec();
        let chosen = sample(&verdicts, limit);

        let query = |&(agent, url): &(usize, usize)| Query {
            agent: agents[agent].clone(),
            url: urls[url].clone(),
        };
        Ok(Self {
            file: entry.file.clone(),
            basis,
            ignored_lines: listed.ignored,
            is_sampled: chosen.len() < pairs,
            request: Request { queries: chosen.iter().map(query).collect(), robots },
            judged: Mutex::default(),
        })
    }

    /// Whether `outcome` conforms for query number `index`. The parsers share what was judged, since
    /// keeping a judge for each agent would hold the file many times over.
    pub fn conforms(&self, index: usize, outcome: Outcome, judge: &Judge<'_>) -> bool {
        let mut judged = self.judged.lock().unwrap_or_else(PoisonError::into_inner);
        let url = &self.request.queries[index].url;
        *judged.entry((index, outcome)).or_insert_with(|| judge.conforms(url, outcome))
    }
}

/// One agent that the file does not name, then those that it does. A name outside the grammar is
/// left out, since a parser may refuse it.
fn agents(records: &[Record<'_>]) -> Vec<String> {
    let values = records
        .iter()
        .filter(|record| record.key == Key::UserAgent)
        .map(|record| record.value.to_str_lossy())
        .unique_by(|value| value.to_lowercase())
        .collect_vec();
    let is_named = |agent: &String| values.iter().any(|v| v.to_lowercase().starts_with(agent));
    let mut unnamed = DEFAULT_AGENT.to_owned();
    while is_named(&unnamed) {
        unnamed.insert(0, 'x');
    }
    let named = values.iter().filter(|value| is_token(value.as_bytes())).map(AsRef::as_ref);
    let all = std::iter::once(unnamed.as_str()).chain(named);
    all.map(str::to_owned).collect()
}

/// Up to `limit` pairs of an agent and a URL, given each agent's verdict for each URL.
fn sample(verdicts: &[Vec<Verdict>], limit: usize) -> Vec<(usize, usize)> {
    let mut seen = HashSet::new();
    let queues = verdicts.iter().enumerate().map(|(agent, row)| {
        let step = if seen.insert(row) { 1 } else { TWIN_DISCOUNT };
        (0..row.len()).map(move |url| ((url + 1) * step, agent, url))
    });
    let first = queues.kmerge().take(limit);
    first.map(|(_, agent, url)| (agent, url)).sorted().collect()
}

#[cfg(test)]
mod tests {
    use repcheck_cases::Profile;

    use super::*;

    #[test]
    fn the_unnamed_agent_is_never_named() {
        let robots = b"user-agent: FooBot/1\nuser-agent: *\nuser-agent: A\nuser-agent: a\n\
                       user-agent: b c\nuser-agent:\n";
        let records = records(robots, matcher_profile(Profile::Rfc9309)).collect_vec();
        assert_eq!(agents(&records), ["xfoobot", "A"]);
    }

    #[test]
    fn a_sample_favours_agents_with_rules_of_their_own() {
        let rows = [Verdict::Allow, Verdict::Allow, Verdict::Disallow].map(|v| vec![v; 100]);
        let shares = |limit| {
            let chosen = sample(&rows, limit);
            [0, 1, 2].map(|agent| chosen.iter().filter(|pair| pair.0 == agent).count())
        };
        assert_eq!(shares(66), [32, 2, 32]);
        assert_eq!(shares(300), [100, 100, 100]);
    }
}
