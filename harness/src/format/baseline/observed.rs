//! What a run has shown, in the terms of a baseline.

use std::collections::{BTreeMap, BTreeSet};

use repcheck_oracle::Input;

use super::{Baseline, Entry};
use crate::format::{Accepted, Pin, Pinned, Place, Results, Run};

/// Its keys are the ids of checks, or the causes of findings.
#[derive(Debug, Default)]
pub struct Observed {
    pub failures: BTreeMap<String, Entry>,
    /// Those of the failures whose causes are all accepted, each with the reason.
    pub intended: BTreeMap<String, String>,
    pub passes: BTreeSet<String>,
    /// Keys that exist but were not tried. Their entries are left alone.
    pub untried: BTreeSet<String>,
    /// The topic of each check that was tried.
    pub topics: BTreeMap<String, String>,
    /// The pins to set or, where there is none, to remove.
    pub pins: BTreeMap<(Pinned, String), Option<Pin>>,
    /// Those whose change counts: their check is not new, and no accepted cause predicts it.
    pub compared: BTreeSet<(Pinned, String)>,
}

impl Observed {
    /// What `run` has shown. `all_ids` are the ids of the checks before any filter.
    pub fn of(
        (results, run): (&Results, &Run),
        all_ids: impl IntoIterator<Item = String>,
        baseline: &Baseline,
        accepted: &Accepted,
    ) -> Self {
        let mut observed = Self { untried: all_ids.into_iter().collect(), ..Self::default() };
        for (judged, failure) in results.with_failures(run) {
            let id = judged.check.id.clone();
            observed.untried.remove(&id);
            observed.topics.insert(id.clone(), judged.case.topic.clone());
            if let Some(failure) = failure {
                observed
                    .intended
                    .extend(failure.accepted.clone().map(|reason| (id.clone(), reason)));
                let entry = Entry::new(failure.outcome, failure.causes.first().cloned());
                observed.failures.insert(id, entry);
            } else {
                observed.passes.insert(id);
            }
        }
        for Place { table, key, judged, pin } in results.pins(run) {
            let place = (table, key);
            if pin.is_none() && !baseline.pins.contains_key(&place) {
                continue;
            }
            let is_predicted = || {
                let (input, now) = (Input::of_check(judged.case, judged.check), judged.outcome);
                let predicts = |fitted| accepted.predicts(fitted, &input, now.mirrored(), now);
                run.diagnosis.as_ref().map(|it| it.quirks()).is_some_and(predicts)
            };
            if !baseline.predates(&judged.check.id) && (table != Pinned::Open || !is_predicted()) {
                observed.compared.insert(place.clone());
            }
            observed.pins.insert(place, pin);
        }
        observed
    }

    pub(super) fn exists(&self, key: &str) -> bool {
        self.failures.contains_key(key) || self.passes.contains(key) || self.untried.contains(key)
    }
}
