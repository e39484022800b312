//! The parser that others are compared with.

use std::path::PathBuf;

use anyhow::Result;
use repcheck::subject::target::Target;
use repcheck::sys::process::Template;

use super::TargetOptions;

#[derive(clap::Args)]
pub struct AgainstArgs {
    /// Report any difference from this shipped parser, whatever the profile permits
    #[arg(long, value_name = "NAME")]
    pub against: Option<String>,
    /// The same, for a parser of your own that speaks the adapter protocol
    #[arg(long, value_name = "CMD", conflicts_with = "against")]
    against_adapter: Option<Template>,
}

impl AgainstArgs {
    pub fn target(&self, options: &TargetOptions) -> Result<Option<Target>> {
        let own = self
            .against_adapter
            .as_ref()
            .map(|template| Ok(options.adapter_named_by_itself(template)));
        own.or_else(|| Some(options.named(self.against.as_ref()?))).transpose()
    }

    /// The files that its command line names.
    pub fn files(&self) -> Vec<PathBuf> {
        self.against_adapter.iter().flat_map(Template::files).collect()
    }
}
