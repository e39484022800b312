//! The files that a command is to write. They are checked before the work starts.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, ensure};
use repcheck::sys::files;

/// The named outputs that are not yet written.
static PENDING: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Refuses `output` if it is one of the `inputs` or another output, or cannot be written.
pub fn claim(output: &Path, inputs: &[PathBuf]) -> Result<()> {
    let name = output.display();
    if !files::is_stream(output) {
        let is_it = |other: &PathBuf| files::is_same(output, other);
        ensure!(
            !inputs.iter().any(is_it),
            "{name}: this command reads that file, so choose another output"
        );
        ensure!(!pending().iter().any(is_it), "{name}: it is given for two outputs");
        pending().push(output.to_owned());
    }
    files::require_writable(output)
}

pub fn fulfil(output: &Path) {
    pending().retain(|path| path != output);
}

/// Removes what an earlier run left in the place of a result that never came, lest it pass for one.
pub fn remove_unfulfilled() {
    for path in pending().iter().filter_map(|path| fs::canonicalize(path).ok()) {
        let _ = fs::remove_file(path);
    }
}

fn pending() -> MutexGuard<'static, Vec<PathBuf>> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}
