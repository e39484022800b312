//! Which record a line's key stands for, or may be a slip for.

use std::ops::Range;

use bstr::ByteSlice;
use repcheck_cases::Verdict;

use super::lines::{is_blank, is_control};
use super::rulings::Ruling::{self, *};
use super::rulings::Rulings;

/// A key that is further than this from every defined one is another record.
const MOST_SLIPS: usize = 2;
const AGENT: &str = "user-agent";

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Agent,
    Rule(Verdict),
    /// Another record. Under this ruling it does not end a run of user-agent lines.
    Disputed(Ruling),
}

const DEFINED: [(&str, Key); 3] = [
    (AGENT, Key::Agent),
    ("allow", Key::Rule(Verdict::Allow)),
    ("disallow", Key::Rule(Verdict::Disallow)),
];

const DISPUTED: [(&str, Key); 4] = [
    ("crawl-delay", Key::Disputed(CrawlDelay)),
    ("request-rate", Key::Disputed(RuleLikeRecords)),
    ("content-usage", Key::Disputed(RuleLikeRecords)),
    ("content-signal", Key::Disputed(RuleLikeRecords)),
];

/// Visits each key that `content` may have, with where its value starts and the repairs that it needs.
pub fn read(content: &[u8], mut visit: impl FnMut(Key, usize, Rulings)) {
    let colon = content.find_byte(b':');
    if let Some(colon) = colon {
        let name = content[..colon].trim_with(is_blank);
        let mut known = DEFINED.iter().chain(&DISPUTED);
        if let Some(&(_, key)) = known.find(|(it, _)| name.eq_ignore_ascii_case(it.as_bytes())) {
            return visit(key, colon + 1, Rulings::empty());
        }
    }
    // A name starts with a letter, so without its colon it may follow the key with no gap.
    let after_key = content.len() - content.trim_start_with(is_blank).len() + AGENT.len();
    let key = content.get(after_key - AGENT.len()..after_key).filter(|_| colon.is_none());
    if key.is_some_and(|key| key.eq_ignore_ascii_case(AGENT.as_bytes()))
        && content.get(after_key).is_some_and(u8::is_ascii_alphabetic)
    {
        visit(Key::Agent, after_key, MissingColon.into());
    }
    // The key may end wherever a word does. Controls and non-ASCII octets may be left out of it.
    let (mut name, mut repairs) = (Vec::new(), Rulings::empty());
    let longest = AGENT.len() + MOST_SLIPS;
    for at in 0..=colon.unwrap_or(content.len()) {
        let octet = content.get(at).copied().unwrap_or(b' ');
        let is_stray = is_control(&octet) || !octet.is_ascii();
        if !octet.is_ascii_alphanumeric() && !b"-_".contains(&octet) {
            let mut repairs = repairs;
            repairs.extend((Some(at) != colon).then_some(MissingColon));
            for (key, slips) in near(name.trim_ascii()) {
                let repairs = if slips > 0 { repairs | MisspeltKey } else { repairs };
                let gap = content[at..].iter().take_while(|it| b" \t:=;".contains(it)).count();
                visit(key, at + gap, repairs);
                // Whatever stands between the key and a colon may be passed over.
                colon
                    .filter(|colon| *colon >= at + gap)
                    .inspect(|colon| visit(key, colon + 1, repairs));
            }
        }
        if is_stray {
            repairs |= stray_ruling(&content[at..], repairs);
        } else if !is_blank(octet.into()) || name.last().is_some_and(|last| *last != b' ') {
            name.push(if octet == b'\t' { b' ' } else { octet.to_ascii_lowercase() });
        }
        if name.trim_ascii().len() > longest {
            break;
        }
    }
}

/// The further records in a line that starts with a defined key, as in `user-agent: * disallow: /`.
/// Each has its key and the place of its value.
pub fn run_on(content: &[u8]) -> Vec<(Key, Range<usize>)> {
    let defined =
        |word: &[u8]| DEFINED.iter().find(|(it, _)| word.eq_ignore_ascii_case(it.as_bytes()));
    let mut records = Vec::<(Key, Range<usize>)>::new();
    let is_defined = |colon: &usize| defined(content[..*colon].trim_with(is_blank)).is_some();
    let Some(mut start) = content.find_byte(b':').filter(is_defined).map(|at| at + 1) else {
        return records;
    };
    while let Some(colon) = content[start..].find_byte(b':').map(|at| start + at) {
        let before = content[start..colon].trim_end_with(is_blank);
        if let Some(blank) = before.rfind_byteset(" \t")
            && let Some(&(_, key)) = defined(&before[blank + 1..])
        {
            if let Some((_, value)) = records.last_mut() {
                value.end = start + blank;
            }
            records.push((key, colon + 1..content.len()));
        }
        start = colon + 1;
    }
    records
}

/// The defined keys that `name` is near to, each with the number of slips.
fn near(name: &[u8]) -> impl Iterator<Item = (Key, usize)> {
    DEFINED.into_iter().filter_map(move |(defined, key)| {
        // Each octet that the key lacks takes a slip, and counting those is quick.
        let foreign = || name.iter().filter(|octet| !defined.as_bytes().contains(octet)).count();
        let is_near = name.len().abs_diff(defined.len()) <= MOST_SLIPS && foreign() <= MOST_SLIPS;
        let slips = is_near.then(|| strsim::osa_distance(&name.to_str_lossy(), defined))?;
        (slips <= MOST_SLIPS).then_some((key, slips))
    })
}

/// The ruling on the stray octet that `rest` starts with, unless an `earlier` one has been met.
fn stray_ruling(rest: &[u8], earlier: Rulings) -> Rulings {
    match rest {
        _ if !earlier.is_empty() => earlier,
        // Whole, in part, or encoded twice.
        [0xEF, ..] | [0xC3, 0xAF, ..] => StrayBom.into(),
        _ if bstr::decode_utf8(rest).0.is_none() => NotUtf8.into(),
        _ => ControlCharacters.into(),
    }
}
