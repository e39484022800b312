//! A parser's answer to each generated query, in little space.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use repcheck_oracle::Outcome;
use schemars::JsonSchema;
use serde::Deserialize;

use super::edit::{unwrapped, wrapped};

/// The number of an outcome is its place here, counted from 1. Baselines store it.
const NUMBERED: [Outcome; 7] = [
    Outcome::Allow,
    Outcome::Disallow,
    Outcome::Error,
    Outcome::Unsupported,
    Outcome::Crash,
    Outcome::Timeout,
    Outcome::BadReply,
];
const AS_REFERENCE: u8 = 0;
const BEST_COMPRESSION: u8 = 9;
const MOST_QUERIES: usize = 1 << 26;

/// Which inputs were asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inputs {
    pub seed: u64,
    pub count: u64,
}

impl Inputs {
    /// The most whose answers can be pinned.
    pub const MOST: u64 = 5_000_000;
}

/// The answers to generated inputs.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PinnedAnswers {
    /// The generator's version: a hash of these inputs, and of the reference's verdicts on them.
    pub generator: String,
    /// TOML has no larger integers, so one of 2^63 or more stands as a negative one.
    pub(super) seed: i64,
    pub(super) inputs: u64,
    pub(super) differences: Differences,
}

/// A byte for each query, as zlib in base64: 0 for the reference's verdict, or else the outcome.
#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub(super) struct Differences(Vec<u8>);

impl PinnedAnswers {
    /// `answers` and `reference` have an outcome for each query.
    pub fn new(
        generator: String,
        inputs: Inputs,
        answers: &[Outcome],
        reference: &[Outcome],
    ) -> Self {
        let byte = |(answer, reference): (&Outcome, &Outcome)| {
            let number = (1..).zip(NUMBERED).find(|(_, outcome)| outcome == answer);
            number.filter(|_| answer != reference).map_or(AS_REFERENCE, |(number, _)| number)
        };
        let differences = Differences(answers.iter().zip(reference).map(byte).collect());
        Self { generator, seed: inputs.seed.cast_signed(), inputs: inputs.count, differences }
    }

    pub fn inputs(&self) -> Inputs {
        Inputs { seed: self.seed.cast_unsigned(), count: self.inputs }
    }

    /// The answers, unless `reference` is for another number of queries.
    pub fn answers(&self, reference: &[Outcome]) -> Option<Vec<Outcome>> {
        let answer = |(&byte, &reference): (&u8, &Outcome)| match byte {
            AS_REFERENCE => reference,
            number => NUMBERED[usize::from(number) - 1],
        };
        let bytes = &self.differences.0;
        (bytes.len() == reference.len()).then(|| bytes.iter().zip(reference).map(answer).collect())
    }
}

impl Differences {
    pub fn text(&self) -> String {
        wrapped(&BASE64_STANDARD.encode(compress_to_vec_zlib(&self.0, BEST_COMPRESSION)))
    }
}

impl TryFrom<String> for Differences {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        unwrapped(&text)
            .and_then(|packed| decompress_to_vec_zlib_with_limit(&packed, MOST_QUERIES).ok())
            .filter(|bytes| bytes.iter().all(|&byte| usize::from(byte) <= NUMBERED.len()))
            .map(Self)
            .ok_or("these are no answers; delete the table [answers], and update")
    }
}
