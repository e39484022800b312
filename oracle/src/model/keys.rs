//! Which record a key stands for. Its case does not matter.

use bstr::ByteSlice;
use repcheck_cases::Verdict::{self, Allow, Disallow};

use super::Quirk::{self, *};
use super::Switches;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Agent,
    Rule(Verdict),
    Delay,
    RequestRate,
    Sitemap,
    Host,
    Unknown,
}

const DEFINED: [(&str, Key); 3] =
    [("user-agent", Key::Agent), ("disallow", Key::Rule(Disallow)), ("allow", Key::Rule(Allow))];

const OTHERS: [(&str, Key); 4] = [
    ("crawl-delay", Key::Delay),
    ("request-rate", Key::RequestRate),
    ("sitemap", Key::Sitemap),
    ("host", Key::Host),
];

#[rustfmt::skip]
const TYPOS: [(Quirk, Key, &[&str]); 6] = [
    (UseragentAccepted, Key::Agent, &["useragent"]),
    (UserSpaceAgentAccepted, Key::Agent, &["user agent"]),
    (RareAgentTypos, Key::Agent, &["useg-agent", "ser-agent", "users-agent", "user-agnet", "user-agents"]),
    (CommonDisallowTypos, Key::Rule(Disallow), &["dissallow", "dissalow", "disalow", "diasllow", "disallaw"]),
    (RareDisallowTypos, Key::Rule(Disallow), &["desallow", "dssalow", "dsallow", "diallow", "disallows", "disllow"]),
    (AllowTypos, Key::Rule(Allow), &["alow", "allaw"]),
];

pub fn identify(quirks: &Switches, name: &[u8]) -> Key {
    let is = |spelling: &str| name.eq_ignore_ascii_case(spelling.as_bytes());
    if let Some((_, key)) = DEFINED.into_iter().chain(OTHERS).find(|(spelling, _)| is(spelling)) {
        let has_inner_capital = name[1..].iter().any(u8::is_ascii_uppercase);
        return if has_inner_capital && quirks.has(KeyCaseMatters) { Key::Unknown } else { key };
    }
    inexact(quirks, &name.to_ascii_lowercase()).unwrap_or(Key::Unknown)
}

/// Only quirks accept a key that is not spelt as defined.
fn inexact(quirks: &Switches, name: &[u8]) -> Option<Key> {
    let spells = |spelling: &str| {
        name == spelling.as_bytes()
            || name.starts_with_str(spelling) && quirks.has(KeyPrefix)
            || name.fields_with(|c| c == ' ' || c == '\t').next() == Some(spelling.as_bytes())
                && quirks.has(WordsBeforeColonIgnored)
            || name.ends_with_str(spelling) && quirks.has(KeySuffix)
    };
    let is_near = |spelling: &str| {
        name.len().abs_diff(spelling.len()) <= 1
            && strsim::osa_distance(&name.to_str_lossy(), spelling) == 1
            && quirks.has(AnyTypoAccepted)
    };
    let defined = DEFINED.into_iter().find_map(|(spelling, key)| spells(spelling).then_some(key));
    let listed = || {
        TYPOS.into_iter().find_map(|(quirk, key, typos)| {
            (typos.iter().any(|typo| spells(typo)) && quirks.has(quirk)).then_some(key)
        })
    };
    let near = || DEFINED.into_iter().chain(OTHERS).find(|(spelling, _)| is_near(spelling));
    defined.or_else(listed).or_else(|| Some(near()?.1))
}
