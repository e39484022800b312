//! Imitations of the internals of particular libraries. With no quirk on, none has any effect.

pub mod backtracking;
pub mod cylon;
pub mod grobotstxt;
pub mod heritrix;
pub mod robotspy;
pub mod texting_robots;
pub mod url_parsers;
pub mod urllib;
pub mod webrobots;
