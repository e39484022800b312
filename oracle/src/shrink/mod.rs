//! Greedy shrinking that cannot drift to an input with something new in it.

mod edits;
pub mod parts;
mod shape;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;

use bstr::ByteSlice;

pub use shape::Shape;

use crate::Input;
use edits::{PASSES, Parts};

/// The most that one shrink may try, in bytes. It is work and not time, so that results repeat.
const EFFORT: usize = 48 << 20;
const EFFORT_PER_TRY: usize = 8 << 10;
const EFFORT_PER_LINE: usize = 200;

/// Shrinks `input` in place while `still_fails` holds. A `Break` from it ends the search early.
pub fn shrink<B>(
    input: &mut Input,
    mut still_fails: impl FnMut(&Input) -> ControlFlow<B, bool>,
) -> ControlFlow<B> {
    let mut shape = Shape::of(input);
    let (hasher, mut tried) = (RandomState::new(), HashSet::new());
    let mut effort = 0;
    let mut passes = PASSES.iter().cycle();
    let mut idle_passes = 0;
    while idle_passes < PASSES.len()
        && let Some(pass) = passes.next()
    {
        idle_passes += 1;
        let (mut proposed, mut next) = (pass(&Parts::of(input)), 0);
        while let Some(edit) = proposed.get(next) {
            next += 1;
            let Some(candidate) = edits::apply(input, edit) else {
                continue;
            };
            if !tried.insert(hasher.hash_one(&candidate)) {
                continue;
            }
            effort += EFFORT_PER_TRY
                + candidate.size()
                + EFFORT_PER_LINE * candidate.robots.lines().count();
            if effort > EFFORT {
                return ControlFlow::Continue(());
            }
            let plainer = Shape::of(&candidate);
            if is_progress((&candidate, &plainer), (input, &shape)) && still_fails(&candidate)? {
                *input = candidate;
                shape = plainer;
                idle_passes = 0;
                proposed = pass(&Parts::of(input));
                // What has moved into this edit's place comes next.
                next -= 1;
            }
        }
    }
    ControlFlow::Continue(())
}

/// A candidate may lose oddities but gain none, since a new one could set off another fault.
fn is_progress(candidate: (&Input, &Shape), best: (&Input, &Shape)) -> bool {
    let cost = |(input, shape): (&Input, &Shape)| {
        let bytes = input.robots.iter().copied().chain(input.url.bytes());
        // `a` is the plainest letter.
        let oddness: usize = bytes.map(|byte| usize::from(byte.wrapping_sub(b'a'))).sum();
        (shape.oddities(), input.size(), oddness)
    };
    best.1.contains(candidate.1) && cost(candidate) < cost(best)
}
