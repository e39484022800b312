use anyhow::Result;
use repcheck::format::Selection;
use repcheck::format::baseline::Baseline;
use repcheck_cases::Level;

use super::AcceptArg;

#[derive(clap::Args)]
pub struct SelectionArgs {
    /// Count only divergences from requirements of these levels
    #[arg(long, value_delimiter = ',', value_parser = super::choice::<Level>())]
    level: Vec<Level>,
    /// Leave out divergences from disputed requirements
    #[arg(long, value_name = "TAG", value_parser = ["disputed"])]
    skip_tag: Option<String>,
    #[command(flatten)]
    pub accept: AcceptArg,
}

impl SelectionArgs {
    /// `baseline` is the command's own, if it has one.
    pub fn selection(&self, baseline: Option<&Baseline>) -> Result<Selection> {
        let mut levels = self.level.clone();
        levels.sort();
        levels.dedup();
        Ok(Selection {
            levels,
            skip_disputed: self.skip_tag.is_some(),
            accepted: self.accept.accepted(baseline)?,
        })
    }
}
