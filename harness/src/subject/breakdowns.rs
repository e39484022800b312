//! What a parser's hangs and crashes have cost, so that they cannot stall a run.

use std::time::Duration;

use repcheck_oracle::{Outcome, Request};

use super::Reply;
use super::timeouts::is_large;
use crate::format::{Answer, Obstacle};

/// Under a limit, they may cost so many timeouts in all, and never less than that many default ones.
const TIMEOUTS: u32 = 7;
/// Fewer hangs than this say nothing about most files.
const TELLING_HANGS: usize = 2;
const NOT_ASKED: &str = "not asked, since hangs and crashes had used up the time";

type Listener = Box<dyn Fn(Obstacle) + Send>;

pub struct Breakdowns {
    limit: Duration,
    /// What they have cost since the limit was set, if it is.
    lost: Option<Duration>,
    has_large_hung: bool,
    answered: usize,
    hung: usize,
    obstacle: Option<Obstacle>,
    listener: Option<Listener>,
}

impl Breakdowns {
    pub fn new(timeout: Duration) -> Self {
        let limit = timeout.max(super::DEFAULT_TIMEOUT) * TIMEOUTS;
        Self {
            limit,
            lost: None,
            has_large_hung: false,
            answered: 0,
            hung: 0,
            obstacle: None,
            listener: None,
        }
    }

    /// While they are limited, queries that come after the time for them is up are `unsupported`.
    pub fn set_limited(&mut self, is_limited: bool) {
        self.lost = is_limited.then_some(Duration::ZERO);
    }

    pub fn obstacle(&self) -> Option<Obstacle> {
        self.obstacle
    }

    /// `listener` hears of an obstacle as soon as it is known.
    pub fn on_obstacle(&mut self, listener: impl Fn(Obstacle) + Send + 'static) {
        self.obstacle.into_iter().for_each(&listener);
        self.listener = Some(Box::new(listener));
    }

    /// Whether there is time for `request`, which may take up to `deadline`.
    pub(super) fn can_ask(&self, request: &Request, deadline: Duration) -> bool {
        let at_stake =
            if self.has_large_hung && is_large(request) { deadline } else { Duration::ZERO };
        self.lost.is_none_or(|lost| lost + at_stake < self.limit)
    }

    pub(super) fn not_asked(request: &Request) -> Reply {
        vec![Answer::new(Outcome::Unsupported, NOT_ASKED); request.queries.len()].into()
    }

    pub(super) fn lose(&mut self, time: Duration) {
        self.lost = self.lost.map(|lost| lost + time);
    }

    pub(super) fn miss_deadline(&mut self, request: &Request, deadline: Duration) {
        self.has_large_hung |= is_large(request);
        self.lose(deadline);
    }

    /// Counts the final `reply` to a request.
    pub(super) fn count(&mut self, reply: &Reply) {
        let has_hung = reply.answers.iter().any(|answer| answer.outcome == Outcome::Timeout);
        self.hung += usize::from(has_hung);
        self.answered += usize::from(!has_hung);
        if self.hung >= TELLING_HANGS && self.hung > self.answered {
            self.report(Obstacle::HangsOnMost);
        }
    }

    pub(super) fn report(&mut self, obstacle: Obstacle) {
        if self.obstacle.is_none() {
            self.obstacle = Some(obstacle);
            self.listener.iter().for_each(|listener| listener(obstacle));
        }
    }
}
