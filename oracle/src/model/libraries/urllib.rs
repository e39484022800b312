//! Python's `urllib.parse`, where a parser passes patterns through it as well as URLs.

use bstr::ByteSlice;

use crate::model::Quirk::*;
use crate::model::Switches;
use crate::model::escapes::{Unit, decode_if, units};

/// Whether it finds a broken IPv6 address in the pattern, and throws.
pub fn refuses(quirks: &Switches, pattern: &[u8]) -> bool {
    let host = pattern.strip_prefix(b"//").unwrap_or_default();
    let delimiter = host.iter().find(|octet| b"/?[]".contains(octet));
    matches!(delimiter, Some(b'[' | b']')) && quirks.has(FailsOnBracketedHost)
}

/// What decoding does to a text that is then parsed as a URL, which drops tabs and line ends.
pub fn decode_delimiters(quirks: &Switches, mut text: Vec<u8>) -> Vec<u8> {
    let matters = |unit: Unit| unit.is_escaped() && b"/?#;\t\r\n".contains(&unit.octet);
    if units(&text).any(matters) && quirks.has(DecodedBeforeSplitting) {
        text = decode_if(&text, matters);
        text.retain(|octet| !b"\t\r\n".contains(octet));
    }
    text
}

/// A pattern that is taken apart and joined again loses an empty host, fragment and query.
pub fn without_empty_parts(quirks: &Switches, mut pattern: Vec<u8>) -> Vec<u8> {
    let has_empty_host = matches!(pattern.strip_prefix(b"//"), Some([] | [b'/' | b'?' | b'#', ..]));
    if has_empty_host && quirks.has(DoubleSlashDroppedFromRule) {
        pattern.drain(.."//".len());
    }
    pattern.pop_if(|last| *last == b'#' && quirks.has(EmptyQueryDroppedFromRule));
    let has_empty_query = pattern.find_byte(b'?').is_some_and(|at| at + 1 == pattern.len());
    pattern.pop_if(|_| has_empty_query && quirks.has(EmptyQueryDroppedFromRule));
    pattern
}
