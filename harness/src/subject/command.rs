//! A parser behind a command that is run once for each check.

use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

use regex::Regex;
use repcheck_oracle::{Outcome, Query, Request};
use tempfile::TempDir;

use super::timeouts::{START_LIMIT, Timeouts};
use super::{Halt, Implementation, Reply, crash, plain_request};
use crate::format::{Answer, Identity};
use crate::sys::process::{self, Capture, Ending, Finished, Template};
use crate::sys::visible::last_lines;

/// How a command states its verdict.
#[derive(Clone, Debug)]
pub enum Signs {
    ExitCodes { allow: i32, disallow: i32 },
    Output { allow: Regex, disallow: Regex },
}

pub struct PerCheck {
    template: Template,
    signs: Signs,
    identity: Identity,
    scratch: TempDir,
    timeouts: Timeouts,
    /// What is added to each deadline for starting the process.
    start_up: Duration,
    stray: Capture,
}

impl PerCheck {
    /// Checks that the command can say both allow and disallow.
    pub fn start(
        template: Template,
        signs: Signs,
        identity: Identity,
        timeout: Duration,
    ) -> Result<Self, Halt> {
        let scratch = TempDir::with_prefix("repcheck").map_err(no_scratch)?;
        let (timeouts, start_up, stray) = (Timeouts::new(timeout), START_LIMIT, Capture::default());
        let mut command = Self { template, signs, identity, scratch, timeouts, start_up, stray };
        let (probe, started) = (plain_request(), Instant::now());
        for (query, expected) in probe.queries.iter().zip([Outcome::Allow, Outcome::Disallow]) {
            let answer = command.ask(&probe, query)?;
            if answer.outcome != expected {
                return Err(command.refusal(&probe, query, expected, &answer));
            }
        }
        command.start_up = started.elapsed();
        Ok(command)
    }

    fn refusal(&self, probe: &Request, query: &Query, expected: Outcome, answer: &Answer) -> Halt {
        let signs = match &self.signs {
            Signs::ExitCodes { allow, disallow } => {
                format!("exit {allow} for allow and {disallow} for disallow")
            }
            Signs::Output { allow, disallow } => {
                format!("print /{allow}/ for allow and /{disallow}/ for disallow")
            }
        };
        let problem = format!(
            "the command cannot say {expected}: it gave {answer} for {} under \"{}\"\n\
             It must take %robots% (a file), %user-agent% and %url%, and {signs}.",
            query.url,
            probe.robots.escape_ascii(),
        );
        Halt::unusable(&problem, &self.stray.text())
    }

    fn ask(&mut self, request: &Request, query: &Query) -> Result<Answer, Halt> {
        // Written for each query, in case the command changes it.
        let file = self.scratch.path().join("robots.txt");
        std::fs::write(&file, &request.robots).map_err(no_scratch)?;
        let values = [
            ("robots", &*file.to_string_lossy()),
            ("user-agent", &query.agent),
            ("url", &query.url),
        ];
        let started = Instant::now();
        let limit = self.start_up + self.timeouts.limit(request);
        let unfit = [ErrorKind::InvalidInput, ErrorKind::ArgumentListTooLong];
        let finished = match process::run(&mut self.template.fill(&values), limit) {
            Ok(finished) => finished,
            Err(error) if unfit.contains(&error.kind()) => {
                let why = format!("it does not fit in an argument: {error}");
                return Ok(Answer::new(Outcome::Unsupported, why));
            }
            Err(error) => return Err(Halt::cannot_start(self.template.line(), error)),
        };
        self.stray.push(finished.stderr.as_bytes());
        match finished.ending {
            Ending::Interrupted => Err(Halt::Interrupted),
            Ending::TimedOut => Ok(Answer::new(Outcome::Timeout, self.timeouts.hung())),
            Ending::Exited(status) => {
                self.timeouts.answered(request, started.elapsed());
                let answer = status.code().and_then(|code| self.signs.read(code, &finished));
                Ok(answer.unwrap_or_else(|| crash::answer(status, &finished.stderr)))
            }
        }
    }
}

impl Signs {
    /// The answer of a command that exited with `code`, or `None` if it crashed.
    fn read(&self, code: i32, finished: &Finished) -> Option<Answer> {
        if crash::is_exception(code, &finished.stderr) {
            return None;
        }
        let said = match self {
            Self::ExitCodes { allow, disallow } => (code == *allow, code == *disallow),
            Self::Output { allow, disallow } => {
                (allow.is_match(&finished.stdout), disallow.is_match(&finished.stdout))
            }
        };
        let unclear = match (said, self) {
            ((true, false), _) => return Some(Outcome::Allow.into()),
            ((false, true), _) => return Some(Outcome::Disallow.into()),
            ((true, true), _) => "both patterns match (try \\b around them)",
            (_, Self::Output { .. }) if code == 0 => "neither pattern matches",
            _ => return None,
        };
        let output = last_lines(&finished.stdout, 1);
        Some(Answer::new(Outcome::BadReply, format!("{unclear}: {output}")))
    }
}

fn no_scratch(error: io::Error) -> Halt {
    Halt::Unavailable(format!("cannot write the robots.txt to a temporary folder: {error}"))
}

impl Implementation for PerCheck {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn answer(&mut self, requests: &[Request]) -> Result<Vec<Reply>, Halt> {
        let reply = |request: &Request| {
            let answers = request.queries.iter().map(|query| self.ask(request, query));
            answers.collect::<Result<Vec<_>, _>>().map(Reply::from)
        };
        requests.iter().map(reply).collect()
    }

    fn is_slow(&self) -> bool {
        true
    }

    fn diagnostics(&mut self) -> String {
        self.stray.text()
    }
}
