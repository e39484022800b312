//! What the installers assume of the toolchains, under stand-ins for those.

use crate::support::{Ran, Scratch};

fn run_with_only(programs: &[(&str, &str)], line: &str) -> Ran {
    let scratch = Scratch::new();
    for (name, script) in programs {
        scratch.write_program(&format!("bin/{name}"), &format!("#!/bin/sh\n{script}"));
    }
    Ran::of(scratch.command(line).env("PATH", scratch.path("bin")).env("REPCHECK_CACHE", "cache"))
}

#[test]
fn a_python_that_a_package_does_not_take_is_named() {
    for (version, line, words) in [
        ("3.9.2", "run protego", "protego needs Python 3.10 or later"),
        ("3.10.2", "crawl scrapy", "needs Python 3.11 or later"),
        ("3.14.1", "run fast-robotstxt", "has wheels only for Python 3.13"),
    ] {
        run_with_only(&[("python3", &format!("echo Python {version}"))], line).exits(3).says(words);
    }
}

#[test]
fn a_python_that_has_wheels_is_fetched_where_there_is_none() {
    let programs = [("python3", "echo Python 3.15.1"), ("micromamba", "echo \"$@\"; exit 1")];
    run_with_only(&programs, "run google").exits(3).says("python=3.12");
}
