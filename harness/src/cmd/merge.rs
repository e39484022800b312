use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use repcheck::format::saved::{self, Kind};
use repcheck::format::{FuzzResults, Survey};
use repcheck::render;

use super::Exit;
use super::args::{FindingsArgs, Forms};

/// Join the saved results of all shards into those of one whole run
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  repcheck fuzz protego --inputs 100000 --shard 1/2 --format json --output 1.json
  repcheck fuzz protego --inputs 100000 --shard 2/2 --format json --output 2.json
  repcheck merge 1.json 2.json")]
pub struct Args {
    /// What each shard saved with `--format json`
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Join some shards of a survey, into a result that can be merged again
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    findings: FindingsArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let folder = self.findings.claim(&self.files)?;
        let files: Vec<_> = self.files.iter().map(|path| saved::File::read(path)).try_collect()?;
        match files[0].kind {
            kind @ Kind::Fuzz => {
                ensure!(!self.partial, "--partial is for the shards of a survey");
                let shards = files.iter().map(|file| file.value(kind)).try_collect()?;
                self.findings.emit(&FuzzResults::merge(shards)?, folder)
            }
            kind @ Kind::Survey => {
                ensure!(folder.is_none(), "--out is for the findings of fuzz");
                let shards = files.iter().map(|file| file.value(kind)).try_collect()?;
                let survey = Survey::merge(shards)?;
                if !self.partial {
                    let hint = |error| anyhow!("{error}; --partial joins those that are given");
                    survey.shard.require_whole().map_err(hint)?;
                }
                let text = &|| render::survey::document(&survey);
                let forms =
                    Forms { text, markdown: text, junit: &|| bail!("a survey has no JUnit form") };
                self.findings.formats.emit(&survey, &forms)?;
                Ok(super::survey::exit(&survey))
            }
            kind => bail!("{}: `{kind}` results have no shards to merge", files[0].name),
        }
    }
}
