//! Why a crawler's checks failed.

use std::collections::HashMap;
use std::slice;

use repcheck_cases::{Case, Clause, CrawlerFault, Profile, Suite, checks};
use repcheck_oracle::Outcome;

use crate::format::{Accepted, Judged, Run, judged, serve_alike};
use crate::subject::{Halt, Implementation};

/// Names the cause of each failure in `run` that the catalogue explains.
pub fn name_causes(
    crawler: &mut dyn Implementation,
    cases: &[Case],
    run: &mut Run,
    profile: Profile,
    accepted: &Accepted,
) -> Result<(), Halt> {
    let mut evidence =
        Evidence { crawler, profile, built_in: Suite::fetch(), outcomes: HashMap::new() };
    let all = || judged(cases, &run.outcomes, profile);
    let seen = all().filter(|it| evidence.is_built_in(it.case));
    evidence.outcomes = seen.map(|it| (it.check.id.clone(), it.outcome)).collect();
    let failed = all().filter(|it| it.outcome.fails(it.expected));
    for (failure, judged) in run.failures.iter_mut().zip(failed) {
        let Some(fault) = evidence.cause_of(judged)? else { continue };
        failure.causes = vec![fault.name.clone()];
        failure.accepted = accepted.reason_by_names(&failure.causes).map(str::to_owned);
        // A crawler that dies has fetched nothing forbidden, so it has not broken the check's own clause.
        if failure.outcome == Outcome::Crash {
            failure.level = Clause::get(&fault.clause).map_or(failure.level, |clause| clause.level);
        }
    }
    Ok(())
}

/// The outcomes of the built-in scenarios. One that a filter has left out is played when it is
/// needed, so that a cause does not depend on the filter.
struct Evidence<'a> {
    crawler: &'a mut dyn Implementation,
    profile: Profile,
    built_in: Suite,
    outcomes: HashMap<String, Outcome>,
}

impl Evidence<'_> {
    fn is_built_in(&self, case: &Case) -> bool {
        self.built_in.cases().iter().any(|ours| ours.id == case.id && serve_alike(ours, case))
    }

    fn cause_of(&mut self, failed: Judged<'_>) -> Result<Option<&'static CrawlerFault>, Halt> {
        let is_built_in = self.is_built_in(failed.case);
        for fault in CrawlerFault::all().iter().filter(|fault| leads_to(fault, failed.outcome)) {
            let explains =
                fault.is_general() || is_built_in && fault.names(failed.case, failed.check);
            if explains && self.shows(fault)? {
                return Ok(Some(fault));
            }
        }
        Ok(None)
    }

    fn shows(&mut self, fault: &CrawlerFault) -> Result<bool, Halt> {
        for id in &fault.shown_by {
            let found = checks(self.built_in.cases()).find(|(_, check)| check.id == *id);
            let (case, check) = found.expect("the tests look up every such check");
            if !self.outcomes.contains_key(id) {
                let played = self.crawler.play(slice::from_ref(case), self.profile)?;
                let outcomes = played.iter().flat_map(|it| &it.answers).map(|it| it.outcome);
                self.outcomes.extend(case.checks.iter().map(|it| it.id.clone()).zip(outcomes));
            }
            let outcome = self.outcomes[id];
            if !(outcome.fails(check.expected(self.profile)) && leads_to(fault, outcome)) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn leads_to(fault: &CrawlerFault, outcome: Outcome) -> bool {
    fault.outcomes.contains(&outcome.to_string())
}
