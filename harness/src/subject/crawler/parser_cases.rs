//! Cases for parsers, put to a whole crawler: the file is served, and the URLs become links.

use bstr::ByteSlice;
use itertools::Itertools;
use repcheck_cases::{
    Case, Check, DEFAULT_AGENT, ORIGIN, ROBOTS_URL, START_URL, is_plain_path, may_lead_away,
    split_served,
};
use repcheck_oracle::{Outcome, Request};

use super::Crawler;
use super::answers::{NEVER_ASKED, WAITING};
use super::site::Site;
use super::visit::Visit;
use crate::format::{Answer, Reach};
use crate::subject::Halt;

/// Crawlers limit the length of a URL, or save a page under its name.
const LONGEST_PATH: usize = 200;
/// In a larger file, a name of another length could move a rule across the limit of 512,000 bytes.
const LARGEST_RENAMED: usize = 500_000;
const REWRITTEN: &str = "it does not request this URL as written, even where all is allowed";

/// The scenarios of `cases`, and those other checks that mean the same to any crawler.
pub fn portable(mut cases: Vec<Case>) -> Vec<Case> {
    for case in cases.iter_mut().filter(|case| case.server.is_none()) {
        let robots = case.robots.bytes().to_ascii_lowercase();
        let names_agent = robots.contains_str(DEFAULT_AGENT);
        let slows = robots.contains_str("delay") || robots.contains_str("request-rate");
        if may_lead_away(&robots) || slows || (names_agent && robots.len() > LARGEST_RENAMED) {
            case.checks.clear();
        }
        // A part of `foobot` is no part of a crawler's own name, so such a check could not fail.
        let needs_the_name = |check: &Check| check.clause == "whole-token" && !names_agent;
        case.checks.retain(|check| {
            check.agent == DEFAULT_AGENT
                && is_portable(&check.url)
                && !needs_the_name(check)
                && !check.has_raw_url()
        });
    }
    cases.retain(|case| !case.checks.is_empty());
    cases
}

fn is_portable(url: &str) -> bool {
    let is_plain = |(origin, path): (&str, &str)| {
        origin == ORIGIN && is_plain_path(path) && path.len() <= LONGEST_PATH
    };
    split_served(url).is_some_and(is_plain)
        && ![ROBOTS_URL, START_URL].contains(&url)
        && !url.to_ascii_lowercase().contains(DEFAULT_AGENT)
}

impl Crawler {
    /// Answers `request` with a crawl for each run of queries that have one agent.
    pub(super) fn ask(&self, request: &Request) -> Result<Vec<Answer>, Halt> {
        let mut answers = Vec::new();
        for (agent, queries) in request.by_agent() {
            let urls: Vec<_> = queries.iter().map(|query| query.url.as_str()).collect();
            let is_safe =
                !may_lead_away(&request.robots) && urls.iter().all(|url| is_portable(url));
            let robots = if is_safe {
                self.setup().naming.rename(request.robots.clone(), agent)
            } else {
                Err(Answer::new(
                    Outcome::Unsupported,
                    "the file or a URL cannot be served on loopback",
                ))
            };
            answers.extend(match robots {
                Ok(robots) => self.follow(&robots, &urls, self.agent(agent))?,
                Err(answer) => vec![answer; urls.len()],
            });
        }
        Ok(answers)
    }

    /// Whether the crawler follows links to `urls` under `robots`.
    fn follow(&self, robots: &[u8], urls: &[&str], agent: &str) -> Result<Vec<Answer>, Halt> {
        let crawl = |robots, entry| match self.setup().reach {
            Reach::Crawler => self.launcher.visit(&Site::plain(robots, urls), entry, agent),
            Reach::Fetcher => self.fetch(&Site::plain(robots, urls), urls.iter().copied(), agent),
        };
        let got_all = |visit: &Visit| urls.iter().all(|url| visit.requested(url));
        let visit = crawl(robots, START_URL)?;
        let answers: Vec<_> = urls.iter().map(|url| self.verdict(&visit, url)).collect();
        if answers.iter().all(|answer| answer.outcome != Outcome::Disallow) {
            return Ok(answers);
        }
        // A crawler may drop a link, rewrite it or take it for another, whatever the file says.
        if !got_all(&crawl(b"", START_URL)?) {
            return match urls {
                [_] => Ok(vec![Answer::new(Outcome::Unsupported, REWRITTEN)]),
                _ => (urls.iter().map(|url| self.follow(robots, &[url], agent)))
                    .flatten_ok()
                    .collect(),
            };
        }
        if visit.requested(START_URL) || self.setup().reach == Reach::Fetcher {
            return Ok(answers);
        }
        // It holds its start URL to the rules too, so each URL can be tried as one.
        (urls.iter().map(|url| Ok(self.verdict(&crawl(robots, url)?, url)))).collect()
    }

    fn verdict(&self, visit: &Visit, url: &str) -> Answer {
        if visit.requested(url) {
            Outcome::Allow.into()
        } else if let Some(crash) = visit.crash.clone() {
            self.stray.push(visit.output.as_bytes());
            crash
        } else if visit.timed_out {
            Answer::new(Outcome::Inconclusive, WAITING)
        } else if !visit.requested(ROBOTS_URL) {
            Answer::new(Outcome::Error, NEVER_ASKED)
        } else {
            Outcome::Disallow.into()
        }
    }
}
