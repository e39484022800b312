use std::io;

use anyhow::Result;
use repcheck::subject::adapter::serve::serve;

use super::Exit;
use super::args::ProfileArg;

/// Put the reference behind the adapter protocol, as an oracle for any language
#[derive(clap::Args)]
#[command(after_help = "Example:\n  repcheck run --adapter 'repcheck serve'")]
pub struct Args {
    #[command(flatten)]
    profile: ProfileArg,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        serve(self.profile.profile, io::stdin().lock(), io::stdout().lock())?;
        Ok(Exit::Passed)
    }
}
