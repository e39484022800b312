use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, slice};

use anyhow::{Context, Result, ensure};
use repcheck::format::baseline::Scope;
use repcheck::format::{Arguments, Flag, FuzzResults, Shard, Subcommand};
use repcheck::job::fuzz::{self, Options, Parsers, guided};
use repcheck::render;
use repcheck::subject::target::{self, Target};
use repcheck::subject::{Halt, Implementation, InProcess};
use repcheck::sys::process::Template;
use repcheck::sys::{files, interrupt};
use repcheck_cases::Profile;
use repcheck_oracle::Request;
use repcheck_oracle::fit::Effort;
use repcheck_oracle::model::profiles;

use super::Exit;
use super::args::{GateArgs, OneTarget, ProfileArg, SelectionArgs, choice};
use super::output::{self, TextOrJson};
use super::progress::{self, Spinner};

const DEFAULT_TIME: Duration = Duration::from_secs(30);
/// How often progress is written where there is no terminal to show it.
const LOG_EVERY: Duration = Duration::from_secs(10);
const MAX_ARTIFACT_BYTES: usize = 1 << 20;
/// For `--against`: the model with the profile's quirks, which the libFuzzer targets hold the reference to.
const MODEL: &str = "model";

/// Find divergences on generated inputs, shrunk and grouped by cause
#[derive(clap::Args)]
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
    /// Report any difference from this shipped parser, or from `model`, whatever the profile permits
    #[arg(long, value_name = "NAME")]
    against: Option<String>,
    /// The same, for a parser of your own that speaks the adapter protocol
    #[arg(long, value_name = "CMD", conflicts_with = "against")]
    against_adapter: Option<Template>,
    /// How long to fuzz, once the parser is diagnosed [default: 30s, unless --inputs is given]
    #[arg(long, value_name = "TIME", value_parser = time)]
    time: Option<Duration>,
    /// How many files to generate, in all shards together
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    inputs: Option<u64>,
    /// The same seed and --inputs give the same findings
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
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

// Where findings go.
#[derive(clap::Args)]
pub struct FindingsArgs {
    /// Write each finding into this folder as a case, which `run --cases` replays
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub output: TextOrJson,
}

fn time(text: &str) -> Result<Duration> {
    let time = humantime::parse_duration(text)?;
    ensure!(!time.is_zero(), "it must be more than 0s");
    Ok(time)
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let profile = self.profile.profile;
        let scope = Scope { kind: Subcommand::Fuzz, profile, cases: Vec::new() };
        let baseline = self.gate.open(scope)?;
        let artifacts: Vec<_> =
            self.artifact.iter().map(|path| self.read_artifact(path)).collect::<Result<_>>()?;
        let target = self.target.target()?;
        if let Some(out) = &self.findings.out {
            fs::create_dir_all(out).with_context(|| format!("cannot make {}", out.display()))?;
        }
        let time = self.time.or(self.inputs.is_none().then_some(DEFAULT_TIME));
        let Self { seed, shard, inputs, .. } = self;
        let selection = self.selection.selection();
        let options =
            Options { profile, selection, effort: Effort::Full, seed, shard, inputs, time };
        ensure!(
            options.has_inputs(),
            "shard {} gets none of so few inputs: raise --inputs, or use fewer shards",
            self.shard
        );
        let parsers = Parsers {
            against: self.against(&target, profile)?,
            subject: progress::start(&target, profile)?,
        };

        interrupt::catch();
        let spinner = Spinner::new(target.label(), "diagnosing");
        let mut logged = Instant::now();
        let mut show = |results: &FuzzResults| {
            let line = render::fuzz::progress(results);
            if logged.elapsed() < LOG_EVERY {
                return spinner.show(line);
            }
            spinner.step(&line);
            logged = Instant::now();
        };
        let mut results = if artifacts.is_empty() {
            fuzz::fuzz(parsers, &options, &mut show)?
        } else {
            fuzz::replay(parsers, &options, artifacts)?
        };
        drop(spinner);

        // The findings are shown even if the baseline cannot be written.
        let gate = baseline.filter(|_| results.is_complete()).map(|baseline| {
            let observed = results.observed(baseline.entries());
            self.gate.settle(baseline, &observed)
        });
        results.gate = gate.as_ref().and_then(|gate| gate.as_ref().ok()).cloned();
        let exit = self.findings.emit(&results)?;
        gate.transpose()?;
        Ok(exit)
    }

    fn against(
        &self,
        subject: &Target,
        profile: Profile,
    ) -> Result<Option<Box<dyn Implementation>>> {
        let against = match (self.against.as_deref(), &self.against_adapter) {
            (Some(MODEL), _) => {
                return Ok(Some(Box::new(InProcess::model(profiles::quirks(profile)))));
            }
            (Some(name), _) => self.target.options.named(name)?,
            (_, Some(template)) => Target {
                arguments: Arguments::default().with(Flag::Adapter, Some(template.line())),
                timeout: subject.timeout,
                ..Target::new(target::Kind::Adapter(template.clone()))
            },
            (None, None) => return Ok(None),
        };
        progress::start(&against, profile).map(Some)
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

impl FindingsArgs {
    /// Writes the cases and the results. That one of them fails does not lose the other.
    pub fn emit(&self, results: &FuzzResults) -> Result<Exit> {
        let shown = self.output.emit(results, || render::fuzz::document(results));
        if let Some(out) = &self.out {
            let cases = results.cases();
            for case in &cases {
                let yaml = repcheck_cases::to_yaml(slice::from_ref(case));
                files::write(&out.join(format!("{}.yaml", case.id)), yaml)?;
            }
            if !cases.is_empty() {
                output::note(render::fuzz::written(results, cases.len(), out));
            }
        }
        shown?;
        if let Some(reason) = &results.unavailable {
            return Err(Halt::Unavailable(reason.clone()).into());
        }
        Ok(if results.interrupted { Exit::Interrupted } else { Exit::passed_if(results.passed()) })
    }
}
