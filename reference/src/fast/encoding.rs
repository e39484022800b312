//! Normalises a text through tables, which the compiler fills in from the plain module.

use memchr::memchr;
use wide::u8x16;

use super::searcher::Searcher;
use super::vector::{is, is_within, marks};
use crate::Profile;
use crate::encoding::{self, Escape, Form};

/// The most that one octet can grow to.
pub(super) const ESCAPE_LEN: usize = size_of::<Escape>();

/// Octets that start no escape are normalised this many at a time.
const BATCH_LEN: usize = 8;

const OCTET_COUNT: usize = 1 << u8::BITS;

static STAYS_RAW: [bool; OCTET_COUNT] = {
    let mut table = [false; _];
    let mut octet = 0;
    while octet < OCTET_COUNT {
        table[octet] = encoding::stays_raw(octet as u8);
        octet += 1;
    }
    table
};

#[inline]
pub(super) fn stays_raw(octet: u8) -> bool {
    STAYS_RAW[usize::from(octet)]
}

/// Sets each lane whose octet may not stay raw. A text with no such octet is in normal form. To
/// save steps, this takes in the rare `!` and `~`.
#[inline(always)]
pub(super) fn is_unusual(octets: u8x16) -> u8x16 {
    let is_angle_bracket = is(octets | u8x16::splat(b'<' ^ b'>'), b'>');
    let up_to_capitals = is_within(octets, b'&', b'Z') ^ is(octets, b'*') ^ is_angle_bracket;
    !(up_to_capitals | is_within(octets, b'a', b'z') | is(octets, b'_'))
}

/// An octet in normal form, and in the last place the length of that.
type Normal = [u8; ESCAPE_LEN + 1];

/// The normal form of every octet, by the form that it is found in.
struct Tables {
    raw: [Normal; OCTET_COUNT],
    escaped: [Normal; OCTET_COUNT],
}

impl Tables {
    const fn of(profile: Profile) -> Self {
        Self { raw: table(Form::Raw, profile), escaped: table(Form::Escaped, profile) }
    }

    const fn keeping_wildcards(mut self) -> Self {
        self.raw[b'*' as usize] = normal(b'*', Form::Raw);
        self
    }

    fn push_normal(&self, out: &mut Vec<u8>, mut text: &[u8]) {
        let mut end = out.len();
        out.resize(end + ESCAPE_LEN * text.len() + 1, 0);
        let room = out.as_mut_slice();
        while let [first, after_first @ ..] = text {
            if let Some((octets, rest)) = text.split_first_chunk::<BATCH_LEN>()
                && marks(octets, 0, |it| is(it, b'%')) == 0
            {
                let room = &mut room[end..][..ESCAPE_LEN * BATCH_LEN + 1];
                let push = |end, &octet| write(room, end, self.raw[usize::from(octet)]);
                end += octets.iter().fold(0, push);
                text = rest;
                continue;
            }
            let (normal, rest) = match encoding::unescape(text) {
                Some((octet, rest)) => (self.escaped[usize::from(octet)], rest),
                None => (self.raw[usize::from(*first)], after_first),
            };
            end = write(room, end, normal);
            text = rest;
        }
        out.truncate(end);
    }
}

/// Writes an octet's normal form at `at`, and returns where it ends. Copying the whole entry needs
/// no branch, and the next octet overwrites any surplus.
#[inline(always)]
fn write(room: &mut [u8], at: usize, normal: Normal) -> usize {
    room[at..at + normal.len()].copy_from_slice(&normal);
    // The remainder changes nothing, but lets the compiler drop a batch's checks of bounds.
    at + usize::from(normal[ESCAPE_LEN]) % normal.len()
}

const fn table(found: Form, profile: Profile) -> [Normal; OCTET_COUNT] {
    let mut table = [[0; _]; _];
    let mut octet = 0;
    while octet < OCTET_COUNT {
        table[octet] = normal(octet as u8, encoding::normal_form(octet as u8, found, profile));
        octet += 1;
    }
    table
}

const fn normal(octet: u8, form: Form) -> Normal {
    match (form, encoding::escape(octet)) {
        (Form::Raw, _) => [octet, 0, 0, 1],
        (Form::Escaped, [percent, high, low]) => [percent, high, low, ESCAPE_LEN as u8],
    }
}

/// Appends the normal form of a path. Only the RFC's profile has one.
pub(super) fn push_path(out: &mut Vec<u8>, text: &[u8]) {
    const { &Tables::of(Profile::Rfc9309) }.push_normal(out, text);
}

/// Appends the normal form of a pattern, in which each `*` is a wildcard.
pub(super) fn push_pattern(out: &mut Vec<u8>, text: &[u8], profile: Profile) {
    let tables = match profile {
        Profile::Rfc9309 => const { &Tables::of(Profile::Rfc9309).keeping_wildcards() },
        Profile::Google => const { &Tables::of(Profile::Google) },
    };
    tables.push_normal(out, text);
}

/// Whether [`encoding::other_spellings`] has any to give.
pub(super) fn has_other_spellings(normal: &[u8], profile: Profile) -> bool {
    let has_after = |mark, escape| Searcher::new(normal).find(escape, mark).is_some();
    profile == Profile::Rfc9309
        && memchr(b'?', normal).is_some_and(|at| has_after(at, b"%2F") || has_after(at, b"%3A"))
}
