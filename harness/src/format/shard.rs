//! One part of a job that is spread over machines.

use std::fmt;
use std::str::FromStr;

use anyhow::{Result, bail, ensure};
use schemars::JsonSchema;
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// Part I of N, written `I/N` and counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr, JsonSchema)]
#[schemars(with = "String")]
pub struct Shard {
    part: u32,
    parts: u32,
}

impl Shard {
    pub const WHOLE: Self = Self { part: 1, parts: 1 };

    /// Whether item `number` of the job, counted from 0, is in this part.
    pub fn owns(self, number: u64) -> bool {
        number % u64::from(self.parts) == u64::from(self.part - 1)
    }

    /// Refuses `shards` unless they are every part of one job, each once.
    pub fn require_all(shards: impl IntoIterator<Item = Self>) -> Result<()> {
        let mut shards = Vec::from_iter(shards);
        shards.sort_by_key(|shard| shard.part);
        for pair in shards.windows(2) {
            let (one, other) = (pair[0], pair[1]);
            ensure!(one != other, "shard {one} is given twice");
            ensure!(one.parts == other.parts, "shards {one} and {other} are of different jobs");
        }
        let parts = shards.first().map_or(1, |shard| shard.parts);
        match (1..=parts).find(|&part| shards.iter().all(|shard| shard.part != part)) {
            Some(part) => bail!("shard {part}/{parts} is missing"),
            None => Ok(()),
        }
    }
}

impl Default for Shard {
    fn default() -> Self {
        Self::WHOLE
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').map(|(part, parts)| (part.parse(), parts.parse()));
        match numbers {
            Some((Ok(part), Ok(parts))) if (1..=parts).contains(&part) => Ok(Self { part, parts }),
            _ => Err("expected I/N with I from 1 to N, such as 2/4"),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.part, self.parts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_every_part_once_is_a_whole() {
        let complaint = |shards: &str| {
            let shards = shards.split(' ').map(|shard| shard.parse().unwrap());
            Shard::require_all(shards).err().map(|error| error.to_string())
        };
        assert_eq!(complaint("2/2 1/2"), None);
        assert_eq!(complaint("1/3 3/3").unwrap(), "shard 2/3 is missing");
        assert_eq!(complaint("1/2 2/2 1/2").unwrap(), "shard 1/2 is given twice");
        assert_eq!(complaint("1/2 2/3").unwrap(), "shards 1/2 and 2/3 are of different jobs");
        for text in ["0/2", "3/2", "0/0", "1", "a/b", "-1/2"] {
            assert!(text.parse::<Shard>().is_err(), "{text}");
        }
    }
}
