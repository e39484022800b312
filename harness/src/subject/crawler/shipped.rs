//! The crawlers in `crawlers/`: what their manifests say, and how each is installed.

use std::collections::BTreeMap;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::Result;
use regex::Regex;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::format::{Identity, Naming, Reach, Setup};
use crate::subject::Halt;
use crate::subject::shipped::{self, Language, Manifest, Progress};
use crate::subject::timeouts::START_LIMIT;
use crate::sys::process::{self, Ending, Template};

/// The arguments of every adapter.
const ADAPTER_CALL: &str = "adapter %start% %user-agent% %timeout%";

/// The content of `crawlers/NAME/manifest.toml`. `docs/crawlers.md` describes the fields.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shipped {
    #[serde(skip)]
    pub name: String,
    #[serde(default)]
    fetcher: bool,
    agent: Option<String>,
    switch: Option<String>,
    note: Option<String>,
    /// Dates by version, since a system's package has no pinned one.
    released: BTreeMap<String, String>,
    #[serde(default)]
    env: BTreeMap<String, String>,
    #[serde(default)]
    language: Language,
    /// It has this, with an adapter beside the manifest, or else a `program`.
    package: Option<Manifest>,
    program: Option<SystemProgram>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct SystemProgram {
    homepage: String,
    /// As for `--crawler`.
    #[serde(deserialize_with = "template")]
    command: Template,
    /// The arguments that make it print its version.
    version: Vec<String>,
    /// Completes "install ...".
    provider: String,
}

fn template<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Template, D::Error> {
    let lines = String::deserialize(deserializer)?;
    let words: Vec<_> = lines.split_whitespace().collect();
    words.join(" ").parse().map_err(D::Error::custom)
}

/// Every shipped crawler, by name.
pub fn shipped() -> &'static [Shipped] {
    static ALL: LazyLock<Vec<Shipped>> = LazyLock::new(|| {
        let read = |(name, text): (String, String)| match toml_edit::de::from_str(&text) {
            Ok(crawler) => Shipped { name, ..crawler },
            Err(error) => panic!("the built-in manifest of {name} is wrong: {error}"),
        };
        shipped::crawler_manifests().map(read).collect()
    });
    &ALL
}

impl Shipped {
    /// The command that starts it, the call whose arguments that takes, and what it is.
    pub(super) fn install(&self, progress: Progress<'_>) -> Result<(Command, Template, Identity)> {
        let (mut base, call, mut identity, homepage) = match (&self.package, &self.program) {
            (Some(package), _) => {
                let manifest = package.clone().of_crawler(&self.name, self.language);
                let base = shipped::prepare_crawler(&manifest, progress)?;
                let identity = self.identify_package(&manifest, &base)?;
                (base, ADAPTER_CALL.parse().expect("a valid command"), identity, manifest.homepage)
            }
            (None, program) => {
                let program = program.as_ref().expect("the tests run every crawler");
                let (base, identity) = program.find()?;
                (base, program.command.clone(), identity, program.homepage.clone())
            }
        };
        base.envs(&self.env);
        identity.crawler = Some(Setup {
            reach: if self.fetcher { Reach::Fetcher } else { Reach::Crawler },
            naming: Naming::of(self.agent.as_deref(), &call),
            switch: self.switch.clone(),
            released: identity.version.as_ref().and_then(|it| self.released.get(it)).cloned(),
            homepage: Some(homepage),
            note: self.note.clone(),
        });
        Ok((base, call, identity))
    }

    fn identify_package(&self, manifest: &Manifest, base: &Command) -> Result<Identity> {
        let ask = |command: &Command| version(command, &["--version".to_owned()]);
        let version = match &manifest.version {
            None => ask(base)?,
            pinned => pinned.clone(),
        };
        // Several parse with the standard library, so their results turn on its version.
        let python = match self.language {
            Language::Python => ask(&Command::new(base.get_program()))?,
            _ => None,
        };
        let runtime = python.map(|version| format!("Python {version}"));
        Ok(Identity { version, runtime, call: Some(manifest.call.clone()), ..Identity::default() })
    }
}

impl SystemProgram {
    fn find(&self) -> Result<(Command, Identity)> {
        let word = self.command.fill(&[]).get_program().to_owned();
        let missing = format!("`{}` is not on PATH; install {}", word.display(), self.provider);
        let found = which::which(word).map_err(|_| Halt::Unavailable(missing))?;
        let base = Command::new(std::path::absolute(found)?);
        let (version, call) = (version(&base, &self.version)?, self.command.line().to_owned());
        Ok((base, Identity { version, call: Some(call), ..Identity::default() }))
    }
}

/// A command that starts as `base` does.
pub(super) fn copy_of(base: &Command) -> Command {
    let mut command = Command::new(base.get_program());
    let settings = base.get_envs().filter_map(|(name, value)| Some((name, value?)));
    command.args(base.get_args()).envs(settings);
    command
}

fn version(base: &Command, question: &[String]) -> Result<Option<String>> {
    let finished = process::run(copy_of(base).args(question), START_LIMIT)
        .map_err(|error| Halt::cannot_start(base.get_program().display(), error))?;
    if finished.ending == Ending::Interrupted {
        return Err(Halt::Interrupted.into());
    }
    let number = Regex::new(r"\d+(\.\d+)+(-\d+)?").expect("a valid pattern");
    Ok((number.find(&finished.stdout)).map(|found| found.as_str().to_owned()))
}
