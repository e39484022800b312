//! A snapshot of a parser's behaviour, so that a gate can be adopted today and tightened later.
//!
//! `file` reads it, `reconcile` compares what was `observed` with it and gives a `gate`, and `edit` writes the update. `seen` is the set of
//! checks, and `answers` are those to generated inputs.

mod answers;
mod edit;
mod file;
mod gate;
mod observed;
mod reconcile;
mod seen;

pub use answers::{Inputs, PinnedAnswers};
pub use file::{Baseline, Entry, Scope, read_accepted, schema};
pub use gate::{Change, ChangedAnswers, Gate};
pub use observed::Observed;
