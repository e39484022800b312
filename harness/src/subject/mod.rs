//! What is under test: the reference, an adapter, a command or a crawler, behind one trait.

pub mod adapter;
mod breakdowns;
pub mod command;
mod crash;
pub mod crawler;
mod in_process;
pub mod reference;
pub mod shipped;
pub mod target;
mod timeouts;

use std::fmt;

use repcheck_cases::{Case, Profile, Seconds};
use repcheck_oracle::{Outcome, Request};

pub use breakdowns::Breakdowns;
pub use in_process::InProcess;
pub use timeouts::DEFAULT_TIMEOUT;

use crate::format::{Answer, Identity, Obstacle};
use crate::sys::interrupt::Interrupted;
use crate::sys::visible;

/// How many lines of a program's output are shown when it cannot be installed or started.
const OUTPUT_LINES: usize = 15;

/// A parser or crawler under test.
pub trait Implementation: Send {
    fn identity(&self) -> &Identity;

    /// Gives a reply for each request, with an answer for each query, in order.
    ///
    /// A batch is pipelined, so large ones are fastest. A crash or a hang is an [`Outcome`] of the
    /// query that caused it, never an `Err`.
    fn answer(&mut self, requests: &[Request]) -> Result<Vec<Reply>, Halt>;

    /// The same, but a reply may end at its first crash or hang. So a file that a parser cannot
    /// read costs a few deadlines, and not one for each query.
    fn answer_until_breakdown(&mut self, requests: &[Request]) -> Result<Vec<Reply>, Halt> {
        self.answer(requests)
    }

    /// Plays each of `scenarios`. Only a whole crawler can.
    fn play(&mut self, scenarios: &[Case], _profile: Profile) -> Result<Vec<Played>, Halt> {
        let answer = Answer::new(Outcome::Unsupported, "a parser fetches nothing");
        Ok(scenarios.iter().map(|case| Played::all(case, &answer)).collect())
    }

    /// The sitemaps and crawl delays for each request, as far as the implementation offers them.
    fn extras(&mut self, requests: &[Request]) -> Result<Vec<Extras>, Halt> {
        Ok(vec![Extras::default(); requests.len()])
    }

    /// What its hangs and crashes have cost, if it can have any.
    fn breakdowns(&mut self) -> Option<&mut Breakdowns> {
        None
    }

    fn obstacle(&mut self) -> Option<Obstacle> {
        self.breakdowns()?.obstacle()
    }

    /// Whether each query costs a process or as much time, so that thousands are too many.
    fn is_slow(&self) -> bool {
        false
    }

    /// What the parser has printed besides its replies, up to a cap.
    fn diagnostics(&mut self) -> String {
        String::new()
    }
}

/// Why no more answers can be had.
#[derive(Debug, thiserror::Error)]
pub enum Halt {
    /// The implementation could not be installed or started.
    #[error("{0}")]
    Unavailable(String),
    #[error("interrupted")]
    Interrupted,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    pub answers: Vec<Answer>,
    /// Empty unless they were asked for.
    pub extras: Extras,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    pub sitemaps: Option<Vec<String>>,
    /// One for each query.
    pub crawl_delays: Option<Vec<Option<Seconds>>>,
}

/// What a crawler did in one scenario.
#[derive(Debug, Default)]
pub struct Played {
    /// One for each check.
    pub answers: Vec<Answer>,
    /// Whether it waited for the scenario's crawl delay, if that was seen.
    pub has_waited: Option<bool>,
    /// How often it asked for robots.txt, if the scenario counts that.
    pub fetches: Option<u32>,
}

impl Played {
    fn all(case: &Case, answer: &Answer) -> Self {
        Self { answers: vec![answer.clone(); case.checks.len()], ..Self::default() }
    }
}

/// Does `work` with a limit on the time that the hangs and crashes of `implementation` may cost.
pub fn without_stalling<T>(
    implementation: &mut dyn Implementation,
    work: impl FnOnce(&mut dyn Implementation) -> T,
) -> T {
    let limit = |implementation: &mut dyn Implementation, is_limited| {
        implementation.breakdowns().into_iter().for_each(|it| it.set_limited(is_limited));
    };
    limit(implementation, true);
    let value = work(implementation);
    limit(implementation, false);
    value
}

impl Reply {
    pub fn has_breakdown(&self) -> bool {
        self.answers.iter().any(|answer| answer.outcome.is_breakdown())
    }

    /// The reply to a request whose queries were asked in these `parts`.
    fn join(parts: Vec<Self>) -> Self {
        let delays =
            parts.iter().map(|part| part.extras.crawl_delays.clone()).collect::<Option<Vec<_>>>();
        let sitemaps = parts.iter().find_map(|part| part.extras.sitemaps.clone());
        let extras = Extras { sitemaps, crawl_delays: delays.map(|delays| delays.concat()) };
        Self { answers: parts.into_iter().flat_map(|part| part.answers).collect(), extras }
    }
}

impl From<Vec<Answer>> for Reply {
    fn from(answers: Vec<Answer>) -> Self {
        Self { answers, extras: Extras::default() }
    }
}

impl Halt {
    fn cannot_start(program: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self::Unavailable(format!("cannot start `{program}`: {cause}"))
    }

    /// It started, but cannot be tested. Its last `output` may tell why.
    fn unusable(problem: &str, output: &str) -> Self {
        let message = format!("{problem}\n{}", visible::last_lines(output, OUTPUT_LINES));
        Self::Unavailable(message.trim_end().to_owned())
    }
}

impl From<Interrupted> for Halt {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

/// The plainest request there is. Its verdicts are allow, then disallow.
fn plain_request() -> Request {
    Request::for_paths("User-agent: *\nDisallow: /closed\n", ["/open", "/closed"])
}
