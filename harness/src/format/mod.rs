//! Every type that repcheck saves or reads back. A change here must keep stored files opening.

mod answer;
mod arguments;
pub mod baseline;
pub mod cases;
mod counts;
mod cure;
mod diagnosis;
mod finding;
mod fuzz;
mod identity;
mod impact;
mod results;
pub mod saved;
mod selection;
mod shard;
mod survey;

pub use answer::Answer;
pub use arguments::{Arguments, Flag, Invocation, Subcommand};
pub use counts::{Band, Counts, Tally};
pub use cure::Cure;
pub use diagnosis::*;
pub use finding::*;
pub use fuzz::*;
pub use identity::{Identity, Skipped};
pub use impact::*;
pub use results::*;
pub use selection::{Selection, firmness};
pub use shard::Shard;
pub use survey::*;
