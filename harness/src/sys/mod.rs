//! What the harness needs of the system: processes, interrupts, files, threads and a safe terminal.

pub mod files;
pub mod folder;
pub mod interrupt;
pub mod process;
pub mod threads;
pub mod visible;
