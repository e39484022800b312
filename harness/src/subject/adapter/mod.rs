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
use super::{Breakdowns, Extras, Halt, Implementation, Reply, crash, plain_request};
use crate::format::{Answer, Identity, Obstacle};
use crate::sys::process::{Capture, Deadline};
use protocol::{Hello, Message, Trouble, Wanted};
use session::Session;

const FIRST_REPLY: &str = "reply to a first, plain request";
/// The first request may load classes or compile, so it gets this many timeouts.
const WARM_UP_TIMEOUTS: u32 = 5;
/// The most that is sent ahead. After a crash it all has to be sent again.
const AHEAD_REQUESTS: usize = 512;
const AHEAD_BYTES: usize = 2 << 20;
/// A failed request is asked again in up to this many parts, and so on down to single queries.
const ISOLATION_PARTS: usize = 16;
/// An adapter is slow if the plainest request takes this long in batches of each of these sizes, or of
/// those that there is time for. A busy machine delays a batch about as much as a single request.
const SLOW: Duration = Duration::from_millis(20);
const TRIED_BATCHES: [u32; 7] = [1, 2, 4, 8, 16, 32, 64];
const TIME_FOR_TRIES: Duration = Duration::from_secs(3);

pub struct Adapter {
    command: Command,
    identity: Identity,
    session: Option<Session>,
    timeouts: Timeouts,
    breakdowns: Breakdowns,
    is_slow: bool,
    next_id: u64,
    /// The stray output of sessions that have ended.
    stray: Capture,
}

impl Adapter {
    /// Starts `command`. The adapter's hello fills in what `identity` leaves empty.
    pub fn start(command: Command, identity: Identity, timeout: Duration) -> Result<Self, Halt> {
        let mut adapter = Self {
            command,
            identity,
            session: None,
            timeouts: Timeouts::new(timeout),
            breakdowns: Breakdowns::new(timeout),
            is_slow: false,
            next_id: 0,
            stray: Capture::default(),
        };
        let (session, hello) = adapter.launch()?;
        adapter.session = Some(session);
        adapter.is_slow = adapter.takes_long()?;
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
                Ok(reply) => {
                    let outcomes = reply.answers.iter().map(|answer| answer.outcome);
                    if outcomes.eq([Outcome::Disallow, Outcome::Allow]) {
                        self.breakdowns.report(Obstacle::Swapped);
                    }
                    return Ok((session, hello));
                }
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
        protocol::encode(0, &request, Wanted::Verdicts, &mut line);
        session.send(line);
        let message = session.receive(self.timeouts.timeout.saturating_mul(WARM_UP_TIMEOUTS))?;
        message.into_reply(0, request.queries.len())
    }

