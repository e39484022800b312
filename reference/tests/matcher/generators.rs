//! Seeded files and URLs, made of the pieces that the matcher treats specially.

use std::iter;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use repcheck_reference::Profile;

pub const PROFILES: &[Profile] = &[Profile::Rfc9309, Profile::Google];

const SEED: u64 = 9309;

/// Two of these take a pattern's literal start past the lengths that fit in one word of bits.
const RUN: &str = "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa";

/// So few pieces that many rules match, and tie.
pub const LITERALS: &[&str] = &["a", "b", "/", "*", RUN];
pub const QUERIES: &[&str] = &["?", "?", "/", ":", "%2F", "%2f", "%3A", "a", "*"];
#[rustfmt::skip]
pub const SPECIALS: &[&str] = &[
    "/", "a", "b", "F", "*", "$", "?", ":", ";", " ", "#", "\0", "\x7F", "é", "яあいя", "/index.htm", "robots.txt",
    "%", "%2", "%2F", "%2f", "%3A", "%61", "%46", "%2A", "%24", "%C3%A9", "%c3",
];

/// Pairs of spellings that a profile may take as equal.
const RESPELLINGS: &[(&str, &str)] = &[
    ("$", ""),
    ("%2F", "/"),
    (":", "%3A"),
    ("a", "%61"),
    ("%61", "a"),
    ("%46", "F"),
    ("é", "%c3%a9"),
    ("%2A", "*"),
    ("index.htm", ""),
];
#[rustfmt::skip]
const ORIGINS: &[&str] = &[
    "", "", "https://example.com", "http://a-host-of-several-vectors.www.example.com", "https://",
    "HTTP://h", "//example.com", "http://u;p@h:80", "h",
];

const BYTE_ORDER_MARKS: &[&[u8]] =
    &[b"", b"", b"\xEF\xBB\xBF", b"\xEF\xBB", b"\xEF", b"\xEF\xBB\xBF\xEF\xBB\xBF"];
const AGENT_KEYS: &[&str] = &[
    "user-agent",
    "User-agent",
    "User-Agent",
    "USER-AGENT",
    "useragent",
    "user agent",
    "user-agents",
];
#[rustfmt::skip]
const OTHER_KEYS: &[&str] = &[
    "allow", "Allow", "ALLOW", "allowed", "disallow", "Disallow", "disallow-ai",
    "dissallow", "dissalow", "Disalow", "diasllow", "disallaw",
    "sitemap", "Sitemap", "site-map", "crawl-delay", "",
];
const AGENT_VALUES: &[&str] =
    &["*", "*", "* all", "*bot", "foobot", "FooBot/2", "foobot2", "foo", "barbot", ""];
pub const TOKENS: &[&str] = &["foobot", "foobot", "foo", "foobot2", "other", "*", ""];
const WHITE_SPACE: &[&str] = &["", "", "", "", " ", "\t", "\x0B", "\x0C "];
const SEPARATORS: &[&str] = &[":", ": ", ": ", " : ", " ", ""];
const COMMENTS: &[&str] = &["", "", "", "#", "# allow: / # a", "\0a", "#é"];
pub const LINE_ENDS: &[&str] = &["\n", "\n", "\r\n", "\r", "\n\r", "\r\r\n", ""];

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(SEED),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn text(pieces: &'static [&str], most: usize) -> impl Strategy<Value = String> {
    vec(select(pieces), 0..=most).prop_map(|pieces| pieces.concat())
}

pub fn pattern(pieces: &'static [&str]) -> impl Strategy<Value = String> {
    let start = select(&["/", "/", "/", "/*", "*", ""]);
    (start, text(pieces, 5), select(&["", "", "$"]))
        .prop_map(|(start, text, end)| format!("{start}{text}{end}"))
}

/// One group for all crawlers, in which every other rule allows.
pub fn file_of(patterns: &[String]) -> String {
    let keys = ["disallow", "allow"].iter().cycle();
    let rules = keys.zip(patterns).map(|(key, pattern)| format!("{key}: {pattern}\n"));
    format!("user-agent: *\n{}", rules.collect::<String>())
}

