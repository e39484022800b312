//! Installing a parser with its language's ordinary client.

mod go;
mod java;
mod javascript;
mod python;
mod rust;
mod system;

use std::path::{Path, PathBuf};
use std::process::Command;

use super::cache::{self, Slot};
use super::{Error, Language, Manifest, Progress, checkout, sources};

/// One release or checkout to install.
pub struct Install<'a> {
    pub manifest: Manifest,
    pub source: Option<PathBuf>,
    pub python: Option<PathBuf>,
    pub progress: Progress<'a>,
}

impl Install<'_> {
    pub fn prepare(&self) -> Result<Command, Error> {
        match self.manifest.language {
            Language::Python => python::prepare(self),
            Language::JavaScript => javascript::prepare(self),
            Language::Rust => rust::prepare(self),
            Language::Java => java::prepare(self),
            Language::Go => go::prepare(self),
            Language::Perl => system::prepare(self, &system::PERL),
            Language::Ruby => system::prepare(self, &system::RUBY),
            Language::Php => unreachable!("PHP has a template, and no shipped parser"),
        }
    }

    /// A folder with the adapter's files, in which `build` has succeeded.
    ///
    /// `dependencies` goes into the build file. `build` also gets the project's name from there,
    /// which no other install has.
    fn build(
        &self,
        dependencies: &str,
        stamp: u64,
        build: impl FnOnce(&Path, &str) -> Result<(), Error>,
    ) -> Result<PathBuf, Error> {
        let Manifest { name, language, is_crawler, .. } = &self.manifest;
        let sources = if *is_crawler { sources::crawler } else { sources::adapter };
        let files = |project| sources(*language, name, project, dependencies);
        let key = cache::hash((&self.manifest, &self.source, &self.python, files("")));
        let project = format!("adapter-{key:016x}");
        let label = match self.source {
            Some(_) => format!("{name}@checkout"),
            None => self.manifest.spec(),
        };
        Slot::new(&label, key, self.progress)?.get_or_install(stamp, |folder| {
            for file in files(&project) {
                cache::write(&folder.join(file.name), &file.text)?;
            }
            build(folder, &project)
        })
    }

    /// A folder with the adapter's files, for a library that is loaded from where it is.
    fn unpack(&self) -> Result<PathBuf, Error> {
        self.build("", 0, |_, _| Ok(()))
    }

    /// The stamp of an install that is good until the checkout, if there is one, is edited.
    fn until_edited(&self) -> u64 {
        self.source.as_deref().map_or(0, checkout::fingerprint)
    }

    /// The checkout's folder that has `checkout_has` somewhere below, and is called `name`.
    fn source_folder(&self, name: &str) -> Option<PathBuf> {
        let file = Path::new(self.manifest.checkout_has.as_ref()?);
        let folder = file.ancestors().find(|folder| folder.ends_with(name));
        Some(self.source.as_ref()?.join(folder.unwrap_or(Path::new(""))))
    }

    /// The packages to take from the registry: all but the one that a checkout replaces.
    fn releases(&self) -> impl Iterator<Item = (&String, &String)> {
        let packages = self.manifest.packages();
        packages.filter(|(package, _)| self.source.is_none() || **package != self.manifest.package)
    }
}
