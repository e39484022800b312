//! The formats of the results of running cases.

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use repcheck::format::Results;
use repcheck::render::document::{gap, spaced};
use repcheck::render::run::Detail;
use repcheck::render::{Document, compare, junit, run};

use crate::cmd::Exit;
use crate::cmd::output::{self, Output};

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct ResultArgs {
    /// The form of the output. With --output, the text form is still printed
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    output: Output,
    /// Write another form as well, as in `--also junit=results.xml`
    #[arg(long, value_name = "FORMAT=FILE", value_parser = format_and_file)]
    also: Vec<(Format, PathBuf)>,
    /// Show every failure in full, and what the parser printed
    #[arg(long, short)]
    verbose: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Junit,
    Markdown,
}

#[derive(Clone, Copy)]
enum Layout {
    /// Each run with its failures.
    Failures,
    SideBySide,
}

fn format_and_file(text: &str) -> Result<(Format, PathBuf), String> {
    let (format, file) = text.split_once('=').ok_or("expected FORMAT=FILE")?;
    Ok((Format::from_str(format, false)?, file.into()))
}

impl ResultArgs {
    /// Shows many implementations side by side. Their verdicts do not decide the exit code.
    pub fn compare(&self, results: &Results) -> Result<Exit> {
        self.emit(results, Layout::SideBySide)?;
        Ok(if results.runs.is_empty() { Exit::Unavailable } else { Exit::Passed })
    }

    /// Shows the failures of one implementation.
    pub fn gate(&self, results: &Results) -> Result<Exit> {
        self.emit(results, Layout::Failures)?;
        Ok(Exit::passed_if(results.passed()))
    }

    fn emit(&self, results: &Results, layout: Layout) -> Result<()> {
        let write = |format, output: &Output| match format {
            Format::Text => output.document(&self.document(results, layout)),
            Format::Json => output.json(results),
            Format::Junit => output.text(&junit::xml(results)),
            Format::Markdown => output.text(&job_summary(results, layout).markdown()),
        };
        write(self.format, &self.output)?;
        for (format, file) in &self.also {
            write(*format, &Output { output: Some(file.clone()) })?;
        }
        if self.output.output.is_some() && self.format != Format::Text {
            output::tell(&self.document(results, layout));
        }
        Ok(())
    }

    fn document(&self, results: &Results, layout: Layout) -> Document {
        let detail = if self.verbose { Detail::Everything } else { Detail::Examples };
        let failures = || spaced(results.runs.iter().map(|it| run::document(results, it, detail)));
        match layout {
            Layout::Failures => failures(),
            Layout::SideBySide if self.verbose => failures() + gap() + compare::document(results),
            Layout::SideBySide => compare::document(results),
        }
    }
}

fn job_summary(results: &Results, layout: Layout) -> Document {
    match layout {
        Layout::Failures => spaced(results.runs.iter().map(|it| run::job_summary(results, it))),
        Layout::SideBySide => compare::job_summary(results),
    }
}
