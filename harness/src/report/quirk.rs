//! What a report says of each quirk.

use std::collections::BTreeMap;

use itertools::Itertools;
use repcheck_cases::{Clause, CrawlerFault, Profile};
use repcheck_oracle::model::{self, Kind, Quirk, profiles};
use repcheck_oracle::{Cause, Input, Outcome};

use super::{ComparedCheck, Release, Report, Status};
use crate::format::{Band, Confirmed};

/// What is known of a quirk, under one profile.
#[derive(Clone, Debug)]
pub struct QuirkFacts {
    pub name: String,
    pub kind: Kind,
    pub clause: String,
    pub description: String,
    pub hint: String,
    pub disputed: bool,
}

/// A quirk, with the parsers of a report that have it.
pub struct QuirkUse<'a> {
    pub facts: QuirkFacts,
    pub ruled: Ruled,
    /// There is none if the catalogue no longer has the quirk.
    pub example: Option<CatalogueExample>,
    /// The numbers of the releases that it was confirmed on, the current ones first.
    pub releases: Vec<usize>,
    /// How many of those are current.
    pub current: usize,
    /// The checks that any of them fails because of it.
    pub checks: Vec<ComparedCheck<'a>>,
}

/// What a profile makes of a quirk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ruled {
    Forbidden,
    Permitted,
    Required,
}

/// What the model answers to a quirk's own example.
pub struct CatalogueExample {
    pub input: Input,
    pub with: Outcome,
    pub without: Outcome,
}

impl QuirkFacts {
    pub fn of(cause: Cause, profile: Profile) -> Self {
        Self {
            name: cause.name(),
            kind: cause.kind(profile),
            clause: cause.clause().to_owned(),
            description: cause.description().into_owned(),
            hint: cause.hint().to_owned(),
            disputed: cause.is_disputed(),
        }
    }

    /// From the catalogue, or as saved if the catalogue no longer has it.
    pub fn of_confirmed(saved: &Confirmed, profile: Profile) -> Self {
        let Confirmed { name, kind, clause, description, hint, .. } = saved.clone();
        let as_saved = Self { name, kind, clause, description, hint, disputed: false };
        saved.cause().map_or(as_saved, |cause| Self::of(cause, profile))
    }

    /// That of its clause.
    pub(super) fn band(&self) -> Option<Band> {
        let level = Clause::get(&self.clause)?.level;
        Some(if self.disputed { Band::Disputed } else { level.into() })
    }
}

impl From<&CrawlerFault> for QuirkFacts {
    fn from(fault: &CrawlerFault) -> Self {
        let CrawlerFault { name, clause, description, hint, disputed, .. } = fault.clone();
        Self { name, kind: Kind::Fault, clause, description, hint, disputed }
    }
}

impl<'a> Report<'a> {
    /// The catalogue's quirks, and any others that `reports` name, as they stand in this one.
    pub fn quirks(&self, reports: &[Self]) -> BTreeMap<String, QuirkUse<'a>> {
        let comparisons = reports.iter().flat_map(|report| [&report.parsers, &report.crawlers]);
        let releases = comparisons.flat_map(|comparison| &comparison.releases).collect_vec();
        let faults = releases.iter().flat_map(|release| &release.faults);
        let surveyed = releases.iter().flat_map(|release| &release.surveyed);
        let surveyed =
            surveyed.flat_map(|(_, run)| &run.causes).flat_map(|found| &found.reason.cause);
        let names = faults.map(|fault| &fault.quirk.name).chain(surveyed);
        let known = names.filter_map(|name| name.parse().ok()).chain(Quirk::all().map(Cause::Has));
        let saved =
            releases.iter().flat_map(|release| release.diagnoses()).flat_map(|it| &it.quirks);
        let facts: BTreeMap<_, _> = (known.map(|cause| QuirkFacts::of(cause, self.profile)))
            .chain(saved.map(|quirk| QuirkFacts::of_confirmed(quirk, self.profile)))
            .map(|facts| (facts.name.clone(), facts))
            .collect();
        facts.into_iter().map(|(name, facts)| (name, self.use_of(facts))).collect()
    }

    fn use_of(&self, facts: QuirkFacts) -> QuirkUse<'a> {
        let name = &facts.name;
        let has_it = |release: &&Release<'_>| match facts.kind {
            Kind::Fault => {
                let mut surveyed = release.surveyed.iter();
                release.fault(name).is_some() || surveyed.any(|(_, run)| run.cause(name).is_some())
            }
            Kind::Reading => {
                release.confirmed(self.profile).any(|confirmed| confirmed.name == *name)
            }
        };
        let releases = (self.parsers.releases.iter().filter(has_it))
            .sorted_by_key(|release| (release.status != Status::Current, release.label()))
            .collect_vec();
        let checks = releases.iter().filter_map(|it| it.fault(name)).flat_map(|it| &it.checks);
        let checks = checks.copied().unique_by(|check| check.number);
        let cause = name.parse().ok();
        let required = profiles::required(self.profile);
        let ruled = match (facts.kind, cause) {
            (Kind::Reading, _) => Ruled::Permitted,
            (_, Some(Cause::Has(quirk))) if required.contains(quirk) => Ruled::Required,
            (_, Some(Cause::Lacks(quirk))) if !required.contains(quirk) => Ruled::Required,
            _ => Ruled::Forbidden,
        };
        QuirkUse {
            ruled,
            example: cause.map(CatalogueExample::of),
            current: releases.iter().filter(|release| release.status == Status::Current).count(),
            releases: releases.iter().map(|release| release.number).collect(),
            checks: checks.sorted_by_key(|check| check.number).collect(),
            facts,
        }
    }
}

impl CatalogueExample {
    fn of(cause: Cause) -> Self {
        let (quirk, input) = (cause.quirk(), cause.quirk().example());
        let [on, off] =
            [quirk.needs() | quirk, quirk.needs()].map(|it| model::evaluate(it, &input));
        match cause {
            Cause::Has(_) => Self { input, with: on, without: off },
            Cause::Lacks(_) => Self { input, with: off, without: on },
        }
    }
}
