mod cmd;

use std::process::ExitCode;

use clap::Parser;

/// The model, the judge and the protocol make many small allocations, often freed on another thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    cmd::Cli::parse().run().unwrap_or_else(|error| cmd::report_error(&error)).into()
}
