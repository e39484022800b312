//! The shipped parsers: their manifests, their installation, and templates for new adapters.

mod cache;
mod checkout;
mod install;
mod manifest;
mod sources;
mod template;
mod tool;

use std::path::{Path, PathBuf};
use std::process::Command;

pub use cache::root as cache_folder;
pub use manifest::{Language, Manifest, Origin, numbers as version_numbers, shipped};
pub use sources::crawler_manifests;
pub use template::{Starter, write_starter};

use super::Halt;
use install::Install;

/// Told what a slow step is doing. A cached parser reports nothing.
pub type Progress<'a> = &'a (dyn Fn(&str) + Sync);

/// A shipped parser, as the user chose it.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// `name` or `name@version`.
    pub spec: String,
    /// A checkout to run in place of a release.
    pub source: Option<PathBuf>,
    /// The interpreter for a Python parser. The others ignore it.
    pub python: Option<PathBuf>,
}

#[derive(Debug)]
pub enum Error {
    /// An unknown name, or options that do not fit: the caller's mistake.
    Selection(String),
    /// Names what is missing, and where to get it.
    MissingToolchain(String),
    Install(String),
    Interrupted,
}

/// The caller's mistake stays a plain error, and any other becomes a [`Halt`].
impl From<Error> for anyhow::Error {
    fn from(error: Error) -> Self {
        match error {
            Error::Selection(why) => Self::msg(why),
            Error::MissingToolchain(why) | Error::Install(why) => Halt::Unavailable(why).into(),
            Error::Interrupted => Halt::Interrupted.into(),
        }
    }
}

/// Installs the selected parser, unless the cache has it. Gives the command of its adapter.
pub fn prepare(selection: &Selection, progress: Progress<'_>) -> Result<Command, Error> {
    let manifest = selection.resolve()?;
    let source = selection.source.as_deref();
    let source = source.map(|folder| checkout::open(folder, &manifest)).transpose()?;
    let python = selection.python.as_deref();
    let python =
        python.filter(|_| manifest.language == Language::Python).map(interpreter).transpose()?;
    Install { manifest, source, python, progress }.prepare()
}

/// The same for the package of a shipped crawler.
pub fn prepare_crawler(manifest: &Manifest, progress: Progress<'_>) -> Result<Command, Error> {
    Install { manifest: manifest.clone(), source: None, python: None, progress }.prepare()
}

impl Selection {
    /// The manifest of the selected release. Nothing is installed.
    pub fn resolve(&self) -> Result<Manifest, Error> {
        let Some((name, version)) = self.spec.split_once('@') else {
            return manifest::find(&self.spec).cloned();
        };
        let manifest = manifest::find(name)?;
        let option = match (&self.source, &self.python, &manifest.origin) {
            (Some(_), ..) => "--source",
            (_, Some(_), Origin::Runtime) => "--python",
            _ => return manifest.release(version),
        };
        Err(Error::Selection(format!(
            "`{}` and {option} both say which {name} to run; give only one",
            self.spec
        )))
    }
}

fn interpreter(given: &Path) -> Result<PathBuf, Error> {
    tool::locate(given)
        .ok_or_else(|| Error::Selection(format!("--python {}: no such program", given.display())))
}
