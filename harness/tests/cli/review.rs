//! `check` with no URL lists the lines of a file that are ignored, open or misread.

use serde_json::{Value, json};

use crate::support::Scratch;

const ROBOTS: &str = "\
Disallow: /early
User-agent: *
Disallow: /shop   # plain
Allow: /shop/index.html
Disalow: /typo
Disallow: drafts
Noindex: /old
<br>

User-agent: Offline Explorer
Disallow: /
Sitemap: https://example.com/map.xml
";

#[test]
fn each_doubtful_line_comes_with_a_url_that_shows_it() {
    let scratch = Scratch::new();
    let line = "check robots.txt --adapter 'repcheck serve --profile google' --name lenient";
    insta::assert_snapshot!(scratch.write("robots.txt", ROBOTS).run(line).exits(0).stdout);

    let review = scratch.run(&format!("{line} --format json")).json();
    let lines = review["lines"].as_array().unwrap();
    assert_eq!(
        Value::from_iter(lines.iter().map(|it| it["line"].clone())),
        json!([1, 5, 6, 7, 8, 10])
    );
    for open in lines.iter().filter(|it| !it["open"].is_null()) {
        let line =
            format!("check robots.txt --agent {} {} --format json", open["agent"], open["url"]);
        let question = scratch.run(&line).json()["urls"][0]["open_question"].take();
        assert_eq!(question, json!({ "clause": open["open"], "line": open["line"] }));
    }
    let misread = review["parsers"][0]["misread"].as_array().unwrap();
    let likely = misread.iter().filter(|it| it["unlikely"] != true);
    assert_eq!(
        Value::from_iter(likely.map(|it| json!([it["line"], it["url"], it["cause"]]))),
        json!([[3, "https://example.com/shop/", "index-html-opens-directory"]])
    );
}

#[test]
fn a_plain_file_has_none_and_a_page_is_named_as_one() {
    let scratch = Scratch::new();
    scratch.write(
        "plain",
        "\u{FEFF}# ours\r\nUser-agent: *\r\nDisallow:\r\n\r\nUser-agent: a\r\nDisallow: /*.pdf$",
    );
    scratch
        .run("check plain --with reference")
        .exits(0)
        .says("No line is ignored or open")
        .says("misreads no line");
    scratch.run("check plain /a").exits(2).says("--agent");
    scratch.write("page", "<html>\n<p>Not found\n");
    scratch.run("check page").exits(0).says("the file is an HTML page").never_says("line 2");
}

#[test]
fn a_doubtful_name_shows_on_what_another_group_closes() {
    let robots = "User-agent: *\nDisallow: /\nUser-agent: Sogou web spider\nDisallow: /a\n";
    let ran = Scratch::new().write("robots.txt", robots).run("check robots.txt").exits(0);
    ran.says("line 3").says("https://example.com/ for Sogou");
}
