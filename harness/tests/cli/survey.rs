//! `survey` on small folders of sites.

use serde_json::{Value, json};

use crate::mock::{self, tweaked, with_tweaked};
use crate::support::Scratch;

const JSON: &str = "--adapter 'python3 mock.py' --format json";

/// The mock knows no wildcards, allow rules or groups, and takes only example.com off a URL.
fn sites() -> Option<Scratch> {
    let scratch = mock::scratch()?;
    let star = |rules: &str| format!("user-agent: *\n{rules}\n");
    scratch
        .write("sites/README.md", "Not a site.")
        .write("sites/.git/config", "")
        .write("sites/plain.txt", star("disallow: /a"))
        .write("sites/starred.txt", star("disallow: /*.pdf"))
        .write("sites/open.txt", star("disalow: /"))
        .write("sites/named.txt", "user-agent: barbot\ndisallow: /\n")
        .write("sites/example.com/robots.txt", star("disallow: /s\nallow: /s/open"))
        .write("sites/example.com/index.html", "")
        .write(
            "sites/example.com/urls.txt",
            b"https://example.com/s/open\r\n\r\nhttps://other.org/s\r\n/s/\xFF\r\n/s/till\r\n",
        );
    Some(scratch)
}

fn counted(own: usize, derived: usize) -> Value {
    json!({ "own": own, "derived": derived })
}

#[test]
fn only_what_the_profile_forbids_is_counted_by_harm_and_basis() {
    let Some(scratch) = sites() else { return };
    let survey = scratch.run(&format!("survey sites reference {JSON}")).exits(1).json();
    assert_eq!(survey["census"]["sites"], counted(1, 4));
    assert_eq!(survey["census"]["ignored_lines"], 2);
    assert_eq!(survey["runs"][0]["causes"], json!([]));
    let mut impact = survey["runs"][1]["impact"].clone();
    impact.as_object_mut().unwrap().remove("queries");
    assert_eq!(
        impact,
        json!({
            "sites": counted(1, 2),
            "rule_sets": { "count": 3 },
            "fetches_forbidden": counted(0, 1),
            "skips_allowed": counted(1, 1),
            "no_answer": counted(0, 0),
        })
    );
    scratch.run("survey sites reference").exits(0).says("5 sites");
}

#[test]
fn a_real_parser_has_its_causes_ranked_and_the_disputed_apart() {
    let scratch = Scratch::new();
    let delayed = "user-agent: *\ncrawl-delay: 1\nuser-agent: barbot\ndisallow: /a\n";
    scratch
        .write("sites/a.org", "user-agent: *\ndisallow: /*.pdf\n")
        .write("sites/b.org", "user-agent: *\ndisallow: /a/*/b\n")
        .write("sites/c.org", "user-agent: *\ndisallow: /a\nallow: /a/b\n")
        .write("sites/d.org", delayed);
    let ran = scratch.run("survey sites urllib@3.13.13");
    if !ran.unavailable() {
        insta::assert_snapshot!(ran.exits(1).stdout);
    }
}

#[test]
fn a_rare_divergence_of_the_chosen_level_is_not_lost_in_the_sample() {
    let Some(scratch) = mock::scratch() else { return };
    let padding = "# padding\n".repeat(7000);
    let urls: String = (0..20).map(|page| format!("/x/{page}.pdf\n")).collect();
    scratch
        .write(
            "sites/1/robots.txt",
            format!("user-agent: *\ndisallow: *.pdf\ndisallow: /*.gif\n{padding}"),
        )
        .write("sites/1/urls.txt", urls.replacen("/x/3.pdf", "/x/3.gif", 1));
    let survey = scratch.run(&format!("survey sites {JSON} --level must")).exits(1).json();
    assert_eq!(survey["runs"][0]["causes"][0]["examples"][0]["url"], "https://example.com/x/3.gif");
    scratch.write("sites/1/urls.txt", urls);
    scratch.run(&format!("survey sites {JSON} --level must")).exits(0);
    scratch.run(&format!("survey sites {JSON} --level convention")).exits(1);
}

#[test]
fn a_site_counts_once_under_a_family() {
    let scratch = Scratch::new();
    scratch
        .write("sites/a.org", "user-agent: *\ndisallow: /*.pdf\ndisallow: /a$\n")
        .write("sites/b.org", "user-agent: *\ndisallow: /a$\n");
    let ran = scratch.run("survey sites urllib@3.13.13");
    if !ran.unavailable() {
        let row = ran.stdout.lines().find(|line| line.trim().starts_with("no-wildcards")).unwrap();
        assert_eq!(row.split_whitespace().nth(1), Some("2"));
    }
}

