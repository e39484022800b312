//! The scripts of the GitHub Action.

use crate::mock::{self, ADAPTER};
use crate::support::{Ran, Scratch};

const SCRIPTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../.github/action");

#[test]
fn the_action_passes_its_inputs_on_and_writes_the_job_summary() {
    let Some(scratch) = mock::narrow() else { return };
    scratch
        .run(&format!("run {ADAPTER} --cases shop.yaml --baseline b.toml --update-baseline"))
        .exits(0);
    scratch.write("summary.md", "An earlier step\n");
    let step = |adapter| {
        let mut bash = scratch.program("bash");
        bash.arg(format!("{SCRIPTS}/gate"));
        Ran::of(bash.envs([
            ("GITHUB_STEP_SUMMARY", "summary.md"),
            ("INPUT_ADAPTER", adapter),
            ("INPUT_PARSER", ""),
            ("INPUT_BASELINE", "b.toml"),
            ("INPUT_JUNIT", "my results.xml"),
            ("INPUT_ARGUMENTS", "--cases\nshop.yaml\n\n--name=$(my parser)\n"),
        ]))
    };
    step("python3 mock.py").exits(0);
    step("python3 mock.py flip").exits(1);
    let summary = scratch.read("summary.md");
    assert!(
        ["An earlier step", "The gate passes", "The gate fails"]
            .iter()
            .all(|part| summary.contains(part)),
        "{summary}"
    );
    assert!(scratch.read("my results.xml").contains("$(my parser)"));
}

#[test]
fn it_takes_a_released_binary_of_the_same_sources_and_otherwise_builds_with_its_own_rust() {
    let scratch = Scratch::new();
    // Other tests write snapshots into the sources, so the scripts get sources of their own.
    scratch
        .write("action/Cargo.toml", "version = \"1.2.3\"\nrust-version = \"1.100\"\n")
        .write("repcheck", "released")
        .write_program("bin/rustup", "#!/bin/sh\necho rustup \"$@\"");
    let release = format!(
        "cd action && mkdir .github harness oracle reference spec-cases && touch Cargo.lock oracle/lib.rs
         cp -r '{SCRIPTS}' .github && mkdir ../v1.2.3 && .github/action/fingerprint > ../v1.2.3/fingerprint
         cd .. && tar -czf v1.2.3/repcheck-$(uname -s)-$(uname -m).tar.gz repcheck"
    );
    scratch.shell(&release).exits(0);
    let install = "PATH=$PWD/bin:$PATH RELEASES=file://${PWD// /%20} action/.github/action/install \"$PWD/out\"";
    scratch.shell(install).exits(0).never_says("rustup");
    assert_eq!(scratch.read("out/bin/repcheck"), "released");
    scratch.write("action/oracle/lib.rs", "edited");
    scratch.shell(install).exits(0).says("rustup run 1.100 cargo install");
}
