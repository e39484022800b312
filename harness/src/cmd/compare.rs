use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;
use repcheck::format::{Accepted, Results, Subcommand, saved};
use repcheck::report;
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
    /// Lead with the real sites that each gets wrong in this saved survey; repeat it for more
    #[arg(long, value_name = "FILE")]
    survey: Vec<PathBuf>,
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
        let inputs = [self.cases.files(), self.targets.options.files(), self.survey.clone()];
        self.results.formats.claim(&inputs.concat())?;
        let files: Vec<_> = self.survey.iter().map(|path| saved::File::read(path)).try_collect()?;
        let surveys = report::read_surveys(&files, profile)?;
        let cases = self.cases.load()?.cases;
        let (runs, skipped) = target::for_each(&self.targets.targets()?, |target| {
            run_cases(target, &cases, profile, &Accepted::default())
        })?;
        let results = Results {
            skipped,
            ..Results::new(profile, self.cases.command(Subcommand::Run), cases, runs)
        };
        self.results.compare(&results, &surveys)
    }
}
