//! The bounded exhaustive sweep: every short pattern, and every short pair of rules, against every
//! short path. Lengths count the leading `/` or `*`.

use std::sync::LazyLock;

use itertools::{Itertools, iproduct};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Request;

pub const PATTERN_SYMBOLS: &str = "ab/*$";
pub const PATH_SYMBOLS: &str = "ab/";
/// The longest path that a lone pattern meets.
pub const SINGLE_PATH: usize = 5;
/// The longest path that a pair of rules meets.
pub const PAIR_PATH: usize = 4;

/// How far the sweep has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bound {
    /// Every pattern up to this length that starts with `/` or `*` was tried alone.
    pub single: usize,
    /// Every allow and disallow up to this length that start with `/` were tried in both orders.
    pub pair: usize,
}

/// Each `(single, pair)` in the order in which they are reached. Each raises one length by one.
const BOUNDS: [(usize, usize); 8] =
    [(1, 0), (1, 1), (2, 1), (3, 1), (3, 2), (4, 2), (4, 3), (5, 3)];

struct Step {
    rules: String,
    longest_path: usize,
    /// What is covered once the steps before this one have been run.
    after: Bound,
}

static STEPS: LazyLock<Vec<Step>> = LazyLock::new(|| {
    let mut steps = Vec::new();
    let mut after = Bound::default();
    for (single, pair) in BOUNDS {
        let (files, longest_path) = if single > after.single {
            (singles(single), SINGLE_PATH)
        } else {
            (pairs(pair), PAIR_PATH)
        };
        steps.extend(files.into_iter().map(|rules| Step { rules, longest_path, after }));
        after = Bound { single, pair };
    }
    steps
});

/// Shortest first.
static PATHS: LazyLock<Vec<String>> = LazyLock::new(|| {
    (1..=SINGLE_PATH).flat_map(|length| words("/", PATH_SYMBOLS, length)).collect()
});

/// The number of requests in the whole sweep.
pub fn count() -> u64 {
    STEPS.len() as u64
}

/// Request number `index`, until the sweep is over.
pub fn numbered(index: u64) -> Option<Request> {
    let step = STEPS.get(usize::try_from(index).ok()?)?;
    let paths = PATHS.iter().take_while(|path| path.len() <= step.longest_path);
    Some(Request::for_paths(format!("user-agent: *\n{}", step.rules), paths.cloned()))
}

/// What the first `count` requests cover.
pub fn covered(count: u64) -> Bound {
    let next = usize::try_from(count).ok().and_then(|at| STEPS.get(at));
    let [.., (single, pair)] = BOUNDS;
    next.map_or(Bound { single, pair }, |step| step.after)
}

fn singles(length: usize) -> Vec<String> {
    let patterns = ["/", "*"].into_iter().flat_map(|start| words(start, PATTERN_SYMBOLS, length));
    patterns.map(|pattern| format!("disallow: {pattern}\n")).collect()
}

/// The pairs whose longer pattern has `length`.
fn pairs(length: usize) -> Vec<String> {
    let patterns: Vec<_> =
        (1..=length).flat_map(|length| words("/", PATTERN_SYMBOLS, length)).collect();
    iproduct!(&patterns, &patterns)
        .filter(|(allow, disallow)| allow.len().max(disallow.len()) == length)
        .map(|(allow, disallow)| (format!("allow: {allow}\n"), format!("disallow: {disallow}\n")))
        .flat_map(|(allow, disallow)| [allow.clone() + &disallow, disallow + &allow])
        .collect()
}

/// Every word of `length` that is `start` and then `symbols`.
fn words(start: &str, symbols: &str, length: usize) -> Vec<String> {
    (1..length)
        .map(|_| symbols.chars())
        .multi_cartesian_product()
        .map(|rest| start.chars().chain(rest).collect())
        .collect()
}
