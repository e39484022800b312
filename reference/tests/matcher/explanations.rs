use repcheck_reference::{
    Group, Key, Profile, Reason, Rule, RuleKind, Rules, choose_token, records,
};

fn parse(body: &str, profile: Profile) -> Rules<'_> {
    Rules::parse(body.as_bytes(), "foobot", profile)
}

fn lines_and_octets(rules: &Rules, url: &str) -> Vec<(usize, usize)> {
    let matching = rules.matching(url);
    matching.iter().map(|rule| (rule.line, rule.octets)).collect()
}

#[test]
fn records_count_each_kind_of_line_end_once() {
    let body = "\u{FEFF}User-agent: a # x\r\n\rhost: h\n\r allow /b\t\r\n#\nSITEMAP : c";
    let found: Vec<_> = records(body.as_bytes(), Profile::Rfc9309)
        .map(|record| (record.line, record.key, record.value))
        .collect();
    let expected: [(usize, Key, &[u8]); 3] =
        [(1, Key::UserAgent, b"a"), (5, Key::Allow, b"/b"), (7, Key::Sitemap, b"c")];
    assert_eq!(found, expected);
}

#[test]
fn a_line_end_counts_once_at_any_offset() {
    for padding in 0..200 {
        let body = format!("#{}\r\nallow: /a#\r\nallow: /b", " ".repeat(padding));
        let found: Vec<_> = records(body.as_bytes(), Profile::Rfc9309)
            .map(|record| (record.line, record.value))
            .collect();
        assert_eq!(found, [(2, &b"/a"[..]), (3, b"/b")], "{padding}");
    }
}

#[test]
fn a_decision_gives_its_reason() {
    let rules = parse("user-agent: *\ndisallow: /é$\ndisallow: /r", Profile::Rfc9309);
    let rule = Rule {
        line: 2,
        kind: RuleKind::Disallow,
        pattern: "/é$".as_bytes(),
        octets: "/%C3%A9$".len(),
    };
    let explain = |url| (rules.decide(url).allowed, rules.decide(url).reason);
    assert_eq!(explain("/%c3%a9"), (false, Reason::Rule(rule)));
    assert_eq!(explain("/other"), (true, Reason::NoMatchingRule));
    assert_eq!(explain("/robots.txt"), (true, Reason::RobotsTxt));
}

#[test]
fn matching_rules_go_by_length_then_allow_then_line() {
    let body = "user-agent: *\nallow: /\ndisallow: /a\nallow: /*\nallow: /a\nallow: /x\nallow:\ndisallow: /*b";
    let found = lines_and_octets(&parse(body, Profile::Rfc9309), "/ab");
    assert_eq!(found, [(8, 3), (4, 2), (5, 2), (3, 2), (2, 1)]);
}

#[test]
fn a_rule_that_matches_in_two_ways_is_listed_once() {
    let rules = parse("user-agent: *\nallow: /?u=%2F", Profile::Rfc9309);
    assert_eq!(lines_and_octets(&rules, "/?u=%2F"), [(2, 7)]);
    let rules = parse("user-agent: *\nallow: /*/index.html", Profile::Google);
    assert_eq!(lines_and_octets(&rules, "/d/index.html/"), [(2, 13)]);
    assert_eq!(lines_and_octets(&rules, "/d/"), [(2, "/*/$".len())]);
}

#[test]
fn groups_are_those_that_name_the_crawler_or_else_the_fallback() {
    let body = "user-agent: * all\nallow: /\nuser-agent: *\nuser-agent: FooBot/2\n\
                user-agent: foobot\ndisallow:\nuser-agent: foobot";
    let group = |line, agent| Group { line, agent };
    let named = parse(body, Profile::Rfc9309);
    assert_eq!(named.groups(), [group(4, b"FooBot/2"), group(7, b"foobot")]);
    assert_eq!(named.len(), 1);
    let other = Rules::parse(body.as_bytes(), "barbot", Profile::Rfc9309);
    assert_eq!(other.groups(), [group(1, b"*"), group(3, b"*")]);
    assert_eq!(other.len(), 2);
    let none = parse("allow: /\nuser-agent: barbot\nallow: /", Profile::Rfc9309);
    assert!(none.groups().is_empty() && none.is_empty() && !named.is_empty());
}

#[test]
fn sitemaps_come_from_anywhere_and_outlive_the_body() {
    let body = "sitemap: a\nuser-agent: barbot\nsitemap:\nallow: /\nSitemap: b # c".to_owned();
    let rules = parse(&body, Profile::Rfc9309).into_owned();
    drop(body);
    assert_eq!(rules.sitemaps().collect::<Vec<_>>(), [b"a", b"b"]);
}

#[test]
fn the_first_token_that_a_group_names_wins() {
    let body = b"user-agent: *\nallow: /\nuser-agent: a\nallow: /\nuser-agent: a-image\nallow: /";
    for (tokens, token, line) in [
        (&["a-image", "a"][..], Some("a-image"), 5),
        (&["a", "a-image"], Some("a"), 3),
        (&["a-news", "A"], Some("A"), 3),
        (&["b", "*"], None, 1),
        (&[], None, 1),
    ] {
        assert_eq!(choose_token(body, tokens, Profile::Rfc9309), token);
        assert_eq!(Rules::parse_any(body, tokens, Profile::Rfc9309).groups()[0].line, line);
    }
}
