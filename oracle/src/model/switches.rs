//! How a stage asks whether a quirk is on, and how every answer to such questions is tried.

use std::cell::Cell;
use std::collections::VecDeque;
use std::iter;

use super::{Quirk, Quirks};

/// The quirks of one evaluation. It notes which of them are consulted.
///
/// A stage asks last, as in `line.contains(&0) && q.has(NulCutsLine)`, so that a quirk is consulted
/// only for an input that it touches. That keeps [`mixes`] and fitting cheap.
pub struct Switches {
    on: Quirks,
    consulted: Cell<Quirks>,
}

impl Switches {
    pub fn new(on: Quirks) -> Self {
        let consulted = Default::default();
        Self { on, consulted }
    }

    #[inline]
    pub fn has(&self, quirk: Quirk) -> bool {
        self.consulted.update(|consulted| consulted | quirk);
        self.on.contains(quirk)
    }

    pub fn consulted(&self) -> Quirks {
        self.consulted.get()
    }
}

/// Every result that `stage` can give when the `free` quirks are switched at will.
///
/// The first is that of `start`, and those nearest to it follow. Results may repeat.
pub fn mixes<T>(
    start: Quirks,
    free: Quirks,
    mut stage: impl FnMut(&Switches) -> T,
) -> impl Iterator<Item = T> {
    let mut first = Some((start, free));
    let mut queue = VecDeque::new();
    iter::from_fn(move || {
        let (on, mut free) = first.take().or_else(|| queue.pop_front())?;
        let q = Switches::new(on);
        let result = stage(&q);
        for quirk in (q.consulted() & free).iter() {
            free -= quirk;
            queue.push_back((on ^ quirk, free));
        }
        Some(result)
    })
}
