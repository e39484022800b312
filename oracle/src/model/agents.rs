//! Whether a user-agent value is `*`, or the crawler's product token in any case (section 2.2.1).

use bstr::ByteSlice;

use super::Quirk::*;
use super::Switches;
use super::whitespace::is_blank;

/// How a user-agent value names the crawler. A partial name stands at `start` in the crawler's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Star,
    Partial { start: usize, length: usize },
    Exact { length: usize },
}

impl Naming {
    pub fn is_exact(self) -> bool {
        matches!(self, Self::Exact { .. })
    }

    /// The length of the name that matched.
    pub fn length(self) -> usize {
        match self {
            Self::Star => 1,
            Self::Partial { length, .. } | Self::Exact { length } => length,
        }
    }
}

pub fn naming(quirks: &Switches, value: &[u8], own_names: &[&[u8]]) -> Option<Naming> {
    let is_star = match value {
        b"*" => true,
        [b'*', b' ' | b'\t' | 0x0B | 0x0C, ..] if quirks.has(StarThenSpaceIsStar) => true,
        _ => value.starts_with(b"*") && quirks.has(StarThenAnythingIsStar),
    };
    if is_star {
        return Some(Naming::Star);
    }
    let compare = |name: &[u8]| own_names.iter().find_map(|own| compare_names(quirks, name, own));
    let whole = compare(value);
    if value.iter().all(is_token_octet) {
        return whole;
    }
    // A value outside the grammar: a reading may find a name in a part of it.
    let whole = whole.filter(|_| !quirks.has(OnlyTokensAreNames));
    let without_stars = value.replace("*", "");
    let without_spaces = Vec::from_iter(value.iter().copied().filter(|octet| !is_blank(octet)));
    let listed = value.split(|octet| b", \t".contains(octet)).filter(|name| !name.is_empty());
    let parts = [
        (AgentCutAtToken, leading(value, is_token_octet)),
        (AgentCutAtSlash, leading(value, |&octet| octet != b'/').trim_ascii_end()),
        (AgentCutAtSpace, leading(value, |octet| !is_blank(octet))),
        (AgentStarsDropped, &without_stars),
        (AgentSpacesDropped, &without_spaces),
    ];
    let up_to_own_length = own_names.iter().filter_map(|own| {
        let (name, rest) = value.split_at_checked(own.len())?;
        (!name.is_empty() && !is_name_octet(rest.first()?)).then_some(name)
    });
    let by_part = (parts.into_iter())
        .chain(listed.map(|name| (AgentListSplit, name)))
        .chain(up_to_own_length.map(|name| (AgentCutAfterName, name)))
        .filter(|(_, name)| name.len() < value.len())
        .filter_map(|(quirk, name)| compare(name).filter(|_| quirks.has(quirk)));
    whole.into_iter().chain(by_part).min_by_key(|&naming| !naming.is_exact())
}

fn compare_names(quirks: &Switches, name: &[u8], own: &[u8]) -> Option<Naming> {
    let length = name.len();
    let exact = Naming::Exact { length };
    if own.is_empty() {
        return (name.is_empty() && quirks.has(AgentCutAtToken)).then_some(exact);
    }
    let keeps_case =
        |part: &[u8]| part.iter().any(u8::is_ascii_uppercase) && quirks.has(CrawlerCaseKept);
    if name.eq_ignore_ascii_case(own) {
        return ((name == own || !quirks.has(AgentCaseMatters)) && !keeps_case(own))
            .then_some(exact);
    }
    let (start, matches) = match (position(own, name), position(name, own)) {
        _ if name.is_empty() => (0, quirks.has(EmptyAgentMatchesAll)),
        (Some(start), _) if keeps_case(&own[start..][..length]) => return None,
        (Some(0), _) => (0, quirks.has(AgentSubstring) || quirks.has(AgentPrefix)),
        (Some(start), _) => (start, quirks.has(AgentSubstring)),
        (_, Some(0)) => (0, quirks.has(CrawlerPrefixOfAgent)),
        _ => return None,
    };
    matches.then_some(Naming::Partial { length, start })
}

/// Where `part` first stands in `whole`, whatever its case.
fn position(whole: &[u8], part: &[u8]) -> Option<usize> {
    let last = whole.len().checked_sub(part.len())?;
    (0..=last).find(|&at| whole[at..][..part.len()].eq_ignore_ascii_case(part))
}

/// The names that the crawler answers to.
pub fn own_names<'c>(quirks: &Switches, crawler: &'c [u8]) -> Vec<&'c [u8]> {
    if is_token(crawler) {
        return vec![crawler];
    }
    let cuts = [
        (CrawlerCutAtToken, leading(crawler, is_token_octet)),
        (CrawlerCutAtSlash, leading(crawler, |&octet| octet != b'/')),
    ];
    let cut = quirks.first_on(cuts.into_iter().filter(|(_, name)| name.len() < crawler.len()));
    let mut names = vec![cut.unwrap_or(crawler)];
    if !crawler.iter().all(is_name_octet) && quirks.has(CrawlerSplitIntoWords) {
        names.extend(crawler.split(|octet| !is_name_octet(octet)).filter(|word| !word.is_empty()));
    }
    names
}

fn leading(text: &[u8], keep: impl Fn(&u8) -> bool) -> &[u8] {
    &text[..text.iter().take_while(|octet| keep(octet)).count()]
}

/// A product token as the grammar has it (section 2.2).
pub fn is_token(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(is_token_octet)
}

pub fn is_token_octet(octet: &u8) -> bool {
    octet.is_ascii_alphabetic() || matches!(octet, b'-' | b'_')
}

fn is_name_octet(octet: &u8) -> bool {
    is_token_octet(octet) || octet.is_ascii_digit()
}
