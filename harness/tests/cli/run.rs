//! `run` and `compare`: what they choose, and how they show it.

use std::process::{Command, Stdio};

use insta::assert_snapshot;
use serde_json::json;

use crate::mock::{self, ADAPTER};
use crate::support::{Ran, Scratch};

#[test]
fn the_reference_passes_everything_in_both_profiles() {
    for profile in ["rfc9309", "google"] {
        for implementation in
            ["reference".to_owned(), format!("--adapter 'repcheck serve --profile {profile}'")]
        {
            let results = Scratch::new()
                .run(&format!("run {implementation} --profile {profile} --format json"))
                .exits(0)
                .json();
            let lists = results["runs"][0]["sitemaps"].as_array().unwrap();
            assert!(!lists.is_empty() && lists.iter().all(|list| list["as_expected"] == true));
        }
    }
}

#[test]
fn failures_as_text_markdown_and_junit() {
    let Some(scratch) = mock::scratch() else {
        return;
    };
    let ran = scratch
        .run(&format!(
            "run {ADAPTER} --cases shop.yaml --also markdown=out.md --also junit=out.xml"
        ))
        .exits(1);
    assert_snapshot!("text", ran.stdout);
    assert_snapshot!("markdown", scratch.read("out.md"));
    assert_snapshot!("junit", scratch.read("out.xml"));
}

#[test]
fn the_command_under_a_failure_repeats_just_that_check() {
    let Some(scratch) = mock::scratch() else {
        return;
    };
    let shown =
        scratch.run(&format!("run {ADAPTER} --cases shop.yaml --profile google")).exits(1).stdout;
    let (_, line) = shown.lines().find_map(|line| line.split_once("repeat    repcheck ")).unwrap();
    scratch.run(line).exits(1).says("profile google").says("1 failure in 1 check.");
}

#[test]
fn the_same_run_gives_the_same_bytes() {
    let Some(scratch) = mock::scratch() else {
        return;
    };
    let run =
        || scratch.run(&format!("run {ADAPTER} --topic groups --format json")).exits(1).stdout;
    assert!(run() == run());
}

#[test]
fn an_xml_reader_accepts_every_byte_of_the_suite() {
    let Some(scratch) = mock::scratch() else {
        return;
    };
    let mut command =
        scratch.command("run --adapter 'python3 mock.py refuse' --format junit --output out.xml");
    Ran::of(command.env("MOCK_NAME", "<a>]]>\u{1b}\u{FFFF}")).exits(1);
    let read = "import sys, xml.etree.ElementTree as t; s = t.parse(sys.argv[1]).find('testsuite'); print(s.get('name'))";
    Ran::of(Command::new("python3").args(["-c", read]).arg(scratch.path("out.xml")))
        .exits(0)
        .says(r"<a>]]>\x1b\u{ffff}");
    assert!([r"\x00", r"\xff"].iter().all(|byte| scratch.read("out.xml").contains(byte)));
}

#[test]
fn compare_shows_a_table_and_exits_0() {
    let Some(scratch) = mock::scratch() else {
        return;
    };
    let line = format!(
        "compare reference {ADAPTER} --name 'my|parser' --cases shop.yaml --also markdown=out.md"
    );
    assert_snapshot!("compare", scratch.run(&line).exits(0).stdout);
    assert_snapshot!("compare_markdown", scratch.read("out.md"));
}

#[test]
fn a_missing_toolchain_is_named_by_compare_and_stops_run() {
    let scratch = Scratch::new();
    let bare = |line| {
        Ran::of(
            scratch
                .command(line)
                .env("PATH", "/nowhere")
                .env("REPCHECK_CACHE", scratch.path("cache")),
        )
    };
    bare("compare --id 'rfc-*'").exits(0).says("Skipped protego");
    bare("compare reference protego")
        .exits(3)
        .says("Skipped protego")
        .says("python3")
        .says("reference 0.");
    bare("run protego").exits(3).says("python3");
}

