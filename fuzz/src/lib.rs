//! What the targets need beyond the harness: their settings, and when to stop.

pub mod crates;
pub mod readers;

use std::path::Path;
use std::{env, process};

use anyhow::{Result, bail};
use repcheck::format::baseline::{Baseline, Scope};
use repcheck::format::{Finding, Subcommand};
use repcheck::job::fuzz::guided::Watch;
use repcheck::render;
use repcheck::subject::shipped::Selection;
use repcheck::subject::{Implementation, target};
use repcheck_cases::Profile;
use repcheck_oracle::Request;
use repcheck_oracle::fit::Effort;

pub type Parsers = Vec<Box<dyn Implementation>>;

/// Parsers under test. Each finding is printed once, and one that is not known ends the run.
pub struct Watched {
    watches: Vec<(String, Watch)>,
    stop: Stop,
}

enum Stop {
    Unexplained,
    NotIn(Box<Baseline>),
    At(String),
}

impl Watched {
    pub fn new(parsers: Result<Parsers>) -> Self {
        or_exit(parsers.and_then(Self::start))
    }

    fn start(parsers: Parsers) -> Result<Self> {
        let profile = profile()?;
        let stop = match (env::var("REPCHECK_STOP_AT"), env::var("REPCHECK_BASELINE")) {
            (Ok(key), _) => Stop::At(key),
            (_, Ok(file)) => {
                let scope = Scope { kind: Subcommand::Fuzz, profile, cases: Vec::new() };
                Stop::NotIn(Baseline::read(Path::new(&file), scope)?.into())
            }
            _ => Stop::Unexplained,
        };
        // A quick fit leaves more unexplained, which matters only if that would stop the run.
        let effort = if matches!(stop, Stop::At(_)) { Effort::Quick } else { Effort::Full };
        let mut watches = Vec::new();
        for parser in parsers {
            watches.push((parser.identity().label(), Watch::new(parser, profile, effort)?));
        }
        Ok(Self { watches, stop })
    }

    pub fn check(&mut self, request: &Request, mut signal: impl FnMut(usize)) {
        for (name, watch) in &mut self.watches {
            for finding in or_exit(watch.check(request.clone(), &mut signal).map_err(Into::into)) {
                anstream::eprintln!("\n{name}: {}", render::fuzz::finding(finding).styled());
                if self.stop.applies_to(finding) {
                    // libFuzzer saves the input as an artifact.
                    process::abort();
                }
            }
        }
    }
}

impl Stop {
    fn applies_to(&self, finding: &Finding) -> bool {
        match self {
            Self::Unexplained => finding.cause.is_none(),
            Self::NotIn(baseline) => {
                let causes = finding.cause.map(|main| [&[main], &*finding.together_with].concat());
                !baseline.entries().contains_key(&finding.key)
                    && baseline.accepted.reason(&causes.unwrap_or_default()).is_none()
            }
            Self::At(key) => finding.key == *key,
        }
    }
}

/// The parser that `REPCHECK_ADAPTER` or `REPCHECK_PARSER` names.
pub fn adapter() -> Result<Parsers> {
    let kind = match (env::var("REPCHECK_ADAPTER"), env::var("REPCHECK_PARSER")) {
        (Ok(command), _) => target::Kind::Adapter(command.parse().map_err(anyhow::Error::msg)?),
        (_, Ok(spec)) => target::Kind::Shipped(Selection { spec, source: None, python: None }),
        _ => bail!("set REPCHECK_PARSER to a shipped parser, or REPCHECK_ADAPTER to a command"),
    };
    Ok(vec![target::Target::new(kind).start(profile()?, &|step| eprintln!("{step}"))?])
}

fn profile() -> Result<Profile> {
    let Ok(name) = env::var("REPCHECK_PROFILE") else {
        return Ok(Profile::default());
    };
    name.parse().or_else(|_| bail!("REPCHECK_PROFILE must be rfc9309 or google"))
}

fn or_exit<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        process::exit(2)
    })
}
