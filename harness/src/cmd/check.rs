use std::path::PathBuf;

use anyhow::{Result, ensure};
use repcheck::format::Skipped;
use repcheck::job::check::review::Review;
use repcheck::job::check::{self, Explanation};
use repcheck::job::survey::corpus;
use repcheck::render;
use repcheck::subject::target::{self, Target};
use repcheck::sys::files;
use repcheck_cases::ORIGIN;
use repcheck_oracle::{Query, Request};

use super::args::{ProfileArg, TargetOptions};
use super::output::{self, TextOrJson};
use super::{Exit, progress, survey};

/// Only 500 KiB of it count, but other parsers are given all.
const MAX_FILE_BYTES: usize = 64 << 20;

/// Explain the verdicts of a real robots.txt, or list its lines that are ignored, open or misread
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  repcheck check robots.txt --with protego,urllib
  repcheck check robots.txt --agent googlebot /search https://example.com/page
  repcheck check robots.txt --agent googlebot-image --agent googlebot /a.png
  repcheck check robots.txt --agent googlebot /search --with protego,urllib")]
pub struct Args {
    /// The robots.txt, or - for standard input
    file: PathBuf,
    /// Whole URLs, or paths [default: derive them from the rules, and list the doubtful lines]
    #[arg(requires = "agent", value_name = "URL", value_parser = whole_url)]
    urls: Vec<String>,
    /// The crawler's product token, such as googlebot; repeat it for those to fall back on [default with no URL: those of the file]
    #[arg(long, short, value_name = "TOKEN")]
    agent: Vec<String>,
    /// Show these parsers' verdicts too, or those of `all`
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    with: Vec<String>,
    #[command(flatten)]
    profile: ProfileArg,
    #[command(flatten)]
    output: TextOrJson,
    #[command(flatten)]
    options: TargetOptions,
}

fn whole_url(url: &str) -> Result<String> {
    if url.starts_with('/') {
        return Ok(format!("{ORIGIN}{url}"));
    }
    ensure!(url.contains("://"), "a URL must start with `/`, or with a scheme such as `https://`");
    Ok(url.to_owned())
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let name = self.file.display().to_string();
        ensure!(
            !name.contains("://"),
            "{name}: repcheck does not fetch; save the file, or pipe it in and give `-`"
        );
        self.output.claim(&[vec![self.file.clone()], self.options.files()].concat())?;
        let targets = if self.with == ["all"] {
            self.options.all_targets()
        } else {
            self.options.targets(&self.with)
        };
        let targets = targets?;
        let limit = if self.urls.is_empty() { corpus::MOST_FILE_BYTES } else { MAX_FILE_BYTES };
        let robots = files::read_or_stdin(&self.file, limit)?;
        let skipped = match check::token(&robots, &self.agent, self.profile.profile) {
            Some(agent) if !self.urls.is_empty() => self.explain(&name, robots, agent, &targets)?,
            agent => self.review(&name, robots, agent, &targets)?,
        };
        output::tell(&render::compare::skipped(&skipped));
        Ok(Exit::Passed.unless_named_in(&skipped))
    }

    fn explain(
        &self,
        name: &str,
        robots: Vec<u8>,
        agent: &str,
        targets: &[Target],
    ) -> Result<Vec<Skipped>> {
        let profile = self.profile.profile;
        let mut explanation = Explanation::new(name, &robots, agent, &self.urls, profile);
        let queries =
            self.urls.iter().map(|url| Query { agent: agent.to_owned(), url: url.clone() });
        let request = [Request { robots, queries: queries.collect() }];
        let (replies, skipped) = target::for_each(targets, |target| {
            let mut implementation = progress::start(target, profile)?;
            Ok((implementation.identity().label(), implementation.answer(&request)?.remove(0)))
        })?;
        replies.into_iter().for_each(|(parser, reply)| explanation.add_answers(&parser, reply));
        self.output.emit(&explanation, || render::check::document(&explanation))?;
        Ok(skipped)
    }

    fn review(
        &self,
        name: &str,
        robots: Vec<u8>,
        agent: Option<&str>,
        targets: &[Target],
    ) -> Result<Vec<Skipped>> {
        let mut review = Review::new(name, robots, agent, self.profile.profile);
        let (parsers, skipped) = target::for_each(targets, |target| {
            Ok(review.ask(&survey::start(target, &review.plan)?)?)
        })?;
        review.parsers = parsers;
        self.output.emit(&review, || render::review::document(&review))?;
        Ok(skipped)
    }
}
