#![doc = include_str!("../README.md")]

pub mod cause;
pub mod cure;
pub mod fit;
pub mod generate;
mod input;
pub mod judge;
pub mod model;
mod outcome;
pub mod score;
pub mod shrink;

pub use cause::Cause;
pub use input::{Input, Query, Request, lines};
pub use judge::{Judge, Judgement};
pub use outcome::{Observation, Outcome};

/// The reference's name for `profile`. Neither crate knows the other.
pub fn matcher_profile(profile: repcheck_cases::Profile) -> repcheck_reference::Profile {
    match profile {
        repcheck_cases::Profile::Rfc9309 => repcheck_reference::Profile::Rfc9309,
        repcheck_cases::Profile::Google => repcheck_reference::Profile::Google,
    }
}
