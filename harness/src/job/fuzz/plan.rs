//! What each numbered input of a run is, and which shard runs it.

use repcheck_oracle::Request;
use repcheck_oracle::generate::{self, Family, Generated, cases, sweep};

use crate::format::Shard;

/// One input in this many is from the sweep, while that lasts.
const SWEEP_STRIDE: u64 = 16;
/// In so many of the first strides, one input is large.
const EARLY_LARGE: u64 = 64;
const BLOCK: u64 = 4096;
/// The first block's worth of inputs is cut finer, so that a short run is shrunk and shared out too.
const EARLY_BLOCK: u64 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Family(Family),
    Sweep,
    /// A case of the suite, mutated.
    Cases,
    /// Handed in, not generated.
    Given,
}

#[derive(Clone, Debug)]
pub struct Label {
    pub number: u64,
    pub source: Source,
    /// The places of the input's queries that were taken out.
    pub skipped: Vec<usize>,
}

/// The inputs that are asked about together.
#[derive(Default)]
pub struct Batch {
    pub labels: Vec<Label>,
    pub requests: Vec<Request>,
}

pub type Planned = (Label, Request);

impl FromIterator<Planned> for Batch {
    fn from_iter<I: IntoIterator<Item = Planned>>(inputs: I) -> Self {
        let (labels, requests) = inputs.into_iter().unzip();
        Self { labels, requests }
    }
}

/// The inputs of `shard` among the first `count` of `seed`, in order.
pub fn inputs(seed: u64, count: u64, shard: Shard) -> impl Iterator<Item = Planned> {
    (0..count).filter(move |&number| shard.owns(block(number))).map(move |number| {
        let (source, request) = input(seed, number);
        (Label { number, source, skipped: Vec::new() }, request)
    })
}

pub fn given(requests: Vec<Request>) -> impl Iterator<Item = Planned> {
    (0..).map(|number| Label { number, source: Source::Given, skipped: Vec::new() }).zip(requests)
}

pub fn input(seed: u64, number: u64) -> (Source, Request) {
    let (round, turn) = (number / SWEEP_STRIDE, number % SWEEP_STRIDE);
    let fixed = match turn {
        0 => sweep::numbered(round).map(|request| (Source::Sweep, request)),
        // The plainest slow inputs come before any random one, so that a hang is shown on them.
        1 => generate::plain_slow(round).map(|request| (Source::Family(Family::Slow), request)),
        // Large inputs are seldom drawn, so a short run would have too few.
        2 if round < EARLY_LARGE => {
            Some((Source::Family(Family::Large), Family::Large.numbered(seed, number)))
        }
        3 => Some((Source::Cases, cases::numbered(seed, number))),
        _ => None,
    };
    fixed.unwrap_or_else(|| {
        let Generated { family, request } = Generated::numbered(seed, number);
        (Source::Family(family), request)
    })
}

/// Blocks are shrunk apart from each other. That is why merged shards equal a whole run.
pub fn block(number: u64) -> u64 {
    if number < BLOCK { number / EARLY_BLOCK } else { BLOCK / EARLY_BLOCK - 1 + number / BLOCK }
}

/// How many requests of the sweep come before the first input of `shard` from number `next` on.
pub fn swept(next: u64, shard: Shard) -> u64 {
    let owned = |round: &u64| shard.owns(block(round * SWEEP_STRIDE));
    (next.div_ceil(SWEEP_STRIDE)..sweep::count()).find(owned).unwrap_or(sweep::count())
}
