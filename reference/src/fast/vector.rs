//! Tests sixteen octets of a text at a time.

use std::iter;

use wide::{i8x16, u8x16};

pub(super) const VECTOR_LEN: usize = size_of::<u8x16>();

/// Sets each lane that holds `octet`.
#[inline(always)]
pub(super) fn is(octets: u8x16, octet: u8) -> u8x16 {
    octets.simd_eq(u8x16::splat(octet))
}

/// Sets each lane that holds an octet from `first` to `last`, which are printable ASCII.
#[inline(always)]
pub(super) fn is_within(octets: u8x16, first: u8, last: u8) -> u8x16 {
    // Moving `last` to the greatest signed value leaves one bound to compare with.
    let shift = i8::MAX.cast_unsigned() - last;
    let moved = (octets + u8x16::splat(shift)).cast_signed();
    moved.simd_gt(i8x16::splat((first + shift - 1).cast_signed())).cast_unsigned()
}

/// The first place at or after `from` whose octet passes `test`.
#[inline(always)]
pub(super) fn position(text: &[u8], from: usize, test: impl Fn(u8x16) -> u8x16) -> Option<usize> {
    let mut rest = &text[from..];
    while let Some((&octets, after @ [_, ..])) = rest.split_first_chunk() {
        if let Some(offset) = set_bits(test(u8x16::from_array(octets)).to_bitmask().into()).next() {
            return Some(text.len() - rest.len() + offset);
        }
        rest = after;
    }
    let at = text.len() - rest.len();
    Some(at + set_bits(marks(text, at, test)).next()?)
}

/// A bit for each of the sixteen octets from `at` on that passes `test`, and none past the end of
/// the text. `at` is at most its length.
#[inline(always)]
pub(super) fn marks(text: &[u8], at: usize, test: impl Fn(u8x16) -> u8x16) -> u64 {
    let mark = |octets| u64::from(test(u8x16::from_array(octets)).to_bitmask());
    match text.len().checked_sub(VECTOR_LEN) {
        // Near the end, the vector starts early and its first lanes are dropped.
        Some(last_start) => {
            let start = at.min(last_start);
            mark(*text[start..].first_chunk().expect("a whole vector")) >> (at - start)
        }
        None => (mark(padded(text)) & ((1 << text.len()) - 1)) >> at,
    }
}

/// A text shorter than a vector, with zeros after it. Two loads that overlap beat a copy.
#[inline(always)]
fn padded(text: &[u8]) -> [u8; VECTOR_LEN] {
    let join = |first: u64, last: u64, width: usize| {
        u128::from(first) | u128::from(last) << (u8::BITS as usize * (text.len() - width))
    };
    let octets = if let (Some(&first), Some(&last)) = (text.first_chunk(), text.last_chunk()) {
        join(u64::from_le_bytes(first), u64::from_le_bytes(last), size_of::<u64>())
    } else if let (Some(&first), Some(&last)) = (text.first_chunk(), text.last_chunk()) {
        join(u32::from_le_bytes(first).into(), u32::from_le_bytes(last).into(), size_of::<u32>())
    } else {
        text.iter().rfold(0, |octets, &octet| octets << u8::BITS | u32::from(octet)).into()
    };
    octets.to_le_bytes()
}

/// The places of the bits that are set, from the lowest up.
#[inline(always)]
pub(super) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}