#[test]
fn filters_choose_checks() {
    let Some(scratch) = mock::scratch() else {
        return;
    };
    for (filter, checks) in [
        ("--id shop", 3),
        ("--id 'shop:/home' --id 'd*'", 2),
        ("--level open,should", 1),
        ("--tag groups", 2),
        ("--topic shop --skip-tag groups --level must", 3),
    ] {
        let results = scratch
            .run(&format!("run reference --cases shop.yaml --format json {filter}"))
            .exits(0)
            .json();
        assert_eq!(results["runs"][0]["outcomes"].as_array().unwrap().len(), checks, "{filter}");
    }
}

#[test]
fn a_wrong_call_exits_2() {
    let Some(scratch) = mock::scratch() else {
        return;
    };
    scratch
        .write("empty/notes.txt", "")
        .write("bad.yaml", scratch.read("shop.yaml").replace("tags:", "tag:"));
    let errors = [
        "run protegoo",
        "run reference --cases nowhere.yaml",
        "run reference --cases empty",
        "run reference --cases bad.yaml",
        "run reference --cases shop.yaml --cases shop.yaml",
        "run reference --cases shop.yaml --id nothing",
        "run reference --cases shop.yaml --topic shop,shoes",
        "run reference --cases shop.yaml --level should",
        "run reference --source .",
        "run reference --output shop.yaml/out",
    ]
    .map(|line| format!("$ repcheck {line}\n{}", scratch.run(line).exits(2).stderr));
    assert_snapshot!("wrong_calls", errors.concat());
}

#[test]
fn googles_format_keeps_its_two_kinds_of_expectation() {
    let scratch = Scratch::new();
    let tests = r#"
        # A comment
        tests: [{
          robotstxt: "\xEF\xBB" "user-agent: *\n" "disallow: /a\n"
          test_expectations: [
            { testurl: "http://a.example/b" useragent: "foo" expected_outcome: ALLOWED additional_explanation: "\xBF" },
            { testurl: "http://a.example/b" useragent: "foo" expected_outcome: ALLOWED },
            { testurl: "http://a.example/a" useragent: "foo" expected_outcome: DISALLOWED test_type: GOOGLE_SPECIFIC }
          ]
        }]"#;
    scratch.write("mine/one.textproto", format!("\u{FEFF}{}", tests.replace('\n', "\r\n")));
    let results =
        scratch.run("run reference --cases mine --profile google --format json").exits(0).json();
    assert_eq!(results["runs"][0]["outcomes"], json!(["allow", "allow", "disallow"]));
    assert_eq!(results["cases"][0]["checks"][2]["rfc9309"], "either");

    scratch.write("mine/one.textproto", tests.replace("DISALLOWED", "DENIED"));
    scratch
        .run("run reference --cases mine")
        .exits(2)
        .says("mine/one.textproto:8: ")
        .says("DENIED");
    scratch.write("mine/one.textproto", tests.replace("expected_outcome: DISALLOWED", ""));
    scratch
        .run("run reference --cases mine")
        .exits(2)
        .says("test 1: ")
        .says("no `expected_outcome`");
}

#[test]
fn a_closed_pipe_keeps_the_exit_code_and_a_full_disk_is_an_error() {
    let scratch = Scratch::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ran =
        Ran::of(scratch.command("run --adapter 'repcheck serve' --profile google").stdout(writer))
            .exits(1);
    assert_eq!(ran.stderr, "");
    if let Ok(full) = std::fs::File::create("/dev/full") {
        Ran::of(scratch.command("run reference").stdout(Stdio::from(full)))
            .exits(2)
            .says("No space left");
    }
}

#[test]
fn serve_names_a_bad_request() {
    let scratch = Scratch::new();
    scratch.write("in", "{\"id\":7,\"robots\":\"\",\"queries\":[{\"agent\":\"a\",\"url\":\"/\"}],\"more\":1}\r\n\n{\"id\":8}\n");
    let ran =
        Ran::of(scratch.command("serve").stdin(std::fs::File::open(scratch.path("in")).unwrap()));
    ran.exits(2)
        .says(r#"{"id":7,"verdicts":["allow"]}"#)
        .says("line 3 of the input is not a request: missing field `robots`");
}
