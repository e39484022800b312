//! Rewrites of characters, made alike in the patterns and in the URL.

use std::collections::HashMap;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode, percent_encode};
use repcheck_cases::ORIGIN;

use super::parsed::Parsed;
use crate::Input;
use crate::shrink::parts::{Unit, units};

const ESCAPE_LENGTH: usize = "%00".len();

pub fn plain_origin(parsed: &Parsed<'_>) -> Option<Input> {
    let [origin, path, fragment] = parsed.url();
    let url = || format!("{ORIGIN}/{}", path.strip_prefix('/').unwrap_or(path));
    let is_plain = origin == ORIGIN && path.starts_with('/') && fragment.is_empty();
    (!is_plain).then(|| Input { url: url(), ..parsed.input.clone() })
}

pub fn upper_case_hex(parsed: &Parsed<'_>) -> Option<Input> {
    respell(parsed, |unit, text| unit.is_escaped.then(|| text.to_ascii_uppercase()))
}

/// Decodes what is unreserved, and escapes what is not ASCII. In a query, `:` and `/` are raw.
pub fn spell_alike(parsed: &Parsed<'_>) -> Vec<Input> {
    let spell = |raw: &str| {
        respell(parsed, |unit, text| match unit.character? {
            c if c.is_ascii_alphanumeric() || raw.contains(c) => {
                unit.is_escaped.then(|| vec![c as u8])
            }
            c if c.is_ascii() || unit.is_escaped => None,
            _ => Some(percent_encode(text, NON_ALPHANUMERIC).to_string().into()),
        })
    };
    let in_query = parsed.url()[1].contains('?').then(|| spell("-._~:/"));
    in_query.into_iter().chain([spell("-._~")]).flatten().collect()
}

pub fn non_ascii_to_letters(parsed: &Parsed<'_>) -> Option<Input> {
    to_letters(parsed, |unit| unit.character.is_none_or(|c| !c.is_ascii()))
}

pub fn escapes_to_letters(parsed: &Parsed<'_>) -> Option<Input> {
    to_letters(parsed, |unit| unit.is_escaped || matches!(unit.character, Some('*' | '$' | '%')))
}

pub fn query_to_path(parsed: &Parsed<'_>) -> Option<Input> {
    to_letters(parsed, |unit| unit.character == Some('?') && !unit.is_escaped)
}

pub fn punctuation_to_letters(parsed: &Parsed<'_>) -> Option<Input> {
    let is_punctuation =
        |c: char| c.is_ascii() && !c.is_ascii_alphanumeric() && !"/?*$".contains(c);
    to_letters(parsed, |unit| unit.character.is_some_and(is_punctuation))
}

pub fn capitals_to_letters(parsed: &Parsed<'_>) -> Option<Input> {
    to_letters(parsed, |unit| unit.character.is_some_and(|c| c.is_ascii_uppercase()))
}

pub fn slashes_to_letters(parsed: &Parsed<'_>) -> Option<Input> {
    to_letters(parsed, |unit| unit.character == Some('/') && unit.range.start > 0)
}

/// Each character that is chosen becomes a letter of its own, as often as it counts in a length.
fn to_letters(parsed: &Parsed<'_>, is_chosen: impl Fn(&Unit) -> bool) -> Option<Input> {
    let (mut unused, mut letters) = (None, HashMap::new());
    respell(parsed, |unit, text| {
        let octets = Vec::from_iter(percent_decode(is_chosen(unit).then_some(text)?));
        // A character that differs from its escape gets another letter than that.
        let equals_escape = unit
            .character
            .is_none_or(|c| !c.is_ascii() || c.is_alphanumeric() || "-._~*$".contains(c));
        let is_escape =
            unit.is_escaped || !octets.is_ascii() || matches!(unit.character, Some('*' | '$'));
        let length = octets.len() * if is_escape { ESCAPE_LENGTH } else { 1 };
        let next = || unused.get_or_insert_with(|| parsed.unused_letters()).next();
        let letter =
            *letters.entry((octets, unit.is_escaped || equals_escape)).or_insert_with(next);
        Some(vec![letter?; length])
    })
}

/// The input with each character that `change` gives another text for. Wildcards and anchors stay.
fn respell(
    parsed: &Parsed<'_>,
    mut change: impl FnMut(&Unit, &[u8]) -> Option<Vec<u8>>,
) -> Option<Input> {
    let mut respelt = |text: &[u8], kept: &[u8]| {
        // Most texts have nothing to change, and need not be taken apart.
        if text.iter().skip(1).all(|octet| octet.is_ascii_lowercase() || kept.contains(octet)) {
            return None;
        }
        let mut out = Vec::new();
        for unit in units(text) {
            let old = &text[unit.range.clone()];
            let new = if kept.contains(&old[0]) { None } else { change(&unit, old) };
            out.extend(new.as_deref().unwrap_or(old));
        }
        Some(out)
    };
    let file = parsed.with_values(|_, line, value| {
        respelt(line.is_rule().then_some(value)?, b"*$").map(Into::into)
    });
    match respelt(parsed.url()[1].as_bytes(), b"") {
        Some(path) => parsed.with_path(file, &path),
        None => file,
    }
}
