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
use protocol::Hello;
use session::{Session, Silence};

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
        let timeouts = Timeouts::new(timeout);
        let mut adapter = Self {
            command,
            identity,
            session: None,
            timeouts,
            next_id: 0,
            stray: Capture::default(),
        };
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
        let mut probe = Vec::new();
        protocol::encode(0, &plain_request(), false, &mut probe);
        let mut greet = || {
            let hello = session
                .receive(START_LIMIT)
                .map_err(|silence| (Some(silence), "no hello line came".to_owned()))?;
            let hello =
                hello.into_hello().map_err(|fault| (None, format!("bad hello: {fault}")))?;
            session.send(std::mem::take(&mut probe));
            let reply = session.receive(self.timeouts.timeout.saturating_mul(WARM_UP_TIMEOUTS));
            let reply = reply.map_err(|silence| {
                (Some(silence), "no reply to a first, plain request came".to_owned())
            })?;
            reply
                .into_reply(0, plain_request().queries.len())
                .map_err(|fault| (None, format!("bad reply to a first, plain request: {fault}")))?;
            Ok(hello)
        };
        let (silence, problem) = match greet() {
            Ok(hello) => return Ok((session, hello)),
            Err(failure) => failure,
        };
        let (ending, stray) = session.close();
        let detail = match silence {
            Some(Silence::Interrupted) => return Err(Halt::Interrupted),
            Some(Silence::Closed) => format!(" ({ending})"),
            Some(Silence::TimedOut) => {
                " in time (is the output flushed after each line?)".to_owned()
            }
            None => String::new(),
        };
        let problem = format!("the adapter, run by `{program}`, did not start: {problem}{detail}");
        Err(Halt::unusable(&problem, &stray))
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
            match message
                .map(|message| message.into_reply(first_id + index as u64, request.queries.len()))
            {
                Ok(Ok(reply)) => replies.push(reply),
                Ok(Err(fault)) => return Ok(Some(self.abandon(session, Outcome::BadReply, fault))),
                Err(Silence::TimedOut) => {
                    let message = self.timeouts.hung().to_owned();
                    return Ok(Some(self.abandon(session, Outcome::Timeout, message)));
                }
                Err(Silence::Closed) => return Ok(Some(self.crashed(session))),
                Err(Silence::Interrupted) => return Err(Halt::Interrupted),
            }
            self.timeouts.answered(request, started.elapsed());
            bytes_ahead -= request.size();
        }
        self.session = Some(session);
        Ok(None)
    }

    fn abandon(&mut self, session: Session, outcome: Outcome, message: String) -> Answer {
        self.stray.push(session.kill().as_bytes());
        Answer { outcome, message: Some(message) }
    }

    fn crashed(&mut self, session: Session) -> Answer {
        let (ending, stray) = session.close();
        self.stray.push(stray.as_bytes());
        crash::answer(ending, &stray)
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
