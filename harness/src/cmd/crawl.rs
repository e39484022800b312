use std::num::NonZero;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use repcheck::format::baseline::Scope;
use repcheck::format::{self, Accepted, Arguments, Flag, Reach, Results, Run, Subcommand};
use repcheck::job::suite;
use repcheck::render::count;
use repcheck::subject::crawler::{self, Choice, Crawler, Own, Program, Shipped};
use repcheck::subject::target;
use repcheck::sys::process::Template;
use repcheck_cases::{Case, Profile, Suite, checks};

use super::args::{CaseArgs, Chosen, GateArgs, ProfileArg, ResultArgs, timeout};
use super::progress::Spinner;
use super::{Exit, output};

const PARSER_CASES: &str = "--parser-cases";
/// A crawl mostly waits.
const JOBS_PER_CPU: NonZero<usize> = NonZero::new(4).unwrap();
/// Each job holds a dozen file descriptors, of which a process may have only 1,024.
const MOST_DEFAULT_JOBS: NonZero<usize> = NonZero::new(12).unwrap();

/// Test whether a whole crawler, or a tool that fetches one URL, obeys robots.txt, against a server on loopback
///
/// One crawler is tested as a gate, as by `run`. Several are shown side by side, as by `compare`.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  repcheck crawl
  repcheck crawl wget --topic unreachable
  repcheck crawl --crawler 'python3 spider.py %start% %user-agent%' --baseline crawl.toml
  repcheck crawl --fetcher 'python3 fetch.py %url% %user-agent%'
  repcheck crawl wget --parser-cases --level must")]
pub struct Args {
    #[arg(value_name = "NAME", value_parser = shipped)]
    #[arg(help = format!("Shipped crawlers and fetchers: {} [default: all that can run here]", names()))]
    names: Vec<&'static Shipped>,
    #[command(flatten)]
    profile: ProfileArg,
    #[command(flatten)]
    crawler: CrawlerArgs,
    #[command(flatten)]
    cases: CaseArgs,
    /// Run the built-in cases for parsers that a crawl can carry, instead of the scenarios
    #[arg(long, conflicts_with = "cases", help_heading = "Cases")]
    parser_cases: bool,
    #[command(flatten)]
    gate: GateArgs,
    #[command(flatten)]
    results: ResultArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Crawler")]
struct CrawlerArgs {
    /// Your own crawler, as a command with %start% (a URL), and if it can take them, %user-agent%
    /// and %timeout% (seconds to wait for a response)
    #[arg(long, value_name = "CMD", group = "own")]
    #[arg(value_parser = |line: &str| command(line, "%start%", "at which to start"))]
    crawler: Option<Template>,
    /// The same for a tool that fetches one URL and follows no links, with %url%
    #[arg(long, value_name = "CMD", group = "own")]
    #[arg(value_parser = |line: &str| command(line, "%url%", "to fetch"))]
    fetcher: Option<Template>,
    /// The product token by which it chooses its group, if that is not %user-agent%; `*` if it has none
    #[arg(long, value_name = "TOKEN", requires = "own", value_parser = token)]
    agent: Option<String>,
    /// The name to give your crawler in the results [default: crawler or fetcher]
    #[arg(long, requires = "own")]
    name: Option<String>,
    /// Run your crawler in this folder, instead of an empty one that is then removed
    #[arg(long, value_name = "DIR", requires = "own", value_parser = folder)]
    workdir: Option<PathBuf>,
    /// How long one crawl may take; waiting for a CPU does not count [default: 15s]
    #[arg(long, value_name = "TIME", value_parser = timeout)]
    timeout: Option<Duration>,
    /// How many crawls of one crawler run at once [default: 4 for each CPU, up to 12]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZero<usize>>,
}

fn shipped(name: &str) -> Result<&'static Shipped> {
    (crawler::shipped().iter().find(|crawler| crawler.name == name)).with_context(|| {
        format!("the shipped crawlers are {}; give your own with --crawler or --fetcher", names())
    })
}

fn names() -> String {
    crawler::shipped().iter().map(|crawler| &crawler.name).join(", ")
}

fn command(line: &str, placeholder: &str, purpose: &str) -> Result<Template> {
    let template = line.parse().map_err(anyhow::Error::msg)?;
    ensure!(line.contains(placeholder), "it needs {placeholder}, the URL {purpose}");
    Ok(template)
}

fn token(text: &str) -> Result<String> {
    let fits = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    ensure!(
        text == "*" || !text.is_empty() && text.chars().all(fits),
        "give the name alone, such as `examplebot`, not the whole User-Agent header"
    );
    Ok(text.to_owned())
}

