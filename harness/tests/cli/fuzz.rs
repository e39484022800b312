//! `fuzz`, and `merge` on its results.

use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use crate::support::{Ran, Scratch, missing};

/// The reference behind an adapter that first makes the replacements given as its arguments.
const DOCTORED: &str = r#"
import base64, json, pathlib, subprocess, sys, threading

def forward():
    for count, line in enumerate(sys.stdin):
        request = json.loads(line)
        robots = base64.b64decode(request["robots"])
        for old, new in zip(sys.argv[1::2], sys.argv[2::2]):
            robots = robots.replace(old.encode(), new.encode())
        request["robots"] = base64.b64encode(robots).decode()
        print(json.dumps(request), file=reference.stdin, flush=True)
        if count == 20000:
            pathlib.Path("under-way").touch()
    reference.stdin.close()

reference = subprocess.Popen(["repcheck", "serve"], stdin=subprocess.PIPE, text=True)
threading.Thread(target=forward, daemon=True).start()
reference.wait()
"#;
/// A fault that the model has, as `cr-is-no-line-end`, and one that it lacks.
const LOSES_CR: &str = "--adapter \"python3 doctored.py '\r' ' '\"";
const LOSES_TILDE: &str = "--adapter \"python3 doctored.py '~' ''\"";

fn with_adapter() -> Option<Scratch> {
    let scratch = Scratch::new();
    scratch.write("doctored.py", DOCTORED);
    (!missing("python3")).then_some(scratch)
}

fn causes(ran: &Ran) -> Vec<String> {
    let findings = ran.json()["findings"].as_array().unwrap().clone();
    findings.iter().filter_map(|finding| finding["cause"].as_str().map(str::to_owned)).collect()
}

#[test]
fn the_reference_gives_no_findings() {
    let scratch = Scratch::new();
    scratch
        .run("fuzz reference --inputs 3000")
        .exits(0)
        .says("No findings")
        .says("The sweep covered every pattern of up to 3");
    scratch.run("fuzz reference --against model --profile google --inputs 3000").exits(0);
}

#[test]
fn findings_are_written_as_cases_that_fail_again() {
    let Some(scratch) = with_adapter() else {
        return;
    };
    let ran = scratch.run(&format!("fuzz {LOSES_TILDE} --inputs 3000 --out found")).exits(1);
    insta::assert_snapshot!(
        ran.stdout.split_once("Judged").unwrap().0.split_once("\n\n").unwrap().1
    );
    scratch.run(&format!("run {LOSES_TILDE} --cases found")).exits(1).says("fuzz-unexplained-");
    scratch.run("run reference --cases found").exits(0);
}

#[test]
fn a_finding_is_readable_and_an_edited_one_is_never_replaced() {
    let Some(scratch) = with_adapter() else { return };
    let (line, file) =
        (format!("fuzz {LOSES_CR} --inputs 100 --out found"), "found/fuzz-cr-is-no-line-end.yaml");
    let results = scratch
        .run(&format!("{line} --format json --also junit=out.xml --also markdown=out.md"))
        .json();
    assert!(results["findings"][0]["robots"].as_str().unwrap().contains('\r'));
    assert!(scratch.read("out.xml").contains(r#"<testcase name="cr-is-no-line-end""#));
    assert!(scratch.read("out.md").contains("### cr-is-no-line-end"));
    scratch.edit(file, "title: ", "title: Mine. ");
    scratch.run(&line).exits(1).says("was edited since repcheck wrote it, and stays");
    assert!(scratch.read(file).contains("Mine."));
}

#[test]
fn merged_shards_are_the_bytes_of_a_whole_run() {
    let Some(scratch) = with_adapter() else {
        return;
    };
    let fuzz =
        |more: &str| scratch.run(&format!("fuzz {LOSES_TILDE} --inputs 3000 --format json {more}"));
    fuzz("--shard 1/2 --output 1.json");
    fuzz("--shard 2/2 --output 2.json");
    assert_eq!(scratch.run("merge 2.json 1.json --format json").exits(1).stdout, fuzz("").stdout);
    scratch.run("merge 1.json").exits(2).says("shard 2/2 is missing");
    scratch
        .write("3.json", scratch.read("2.json").replace("\"planned\": 3000", "\"planned\": 2000"));
    scratch.run("merge 1.json 3.json").exits(2).says("differ in their --inputs");
    scratch.write("3.json", scratch.read("2.json").replace("\"seed\": 0", "\"seed\": 1"));
    scratch.run("merge 1.json 3.json").exits(2).says("differ in their seed");
}

#[test]
fn an_interrupt_keeps_the_findings_and_leaves_the_baseline_alone() {
    let Some(scratch) = with_adapter() else {
        return;
    };
    let line = format!("fuzz {LOSES_CR} --time 1h --out found --baseline b.toml --update-baseline");
    let mut child =
        scratch.command(&line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while !scratch.path("under-way").exists() && child.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(20));
    }
    rustix::process::kill_process(
        rustix::process::Pid::from_child(&child),
        rustix::process::Signal::INT,
    )
    .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(scratch.read("found/fuzz-cr-is-no-line-end.yaml").contains("clause: line-ends"));
    assert!(!scratch.path("b.toml").exists());
}

#[test]
fn an_artifact_becomes_a_shrunk_case() {
    let Some(scratch) = with_adapter() else {
        return;
    };
    scratch.write("raw_bytes/crash", "# note\nUser-agent: *\nAllow: /b\rDisallow: /shop\n");
    let ran = scratch
        .run(&format!("fuzz {LOSES_CR} --artifact raw_bytes/crash --out found --format json"));
    assert_eq!(causes(&ran.exits(1)), ["cr-is-no-line-end"]);
    let case = scratch.read("found/fuzz-cr-is-no-line-end.yaml");
    assert!(!case.contains("shop") && !case.contains("note"), "{case}");
    fs::rename(scratch.path("raw_bytes/crash"), scratch.path("crash")).unwrap();
    scratch.run("fuzz reference --artifact crash").exits(2).says("--artifact-of");
}

#[test]
fn a_run_that_could_show_nothing_is_refused() {
    let scratch = Scratch::new();
    scratch.write("file", "");
    for (arguments, complaint) in [
        ("--inputs 0", "--inputs"),
        ("--time 0s", "more than 0s"),
        ("--shard 3/2", "I from 1 to N"),
        ("--shard 2/2 --inputs 10", "gets none"),
        ("--against nothing-of-the-kind", "nothing-of-the-kind"),
        ("--out file/found", "cannot make"),
    ] {
        scratch.run(&format!("fuzz reference {arguments}")).exits(2).says(complaint);
    }
}

#[test]
#[ignore = "slow"]
fn finds_a_wildcard_fault_and_a_hang_in_real_releases() {
    for (parser, cause) in [("robotstxt", "star-never-retries"), ("protego@0.6.1", "backtracking")]
    {
        let ran = Scratch::new()
            .run(&format!("fuzz {parser} --inputs 2000 --timeout 500ms --format json"));
        if !ran.unavailable() {
            let found = causes(&ran.exits(1));
            assert!(found.iter().any(|found| found == cause), "{parser}: {found:?}");
        }
    }
}

#[test]
fn against_finds_what_a_release_fixed() {
    let scratch = Scratch::new();
    let ran = scratch.run("fuzz robots-parser@2.1.1 --against robots-parser@2.2.0 --inputs 1000 --timeout 500ms --out found");
    if !ran.unavailable() {
        ran.exits(1).says("first-wildcard-match-wins");
        scratch.run("run robots-parser@2.2.0 --cases found").exits(0);
    }
}
