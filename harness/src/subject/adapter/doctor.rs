//! Checks an adapter against the protocol, one step at a time, and keeps the exchange.

use std::process::Command;
use std::time::Duration;

use itertools::Itertools;
use repcheck_oracle::{Outcome, Request};
use serde::Serialize;

use super::WARM_UP_TIMEOUTS;
use super::protocol::{self, Hello, Message, Trouble};
use super::session::Session;
use crate::subject::timeouts::{START_LIMIT, Timeouts};
use crate::subject::{Halt, Reply};

#[derive(Debug, Serialize)]
pub struct Transcript {
    pub hello: Option<Hello>,
    /// They end at the first that fails.
    pub steps: Vec<Step>,
    /// What it printed, on either stream, that was no message.
    pub other_output: String,
}

#[derive(Debug, Serialize)]
pub struct Step {
    pub title: &'static str,
    #[serde(flatten)]
    pub status: Status,
    pub exchange: Vec<Line>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase", tag = "status", content = "problem")]
pub enum Status {
    Ok,
    /// The protocol is kept, but the adapter may be calling its library wrongly.
    Warning(String),
    Failed(String),
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Line {
    Sent(String),
    Received(String),
}

impl Transcript {
    pub fn passed(&self) -> bool {
        let failed = |step: &Step| matches!(step.status, Status::Failed(_));
        !self.steps.iter().any(failed)
    }
}

/// Requests that are sent together.
struct Test {
    title: &'static str,
    requests: Vec<Request>,
    /// Without this, any well-formed reply will do.
    expected: Option<Expected>,
}

struct Expected {
    outcomes: &'static [Outcome],
    /// The status if they differ, and what may be why.
    otherwise: fn(String) -> Status,
    hint: &'static str,
}

fn tests() -> Vec<Test> {
    use Outcome::{Allow, Disallow};

    let request = |robots: &[u8]| Request::for_paths(robots, ["/first", "/second"]);
    let first = request(b"User-agent: *\nDisallow: /first\n");
    let second = request(b"User-agent: *\nDisallow: /second\n");
    let mut agents = Request::for_paths("User-agent: foobot\nDisallow: /first\n", ["/first"; 2]);
    agents.queries[1].agent = "otherbot".to_owned();
    let odd_url = Request::for_paths(first.robots.clone(), ["/é\u{2028}\"\\"]);
    let not_utf8 = request(b"User-agent: *\nDisallow: /\xE9\xFF\0\n");
    let large = request(&b"# padding padding padding padding padding padding\n".repeat(10_000));
    let survives = |title, request| Test { title, requests: vec![request], expected: None };
    vec![
        Test {
            title: "answers a plain request",
            requests: vec![first.clone()],
            expected: Some(Expected {
                outcomes: &[Disallow, Allow],
                otherwise: Status::Failed,
                hint: "Are the agent and the URL swapped, or does the library take a path?",
            }),
        },
        Test {
            title: "answers requests sent ahead, each for its own file",
            requests: vec![second, first],
            expected: Some(Expected {
                outcomes: &[Allow, Disallow, Disallow, Allow],
                otherwise: Status::Failed,
                hint: "Does the library keep the rules of an earlier request?",
            }),
        },
        Test {
            title: "tells agents apart",
            requests: vec![agents],
            expected: Some(Expected {
                outcomes: &[Disallow, Allow],
                otherwise: Status::Warning,
                hint: "Does the agent reach the library?",
            }),
        },
        survives("survives an empty file", request(b"")),
        survives("survives a file that is not UTF-8", not_utf8),
        survives("survives a URL that is not ASCII", odd_url),
        survives("survives a file of 500,000 bytes", large),
    ]
}

impl Test {
    fn status(&self, replies: &[Reply]) -> Status {
        let answers = replies.iter().flat_map(|reply| &reply.answers);
        let actual = answers.clone().map(|answer| answer.outcome).collect_vec();
        let Some(expected) = self.expected.as_ref().filter(|it| it.outcomes != actual) else {
            return Status::Ok;
        };
        let message = answers.filter_map(|answer| answer.message.as_deref()).next();
        (expected.otherwise)(format!(
            "expected {}, got {}. {}",
            expected.outcomes.iter().format(", "),
            actual.iter().format(", "),
            message.unwrap_or(expected.hint)
        ))
    }
}

pub fn check(mut command: Command, timeout: Duration) -> Result<Transcript, Halt> {
    let mut client = Client {
        session: Session::spawn(&mut command)?,
        timeouts: Timeouts::new(timeout.saturating_mul(WARM_UP_TIMEOUTS)),
        exchange: Vec::new(),
        last_id: 0,
    };
    let (hello, status) = match client.greet() {
        Ok(hello) => (Some(hello), Ok(Status::Ok)),
        Err(trouble) => (None, Err(trouble)),
    };
    let steps = vec![client.step("says hello", status)?];
    let mut transcript = Transcript { hello, steps, other_output: String::new() };
    for test in tests() {
        if transcript.passed() {
            let status = client.ask(&test.requests).map(|replies| test.status(&replies));
            transcript.steps.push(client.step(test.title, status)?);
        }
    }

    let (end, other_output) = client.session.close();
    transcript.other_output = other_output;
    if transcript.passed() {
        let status = match end.0 {
            Some(status) if status.success() => Status::Ok,
            _ => Status::Warning("it failed then, or had to be stopped".to_owned()),
        };
        transcript.steps.push(Step {
            title: "exits when its input ends",
            status,
            exchange: vec![],
        });
    }
    Ok(transcript)
}

struct Client {
    session: Session,
    timeouts: Timeouts,
    /// The lines of the current step.
    exchange: Vec<Line>,
    last_id: u64,
}

impl Client {
    fn greet(&mut self) -> Result<Hello, Trouble> {
        self.receive(START_LIMIT)?.into_hello()
    }

    fn ask(&mut self, requests: &[Request]) -> Result<Vec<Reply>, Trouble> {
        let numbered = (self.last_id + 1..).zip(requests);
        let mut lines = Vec::new();
        for (id, request) in numbered.clone() {
            protocol::encode(id, request, protocol::Wanted::Verdicts, &mut lines);
            self.last_id = id;
        }
        let text = String::from_utf8_lossy(&lines);
        (self.exchange).extend(text.lines().map(|line| Line::Sent(line.to_owned())));
        self.session.send(lines);
        let reply = |(id, request): (u64, &Request)| {
            let message = self.receive(self.timeouts.limit(request))?;
            message.into_reply(id, request.queries.len())
        };
        numbered.map(reply).collect()
    }

    fn receive(&mut self, limit: Duration) -> Result<Message, Trouble> {
        let message = self.session.receive(limit)?;
        self.exchange.push(Line::Received(message.to_string()));
        Ok(message)
    }

    fn step(&mut self, title: &'static str, result: Result<Status, Trouble>) -> Result<Step, Halt> {
        let failed = |problem: &str| Status::Failed(problem.to_owned());
        let status = match result {
            Ok(status) => status,
            Err(Trouble::Unsound(problem)) => Status::Failed(problem),
            Err(Trouble::Closed) => failed("it ended instead of answering"),
            Err(Trouble::TimedOut) => failed(
                "no message came in time. Is it one line of JSON, with \"protocol\" in a hello \
                 and \"verdicts\" in a reply? Is the output flushed after each line? \
                 Does the library hang?",
            ),
            Err(Trouble::Interrupted) => return Err(Halt::Interrupted),
        };
        Ok(Step { title, status, exchange: std::mem::take(&mut self.exchange) })
    }
}
