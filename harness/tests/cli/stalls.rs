//! Whatever a parser does, a command ends with a result, in bounded time and memory.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::mock::{tweaked, with_tweaked};
use crate::support::Scratch;

#[test]
#[ignore = "slow"]
fn a_parser_that_hangs_on_most_files_is_named_at_once_and_ends_with_a_result() {
    let Some(scratch) = with_tweaked() else { return };
    let line = format!("run {} --format json --output r.json", tweaked("hangs=:"));
    let mut run = scratch.command(&line).stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(run.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(log.any(|line| line.ends_with("it hangs on most of the files that it is given")));
    assert!(!scratch.path("r.json").exists());
    let rest = Vec::from_iter(log).join("\n");
    assert!(rest.contains("(after ") && rest.contains("not asked, since hangs"), "{rest}");
    assert_eq!(run.wait().unwrap().code(), Some(1));
    let results: serde_json::Value = serde_json::from_str(&scratch.read("r.json")).unwrap();
    let outcomes = results["runs"][0]["outcomes"].as_array().unwrap();
    assert!(outcomes.iter().filter(|outcome| *outcome == "timeout").count() < 100);
}

#[test]
fn swapped_verdicts_are_named_and_no_quirk_is_blamed() {
    let Some(scratch) = with_tweaked() else { return };
    for command in ["run --topic paths", "diagnose", "fuzz --inputs 20"] {
        let ran = scratch.run(&format!("{command} {}", tweaked("swapped"))).exits(1);
        assert!(ran.stderr.lines().next().unwrap().contains("allow and disallow are swapped"));
        ran.says("Mend this first").never_says("-ignored");
    }
}

#[test]
fn one_pause_fails_no_check_and_a_hang_that_repeats_does() {
    let Some(scratch) = with_tweaked() else { return };
    let run = |tweaks| scratch.run(&format!("run {} --id crawl-delay-zero", tweaked(tweaks)));
    run("pauses=crawl-delay").exits(0);
    assert!(scratch.path("paused").exists());
    run("'hangs=crawl-delay: 0\n'").exits(1).says("timeout");
}

#[test]
fn a_survey_holds_a_file_once_however_many_agents_it_names() {
    let scratch = Scratch::new();
    let group = |name: char| {
        let rules: String =
            (0..11_000).map(|rule| format!("disallow: /{name}/{rule}*x\n")).collect();
        format!("user-agent: {name}bot\n{rules}")
    };
    scratch.write("sites/a", ('a'..='q').map(group).collect::<String>());
    // The limit is on the data of 4 MB times 20, and 100 MB.
    scratch.shell("ulimit -d 180000 && repcheck survey sites reference --queries 18").exits(0);
}

#[test]
fn check_needs_little_memory_for_each_rule_that_matches() {
    let scratch = Scratch::new();
    scratch.write("robots.txt", format!("user-agent: *\n{}", "disallow: /a\n".repeat(500_000)));
    // The limit is on the data of 6.5 MB times 20, and 100 MB.
    scratch.shell("ulimit -d 230000 && repcheck check robots.txt --agent foobot /a").exits(0);
}
