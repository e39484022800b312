use repcheck::format::Selection;
use repcheck_cases::Level;

#[derive(clap::Args)]
pub struct SelectionArgs {
    /// Count only divergences from requirements of these levels
    #[arg(long, value_delimiter = ',', value_parser = super::choice::<Level>())]
    level: Vec<Level>,
    /// Leave out divergences from disputed requirements
    #[arg(long, value_name = "TAG", value_parser = ["disputed"])]
    skip_tag: Option<String>,
}

impl SelectionArgs {
    pub fn selection(&self) -> Selection {
        let mut levels = self.level.clone();
        levels.sort();
        levels.dedup();
        Selection { levels, skip_disputed: self.skip_tag.is_some() }
    }
}
