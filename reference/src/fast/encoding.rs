//! Normalises a text through tables, which the compiler fills in from the plain module.

use super::octet_set::{OCTET_COUNT, OctetSet};
use crate::Profile;
use crate::encoding::{self, Escape, Form};

/// The most that one octet can grow to.
pub(super) const ESCAPE_LEN: usize = size_of::<Escape>();

/// A text that has only these octets is already in normal form.
pub(super) const STAYS_RAW: OctetSet = {
    let mut octets = OctetSet::EMPTY;
    let mut octet = 0;
    while octet < OCTET_COUNT {
        if encoding::stays_raw(octet as u8) {
            octets = octets.union(OctetSet::of(&[octet as u8]));
        }
        octet += 1;
    }
    octets
};

/// An octet in normal form: the first `len` of `text`, which hold `octets`.
#[derive(Clone, Copy)]
struct Normal {
    text: [u8; ESCAPE_LEN],
    len: u8,
    octets: OctetSet,
}

/// The normal form of every octet, by the form that it is found in.
struct Tables {
    raw: [Normal; OCTET_COUNT],
    escaped: [Normal; OCTET_COUNT],
}

const fn tables(profile: Profile) -> Tables {
    Tables { raw: table(Form::Raw, profile), escaped: table(Form::Escaped, profile) }
}

const fn table(found: Form, profile: Profile) -> [Normal; OCTET_COUNT] {
    let mut table = [Normal { text: [0; _], len: 0, octets: OctetSet::EMPTY }; _];
    let mut octet = 0;
    while octet < OCTET_COUNT {
        let (text, len) = match encoding::normal_form(octet as u8, found, profile) {
            Form::Raw => ([octet as u8; ESCAPE_LEN], 1),
            Form::Escaped => (encoding::escape(octet as u8), ESCAPE_LEN as u8),
        };
        table[octet] = Normal { text, len, octets: OctetSet::of(&text) };
        octet += 1;
    }
    table
}

/// Appends the normal form of `text`, in which nothing is a wildcard. Returns the octets appended.
pub(super) fn push_normal(out: &mut Vec<u8>, mut text: &[u8], profile: Profile) -> OctetSet {
    let Tables { raw, escaped } = match profile {
        Profile::Rfc9309 => const { &tables(Profile::Rfc9309) },
        Profile::Google => const { &tables(Profile::Google) },
    };
    let mut octets = OctetSet::EMPTY;
    let mut end = out.len();
    out.resize(end + ESCAPE_LEN * text.len(), 0);
    let room = out.as_mut_slice();
    while let [first, after_first @ ..] = text {
        let (normal, rest) = match encoding::unescape(text) {
            Some((octet, rest)) => (&escaped[usize::from(octet)], rest),
            None => (&raw[usize::from(*first)], after_first),
        };
        // Copying the whole entry needs no branch. The next octet overwrites any surplus.
        room[end..end + ESCAPE_LEN].copy_from_slice(&normal.text);
        end += usize::from(normal.len);
        octets = octets.union(normal.octets);
        text = rest;
    }
    out.truncate(end);
    octets
}

/// Whether a normal form that holds these `octets` may have other spellings.
#[inline]
pub(super) fn may_have_other_spellings(octets: OctetSet) -> bool {
    octets.contains(b'%') && octets.contains(b'?')
}
