use anyhow::Result;
use repcheck::format::baseline::Scope;
use repcheck::format::{Results, Run, Subcommand};
use repcheck::job::suite;
use repcheck::subject::target::Target;
use repcheck_cases::{Case, Profile};

use super::Exit;
use super::args::{CaseArgs, Chosen, GateArgs, OneTarget, ProfileArg, ResultArgs};
use super::progress::{self, Spinner};

/// Run the suite on one parser, as a gate
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  repcheck run protego --level must
  repcheck run --adapter 'python3 adapter.py' --baseline repcheck.toml --update-baseline
  repcheck run --command './robots %robots% %user-agent% %url%' --profile google")]
pub struct Args {
    #[command(flatten)]
    profile: ProfileArg,
    #[command(flatten)]
    target: OneTarget,
    #[command(flatten)]
    cases: CaseArgs,
    #[command(flatten)]
    gate: GateArgs,
    #[command(flatten)]
    results: ResultArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let profile = self.profile.profile;
        let Chosen { cases, all_ids } = self.cases.load()?;
        let baseline =
            self.gate.open(Scope { kind: Subcommand::Run, profile, cases: self.cases.paths() })?;
        let run = run_cases(&self.target.target()?, &cases, profile)?;
        let mut results =
            Results::new(profile, self.cases.command(Subcommand::Run), cases, vec![run]);
        self.gate.apply(baseline, &mut results, all_ids)?;
        self.results.gate(&results)
    }
}

pub fn run_cases(target: &Target, cases: &[Case], profile: Profile) -> Result<Run> {
    let mut implementation = progress::start(target, profile)?;
    let _spinner = Spinner::new(target.label(), "running the cases");
    let mut run = suite::run(&mut *implementation, cases, profile)?;
    suite::name_causes(&mut *implementation, cases, &mut run, profile)?;
    Ok(run)
}
