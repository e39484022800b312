use std::num::NonZero;
use std::path::PathBuf;
use std::thread;

use anyhow::{Result, bail};
use clap::builder::{NonEmptyStringValueParser, RangedU64ValueParser};
use itertools::{Itertools, chain};
use repcheck::format::{Plan, Shard, Survey};
use repcheck::job::survey::{self, Corpus, Options, Panel, SurveyedParser};
use repcheck::render;
use repcheck::subject::target::{self, Target};
use repcheck::sys::files;

use super::Exit;
use super::args::{AgainstArgs, ManyTargets, ProfileArg, SelectionArgs};
use super::output::{Output, TextOrJson};
use super::progress::{self, Spinner};

/// Run parsers over real robots.txt files, and rank their divergences by sites affected
///
/// Nothing is fetched. Exits 1 if a parser diverges on a likely URL, or differs there from the one
/// named by --against, or if a query goes unanswered.
#[derive(clap::Args)]
#[command(mut_arg("accept", |accept| accept.visible_alias("baseline")))]
#[command(after_help = "\
Examples:
  repcheck survey sites/ protego
  repcheck survey robots.warc.gz protego --against urllib --agent GPTBot --rows changes.jsonl
  repcheck survey crawl/ --shard 1/2 --format json --output 1.json")]
pub struct Args {
    /// A folder of sites, a WARC, tar or JSON lines file, plain or compressed, or a folder of such files
    path: PathBuf,
    /// Ask as this crawler; repeat it for more [default: each that a file names, and one that it does not]
    #[arg(long, short, value_name = "TOKEN", value_parser = NonEmptyStringValueParser::new())]
    agent: Vec<String>,
    #[command(flatten)]
    against: AgainstArgs,
    /// Write a JSON line for each divergence or difference
    #[arg(long, value_name = "FILE")]
    rows: Option<PathBuf>,
    #[command(flatten)]
    profile: ProfileArg,
    #[command(flatten)]
    selection: SelectionArgs,
    /// Survey only this part of the files; `repcheck merge` joins the parts
    #[arg(long, value_name = "I/N", default_value_t = Shard::WHOLE)]
    shard: Shard,
    /// How many copies of each parser may run at once [default: enough to use every CPU]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// The most pairs of agent and URL to ask about a site [default: 2 MiB over its file's size]
    #[arg(long, value_name = "N",
          value_parser = RangedU64ValueParser::<usize>::new().range(1..=survey::MOST_QUERIES as u64))]
    queries: Option<usize>,
    /// What to call these sites in a report [default: the name of PATH]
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
        let (targets, against) =
            (self.targets.own_or_targets()?, self.against.target(&self.targets.options)?);
        // For any other caller's string, nearly every verdict conforms, and a survey would pass.
        let odd = self.agent.iter().find(|agent| against.is_none() && !survey::is_name(agent));
        if let Some(odd) = odd {
            bail!(
                "--agent `{odd}` is no crawler's name, such as GPTBot; give one to each --agent, with no version"
            );
        }
        let (corpus, rows) = (Corpus::list(&self.path)?, Output { output: self.rows.clone() });
        for output in [&self.output.output, &rows] {
            let own = chain!(
                self.selection.accept.files(),
                self.targets.options.files(),
                self.against.files()
            );
            output.claim_among(own.chain(corpus.files()))?;
        }
        let plan = Plan {
            title: self.title.clone().unwrap_or_else(|| corpus.name().to_owned()),
            credit: self.credit.clone(),
            corpus: corpus.digest(),
            profile: self.profile.profile,
            selection: self.selection.selection(None)?,
            queries: self.queries,
            agents: self.agent.iter().unique().cloned().collect(),
            against: None,
        };
        let against = against.map(|target| start(&target, &plan)).transpose()?;
        let (parsers, skipped) = target::for_each(&targets, |target| start(target, &plan))?;

        let cpus = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        let to_fill_cpus = NonZero::new(parsers.len()).map_or(cpus, |count| cpus.div_ceil(count));
        let panel = Panel::new(&plan, parsers, against);
        let spinner = Spinner::new(&plan.title, "reading the sites");
        let survey_with = |rows: Option<&mut dyn std::io::Write>| {
            let progress = &|done| spinner.show(render::count(done, "site"));
            let (shard, jobs) = (self.shard, self.jobs.unwrap_or(to_fill_cpus));
            survey::run(
                &corpus,
                &panel,
                Options { shard, jobs, rows: rows.map(|it| it as _), progress },
            )
        };
        let mut survey = match &self.rows {
            Some(path) => files::write_during(path, |out| survey_with(Some(out)))
                .inspect(|_| super::claims::fulfil(path))?,
            None => survey_with(None)?,
        };
        drop(spinner);
        survey.skipped.extend(skipped);
        self.output.emit(&survey, || render::survey::document(&survey))?;
        Ok(exit(&survey))
    }
}

/// Starts and diagnoses a parser.
pub fn start(target: &Target, plan: &Plan) -> Result<SurveyedParser> {
    let parser = progress::start(target, plan.profile)?;
    let _spinner = Spinner::new(target.label(), "fitting the model");
    let (target, profile) = (target.clone(), plan.profile);
    Ok(SurveyedParser::new(parser, Box::new(move || progress::start(&target, profile)), plan)?)
}

pub fn exit(survey: &Survey) -> Exit {
    let has_no_site = survey.census.sites.total() == 0 && survey.shard.is_whole();
    let exit = match survey.passed() {
        _ if survey.runs.is_empty() => Exit::Unavailable,
        true if survey.census.unread > 0 || has_no_site => Exit::BadInput,
        passed => Exit::passed_if(passed),
    };
    exit.unless_named_in(&survey.skipped)
}
