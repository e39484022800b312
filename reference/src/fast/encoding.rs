//! Section 2.2.2: percent-encoding. Patterns and paths are compared in one normal form.

use memchr::memchr;

use super::octets::Octets;
use crate::Profile;

/// RFC 3986, section 2.3.
const UNRESERVED: Octets =
    Octets::of(b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~");

/// What is never escaped: all that a path or a query may hold raw, except `*` and `$`, which a
/// pattern can only spell as escapes (Figure 6).
///
/// Read to the letter, the RFC escapes every reserved octet. But its Figure 4 does not, and `/`
/// would then equal `%2F`.
pub(crate) const PLAIN: Octets = UNRESERVED.and(Octets::of(b"/?:@!&'()+,;="));

/// How a text writes an octet.
#[derive(Clone, Copy)]
enum Form {
    Raw,
    Escaped,
}

/// Whether the normal form has `octet` raw, given the form that it was found in.
const fn is_normally_raw(octet: u8, found: Form, profile: Profile) -> bool {
    match (profile, found) {
        // A `%` that starts no escape is left alone.
        (Profile::Rfc9309, Form::Raw) => PLAIN.has(octet) || octet == b'%',
        (Profile::Rfc9309, Form::Escaped) => UNRESERVED.has(octet),
        (Profile::Google, Form::Raw) => octet.is_ascii(),
        (Profile::Google, Form::Escaped) => false,
    }
}

/// An octet in normal form: the first `len` of `text`, which hold `octets`.
#[derive(Clone, Copy)]
struct Normal {
    text: [u8; 3],
    len: u8,
    octets: Octets,
}

/// The normal form of every octet, worked out by the compiler.
const fn table(found: Form, profile: Profile) -> [Normal; 256] {
    const HEX: &[u8] = b"0123456789ABCDEF";
    let mut table = [Normal { text: [0; 3], len: 0, octets: Octets::NONE }; 256];
    let mut octet = 0;
    while octet < 256 {
        let (text, len) = if is_normally_raw(octet as u8, found, profile) {
            ([octet as u8; 3], 1)
        } else {
            ([b'%', HEX[octet / 16], HEX[octet % 16]], 3)
        };
        table[octet] = Normal { text, len, octets: Octets::of(&text) };
        octet += 1;
    }
    table
}

/// Appends the normal form of `text`, in which nothing is a wildcard. Returns the octets appended.
pub(crate) fn push_normal(out: &mut Vec<u8>, mut text: &[u8], profile: Profile) -> Octets {
    const fn tables(profile: Profile) -> [[Normal; 256]; 2] {
        [table(Form::Raw, profile), table(Form::Escaped, profile)]
    }
    let [raw, escaped] = match profile {
        Profile::Rfc9309 => const { &tables(Profile::Rfc9309) },
        Profile::Google => const { &tables(Profile::Google) },
    };
    let mut octets = Octets::NONE;
    let mut end = out.len();
    out.resize(end + 3 * text.len(), 0);
    let room = out.as_mut_slice();
    while let [first, rest @ ..] = text {
        let normal;
        (normal, text) = match unescape(text) {
            Some((octet, rest)) => (&escaped[usize::from(octet)], rest),
            None => (&raw[usize::from(*first)], rest),
        };
        // Copying all three needs no branch. The next octet overwrites any surplus.
        room[end..end + 3].copy_from_slice(&normal.text);
        end += usize::from(normal.len);
        octets = octets.and(normal.octets);
    }
    out.truncate(end);
    octets
}

/// If `text` starts with an escape, its octet and the rest.
#[inline]
fn unescape(text: &[u8]) -> Option<(u8, &[u8])> {
    let [b'%', high, low, rest @ ..] = text else {
        return None;
    };
    let digit = |hex: &u8| char::from(*hex).to_digit(16);
    Some(((digit(high)? * 16 + digit(low)?) as u8, rest))
}

/// Figure 4: in a query, `:` and `/` equal their escapes. This gives the second spelling of a
/// normal form, with those two decoded after the first `?`, if there is any to decode.
///
/// It cannot replace the first spelling: `/*%2F` has no `?`, and must still match `/a?b=%2F`.
#[inline]
pub(crate) fn second_spelling(normal: &[u8], octets: Octets, profile: Profile) -> Option<Vec<u8>> {
    let possible = profile == Profile::Rfc9309 && octets.has(b'%') && octets.has(b'?');
    possible.then(|| decode_query(normal)).flatten()
}

fn decode_query(normal: &[u8]) -> Option<Vec<u8>> {
    let (path, mut query) = normal.split_at(memchr(b'?', normal)?);
    let mut decoded = Vec::with_capacity(normal.len());
    decoded.extend_from_slice(path);
    loop {
        let (octet, rest) = match query {
            [b'%', b'2', b'F', rest @ ..] => (b'/', rest),
            [b'%', b'3', b'A', rest @ ..] => (b':', rest),
            [octet, rest @ ..] => (*octet, rest),
            [] => return (decoded != normal).then_some(decoded),
        };
        decoded.push(octet);
        query = rest;
    }
}
