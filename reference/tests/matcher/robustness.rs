use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use repcheck_reference::{Profile, Reason, Rules};

/// Pieces of rules and URLs that the matcher treats specially.
const PIECES: &[&str] = &[
    "/",
    "a",
    "b",
    "F",
    "*",
    "$",
    "?",
    ":",
    " ",
    "%",
    "%2",
    "%2F",
    "%2f",
    "%3A",
    "%61",
    "%2A",
    "é",
    "%C3%A9",
    "/index.htm",
    "robots.txt",
    "#",
    "\0",
];

fn text(pieces: &'static [&str], most: usize) -> impl Strategy<Value = String> {
    vec(select(pieces), 0..=most).prop_map(|pieces| format!("/{}", pieces.concat()))
}

fn profile() -> impl Strategy<Value = Profile> {
    select(&[Profile::Rfc9309, Profile::Google][..])
}

/// Pattern `n` is on line `n + 2`, and every other one allows.
fn file(patterns: &[String]) -> String {
    let keys = ["disallow", "allow"].iter().cycle();
    let rules = keys.zip(patterns).map(|(key, pattern)| format!("{key}: {pattern}\n"));
    format!("user-agent: *\n{}", rules.collect::<String>())
}

/// Section 2.2.3, as the set of places that the pattern so far can reach.
fn glob(pattern: &str, path: &str) -> bool {
    let mut reached = vec![0];
    for octet in pattern.bytes() {
        let Some(&first) = reached.first() else { break };
        reached = match octet {
            b'*' => (first..=path.len()).collect(),
            b'$' => reached.into_iter().filter(|&at| at == path.len()).collect(),
            _ => (reached.into_iter())
                .filter(|&at| path.as_bytes().get(at) == Some(&octet))
                .map(|at| at + 1)
                .collect(),
        };
    }
    !reached.is_empty()
}

fn assert_matches_as_glob(patterns: &[String], path: &str) {
    let body = file(patterns);
    let rules = Rules::parse(body.as_bytes(), "foobot", Profile::Rfc9309);
    let expected: Vec<_> = (0..patterns.len()).filter(|&n| glob(&patterns[n], path)).collect();
    for query in ["first", "indexed"] {
        let matching = rules.matching(&format!("https://example.com{path}"));
        let mut found: Vec<_> = matching.iter().map(|rule| rule.line - 2).collect();
        found.sort_unstable();
        assert_eq!(found, expected, "{query} query");
    }
}

fn plain_pattern(pieces: &'static [&str], most: usize) -> impl Strategy<Value = String> {
    (text(pieces, most), select(&["", "", "$"][..])).prop_map(|(text, end)| text + end)
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(9309),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Takes a head past the lengths that the index keeps as bits.
const RUN: &str = "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa";

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn rules_match_as_globs(
        patterns in vec(plain_pattern(&["a", "b", "/", "*", RUN], 5), 0..30),
        path in text(&["a", "b", "/", RUN], 20),
    ) {
        assert_matches_as_glob(&patterns, &path);
    }

    #[test]
    fn the_first_query_and_later_ones_agree(
        patterns in vec(text(PIECES, 4), 1..20),
        stand_in in select(PIECES),
        profile in profile(),
    ) {
        let body = file(&patterns);
        let parse = || Rules::parse(body.as_bytes(), "foobot", profile);
        let kept = parse().into_owned();
        kept.allows("/");
        for pattern in &patterns {
            let url = format!("https://example.com{}", pattern.replace('*', stand_in));
            let matching = kept.matching(&url);
            assert_eq!(parse().matching(&url), matching);
            assert_eq!(parse().decide(&url), kept.decide(&url));
            match kept.decide(&url).reason {
                Reason::Rule(rule) => assert_eq!(rule, matching[0]),
                Reason::NoMatchingRule => assert_eq!(matching, []),
                Reason::RobotsTxt => assert_eq!(profile, Profile::Rfc9309),
            }
        }
    }

    #[test]
    fn any_bytes_leave_later_rules_in_force(
        junk in vec(any::<u8>(), 0..200),
        url in any::<String>(),
        profile in profile(),
    ) {
        let body = [b"user-agent: *\nallow: /", &junk[..], b"\nuser-agent: a\ndisallow: /"].concat();
        assert!(!Rules::parse(&body, "a", profile).allows(&url));
        let other = Rules::parse(&body, "b", profile);
        assert_eq!(other.allows(&url), other.allows(&url));
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    /// Enough searches of a long path that most go through its suffix array.
    #[test]
    fn many_wildcards_match_a_long_path_as_globs(
        patterns in vec(plain_pattern(&["a", "b", "ab", "ba", "aab", "bba", "abba", "*"], 14), 400),
        path in vec(select(&["a", "b"][..]), 20_000),
    ) {
        let patterns: Vec<_> = patterns.iter().map(|rest| format!("/*{}", &rest[1..])).collect();
        assert_matches_as_glob(&patterns, &format!("/{}", path.concat()));
    }
}
