//! Section 2.3: where the file is, and what the outcome of fetching it means.

use repcheck_reference::{Access, Extras, Fetch, Profile, Reason, Rules, robots_url};

use crate::generators::PROFILES;

const BODY: &[u8] = b"user-agent: *\ndisallow: /closed\ncrawl-delay: 1";

fn response(status: u16) -> Fetch<'static> {
    Fetch::Response { status, body: BODY }
}

#[test]
fn each_outcome_has_its_meaning() {
    for &profile in PROFILES {
        let all_mean = |statuses: &[u16], access| {
            for &status in statuses {
                assert_eq!(response(status).access(profile), access, "{status}");
            }
        };
        all_mean(&[200, 204, 299], Access::Successful(BODY));
        all_mean(&[400, 401, 403, 404, 499], Access::Unavailable);
        all_mean(&[0, 199, 300, 304, 399, 500, 503, 599, 999], Access::Unreachable);
        assert_eq!(Fetch::TooManyRedirects.access(profile), Access::Unavailable);
        assert_eq!(Fetch::NetworkError.access(profile), Access::Unreachable);
    }
}

#[test]
fn the_profiles_differ_on_429() {
    assert_eq!(response(429).access(Profile::Rfc9309), Access::Unavailable);
    assert_eq!(response(429).access(Profile::Google), Access::Unreachable);
}

#[test]
fn only_the_body_of_a_success_is_read() {
    for (status, allowed, has_delay) in [(200, false, true), (404, true, false)] {
        let rules = Rules::from_fetch(response(status), &["foobot"], Profile::Rfc9309);
        let extras = Extras::from_fetch(response(status), &["foobot"], Profile::Rfc9309);
        assert_eq!((rules.allows("/closed"), extras.crawl_delay().is_some()), (allowed, has_delay));
        assert_eq!(rules.decide("/open").reason, Reason::NoMatchingRule);
    }
}

#[test]
fn an_unreachable_file_allows_only_itself() {
    for &profile in PROFILES {
        let rules = Rules::from_fetch(response(503), &["foobot"], profile).into_owned();
        let explain = |url| (rules.allows(url), rules.decide(url).reason);
        assert_eq!(explain("https://example.com"), (false, Reason::Unreachable));
        assert_eq!(explain("/robots.txt?a"), (false, Reason::Unreachable));
        assert_eq!(explain("https://example.com/robots.txt"), (true, Reason::RobotsTxt));
        assert_eq!(rules.matching("/closed"), []);
    }
}

#[test]
fn each_origin_has_one_url_for_its_file() {
    for (url, origin) in [
        ("https://example.com", "https://example.com"),
        ("HTTP://Example.COM:80/A?b#c", "http://example.com"),
        ("https://example.com:0443?a@b", "https://example.com"),
        ("https://example.com:80#a/b", "https://example.com:80"),
        ("http://example.com:/", "http://example.com"),
        ("ftp://u:p@ss@example.com:21/", "ftp://example.com"),
        ("http://[2001:DB8:0::1]/a", "http://[2001:db8::1]"),
        ("http://u@[::1]:8080", "http://[::1]:8080"),
        ("http://Bücher.example/", "http://bücher.example"),
    ] {
        assert_eq!(robots_url(url), Some(format!("{origin}/robots.txt")), "{url}");
    }
}

#[test]
fn a_url_without_a_scheme_and_a_valid_authority_has_no_file() {
    #[rustfmt::skip]
    let urls = [
        "", "/a", "//example.com/", "example.com", "/?u=http://example.com", "://example.com",
        "mailto:a@example.com", "file:///a", "http://u@/", "http://:80/", "http://a b/",
        "http://a:b/", "http://a:+1/", "http://a:65536/", "http://[::1", "http://[::1]a/",
        "http://[a]/", "http://::1/", "http://a\\@b/",
    ];
    for url in urls {
        assert_eq!(robots_url(url), None, "{url}");
    }
}
