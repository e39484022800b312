use anyhow::Result;
use repcheck::format::DiagnosisResults;
use repcheck::format::saved::{Header, Kind};
use repcheck::job::diagnose::{self, Options};
use repcheck::render::run::Detail;
use repcheck::render::{self};
use repcheck_oracle::fit::Effort;

use super::Exit;
use super::args::{OneTarget, ProfileArg, SelectionArgs};
use super::output::TextOrJson;
use super::progress::{self, Spinner};

/// Name a parser's quirks, each with an example and a hint. Exits 1 if it departs from the profile
#[derive(clap::Args)]
#[command(mut_arg("accept", |accept| accept.visible_alias("baseline")))]
#[command(after_help = "\
Examples:
  repcheck diagnose protego
  repcheck diagnose --adapter 'python3 adapter.py' --profile google")]
pub struct Args {
    #[command(flatten)]
    profile: ProfileArg,
    #[command(flatten)]
    selection: SelectionArgs,
    /// The seed of the inputs on which the fit is measured
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Ask fewer questions, and none that may hang. This is the default with --command
    #[arg(long)]
    quick: bool,
    /// Show an example of each reading too
    #[arg(long, short)]
    verbose: bool,
    #[command(flatten)]
    output: TextOrJson,
    #[command(flatten)]
    target: OneTarget,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        self.output
            .claim(&[self.selection.accept.files(), self.target.options.files()].concat())?;
        let selection = self.selection.selection(None)?;
        let (target, profile) = (self.target.target()?, self.profile.profile);
        let mut parser = progress::start(&target, profile)?;
        let effort =
            if self.quick { Effort::Quick } else { diagnose::affordable(Effort::Full, &*parser) };
        let options = Options { profile, selection, seed: self.seed, effort, known: Vec::new() };
        let spinner = Spinner::new(target.label(), "fitting the model");
        let diagnosis = diagnose::diagnose(&mut *parser, &options)?;
        drop(spinner);
        let (header, implementation) = (Header::new(Kind::Diagnosis), parser.identity().clone());
        let results = DiagnosisResults { header, implementation, diagnosis };
        let detail = if self.verbose { Detail::Everything } else { Detail::Examples };
        self.output.emit(&results, || render::diagnosis::document(&results, detail))?;
        Ok(Exit::passed_if(results.diagnosis.is_clean()))
    }
}
