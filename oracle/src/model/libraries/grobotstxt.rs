//! The Go module `grobotstxt`, which puts the escapes of a rule in upper case by clearing a bit.

use crate::model::Quirk::*;
use crate::model::Switches;
use crate::model::escapes::{Unit, units};

/// No URL holds it, so a pattern that does never matches.
const GARBLED: &[u8] = b"\xFF";

/// What stands for the pattern, if that spoils a decimal digit in it.
pub fn garbled(quirks: &Switches, pattern: &[u8]) -> Option<Vec<u8>> {
    let needs_rewriting = |unit: Unit| !unit.written.is_ascii() || unit.has_lower_hex();
    let has_digit = |unit: Unit| unit.is_escaped() && unit.written.iter().any(u8::is_ascii_digit);
    let is_affected = units(pattern).any(needs_rewriting) && units(pattern).any(has_digit);
    (is_affected && quirks.has(EscapeDigitsGarbled)).then(|| [pattern, GARBLED].concat())
}
