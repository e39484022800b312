//! Keeps a run from paying for the same hang or crash again and again.

use std::collections::HashMap;

use itertools::Itertools;
use repcheck_oracle::shrink::Shape;
use repcheck_oracle::{Input, Query};

use super::plan::{Batch, Source};

/// A source that has hung in this many different ways is left out altogether.
const HANGS_PER_SOURCE: usize = 3;

#[derive(Default)]
pub struct Skips {
    shapes: Vec<Shape>,
    hangs: HashMap<Source, usize>,
}

impl Skips {
    /// From now on, whatever has this shape is skipped.
    pub fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    pub fn note_hang(&mut self, source: Source) {
        *self.hangs.entry(source).or_default() += 1;
    }

    /// Takes the queries that would hang or crash out of `batch`.
    pub fn remove_from(&self, batch: &mut Batch) {
        for (label, request) in batch.labels.iter_mut().zip(&mut batch.requests) {
            let is_covered = |query| self.covers(label.source, &request.robots, query);
            label.skipped = request.queries.iter().positions(is_covered).collect();
            for &place in label.skipped.iter().rev() {
                request.queries.remove(place);
            }
            if request.queries.is_empty() {
                // The file itself may be the cause.
                request.robots.clear();
            }
        }
    }

    pub fn covers(&self, source: Source, robots: &[u8], query: &Query) -> bool {
        let may_be_bulky = source == Source::Cases
            || matches!(source, Source::Family(family) if family.is_stress());
        // Only cases and the stress families are bulky, so the others need not be looked at for that.
        let mut relevant =
            self.shapes.iter().filter(|shape| may_be_bulky || !shape.is_bulky()).peekable();
        self.hangs.get(&source) >= Some(&HANGS_PER_SOURCE)
            || relevant.peek().is_some() && {
                let shape = Shape::of(&Input::new(robots, query));
                relevant.any(|skipped| shape.contains(skipped))
            }
    }
}
