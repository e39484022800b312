use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;
use repcheck::format::{Results, saved};
use repcheck::render;
use repcheck::report::diff::Diff;

use super::Exit;
use super::args::AcceptArg;
use super::output::Output;

/// Show regressions, fixes and changed answers between two saved results. Exits 1 on any change
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  repcheck run protego@0.6.2 --format json --output old.json
  repcheck run protego --format json --output new.json
  repcheck diff old.json new.json")]
pub struct Args {
    /// The earlier results, saved with --format json
    old: PathBuf,
    /// The later results
    new: PathBuf,
    /// Exit 1 only for a regression, or for what was not tested again
    #[arg(long)]
    only_regressions: bool,
    #[command(flatten)]
    accept: AcceptArg,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Markdown,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        self.output
            .claim(&[vec![self.old.clone(), self.new.clone()], self.accept.files()].concat())?;
        let read = |path: &Path| Results::from_saved(&saved::File::read(path)?);
        let diff =
            Diff::between(&read(&self.old)?, &read(&self.new)?, &self.accept.accepted(None)?)?;
        match self.format {
            Format::Text => self.output.document(&render::diff::document(&diff)),
            Format::Json => self.output.json(&diff),
            Format::Markdown => self.output.text(&render::diff::document(&diff).markdown()),
        }?;
        let counts = if self.only_regressions {
            diff.has_regressions() || diff.has_untested()
        } else {
            diff.has_changes()
        };
        Ok(if diff.has_unavailable() { Exit::Unavailable } else { Exit::passed_if(!counts) })
    }
}