fn folder(text: &str) -> Result<PathBuf> {
    let path = PathBuf::from(text);
    ensure!(path.is_dir(), "no such folder");
    Ok(path)
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let profile = self.profile.profile;
        let program = self.crawler.own().iter().flat_map(|(.., command)| command.files()).collect();
        self.results.formats.claim(&[self.cases.files(), self.gate.files(), program].concat())?;
        let Chosen { cases, all_ids } = self.cases.choose(self.load()?)?;
        let source = self.parser_cases.then(|| PARSER_CASES.to_owned());
        let mut command = self.cases.command(Subcommand::Crawl);
        command.options.extend(source.clone());
        let choices = self.crawler.choices(&self.names);

        let [choice] = choices.as_slice() else {
            ensure!(!self.gate.is_given(), "--baseline goes with one crawler");
            let (runs, skipped) = target::for_each(&choices, |choice| {
                run(choice, &cases, profile, &Accepted::default())
            })?;
            let results = Results { skipped, ..Results::new(profile, command, cases, runs) };
            return self.results.compare(&results, &[]);
        };

        let baseline = self.gate.open(Scope {
            kind: Subcommand::Crawl,
            profile,
            cases: self.cases.paths().into_iter().chain(source).collect(),
        })?;
        let accepted = baseline.as_ref().map(|it| it.accepted.clone()).unwrap_or_default();
        let run = run(choice, &cases, profile, &accepted)?;
        let mut results = Results::new(profile, command, cases, vec![run]);
        let settled = self.gate.apply(baseline, &mut results, all_ids, &accepted);
        settled.and(self.results.gate(&results))
    }

    fn load(&self) -> Result<Vec<Case>> {
        if self.cases.cases.is_empty() && !self.parser_cases {
            return Ok(Suite::fetch().into_cases());
        }
        let cases = format::cases::load(&self.cases.cases)?;
        let all = checks(&cases).count();
        let cases = crawler::portable(cases);
        let kept = checks(&cases).count();
        let why = "a crawl cannot carry their URL, agent or file";
        ensure!(kept > 0, "none of the checks can run: {why}");
        if kept < all {
            let left_out = count(all - kept, "check");
            output::note(format!("Leaving out {left_out} of {all}: {why}."));
        }
        Ok(cases)
    }
}

impl CrawlerArgs {
    /// The user's own command, with the option that gave it.
    fn own(&self) -> Option<(Flag, Reach, &Template)> {
        let crawler = self.crawler.as_ref().map(|command| (Flag::Crawler, Reach::Crawler, command));
        crawler.or(self.fetcher.as_ref().map(|command| (Flag::Fetcher, Reach::Fetcher, command)))
    }

    /// The crawlers called `names`, and then the user's own. With neither, all shipped ones.
    fn choices(&self, names: &[&'static Shipped]) -> Vec<Choice> {
        let named: Vec<_> = match (names, self.own()) {
            ([], None) => crawler::shipped().iter().collect(),
            _ => names.iter().copied().unique_by(|crawler| &crawler.name).collect(),
        };
        let shipped = (named.into_iter())
            .map(|crawler| self.choice(Program::Shipped(crawler), Arguments::named(&crawler.name)))
            .map(|choice| Choice { is_named: !names.is_empty(), ..choice });
        let own = self.own().map(|(flag, reach, command)| {
            let arguments = Arguments::default()
                .with(flag, Some(command.line()))
                .with(Flag::Agent, self.agent.as_ref())
                .with(Flag::Workdir, self.workdir.as_ref().map(|path| path.display()));
            let own = Own {
                command: command.clone(),
                reach,
                name: self.name.clone().unwrap_or_else(|| reach.to_string()),
                agent: self.agent.clone(),
                folder: self.workdir.clone(),
            };
            self.choice(Program::Own(own), arguments)
        });
        shipped.chain(own).collect()
    }

    fn choice(&self, program: Program, arguments: Arguments) -> Choice {
        let arguments = arguments.with(Flag::Timeout, self.timeout.map(humantime::format_duration));
        let cpus = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        Choice {
            program,
            arguments,
            is_named: true,
            timeout: self.timeout.unwrap_or(crawler::DEFAULT_TIMEOUT),
            jobs: (self.jobs).unwrap_or(cpus.saturating_mul(JOBS_PER_CPU).min(MOST_DEFAULT_JOBS)),
        }
    }
}

fn run(choice: &Choice, cases: &[Case], profile: Profile, accepted: &Accepted) -> Result<Run> {
    let spinner = Spinner::new(&choice.to_string(), "starting");
    let mut crawler = Crawler::start(choice, &|step| spinner.step(step))?;
    drop(spinner);
    let _spinner = Spinner::new(&choice.to_string(), "crawling");
    Ok(suite::crawl_and_explain(&mut crawler, cases, profile, accepted)?)
}
