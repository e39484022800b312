//! The forms in which a gate's results are written.

use std::iter::once;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use repcheck::render::{Document, junit};
use repcheck::sys::files;
use serde::Serialize;

use crate::cmd::output::{self, Output};

#[derive(clap::Args)]
pub struct FormatArgs {
    /// The form of the output. With --output, the text form is still printed
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    output: Output,
    /// Write another form as well, as in `--also junit=results.xml`
    #[arg(long, value_name = "FORMAT=FILE", value_parser = format_and_file)]
    also: Vec<(Format, PathBuf)>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Junit,
    Markdown,
}

/// How to render some results.
pub struct Forms<'a> {
    pub text: &'a dyn Fn() -> Document,
    pub markdown: &'a dyn Fn() -> Document,
    pub junit: &'a dyn Fn() -> Result<String>,
}

fn format_and_file(text: &str) -> Result<(Format, PathBuf), String> {
    let (format, file) = text.split_once('=').ok_or("expected FORMAT=FILE")?;
    Ok((Format::from_str(format, false)?, file.into()))
}

impl FormatArgs {
    /// Checks the outputs. A JUnit file says from now on that there is no result, however the run ends.
    pub fn claim(&self, inputs: &[PathBuf]) -> Result<()> {
        self.outputs().try_for_each(|(_, output)| output.claim(inputs))?;
        let is_junit_file = |(format, Output { output }): &(Format, Output)| {
            *format == Format::Junit
                && output.as_deref().is_some_and(|path| !files::is_stream(path))
        };
        self.outputs()
            .filter(is_junit_file)
            .try_for_each(|(_, output)| output.text(&junit::unfinished()))
    }

    /// Writes each form. That one of them fails does not lose the others.
    pub fn emit(&self, results: &impl Serialize, forms: &Forms<'_>) -> Result<()> {
        let write = |(format, output): (Format, Output)| match format {
            Format::Text => output.document(&(forms.text)()),
            Format::Json => output.json(results),
            Format::Junit => output.text(&(forms.junit)()?),
            Format::Markdown => output.text(&(forms.markdown)().markdown()),
        };
        let written = Vec::from_iter(self.outputs().map(write));
        if self.output.output.is_some() && (self.format != Format::Text || written[0].is_err()) {
            output::tell(&(forms.text)());
        }
        written.into_iter().collect()
    }

    fn outputs(&self) -> impl Iterator<Item = (Format, Output)> {
        let also = self.also.iter().map(|(format, file)| (*format, Some(file.clone())));
        let all = once((self.format, self.output.output.clone())).chain(also);
        all.map(|(format, output)| (format, Output { output }))
    }
}
