//! The name by which a crawler chooses its group.

use regex::bytes::{Captures, RegexBuilder};

const UNKNOWN: &str =
    "the file names the crawler, whose product token is not known: give it with --agent";
const TAKEN: &str = "the file already uses the crawler's own name for something else";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Naming {
    /// It goes by the name that it is given as `%user-agent%`.
    Given,
    /// It takes `%user-agent%`, but chooses its group by some other name.
    HeaderOnly,
    /// It always goes by this name.
    Own(String),
    Unknown,
}

impl Naming {
    /// The product token in a case that calls the crawler `agent`.
    pub fn token<'a>(&'a self, agent: &'a str) -> Option<&'a str> {
        match self {
            Self::Given | Self::HeaderOnly => Some(agent),
            Self::Own(name) => Some(name),
            Self::Unknown => None,
        }
    }

    /// The naming of a crawler that has passed over the group for its token. Where the user has
    /// stated the token, that is a fault of the crawler.
    pub fn unheeded(self) -> Self {
        match self {
            Self::Given => Self::HeaderOnly,
            other => other,
        }
    }

    /// `robots`, with this crawler's name for `agent`. An error says why that cannot be done.
    pub fn rename(&self, robots: Vec<u8>, agent: &str) -> Result<Vec<u8>, &'static str> {
        let word = |name: &str| {
            let mut pattern = RegexBuilder::new(&regex::escape(name));
            let pattern = pattern.unicode(false).case_insensitive(true).build();
            pattern.map_err(|_| "the agent cannot be searched for")
        };
        match self {
            Self::Given => Ok(robots),
            Self::Own(name) if name.eq_ignore_ascii_case(agent) => Ok(robots),
            Self::Own(name) if word(name)?.is_match(&robots) => Err(TAKEN),
            Self::Own(name) => {
                let respelt = |found: &Captures<'_>| in_case_of(&found[0], name);
                Ok(word(agent)?.replace_all(&robots, respelt).into_owned())
            }
            Self::HeaderOnly | Self::Unknown if word(agent)?.is_match(&robots) => Err(UNKNOWN),
            Self::HeaderOnly | Self::Unknown => Ok(robots),
        }
    }
}

/// `name` in the letter case of `model`, so that a case about letter case still tests it.
fn in_case_of(model: &[u8], name: &str) -> Vec<u8> {
    let recase = |(letter, like): (u8, &u8)| {
        if like.is_ascii_uppercase() {
            letter.to_ascii_uppercase()
        } else {
            letter.to_ascii_lowercase()
        }
    };
    name.bytes().zip(model.iter().cycle()).map(recase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crawlers_own_name_takes_the_place_and_the_case_of_the_agent() {
        let rename = |naming: &Naming, text: &str| naming.rename(text.into(), "foobot");
        let wget = Naming::Own("wget".to_owned());
        assert_eq!(
            rename(&wget, "foobot FOOBOT FooBot/1 barbot"),
            Ok(b"wget WGET WgeT/1 barbot".to_vec())
        );
        assert_eq!(rename(&wget, "user-agent: Wget"), Err(TAKEN));
        assert_eq!(rename(&Naming::Unknown, "user-agent: FooBot"), Err(UNKNOWN));
        assert!(rename(&Naming::Unknown, "user-agent: *").is_ok());
    }
}
