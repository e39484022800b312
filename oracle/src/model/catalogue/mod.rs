//! Every quirk, stage by stage: what it is, the clause, the fix and a smallest example.
//!
//! With no quirk the model is strict and literal. An example's outcome changes when its quirk alone
//! is switched on.

#[macro_use]
mod macros;

mod example;
mod family;
mod groups;
mod hints;
mod keys;
mod lines;
mod matching;
mod ranking;
mod records;
mod rules;
mod selection;
mod spelling;
mod target;

use enumset::EnumSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

use super::lines::{DECIMAL_SIZE_LIMIT, LINE_LIMIT, SIZE_LIMIT};
use crate::Input;
use example::{Example, file, star, star_at};
pub use family::Family;
use hints::*;

catalogue! { [lines, records, keys, rules, groups, selection, target, spelling, matching, ranking] }

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// A departure from a clause.
    Fault,
    /// A permitted answer to an open question.
    Reading,
}

/// A set of quirks.
pub type Quirks = EnumSet<Quirk>;

const READING_HINT: &str =
    "RFC 9309 permits this; change it only to agree with a parser that reads otherwise.";

struct Entry {
    kind: Kind,
    clause: &'static str,
    description: &'static str,
    hint: &'static str,
    example: fn() -> Example,
}

impl Quirk {
    /// Every quirk, in the order of the stages.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Quirks::all().iter()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    /// The id of the clause that a fault breaks, or that leaves a reading open.
    pub fn clause(self) -> &'static str {
        self.entry().clause
    }

    pub fn description(self) -> &'static str {
        self.entry().description.trim_start()
    }

    /// How to fix it.
    pub fn hint(self) -> &'static str {
        match self.kind() {
            Kind::Fault => self.entry().hint,
            Kind::Reading => READING_HINT,
        }
    }

    /// The faults that usually come with this one.
    pub fn family(self) -> Option<Family> {
        family::FAMILIES.iter().copied().find(|family| family.faults.contains(self))
    }

    /// A smallest input whose outcome it changes.
    pub fn example(self) -> Input {
        (self.entry().example)().input
    }

    /// Other quirks without which it never shows.
    pub fn needs(self) -> Quirks {
        (self.entry().example)().needs
    }

    fn entry(self) -> &'static Entry {
        &ENTRIES[self as usize]
    }
}
