//! The reference against the model, on any bytes as a file.
#![no_main]

use repcheck::job::fuzz::guided::{Target, assert_reference_equals_model};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert_reference_equals_model(&Target::RawBytes.request(bytes));
});
