use std::path::PathBuf;

use anyhow::{Result, ensure};
use repcheck::job::check::Explanation;
use repcheck::render;
use repcheck::subject::target;
use repcheck::sys::files;
use repcheck_cases::ORIGIN;
use repcheck_oracle::{Query, Request};

use super::args::{ProfileArg, TargetOptions};
use super::output::{self, TextOrJson};
use super::{Exit, progress};

/// Only 500 KiB of it count, but other parsers are given all.
const MAX_FILE_BYTES: usize = 64 << 20;

/// Explain the verdict of a real robots.txt for some URLs
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  repcheck check robots.txt --agent googlebot /search https://example.com/page
  repcheck check robots.txt --agent googlebot /search --with protego,urllib")]
pub struct Args {
    /// The robots.txt, or - for standard input
    file: PathBuf,
    /// Whole URLs, or paths
    #[arg(required = true, value_name = "URL", value_parser = whole_url)]
    urls: Vec<String>,
    /// The crawler's product token, such as googlebot
    #[arg(long, short)]
    agent: String,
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
        let (profile, name) = (self.profile.profile, self.file.display().to_string());
        ensure!(
            !name.contains("://"),
            "{name}: repcheck does not fetch; save the file, or pipe it in and give `-`"
        );
        self.output.claim(&[vec![self.file.clone()], self.options.files()].concat())?;
        let robots = files::read_or_stdin(&self.file, MAX_FILE_BYTES)?;
        let mut explanation = Explanation::new(&name, &robots, &self.agent, &self.urls, profile);

        let targets = if self.with == ["all"] {
            self.options.all_targets()
        } else {
            self.options.targets(&self.with)
        };
        let queries =
            self.urls.iter().map(|url| Query { agent: self.agent.clone(), url: url.clone() });
        let request = [Request { robots, queries: queries.collect() }];
        let (replies, skipped) = target::for_each(&targets?, |target| {
            let mut implementation = progress::start(target, profile)?;
            Ok((implementation.identity().label(), implementation.answer(&request)?.remove(0)))
        })?;
        replies.into_iter().for_each(|(parser, reply)| explanation.add_answers(&parser, reply));

        self.output.emit(&explanation, || render::check::document(&explanation))?;
        output::tell(&render::compare::skipped(&skipped));
        Ok(Exit::Passed.unless_named_in(&skipped))
    }
}
