//! A choice of checks by id, topic, level, tag and cause.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};
use globset::{Glob, GlobMatcher};
use itertools::Itertools;
use repcheck_cases::{Case, Check, Level, checks};
use repcheck_oracle::{Cause, Input};

/// How many of the known topics or tags an error lists.
const MOST_LISTED: usize = 50;

/// A check must fit one value of each list that is not empty, and none of those to skip.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// The id of a check, or a glob over the ids of cases.
    pub ids: Vec<String>,
    pub topics: Vec<String>,
    pub levels: Vec<Level>,
    pub tags: Vec<String>,
    pub skip_tags: Vec<String>,
    /// A check fits a cause that bears on its outcome.
    pub causes: Vec<Cause>,
    pub skip_causes: Vec<Cause>,
}

enum Id<'a> {
    Check(&'a str),
    Cases(GlobMatcher),
}

impl Id<'_> {
    fn names(&self, case: &Case, check: &Check) -> bool {
        match self {
            Self::Check(id) => check.id == *id,
            Self::Cases(glob) => glob.is_match(&case.id),
        }
    }
}

impl Filter {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The chosen checks of `cases`. A value that names nothing is an error, since it would
    /// otherwise weaken a gate in silence.
    pub fn apply(&self, mut cases: Vec<Case>) -> Result<Vec<Case>> {
        require_known("topic", &self.topics, cases.iter().map(|case| &case.topic))?;
        let tags = || checks(&cases).flat_map(|(_, check)| &check.tags);
        require_known("tag", &self.tags, tags())?;
        require_known("tag", &self.skip_tags, tags())?;
        let ids: Vec<Id<'_>> = self.ids.iter().map(|id| parse_id(id, &cases)).try_collect()?;

        for case in &mut cases {
            let mut chosen = std::mem::take(&mut case.checks);
            chosen.retain(|check| {
                let bears_on_it = |cause: &Cause| cause.bears_on(&Input::of_check(case, check));
                any_or_none(&ids, |id| id.names(case, check))
                    && any_or_none(&self.topics, |topic| *topic == case.topic)
                    && any_or_none(&self.levels, |level| *level == check.level)
                    && any_or_none(&self.tags, |tag| check.tags.contains(tag))
                    && !self.skip_tags.iter().any(|tag| check.tags.contains(tag))
                    && any_or_none(&self.causes, bears_on_it)
                    && !self.skip_causes.iter().any(bears_on_it)
            });
            case.checks = chosen;
        }
        cases.retain(|case| !case.checks.is_empty());
        ensure!(!cases.is_empty(), "no check fits all of the filters");
        Ok(cases)
    }
}

fn any_or_none<T>(values: &[T], fits: impl Fn(&T) -> bool) -> bool {
    values.is_empty() || values.iter().any(fits)
}

fn parse_id<'a>(text: &'a str, cases: &[Case]) -> Result<Id<'a>> {
    let id = if text.contains(':') {
        Id::Check(text)
    } else {
        Id::Cases(Glob::new(text)?.compile_matcher())
    };
    ensure!(
        checks(cases).any(|(case, check)| id.names(case, check)),
        "no case or check has the id `{text}`: `repcheck cases list` shows them"
    );
    Ok(id)
}

fn require_known<'a>(
    what: &str,
    values: &[String],
    known: impl Iterator<Item = &'a String>,
) -> Result<()> {
    let known: BTreeSet<_> = known.collect();
    match values.iter().find(|value| !known.contains(value)) {
        Some(value) => bail!(
            "no case has the {what} `{value}`; the {what}s are: {}",
            known.iter().take(MOST_LISTED).join(", ")
        ),
        None => Ok(()),
    }
}
