//! Results as text, Markdown, JUnit and HTML. Nothing here runs a parser, the model or the judge.

pub mod adapters;
mod bug_report;
pub mod cases;
pub mod check;
pub mod compare;
mod conduct;
mod crawl;
mod cure;
pub mod diagnosis;
pub mod diff;
pub mod document;
mod example;
mod extras;
pub mod fuzz;
mod gate;
pub mod junit;
pub mod line;
pub mod published;
pub mod review;
pub mod run;
pub mod site;
mod standings;
pub mod survey;
mod table;

use std::fmt::Display;

use itertools::Itertools;
use repcheck_cases::{Case, Check, Expect, Profile};

pub use document::Document;

use crate::format::Identity;
use crate::sys::visible;

/// "1 check", "2 checks".
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// An implementation's name and version.
fn label(identity: &Identity) -> String {
    visible::brief(identity.label())
}

/// What a departure from `profile` is called. One from Google's library may be what the RFC asks for.
fn departure(profile: Profile) -> &'static str {
    match profile {
        Profile::Rfc9309 => "fault",
        Profile::Google => "difference",
    }
}

/// Whether `profile` expects the opposite of what the clause of `check` asks for.
fn overrules(profile: Profile, check: &Check) -> bool {
    check.rfc9309 != Expect::Either && check.expected(profile) != check.rfc9309
}

/// A title states what the RFC asks for, so it says where `profile` expects otherwise.
fn case_title(case: &Case, profile: Profile) -> String {
    let differs = case.checks.iter().any(|check| overrules(profile, check));
    visible::text(&case.title) + if differs { " (by RFC 9309; Google differs)" } else { "" }
}

/// `part` of `whole`, unless that is 0. It is rounded down, so that 100% means all.
fn percent(part: u64, whole: u64) -> Option<String> {
    let permille = part.saturating_mul(1000).checked_div(whole)?;
    Some(format!("{}.{}%", permille / 10, permille % 10))
}

/// The words that choose `profile` on a command line.
fn profile_option(profile: Profile) -> impl Iterator<Item = String> {
    let words = ["--profile".to_owned(), profile.to_string()];
    words.into_iter().filter(move |_| profile != Profile::default())
}

/// `words` as a line to paste into a POSIX shell.
fn shell_line(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let quote = |word: &str| {
        let word = visible::text(word);
        shlex::try_quote(&word).map_or_else(|_| word.clone(), Into::into)
    };
    words.into_iter().map(|word| quote(word.as_ref())).join(" ")
}
