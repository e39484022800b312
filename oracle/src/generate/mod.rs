//! One generator for files, agents and URLs together.
//!
//! An input is a function of a string of bytes: libFuzzer supplies those through [`Arbitrary`], and
//! [`Generated::numbered`] draws them from a seed. Most inputs are a few lines long and have one or two
//! unusual things in them, so that a divergence usually has one cause.

pub mod cases;
mod groups;
mod patterns;
mod random;
mod stress;
pub mod sweep;
mod syntax;
mod urls;
#[rustfmt::skip]
mod vocabulary;

use arbitrary::{Arbitrary, Unstructured};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::{Query, Request};
use patterns::Patterns;
use random::Random;

pub use stress::plain_slow;
pub use urls::{matching_path, near_miss_path};

/// More than an input ever draws.
const SEED_BYTES: usize = 768;

/// What an input sets out to exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantArray, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Family {
    /// Rules that compete at equal and adjacent lengths.
    LongestMatch,
    /// `*` and `$`.
    Wildcards,
    /// Groups, agents and the records between them.
    Groups,
    /// Punctuation and non-ASCII characters, raw and percent-encoded.
    Escapes,
    /// Queries, fragments, ports and special paths.
    Urls,
    /// Keys, white space, comments and line ends.
    Syntax,
    /// Bytes that damage a well-formed file.
    Bytes,
    /// Several of the above at once.
    Mixed,
    /// Long lines, many lines, and files up to and past 500 KiB.
    Large,
    /// Patterns on which a backtracking matcher does not finish.
    Slow,
}

/// A generated file with its queries. URLs are absolute.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub family: Family,
    pub request: Request,
}

impl Generated {
    /// Number `index` of `seed`. It depends on nothing else, so runs repeat and can be split.
    pub fn numbered(seed: u64, index: u64) -> Self {
        Self::generate(&mut Unstructured::new(&seed_bytes(seed, index)))
    }

    fn generate(bytes: &mut Unstructured) -> Self {
        let family = Random::new(bytes).weighted(Family::VARIANTS, Family::weight);
        Self { family, request: family.request(bytes) }
    }
}

impl<'a> Arbitrary<'a> for Generated {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        Ok(Self::generate(bytes))
    }
}

impl Family {
    /// Request number `index` of `seed`, from this family alone.
    pub fn numbered(self, seed: u64, index: u64) -> Request {
        self.request(&mut Unstructured::new(&seed_bytes(seed, index)))
    }

    /// The request of this family that `bytes` stand for.
    pub fn request(self, bytes: &mut Unstructured) -> Request {
        let random = &mut Random::new(bytes);
        match self {
            Self::Large => stress::large(random),
            Self::Slow => stress::slow(random),
            _ => self.compose(random),
        }
    }

    /// Whether one of its inputs can cost a parser as much as thousands of others.
    pub fn is_stress(self) -> bool {
        matches!(self, Self::Large | Self::Slow)
    }

    /// Its share of 1,000 inputs.
    fn weight(self) -> usize {
        match self {
            Self::Groups | Self::Escapes => 180,
            Self::Syntax => 160,
            Self::LongestMatch | Self::Wildcards | Self::Urls => 120,
            Self::Bytes => 70,
            Self::Mixed => 44,
            Self::Large => 5,
            Self::Slow => 1,
        }
    }

    /// Whether an input of this family gets what `other` is about.
    fn includes(self, other: Self, random: &mut Random) -> bool {
        self == other || (self == Self::Mixed && random.one_in(2))
    }

    fn compose(self, random: &mut Random) -> Request {
        let mut patterns = Patterns::new(self, random);
        let grouped = self.includes(Self::Groups, random)
            || (matches!(self, Self::Syntax | Self::Bytes) && random.one_in(3));
        let make_outline = if grouped { groups::several } else { groups::single };
        let outline = make_outline(&mut patterns, random);
        let mut robots = if self.includes(Self::Syntax, random) {
            syntax::unusual(&outline.lines, random)
        } else {
            syntax::plain(&outline.lines)
        };
        if self.includes(Self::Bytes, random) {
            syntax::damage(&mut robots, random);
        }
        let unusual_urls = self.includes(Self::Urls, random);
        let mut queries = Vec::new();
        for path in patterns.paths(random) {
            let url = if unusual_urls { urls::unusual(&path, random) } else { urls::plain(&path) };
            let agent = random.pick(&outline.crawlers).to_owned();
            queries.push(Query { agent, url });
        }
        Request { robots, queries: queries.into_iter().unique().collect() }
    }
}

fn seed_bytes(seed: u64, index: u64) -> [u8; SEED_BYTES] {
    // Hashing each number first keeps the streams of neighbouring seeds and indexes apart.
    let hash = |number| fastrand::Rng::with_seed(number).u64(..);
    let mut bytes = [0; SEED_BYTES];
    fastrand::Rng::with_seed(hash(hash(seed) ^ index)).fill(&mut bytes);
    bytes
}

#[cfg(test)]
mod tests;