/// Patterns, and URLs that each match one of them, or nearly do.
pub fn patterns_and_urls(
    pieces: &'static [&str],
) -> impl Strategy<Value = (Vec<String>, Vec<String>)> {
    // A path of many runs is too long for its pairs to be of use.
    let filling = prop_oneof![text(pieces, 3), text(&["a", "b", "/", RUN, RUN], 40)];
    let edit = (any::<Index>(), select(ORIGINS), filling, select(RESPELLINGS), text(pieces, 1));
    (vec(pattern(pieces), 1..20), vec(edit, 1..8)).prop_map(|(patterns, edits)| {
        let mut urls = vec!["/robots.txt".to_owned()];
        for (which, origin, filling, (from, to), ending) in edits {
            let path = which.get(&patterns).replace('*', &filling).replace(from, to);
            urls.push(format!("{origin}{path}{ending}"));
        }
        (patterns, urls)
    })
}

fn line() -> impl Strategy<Value = Vec<u8>> {
    let agent = (select(AGENT_KEYS), select(AGENT_VALUES).prop_map(str::to_owned));
    let other = (select(OTHER_KEYS), pattern(LITERALS));
    let space = || select(WHITE_SPACE);
    let key_and_value = prop_oneof![2 => agent, 3 => other];
    let parts = (space(), key_and_value, select(SEPARATORS), space(), select(COMMENTS));
    let record = parts.prop_map(|(before, (key, value), separator, after, comment)| {
        format!("{before}{key}{separator}{value}{after}{comment}").into_bytes()
    });
    let content = prop_oneof![9 => record, 1 => vec(any::<u8>(), 0..8)];
    (content, select(LINE_ENDS)).prop_map(|(content, end)| [&content, end.as_bytes()].concat())
}

/// Groups and other records in any order, well or badly written.
pub fn file() -> impl Strategy<Value = Vec<u8>> {
    (select(BYTE_ORDER_MARKS), vec(line(), 0..25))
        .prop_map(|(mark, lines)| [mark, &lines.concat()].concat())
}

/// A path and literals that are nearly all `a`, so that the simple search gives up at any place,
/// for the path's length or for its misses.
pub fn near_misses() -> impl Strategy<Value = (Vec<String>, String)> {
    let run = |most: usize| (0..most).prop_map(|len| "a".repeat(len));
    let literal = (run(20), run(20)).prop_map(|(before, after)| format!("*{before}b{after}"));
    let pattern = vec(literal, 1..4).prop_map(|literals| literals.concat());
    let path = vec(prop_oneof![run(20), run(400)], 1..6);
    (vec(pattern, 1..20), path.prop_map(|runs| format!("/{}", runs.join("b"))))
}

/// A path so long, and so many wildcard patterns, that most searches go through its suffix array.
/// The literals are cut from the path, so whether a pattern matches turns on where each is found.
pub fn many_wildcards_and_long_path() -> impl Strategy<Value = (Vec<String>, String)> {
    const LONGEST_LITERAL: usize = 14;
    let cuts = vec((any::<Index>(), 1..=LONGEST_LITERAL), 1..4);
    let patterns = vec((cuts, select(&["", "", "", "a$"])), 200);
    let path = vec(select(&["a", "b", "a", "b", "é"]), 10_000);
    (patterns, path).prop_map(|(patterns, path)| {
        // The wildcard between neighbours may have to match nothing.
        let neighbours = |(start, len): (Index, usize)| {
            let rest = &path[start.index(path.len() - 2 * LONGEST_LITERAL)..];
            format!("*{}*{}", rest[..len].concat(), rest[len..][..len].concat())
        };
        let pattern = |(cuts, end): (Vec<_>, &str)| {
            cuts.into_iter().map(neighbours).collect::<String>() + end
        };
        // These come first, and have the path read often enough.
        let absent = iter::repeat_n("*zz".to_owned(), 400);
        (absent.chain(patterns.into_iter().map(pattern)).collect(), format!("/{}", path.concat()))
    })
}
