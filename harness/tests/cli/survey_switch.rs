//! `survey --agent`, `--against` and `--rows`: what changes for one crawler that switches parser.

use serde_json::{Value, json};

use crate::mock::{tweaked, with_tweaked};
use crate::support::Scratch;

/// Google's reading of an index page is wrong, and its reading of `GPTBot/1` open.
fn sites() -> Option<Scratch> {
    let scratch = with_tweaked()?;
    let site =
        |site, robots, urls: &[&str]| json!({ "site": site, "robots": robots, "urls": urls });
    let sites = [
        site("index.org", "user-agent: GPTBot\ndisallow: /\nallow: /d/index.html", &["/d/", "/e"]),
        site("other.org", "user-agent: CCBot\ndisallow: /\nallow: /d/index.html", &["/d/"]),
        site("open.org", "user-agent: *\ndisallow: /a b", &["/a%20b"]),
    ];
    scratch.write("sites.jsonl", sites.map(|site| site.to_string()).join("\n"));
    Some(scratch)
}

fn rows(scratch: &Scratch, fields: &[&str]) -> Value {
    let picked = |line| {
        let row: Value = serde_json::from_str(line).unwrap();
        Value::from_iter(fields.iter().map(|field| row[field].clone()))
    };
    scratch.read("rows.jsonl").lines().map(picked).collect()
}

#[test]
fn each_divergence_of_the_chosen_crawlers_is_a_row() {
    let Some(scratch) = sites() else { return };
    let line = format!("survey sites.jsonl {} --rows rows.jsonl", tweaked("profile=google"));
    scratch.run(&format!("{line} --agent GPTBot")).exits(1).says("Asked only as GPTBot.");
    assert_eq!(
        rows(&scratch, &["site", "agent", "url", "parser", "outcome", "cause"]),
        json!([[
            "index.org",
            "GPTBot",
            "https://index.org/d/",
            "tweaked 0.1.0",
            "allow",
            "index-html-opens-directory"
        ]])
    );
    scratch.run(&format!("{line} -a GPTBot -a CCBot")).exits(1);
    assert_eq!(rows(&scratch, &["agent"]), json!([["GPTBot"], ["CCBot"]]));
    scratch.run(&format!("{line} -a barbot")).exits(0);
    assert_eq!(scratch.read("rows.jsonl"), "");
    for agent in ["GPTBot/1.0", "GPTBot,CCBot"] {
        scratch.run(&format!("{line} -a {agent}")).exits(2).says("no crawler's name");
    }
}

#[test]
fn a_switch_gains_and_loses_urls_and_each_has_its_cause_and_who_is_wrong() {
    let Some(scratch) = sites() else { return };
    let (survey, google) =
        ("survey sites.jsonl -a GPTBot --rows rows.jsonl", "'repcheck serve --profile google'");
    let fields = ["url", "against", "outcome", "cause", "fixed", "open"];

    let ran = scratch
        .run(&format!("{survey} --adapter {google} --name new --against reference"))
        .exits(1);
    insta::assert_snapshot!(ran.stdout);
    assert_eq!(
        rows(&scratch, &fields),
        json!([
            ["https://index.org/d/", "disallow", "allow", "index-html-opens-directory", null, null],
            ["https://open.org/a%20b", "disallow", "allow", null, null, "space-in-pattern"],
        ])
    );
    let back =
        format!("{survey} reference --against-adapter {google} --level must,should,convention");
    scratch.run(&format!("{back} --format json -o back.json")).exits(1);
    assert_eq!(
        rows(&scratch, &fields),
        json!([[
            "https://index.org/d/",
            "allow",
            "disallow",
            "index-html-opens-directory",
            true,
            null
        ]])
    );
    scratch.run("report back.json --out site").exits(2).says("--against");
}

#[test]
fn a_fault_that_both_have_is_no_change_and_what_one_cannot_answer_is_no_pass() {
    let Some(scratch) = sites() else { return };
    let against = |tweaks| {
        format!(
            "survey sites.jsonl {} --against-adapter 'python3 -S tweaked.py {tweaks}'",
            tweaked("profile=google")
        )
    };
    scratch.run(&against("profile=google")).exits(0).says("No answer changes.");
    scratch.run(&against("profile=google unsupported=GPTBot")).exits(1).says("does not support");
    scratch.run(&against("dies=GPTBot")).exits(3).never_says("No answer changes.");
}

#[test]
fn what_a_crash_leaves_unasked_is_no_pass_though_the_crash_itself_does_not_count() {
    let Some(scratch) = sites() else { return };
    let survey = format!("survey sites.jsonl -a GPTBot {}", tweaked("crashes=GPTBot"));
    let unasked = "as a crash or a hang ended their site: 1.";
    let both = format!("{survey} --against-adapter 'python3 -S tweaked.py crashes=GPTBot'");
    scratch.run(&both).exits(1).says(unasked).never_says("No answer changes.");
    scratch.run(&format!("{survey} --level convention")).exits(1).says(unasked);
}

#[test]
fn rows_replace_no_input_and_their_order_does_not_depend_on_the_jobs() {
    let scratch = Scratch::new();
    let site = |number| json!({ "site": format!("{number}.org"), "robots": format!("user-agent: *\ndisallow: /{number} a") });
    scratch.write(
        "sites.jsonl",
        (0..2000).map(|number| format!("{}\n", site(number))).collect::<String>(),
    );
    scratch.run("survey sites.jsonl reference --rows sites.jsonl").exits(2).says("reads that file");
    let with = |jobs| {
        let line = "survey sites.jsonl reference --against-adapter 'repcheck serve --profile google' --queries 2";
        let ran =
            scratch.run(&format!("{line} --rows rows.jsonl --format json --jobs {jobs}")).exits(1);
        (ran.stdout, scratch.read("rows.jsonl"))
    };
    let alone = with(1);
    assert_eq!(alone.1.lines().count(), 4000);
    assert!(alone == with(3));
}
