//! Child processes that cannot outlive, flood or stall a run.

mod capture;
mod deadline;
mod template;
mod unix;
mod watchdog;

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

pub use capture::{Capture, Drain};
pub use deadline::{Deadline, TICK};
pub use template::Template;
pub use unix::{Child, new_file_permissions, set_on_termination};

use crate::sys::interrupt;

/// A command that has run.
#[derive(Debug)]
pub struct Finished {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Interrupted,
}

/// Runs `command` with no input, and then ends whatever it has left running.
pub fn run(command: &mut Command, limit: Duration) -> io::Result<Finished> {
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = Child::spawn(command)?;
    let (stdout, stderr) = (Capture::default(), Capture::default());
    let drains = [stdout.drain(child.take_stdout()), stderr.drain(child.take_stderr())];
    let mut deadline = Deadline::new(limit);
    let cut_short = loop {
        if child.exits_within(TICK) {
            break None;
        } else if interrupt::requested() {
            break Some(Ending::Interrupted);
        } else if deadline.passed(&child) {
            break Some(Ending::TimedOut);
        }
    };
    let status = child.stop()?;
    drains.iter().for_each(Drain::wait);
    let ending = cut_short.unwrap_or(Ending::Exited(status));
    Ok(Finished { ending, stdout: stdout.text(), stderr: stderr.text() })
}
