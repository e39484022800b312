//! A crawler as the user names it, and the command that runs it once.

use std::ffi::{OsStr, OsString};
use std::num::NonZero;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fmt, fs, io};

use anyhow::Result;

use super::shipped::{Shipped, copy_of};
use crate::format::{Arguments, Identity, Naming, Reach, Setup};
use crate::subject::Halt;
use crate::subject::shipped::Progress;
use crate::subject::target::Candidate;
use crate::sys::process::Template;

/// These name the settings files of wget and wget2, which may set a proxy or turn off robots.txt.
const SETTINGS_FILES: [&str; 4] = ["WGETRC", "SYSTEM_WGETRC", "WGET2RC", "SYSTEM_WGET2RC"];
/// For a proxy that is set elsewhere than in the environment.
const NO_PROXY: &str = "127.0.0.1,localhost";

/// A crawler, before it is installed or started.
#[derive(Clone, Debug)]
pub struct Choice {
    pub program: Program,
    pub arguments: Arguments,
    /// How long one crawl may take.
    pub timeout: Duration,
    /// How many crawls run at once.
    pub jobs: NonZero<usize>,
    pub is_named: bool,
}

#[derive(Clone, Debug)]
pub enum Program {
    Shipped(&'static Shipped),
    Own(Own),
}

/// The user's own crawler.
#[derive(Clone, Debug)]
pub struct Own {
    pub command: Template,
    pub reach: Reach,
    pub name: String,
    /// Its product token, if it cannot be given another, or `*` if it has none.
    pub agent: Option<String>,
    /// Where it runs, if not in the scratch folder.
    pub folder: Option<PathBuf>,
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match &self.program {
            Program::Shipped(shipped) => &shipped.name,
            Program::Own(own) => &own.name,
        })
    }
}

impl Candidate for Choice {
    /// Each runs many crawls, and on a starved machine their own timeouts would pass for faults.
    const AT_ONCE: usize = 2;

    fn is_named(&self) -> bool {
        self.is_named
    }
}

impl Choice {
    /// Finds or installs the crawler. An error that is not a [`Halt`] is a wrong call.
    pub(super) fn prepare(&self, progress: Progress<'_>) -> Result<(Launcher, Identity)> {
        let (base, call, identity) = match &self.program {
            Program::Shipped(shipped) => shipped.install(progress)?,
            Program::Own(own) => {
                (Command::new(own.executable()?), own.command.clone(), own.identity())
            }
        };
        let launcher =
            Launcher { program: self.program.clone(), base, call, timeout: self.timeout };
        let (name, arguments) = (self.to_string(), self.arguments.clone());
        Ok((launcher, Identity { name, arguments, ..identity }))
    }
}

impl Own {
    fn identity(&self) -> Identity {
        let setup = Setup {
            reach: self.reach,
            naming: Naming::of(self.agent.as_deref(), &self.command),
            switch: None,
            released: None,
            homepage: None,
            note: None,
        };
        let call = Some(self.command.line().to_owned());
        Identity { call, crawler: Some(setup), ..Identity::default() }
    }

    fn executable(&self) -> Result<PathBuf> {
        let word = self.command.fill(&[]).get_program().to_owned();
        let folder = path::absolute(self.folder.as_deref().unwrap_or(Path::new(".")))?;
        let found = which::which_in(&word, env::var_os("PATH"), folder)
            .map_err(|_| Halt::cannot_start(word.display(), "no such program"))?;
        Ok(path::absolute(found)?)
    }
}

/// A crawler that is ready to run.
pub struct Launcher {
    program: Program,
    /// It takes the arguments of `call`.
    base: Command,
    call: Template,
    pub timeout: Duration,
}

impl Launcher {
    /// The command for one crawl, with the placeholders of `values` filled in.
    pub fn command(&self, values: &[(&str, &str)], scratch: &Path) -> io::Result<Command> {
        let (work, no_settings) = (scratch.join("work"), scratch.join("empty"));
        fs::create_dir(&work)?;
        // wget refuses /dev/null.
        fs::write(&no_settings, "")?;
        let (mut command, filled) = (copy_of(&self.base), self.call.fill(values));
        command.current_dir(&work).env("TMPDIR", &work);
        match &self.program {
            Program::Shipped(_) => command.args(filled.get_args()),
            Program::Own(Own { folder: Some(folder), .. }) => {
                command.args(filled.get_args()).current_dir(folder)
            }
            Program::Own(_) => command.args(filled.get_args().map(anchored)),
        };
        for (name, _) in env::vars_os() {
            if name.to_ascii_lowercase().as_encoded_bytes().ends_with(b"_proxy") {
                command.env_remove(name);
            }
        }
        command.envs(["no_proxy", "NO_PROXY"].map(|name| (name, NO_PROXY)));
        command.envs(SETTINGS_FILES.map(|name| (name, &no_settings)));
        Ok(command)
    }

    /// A hint for a crawler that does not work, if its folder may be why.
    pub fn folder_advice(&self) -> &'static str {
        match self.program {
            Program::Own(Own { folder: None, .. }) => {
                " It ran in an empty folder; `--workdir .` runs it in this one."
            }
            _ => "",
        }
    }
}

/// `word`, made absolute if it names one of the user's files, which the scratch folder lacks.
///
/// A bare word, such as a subcommand, and `.`, the usual place for output, are left alone.
fn anchored(word: &OsStr) -> OsString {
    let file = Path::new(word);
    let looks_like_a_path = file.extension().is_some() || file.components().count() > 1;
    match path::absolute(file) {
        Ok(absolute) if looks_like_a_path && file.exists() => absolute.into(),
        _ => word.to_owned(),
    }
}
