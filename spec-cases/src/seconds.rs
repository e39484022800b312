//! The length of a crawl delay.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const PER_SECOND: f64 = 1000.0;
/// No crawler would wait this long, and libraries differ in the largest number that they can hold.
const ENDLESS: f64 = 1e15;

/// A number of seconds, to the millisecond. It may be negative, and is never NaN.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "f64")]
pub struct Seconds(f64);

impl Eq for Seconds {}

impl Seconds {
    /// The number itself.
    pub fn get(self) -> f64 {
        self.0
    }
}

impl TryFrom<f64> for Seconds {
    type Error = &'static str;

    fn try_from(seconds: f64) -> Result<Self, Self::Error> {
        if seconds.is_nan() {
            return Err("a delay must be a number");
        }
        Ok(Self((seconds.clamp(-ENDLESS, ENDLESS) * PER_SECOND).round() / PER_SECOND))
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == ENDLESS { f.write_str("endless") } else { write!(f, "{} s", self.0) }
    }
}
