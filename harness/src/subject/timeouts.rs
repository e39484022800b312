//! How long a request may take.

use std::time::Duration;

use repcheck_oracle::Request;

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(2);
pub const START_LIMIT: Duration = Duration::from_secs(60);
/// Each this many bytes of a request add the timeout once more.
const BYTES_PER_TIMEOUT: f64 = 100_000.0;
const QUERIES_PER_TIMEOUT: f64 = 100.0;
/// A request with a smaller allowance than this is a small one.
const SMALL: f64 = 0.1;
/// The timeout is divided by these after the first hang, and after many.
const DIVISOR_AFTER_A_HANG: u32 = 4;
const DIVISOR_AFTER_MANY: u32 = 10;
const MANY_HANGS: u32 = 5;
/// A shortened timeout is at least this many times the slowest answer.
const SLOWEST_MARGIN: u32 = 4;

/// The deadlines of one implementation. They shorten once it has hung, so that many hangs do not
/// make a run slow, but stay well above its slowest answer to a small request.
#[derive(Debug)]
pub struct Timeouts {
    pub timeout: Duration,
    hangs: u32,
    slowest: Duration,
}

impl Timeouts {
    pub fn new(timeout: Duration) -> Self {
        Self { timeout, hangs: 0, slowest: Duration::ZERO }
    }

    pub fn limit(&self, request: &Request) -> Duration {
        let shortened = match self.hangs {
            0 => self.timeout,
            1..MANY_HANGS => self.timeout / DIVISOR_AFTER_A_HANG,
            _ => self.timeout / DIVISOR_AFTER_MANY,
        };
        shortened.max(self.slowest * SLOWEST_MARGIN).min(self.timeout)
            + self.timeout.mul_f64(allowance(request))
    }

    pub fn answered(&mut self, request: &Request, took: Duration) {
        if !is_large(request) {
            self.slowest = self.slowest.max(took);
        }
    }

    /// Notes a hang, and words it. The words hold no time, so that results repeat.
    pub fn hung(&mut self) -> &'static str {
        self.hangs += 1;
        "no answer before the deadline"
    }

    /// Takes back a hang that did not repeat. It may have been the machine's doing.
    pub fn pardon(&mut self) {
        self.hangs -= 1;
    }
}

pub fn is_large(request: &Request) -> bool {
    allowance(request) >= SMALL
}

fn allowance(request: &Request) -> f64 {
    request.size() as f64 / BYTES_PER_TIMEOUT + request.queries.len() as f64 / QUERIES_PER_TIMEOUT
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangs_shorten_the_deadline_but_not_the_allowance_for_size() {
        let large = Request { robots: vec![b'#'; 500_000], queries: Vec::new() };
        let mut timeouts = Timeouts::new(Duration::from_secs(2));
        assert_eq!(timeouts.limit(&Request::default()).as_millis(), 2000);
        timeouts.hung();
        assert_eq!(timeouts.limit(&Request::default()).as_millis(), 500);
        assert_eq!(timeouts.limit(&large).as_millis(), 10_500);
        timeouts.answered(&Request::default(), Duration::from_millis(300));
        assert_eq!(timeouts.limit(&Request::default()).as_millis(), 1200);
    }
}
