//! The formats of the results of running cases.

use anyhow::Result;
use repcheck::format::{Results, Survey};
use repcheck::render::document::{gap, spaced};
use repcheck::render::run::Detail;
use repcheck::render::{Document, compare, junit, run};

use super::{FormatArgs, Forms};
use crate::cmd::Exit;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct ResultArgs {
    #[command(flatten)]
    pub formats: FormatArgs,
    /// Show every failure in full, and what the parser printed
    #[arg(long, short)]
    verbose: bool,
}

#[derive(Clone, Copy)]
enum Layout<'a> {
    /// Each run with its failures.
    Failures,
    /// With the real sites that each gets wrong in these surveys.
    SideBySide(&'a [Survey]),
}

impl ResultArgs {
    /// Shows many implementations side by side. Their verdicts do not decide the exit code.
    pub fn compare(&self, results: &Results, surveys: &[Survey]) -> Result<Exit> {
        self.emit(results, Layout::SideBySide(surveys))?;
        Ok(if results.runs.is_empty() {
            Exit::Unavailable
        } else {
            Exit::Passed.unless_named_in(&results.skipped)
        })
    }

    /// Shows the failures of one implementation.
    pub fn gate(&self, results: &Results) -> Result<Exit> {
        self.emit(results, Layout::Failures)?;
        Ok(Exit::passed_if(results.passed()))
    }

    fn emit(&self, results: &Results, layout: Layout<'_>) -> Result<()> {
        let forms = Forms {
            text: &|| self.document(results, layout),
            markdown: &|| job_summary(results, layout),
            junit: &|| Ok(junit::xml(results)),
        };
        self.formats.emit(results, &forms)
    }

    fn document(&self, results: &Results, layout: Layout<'_>) -> Document {
        let detail = if self.verbose { Detail::Everything } else { Detail::Examples };
        let failures = || spaced(results.runs.iter().map(|it| run::document(results, it, detail)));
        match layout {
            Layout::Failures => failures(),
            Layout::SideBySide(surveys) if self.verbose => {
                failures() + gap() + compare::document(results, surveys)
            }
            Layout::SideBySide(surveys) => compare::document(results, surveys),
        }
    }
}

fn job_summary(results: &Results, layout: Layout<'_>) -> Document {
    match layout {
        Layout::Failures => spaced(results.runs.iter().map(|it| run::job_summary(results, it))),
        Layout::SideBySide(surveys) => compare::job_summary(results, surveys),
    }
}
