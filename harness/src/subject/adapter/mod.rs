//! A parser behind the adapter protocol: pipelining, restarts, and finding the query that failed.

pub mod doctor;
pub mod protocol;
pub mod serve;
mod session;

use std::process::Command;
use std::slice;
use std::time::{Duration, Instant};

use repcheck_oracle::{Outcome, Request};

use super::timeouts::{START_LIMIT, Timeouts};
use super::{Halt, Implementation, Reply, crash, plain_request};
use crate::format::{Answer, Identity};
use crate::sys::process::Capture;
use protocol::{Hello, Message, Trouble};
use session::Session;

const FIRST_REPLY: &str = "reply to a first, plain request";
/// The first request may load classes or compile, so it gets this many timeouts.
const WARM_UP_TIMEOUTS: u32 = 5;
/// The most that is sent ahead. After a crash it all has to be sent again.
const AHEAD_REQUESTS: usize = 512;
const AHEAD_BYTES: usize = 2 << 20;
/// A failed request is asked again in up to this many parts, and so on down to single queries.
const ISOLATION_PARTS: usize = 16;

pub struct Adapter {
    command: Command,
    identity: Identity,
    session: Option<Session>,
    timeouts: Timeouts,
    next_id: u64,
    /// The stray output of sessions that have ended.
    stray: Capture,
}

impl Adapter {
    /// Starts `command`. The adapter's hello fills in what `identity` leaves empty.
    pub fn start(command: Command, identity: Identity, timeout: Duration) -> Result<Self, Halt> {
        let (timeouts, stray) = (Timeouts::new(timeout), Capture::default());
        let mut adapter = Self { command, identity, session: None, timeouts, next_id: 0, stray };
        let (session, hello) = adapter.launch()?;
        adapter.session = Some(session);
        let identity = &mut adapter.identity;
        if identity.name.is_empty() {
            identity.name = hello.name;
        }
        identity.version = hello.version;
        identity.runtime = hello.runtime;
        identity.decoding = hello.decoding;
        Ok(adapter)
    }

    /// A session that has said hello and replied once.
    fn launch(&mut self) -> Result<(Session, Hello), Halt> {
        let program = self.command.get_program().display().to_string();
        let mut session = Session::spawn(&mut self.command)?;
        let (awaited, trouble) = match session.receive(START_LIMIT).and_then(Message::into_hello) {
            Ok(hello) => match self.warm_up(&mut session) {
                Ok(_) => return Ok((session, hello)),
                Err(trouble) => ([FIRST_REPLY; 2], trouble),
            },
            Err(trouble) => (["hello line", "hello"], trouble),
        };
        let ([missing, bad], (end, stray)) = (awaited, session.close());
        let problem = match trouble {
            Trouble::Interrupted => return Err(Halt::Interrupted),
            Trouble::Closed => format!("no {missing} came ({end})"),
            Trouble::TimedOut => {
                format!("no {missing} came in time (is the output flushed after each line?)")
            }
            Trouble::Unsound(fault) => format!("bad {bad}: {fault}"),
        };
        Err(Halt::unusable(
            &format!("the adapter, run by `{program}`, did not start: {problem}"),
            &stray,
        ))
    }

    fn warm_up(&self, session: &mut Session) -> Result<Reply, Trouble> {
        let (request, mut line) = (plain_request(), Vec::new());
        protocol::encode(0, &request, false, &mut line);
        session.send(line);
        let message = session.receive(self.timeouts.timeout.saturating_mul(WARM_UP_TIMEOUTS))?;
        message.into_reply(0, request.queries.len())
    }

