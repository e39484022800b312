//! The library behind the `repcheck` command.
//!
//! Each module is a layer, and imports only from those above it. The last layer, `cmd`, is part of
//! the binary. `docs/architecture.md` describes them.

pub mod sys;

pub mod format;

pub mod subject;

pub mod job;

pub mod report;

pub mod render;
