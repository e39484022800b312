//! How a stage asks whether a quirk is on.

use std::cell::Cell;

use super::{Quirk, Quirks};

/// The quirks of one evaluation. It notes which of them are consulted.
///
/// A stage asks last, as in `line.contains(&0) && quirks.has(NulCutsLine)`, so that a quirk is
/// consulted only for an input that it touches. That keeps fitting cheap.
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