    /// Appends replies to `replies`, up to the first request that gets no sound one. Gives what came
    /// in its place.
    fn stream(
        &mut self,
        requests: &[Request],
        sitemaps: bool,
        replies: &mut Vec<Reply>,
    ) -> Result<Option<Answer>, Halt> {
        let mut session = match self.session.take() {
            Some(session) => session,
            None => self.launch()?.0,
        };
        let first_id = self.next_id + 1;
        let (mut sent, mut bytes_ahead) = (0, 0);
        for (index, request) in requests.iter().enumerate() {
            if sent - index <= AHEAD_REQUESTS / 2 {
                let mut chunk = Vec::new();
                while sent < requests.len().min(index + AHEAD_REQUESTS) && bytes_ahead < AHEAD_BYTES
                {
                    self.next_id += 1;
                    protocol::encode(self.next_id, &requests[sent], sitemaps, &mut chunk);
                    bytes_ahead += requests[sent].size();
                    sent += 1;
                }
                if !chunk.is_empty() {
                    session.send(chunk);
                }
            }
            let started = Instant::now();
            let message = session.receive(self.timeouts.limit(request));
            let id = first_id + index as u64;
            match message.and_then(|message| message.into_reply(id, request.queries.len())) {
                Ok(reply) => replies.push(reply),
                Err(trouble) => return self.give_up(session, trouble).map(Some),
            }
            self.timeouts.answered(request, started.elapsed());
            bytes_ahead -= request.size();
        }
        self.session = Some(session);
        Ok(None)
    }

    /// Ends `session`, and gives the answer that its `trouble` counts as.
    fn give_up(&mut self, session: Session, trouble: Trouble) -> Result<Answer, Halt> {
        let (outcome, message) = match trouble {
            Trouble::Interrupted => return Err(Halt::Interrupted),
            Trouble::Unsound(fault) => (Outcome::BadReply, fault),
            Trouble::TimedOut => (Outcome::Timeout, self.timeouts.hung().to_owned()),
            Trouble::Closed => {
                let (end, stray) = session.close();
                self.stray.push(stray.as_bytes());
                return Ok(crash::answer(end, &stray));
            }
        };
        self.stray.push(session.kill().as_bytes());
        Ok(Answer { outcome, message: Some(message) })
    }

    /// Asks the queries of a failed request apart, so that only those that cause it fail.
    fn isolate(&mut self, request: &Request, failure: Answer) -> Result<Reply, Halt> {
        if request.queries.len() <= 1 {
            return Ok(vec![failure; request.queries.len()].into());
        }
        let mut answers = Vec::new();
        for queries in request.queries.chunks(request.queries.len().div_ceil(ISOLATION_PARTS)) {
            let alone = Request { robots: request.robots.clone(), queries: queries.to_vec() };
            answers.extend(
                self.answer(slice::from_ref(&alone))?.into_iter().flat_map(|reply| reply.answers),
            );
        }
        // Slowness adds up over queries, but a crash or a bad reply must not vanish.
        if failure.outcome != Outcome::Timeout
            && !answers.iter().any(|answer| answer.outcome.is_breakdown())
        {
            let message = failure
                .message
                .map(|message| format!("{message} (not when each query is asked alone)"));
            answers[0] = Answer { message, ..failure };
        }
        Ok(answers.into())
    }

    fn ask(&mut self, requests: &[Request], sitemaps: bool) -> Result<Vec<Reply>, Halt> {
        let mut replies = Vec::with_capacity(requests.len());
        while replies.len() < requests.len() {
            if let Some(failure) =
                self.stream(&requests[replies.len()..], sitemaps, &mut replies)?
            {
                let reply = self.isolate(&requests[replies.len()], failure)?;
                replies.push(reply);
            }
        }
        Ok(replies)
    }
}

impl Implementation for Adapter {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn answer(&mut self, requests: &[Request]) -> Result<Vec<Reply>, Halt> {
        self.ask(requests, false)
    }

    fn sitemaps(&mut self, request: &Request) -> Result<Option<Vec<String>>, Halt> {
        Ok(self.ask(slice::from_ref(request), true)?.pop().and_then(|reply| reply.sitemaps))
    }

    fn diagnostics(&mut self) -> String {
        // Only a process that has ended has said all that it will.
        if let Some(session) = self.session.take() {
            self.stray.push(session.close().1.as_bytes());
        }
        self.stray.text()
    }
}

impl Drop for Adapter {
    /// A coverage tool writes its data only on an orderly exit.
    fn drop(&mut self) {
        self.session.take().map(Session::close);
    }
}
