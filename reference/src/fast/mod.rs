//! All tuning. Nothing here changes an answer, only the time that it takes.
//!
//! A module with the name of a plain one does that one's job, and calls it wherever that costs no
//! speed. `tests/matcher/equivalence.rs` holds the two equal.

// Tuned versions of the plain modules, and the public type that joins them.
mod encoding;
mod group;
mod line;
mod path;
mod pattern;
mod record;
mod rules;

// Finding the few rules that could match.
mod index;
mod lengths;
mod pair_set;
mod rank;

// Finding a literal in a path.
mod searcher;
mod suffix_array;

// Testing many octets at once.
mod vector;

pub use group::choose_token;
pub use record::records;
pub use rules::Rules;
