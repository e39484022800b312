use anyhow::Result;
use repcheck::format::baseline::Scope;
use repcheck::format::{Accepted, Results, Run, Subcommand};
use repcheck::job::suite::{self, Step};
use repcheck::subject::target::Target;
use repcheck_cases::{Case, Profile};

use super::Exit;
use super::args::{AcceptArg, CaseArgs, Chosen, GateArgs, OneTarget, ProfileArg, ResultArgs};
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
    accept: AcceptArg,
    #[command(flatten)]
    results: ResultArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let profile = self.profile.profile;
        let inputs = [
            self.cases.files(),
            self.gate.files(),
            self.accept.files(),
            self.target.options.files(),
        ];
        self.results.formats.claim(&inputs.concat())?;
        let Chosen { cases, all_ids } = self.cases.load()?;
        let baseline =
            self.gate.open(Scope { kind: Subcommand::Run, profile, cases: self.cases.paths() })?;
        let accepted = self.accept.accepted(baseline.as_ref())?;
        let run = run_cases(&self.target.target()?, &cases, profile, &accepted)?;
        let mut results =
            Results::new(profile, self.cases.command(Subcommand::Run), cases, vec![run]);
        // The results are shown even if the baseline cannot be written.
        let settled = self.gate.apply(baseline, &mut results, all_ids, &accepted);
        settled.and(self.results.gate(&results))
    }
}

pub fn run_cases(
    target: &Target,
    cases: &[Case],
    profile: Profile,
    accepted: &Accepted,
) -> Result<Run> {
    let mut implementation = progress::start(target, profile)?;
    let spinner = Spinner::new(target.label(), "running the cases");
    let show = |step| match step {
        Step::Asking { done, of } => spinner.show(format!("{done} of {of} cases")),
        Step::Diagnosing => spinner.show("naming the causes".to_owned()),
    };
    Ok(suite::run_and_explain(&mut *implementation, cases, profile, accepted, &show)?)
}
