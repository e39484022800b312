//! A user's command line. It is split into words and then filled in, so no shell sees a value.

use std::path::PathBuf;
use std::process::Command;
use std::str::FromStr;
use std::sync::LazyLock;

use regex::{Captures, Regex};

#[derive(Clone, Debug)]
pub struct Template {
    line: String,
    words: Vec<String>,
}

impl FromStr for Template {
    type Err = &'static str;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        match shlex::split(line) {
            None => Err("a quote is not closed"),
            Some(words) if words.is_empty() => Err("the command is empty"),
            Some(words) => Ok(Self { line: line.to_owned(), words }),
        }
    }
}

impl Template {
    /// The command line as the user gave it.
    pub fn line(&self) -> &str {
        &self.line
    }

    /// Those of its words that name a file.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.words.iter().map(PathBuf::from).filter(|path| path.is_file())
    }

    /// The command, with each `%name%` of `values` replaced. A value is never searched in turn.
    pub fn fill(&self, values: &[(&str, &str)]) -> Command {
        static PLACEHOLDER: LazyLock<Regex> =
            LazyLock::new(|| Regex::new("%([a-z-]+)%").expect("a valid pattern"));
        let value = |found: &Captures<'_>| {
            let known = values.iter().find(|(name, _)| *name == &found[1]);
            known.map_or(&found[0], |(_, value)| value).to_owned()
        };
        let mut command = Command::new(&self.words[0]);
        command.args(
            self.words[1..].iter().map(|word| PLACEHOLDER.replace_all(word, value).into_owned()),
        );
        command
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_stays_one_word_and_is_not_filled_in_again() {
        let template: Template = "'my tool' --url=%url% %agent% %other%".parse().unwrap();
        let command = template.fill(&[("url", "/a b;$1%agent%"), ("agent", "")]);
        assert_eq!(command.get_program(), "my tool");
        assert_eq!(command.get_args().collect::<Vec<_>>(), ["--url=/a b;$1%agent%", "", "%other%"]);
    }
}
