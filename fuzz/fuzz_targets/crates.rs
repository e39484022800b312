//! The Rust parsers, linked in so that their own coverage guides the search.
#![no_main]

use std::sync::{LazyLock, Mutex};

use repcheck::job::fuzz::guided::Target;
use repcheck_fuzz::{Watched, crates};

static PARSERS: LazyLock<Mutex<Watched>> = LazyLock::new(|| Watched::new(crates::chosen()).into());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    PARSERS.lock().unwrap().check(&Target::Crates.request(bytes), |_| ());
});
