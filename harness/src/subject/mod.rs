//! What is under test: the reference, an adapter, a command or a crawler, behind one trait.

pub mod adapter;
pub mod command;
mod crash;
pub mod crawler;
mod in_process;
pub mod reference;
pub mod shipped;
pub mod target;
mod timeouts;

use std::fmt;

use repcheck_cases::{Case, Profile, checks};
use repcheck_oracle::{Outcome, Request};

pub use in_process::InProcess;
pub use timeouts::DEFAULT_TIMEOUT;

use crate::format::{Answer, Identity};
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

    /// Gives an answer for each check of `scenarios`, in order. Only a whole crawler can.
    fn play(&mut self, scenarios: &[Case], _profile: Profile) -> Result<Vec<Answer>, Halt> {
        let answer = Answer::new(Outcome::Unsupported, "a parser fetches nothing");
        Ok(vec![answer; checks(scenarios).count()])
    }

    /// The sitemaps in the request's file, if the implementation lists them.
    fn sitemaps(&mut self, _request: &Request) -> Result<Option<Vec<String>>, Halt> {
        Ok(None)
    }

    /// Whether each query costs a process, so that thousands are too many.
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
    /// Only in reply to [`Implementation::sitemaps`].
    pub sitemaps: Option<Vec<String>>,
}

impl From<Vec<Answer>> for Reply {
    fn from(answers: Vec<Answer>) -> Self {
        Self { answers, sitemaps: None }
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
