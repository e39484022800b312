//! The formats of the results of running cases.

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use repcheck::format::results::Results;
use repcheck::render::document::{gap, spaced};
use repcheck::render::run::Detail;
use repcheck::render::{Document, compare, junit, run};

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
pub enum Layout {
    /// Each run with its failures.
    Failures,
    SideBySide,
}

fn format_and_file(text: &str) -> Result<(Format, PathBuf), String> {
    let (format, file) = text.split_once('=').ok_or("expected FORMAT=FILE")?;
    Ok((Format::from_str(format, false)?, file.into()))
}

impl ResultArgs {
    pub fn emit(&self, results: &Results, layout: Layout) -> Result<()> {
        self.write(results, layout, self.format, &self.output)?;
        for (format, file) in &self.also {
            self.write(results, layout, *format, &Output { output: Some(file.clone()) })?;
        }
        if self.output.output.is_some() && self.format != Format::Text {
            output::tell(&self.document(results, layout));
        }
        Ok(())
    }

    fn write(
        &self,
        results: &Results,
        layout: Layout,
        format: Format,
        output: &Output,
    ) -> Result<()> {
        match (format, layout) {
            (Format::Text, _) => output.document(&self.document(results, layout)),
            (Format::Json, _) => output.json(results),
            (Format::Junit, _) => output.text(&junit::xml(results)),
            (Format::Markdown, Layout::SideBySide) => {
                output.text(&compare::job_summary(results).markdown())
            }
            (Format::Markdown, Layout::Failures) => {
                let summaries = results.runs.iter().map(|run| run::job_summary(results, run));
                output.text(&spaced(summaries).markdown())
            }
        }
    }

    fn document(&self, results: &Results, layout: Layout) -> Document {
        let failures =
            |detail| spaced(results.runs.iter().map(|run| run::document(results, run, detail)));
        match (layout, self.verbose) {
            (Layout::Failures, false) => failures(Detail::Examples),
            (Layout::Failures, true) => failures(Detail::Everything),
            (Layout::SideBySide, false) => compare::document(results),
            (Layout::SideBySide, true) => {
                failures(Detail::Everything) + gap() + compare::document(results)
            }
        }
    }
}
