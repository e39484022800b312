use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Subcommand;
use repcheck::render;
use repcheck::subject::adapter::doctor;
use repcheck::subject::shipped::{self, Language};
use repcheck::subject::target::{self, Kind, Target};
use repcheck_cases::Profile;
use serde_json::json;

use super::Exit;
use super::args::{ManyTargets, OneTarget};
use super::output::TextOrJson;
use super::progress::{self, Spinner};

/// The shipped parsers, and help with an adapter for your own
#[derive(clap::Args)]
#[command(after_help = "Example:\n  repcheck adapters list")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the shipped parsers
    #[command(after_help = "Example:\n  repcheck adapters list --format json")]
    List {
        #[command(flatten)]
        output: TextOrJson,
    },
    /// Install parsers ahead of their first use. Exits 3 if one cannot be installed or started
    #[command(after_help = "\
Examples:
  repcheck adapters install
  repcheck adapters install protego@0.6.1 urllib@3.14.8

They go into your cache folder, or into the one that REPCHECK_CACHE names.")]
    Install {
        #[command(flatten)]
        output: TextOrJson,
        #[command(flatten)]
        targets: ManyTargets,
    },
    /// Write a working adapter, with one line to fill in
    #[command(after_help = "Example:\n  repcheck adapters new python")]
    New {
        /// The language of your parser
        #[arg(ignore_case = true)]
        language: Language,
        /// Where to write it
        #[arg(value_name = "DIR", default_value = "repcheck-adapter")]
        folder: PathBuf,
        #[command(flatten)]
        output: TextOrJson,
    },
    /// Check that an adapter keeps the protocol, and show the exchange where it does not
    #[command(after_help = "Example:\n  repcheck adapters doctor --adapter 'python3 adapter.py'")]
    Doctor {
        #[command(flatten)]
        output: TextOrJson,
        #[command(flatten)]
        target: OneTarget,
    },
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        match &self.command {
            Command::List { output } | Command::New { output, .. } => output.claim(&[]),
            Command::Install { output, targets } => output.claim(&targets.options.files()),
            Command::Doctor { output, target } => output.claim(&target.options.files()),
        }?;
        match self.command {
            Command::List { output } => {
                let cache = shipped::cache_folder()?;
                let shipped = shipped::shipped();
                output.emit(&shipped, || render::adapters::list(shipped, &cache))?;
                Ok(Exit::Passed)
            }
            Command::Install { output, targets } => install(&targets.targets()?, &output),
            Command::New { language, folder, output } => {
                let starter = shipped::write_starter(language, &folder)?;
                output.emit(&starter, || render::adapters::starter(&starter))?;
                Ok(Exit::Passed)
            }
            Command::Doctor { output, target } => check(&target.target()?, &output),
        }
    }
}

fn install(targets: &[Target], output: &TextOrJson) -> Result<Exit> {
    // Starting each proves the install, and tells the version that it really has.
    let (ready, skipped) = target::for_each(targets, |target| {
        Ok(progress::start(target, Profile::default())?.identity().clone())
    })?;
    output.emit(&json!({ "ready": ready, "skipped": skipped }), || {
        render::adapters::installed(&ready, &skipped)
    })?;
    Ok(if skipped.is_empty() { Exit::Passed } else { Exit::Unavailable })
}

fn check(target: &Target, output: &TextOrJson) -> Result<Exit> {
    let spinner = Spinner::new(target.label(), "checking");
    let command = match &target.kind {
        Kind::Adapter(template) => template.fill(&[]),
        Kind::Shipped(selection) => shipped::prepare(selection, &|step| spinner.step(step))?,
        Kind::Reference => bail!("the reference is built in; try --adapter 'repcheck serve'"),
        Kind::Command(..) => {
            bail!("--command needs no adapter, and `repcheck run` checks it first")
        }
    };
    let transcript = doctor::check(command, target.timeout)?;
    drop(spinner);
    output.emit(&transcript, || render::adapters::transcript(&transcript))?;
    Ok(match transcript.hello {
        None => Exit::Unavailable,
        Some(_) => Exit::passed_if(transcript.passed()),
    })
}
