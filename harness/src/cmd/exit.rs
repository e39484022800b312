//! Exit codes, which scripts rely on.

use std::process::ExitCode;

use repcheck::format::Skipped;
use repcheck::render::document::{listing, paragraph};
use repcheck::render::line::{bad, bold};
use repcheck::subject::Halt;
use repcheck::sys::interrupt::Interrupted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Passed = 0,
    /// Deviations, regressions or findings.
    Deviations = 1,
    /// A wrong call or bad input. clap uses the same code.
    BadInput = 2,
    /// The implementation could not be installed or started.
    Unavailable = 3,
    Interrupted = 130,
}

impl Exit {
    pub fn passed_if(passed: bool) -> Self {
        if passed { Self::Passed } else { Self::Deviations }
    }

    /// This, unless one of the `skipped` was asked for by name.
    pub fn unless_named_in(self, skipped: &[Skipped]) -> Self {
        if skipped.iter().any(|it| it.named) { Self::Unavailable } else { self }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

/// Prints the chain of `error`, and gives its exit code.
pub fn report_error(error: &anyhow::Error) -> Exit {
    let message = format!("{error:#}");
    let mut lines = message.trim_end().lines();
    let first = bold(bad("error:")) + " " + lines.next().unwrap_or_default();
    super::output::tell(&(paragraph(first) + listing(lines)));
    match error.downcast_ref() {
        Some(Halt::Unavailable(_)) => {
            super::claims::remove_unfulfilled();
            Exit::Unavailable
        }
        Some(Halt::Interrupted) => Exit::Interrupted,
        None if error.is::<Interrupted>() => Exit::Interrupted,
        None => Exit::BadInput,
    }
}
