//! Which cases to run.

use std::path::PathBuf;

use anyhow::{Result, bail};
use itertools::Itertools;
use repcheck::format::{self, Invocation, Subcommand};
use repcheck::job::suite::Filter;
use repcheck_cases::{Case, Level, Suite, checks};
use repcheck_oracle::Cause;

#[derive(clap::Args)]
#[command(next_help_heading = "Cases")]
pub struct CaseArgs {
    /// Use this file or folder of cases (.yaml, or Google's .textproto) instead of the built-in ones
    #[arg(long, value_name = "PATH")]
    pub cases: Vec<PathBuf>,
    /// Only this case or check; for cases, a glob such as 'star-*' works too
    #[arg(long)]
    pub id: Vec<String>,
    /// Only these topics
    #[arg(long, value_delimiter = ',')]
    topic: Vec<String>,
    /// Only these levels
    #[arg(long, value_delimiter = ',', value_parser = super::choice::<Level>())]
    level: Vec<Level>,
    /// Only checks with one of these tags
    #[arg(long, value_delimiter = ',')]
    tag: Vec<String>,
    /// Leave out checks with these tags, such as `disputed`
    #[arg(long, value_delimiter = ',', value_name = "TAG")]
    skip_tag: Vec<String>,
    /// Only checks whose outcome one of these causes, or families of them, can change
    #[arg(long, value_delimiter = ',')]
    cause: Vec<String>,
    /// Leave out such checks
    #[arg(long, value_delimiter = ',', value_name = "CAUSE")]
    skip_cause: Vec<String>,
}

/// The cases that passed the filters.
pub struct Chosen {
    pub cases: Vec<Case>,
    /// The ids of the checks before any filter.
    pub all_ids: Vec<String>,
}

impl CaseArgs {
    /// The chosen cases, which must be for parsers.
    pub fn load(&self) -> Result<Chosen> {
        let chosen = match self.choose(format::cases::load(&self.cases)?) {
            // Filters that fit only built-in scenarios get the refusal below.
            Err(error) if self.cases.is_empty() => {
                self.choose(Suite::fetch().into_cases()).or(Err(error))?
            }
            chosen => chosen?,
        };
        if let Some(case) = chosen.cases.iter().find(|case| case.server.is_some()) {
            bail!(
                "`{}` is a scenario for a whole crawler, not a case for a parser: `repcheck crawl` runs it",
                case.id
            );
        }
        Ok(chosen)
    }

    pub fn choose(&self, cases: Vec<Case>) -> Result<Chosen> {
        let causes =
            |names: &[String]| names.iter().map(|it| Cause::named(it)).flatten_ok().try_collect();
        let filter = Filter {
            causes: causes(&self.cause)?,
            skip_causes: causes(&self.skip_cause)?,
            ids: self.id.clone(),
            topics: self.topic.clone(),
            levels: self.level.clone(),
            tags: self.tag.clone(),
            skip_tags: self.skip_tag.clone(),
        };
        let all_ids = checks(&cases).map(|(_, check)| check.id.clone()).collect();
        Ok(Chosen { cases: filter.apply(cases)?, all_ids })
    }

    pub fn files(&self) -> Vec<PathBuf> {
        format::cases::files(&self.cases)
    }

    pub fn paths(&self) -> Vec<String> {
        let tidy = |path: &PathBuf| path.components().collect::<PathBuf>().display().to_string();
        self.cases.iter().map(tidy).collect()
    }

    /// `subcommand`, and the options that load the same cases again.
    pub fn command(&self, subcommand: Subcommand) -> Invocation {
        let options = self.paths().into_iter().flat_map(|path| ["--cases".to_owned(), path]);
        Invocation { subcommand, options: options.collect() }
    }
}
