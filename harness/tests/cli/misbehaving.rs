//! A parser that crashes, hangs or talks nonsense costs only the guilty check.

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::mock::{self, ADAPTER};
use crate::support::{Ran, Scratch};

const COMMAND: &str = "--command 'python3 mock.py once %robots% %user-agent% %url%'";

/// Writes cases in which an open check for `/do/ACT` stands among innocent ones.
fn write_cases(scratch: &Scratch, act: &str) {
    let case = |id, checks| {
        format!(
            "- {{id: {id}, title: t, clause: local, robots: \"user-agent: *\\ndisallow: /a\\n\", checks: [{checks}]}}\n"
        )
    };
    let innocent = "{url: /a, expect: disallow}";
    let guilty = format!("{innocent}, {{url: /do/{act}, expect: either}}");
    scratch.write(
        "act.yaml",
        case("before", innocent) + &case("during", &guilty) + &case("after", innocent),
    );
}

fn run_act(scratch: &Scratch, implementation: &str, act: &str) -> Ran {
    write_cases(scratch, act);
    scratch.run(&format!("run {implementation} --cases act.yaml --timeout 400ms --format json"))
}

#[track_caller]
fn assert_costs_one_check(implementation: &str, act: &str, outcome: &str, message: &str) {
    let Some(scratch) = mock::narrow() else {
        return;
    };
    let results = run_act(&scratch, implementation, act).exits(1).json();
    let run = &results["runs"][0];
    assert_eq!(run["outcomes"], json!(["disallow", "disallow", outcome, "disallow"]), "{act}");
    let said = run["failures"][0]["message"].as_str().unwrap();
    assert!(said.contains(message), "{act}: {said}");
    if scratch.path("pids").exists() {
        assert_all_ended(&scratch);
    }
}

pub fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..1200).any(|_| {
        sleep(Duration::from_millis(50));
        condition()
    })
}

pub fn assert_all_ended(scratch: &Scratch) {
    for pid in scratch.read("pids").split(' ') {
        let state = || Ran::of(Command::new("ps").args(["-o", "state=", "-p", pid])).stdout;
        assert!(eventually(|| matches!(state().trim(), "" | "Z")), "process {pid} was left behind");
    }
}

#[test]
fn an_adapter_that_dies() {
    assert_costs_one_check(ADAPTER, "abort", "crash", "SIGKILL");
    assert_costs_one_check(ADAPTER, "raise", "crash", "ValueError: no such rule");
    assert_costs_one_check(ADAPTER, "quit", "crash", "exit status: 0");
    assert_costs_one_check(ADAPTER, "orphan", "crash", "exit status: 7");
}

#[test]
fn an_adapter_that_hangs() {
    for act in ["sleep", "spin", "babble", "skip"] {
        assert_costs_one_check(ADAPTER, act, "timeout", "deadline");
    }
}

#[test]
fn an_adapter_that_gives_no_verdict() {
    assert_costs_one_check(ADAPTER, "maybe", "bad reply", "unknown variant `maybe`");
    assert_costs_one_check(ADAPTER, "error", "error", "it threw");
    assert_costs_one_check(ADAPTER, "unsupported", "unsupported", "it threw");
}

#[test]
fn a_command_that_dies_or_hangs() {
    assert_costs_one_check(COMMAND, "abort", "crash", "SIGKILL");
    assert_costs_one_check(COMMAND, "raise", "crash", "ValueError: no such rule");
    assert_costs_one_check(COMMAND, "maybe", "crash", "exit status: 4");
    assert_costs_one_check(COMMAND, "sleep", "timeout", "deadline");
}

#[test]
fn a_command_that_prints_its_verdict() {
    let printing = format!(r"{COMMAND} --allow-pattern '\bALLOW' --disallow-pattern DISALLOW");
    assert_costs_one_check(&printing, "quit", "bad reply", "neither pattern matches");
}

#[test]
fn a_crash_that_no_single_query_repeats_is_still_no_pass() {
    let Some(scratch) = mock::narrow() else {
        return;
    };
    run_act(&scratch, ADAPTER, "company").exits(1).says("not when each query is asked alone");
}

#[test]
fn a_flood_of_stray_output_is_capped_and_fails_nothing() {
    let Some(scratch) = mock::narrow() else {
        return;
    };
    for implementation in [ADAPTER, COMMAND] {
        write_cases(&scratch, "flood");
        let results = scratch
            .run(&format!("run {implementation} --cases act.yaml --format json"))
            .exits(0)
            .json();
        let kept = results["runs"][0]["diagnostics"].as_str().unwrap();
        assert!(kept.contains("bytes left out") && kept.len() < 70_000, "{}", kept.len());
    }
}

#[test]
fn a_signal_ends_the_run_and_every_process_and_keeps_the_baseline() {
    for (implementation, signal) in [(ADAPTER, "-INT"), (COMMAND, "-TERM")] {
        let Some(scratch) = mock::narrow() else {
            return;
        };
        scratch
            .run(&format!("run {ADAPTER} --cases shop.yaml --baseline b.toml --update-baseline"))
            .exits(0);
        let baseline = scratch.read("b.toml");
        write_cases(&scratch, "sleep");
        let line = format!(
            "run {implementation} --cases act.yaml --timeout 5m --baseline b.toml --update-baseline"
        );
        let mut repcheck = scratch.command(&line).stderr(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| scratch.path("pids").exists()));
        Ran::of(Command::new("kill").args([signal, &repcheck.id().to_string()])).exits(0);
        assert_eq!(repcheck.wait().unwrap().code(), Some(130));
        assert_all_ended(&scratch);
        assert_eq!(scratch.read("b.toml"), baseline);
    }
}

#[test]
fn no_process_outlives_a_signal_that_leaves_no_time() {
    for signal in ["-KILL", "-HUP", "-QUIT"] {
        let Some(scratch) = mock::narrow() else { return };
        write_cases(&scratch, "sleep");
        let line = format!(
            "ulimit -c 0; exec env --default-signal repcheck run {ADAPTER} --cases act.yaml --timeout 5m"
        );
        let mut repcheck =
            scratch.program("sh").args(["-c", &line]).stderr(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| scratch.path("pids").exists()));
        Ran::of(Command::new("kill").args([signal, &repcheck.id().to_string()])).exits(0);
        assert!(!repcheck.wait().unwrap().success());
        assert_all_ended(&scratch);
    }
}

#[test]
fn what_cannot_be_started_exits_3() {
    let scratch = Scratch::new();
    for (implementation, cause) in [
        ("--adapter no-such-program", "cannot start `no-such-program`"),
        (
            "--adapter 'sh -c \"echo no module >&2; exit 1\"'",
            "no hello line came (exit status: 1)\nno module",
        ),
        (r#"--adapter "echo '{\"protocol\":2,\"name\":\"x\"}'""#, "it speaks protocol 2"),
        ("--command 'false %robots% %user-agent% %url%'", "the command cannot say allow"),
        ("--command 'true %robots% %user-agent% %url%'", "the command cannot say disallow"),
        (
            "--command 'echo DISALLOW' --allow-pattern ALLOW --disallow-pattern DISALLOW",
            "both patterns match",
        ),
    ] {
        scratch.run(&format!("run {implementation}")).exits(3).says(cause);
    }
}
