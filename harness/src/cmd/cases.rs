use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Subcommand, ValueEnum};
use repcheck::format::cases::{export, files, load_all};
use repcheck::job::suite::Filter;
use repcheck::job::suite::coverage::Coverage;
use repcheck::render;
use repcheck::render::document::spaced;
use repcheck_oracle::score::Score;

use super::Exit;
use super::args::{CaseArgs, ProfileArg};
use super::output::{Output, TextOrJson};

/// Look at the suite itself, or export it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  repcheck cases list --topic precedence")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the cases
    #[command(after_help = "Example:\n  repcheck cases list --topic wildcards --level must")]
    List {
        #[command(flatten)]
        output: TextOrJson,
        #[command(flatten)]
        cases: CaseArgs,
    },
    /// Show cases in full
    #[command(after_help = "Example:\n  repcheck cases show 'rfc-*'")]
    Show {
        /// The id of a case or check, or a glob over the ids of cases
        #[arg(required = true, value_name = "ID")]
        ids: Vec<String>,
        /// Look in this file or folder instead of the built-in cases
        #[arg(long, value_name = "PATH")]
        cases: Vec<PathBuf>,
        #[command(flatten)]
        output: TextOrJson,
    },
    /// Write the cases in a form that needs no YAML
    #[command(after_help = "\
Examples:
  repcheck cases export --format jsonl
  repcheck cases export --format files --output tests/repcheck")]
    Export {
        /// The form of the output
        #[arg(long, value_enum, default_value_t)]
        format: ExportFormat,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        cases: CaseArgs,
    },
    /// Map the clauses to the cases that test them. Exits 1 if a testable one has none
    #[command(after_help = "Example:\n  repcheck cases coverage")]
    Coverage {
        /// Look in this file or folder instead of the built-in cases
        #[arg(long, value_name = "PATH")]
        cases: Vec<PathBuf>,
        #[command(flatten)]
        output: TextOrJson,
    },
    /// Show which faults of the model the cases catch. Exits 1 if they miss one
    #[command(
        after_help = "Examples:\n  repcheck cases score\n  repcheck cases score --level must"
    )]
    Score {
        #[command(flatten)]
        profile: ProfileArg,
        #[command(flatten)]
        output: TextOrJson,
        #[command(flatten)]
        cases: CaseArgs,
    },
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum ExportFormat {
    /// A JSON object on a line for each check
    #[default]
    Jsonl,
    /// The exact bytes of each robots.txt, checks.tsv and VERSION, in the folder given as --output
    Files,
}

impl Command {
    fn claim(&self) -> Result<()> {
        match self {
            Self::List { cases, output } | Self::Score { cases, output, .. } => {
                output.claim(&cases.files())
            }
            Self::Show { cases, output, .. } | Self::Coverage { cases, output } => {
                output.claim(&files(cases))
            }
            Self::Export { format: ExportFormat::Jsonl, cases, output } => {
                output.claim(&cases.files())
            }
            Self::Export { format: ExportFormat::Files, .. } => Ok(()),
        }
    }
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        self.command.claim()?;
        match self.command {
            Command::List { cases, output } => {
                let cases = cases.choose(load_all(&cases.cases)?)?.cases;
                output.emit(&cases, || render::cases::list(&cases))?;
            }
            Command::Show { ids, cases, output } => {
                let cases = Filter { ids, ..Filter::default() }.apply(load_all(&cases)?)?;
                output.emit(&cases, || spaced(cases.iter().map(render::cases::show)))?;
            }
            Command::Export { format: ExportFormat::Jsonl, cases, output } => {
                let cases = cases.load()?.cases;
                output.stream(|out| export::json_lines(&cases, out))?;
            }
            Command::Export { format: ExportFormat::Files, cases, output } => {
                let folder = output.output.context("--format files needs a folder as --output")?;
                export::plain_files(&cases.load()?.cases, &folder)?;
            }
            Command::Coverage { cases, output } => {
                let coverage = Coverage::of(&load_all(&cases)?);
                output.emit(&coverage, || render::cases::coverage(&coverage))?;
                return Ok(Exit::passed_if(!coverage.iter().any(Coverage::is_gap)));
            }
            Command::Score { profile, cases, output } => {
                let score = Score::of(&cases.load()?.cases, profile.profile);
                output.emit(&score, || render::cases::score(&score))?;
                return Ok(Exit::passed_if(score.missed().count() == 0));
            }
        }
        Ok(Exit::Passed)
    }
}
