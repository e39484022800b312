//! Where the findings of `fuzz` go.

use std::path::PathBuf;
use std::slice;

use anyhow::Result;
use repcheck::format::FuzzResults;
use repcheck::render::{self, junit};
use repcheck::subject::Halt;
use repcheck::sys::folder::{Content, Folder};
use repcheck_cases::{Case, to_yaml};

use super::{FormatArgs, Forms};
use crate::cmd::{Exit, output};

#[derive(clap::Args)]
pub struct FindingsArgs {
    /// Write each finding into this folder as a case, which `run --cases` replays
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    pub formats: FormatArgs,
}

impl FindingsArgs {
    /// Checks the outputs, and opens the folder for the cases if there is one.
    pub fn claim(&self, inputs: &[PathBuf]) -> Result<Option<Folder>> {
        self.formats.claim(inputs)?;
        self.out.as_deref().map(|out| Folder::open(out, Content::Findings)).transpose()
    }

    /// Writes the cases and the results. That one of them fails does not lose the other.
    pub fn emit(&self, results: &FuzzResults, folder: Option<Folder>) -> Result<Exit> {
        let forms = Forms {
            text: &|| render::fuzz::document(results),
            markdown: &|| render::fuzz::job_summary(results),
            junit: &|| Ok(junit::fuzz(results)),
        };
        let shown = self.formats.emit(results, &forms);
        if let Some((folder, out)) = folder.zip(self.out.as_ref()) {
            let file = |case: &Case| (format!("{}.yaml", case.id), to_yaml(slice::from_ref(case)));
            let files = Vec::from_iter(results.cases().iter().map(file));
            let kept = folder.extend(&files)?;
            for (path, why) in &kept {
                output::note(format!("{} {why}, and stays as it is.", path.display()));
            }
            if kept.len() < files.len() {
                output::note(render::fuzz::written(results, files.len() - kept.len(), out));
            }
        }
        shown?;
        if let Some(reason) = &results.unavailable {
            return Err(Halt::Unavailable(reason.clone()).into());
        }
        Ok(if results.interrupted { Exit::Interrupted } else { Exit::passed_if(results.passed()) })
    }
}