    fn takes_long(&mut self) -> Result<bool, Halt> {
        let first_try = Instant::now();
        for size in TRIED_BATCHES.into_iter().take_while(|_| first_try.elapsed() < TIME_FOR_TRIES) {
            let (batch, started) = (vec![plain_request(); size as usize], Instant::now());
            let starved = |it: &Self| it.session.as_ref().map(Session::starved).unwrap_or_default();
            let before = starved(self);
            let failure = self.stream(&batch, Wanted::Verdicts, &mut Vec::new())?;
            let allowed = SLOW * size + starved(self).saturating_sub(before);
            if failure.is_some() || started.elapsed() < allowed {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Appends replies to `replies`, up to the first request that gets no sound one. Gives what came
    /// in its place.
    fn stream(
        &mut self,
        requests: &[Request],
        wanted: Wanted,
        replies: &mut Vec<Reply>,
    ) -> Result<Option<Answer>, Halt> {
        let mut session = match self.session.take() {
            Some(session) => session,
            None => {
                let started = Instant::now();
                let (session, _) = self.launch()?;
                // Otherwise a busy machine would cost a parser its diagnosis.
                self.breakdowns.lose(started.elapsed().saturating_sub(session.starved()));
                session
            }
        };
        let first_id = self.next_id + 1;
        let (mut sent, mut bytes_ahead) = (0, 0);
        for (index, request) in requests.iter().enumerate() {
            if sent - index <= AHEAD_REQUESTS / 2 {
                let mut chunk = Vec::new();
                while sent < requests.len().min(index + AHEAD_REQUESTS) && bytes_ahead < AHEAD_BYTES
                {
                    self.next_id += 1;
                    protocol::encode(self.next_id, &requests[sent], wanted, &mut chunk);
                    bytes_ahead += requests[sent].size();
                    sent += 1;
                }
                if !chunk.is_empty() {
                    session.send(chunk);
                }
            }
            let started = Instant::now();
            let limit = self.timeouts.limit(request);
            let mut deadline = Deadline::new(limit);
            let message = session.receive_by(&mut deadline);
            let id = first_id + index as u64;
            match message.and_then(|message| message.into_reply(id, request.queries.len())) {
                Ok(reply) => replies.push(reply),
                Err(trouble) => {
                    let started = Instant::now();
                    let failure = self.give_up(session, trouble)?;
                    match failure.outcome {
                        // How long it then takes to kill says more of the machine than of the parser.
                        Outcome::Timeout => self.breakdowns.miss_deadline(request, limit),
                        _ => self.breakdowns.lose(started.elapsed()),
                    }
                    return Ok(Some(failure));
                }
            }
            // A wait for the CPU must not keep later deadlines long, and so use up the time for hangs.
            self.timeouts.answered(request, started.elapsed().min(deadline.most_used()));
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

    /// Asks the queries of a failed request again, and apart, so that only those that cause it fail.
    fn isolate(
        &mut self,
        request: &Request,
        failure: Answer,
        wanted: Wanted,
    ) -> Result<Reply, Halt> {
        let (queries, has_hung) = (&request.queries, failure.outcome == Outcome::Timeout);
        if queries.len() <= 1 && !has_hung || !self.can_ask(request) {
            return Ok(vec![failure; queries.len()].into());
        }
        let mut replies = Vec::new();
        for queries in queries.chunks(queries.len().div_ceil(ISOLATION_PARTS).max(1)) {
            let part = Request { robots: request.robots.clone(), queries: queries.to_vec() };
            if !self.can_ask(&part) {
                replies.push(Breakdowns::not_asked(&part));
            } else if let Some(failure) =
                self.stream(slice::from_ref(&part), wanted, &mut replies)?
            {
                let is_alone = queries.len() == 1;
                replies.push(if is_alone {
                    vec![failure].into()
                } else {
                    self.isolate(&part, failure, wanted)?
                });
                let has_broken_down = replies.last().is_some_and(Reply::has_breakdown);
                if has_broken_down && wanted == Wanted::VerdictsUntilBreakdown {
                    break;
                }
            }
        }
        let mut reply = Reply::join(replies);
        if !reply.has_breakdown() {
            // Slowness adds up over queries, and a pause may be the machine's. But a crash or a bad
            // reply must not vanish.
            if has_hung {
                self.timeouts.pardon();
            } else {
                let message =
                    failure.message.map(|it| format!("{it} (not when each query is asked alone)"));
                reply.answers[0] = Answer { message, ..failure };
            }
        }
        Ok(reply)
    }

    fn can_ask(&self, request: &Request) -> bool {
        self.breakdowns.can_ask(request, self.timeouts.limit(request))
    }

    fn ask(&mut self, requests: &[Request], wanted: Wanted) -> Result<Vec<Reply>, Halt> {
        let mut replies = Vec::with_capacity(requests.len());
        while let Some(rest @ [next, ..]) = requests.get(replies.len()..) {
            let (done, count) =
                (replies.len(), rest.iter().take_while(|it| self.can_ask(it)).count());
            if count == 0 {
                replies.push(Breakdowns::not_asked(next));
                continue;
            }
            if let Some(failure) = self.stream(&rest[..count], wanted, &mut replies)? {
                let reply = self.isolate(&requests[replies.len()], failure, wanted)?;
                replies.push(reply);
            }
            replies[done..].iter().for_each(|reply| self.breakdowns.count(reply));
        }
        Ok(replies)
    }
}

impl Implementation for Adapter {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn answer(&mut self, requests: &[Request]) -> Result<Vec<Reply>, Halt> {
        self.ask(requests, Wanted::Verdicts)
    }

    fn answer_until_breakdown(&mut self, requests: &[Request]) -> Result<Vec<Reply>, Halt> {
        self.ask(requests, Wanted::VerdictsUntilBreakdown)
    }

    fn extras(&mut self, requests: &[Request]) -> Result<Vec<Extras>, Halt> {
        Ok(self.ask(requests, Wanted::ExtrasToo)?.into_iter().map(|reply| reply.extras).collect())
    }

    fn breakdowns(&mut self) -> Option<&mut Breakdowns> {
        Some(&mut self.breakdowns)
    }

    fn is_slow(&self) -> bool {
        self.is_slow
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
