//! The work behind each command: implementations in, results out. Nothing here prints.

pub mod check;
pub mod diagnose;
mod explain;
pub mod fuzz;
pub mod suite;
pub mod survey;
