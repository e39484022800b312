#![doc = include_str!("../README.md")]

pub mod cause;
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
pub use judge::Judge;
pub use outcome::{Observation, Outcome};
