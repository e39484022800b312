//! Times each command of the harness as a user calls it.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

use crate::generated;

/// The arguments, and what they work on. A later one may read what an earlier one saved.
const COMMANDS: [(&str, &str); 19] = [
    ("check sites/0/robots.txt --agent googlebot /a", "A small file, one URL"),
    ("check large.txt --agent googlebot /a", "500 KiB of rules, one URL"),
    ("check large.txt", "The same file, each line"),
    ("cases list", "The built-in suite"),
    ("run reference", "The same"),
    ("run protego", "The same, and finding the causes"),
    ("run reference --cases cases.yaml", "100,000 cases of one check each"),
    ("compare --format json --output results.json", "Every shipped parser, hangs included"),
    ("diff results.json results.json", "Those results"),
    ("report results.json --out site", "The same, under both profiles"),
    ("diagnose protego", "8,000 generated files"),
    ("fuzz reference --inputs 1000", "Mostly the diagnosis"),
    ("fuzz reference --inputs 1000000 --format json --output fuzz.json", "A million inputs"),
    ("merge fuzz.json", "Those results"),
    ("fuzz robotxt --inputs 300000", "A quick parser with faults"),
    ("fuzz protego --inputs 100000", "A slower one"),
    ("survey sites reference", "500 generated sites, on derived URLs"),
    ("survey sites protego", "The same"),
    ("crawl wget", "Every scenario"),
];
const CASES: usize = 100_000;
/// A command that takes longer gets no more turns.
const LONG: Duration = Duration::from_secs(5);
const MB: f64 = 1e6;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Usage {
    cpu: Duration,
    clock: Duration,
    peak_bytes: u64,
}

/// Prints a row for each command that has `only` in it, from its turn with the least CPU time.
pub fn table(repcheck: &Path, rounds: u32, only: &str) -> Result<()> {
    let repcheck = repcheck.canonicalize().with_context(|| format!("no {}", repcheck.display()))?;
    let scratch = tempfile::tempdir()?;
    write_inputs(scratch.path())?;
    let time = |arguments: &str| time(&repcheck, scratch.path(), arguments);
    // This installs the parsers, and saves what the commands that `only` picks may read.
    time("compare --id rfc-* --format json --output results.json")?;
    time("fuzz reference --inputs 1 --format json --output fuzz.json")?;

    let mut out = io::stdout();
    writeln!(out, "| Command | Work | Clock | CPU time | Peak memory |\n|---|---|--:|--:|--:|")?;
    for (arguments, work) in COMMANDS.iter().filter(|(arguments, _)| arguments.contains(only)) {
        let mut least = time(arguments)?;
        let more_turns = if least.clock < LONG { rounds - 1 } else { 0 };
        for _ in 0..more_turns {
            least = least.min(time(arguments)?);
        }
        let shown = arguments.split(" --format").next().unwrap_or_default();
        let [clock, cpu] = [least.clock, least.cpu].map(|time| time.as_secs_f64());
        let megabytes = least.peak_bytes as f64 / MB;
        writeln!(out, "| `{shown}` | {work} | {clock:.2} s | {cpu:.2} s | {megabytes:.0} MB |")?;
    }
    Ok(writeln!(out)?)
}

fn write_inputs(folder: &Path) -> Result<()> {
    for (number, site) in generated::ordinary().iter().enumerate() {
        let own = folder.join(format!("sites/{number}"));
        fs::create_dir_all(&own)?;
        fs::write(own.join("robots.txt"), &site.body)?;
    }
    fs::write(folder.join("large.txt"), generated::large_file())?;
    let mut cases = io::BufWriter::new(fs::File::create(folder.join("cases.yaml"))?);
    for number in 0..CASES {
        writeln!(
            cases,
            "- id: case-{number}\n  title: A rule\n  clause: prefix-match\n  \
             robots: \"user-agent: *\\ndisallow: /{number}\\n\"\n  \
             checks: [{{ url: /{number}/a, expect: disallow }}]"
        )?;
    }
    Ok(cases.flush()?)
}

/// The time includes that of the parsers, and the memory is that of the largest process.
fn time(repcheck: &Path, folder: &Path, arguments: &str) -> Result<Usage> {
    let mut command = Command::new(repcheck);
    command.args(arguments.split(' ')).current_dir(folder);
    let started = Instant::now();
    let ended = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?;
    // Exit code 1 is a verdict on the parser.
    ensure!(matches!(ended.status.code(), Some(0 | 1)), "`repcheck {arguments}`: {}", ended.status);
    let used = ended.rusage;
    Ok(Usage { cpu: used.utime + used.stime, clock: started.elapsed(), peak_bytes: used.maxrss })
}
