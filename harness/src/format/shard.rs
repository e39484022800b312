//! One part of a job that is spread over machines.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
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
}

/// Some of the parts of one job, written as in `1-3,5/8`.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr, JsonSchema)]
#[schemars(with = "String")]
pub struct Shards {
    /// The first and the last of each run of parts, in order.
    runs: Vec<(u32, u32)>,
    parts: u32,
}

impl Shards {
    /// Refuses `all` unless they are of one job, and have no part twice.
    pub fn join(all: impl IntoIterator<Item = Self>) -> Result<Self> {
        let all = Vec::from_iter(all);
        for (one, other) in all.iter().tuple_windows() {
            ensure!(one.parts == other.parts, "shards {one} and {other} are of different jobs");
        }
        let parts = all.first().map_or(1, |first| first.parts);
        let mut runs = Vec::<(u32, u32)>::new();
        for (first, last) in all.into_iter().flat_map(|shards| shards.runs).sorted() {
            match runs.last_mut() {
                Some((_, end)) if first <= *end => bail!("shard {first}/{parts} is given twice"),
                Some((_, end)) if first - 1 == *end => *end = last,
                _ => runs.push((first, last)),
            }
        }
        Ok(Self { runs, parts })
    }

    pub fn is_whole(&self) -> bool {
        self.runs == [(1, self.parts)]
    }

    pub fn require_whole(&self) -> Result<()> {
        let missing = match self.runs.first() {
            _ if self.is_whole() => return Ok(()),
            Some((1, last)) => last + 1,
            _ => 1,
        };
        bail!("shard {missing}/{} is missing", self.parts)
    }
}

impl From<Shard> for Shards {
    fn from(Shard { part, parts }: Shard) -> Self {
        Self { runs: vec![(part, part)], parts }
    }
}

impl FromStr for Shards {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let run = |run: &str, parts| {
            let (first, last) = run.split_once('-').unwrap_or((run, run));
            let (first, last) = (first.parse().ok()?, last.parse().ok()?);
            ((1..=last).contains(&first) && last <= parts)
                .then(|| Self { runs: vec![(first, last)], parts })
        };
        let runs: Option<Vec<_>> = text.split_once('/').and_then(|(runs, parts)| {
            runs.split(',').map(|text| run(text, parts.parse().ok()?)).collect()
        });
        Self::join(runs.context("expected shards such as 1-3,5/8")?)
    }
}

impl fmt::Display for Shards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runs = self.runs.iter().map(|&(first, last)| [first, last].iter().dedup().join("-"));
        write!(f, "{}/{}", runs.format(","), self.parts)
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
            let whole = Shards::join(shards).and_then(|all| all.require_whole());
            whole.err().map(|error| error.to_string())
        };
        assert_eq!(complaint("2/2 1/2"), None);
        assert_eq!(complaint("1-2,4/5 3,5/5"), None);
        assert_eq!(complaint("1-3/4 3-4/4").unwrap(), "shard 3/4 is given twice");
        assert_eq!("5,2-3,1/8".parse::<Shards>().unwrap().to_string(), "1-3,5/8");
        assert_eq!(complaint("1/3 3/3").unwrap(), "shard 2/3 is missing");
        assert_eq!(complaint("1/2 2/2 1/2").unwrap(), "shard 1/2 is given twice");
        assert_eq!(complaint("1/2 2/3").unwrap(), "shards 1/2 and 2/3 are of different jobs");
        for text in ["0/2", "3/2", "0/0", "1", "a/b", "-1/2"] {
            assert!(text.parse::<Shard>().is_err() && text.parse::<Shards>().is_err(), "{text}");
        }
    }
}
