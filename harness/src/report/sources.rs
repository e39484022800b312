//! The saved files that a report is made of.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};
use repcheck_cases::Profile;

use super::Publisher;
use crate::format::saved::{self, Kind};
use crate::format::{Results, Survey};

/// In the order given.
#[derive(Debug, Default)]
pub struct Sources {
    pub(super) results: Vec<Results>,
    pub(super) surveys: Vec<Survey>,
    pub publisher: Publisher,
}

/// The surveys in `files`, joined as for a report.
pub fn read_surveys(files: &[saved::File], profile: Profile) -> Result<Vec<Survey>> {
    let mut sources = Sources::default();
    for file in files {
        let own = file.value::<Survey>(Kind::Survey)?.plan.profile;
        ensure!(own == profile, "{}: this survey holds only under --profile {own}", file.name);
        sources.add(file)?;
    }
    Ok(sources.surveys)
}

impl Sources {
    pub fn new(publisher: Publisher) -> Self {
        Self { publisher, ..Self::default() }
    }

    pub fn add(&mut self, file: &saved::File) -> Result<()> {
        match file.kind {
            Kind::Suite => self.results.push(Results::from_saved(file)?),
            Kind::Survey => {
                let survey: Survey = file.value(Kind::Survey)?;
                ensure!(
                    survey.plan.against.is_none(),
                    "{}: a survey with --against counts differences, and a report shows faults",
                    file.name
                );
                self.add_survey(survey);
            }
            kind => bail!(
                "{}: these are `{kind}` results, but a report is made from those of run, compare, \
                 crawl and survey",
                file.name
            ),
        }
        Ok(())
    }

    /// Surveys of the same sites by different parsers become one.
    fn add_survey(&mut self, new: Survey) {
        let is_same = |old: &&mut Survey| {
            (&old.plan, &old.shard, &old.census) == (&new.plan, &new.shard, &new.census)
        };
        let Some(old) = self.surveys.iter_mut().find(is_same) else {
            return self.surveys.push(new);
        };
        old.runs.retain(|run| new.runs.iter().all(|it| it.implementation != run.implementation));
        old.runs.extend(new.runs);
        // Only parsers that ran together were compared.
        let both = [old.disagreement.take(), new.disagreement].into_iter().flatten();
        old.disagreement = both.max_by_key(|it| it.parsers.len());
    }

    /// The profile that a report opens with: that of the first file.
    pub fn profile(&self) -> Profile {
        let of_results = self.results.iter().map(|results| results.profile);
        let of_surveys = self.surveys.iter().map(|survey| survey.plan.profile);
        of_results.chain(of_surveys).next().unwrap_or_default()
    }

    /// The versions of repcheck that made them.
    pub fn versions(&self) -> BTreeSet<&str> {
        let of_results = self.results.iter().map(|results| &results.header);
        let of_surveys = self.surveys.iter().map(|survey| &survey.header);
        of_results.chain(of_surveys).map(|header| &*header.repcheck).collect()
    }

    pub fn has_surveys(&self) -> bool {
        !self.surveys.is_empty()
    }
}
