use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;
use repcheck::format::{Results, saved};
use repcheck::render;
use repcheck::report::diff::Diff;

use super::Exit;
use super::output::Output;

/// Show regressions, fixes and changed answers between two saved results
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
        let read = |path: &Path| Results::from_saved(&saved::File::read(path)?);
        let diff = Diff::between(&read(&self.old)?, &read(&self.new)?)?;
        match self.format {
            Format::Text => self.output.document(&render::diff::document(&diff)),
            Format::Json => self.output.json(&diff),
            Format::Markdown => self.output.text(&render::diff::document(&diff).markdown()),
        }?;
        Ok(Exit::passed_if(!diff.has_regressions()))
    }
}
