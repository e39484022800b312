//! The crawl delay and the other records.

use std::time::Duration;

use repcheck_reference::{Extras, OtherRecord, Profile};

fn parse<'a>(body: &'a str, agent: &str) -> Extras<'a> {
    Extras::parse(body.as_bytes(), agent, Profile::Rfc9309)
}

/// The delays of the crawlers `a`, `b` and `c`. A `|` ends a line.
fn delays(lines: &str) -> [Option<u64>; 3] {
    let body = lines.replace('|', "\n");
    ["a", "b", "c"].map(|agent| parse(&body, agent).crawl_delay().map(|delay| delay.as_secs()))
}

#[test]
fn a_delay_is_a_decimal_number_of_seconds() {
    let delay =
        |value: &str| parse(&format!("user-agent: *\ncrawl-delay: {value}"), "a").crawl_delay();
    for (value, millis) in [("0", 0), ("10 # s", 10_000), ("0.1", 100), (".5", 500), ("2.", 2000)] {
        assert_eq!(delay(value), Some(Duration::from_millis(millis)), "{value}");
    }
    for value in ["", ".", "1.2.3", "inf", "nan", "-3", "+3", "1e1", "5s", "1,5", "soon"] {
        assert_eq!(delay(value), None, "{value}");
    }
    assert_eq!(delay(&"9".repeat(400)), Some(Duration::MAX));
}

#[test]
fn the_key_of_a_delay_may_be_misspelt() {
    for line in ["Crawl-Delay : 6", "crawldelay: 6", "crawl delay: 6", "crawl-delay 6"] {
        assert_eq!(delays(&format!("user-agent: a|{line}"))[0], Some(6), "{line}");
    }
}

#[test]
fn the_longest_delay_of_the_chosen_groups_counts() {
    let lines = "user-agent: a|crawl-delay: 5|crawl-delay: 9|crawl-delay: soon|allow: /|\
                 user-agent: b|allow: /|user-agent: *|allow: /|crawl-delay: 20|\
                 user-agent: a|crawl-delay: 2";
    assert_eq!(delays(lines), [Some(9), None, Some(20)]);
}

#[test]
fn a_delay_is_for_the_crawlers_named_above_it_that_have_none_yet() {
    for (lines, expected) in [
        ("user-agent: a|crawl-delay: 1|user-agent: b|crawl-delay: 30", [Some(1), Some(30), None]),
        ("user-agent: a|crawl-delay: 30|user-agent: b|crawl-delay: 1", [Some(30), Some(1), None]),
        ("user-agent: a|crawldelay: 1|user-agent: *|Crawl-Delay: 3", [Some(1), Some(3), Some(3)]),
        ("user-agent: *|crawl-delay: 1|user-agent: b|allow: /", [Some(1), None, Some(1)]),
        ("user-agent: a|host: h|user-agent: b|crawl-delay: 3", [Some(3), Some(3), None]),
        ("user-agent: a|allow: /|user-agent: b|crawl-delay: 3", [None, Some(3), None]),
        ("user-agent: a|crawl-delay: 1|user-agent: a|crawl-delay: 3", [Some(3), None, None]),
    ] {
        assert_eq!(delays(lines), expected, "{lines}");
    }
}

#[test]
fn other_records_are_given_as_written() {
    let body =
        "user-agent: a\nsitemap: s\n Content-Usage : train-ai=n # no\nallow: /\n: x\nhost: h";
    let extras = parse(body, "a");
    let usage = OtherRecord { line: 3, key: b"Content-Usage", value: b"train-ai=n" };
    assert_eq!(extras.records(), [usage, OtherRecord { line: 6, key: b"host", value: b"h" }]);
    assert_eq!(extras.values("content-USAGE").collect::<Vec<_>>(), [b"train-ai=n"]);
}

#[test]
fn records_before_any_group_are_kept_apart() {
    let extras = parse("crawl-delay: 5\nuser-agent: *\nallow: /", "a");
    assert_eq!(extras.ungrouped(), [OtherRecord { line: 1, key: b"crawl-delay", value: b"5" }]);
    assert_eq!((extras.records(), extras.crawl_delay()), (&[][..], None));
}

#[test]
fn a_later_token_gives_nothing_if_an_earlier_one_is_named() {
    let body = b"user-agent: a\ncrawl-delay: 5\nallow: /\nuser-agent: a-image\nallow: /";
    let delay = |tokens| Extras::parse_any(body, tokens, Profile::Rfc9309).crawl_delay();
    assert_eq!(delay(&["a-image", "a"]), None);
    assert_eq!(delay(&["a-news", "a"]), Some(Duration::from_secs(5)));
}
