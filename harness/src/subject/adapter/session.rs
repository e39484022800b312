//! One process of an adapter, from its start to its end.

use std::io::{BufReader, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{fmt, thread};

use super::protocol::{self, Message, Trouble};
use crate::subject::Halt;
use crate::sys::interrupt;
use crate::sys::process::{Capture, Child, Deadline, Drain, TICK};

/// Replies that may wait to be read. An adapter that floods them is held up, not buffered.
const UNREAD_MESSAGES: usize = 16;
/// The time to exit in good order, at the end of input or after closing the output.
const EXIT_TIME: Duration = Duration::from_millis(500);

pub struct Session {
    child: Child,
    input: Sender<Vec<u8>>,
    messages: Receiver<Message>,
    /// Each stream has its own, so that their order does not vary from run to run.
    stdout: Capture,
    stderr: Capture,
    stderr_drain: Drain,
}

/// The exit status, unless the process had to be stopped.
pub struct End(pub Option<ExitStatus>);

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(status) => status.fmt(f),
            None => f.write_str("it closed its output"),
        }
    }
}

impl Session {
    pub fn spawn(command: &mut Command) -> Result<Self, Halt> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = Child::spawn(command)
            .map_err(|error| Halt::cannot_start(command.get_program().display(), error))?;
        let (stdout, stderr) = (Capture::default(), Capture::default());
        let stderr_drain = stderr.drain(child.take_stderr());

        // Both pipes have a thread, so that an adapter that does not read or write blocks nothing.
        let (input, chunks) = mpsc::channel::<Vec<u8>>();
        let mut stdin = child.take_stdin();
        thread::spawn(move || chunks.iter().try_for_each(|chunk| stdin.write_all(&chunk)));
        let (found, messages) = mpsc::sync_channel(UNREAD_MESSAGES);
        let (mut lines, stray) = (BufReader::new(child.take_stdout()), stdout.clone());
        thread::spawn(move || {
            while let Ok(Some(message)) = protocol::next_message(&mut lines, &stray)
                && found.send(message).is_ok()
            {}
        });
        Ok(Self { child, input, messages, stdout, stderr, stderr_drain })
    }

    /// Queues `bytes`. If the adapter has gone, [`Session::receive`] will tell.
    pub fn send(&self, bytes: Vec<u8>) {
        let _ = self.input.send(bytes);
    }

    pub fn receive(&mut self, limit: Duration) -> Result<Message, Trouble> {
        self.receive_by(&mut Deadline::new(limit))
    }

    pub fn receive_by(&mut self, deadline: &mut Deadline) -> Result<Message, Trouble> {
        while !interrupt::requested() {
            match self.messages.recv_timeout(TICK) {
                Ok(message) => return Ok(message),
                Err(RecvTimeoutError::Disconnected) => return Err(Trouble::Closed),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if self.child.exits_within(Duration::ZERO) {
                // A descendant may be holding the pipe open.
                let _ = self.child.stop();
                return self.messages.recv_timeout(EXIT_TIME).map_err(|_| Trouble::Closed);
            }
            if deadline.passed(&self.child) {
                return Err(Trouble::TimedOut);
            }
        }
        Err(Trouble::Interrupted)
    }

    /// How long it has waited for a CPU.
    pub fn starved(&self) -> Duration {
        self.child.starved()
    }

    /// Closes its input and lets it exit. Gives how it ended, and its stray output.
    pub fn close(self) -> (End, String) {
        self.end(EXIT_TIME)
    }

    /// Ends it at once. Gives its stray output.
    pub fn kill(self) -> String {
        self.end(Duration::ZERO).1
    }

    fn end(self, exit_time: Duration) -> (End, String) {
        let Self { mut child, input, messages, stdout, stderr, stderr_drain } = self;
        drop(input);
        let exited = child.exits_within(exit_time);
        let ending = End(child.stop().ok().filter(|_| exited));
        stderr_drain.wait();
        while messages.recv_timeout(TICK).is_ok() {}
        (ending, stdout.text() + &stderr.text())
    }
}
