//! Telling a crash from an orderly exit, and saying why it came.

use std::sync::LazyLock;

use regex::Regex;
use repcheck_oracle::Outcome;

use crate::format::Answer;
use crate::sys::visible;

/// The exit codes that runtimes give for an uncaught exception.
const EXCEPTION_CODES: [i32; 4] = [1, 2, 101, 255];
/// The reason for a crash is sought in so many of the last lines of output.
const SEARCHED_LINES: usize = 40;

/// A crash, told by how the process ended and the line of its output that best says why.
pub fn answer(ending: impl std::fmt::Display, output: &str) -> Answer {
    let is_telling = |line: &&str| {
        !line.starts_with(char::is_whitespace)
            && ["rror", "xception", "panic"].iter().any(|word| line.contains(word))
    };
    let telling = output.lines().rev().take(SEARCHED_LINES).find(is_telling);
    let why = telling.map_or_else(|| visible::last_lines(output, 1), str::to_owned);
    let separator = if why.is_empty() { "" } else { "; " };
    Answer::new(Outcome::Crash, format!("{ending}{separator}{why}"))
}

/// Whether a runtime exits with `code` when a program gives up.
pub fn may_be_failure(code: i32) -> bool {
    EXCEPTION_CODES.contains(&code)
}

/// Whether a Rust `main` seems to have returned an error, which it prints last.
pub fn is_returned_error(code: i32, output: &str) -> bool {
    code == 1 && output.lines().next_back().is_some_and(|line| line.starts_with("Error: "))
}

/// Most runtimes exit 1 on an uncaught exception, which is also the usual code for disallow.
pub fn is_exception(code: i32, stderr: &str) -> bool {
    static TRACE: LazyLock<Regex> = LazyLock::new(|| {
        let traces = [
            r"^Traceback \(most recent call last\)", // Python
            r"^Node\.js v\d|^\s+at .+:\d+:\d+\)?$",  // JavaScript
            r#"^Exception in thread ""#,             // Java
            r":\d+:in [`'].*\([\w:]+\)$|^\s+from .+:\d+:in [`']", // Ruby
            r"^goroutine \d+ \[",                    // Go
            r"^thread '.*panicked at",               // Rust
            r"Fatal error: +Uncaught",               // PHP
            r"^Unhandled [eE]xception",              // .NET
        ];
        Regex::new(&format!("(?mR){}", traces.join("|"))).expect("valid patterns")
    });
    may_be_failure(code) && TRACE.is_match(stderr)
}
