//! The parts of a command line that results record. They are saved as lists of words.

use std::iter::once;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

/// A command that tests an implementation, and that a baseline can be for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(Display, EnumString, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Subcommand {
    Run,
    Crawl,
    Fuzz,
}

/// The subcommand and options that load some cases again.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Invocation {
    pub subcommand: Subcommand,
    pub options: Vec<String>,
}

/// The words that select an implementation on repcheck's command line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(from = "Vec<String>", into = "Vec<String>")]
pub struct Arguments(Vec<Argument>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Argument {
    Name(String),
    Option(Flag, String),
}

/// An option of [`Arguments`]. Each takes a value.
#[derive(Clone, Copy, Debug, Display, EnumString, PartialEq, Eq)]
#[strum(serialize_all = "kebab-case")]
pub enum Flag {
    Adapter,
    Agent,
    AllowExit,
    AllowPattern,
    Command,
    Crawler,
    DisallowExit,
    DisallowPattern,
    Fetcher,
    Python,
    Source,
    Timeout,
    Workdir,
}

impl Arguments {
    pub fn named(name: &str) -> Self {
        Self(vec![Argument::Name(name.to_owned())])
    }

    /// These and `flag`, if it has a value.
    #[must_use]
    pub fn with(mut self, flag: Flag, value: Option<impl ToString>) -> Self {
        self.0.extend(value.map(|value| Argument::Option(flag, value.to_string())));
        self
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.0.iter().any(|argument| matches!(argument, Argument::Option(its, _) if *its == flag))
    }

    /// Whether they select a release, and not a checkout or a program of the user's.
    pub fn is_release(&self) -> bool {
        let own = [Flag::Source, Flag::Adapter, Flag::Command, Flag::Crawler, Flag::Fetcher];
        !own.into_iter().any(|flag| self.has(flag))
    }

    pub fn words(&self) -> impl Iterator<Item = String> {
        self.0.iter().flat_map(|argument| match argument {
            Argument::Name(name) => vec![name.clone()],
            Argument::Option(flag, value) => vec![format!("--{flag}"), value.clone()],
        })
    }
}

impl From<Vec<String>> for Arguments {
    fn from(words: Vec<String>) -> Self {
        let (mut words, mut arguments) = (words.into_iter(), Vec::new());
        while let Some(word) = words.next() {
            let flag = word.strip_prefix("--").and_then(|name| name.parse().ok());
            let option = flag.and_then(|flag| Some(Argument::Option(flag, words.next()?)));
            arguments.push(option.unwrap_or(Argument::Name(word)));
        }
        Self(arguments)
    }
}

impl From<Arguments> for Vec<String> {
    fn from(arguments: Arguments) -> Self {
        arguments.words().collect()
    }
}

impl TryFrom<Vec<String>> for Invocation {
    type Error = &'static str;

    fn try_from(words: Vec<String>) -> Result<Self, Self::Error> {
        let mut words = words.into_iter();
        let subcommand = words.next().and_then(|word| word.parse().ok());
        let subcommand = subcommand.ok_or("the command starts with neither `run` nor `crawl`")?;
        Ok(Self { subcommand, options: words.collect() })
    }
}

impl From<Invocation> for Vec<String> {
    fn from(Invocation { subcommand, options }: Invocation) -> Self {
        once(subcommand.to_string()).chain(options).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_words_come_back_as_they_were_and_a_value_is_never_a_flag() {
        let words = ["protego", "--python", "--source", "--unknown", "--adapter"].map(String::from);
        let arguments = Arguments::from(words.to_vec());
        assert!(arguments.has(Flag::Python) && arguments.is_release());
        assert_eq!(Vec::<String>::from(arguments.clone()), words);
        assert!(!arguments.with(Flag::Source, Some(".")).is_release());
    }
}
