//! Which implementations to test.

use std::iter::once;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use regex::Regex;
use repcheck::format::{Arguments, Flag, Identity};
use repcheck::subject::DEFAULT_TIMEOUT;
use repcheck::subject::command::Signs;
use repcheck::subject::shipped::{Selection, shipped};
use repcheck::subject::target::{Kind, Target};
use repcheck::sys::process::Template;

const LONGEST_TIMEOUT: Duration = Duration::from_hours(1);

// Exactly one implementation.
#[derive(clap::Args)]
pub struct OneTarget {
    /// A shipped parser, such as `protego`, `protego@0.6.1` or `reference`
    #[arg(value_name = "IMPL", conflicts_with = "own", required_unless_present = "own")]
    implementation: Option<String>,
    #[command(flatten)]
    pub options: TargetOptions,
}

// Any number of implementations.
#[derive(clap::Args)]
pub struct ManyTargets {
    /// Shipped parsers, such as `protego` or `protego@0.6.1` [default: the reference and all others]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    #[command(flatten)]
    pub options: TargetOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Implementation")]
pub struct TargetOptions {
    /// Your own parser, as a process that speaks the adapter protocol
    #[arg(long, value_name = "CMD", group = "own")]
    adapter: Option<Template>,
    /// Your own parser, as a command for each check, with %robots%, %user-agent% and %url%
    #[arg(long, value_name = "CMD", group = "own")]
    command: Option<Template>,
    /// Run the shipped adapter on this checkout of its library
    #[arg(long, value_name = "DIR")]
    source: Option<PathBuf>,
    /// The interpreter for Python parsers, `urllib` among them
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
    /// The name to give your own parser or checkout in the results
    #[arg(long)]
    name: Option<String>,
    /// How long a small request may take; waiting for a CPU does not count [default: 2s]
    #[arg(long, value_name = "TIME", value_parser = timeout)]
    timeout: Option<Duration>,
    /// The exit code by which --command says allow [default: 0]
    #[arg(long, value_name = "CODE", requires = "command", conflicts_with = "allow_pattern")]
    allow_exit: Option<u8>,
    /// The exit code by which --command says disallow [default: 1]
    #[arg(long, value_name = "CODE", requires = "command", conflicts_with = "allow_pattern")]
    disallow_exit: Option<u8>,
    /// What --command prints for allow, if its exit code does not tell
    #[arg(long, value_name = "REGEX", requires_all = ["command", "disallow_pattern"])]
    allow_pattern: Option<Regex>,
    /// What --command prints for disallow
    #[arg(long, value_name = "REGEX", requires = "allow_pattern")]
    disallow_pattern: Option<Regex>,
}

pub fn timeout(text: &str) -> Result<Duration> {
    let time = humantime::parse_duration(text)?;
    ensure!(!time.is_zero() && time <= LONGEST_TIMEOUT, "it must be more than 0s and at most 1h");
    Ok(time)
}

impl OneTarget {
    pub fn target(&self) -> Result<Target> {
        Ok(self.options.targets(self.implementation.as_slice())?.remove(0))
    }
}

impl ManyTargets {
    /// Like [`Self::targets`], but the user's own parser does not bring all the others along.
    pub fn own_or_targets(&self) -> Result<Vec<Target>> {
        if self.options.own()?.is_some() {
            self.options.targets(&self.names)
        } else {
            self.targets()
        }
    }

    pub fn targets(&self) -> Result<Vec<Target>> {
        if self.names.is_empty() {
            self.options.all_targets()
        } else {
            self.options.targets(&self.names)
        }
    }
}

impl TargetOptions {
    /// The reference, every shipped parser, and then the user's own.
    pub fn all_targets(&self) -> Result<Vec<Target>> {
        let shipped = shipped().iter().map(|manifest| manifest.name.clone());
        let names = once(Identity::REFERENCE.to_owned()).chain(shipped).collect_vec();
        let mut targets = self.targets(&names)?;
        targets[..names.len()].iter_mut().for_each(|target| target.is_named = false);
        Ok(targets)
    }

    /// The user's program, and the files that its command line names.
    pub fn files(&self) -> Vec<PathBuf> {
        self.adapter.iter().chain(&self.command).flat_map(Template::files).collect()
    }

    /// The parsers called `names`, and then the user's own.
    pub fn targets(&self, names: &[String]) -> Result<Vec<Target>> {
        let mut targets: Vec<_> =
            names.iter().unique().map(|name| self.named(name)).try_collect()?;
        if let Some(source) = &self.source {
            let [Target { kind: Kind::Shipped(selection), name, arguments, .. }] =
                targets.as_mut_slice()
            else {
                bail!("--source goes with the name of one shipped parser");
            };
            selection.source = Some(source.clone());
            name.clone_from(&self.name);
            *arguments = arguments.clone().with(Flag::Source, Some(source.display()));
        }
        targets.extend(self.own()?);
        ensure!(
            self.name.is_none() || targets.iter().any(|target| target.name.is_some()),
            "--name goes with --adapter, --command or --source"
        );
        Ok(targets)
    }

    /// The reference, or a shipped parser as it is released.
    pub fn named(&self, name: &str) -> Result<Target> {
        let arguments = Arguments::named(name);
        if name == Identity::REFERENCE {
            return Ok(self.target(Kind::Reference, None, arguments));
        }
        let arguments = arguments.with(Flag::Python, self.python.as_ref().map(|it| it.display()));
        let selection =
            Selection { spec: name.to_owned(), source: None, python: self.python.clone() };
        // A wrong name should not wait for the other parsers to install and run.
        selection.resolve()?;
        Ok(self.target(Kind::Shipped(selection), None, arguments))
    }

    /// An adapter besides the one that `--name` is for.
    pub fn adapter_named_by_itself(&self, template: &Template) -> Target {
        let arguments = Arguments::default().with(Flag::Adapter, Some(template.line()));
        self.target(Kind::Adapter(template.clone()), None, arguments)
    }

    fn own(&self) -> Result<Option<Target>> {
        let (kind, flag, template) = match (&self.adapter, &self.command) {
            (Some(template), _) => (Kind::Adapter(template.clone()), Flag::Adapter, template),
            (_, Some(template)) => {
                (Kind::Command(template.clone(), self.signs()?), Flag::Command, template)
            }
            _ => return Ok(None),
        };
        let arguments = Arguments::default()
            .with(flag, Some(template.line()))
            .with(Flag::AllowExit, self.allow_exit)
            .with(Flag::DisallowExit, self.disallow_exit)
            .with(Flag::AllowPattern, self.allow_pattern.as_ref())
            .with(Flag::DisallowPattern, self.disallow_pattern.as_ref());
        Ok(Some(self.target(kind, self.name.clone(), arguments)))
    }

    fn signs(&self) -> Result<Signs> {
        if let (Some(allow), Some(disallow)) =
            (self.allow_pattern.clone(), self.disallow_pattern.clone())
        {
            return Ok(Signs::Output { allow, disallow });
        }
        let (allow, disallow) =
            (self.allow_exit.unwrap_or(0).into(), self.disallow_exit.unwrap_or(1).into());
        ensure!(allow != disallow, "--allow-exit and --disallow-exit are both {allow}");
        Ok(Signs::ExitCodes { allow, disallow })
    }

    fn target(&self, kind: Kind, name: Option<String>, arguments: Arguments) -> Target {
        let arguments = arguments.with(Flag::Timeout, self.timeout.map(humantime::format_duration));
        Target {
            kind,
            name,
            arguments,
            timeout: self.timeout.unwrap_or(DEFAULT_TIMEOUT),
            is_named: true,
        }
    }
}
