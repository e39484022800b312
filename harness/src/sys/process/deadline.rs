//! A deadline that a busy machine does not make a sound parser miss.

use std::time::{Duration, Instant};

use super::Child;

/// How often a wait looks at its deadline and at Ctrl-C.
pub const TICK: Duration = Duration::from_millis(50);
/// However starved a child looks, the wait ends after this many times its limit.
const MOST_STRETCH: u32 = 50;
/// A longer gap between two looks means that we were suspended, and perhaps the child with us.
const LONGEST_GAP: Duration = TICK.saturating_mul(4);

/// Counts the time that a child spends running or sleeping, but not waiting for a CPU.
#[derive(Debug)]
pub struct Deadline {
    limit: Duration,
    charged: Duration,
    waited: Duration,
    last_look: Instant,
    last_cpu: Option<Duration>,
}

impl Deadline {
    pub fn new(limit: Duration) -> Self {
        Self {
            limit,
            charged: Duration::ZERO,
            waited: Duration::ZERO,
            last_look: Instant::now(),
            last_cpu: None,
        }
    }

    /// The most that the child can have used. The time before the first look and after the last is not seen.
    pub fn most_used(&self) -> Duration {
        self.charged + TICK * 2
    }

    /// Call it once a [`TICK`].
    pub fn passed(&mut self, child: &Child) -> bool {
        let elapsed = self.last_look.elapsed().min(LONGEST_GAP);
        self.last_look = Instant::now();
        let activity = child.activity();
        let used = activity.cpu.saturating_sub(self.last_cpu.unwrap_or(activity.cpu));
        self.last_cpu = Some(activity.cpu);
        self.charged += if activity.runnable { used.min(elapsed) } else { elapsed };
        self.waited += elapsed;
        self.charged >= self.limit || self.waited >= self.limit.saturating_mul(MOST_STRETCH)
    }
}
