//! `check` explains a real file.

use insta::assert_snapshot;

use crate::mock::{self, ADAPTER};
use crate::support::Scratch;

const ROBOTS: &str = "\
Disallow: /early
User-agent: *
Disallow: /

User-agent: FooBot
Disallow: /shop
Allow: /shop/*.png$
Allow: /shop/index.html
Sitemap: https://example.com/map.xml

User-agent: foobot
Disallow: /tie
Allow: /tie
";

#[test]
fn it_shows_the_groups_the_rivals_and_the_winner() {
    let scratch = Scratch::new();
    scratch.write("robots.txt", ROBOTS);
    let ran = scratch
        .run("check robots.txt --agent foobot /shop/a.png /shop/ /tie https://example.com/home");
    assert_snapshot!("explanation", ran.exits(0).stdout);
}

#[test]
fn it_names_the_open_question_or_the_weakest_clause() {
    let scratch = Scratch::new();
    scratch.write("robots.txt", "user-agent: *\ndisallow /a\ndisallow: /b\ndisallow: /%63\n");
    let json = scratch.run("check robots.txt -a foobot /a /b /c --format json").exits(0).json();
    let urls = &json["urls"];
    assert_eq!(urls[0]["open_question"]["line"], 2);
    assert_eq!(urls[1]["firmness"]["level"], "must");
    assert_eq!(urls[2]["firmness"]["clause"], "decode-rule");
    assert_eq!(urls[2]["firmness"]["disputed"], true);
    let ran = scratch.run("check robots.txt -a Googlebot/2.1 /a");
    let text = &ran.exits(0).stdout;
    assert!(text.contains("line 2 raises the open question"), "{text}");
    assert!(text.contains("you may mean `Googlebot`"), "{text}");
}

#[test]
fn it_adds_other_parsers_on_request() {
    let Some(scratch) = mock::scratch() else {
        return;
    };
    scratch.write("robots.txt", ROBOTS);
    let json = scratch
        .run(&format!("check robots.txt -a foobot /tie --with reference {ADAPTER} --format json"))
        .exits(0)
        .json();
    let url = &json["urls"][0];
    assert_eq!((&url["verdict"], &url["line"]), (&"allow".into(), &13.into()));
    assert_eq!(
        (&url["parsers"][0]["outcome"], &url["parsers"][1]["outcome"]),
        (&"allow".into(), &"disallow".into())
    );
}

#[test]
fn it_names_the_cause_when_a_file_yields_no_rules() {
    let utf16: Vec<u8> = ROBOTS.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let scratch = Scratch::new();
    for (robots, cause) in [
        (&[b"\xFF\xFE", &*utf16].concat()[..], "the file is UTF-16"),
        (&utf16, "the file is UTF-16"),
        (b"\n<!DOCTYPE html><title>Not found</title>", "the file is an HTML page"),
        (b"\x1F\x8B\x08", "the file is compressed"),
        (b"\n", "the file is empty"),
        (b"# Welcome\n", "no user-agent line"),
        (b"user-agent: barbot\ndisallow: /\n", "no group names the crawler"),
        (b"user-agent: foobot\n", "group has no rule"),
    ] {
        scratch
            .write("robots.txt", robots)
            .run("check robots.txt --agent foobot /a")
            .exits(0)
            .says(cause);
    }
}

#[test]
fn it_refuses_what_it_would_have_to_guess_or_fetch() {
    let scratch = Scratch::new();
    scratch.write("robots.txt", ROBOTS);
    scratch
        .run("check robots.txt --agent foobot example.com/a")
        .exits(2)
        .says("must start with `/`");
    scratch
        .run("check https://example.com/robots.txt --agent foobot /a")
        .exits(2)
        .says("does not fetch");
    scratch
        .run("check /dev/zero --agent foobot /a")
        .exits(2)
        .says("larger than the limit of 64 MiB");
}

#[test]
fn it_says_when_a_verdict_rests_on_a_repaired_line() {
    let scratch = Scratch::new();
    scratch.write("robots.txt", "User-agent: *\r\nDisalow: /a\r\nDisallow: /b\r\n");
    let ran = scratch.run("check robots.txt --agent foobot /a").exits(0);
    ran.says("malformed, and reads `Disalow: /a`")
        .says("a conforming parser may give the other verdict");
    let plain = scratch.run("check robots.txt --agent foobot /b").exits(0).stdout;
    assert!(!plain.contains("malformed") && !plain.contains("open question"), "{plain}");
}

#[test]
fn tokens_fall_back_in_turn_and_the_group_has_its_delay_and_records() {
    let scratch = Scratch::new();
    let robots = "user-agent: *\ndisallow: /\n\nuser-agent: googlebot\ndisallow: /a\ncrawl-delay: 2.5\nLicense: /l.xml\n";
    scratch.write("robots.txt", robots);
    let check = |agents: &str| scratch.run(&format!("check robots.txt {agents} /b")).exits(0);
    let ran = check("-a googlebot-image -a googlebot").says("for googlebot,").says("\nallow https");
    ran.says("delay     2.5").says("`License: /l.xml` on line 7");
    check("-a googlebot-image -a other")
        .says("for googlebot-image,")
        .says("\ndisallow https")
        .never_says("delay");
    let review =
        scratch.run("check robots.txt -a googlebot-image -a googlebot --format json").json();
    assert_eq!(review["agents"], serde_json::json!(["googlebot"]));
}
