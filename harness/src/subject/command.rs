//! A parser behind a command that is run once for each check.

use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

use regex::Regex;
use repcheck_cases::ORIGIN;
use repcheck_oracle::{Outcome, Query, Request};
use tempfile::TempDir;

use super::timeouts::{START_LIMIT, Timeouts};
use super::{Breakdowns, Halt, Implementation, Reply, crash, plain_request};
use crate::format::{Answer, Identity};
use crate::sys::process::{self, Capture, Ending, Finished, Template};
use crate::sys::visible::last_lines;

/// An agent and a path that no case has.
const CONTROL: &str = "repcheck-control";
/// From here on, exit codes are those by which a shell or a runtime tells of a signal or a failure.
const FIRST_FATAL_CODE: i32 = 126;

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
    breakdowns: Breakdowns,
    /// What is added to each deadline for starting the process.
    start_up: Duration,
    /// The last line of standard error in each of the first runs, which were sound.
    usual_complaints: Vec<String>,
    stray: Capture,
}

/// One run of the command.
struct Ran {
    answer: Answer,
    /// The last line of standard error, if the exit code of the verdict is also that of a failure.
    complaint: Option<String>,
}

impl From<Answer> for Ran {
    fn from(answer: Answer) -> Self {
        Self { answer, complaint: None }
    }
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
        let mut command = Self {
            template,
            signs,
            identity,
            scratch,
            timeouts: Timeouts::new(timeout),
            breakdowns: Breakdowns::new(timeout),
            start_up: START_LIMIT,
            usual_complaints: Vec::new(),
            stray: Capture::default(),
        };
        let (probe, started) = (plain_request(), Instant::now());
        for (query, expected) in probe.queries.iter().zip([Outcome::Allow, Outcome::Disallow]) {
            let Ran { answer, complaint } = command.run(&probe, query)?;
            command.usual_complaints.extend(complaint);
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
        if !self.can_ask(request) {
            return Ok(Breakdowns::not_asked(request).answers.remove(0));
        }
        let mut ran = self.run(request, query)?;
        // A pause may be the machine's doing.
        if ran.answer.outcome == Outcome::Timeout && self.can_ask(request) {
            ran = self.run(request, query)?;
            if ran.answer.outcome != Outcome::Timeout {
                self.timeouts.pardon();
            }
        }
        match ran.complaint.filter(|it| !self.usual_complaints.contains(it)) {
            Some(why) if self.gives_up(request, query, ran.answer.outcome, &why)? => {
                Ok(Answer::new(Outcome::Crash, format!("it gave up: {why}")))
            }
            _ => Ok(ran.answer),
        }
    }

    fn can_ask(&self, request: &Request) -> bool {
        self.breakdowns.can_ask(request, self.timeouts.limit(request))
    }

    /// Whether a run that ended with this `complaint` gave up, or only logged it and `said` a verdict.
    /// Both look the same, but one that gives up does so too where the verdict is plainly the other.
    fn gives_up(
        &mut self,
        request: &Request,
        query: &Query,
        said: Outcome,
        complaint: &str,
    ) -> Result<bool, Halt> {
        let other = said.mirrored();
        let mut repeats = |robots: Vec<u8>, query: &Query| {
            let ran = self.run(&Request { robots, queries: Vec::new() }, query)?;
            Ok::<_, Halt>(ran.answer.outcome == said && ran.complaint.as_deref() == Some(complaint))
        };
        if repeats(format!("user-agent: *\n{other}: /\n").into(), query)? {
            return Ok(true);
        }
        let group = format!("\n\nuser-agent: {CONTROL}\n{other}: /{CONTROL}\n");
        let control = |path: &str| Query { agent: CONTROL.into(), url: format!("{ORIGIN}/{path}") };
        Ok(repeats([&request.robots, group.as_bytes()].concat(), &control(CONTROL))?
            && (other != Outcome::Allow
                || repeats(request.robots.clone(), &control("robots.txt"))?))
    }

    fn run(&mut self, request: &Request, query: &Query) -> Result<Ran, Halt> {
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
                return Ok(Answer::new(Outcome::Unsupported, why).into());
            }
            Err(error) => return Err(Halt::cannot_start(self.template.line(), error)),
        };
        self.stray.push(finished.stderr.as_bytes());
        match finished.ending {
            Ending::Interrupted => Err(Halt::Interrupted),
            Ending::TimedOut => {
                self.breakdowns.miss_deadline(request, limit);
                Ok(Answer::new(Outcome::Timeout, self.timeouts.hung()).into())
            }
            Ending::Exited(status) => {
                self.timeouts.answered(request, started.elapsed());
                let read = |code| Some((code, self.signs.read(code, &finished)?));
                let Some((code, answer)) = status.code().and_then(read) else {
                    return Ok(crash::answer(status, &finished.stderr).into());
                };
                let is_doubtful =
                    matches!(self.signs, Signs::ExitCodes { .. }) && crash::may_be_failure(code);
                let complaint = Some(last_lines(&finished.stderr, 1))
                    .filter(|it| is_doubtful && !it.is_empty());
                Ok(Ran { answer, complaint })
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
            Self::Output { .. } if code >= FIRST_FATAL_CODE => return None,
            Self::Output { allow, disallow } => {
                // Google's runner matches line by line.
                let texts = || finished.stdout.lines().chain([finished.stdout.as_str()]);
                [allow, disallow].map(|pattern| texts().any(|text| pattern.is_match(text))).into()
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
            let reply = Reply::from(answers.collect::<Result<Vec<_>, _>>()?);
            self.breakdowns.count(&reply);
            Ok(reply)
        };
        requests.iter().map(reply).collect()
    }

    fn breakdowns(&mut self) -> Option<&mut Breakdowns> {
        Some(&mut self.breakdowns)
    }

    fn is_slow(&self) -> bool {
        true
    }

    fn diagnostics(&mut self) -> String {
        self.stray.text()
    }
}
