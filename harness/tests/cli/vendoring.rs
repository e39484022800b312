//! The tests that `docs/vendoring.md` shows pass a sound parser and fail a broken one.

use crate::manual::follow;
use crate::support::missing;

/// The page's `parser` in each language. It asks the reference, or allows everything if `BROKEN` is set.
const ASK: &str = r#"#!/bin/sh
[ -n "$BROKEN" ] || repcheck check - --agent "$1" "$2" --format json | grep -m1 '"verdict"' | grep -q '"allow"'"#;
const PYTHON: &str = "import subprocess
def allows(robots, agent, url):
    return subprocess.run(['./ask', agent, url], input=robots).returncode == 0";
const JAVASCRIPT: &str = "import { spawnSync } from 'node:child_process';
export const allows = (input, agent, url) => spawnSync('./ask', [agent, url], { input }).status === 0;";
const GO: &str = r#"package parser
import ("bytes"; "os/exec")
func Allows(robots []byte, agent, url string) bool {
    ask := exec.Command("./ask", agent, url)
    ask.Stdin = bytes.NewReader(robots)
    return ask.Run() == nil
}"#;

fn passes_only_a_sound_parser(command: &str, files: &[(&str, &str)]) {
    if missing(command.split(' ').next().unwrap()) {
        return;
    }
    let scratch = follow("docs/vendoring.md").unwrap();
    scratch.write_program("ask", ASK);
    for (name, text) in files {
        scratch.write(name, text);
    }
    // A process for each check is slow, so there are few. One is not UTF-8, and one is open.
    let few = "--id 'rfc-query-*' --id space-for-colon --id 'latin*'";
    scratch.run(&format!("cases export {few} --output checks.jsonl")).exits(0);
    scratch.shell(command).exits(0);
    scratch.shell(&format!("BROKEN=1 {command}")).exits(1).says("space-for-colon:/b");
}

#[test]
fn pytest() {
    passes_only_a_sound_parser("pytest", &[("my_parser.py", PYTHON)]);
}

#[test]
fn node() {
    passes_only_a_sound_parser("node --test", &[("my-parser.mjs", JAVASCRIPT)]);
}

#[test]
fn go() {
    passes_only_a_sound_parser(
        "go test",
        &[("parser.go", GO), ("go.mod", "module parser\ngo 1.27\n")],
    );
}