#[test]
#[ignore = "slow"]
fn merged_shards_equal_one_whole_run() {
    let Some(scratch) = sites() else { return };
    scratch.write("sites/huge.txt", vec![b'#'; 9 << 20]);
    let whole = scratch.run(&format!("survey sites reference {JSON}")).exits(1);
    assert_eq!(
        whole.json()["census"]["unread_files"],
        json!(["huge.txt: larger than the limit of 8 MiB"])
    );
    for part in 1..=3 {
        let line = format!("survey sites reference {JSON} --shard {part}/3 -o {part}.json");
        assert!(scratch.run(&line).code <= 2);
    }
    let merged = scratch.run("merge 3.json 1.json 2.json --format json").exits(1);
    assert_eq!(merged.stdout, whole.stdout);

    scratch.run("merge 1.json 2.json").exits(2).says("3/3 is missing");
    scratch.run("merge --partial 1.json 3.json --format json -o 13.json").says("shard 1,3/3");
    assert_eq!(scratch.run("merge 2.json 13.json --format json").stdout, whole.stdout);
    scratch.run("merge 1.json 2.json 13.json").exits(2).says("1/3 is given twice");
    scratch.run("survey sites reference --format json --shard 3/3 -o 3.json");
    scratch.run("merge 1.json 2.json 3.json").exits(2).says("different parsers");
    scratch.write("sites/new.txt", "");
    scratch.run(&format!("survey sites reference {JSON} --shard 3/3 -o 3.json"));
    scratch.run("merge 1.json 2.json 3.json").exits(2).says("differ in their files");
}

#[test]
fn a_crash_ends_the_questions_about_a_site_and_unsupported_accuses_nobody() {
    let Some(scratch) = mock::scratch() else {
        return;
    };
    scratch
        .write("sites/1/robots.txt", "")
        .write("sites/1/urls.txt", "/do/abort\n/a\n/b\n")
        .write("sites/2/robots.txt", "")
        .write("sites/2/urls.txt", "/do/unsupported\n/a\n");
    let survey = scratch.run(&format!("survey sites reference {JSON}")).exits(1).json();
    let run = &survey["runs"][1];
    assert_eq!(run["impact"]["sites"], counted(1, 0));
    assert_eq!(run["impact"]["no_answer"], counted(1, 0));
    assert_eq!((&run["queries"], &run["unsupported"]), (&json!(3), &json!(1)));
}

