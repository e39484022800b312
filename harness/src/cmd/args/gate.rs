//! The baseline of a gate, and the causes that are accepted.

use std::path::PathBuf;

use anyhow::Result;
use repcheck::format::baseline::{Baseline, Gate, Observed, Scope, read_accepted};
use repcheck::format::{Accepted, Results};
use repcheck::sys::files;

#[derive(clap::Args)]
#[command(next_help_heading = "Gate")]
pub struct GateArgs {
    /// Fail on any change from the behaviour in this TOML file
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Write the present behaviour to the baseline, keeping its reasons and comments
    #[arg(long, requires = "baseline")]
    pub update_baseline: bool,
}

#[derive(clap::Args)]
pub struct AcceptArg {
    /// Take the causes under [accepted] in this baseline as intended
    #[arg(long, value_name = "FILE")]
    pub accept: Option<PathBuf>,
}

impl AcceptArg {
    /// Its causes, and those of the command's own `baseline`.
    pub fn accepted(&self, baseline: Option<&Baseline>) -> Result<Accepted> {
        let mut accepted =
            self.accept.as_deref().map(read_accepted).transpose()?.unwrap_or_default();
        accepted.extend(baseline.map(|it| it.accepted.clone()).unwrap_or_default());
        Ok(accepted)
    }

    pub fn files(&self) -> Vec<PathBuf> {
        Vec::from_iter(self.accept.clone())
    }
}

impl GateArgs {
    pub fn is_given(&self) -> bool {
        self.baseline.is_some()
    }

    pub fn files(&self) -> Vec<PathBuf> {
        Vec::from_iter(self.baseline.clone())
    }

    /// Reads the baseline, if there is to be one. Call it first, so that a bad one costs no run.
    pub fn open(&self, scope: Scope) -> Result<Option<Baseline>> {
        let open = |path: &PathBuf| {
            if self.update_baseline {
                files::require_writable(path)?;
                if !path.exists() {
                    return Ok(Baseline::empty(&path.display().to_string(), scope));
                }
            }
            Baseline::read(path, scope)
        };
        self.baseline.as_ref().map(open).transpose()
    }

    /// Lets `reconcile` compare a finished run with the baseline, and saves the update if one was asked for.
    pub fn settle(
        &self,
        mut baseline: Baseline,
        reconcile: impl FnOnce(&mut Baseline) -> Result<Gate>,
    ) -> Result<Gate> {
        let Some(path) = self.baseline.as_ref().filter(|_| self.update_baseline) else {
            return reconcile(&mut baseline);
        };
        // It may have been edited or updated during the run.
        let _lock = files::lock(path)?;
        if path.exists() {
            baseline = Baseline::read(path, baseline.scope)?;
        }
        let gate = reconcile(&mut baseline)?;
        files::write(path, baseline.text())?;
        Ok(Gate { updated: true, ..gate })
    }

    /// Settles the one run of `results`. `all_ids` are the ids of the checks before any filter.
    pub fn apply(
        &self,
        baseline: Option<Baseline>,
        results: &mut Results,
        all_ids: Vec<String>,
        accepted: &Accepted,
    ) -> Result<()> {
        let reconcile = |baseline: &mut Baseline| {
            let observed = Observed::of((results, &results.runs[0]), all_ids, baseline, accepted);
            Ok(baseline.reconcile(&observed))
        };
        results.gate = baseline.map(|baseline| self.settle(baseline, reconcile)).transpose()?;
        Ok(())
    }
}
