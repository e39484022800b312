//! What is known about each quirk, and the macro in which the catalogue is written.

use enumset::EnumSet;
use repcheck_cases::{DEFAULT_AGENT, ORIGIN};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::Quirk;
use crate::Input;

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

/// A whole file, and what follows the host in a URL that `foobot` asks about.
pub(super) fn file(robots: impl AsRef<[u8]>, path: &str) -> Example {
    let (agent, url) = (DEFAULT_AGENT.to_owned(), format!("{ORIGIN}{path}"));
    Example { input: Input { robots: robots.as_ref().into(), agent, url }, needs: Quirks::empty() }
}

pub(super) struct Example {
    input: Input,
    needs: Quirks,
}

impl Example {
    pub(super) fn asked_by(mut self, agent: &str) -> Self {
        self.input.agent = agent.into();
        self
    }

    pub(super) fn at(mut self, url: &str) -> Self {
        self.input.url = url.into();
        self
    }

    pub(super) fn given(mut self, quirk: Quirk) -> Self {
        self.needs |= quirk;
        self
    }
}

/// As [`file`], for lines that follow `user-agent: *`.
pub(super) fn star(lines: impl AsRef<[u8]>, path: &str) -> Example {
    file([b"user-agent: *\n", lines.as_ref()].concat(), path)
}

/// As [`star`], with comments before `lines` so that they start at byte `offset`.
pub(super) fn star_at(offset: usize, lines: &str, path: &str) -> Example {
    let mut example = star("", path);
    while example.input.robots.len() < offset {
        let width = (offset - example.input.robots.len()).min(16_000);
        example.input.robots.extend("#".repeat(width - 1).bytes());
        example.input.robots.push(b'\n');
    }
    example.input.robots.extend(lines.bytes());
    example
}

pub(super) struct Entry {
    pub kind: Kind,
    pub clause: &'static str,
    pub description: &'static str,
    pub hint: &'static str,
    pub example: fn() -> Example,
}

/// Declares [`Quirk`] from entries of this form, where only a fault has a hint:
///
/// ```text
/// /// Description.
/// Name: Fault("clause", "Hint.") example;
/// ```
macro_rules! catalogue {
    (@hint) => { "RFC 9309 permits this; change it only to agree with a parser that reads otherwise." };
    (@hint $hint:literal) => { $hint };
    ($(
        $(#[doc = $description:literal])+
        $name:ident: $kind:ident($clause:literal $(, $hint:literal)?) $example:expr;
    )+) => {
        /// A named behaviour of real parsers.
        #[derive(Debug, PartialOrd, Ord, Hash, enumset::EnumSetType)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr)]
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub enum Quirk {
            $($(#[doc = $description])+ $name,)+
        }

        pub(super) const ENTRIES: &[Entry] = &[$(Entry {
            kind: Kind::$kind,
            clause: $clause,
            description: concat!($($description),+),
            hint: catalogue!(@hint $($hint)?),
            example: || $example,
        },)+];
    };
}
pub(super) use catalogue;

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
        self.entry().hint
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
        &super::catalogue::ENTRIES[self as usize]
    }
}
