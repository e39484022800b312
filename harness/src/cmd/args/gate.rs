//! The baseline of a gate.

use std::path::PathBuf;

use anyhow::Result;
use repcheck::format::Results;
use repcheck::format::baseline::{Baseline, Gate, Observed, Scope};
use repcheck::sys::files;

#[derive(clap::Args)]
#[command(next_help_heading = "Gate")]
pub struct GateArgs {
    /// Accept the failures in this TOML file, and fail on any change from it
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Write the present failures to the baseline, keeping its reasons and comments
    #[arg(long, requires = "baseline")]
    update_baseline: bool,
}

impl GateArgs {
    pub fn is_given(&self) -> bool {
        self.baseline.is_some()
    }

    /// Reads the baseline, if there is to be one. Call it first, so that a bad one costs no run.
    pub fn open(&self, scope: Scope) -> Result<Option<Baseline>> {
        let open = |path: &PathBuf| {
            if self.update_baseline && !path.exists() {
                return Ok(Baseline::empty(&path.display().to_string(), scope));
            }
            Baseline::read(path, scope)
        };
        self.baseline.as_ref().map(open).transpose()
    }

    /// Compares a finished run with the baseline, and saves the update if one was asked for.
    pub fn settle(&self, mut baseline: Baseline, observed: &Observed) -> Result<Gate> {
        let mut gate = baseline.reconcile(observed);
        if let Some(path) = self.baseline.as_ref().filter(|_| self.update_baseline) {
            files::write(path, baseline.text())?;
            gate.updated = true;
        }
        Ok(gate)
    }

    /// Settles the one run of `results`. `all_ids` are the ids of the checks before any filter.
    pub fn apply(
        &self,
        baseline: Option<Baseline>,
        results: &mut Results,
        all_ids: Vec<String>,
    ) -> Result<()> {
        if let Some(baseline) = baseline {
            let observed = Observed::of(results, &results.runs[0], all_ids);
            results.gate = Some(self.settle(baseline, &observed)?);
        }
        Ok(())
    }
}
