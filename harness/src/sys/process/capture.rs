//! A child's output, kept up to a cap.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// How much is kept of the start, and as much again of the end.
const KEPT_BYTES: usize = 32 << 10;
/// A process that has left the group may hold the pipe open for ever.
const DRAIN_LIMIT: Duration = Duration::from_secs(2);

/// The start and the end of what was written to it. Clones share one buffer.
#[derive(Clone, Debug, Default)]
pub struct Capture(Arc<Mutex<Kept>>);

#[derive(Debug, Default)]
struct Kept {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    dropped: usize,
}

/// A thread that copies a stream into a [`Capture`].
pub struct Drain(Receiver<()>);

impl Drain {
    /// Waits for the stream's end.
    pub fn wait(&self) {
        let _ = self.0.recv_timeout(DRAIN_LIMIT);
    }
}

impl Capture {
    pub fn drain(&self, mut stream: impl Read + Send + 'static) -> Drain {
        let (running, drain) = mpsc::channel::<()>();
        let mut capture = self.clone();
        thread::spawn(move || {
            let _ = io::copy(&mut stream, &mut capture);
            drop(running);
        });
        Drain(drain)
    }

    pub fn push(&self, bytes: &[u8]) {
        let mut kept = self.kept();
        let (head, rest) = bytes.split_at(bytes.len().min(KEPT_BYTES - kept.head.len()));
        let (skipped, tail) = rest.split_at(rest.len().saturating_sub(KEPT_BYTES));
        kept.head.extend(head);
        kept.tail.extend(tail);
        let excess = kept.tail.len().saturating_sub(KEPT_BYTES);
        kept.tail.drain(..excess);
        kept.dropped += skipped.len() + excess;
    }

    pub fn text(&self) -> String {
        let kept = self.kept();
        let mut bytes = kept.head.clone();
        if kept.dropped > 0 {
            bytes.extend(format!("\n[{} bytes left out]\n", kept.dropped).bytes());
        }
        bytes.extend(&kept.tail);
        String::from_utf8_lossy(&bytes).into_owned()
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Capture {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_both_ends_of_a_flood() {
        let capture = Capture::default();
        capture.push(b"first");
        capture.push(&vec![b'.'; 10 * KEPT_BYTES]);
        capture.push(b"last");
        let text = capture.text();
        assert!(text.starts_with("first.") && text.ends_with(".last"));
        assert!(text.contains(&format!("[{} bytes left out]", 8 * KEPT_BYTES + 9)));
    }
}
