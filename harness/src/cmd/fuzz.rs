use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use repcheck::format::baseline::{Baseline, Inputs, PinnedAnswers, Scope};
use repcheck::format::{FuzzResults, Shard, Subcommand};
use repcheck::job::fuzz::gate::{self, Generated};
use repcheck::job::fuzz::{self, Options, Parsers, guided};
use repcheck::render;
use repcheck::subject::{Implementation, InProcess};
use repcheck::sys::{files, interrupt};
use repcheck_cases::Profile;
use repcheck_oracle::Request;
use repcheck_oracle::fit::Effort;
use repcheck_oracle::model::profiles;

use super::Exit;
use super::args::{
    AgainstArgs, FindingsArgs, GateArgs, OneTarget, ProfileArg, SelectionArgs, choice,
};
use super::output;
use super::progress::{self, Spinner};

const DEFAULT_TIME: Duration = Duration::from_secs(30);
const MAX_ARTIFACT_BYTES: usize = 1 << 20;
/// For `--against`: the model with the profile's quirks, which the libFuzzer targets hold the reference to.
const MODEL: &str = "model";

/// Find divergences on generated inputs, shrunk and grouped by cause
#[derive(clap::Args)]
#[command(mut_arg("against", |against| against.help(
    "Report any difference from this shipped parser, or from `model`, whatever the profile permits"
)))]
#[command(after_help = "\
Examples:
  repcheck fuzz protego --time 60s --out findings
  repcheck fuzz robots-parser@2.1.1 --against robots-parser@2.2.0
  repcheck fuzz --adapter 'python3 adapter.py' --inputs 50000 --baseline fuzz.toml
  repcheck fuzz robotstxt --artifact fuzz/artifacts/crates/crash-0a1b --out findings")]
pub struct Args {
    #[command(flatten)]
    profile: ProfileArg,
    #[command(flatten)]
    selection: SelectionArgs,
    #[command(flatten)]
    against: AgainstArgs,
    /// How long to fuzz, once the parser is diagnosed [default: 30s, unless --inputs is given]
    #[arg(long, value_name = "TIME", value_parser = time)]
    time: Option<Duration>,
    /// How many files to generate, in all shards together [default: as the baseline pins]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    inputs: Option<u64>,
    /// The same seed and --inputs give the same findings [default: 0, or the baseline's]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Run only this part of the inputs; `repcheck merge` joins the parts
    #[arg(long, value_name = "I/N", default_value_t)]
    shard: Shard,
    /// Judge and shrink this input of a libFuzzer target, in place of generated ones
    #[arg(long, value_name = "FILE", num_args = 1..)]
    #[arg(conflicts_with_all = ["time", "inputs", "seed", "shard", "baseline"])]
    artifact: Vec<PathBuf>,
    /// The libFuzzer target that it comes from [default: the name of its folder]
    #[arg(long, value_name = "TARGET", requires = "artifact", value_parser = choice::<guided::Target>())]
    artifact_of: Option<guided::Target>,
    #[command(flatten)]
    findings: FindingsArgs,
    #[command(flatten)]
    target: OneTarget,
    #[command(flatten)]
    gate: GateArgs,
}

