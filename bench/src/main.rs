//! Times the reference beside other parsers, and the commands of the harness, and prints Markdown tables.
//!
//! Each timing runs in a process of its own, so that a parser that hangs can be stopped. The
//! contenders take turns and each one's least CPU time counts, so a busy machine favours none.

mod commands;
mod contender;
mod generated;
mod site;
mod worker;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Parser, ValueEnum};

use contender::Contender;
use site::Workload;
use worker::{Outcome, Workers};

/// Times the reference beside other robots.txt parsers.
#[derive(Parser)]
#[command(after_help = "Example:\n  repcheck-bench --python python3.12 popular government")]
struct Args {
    /// Folders with one folder a site, which holds robots.txt and perhaps urls.txt [default:
    /// generated sites]
    folders: Vec<PathBuf>,
    /// A CPython 3.12, into whose throw-away environment fastrobots is installed [default: leave
    /// fastrobots out]
    #[arg(long)]
    python: Option<PathBuf>,
    /// A release build of repcheck, whose commands are then timed too
    #[arg(long, value_name = "PATH")]
    repcheck: Option<PathBuf>,
    /// How many turns each contender gets
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Time only the work whose name contains this
    #[arg(long, default_value = "", hide_default_value = true)]
    only: String,
    /// Time this contender on the sites from standard input
    #[arg(long, hide = true)]
    worker: Option<Contender>,
}

fn main() -> Result<()> {
    let args = Args::parse();
    if let Some(contender) = args.worker {
        return worker::serve(contender);
    }
    let mut compared = Vec::new();
    for folder in &args.folders {
        compared.extend(Workload::one_and_all(&name(folder), site::read_all(folder)?));
    }
    if args.folders.is_empty() {
        compared.extend(Workload::one_and_all("generated", generated::ordinary()));
    }
    compared.extend(generated::unusual());

    let workers = Workers::new(args.python.as_deref())?;
    let mut everyone = Contender::value_variants().to_vec();
    everyone.retain(|contender| args.python.is_some() || !contender.needs_python());
    table(&args, &workers, &everyone, &compared)?;
    table(&args, &workers, &Contender::OURS, &generated::hostile())?;
    args.repcheck.iter().try_for_each(|path| commands::table(path, args.rounds, &args.only))
}

fn name(folder: &Path) -> String {
    let name = folder.file_name().unwrap_or(folder.as_os_str());
    name.to_string_lossy().into_owned()
}

/// Prints each row as soon as it is measured.
fn table(args: &Args, workers: &Workers, who: &[Contender], work: &[Workload]) -> Result<()> {
    let mut out = io::stdout();
    let names: Vec<_> = who.iter().map(Contender::to_string).collect();
    writeln!(out, "| Work | URLs | {} |", names.join(" | "))?;
    writeln!(out, "|---|{}", "--:|".repeat(who.len() + 1))?;
    for workload in work.iter().filter(|each| each.name.contains(&args.only)) {
        let outcomes = workers.race(who, &workload.sites, args.rounds)?;
        let urls: usize = workload.sites.iter().map(|site| site.paths.len()).sum();
        let cells = cells(who, &outcomes).join(" | ");
        writeln!(out, "| {} | {urls} | {cells} |", workload.name)?;
    }
    Ok(writeln!(out)?)
}

/// A peer's ratio is to the slower of our two profiles.
fn cells(who: &[Contender], outcomes: &[Outcome]) -> Vec<String> {
    let results = || who.iter().zip(outcomes);
    let ours = results()
        .filter(|(contender, _)| Contender::OURS.contains(contender))
        .map(|(_, outcome)| outcome.seconds())
        .fold(0.0, f64::max);
    let cell = |(contender, outcome): (&Contender, &Outcome)| match outcome {
        Outcome::Timed { seconds, refused } => {
            let ms = seconds * 1000.0;
            let decimals = (2.0 - ms.log10().floor()).max(0.0) as usize;
            let mut cell = format!("{ms:.decimals$} ms");
            if !Contender::OURS.contains(contender) {
                cell += &format!(" ({:.1}×)", seconds / ours);
            }
            if *refused > 0 {
                cell += &format!(", {refused} refused");
            }
            cell
        }
        Outcome::TooSlow => format!("over {} s", worker::DEADLINE_SECONDS),
        Outcome::Crashed => "crashed".to_owned(),
    };
    results().map(cell).collect()
}
