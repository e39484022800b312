//! Every type that repcheck saves or reads back. A change here must keep stored files opening.

mod answer;
mod arguments;
pub mod baseline;
pub mod cases;
mod counts;
pub mod diagnosis;
pub mod finding;
pub mod fuzz;
mod identity;
pub mod impact;
pub mod results;
pub mod saved;
mod shard;
pub mod survey;

pub use answer::Answer;
pub use arguments::{Arguments, Flag, Invocation, Subcommand};
pub use counts::{Band, Counts, Tally};
pub use identity::{Identity, Skipped};
pub use shard::Shard;
