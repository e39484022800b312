use anyhow::Result;
use clap::ValueEnum;
use repcheck::format::{DiagnosisResults, FuzzResults, Results, Survey, baseline};
use schemars::schema_for;
use schemars::transform::{RestrictFormats, Transform};

use super::Exit;
use super::output::Output;

/// Print the JSON Schema of a file format
#[derive(clap::Args)]
#[command(after_help = "Example:\n  repcheck schema cases --output cases.schema.json")]
pub struct Args {
    #[arg(value_enum)]
    format: Format,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Cases,
    Baseline,
    /// The JSON of run, compare and crawl
    Results,
    Fuzz,
    Survey,
    /// The JSON of diagnose
    Diagnosis,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        self.output.claim(&[])?;
        let mut schema = match self.format {
            Format::Cases => repcheck_cases::schema(),
            Format::Baseline => baseline::schema(),
            Format::Results => schema_for!(Results),
            Format::Fuzz => schema_for!(FuzzResults),
            Format::Survey => schema_for!(Survey),
            Format::Diagnosis => schema_for!(DiagnosisResults),
        };
        // Strict validators refuse formats that the standard lacks, such as `uint32`.
        RestrictFormats::default().transform(&mut schema);
        self.output.json(&schema)?;
        Ok(Exit::Passed)
    }
}
