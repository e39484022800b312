//! An implementation as the user names it, before it is installed or started.

use std::fmt;
use std::time::Duration;

use anyhow::Result;
use repcheck_cases::Profile;

use super::adapter::Adapter;
use super::command::{PerCheck, Signs};
use super::reference::Reference;
use super::shipped::{self, Manifest, Progress, Selection};
use super::{DEFAULT_TIMEOUT, Halt, Implementation};
use crate::format::{Arguments, Identity, Skipped};
use crate::sys::process::Template;
use crate::sys::threads;

#[derive(Clone, Debug)]
pub struct Target {
    pub kind: Kind,
    /// The name to show, where the user has chosen one.
    pub name: Option<String>,
    pub arguments: Arguments,
    pub timeout: Duration,
    pub is_named: bool,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Reference,
    Shipped(Selection),
    Adapter(Template),
    Command(Template, Signs),
}

impl Target {
    /// With no name of the user's, the default timeout, and no record of a command line.
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            name: None,
            arguments: Arguments::default(),
            timeout: DEFAULT_TIMEOUT,
            is_named: true,
        }
    }

    /// What to call it before it has said hello.
    pub fn label(&self) -> &str {
        self.name.as_deref().unwrap_or(match &self.kind {
            Kind::Reference => Identity::REFERENCE,
            Kind::Shipped(selection) => &selection.spec,
            Kind::Adapter(template) | Kind::Command(template, _) => template.line(),
        })
    }

    /// Installs it if need be, and starts it. An error that is not a [`Halt`] is a wrong call.
    pub fn start(
        &self,
        profile: Profile,
        progress: Progress<'_>,
    ) -> Result<Box<dyn Implementation>> {
        let identity = |name: &str, call: Option<&str>| Identity {
            name: self.name.as_deref().unwrap_or(name).to_owned(),
            call: call.map(str::to_owned),
            arguments: self.arguments.clone(),
            ..Identity::default()
        };
        Ok(match &self.kind {
            Kind::Reference => Box::new(Reference::new(profile)),
            Kind::Shipped(selection) => {
                let Manifest { name, call, version, commits, .. } = selection.resolve()?;
                let command = shipped::prepare(selection, progress)?;
                let released = version.filter(|_| selection.source.is_none());
                let commit = released.and_then(|version| commits.get(&version).cloned());
                let identity = Identity { commit, ..identity(&name, Some(&call)) };
                Box::new(Adapter::start(command, identity, self.timeout)?)
            }
            Kind::Adapter(template) => {
                Box::new(Adapter::start(template.fill(&[]), identity("", None), self.timeout)?)
            }
            Kind::Command(template, signs) => {
                let identity = identity("command", Some(template.line()));
                Box::new(PerCheck::start(template.clone(), signs.clone(), identity, self.timeout)?)
            }
        })
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.label())
    }
}

/// One of several implementations to test.
pub trait Candidate: fmt::Display + Sync {
    /// How many may be at work at once.
    const AT_ONCE: usize = usize::MAX;

    /// Whether it was asked for by name, and not as one of all.
    fn is_named(&self) -> bool;
}

impl Candidate for Target {
    fn is_named(&self) -> bool {
        self.is_named
    }
}

/// Does `work` for all `targets` at once. One that is unavailable is skipped; the order is kept.
pub fn for_each<S: Candidate, T: Send>(
    targets: &[S],
    work: impl Fn(&S) -> Result<T> + Sync,
) -> Result<(Vec<T>, Vec<Skipped>)> {
    let outcomes = threads::map(targets, targets.len().min(S::AT_ONCE), work);
    let (mut done, mut skipped) = (Vec::new(), Vec::new());
    for (target, outcome) in targets.iter().zip(outcomes) {
        match outcome {
            Ok(value) => done.push(value),
            Err(error) => match error.downcast()? {
                Halt::Unavailable(reason) => skipped.push(Skipped {
                    name: target.to_string(),
                    reason,
                    named: target.is_named(),
                }),
                Halt::Interrupted => return Err(Halt::Interrupted.into()),
            },
        }
    }
    Ok((done, skipped))
}
