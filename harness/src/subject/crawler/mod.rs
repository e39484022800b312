//! Whole crawlers as implementations: each is sent to a server on loopback, and is judged by what
//! it requests there.

mod answers;
mod launch;
mod naming;
mod parser_cases;
mod shipped;
mod site;
mod visit;
mod wire;

use std::num::NonZero;
use std::time::Duration;

use itertools::Itertools;
use repcheck_cases::{Case, DEFAULT_AGENT, ORIGIN, Profile, ROBOTS_URL, START_URL};
use repcheck_oracle::{Outcome, Request};

pub use launch::{Choice, Own, Program};
pub use parser_cases::portable;
pub use shipped::{Shipped, shipped};

use super::shipped::Progress;
use super::{Halt, Implementation, Reply};
use crate::format::{Answer, Identity};
use crate::sys::process::{Capture, Ending};
use crate::sys::threads;
use launch::Launcher;
use naming::Naming;
use site::Site;

/// How long one crawl may take.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(15);

pub struct Crawler {
    launcher: Launcher,
    naming: Naming,
    identity: Identity,
    jobs: NonZero<usize>,
    /// What it printed in the crawls that need explaining.
    stray: Capture,
}

impl Crawler {
    /// Installs it if need be, and checks that it follows links. One that did not would pass for
    /// obeying wherever the right thing is to fetch nothing.
    pub fn start(choice: &Choice, progress: Progress<'_>) -> anyhow::Result<Self> {
        let (launcher, identity) = choice.prepare(progress)?;
        let naming = choice.naming();
        let agent = naming.token(DEFAULT_AGENT).unwrap_or(DEFAULT_AGENT);
        let robots =
            format!("User-agent: {agent}\nDisallow: /mine\n\nUser-agent: *\nDisallow: /others\n");
        let [open, mine, others] =
            ["/open", "/mine", "/others"].map(|path| format!("{ORIGIN}{path}"));
        let site = Site::plain(robots.as_bytes(), &[&open, &mine, &others]);
        let visit = launcher.visit(&site, START_URL, agent)?;
        let fault = match visit.ending {
            Ending::TimedOut => {
                "did not end in time. It must exit when it runs out of links; \
                 --timeout gives it longer"
            }
            _ if !visit.requested(&open) => {
                "did not follow a link that robots.txt allows, so it cannot be tested. \
                 It must fetch %start% and the pages that it links to"
            }
            _ => {
                let by_other_name = visit.requested(ROBOTS_URL)
                    && visit.requested(&mine)
                    && !visit.requested(&others);
                return Ok(Self {
                    naming: if by_other_name { naming.unheeded() } else { naming },
                    launcher,
                    identity,
                    jobs: choice.jobs,
                    stray: Capture::default(),
                });
            }
        };
        let why = format!(
            "the crawler {fault}.\nIn a trial crawl {}.{}",
            visit.summary(&site),
            launcher.folder_advice()
        );
        Err(Halt::unusable(&why, &visit.output).into())
    }

    fn play_one(&self, case: &Case, profile: Profile, alone: bool) -> Result<Vec<Answer>, Halt> {
        let (Some(server), Some(first)) = (&case.server, case.checks.first()) else {
            return Ok(Vec::new());
        };
        let links = case.checks.iter().map(|check| check.url.as_str());
        let rename = |body| self.naming.rename(body, &first.agent);
        let site = match Site::new(server, &case.robots, links, rename) {
            Ok(site) => site,
            Err(why) => {
                return Ok(vec![Answer::new(Outcome::Unsupported, why); case.checks.len()]);
            }
        };
        let token = self.naming.token(&first.agent);
        let visit = (self.launcher).visit(&site, &server.start, token.unwrap_or(&first.agent))?;
        let answers = answers::of_scenario(&case.checks, &site, &visit, token, profile);
        if alone || answers.iter().any(|answer| answer.outcome.is_breakdown()) {
            self.stray.push(visit.output.as_bytes());
        }
        Ok(answers)
    }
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

    fn play(&mut self, scenarios: &[Case], profile: Profile) -> Result<Vec<Answer>, Halt> {
        let alone = scenarios.len() == 1;
        let play = |case| self.play_one(case, profile, alone);
        threads::map(scenarios, self.jobs.get(), play).into_iter().flatten_ok().collect()
    }

    fn diagnostics(&mut self) -> String {
        self.stray.text()
    }
}
