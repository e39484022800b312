use std::path::PathBuf;

use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use repcheck::format::{Plan, Shard, Survey};
use repcheck::job::survey::{self, Corpus, SurveyedParser};
use repcheck::render;
use repcheck::subject::target;

use super::Exit;
use super::args::{ManyTargets, ProfileArg, SelectionArgs};
use super::output::TextOrJson;
use super::progress::{self, Spinner};

/// Run parsers over real robots.txt files, and rank their divergences by sites affected
///
/// A site is a folder with a robots.txt and perhaps a urls.txt, or any other file. Nothing is
/// fetched. Exits 1 if a parser diverges, or does not support a query.
#[derive(clap::Args)]
#[command(mut_arg("accept", |accept| accept.visible_alias("baseline")))]
#[command(after_help = "\
Examples:
  repcheck survey sites/ protego
  repcheck survey sites/ --shard 1/2 --format json --output 1.json")]
pub struct Args {
    /// The folder of sites
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    profile: ProfileArg,
    #[command(flatten)]
    selection: SelectionArgs,
    /// Survey only this part of the sites; `repcheck merge` joins the parts
    #[arg(long, value_name = "I/N", default_value_t = Shard::WHOLE)]
    shard: Shard,
    /// The most pairs of agent and URL to ask about a site [default: 2 MiB over its file's size]
    #[arg(long, value_name = "N",
          value_parser = RangedU64ValueParser::<usize>::new().range(1..=survey::MOST_QUERIES as u64))]
    queries: Option<usize>,
    /// What to call these sites in a report [default: the name of DIR]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Where the files come from, for a report
    #[arg(long, value_name = "TEXT")]
    credit: Option<String>,
    #[command(flatten)]
    output: TextOrJson,
    #[command(flatten)]
    targets: ManyTargets,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (profile, targets) = (self.profile.profile, self.targets.own_or_targets()?);
        let corpus = Corpus::list(&self.folder)?;
        self.output.claim(
            &[corpus.files(), self.selection.accept.files(), self.targets.options.files()].concat(),
        )?;
        let plan = Plan {
            title: self.title.unwrap_or_else(|| corpus.name()),
            credit: self.credit,
            corpus: corpus.digest(),
            profile,
            selection: self.selection.selection(None)?,
            queries: self.queries,
        };
        let (parsers, skipped) = target::for_each(&targets, |target| {
            let parser = progress::start(target, profile)?;
            let _spinner = Spinner::new(target.label(), "fitting the model");
            Ok(SurveyedParser::new(parser, &plan)?)
        })?;
        let spinner = Spinner::new(&plan.title, "reading the sites");
        let progress = |done| spinner.show(render::count(done, "site"));
        let mut survey = survey::run(&corpus, plan, self.shard, parsers, progress)?;
        drop(spinner);
        survey.skipped.extend(skipped);
        self.output.emit(&survey, || render::survey::document(&survey))?;
        Ok(exit(&survey))
    }
}

pub fn exit(survey: &Survey) -> Exit {
    let exit = match survey.passed() {
        _ if survey.runs.is_empty() => Exit::Unavailable,
        true if survey.census.unread > 0 => Exit::BadInput,
        passed => Exit::passed_if(passed),
    };
    exit.unless_named_in(&survey.skipped)
}
