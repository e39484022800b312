//! Any parser behind the adapter protocol. Its verdicts stand in for its coverage.
#![no_main]

use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{LazyLock, Mutex};

use repcheck::job::fuzz::guided::{SIGNALS, Target};
use repcheck_fuzz::{Watched, adapter};

/// libFuzzer reads this section as more coverage, and clears it before each input.
#[unsafe(link_section = "__libfuzzer_extra_counters")]
static COUNTERS: [AtomicU8; SIGNALS] = [const { AtomicU8::new(0) }; SIGNALS];

static PARSER: LazyLock<Mutex<Watched>> = LazyLock::new(|| Watched::new(adapter()).into());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let signal = |number: usize| COUNTERS[number].store(1, Ordering::Relaxed);
    PARSER.lock().unwrap().check(&Target::Adapter.request(bytes), signal);
});
