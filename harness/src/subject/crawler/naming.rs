//! The name by which a crawler chooses its group.

use regex::bytes::{Captures, RegexBuilder};
use repcheck_oracle::Outcome;

use crate::format::{Answer, Naming};
use crate::sys::process::Template;

const UNKNOWN: &str = "its product token is not known: pass it %user-agent%, or give it with --agent \
                       (--agent '*' if it has none)";
const ONLY_STAR: &str = "it has no product token, and obeys only the group for *";
const TAKEN: &str = "the file already uses the crawler's own name for something else";

impl Naming {
    /// That of a crawler which is run as `call`, and whose token is `agent`, if that is stated.
    pub(super) fn of(agent: Option<&str>, call: &Template) -> Self {
        match agent {
            Some("*") => Self::OnlyStar,
            Some(name) => Self::Own(name.to_owned()),
            None if call.line().contains("%user-agent%") => Self::Given,
            None => Self::Unknown,
        }
    }

    /// The product token in a case that calls the crawler `agent`, or else the answer to any
    /// check that needs one.
    pub(super) fn token<'a>(&'a self, agent: &'a str) -> Result<&'a str, Answer> {
        match self {
            Self::Given => Ok(agent),
            Self::Own(name) => Ok(name),
            Self::OnlyStar => Err(Answer::new(Outcome::Inapplicable, ONLY_STAR)),
            Self::Unknown => Err(Answer::new(Outcome::Unsupported, UNKNOWN)),
        }
    }

    /// `robots`, with this crawler's name for `agent`, or else the answer to its checks.
    pub(super) fn rename(&self, robots: Vec<u8>, agent: &str) -> Result<Vec<u8>, Answer> {
        let unsupported = |why| Answer::new(Outcome::Unsupported, why);
        let word = |name: &str| {
            let mut pattern = RegexBuilder::new(&regex::escape(name));
            let pattern = pattern.unicode(false).case_insensitive(true).build();
            pattern.map_err(|_| unsupported("the agent cannot be searched for"))
        };
        match self.token(agent) {
            Ok(name) if name.eq_ignore_ascii_case(agent) => Ok(robots),
            Ok(name) if word(name)?.is_match(&robots) => Err(unsupported(TAKEN)),
            Ok(name) => {
                let respelt = |found: &Captures<'_>| in_case_of(&found[0], name);
                Ok(word(agent)?.replace_all(&robots, respelt).into_owned())
            }
            Err(answer) if word(agent)?.is_match(&robots) => Err(answer),
            Err(_) => Ok(robots),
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
        let refused = |outcome, why| Err(Answer::new(outcome, why));
        let wget = Naming::Own("wget".to_owned());
        assert_eq!(
            rename(&wget, "foobot FOOBOT FooBot/1 barbot"),
            Ok(b"wget WGET WgeT/1 barbot".to_vec())
        );
        assert_eq!(rename(&wget, "user-agent: Wget"), refused(Outcome::Unsupported, TAKEN));
        assert_eq!(
            rename(&Naming::Unknown, "user-agent: FooBot"),
            refused(Outcome::Unsupported, UNKNOWN)
        );
        assert_eq!(
            rename(&Naming::OnlyStar, "user-agent: FooBot"),
            refused(Outcome::Inapplicable, ONLY_STAR)
        );
        assert!(rename(&Naming::Unknown, "user-agent: *").is_ok());
    }
}
