//! Whatever a parser does, a command ends with a result, in bounded time and memory.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::mock::{self, tweaked, with_tweaked};
use crate::support::{Scratch, missing};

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
    // With a single check, there are no parts of the request to ask again.
    let case =
        "- {id: a, title: t, clause: local, robots: '# slow', checks: [{url: /a, expect: allow}]}";
    scratch.write("a.yaml", case);
    let run = |tweaks| scratch.run(&format!("run {} --cases a.yaml", tweaked(tweaks)));
    run("'pauses=# slow'").exits(0);
    assert!(scratch.path("paused").exists());
    run("'hangs=# slow'").exits(1).says("timeout");
}

#[test]
fn a_survey_holds_a_file_once_however_many_agents_it_names() {
    let Some(scratch) = mock::scratch() else { return };
    let agents = ('a'..='q').map(|name| format!("user-agent: {name}bot\n"));
    let rules = (0..44_000).map(|rule| format!("disallow: /{rule}*x\n"));
    scratch.write("sites/a", agents.chain(rules).collect::<String>());
    // Only a wrong answer is judged.
    assert_within_memory(
        &scratch,
        "sites/a",
        &format!("survey sites {} --queries 36", mock::ADAPTER),
        1,
    );
}

#[test]
fn check_needs_little_memory_for_each_rule_that_matches() {
    let scratch = Scratch::new();
    scratch.write("robots.txt", format!("user-agent: *\n{}", "disallow: /a\n".repeat(500_000)));
    assert_within_memory(&scratch, "robots.txt", "check robots.txt --agent foobot /a", 0);
}

/// Asserts that the command exits with `code`, within 100 MB and 20 times the size of `input`.
#[track_caller]
fn assert_within_memory(scratch: &Scratch, input: &str, line: &str, code: i32) {
    let measure = "import os, subprocess as s, sys
_, status, usage = os.wait4(s.Popen(sys.argv[1:], stdout=s.DEVNULL).pid, 0)
print(usage.ru_maxrss * (1 if sys.platform == 'darwin' else 1024))
sys.exit(os.waitstatus_to_exitcode(status))";
    if !missing("python3") {
        let ran =
            scratch.write("peak.py", measure).shell(&format!("python3 peak.py repcheck {line}"));
        let peak: usize = ran.exits(code).stdout.trim().parse().unwrap();
        assert!(peak <= 100_000_000 + 20 * scratch.read(input).len(), "{peak}");
    }
}

#[test]
fn an_adapter_that_is_only_late_is_not_taken_for_slow() {
    let scratch = Scratch::new();
    // As on a busy machine, whatever has come is passed on a moment later.
    let late = r#"while IFS= read -r line; do
        sleep 0.03; echo "$line"
        while read -t 0 && IFS= read -r line; do echo "$line"; done
    done | repcheck serve --profile google"#;
    scratch.write("late.sh", late);
    let results =
        scratch.run("run --adapter 'bash late.sh' --id index-htm-at-root --format json").json();
    assert_eq!(results["runs"][0]["failures"][0]["causes"][0], "index-htm-opens-directory");
}
