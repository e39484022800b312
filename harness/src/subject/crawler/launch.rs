//! A crawler as the user names it, and the command that runs it once.

use std::ffi::{OsStr, OsString};
use std::num::NonZero;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fmt, fs, io};

use anyhow::Result;
use regex::Regex;

use super::naming::Naming;
use super::shipped::Shipped;
use crate::format::{Arguments, Identity};
use crate::subject::Halt;
use crate::subject::shipped::{Progress, python_environment};
use crate::subject::target::Candidate;
use crate::subject::timeouts::START_LIMIT;
use crate::sys::process::{self, Ending, Template};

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
    pub name: String,
    /// Its product token, if it cannot be given another.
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
    fn is_named(&self) -> bool {
        self.is_named
    }
}

impl Program {
    fn template(&self) -> &Template {
        match self {
            Self::Shipped(shipped) => &shipped.command,
            Self::Own(own) => &own.command,
        }
    }
}

impl Choice {
    pub(super) fn naming(&self) -> Naming {
        let agent = match &self.program {
            Program::Shipped(shipped) => &shipped.agent,
            Program::Own(own) => &own.agent,
        };
        match agent {
            Some(name) => Naming::Own(name.clone()),
            None if self.program.template().line().contains("%user-agent%") => Naming::Given,
            None => Naming::Unknown,
        }
    }

    /// Finds or installs the crawler. An error that is not a [`Halt`] is a wrong call.
    pub(super) fn prepare(&self, progress: Progress<'_>) -> Result<(Launcher, Identity)> {
        let template = self.program.template();
        let word = template.fill(&[]).get_program().to_owned();
        let (executable, version) = match &self.program {
            Program::Shipped(shipped) => {
                let executable = install(shipped, &word, progress)?;
                let version = version(&executable, &shipped.version)?;
                (executable, version)
            }
            Program::Own(own) => {
                let folder = own.folder.as_deref().unwrap_or(Path::new("."));
                let found = which::which_in(&word, env::var_os("PATH"), path::absolute(folder)?);
                (found.map_err(|_| Halt::cannot_start(word.display(), "no such program"))?, None)
            }
        };
        let launcher = Launcher {
            program: self.program.clone(),
            executable: path::absolute(executable)?,
            timeout: self.timeout,
        };
        let identity = Identity {
            name: self.to_string(),
            version,
            call: Some(template.line().to_owned()),
            arguments: self.arguments.clone(),
            ..Identity::default()
        };
        Ok((launcher, identity))
    }
}

fn install(shipped: &Shipped, program: &OsStr, progress: Progress<'_>) -> Result<PathBuf> {
    if !shipped.wheels.is_empty() {
        let wheels: Vec<_> = shipped.wheels.iter().map(String::as_str).collect();
        let label = wheels[0].replace("==", "@");
        return Ok(python_environment(&label, &wheels, shipped.python_from.as_deref(), progress)?);
    }
    let missing = format!("`{}` is not on PATH; install {}", program.display(), shipped.provider);
    Ok(which::which(program).map_err(|_| Halt::Unavailable(missing))?)
}

fn version(executable: &Path, question: &Template) -> Result<Option<String>> {
    let mut command = Command::new(executable);
    command.args(question.fill(&[]).get_args());
    let finished = process::run(&mut command, START_LIMIT).map_err(|error| {
        Halt::Unavailable(format!("cannot start {}: {error}", executable.display()))
    })?;
    if finished.ending == Ending::Interrupted {
        return Err(Halt::Interrupted.into());
    }
    let number = Regex::new(r"\d+(\.\d+)+(-\d+)?").expect("a valid pattern");
    Ok((number.find(&finished.stdout)).map(|found| found.as_str().to_owned()))
}

/// A crawler that is ready to run.
pub struct Launcher {
    program: Program,
    executable: PathBuf,
    pub timeout: Duration,
}

impl Launcher {
    /// The command for one crawl, with the placeholders of `values` filled in.
    pub fn command(&self, values: &[(&str, &str)], scratch: &Path) -> io::Result<Command> {
        let (work, no_settings) = (scratch.join("work"), scratch.join("empty"));
        fs::create_dir(&work)?;
        // wget refuses /dev/null.
        fs::write(&no_settings, "")?;
        let mut command = Command::new(&self.executable);
        command.current_dir(&work).env("TMPDIR", &work);
        match &self.program {
            Program::Shipped(shipped) => {
                let values = [values, &[("script", shipped.script())]].concat();
                let filled = shipped.command.fill(&values);
                command.args(filled.get_args()).envs(&shipped.env)
            }
            Program::Own(own) => {
                let filled = own.command.fill(values);
                match &own.folder {
                    Some(folder) => command.args(filled.get_args()).current_dir(folder),
                    None => command.args(filled.get_args().map(anchored)),
                }
            }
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
