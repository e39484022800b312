//! Whole crawlers and fetchers as implementations: each is sent to a server on loopback, and is
//! judged by what it requests there.

mod answers;
mod coding;
mod download;
mod fetcher;
mod launch;
mod naming;
mod pages;
mod parser_cases;
mod shipped;
mod site;
mod trial;
mod visit;
mod wire;

use std::num::NonZero;
use std::time::Duration;

use itertools::Itertools;
use repcheck_cases::{Case, Check, Profile, ROBOTS_URL, Seconds};
use repcheck_oracle::{Outcome, Request};

pub use launch::{Choice, Own, Program};
pub use parser_cases::portable;
pub use shipped::{Shipped, shipped};

use super::shipped::Progress;
use super::{Halt, Implementation, Played, Reply};
use crate::format::{Answer, Identity, Reach, Setup};
use crate::sys::process::Capture;
use crate::sys::threads;
use answers::Crawl;
use launch::Launcher;
use site::Site;
use visit::Visit;

/// How long one crawl may take.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(15);
/// A crawler waits for a delay if no two of its requests come closer than this share of it.
const SHARE_OF_DELAY: f64 = 0.8;

pub struct Crawler {
    launcher: Launcher,
    identity: Identity,
    jobs: NonZero<usize>,
    /// The uncaught exception by which a fetcher refuses a forbidden URL. It is no crash.
    refusal: Option<String>,
    /// What it printed in the crawls that need explaining.
    stray: Capture,
}

impl Crawler {
    /// Installs it if need be, and tries it out.
    pub fn start(choice: &Choice, progress: Progress<'_>) -> anyhow::Result<Self> {
        let (launcher, identity) = choice.prepare(progress)?;
        let (jobs, stray) = (choice.jobs, Capture::default());
        let mut crawler = Self { launcher, identity, jobs, refusal: None, stray };
        crawler.try_out()?;
        Ok(crawler)
    }

    fn setup(&self) -> &Setup {
        self.identity.crawler.as_ref().expect("every crawler is prepared with one")
    }

    /// Its `%user-agent%` in a case that calls it `agent`.
    fn agent<'a>(&'a self, agent: &'a str) -> &'a str {
        self.setup().naming.token(agent).unwrap_or(agent)
    }

    fn play_one(&self, case: &Case, profile: Profile, alone: bool) -> Result<Played, Halt> {
        let (Some(server), Some(Check { agent, .. })) = (&case.server, case.checks.first()) else {
            return Ok(Played::default());
        };
        let naming = &self.setup().naming;
        let links = case.checks.iter().map(|check| check.url.as_str());
        let site = match Site::new(server, &case.robots, links, |body| naming.rename(body, agent)) {
            Ok(site) => site,
            Err(answer) => return Ok(Played::all(case, &answer)),
        };
        let is_fetcher = self.setup().reach == Reach::Fetcher;
        let (visit, controls) = if is_fetcher {
            self.fetch_scenario(case, &site, self.agent(agent))?
        } else {
            (self.launcher.visit(&site, &server.start, self.agent(agent))?, &site.controls[..])
        };
        let crawl = Crawl { site: &site, visit: &visit, naming, controls };
        let answer = |check| {
            if is_fetcher && fetcher::entry(case, server, check).is_none() {
                return Answer::new(Outcome::Inapplicable, fetcher::FETCHES_ONE);
            }
            crawl.answer(check, profile)
        };
        let answers = case.checks.iter().map(answer).collect_vec();
        if alone || answers.iter().any(|answer| answer.outcome.is_breakdown()) {
            self.stray.push(visit.output.as_bytes());
        }
        let delay = case.crawl_delays.get(agent).copied().flatten();
        let fetches = visit.requests.get(ROBOTS_URL).filter(|_| server.count_fetches);
        Ok(Played {
            answers,
            has_waited: delay.and_then(|delay| has_waited(delay, &site, &visit)),
            fetches: fetches.and_then(|requests| requests.count.try_into().ok()),
        })
    }
}

/// Whether it left `delay` between the links, if it requested at least two.
fn has_waited(delay: Seconds, site: &Site, visit: &Visit) -> Option<bool> {
    let times = site.links.iter().filter_map(|url| Some(visit.requests.get(url)?.time)).sorted();
    let shortest = times.tuple_windows().map(|(earlier, later)| later - earlier).min()?;
    Some(shortest.as_secs_f64() >= delay.get() * SHARE_OF_DELAY)
}

impl Implementation for Crawler {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn answer(&mut self, requests: &[Request]) -> Result<Vec<Reply>, Halt> {
        let replies =
            threads::map(requests, self.jobs.get(), |request| self.ask(request).map(Reply::from));
        replies.into_iter().collect()
    }

    fn play(&mut self, scenarios: &[Case], profile: Profile) -> Result<Vec<Played>, Halt> {
        let alone = scenarios.len() == 1;
        let play = |case| self.play_one(case, profile, alone);
        threads::map(scenarios, self.jobs.get(), play).into_iter().collect()
    }

    fn diagnostics(&mut self) -> String {
        self.stray.text()
    }
}
