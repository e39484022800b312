//! The table on the crate's first page. Most rows are open questions, which the suite never fails.

use repcheck_reference::{Profile, Rules, SIZE_LIMIT};

/// The profiles in which `url` is disallowed.
fn closed_in(body: &str, agent: &str, url: &str) -> Vec<Profile> {
    let closed = |&profile: &Profile| !Rules::parse(body.as_bytes(), agent, profile).allows(url);
    BOTH.iter().copied().filter(closed).collect()
}

const BOTH: &[Profile] = &[Profile::Rfc9309, Profile::Google];
const RFC: &[Profile] = &[Profile::Rfc9309];
const GOOGLE: &[Profile] = &[Profile::Google];
const NEITHER: &[Profile] = &[];

#[test]
fn rules() {
    for (lines, url, closed) in [
        ("disalow /", "/a", BOTH),
        ("disallow: /a\0b", "/ax", BOTH),
        ("disallow-ai: /", "/a", GOOGLE),
        ("disallow: a", "/a", NEITHER),
        ("disallow: /%7Ea b", "/~a%20b", RFC),
        ("disallow: /é", "/%c3%a9", RFC),
        ("disallow: /a[", "/a%5B", RFC),
        ("disallow: /a=", "/a%3D", NEITHER),
        ("disallow: /%2A%24", "/*$", RFC),
        ("disallow: /a$b", "/a$b", BOTH),
        ("disallow: /100%", "/100%25", BOTH),
        ("disallow: /%%c3", "/%%C3", BOTH),
        ("disallow: /?u=https://a", "/?u=https%3A%2F%2Fa", RFC),
        ("disallow: /*%2F", "/a?b=%2F", BOTH),
        ("disallow: /*%2F*?%2F", "/a?b=%2F?%2F", BOTH),
        ("disallow: /*%2F?/", "/a?%2F?%2Fb", RFC),
        ("disallow: /*/b", "/a?u=%2Fb", NEITHER),
        ("disallow: /\nallow: /d/index.html", "/d/", RFC),
        ("disallow: /", "/robots.txt", GOOGLE),
        ("disallow: /", "/robots.txt?a", BOTH),
        ("disallow: /robots.txt", "/robots.txt", BOTH),
        ("disallow: /a", "https://u;p@example.com/a", RFC),
    ] {
        let body = format!("user-agent: *\n{lines}\n");
        assert_eq!(closed_in(&body, "foobot", url), closed, "{lines} on {url}");
    }
}

#[test]
fn agents() {
    for (value, agent, closed) in [
        ("MJ12bot", "MJ12bot", RFC),
        ("MJ12bot", "MJ", GOOGLE),
        ("Foo Bar", "foo bar", RFC),
        ("foobot/2.1", "foobot", BOTH),
        ("foobot", "foobot/2.1", NEITHER),
        ("", "", GOOGLE),
    ] {
        let body = format!("user-agent: {value}\ndisallow: /\n");
        assert_eq!(closed_in(&body, agent, "/"), closed, "{value} for {agent}");
    }
}

#[test]
fn the_size_limit() {
    let (start, end) = ("user-agent: *\n#", "\ndisallow: /a");
    let padding = " ".repeat(SIZE_LIMIT - start.len() - end.len());
    for (past, url, closed) in [
        ("", "/a", BOTH),
        ("\ndisallow: /b", "/a", BOTH),
        ("\ndisallow: /b", "/b", NEITHER),
        ("b\n", "/a", GOOGLE),
        ("b\n", "/ab", GOOGLE),
    ] {
        let body = [start, &padding, end, past].concat();
        assert_eq!(closed_in(&body, "foobot", url), closed, "{past:?} on {url}");
    }
}

#[test]
fn googles_line_limit() {
    for (line_len, closed) in [(16_663, NEITHER), (16_664, GOOGLE)] {
        let run = "a".repeat(line_len - "disallow: /X".len());
        let body = format!("user-agent: *\ndisallow: /{run}X\n");
        assert_eq!(closed_in(&body, "foobot", &format!("/{run}Y")), closed);
    }
}
