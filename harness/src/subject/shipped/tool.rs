//! Finding and running the toolchains' programs.

use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::Error;
use crate::subject::OUTPUT_LINES;
use crate::sys::process::{self, Ending};
use crate::sys::visible::last_lines;

const STEP_LIMIT: Duration = Duration::from_mins(20);

/// A program that is expected on `PATH`.
pub struct Tool {
    pub program: &'static str,
    /// Completes "install ...".
    pub provider: &'static str,
}

impl Tool {
    pub fn find(&self) -> Result<PathBuf, Error> {
        let Self { program, provider } = self;
        locate(program).ok_or_else(|| {
            Error::MissingToolchain(format!("`{program}` is not on PATH; install {provider}"))
        })
    }

    /// A command that runs in `folder`, out of reach of the settings in the user's own.
    pub fn command(&self, folder: &Path) -> Result<Command, Error> {
        let mut command = Command::new(self.find()?);
        command.current_dir(folder);
        Ok(command)
    }
}

/// Links are not followed: rustup's and pyenv's programs go by the name that they are called by.
pub fn locate(program: impl AsRef<OsStr>) -> Option<PathBuf> {
    path::absolute(which::which(program).ok()?).ok()
}

/// Runs one step of an install, and gives what it printed.
pub fn run(step: &str, command: &mut Command) -> Result<String, Error> {
    let finished = process::run(command.env("NO_COLOR", "1"), STEP_LIMIT).map_err(|error| {
        let program = command.get_program().display();
        Error::Install(format!("cannot start {program}: {error}"))
    })?;
    let ending = match finished.ending {
        Ending::Exited(status) if status.success() => return Ok(finished.stdout.trim().to_owned()),
        Ending::Exited(status) => format!("failed ({status})"),
        Ending::TimedOut => format!("took over {}", humantime::format_duration(STEP_LIMIT)),
        Ending::Interrupted => return Err(Error::Interrupted),
    };
    let output = anstream::adapter::strip_str(&(finished.stdout + &finished.stderr)).to_string();
    let tail = last_lines(&output, OUTPUT_LINES);
    Err(Error::Install(format!("`{step}` {ending}:\n{tail}")))
}

/// Like [`run`], for a question whose answer may be no.
pub fn probe(command: &mut Command) -> Result<Option<String>, Error> {
    match run("probe", command) {
        Err(Error::Interrupted) => Err(Error::Interrupted),
        answer => Ok(answer.ok()),
    }
}
