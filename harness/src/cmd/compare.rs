use anyhow::Result;
use repcheck::format::{Results, Subcommand};
use repcheck::subject::target;

use super::Exit;
use super::args::{CaseArgs, ManyTargets, ProfileArg, ResultArgs};
use super::run::run_cases;

/// Run the suite on many parsers, side by side
///
/// Parsers are installed on first use. One whose toolchain is missing is named and skipped.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  repcheck compare
  repcheck compare protego@0.6.1 protego --topic wildcards
  repcheck compare --format json --output results.json")]
pub struct Args {
    #[command(flatten)]
    profile: ProfileArg,
    #[command(flatten)]
    targets: ManyTargets,
    #[command(flatten)]
    cases: CaseArgs,
    #[command(flatten)]
    results: ResultArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let profile = self.profile.profile;
        let cases = self.cases.load()?.cases;
        let (runs, skipped) = target::for_each(&self.targets.targets()?, |target| {
            run_cases(target, &cases, profile)
        })?;
        let results = Results {
            skipped,
            ..Results::new(profile, self.cases.command(Subcommand::Run), cases, runs)
        };
        self.results.compare(&results)
    }
}
