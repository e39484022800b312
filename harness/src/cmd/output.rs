//! Where a command's result goes, and the formats that commands share.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::ValueEnum;
use repcheck::render::Document;
use repcheck::render::document::paragraph;
use repcheck::render::line::Line;
use repcheck::sys::files;
use serde::Serialize;

use super::claims;

#[derive(Default, clap::Args)]
pub struct Output {
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

// `--format text|json` and `--output`.
#[derive(clap::Args)]
pub struct TextOrJson {
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Plain,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Plain {
    #[default]
    Text,
    Json,
}

impl TextOrJson {
    pub fn claim(&self, inputs: &[PathBuf]) -> Result<()> {
        self.output.claim(inputs)
    }

    pub fn emit(&self, value: &impl Serialize, document: impl FnOnce() -> Document) -> Result<()> {
        match self.format {
            Plain::Text => self.output.document(&document()),
            Plain::Json => self.output.json(value),
        }
    }
}

impl Output {
    /// Call it before the work starts, with the files that the command reads.
    pub fn claim(&self, inputs: &[PathBuf]) -> Result<()> {
        self.output.as_ref().map_or(Ok(()), |path| claims::claim(path, inputs))
    }

    /// The same, for more files than should be held at once.
    pub fn claim_among(&self, mut inputs: impl Iterator<Item = PathBuf>) -> Result<()> {
        let existing = self.output.as_ref().filter(|path| path.is_file());
        self.claim(existing.and_then(|path| inputs.find(|it| files::is_same(path, it))).as_slice())
    }

    /// Writes `document`, with its styles only on a terminal that wants them.
    pub fn document(&self, document: &Document) -> Result<()> {
        let styled = self.output.is_none()
            && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        self.text(&if styled { document.styled() } else { document.plain() })
    }

    pub fn text(&self, text: &str) -> Result<()> {
        self.stream(|out| out.write_all(text.as_bytes()))
    }

    pub fn json(&self, value: &impl Serialize) -> Result<()> {
        self.stream(|out| {
            serde_json::to_writer_pretty(&mut *out, value)?;
            writeln!(out)
        })
    }

    pub fn stream(&self, produce: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        match &self.output {
            Some(path) => files::write_with(path, produce).map(|()| claims::fulfil(path)),
            None => match files::buffered(io::stdout().lock(), produce) {
                // The reader has seen enough. The exit code must still tell the result.
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
                result => result.context("cannot write to standard output"),
            },
        }
    }
}

/// Tells the user something on standard error.
pub fn note(line: impl Into<Line>) {
    tell(&paragraph(line));
}

/// As [`note`], for more than a line.
pub fn tell(document: &Document) {
    let _ = write!(anstream::stderr(), "{}", document.styled());
}
