//! Reading and writing percent-escapes. No quirk bears on it.

use std::iter;

use percent_encoding::percent_encode_byte;

pub const ESCAPE_LENGTH: usize = "%00".len();

#[derive(Clone, Copy)]
pub enum Form {
    Raw,
    Escaped,
    AsWritten,
}

/// An octet, and the one or three octets that spell it.
#[derive(Clone, Copy)]
pub struct Unit<'a> {
    pub octet: u8,
    pub written: &'a [u8],
}

impl Unit<'_> {
    pub fn is_escaped(self) -> bool {
        self.written.len() == ESCAPE_LENGTH
    }

    pub fn has_lower_hex(self) -> bool {
        self.is_escaped() && self.written.iter().any(u8::is_ascii_lowercase)
    }
}

pub fn units(mut text: &[u8]) -> impl Iterator<Item = Unit<'_>> {
    iter::from_fn(move || {
        let (octet, width) = match escape_at_start(text) {
            Some(octet) => (octet, ESCAPE_LENGTH),
            None => (*text.first()?, 1),
        };
        let written = text.split_off(..width)?;
        Some(Unit { octet, written })
    })
}

pub fn escape_at_start(text: &[u8]) -> Option<u8> {
    let [b'%', high, low, ..] = *text else {
        return None;
    };
    let digit = |octet| char::from(octet).to_digit(16);
    u8::try_from(digit(high)? * 16 + digit(low)?).ok()
}

/// Writes each unit in the form that `form` picks, given whether it follows the first `?`.
pub fn rewrite(text: &[u8], mut form: impl FnMut(Unit, bool) -> Form) -> Vec<u8> {
    let mut out = Vec::with_capacity(text.len());
    let mut in_query = false;
    for unit in units(text) {
        match form(unit, in_query) {
            Form::Raw => out.push(unit.octet),
            Form::Escaped => out.extend(percent_encode_byte(unit.octet).as_bytes()),
            Form::AsWritten => out.extend(unit.written),
        }
        in_query |= unit.written == b"?";
    }
    out
}

/// Writes the `octets` that follow the first `?` in one form.
pub fn rewrite_query(text: &[u8], octets: &[u8], form: Form) -> Vec<u8> {
    let is_listed = |unit: Unit| octets.contains(&unit.octet);
    rewrite(text, |unit, in_query| if in_query && is_listed(unit) { form } else { Form::AsWritten })
}

pub fn decode_if(text: &[u8], test: impl Fn(Unit) -> bool) -> Vec<u8> {
    rewrite(text, |unit, _| if test(unit) { Form::Raw } else { Form::AsWritten })
}

pub fn decoded(text: &[u8]) -> Vec<u8> {
    rewrite(text, |_, _| Form::Raw)
}
