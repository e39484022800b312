//! How a stage asks whether a quirk is on, and how every answer to such questions is tried.

use std::cell::Cell;
use std::collections::VecDeque;
use std::iter;

use super::{Quirk, Quirks};

/// The quirks of one evaluation. It notes which of them are consulted.
///
/// A stage asks last, as in `line.contains(&0) && quirks.has(NulCutsLine)`, so that a quirk is
/// consulted only for an input that it touches. That keeps [`mixes`] and fitting cheap.
pub struct Switches {
    on: Quirks,
    consulted: Cell<Quirks>,
}

impl Switches {
    pub fn new(on: Quirks) -> Self {
        Self { on, consulted: Cell::default() }
    }

    #[inline]
    pub fn has(&self, quirk: Quirk) -> bool {
        self.consulted.update(|consulted| consulted | quirk);
        self.on.contains(quirk)
    }

    /// The choice of the first quirk that is on. Those after it are not consulted.
    pub fn first_on<T>(&self, choices: impl IntoIterator<Item = (Quirk, T)>) -> Option<T> {
        choices.into_iter().find_map(|(quirk, choice)| self.has(quirk).then_some(choice))
    }

    pub fn consulted(&self) -> Quirks {
        self.consulted.get()
    }
}

/// Declares an enum of behaviours that exclude each other, and `of`, which picks one.
///
/// The plain one comes first. Of the others, the first whose quirk is on takes its place.
macro_rules! choice {
    ($(#[$doc:meta])* enum $name:ident { $plain:ident, $($other:ident if $quirk:ident,)+ }) => {
        $(#[$doc])*
        enum $name { $plain, $($other,)+ }

        impl $name {
            fn of(quirks: &Switches) -> Self {
                quirks.first_on([$(($quirk, Self::$other)),+]).unwrap_or(Self::$plain)
            }
        }
    };
}
pub(super) use choice;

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
        let quirks = Switches::new(on);
        let result = stage(&quirks);
        for quirk in (quirks.consulted() & free).iter() {
            free -= quirk;
            queue.push_back((on ^ quirk, free));
        }
        Some(result)
    })
}
