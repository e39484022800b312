//! Ctrl-C as a flag, so that a run unwinds: children are ended and findings are kept.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Once};

use crate::sys::process;

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on a signal sets the flag instead of ending the process.
///
/// Starting a child calls this. Until then there is nothing to clean up.
pub fn catch() {
    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| process::set_on_termination(&REQUESTED));
}

pub fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}

pub fn check() -> Result<(), Interrupted> {
    if requested() { Err(Interrupted) } else { Ok(()) }
}
