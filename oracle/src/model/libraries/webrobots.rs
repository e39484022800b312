//! The Ruby gem `webrobots` and the Go module `benjaminestes`, which can throw while they match.

use bstr::ByteSlice;

use crate::model::Quirk::*;
use crate::model::matching::Match;
use crate::model::{Pattern, Switches, escapes};

/// Whether the parser, trying the longest patterns first, comes to this one and throws.
pub fn throws(quirks: &Switches, pattern: &Pattern, matches: &[Match], url: &str) -> bool {
    let written = &pattern.written;
    !written.is_ascii()
        && matches.iter().all(|found| found.pattern.written.len() <= written.len())
        && (!written.is_utf8() && quirks.has(FailsOnInvalidUtf8Rule)
            || !escapes::decoded(url.as_bytes()).is_ascii() && quirks.has(FailsOnNonAsciiRule))
}
