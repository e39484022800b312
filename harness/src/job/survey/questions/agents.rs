//! The crawlers to ask as, where the user names none.

use bstr::ByteSlice;
use itertools::{Itertools, chain};

use super::outline::Group;

const MOST_NAMED: usize = 999;
/// Names for the crawler that a file does not name. Each has letters that those before it lack.
const UNNAMED: [&str; 6] = ["unlisted", "qzqzq", "jkjkj", "xwxwx", "vyvyv", "_-_-_"];

/// One crawler that the file does not name, and then those that it does.
pub fn of(groups: &[Group<'_>]) -> Vec<String> {
    let values = || groups.iter().flat_map(|group| &group.agents).map(|agent| agent.value);
    let named = values().filter_map(|value| name_in(value)).unique_by(|name| name.to_lowercase());
    let words = values().flat_map(|value| value.split(|octet| !octet.is_ascii_alphabetic()));
    let words = words.filter(|word| !word.is_empty()).map(<[u8]>::to_ascii_lowercase).collect_vec();
    // A parser that compares parts of names must not find a group for it either.
    let is_unrelated = |name: &&str| {
        words.iter().all(|word| !word.contains_str(name) && !name.as_bytes().contains_str(word))
    };
    let unnamed = UNNAMED.into_iter().find(is_unrelated);
    chain(unnamed, named.take(MOST_NAMED)).map(str::to_owned).collect()
}

/// The name that a value is, with or without a version.
fn name_in(value: &[u8]) -> Option<&str> {
    value.split(|&octet| octet == b'/').next()?.to_str().ok().filter(|name| is_name(name))
}

/// Whether a crawler may go by it. Real names have digits and dots too, which a product token cannot.
pub fn is_name(name: &str) -> bool {
    name.as_bytes().iter().all(is_in_name) && name.contains(char::is_alphabetic)
}

/// The name that a value starts with, such as `Offline` in `Offline Explorer`.
pub fn first_word(value: &[u8]) -> Option<&str> {
    name_in(value.split(|octet| !is_in_name(octet)).next()?)
}

pub fn is_in_name(octet: &u8) -> bool {
    octet.is_ascii_alphanumeric() || b"-_.".contains(octet)
}

#[cfg(test)]
mod tests {
    use super::super::outline::groups;
    use super::*;

    fn agents(values: &[&str]) -> Vec<String> {
        let robots = values.iter().map(|value| format!("user-agent: {value}\n")).join("");
        of(&groups(robots.as_bytes()))
    }

    #[test]
    fn real_names_are_asked_once_each() {
        let values = ["FooBot/1", "*", "MJ12bot", "mj12BOT", "b c", "", "008"];
        assert_eq!(agents(&values), ["unlisted", "FooBot", "MJ12bot"]);
    }

    #[test]
    fn the_unnamed_crawler_shares_no_part_with_a_name() {
        for value in ["Unlisted", "List", "an-unlisted-bot", "Foo (n)"] {
            assert_eq!(agents(&[value])[0], "qzqzq");
        }
        assert_eq!(agents(&["e", "Z"])[0], "jkjkj");
    }
}
