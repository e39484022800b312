//! Comparing a run with its baseline, and bringing the baseline up to date in memory.

use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, chain};

use super::seen::{Ids, Seen};
use super::{Baseline, Change, Gate, Observed};
use crate::format::{Pin, Pinned, Subcommand};

type Changes = BTreeMap<String, Change>;

impl Baseline {
    pub fn reconcile(&mut self, observed: &Observed) -> Gate {
        let (accepted, mut changes) = self.compare_failures(observed);
        let is_dropped =
            |change: &Change| matches!(change, Change::SurprisePass | Change::Unmatched);
        let gone = changes.iter().filter(|(_, change)| is_dropped(change)).map(|(key, _)| key);
        // An accepted cause stands for its failures, but a reason of the user's is never lost.
        let needs_no_entry = |key: &&String| {
            observed.intended.contains_key(*key)
                && self.known.get(*key).is_none_or(|it| it.reason.is_none())
        };
        let covered: BTreeSet<_> = observed.failures.keys().filter(needs_no_entry).collect();
        let dropped = Vec::from_iter(chain(gone, covered.iter().copied()).cloned());

        let before = self.readable_text();
        let failures = observed.failures.iter().filter(|(key, _)| !covered.contains(key));
        self.set_entries(failures, &dropped.iter().map(String::as_str).collect());
        let (is_same, has_strays) =
            (self.is_for_the_same_cases(), changes.values().contains(&Change::UnmatchedKept));
        // Other cases take the place of the baseline's only if that leaves no entry behind.
        if self.scope.kind != Subcommand::Fuzz && (is_same || !has_strays) {
            let saw_all = !is_same || observed.untried.is_empty();
            self.reconcile_pins(observed, saw_all, &mut changes);
            self.reconcile_seen(observed, &mut changes);
        }
        let diff = similar::TextDiff::configure()
            .algorithm(similar::Algorithm::Patience)
            .diff_lines(&before, self.readable_text())
            .unified_diff()
            .context_radius(0)
            .to_string();
        let (file, lacks_pins) = (self.name.clone(), !self.has_pins());
        Gate { file, accepted, changes, answers: Vec::new(), diff, updated: false, lacks_pins }
    }

    /// The failures that it accepts, each with its reason, and the changes.
    fn compare_failures(&self, observed: &Observed) -> (BTreeMap<String, Option<String>>, Changes) {
        let (mut accepted, mut changes) = (BTreeMap::new(), Changes::new());
        for (key, failure) in &observed.failures {
            let entry = self.known.get(key);
            if entry.is_some_and(|it| it.outcome == failure.outcome)
                || observed.intended.contains_key(key)
            {
                let reason = entry.and_then(|it| it.reason.as_ref()).or(observed.intended.get(key));
                accepted.insert(key.clone(), reason.cloned());
            } else if entry.is_some() {
                changes.insert(key.clone(), Change::OtherOutcome);
            } else if self.predates(key) {
                changes.insert(key.clone(), Change::NewCheckFails);
            } else {
                changes.insert(key.clone(), Change::NewFailure);
            }
        }
        let has_failed = |key: &&String| self.known.contains_key(*key) || self.was_intended(key);
        let passes = observed.passes.iter().filter(has_failed);
        changes.extend(passes.map(|key| (key.clone(), Change::SurprisePass)));
        let is_whole = observed.untried.is_empty() && self.is_for_the_same_cases();
        let unmatched = if is_whole { Change::Unmatched } else { Change::UnmatchedKept };
        let strays = self.known.keys().filter(|key| !observed.exists(key));
        changes.extend(strays.map(|key| (key.clone(), unmatched)));
        (accepted, changes)
    }

    fn was_intended(&self, key: &str) -> bool {
        self.seen.as_ref().is_some_and(|seen| seen.intended.contains(key))
    }

    fn reconcile_pins(&mut self, observed: &Observed, saw_all: bool, changes: &mut Changes) {
        let old = self.pins.clone();
        let has_changed = |(place, pin): &(_, Option<&Pin>)| old.get(*place) != *pin;
        let seen = observed.pins.iter().map(|(place, pin)| (place, pin.as_ref()));
        let strays = old.keys().filter(|place| saw_all && !observed.pins.contains_key(place));
        let changed: BTreeMap<_, _> =
            seen.filter(has_changed).chain(strays.map(|it| (it, None))).collect();
        let counts =
            |place: &&&(Pinned, String)| self.has_pins() && observed.compared.contains(place);
        for (table, key) in changed.keys().filter(counts) {
            let change = match table {
                // A verdict that became a failure, or the reverse, is told of as that.
                Pinned::Open | Pinned::Caveats if observed.failures.contains_key(key) => continue,
                Pinned::Open => Change::OpenQuestion,
                Pinned::Caveats => Change::Caveat,
                Pinned::Sitemaps => Change::Sitemaps,
                Pinned::CrawlDelays => Change::CrawlDelay,
                Pinned::Fetches => Change::Fetches,
            };
            changes.entry(key.clone()).or_insert(change);
        }
        self.set_pins(&changed);
    }

    fn reconcile_seen(&mut self, observed: &Observed, changes: &mut Changes) {
        let (none, tried) = (Seen::default(), Ids::of(observed.topics.keys()));
        let old = self.seen.as_ref().unwrap_or(&none);
        if self.has_pins() {
            let new = observed.passes.iter().filter(|id| self.predates(id));
            changes.extend(new.map(|id| (id.clone(), Change::NewCheck)));
        }
        // Version 1 does not answer for the built-in checks, which each release revises.
        let is_answerable = self.has_pins() || !old.cases.is_empty();
        let existing = Ids::of(chain(observed.topics.keys(), &observed.untried));
        let mut new = Seen {
            cases: self.scope.cases.clone(),
            intended: old.intended.without(&tried),
            ..Seen::default()
        };
        for (topic, ids) in old.by_topic() {
            let gone = ids.without(&existing);
            if is_answerable && !gone.is_empty() {
                let topic = topic.map_or("some topic", String::as_str);
                changes.insert(
                    format!("{topic} ({} of {})", gone.len(), ids.len()),
                    Change::ChecksGone,
                );
            }
            new.intended = new.intended.without(&gone);
            let kept = ids.without(&gone).without(&tried);
            new.topics
                .extend(topic.filter(|_| !kept.is_empty()).map(|topic| (topic.clone(), kept)));
        }
        for (id, topic) in &observed.topics {
            new.topics.entry(topic.clone()).or_default().insert(id);
        }
        for id in observed.intended.keys() {
            new.intended.insert(id);
        }
        self.set_seen(&new);
    }
}
