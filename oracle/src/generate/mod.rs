//! One generator for files, agents and URLs together.
//!
//! An input is a function of a string of bytes: libFuzzer supplies those through [`Arbitrary`], and
//! [`Generated::numbered`] draws them from a seed. Most inputs are a few lines long and have one or two
//! unusual things in them, so that a divergence usually has one cause.

mod dice;
mod groups;
mod patterns;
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
use dice::Dice;
use patterns::Theme;

pub use stress::slow_rung;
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
    /// Generated number `index` of `seed`. It depends on nothing else, so runs repeat and can be split.
    pub fn numbered(seed: u64, index: u64) -> Self {
        Self::roll(&mut Dice::new(&mut Unstructured::new(&noise(seed, index))))
    }

    fn roll(dice: &mut Dice) -> Self {
        let family = dice.weighted(Family::VARIANTS, Family::weight);
        Self { family, request: family.roll(dice) }
    }
}

impl<'a> Arbitrary<'a> for Generated {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        Ok(Self::roll(&mut Dice::new(bytes)))
    }
}

impl Family {
    /// Request number `index` of `seed`, from this family alone.
    pub fn numbered(self, seed: u64, index: u64) -> Request {
        self.request(&mut Unstructured::new(&noise(seed, index)))
    }

    /// The request of this family that `bytes` stand for.
    pub fn request(self, bytes: &mut Unstructured) -> Request {
        self.roll(&mut Dice::new(bytes))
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
    fn includes(self, other: Self, dice: &mut Dice) -> bool {
        self == other || (self == Self::Mixed && dice.one_in(2))
    }

    fn roll(self, dice: &mut Dice) -> Request {
        match self {
            Self::Large => stress::large(dice),
            Self::Slow => stress::slow(dice),
            _ => self.compose(dice),
        }
    }

    fn compose(self, dice: &mut Dice) -> Request {
        let mut theme = Theme::new(self, dice);
        let grouped = self.includes(Self::Groups, dice)
            || (matches!(self, Self::Syntax | Self::Bytes) && dice.one_in(3));
        let outline = if grouped {
            groups::several(&mut theme, dice)
        } else {
            groups::single(&mut theme, dice)
        };
        let mut robots = if self.includes(Self::Syntax, dice) {
            syntax::unusual(&outline.lines, dice)
        } else {
            syntax::plain(&outline.lines)
        };
        if self.includes(Self::Bytes, dice) {
            syntax::damage(&mut robots, dice);
        }
        let shaped = self.includes(Self::Urls, dice);
        let mut queries = Vec::new();
        for path in theme.paths(dice) {
            let url = if shaped { urls::shaped(&path, dice) } else { urls::plain(&path) };
            let agent = dice.pick(&outline.crawlers).to_owned();
            queries.push(Query { agent, url });
        }
        Request { robots, queries: queries.into_iter().unique().collect() }
    }
}

fn noise(seed: u64, index: u64) -> [u8; SEED_BYTES] {
    // Hashing each number first keeps the streams of neighbouring seeds and indexes apart.
    let hash = |number| fastrand::Rng::with_seed(number).u64(..);
    let mut bytes = [0; SEED_BYTES];
    fastrand::Rng::with_seed(hash(hash(seed) ^ index)).fill(&mut bytes);
    bytes
}

#[cfg(test)]
mod tests;
