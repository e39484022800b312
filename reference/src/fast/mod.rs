//! The tuned matcher.

// In the order of the RFC's section 2.2.
mod line;
mod record;

mod group;

mod encoding;
mod path;
mod pattern;
mod rules;

// These change no verdict, only the time that it takes.
mod index;
mod lengths;
mod octets;
mod search;

pub use group::Group;
pub use record::{Key, Record, records};
pub use rules::{Decision, Reason, Rule, RuleKind, Rules};
