use anyhow::Result;
use repcheck::format::{Accepted, Results, Subcommand};
use repcheck::subject::target;

use super::Exit;
use super::args::{CaseArgs, ManyTargets, ProfileArg, ResultArgs};
use super::run::run_cases;

/// Run the suite on many parsers, side by side
///
/// Parsers are installed on first use. One whose toolchain is missing is named and skipped.
/// The exit code is 3 if that one was asked for by name.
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
        self.results.formats.claim(&[self.cases.files(), self.targets.options.files()].concat())?;
        let cases = self.cases.load()?.cases;
        let (runs, skipped) = target::for_each(&self.targets.targets()?, |target| {
            run_cases(target, &cases, profile, &Accepted::default())
        })?;
        let results = Results {
            skipped,
            ..Results::new(profile, self.cases.command(Subcommand::Run), cases, runs)
        };
        self.results.compare(&results)
    }
}