fn time(text: &str) -> Result<Duration> {
    let time = humantime::parse_duration(text)?;
    ensure!(!time.is_zero(), "it must be more than 0s");
    Ok(time)
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (profile, own) = (self.profile.profile, self.target.options.files());
        let other = self.against.files();
        let inputs =
            [self.artifact.clone(), self.gate.files(), self.selection.accept.files(), own, other];
        let folder = self.findings.claim(&inputs.concat())?;
        let baseline =
            self.gate.open(Scope { kind: Subcommand::Fuzz, profile, cases: Vec::new() })?;
        let artifacts: Vec<_> =
            self.artifact.iter().map(|path| self.read_artifact(path)).collect::<Result<_>>()?;
        let target = self.target.target()?;
        let options = self.options(baseline.as_ref())?;
        let generated = self.pinned_inputs(baseline.as_ref(), &options)?;
        let parsers = Parsers {
            against: self.against(profile)?,
            subject: progress::start(&target, profile)?,
        };

        interrupt::catch();
        let spinner = Spinner::new(target.label(), "diagnosing");
        let show = &mut |results: &FuzzResults| spinner.show(render::fuzz::progress(results));
        let (mut results, gate) = match baseline {
            None if artifacts.is_empty() => (fuzz::fuzz(parsers, &options, show)?, None),
            None => (fuzz::replay(parsers, &options, artifacts)?, None),
            Some(baseline) => {
                let (results, answered) = fuzz::fuzz_for_gate(parsers, &options, show)?;
                let reconcile =
                    |it: &mut Baseline| gate::reconcile(it, generated, &results, &answered);
                let gate = results.is_complete().then(|| self.gate.settle(baseline, reconcile));
                (results, gate)
            }
        };
        drop(spinner);

        // The findings are shown even if the baseline cannot be written.
        results.gate = gate.as_ref().and_then(|gate| gate.as_ref().ok()).cloned();
        let exit = self.findings.emit(&results, folder)?;
        gate.transpose()?;
        Ok(exit)
    }

    /// A baseline that pins answers gives the seed and the number of inputs, and no time then ends the run.
    fn options(&self, baseline: Option<&Baseline>) -> Result<Options> {
        let pinned = baseline.and_then(|it| it.answers.as_ref()).map(PinnedAnswers::inputs);
        let inputs = self.inputs.or(pinned.map(|it| it.count));
        let time =
            self.time.or(inputs.is_none().then_some(DEFAULT_TIME)).filter(|_| pinned.is_none());
        if let (Some(_), Some(inputs)) = (self.time.and(pinned), inputs) {
            output::note(format!(
                "--time has no effect: the gate asks all of its {inputs} inputs."
            ));
        }
        let most = Inputs::MOST;
        ensure!(
            baseline.is_none() || inputs <= Some(most),
            "a baseline can pin up to {most} inputs"
        );
        let options = Options {
            profile: self.profile.profile,
            selection: self.selection.selection(baseline)?,
            effort: Effort::Full,
            seed: self.seed.or(pinned.map(|it| it.seed)).unwrap_or(0),
            shard: self.shard,
            inputs: inputs.or(baseline.map(|_| most)),
            time,
        };
        ensure!(
            options.has_inputs(),
            "shard {} gets none of so few inputs: raise --inputs, or use fewer shards",
            self.shard
        );
        Ok(options)
    }

    /// What the baseline's answers are for. Unless it is to be updated, that must be what the run asks.
    fn pinned_inputs(
        &self,
        baseline: Option<&Baseline>,
        options: &Options,
    ) -> Result<Option<Generated>> {
        let (Some(Baseline { name, answers: Some(pinned), .. }), Some(count)) =
            (baseline, options.inputs)
        else {
            return Ok(None);
        };
        match Generated::as_pinned(pinned, Inputs { seed: options.seed, count }, options.profile) {
            Err(_) if self.gate.update_baseline => Ok(None),
            result => result.map(Some).with_context(|| name.clone()),
        }
    }

    fn against(&self, profile: Profile) -> Result<Option<Box<dyn Implementation>>> {
        if self.against.against.as_deref() == Some(MODEL) {
            return Ok(Some(Box::new(InProcess::model(profiles::quirks(profile)))));
        }
        let against = self.against.target(&self.target.options)?;
        against.map(|against| progress::start(&against, profile)).transpose()
    }

    fn read_artifact(&self, path: &Path) -> Result<Request> {
        let bytes = files::read(path, MAX_ARTIFACT_BYTES)?;
        let folder =
            || std::path::absolute(path).ok()?.parent()?.file_name()?.to_str()?.parse().ok();
        let advice = "its folder is not named after a target, so name one with --artifact-of";
        let target = self.artifact_of.or_else(folder);
        let target = target.with_context(|| format!("{}: {advice}", path.display()))?;
        Ok(target.request(&bytes))
    }
}
