//! The command line. Each command reads its arguments, calls the library and prints a rendering.

mod adapters;
mod args;
mod cases;
mod check;
mod claims;
mod compare;
mod crawl;
mod diagnose;
mod diff;
mod exit;
mod fuzz;
mod merge;
mod output;
mod progress;
mod report;
mod run;
mod schema;
mod serve;
mod survey;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

pub use exit::{Exit, report_error};

/// A conformance suite and differential fuzzer for robots.txt parsers
#[derive(Parser)]
#[command(name = "repcheck", version, max_term_width = 100, after_help = HELP)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

const HELP: &str = "\
Examples:
  repcheck compare
  repcheck run protego
  repcheck run --adapter 'python3 adapter.py'

Exit codes: 0 passed; 1 deviations, regressions or findings; 2 a wrong call or bad input;
3 the implementation could not be installed or started; 130 interrupted.";

#[derive(Subcommand)]
enum Command {
    Compare(compare::Args),
    Run(run::Args),
    Check(check::Args),
    Fuzz(fuzz::Args),
    Survey(survey::Args),
    Merge(merge::Args),
    Diagnose(diagnose::Args),
    Crawl(crawl::Args),
    Diff(diff::Args),
    Report(report::Args),
    Cases(cases::Args),
    Adapters(adapters::Args),
    Serve(serve::Args),
    Schema(schema::Args),
    /// Print a completion script for a shell
    #[command(after_help = "\
Example:
  repcheck completions bash > ~/.local/share/bash-completion/completions/repcheck")]
    Completions {
        shell: clap_complete::Shell,
    },
}

impl Cli {
    pub fn run(self) -> Result<Exit> {
        match self.command {
            Command::Compare(args) => args.run(),
            Command::Run(args) => args.run(),
            Command::Check(args) => args.run(),
            Command::Fuzz(args) => args.run(),
            Command::Survey(args) => args.run(),
            Command::Merge(args) => args.run(),
            Command::Diagnose(args) => args.run(),
            Command::Crawl(args) => args.run(),
            Command::Diff(args) => args.run(),
            Command::Report(args) => args.run(),
            Command::Cases(args) => args.run(),
            Command::Adapters(args) => args.run(),
            Command::Serve(args) => args.run(),
            Command::Schema(args) => args.run(),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "repcheck", &mut script);
                output::Output::default().stream(|out| out.write_all(&script))?;
                Ok(Exit::Passed)
            }
        }
    }
}
