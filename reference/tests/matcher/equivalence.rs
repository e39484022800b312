//! The public API, which is tuned, answers exactly as the plain modules do.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use repcheck_reference::{Rules, SIZE_LIMIT, plain, records};

use crate::generators::{
    LINE_ENDS, LITERALS, PROFILES, QUERIES, SPECIALS, TOKENS, file, file_of,
    many_wildcards_and_long_path, near_misses, patterns_and_urls, seeded,
};

const GOOGLE_LINE_LIMIT: usize = 16_663;
const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// After this many queries, even a file with one short rule has an index.
const QUERIES_BEFORE_INDEX: usize = 256;

fn indexed(rules: Rules) -> Rules {
    for _ in 0..QUERIES_BEFORE_INDEX {
        rules.allows("/");
    }
    rules
}

/// Asks about each URL as a file's first query, and through the index of borrowed and owned rules.
fn assert_equivalent(body: &[u8], token: &str, urls: &[impl AsRef<str>]) {
    for &profile in PROFILES {
        let found: Vec<_> = records(body, profile).collect();
        assert_eq!(found, plain::records(body, profile), "{profile:?}");

        let plain = plain::Rules::parse(body, token, profile);
        let unasked = Rules::parse(body, token, profile);
        let borrowed = indexed(unasked.clone());
        let asked = indexed(borrowed.clone().into_owned());
        assert_eq!(asked.groups(), plain.groups, "{profile:?}");
        assert_eq!(asked.len(), plain.rules.len(), "{profile:?}");
        assert_eq!(asked.sitemaps().collect::<Vec<_>>(), plain.sitemaps, "{profile:?}");

        for url in urls.iter().map(AsRef::as_ref) {
            let (decision, matching) = (plain.decide(url), plain.matching(url));
            assert_eq!(unasked.clone().decide(url), decision, "{profile:?}, first query {url:?}");
            assert_eq!(unasked.clone().matching(url), matching, "{profile:?}, first query {url:?}");
            assert_eq!(borrowed.decide(url), decision, "{profile:?}, later query {url:?}");
            assert_eq!(asked.matching(url), matching, "{profile:?}, later query {url:?}");
        }
    }
}

#[test]
fn every_octet_raw_and_escaped() {
    for octet in 0..=u8::MAX {
        let spellings =
            [format!("/{}", char::from(octet)), format!("/%{octet:02X}"), format!("/%{octet:02x}")];
        let body = [file_of(&spellings).as_bytes(), b"allow: /", &[octet]].concat();
        assert_equivalent(&body, "foobot", &spellings);
    }
}

/// Vectors are loaded in a different way from short texts, whole blocks and the end of a text.
#[test]
fn a_special_octet_at_every_place_of_a_vector() {
    for special in ["*", "$", "#", "?", ";", "/", "~", "<", "é", "%61"] {
        for before in 0..35 {
            let text = |after| format!("{}{special}{}", &ALPHABET[..before], &ALPHABET[..after]);
            let texts = [0, 1, 7, 17].map(text);
            let paths = texts.each_ref().map(|text| format!("/{text}"));
            let urls = texts.each_ref().map(|host| format!("http://{host}/{special}"));
            let patterns = [&paths[..], &texts.map(|text| format!("*{text}"))].concat();
            assert_equivalent(file_of(&patterns).as_bytes(), "foobot", &[paths, urls].concat());
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn lines_records_and_groups(body in file(), token in select(TOKENS)) {
        assert_equivalent(&body, token, &["/", "/ab"]);
    }

    #[test]
    fn several_tokens(body in file(), tokens in vec(select(TOKENS), 0..4), profile in select(PROFILES)) {
        let plain = plain::Rules::parse_any(&body, &tokens, profile);
        let rules = Rules::parse_any(&body, &tokens, profile);
        assert_eq!((rules.groups(), rules.len()), (plain.groups, plain.rules.len()));
    }

    #[test]
    fn literals_and_wildcards((patterns, urls) in patterns_and_urls(LITERALS)) {
        assert_equivalent(file_of(&patterns).as_bytes(), "foobot", &urls);
    }

    #[test]
    fn escapes_and_special_characters((patterns, urls) in patterns_and_urls(SPECIALS)) {
        assert_equivalent(file_of(&patterns).as_bytes(), "foobot", &urls);
    }

    #[test]
    fn the_two_spellings_of_a_query((patterns, urls) in patterns_and_urls(QUERIES)) {
        assert_equivalent(file_of(&patterns).as_bytes(), "foobot", &urls);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn literals_that_seem_to_be_everywhere((patterns, path) in near_misses()) {
        assert_equivalent(file_of(&patterns).as_bytes(), "foobot", &[path]);
    }

    #[test]
    fn a_line_near_googles_limit(
        len in GOOGLE_LINE_LIMIT - 2..=GOOGLE_LINE_LIMIT + 2,
        last in select(&["b", "$", " ", "#"]),
        end in select(LINE_ENDS),
    ) {
        let run = "a".repeat(len - "disallow: /".len() - last.len());
        let body = format!("user-agent: *\ndisallow: /{run}{last}{end}allow: /a");
        assert_equivalent(body.as_bytes(), "foobot", &[format!("/{run}b"), format!("/{run}c")]);
    }

    #[test]
    fn a_file_that_the_size_limit_cuts(start in file(), end in file(), cut in any::<Index>()) {
        let mut body = [&start[..], b"#"].concat();
        body.resize(SIZE_LIMIT - cut.index(end.len() + 1) - 1, b' ');
        body.push(b'\n');
        body.extend(end);
        assert_equivalent(&body, "foobot", &["/", "/ab"]);
    }
}

proptest! {
    // Shrinking so large an input takes too long.
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(2) })]

    #[test]
    fn many_wildcards_on_a_long_path((patterns, path) in many_wildcards_and_long_path()) {
        assert_equivalent(file_of(&patterns).as_bytes(), "foobot", &[path]);
    }
}