#[test]
fn a_crash_on_an_unlikely_url_is_no_pass_for_the_likely_ones_after_it() {
    let scratch = Scratch::new();
    scratch.write("a.org", "user-agent: *\ndisallow: /bare?$\ndisallow: /later\n");
    scratch.write("dies.sh", r#"sed -u '/bare?"/Q' | repcheck serve"#);
    let survey = scratch.run("survey a.org --adapter 'sh dies.sh' --format json").exits(1).json();
    let run = &survey["runs"][0];
    assert_eq!(run["unlikely"]["no_answer"], counted(0, 1));
    assert!(run["unasked"].as_u64() > Some(0), "{run}");
}

#[test]
fn a_parser_that_supports_no_query_does_not_pass() {
    let Some(scratch) = mock::scratch() else {
        return;
    };
    scratch.write("sites/1/robots.txt", "").write("sites/1/urls.txt", "/do/unsupported\n");
    let survey = scratch.run(&format!("survey sites reference {JSON}")).exits(1).json();
    assert_eq!(survey["runs"][1]["unsupported"], 1);
    assert_eq!(survey["runs"][1]["causes"], json!([]));
}

#[test]
fn a_sample_is_owned_up_to_and_a_folder_without_sites_is_refused() {
    let scratch = Scratch::new();
    scratch.write("sites/a", "user-agent: *\ndisallow: /one\ndisallow: /two\n");
    scratch.write("empty/README", "");
    scratch.write("unread/a", vec![b'#'; 9 << 20]);
    let unread = scratch.run("survey unread reference").exits(2);
    unread.says("unreadable: 1 (a: larger");
    scratch.run("survey sites reference").exits(0).never_says("a sample");
    let sampled = scratch.run("survey sites reference --queries 2").exits(0);
    sampled.says("URL: 2; for 1 site they are a sample");
    scratch.run("survey empty reference").exits(2).says("no robots.txt files");
    scratch.run("survey nowhere reference").exits(2).says("cannot read nowhere");
}

#[test]
fn a_parser_of_ones_own_is_surveyed_alone() {
    let scratch = Scratch::new();
    scratch.write("sites/a.example/robots.txt", "user-agent: *\ndisallow: /a\n");
    let survey =
        scratch.run("survey sites --adapter 'repcheck serve' --format json").exits(0).json();
    assert_eq!(survey["runs"].as_array().unwrap().len(), 1);
}

/// The causes that a survey of the one file `robots` names, unless `parser` is missing.
fn causes_on(robots: &str, parser: &str) -> Option<Vec<Value>> {
    let ran =
        Scratch::new().write("a.org", robots).run(&format!("survey a.org {parser} --format json"));
    (!ran.unavailable()).then(|| ran.json()["runs"][0]["causes"].as_array().unwrap().clone())
}

fn likely(causes: &[Value]) -> Vec<&str> {
    let likely = causes.iter().filter(|found| found["unlikely"] != true);
    likely.map(|found| found["cause"].as_str().unwrap()).collect()
}

#[test]
fn the_unnamed_crawler_invents_no_divergence() {
    let robots = "user-agent: Foobot\nuser-agent: oBot\nuser-agent: list\ndisallow: /\n";
    let Some(causes) = causes_on(robots, "urllib@3.14.8") else { return };
    assert_eq!(likely(&causes), [""; 0]);
}

#[test]
fn a_star_covers_the_start_of_a_query() {
    let Some(causes) = causes_on("user-agent: *\ndisallow: /*add-to-cart=*", "urllib@3.14.8")
    else {
        return;
    };
    assert_eq!(likely(&causes), ["pairs-escaped-outside-query"]);
    assert_eq!(causes[0]["examples"][0]["url"], "https://a.org/page?add-to-cart=1");
}

#[test]
fn a_known_fault_is_sought_and_one_that_needs_an_unlikely_url_stands_apart() {
    let robots = "user-agent: *\ndisallow: /*?\ndisallow: /d\nallow: /d/index.html\n";
    let Some(causes) = causes_on(robots, "google") else { return };
    assert_eq!(likely(&causes), ["index-html-opens-directory"]);
    let Some(causes) = causes_on(robots, "robots-parser@3.0.1") else { return };
    assert_eq!(likely(&causes), [""; 0]);
    let bare = causes.iter().find(|found| found["cause"] == "empty-query-dropped").unwrap();
    assert!(bare["examples"][0]["url"].as_str().unwrap().ends_with('?'));
    Scratch::new()
        .write("a.org", robots)
        .run("survey a.org robots-parser@3.0.1")
        .exits(0)
        .says("fail nothing");
}

#[test]
fn a_fault_in_each_of_a_thousand_groups_is_found() {
    let name = |number: u32| -> String {
        number.to_string().bytes().map(|it| char::from(it + 49)).collect()
    };
    let group =
        |it| format!("user-agent: bot{}\ndisallow: /{it}/\nallow: /{it}/open\n\n", name(it));
    let Some(causes) = causes_on(&(1000..2000).map(group).collect::<String>(), "urllib@3.13.13")
    else {
        return;
    };
    assert_eq!(likely(&causes), ["first-match-wins"]);
}

#[test]
fn a_file_is_asked_about_once_and_counts_for_each_site_but_as_one_rule_set() {
    let Some(scratch) = with_tweaked() else { return };
    let robots = "user-agent: *\ndisallow: /lost\n";
    let line =
        |site: &str, robots: &str| json!({ "site": site, "robots": robots }).to_string() + "\n";
    let same = (0..1500).map(|number| line(&format!("{number}.org"), robots));
    let others =
        [line("a.org", &format!("{robots}# a\n")), line("b.org", &format!("{robots}allow: /b\n"))];
    scratch.write("sites.jsonl", same.chain(others).collect::<String>());
    scratch.write("log.sh", "tee -a asked | python3 -S tweaked.py 'replace=/lost>/found'");
    let survey =
        scratch.run("survey sites.jsonl --adapter 'sh log.sh' --format json -j1").exits(1).json();
    for figures in [&survey["census"], &survey["runs"][0]["impact"]] {
        assert_eq!(
            (&figures["sites"], &figures["rule_sets"]["count"]),
            (&counted(0, 1502), &json!(2))
        );
    }
    assert_eq!(scratch.read("asked").matches("/blog/lost").count(), 3);
}

#[test]
fn parsers_that_all_conform_may_still_disagree() {
    let Some(scratch) = with_tweaked() else { return };
    scratch
        .write("sites/typo.org", "user-agent: *\ndisalow: /a\n")
        .write("sites/digit.org", "user-agent: MJ12bot\ndisallow: /\n")
        .write("sites/plain.org", "user-agent: *\ndisallow: /a\n");
    let parser = tweaked("replace=disalow>other also-replace=MJ12bot>MJ");
    let all = scratch
        .run(&format!("survey sites reference {parser} --format json"))
        .exits(0)
        .json()["disagreement"]
        .take();
    assert_eq!([&all["all"]["sites"], &all["conforming"]["sites"]], [&counted(0, 2); 2]);
    let questions = all["questions"].as_array().unwrap().iter();
    let open = questions
        .map(|it| [&it["open"], &it["examples"][0]["agent"], &it["examples"][0]["allowed_by"][0]]);
    assert_eq!(
        json!(Vec::from_iter(open)),
        json!([
            ["caller-token-extra", "MJ12bot", "tweaked 0.1.0"],
            ["misspelt-key", "unlisted", "tweaked 0.1.0"]
        ])
    );
}
