//! The search for the quirks that predict a parser's answers.
//!
//! It climbs: the answers that the model gets wrong suggest quirks to switch, and a switch is kept
//! if it rights more answers than it spoils.

use std::cell::Cell;
use std::cmp::Reverse;

use itertools::Itertools;

use super::Effort;
use crate::Observation;
use crate::model::{self, Kind, Quirk, Quirks};

/// How many wrong answers are asked to suggest single switches, and how many to suggest pairs.
const ASKED_FOR_SINGLES: usize = 120;
const ASKED_FOR_PAIRS: usize = 16;
/// A switch that spoils too much is tried with so many of the suggestions to repair it.
const REPAIRS_PER_SWITCH: usize = 2;
/// How many suggestions of each sort are weighed against all the answers in one round.
const WEIGHED: usize = 40;

pub struct Fit<'a> {
    pub quirks: Quirks,
    /// Quirks that stay as they are.
    pub frozen: Quirks,
    predictions: Vec<Prediction<'a>>,
    /// How many more switches may be tried on an answer. A count, unlike a time, repeats.
    trials_left: Cell<usize>,
}

#[derive(Clone, Copy)]
struct Prediction<'a> {
    seen: &'a Observation,
    is_right: bool,
    consulted: Quirks,
}

impl<'a> Prediction<'a> {
    fn new(quirks: Quirks, seen: &'a Observation) -> Self {
        let (outcome, consulted) = model::trace(quirks, &seen.input);
        Self { seen, is_right: seen.outcome.agrees_with(outcome), consulted }
    }

    fn depends_on(&self, switch: Quirks) -> bool {
        !self.consulted.is_disjoint(switch)
    }
}

impl<'a> Fit<'a> {
    pub fn new(quirks: Quirks, frozen: Quirks, trials: usize) -> Self {
        Self { quirks, frozen, predictions: Vec::new(), trials_left: Cell::new(trials) }
    }

    pub fn add(&mut self, observations: impl IntoIterator<Item = &'a Observation>) {
        let quirks = self.quirks;
        self.predictions.extend(observations.into_iter().map(|seen| Prediction::new(quirks, seen)));
    }

    /// Climbs as far as it can, and then keeps as near to `simplest` as it can at no loss.
    pub fn improve<E>(
        &mut self,
        simplest: Quirks,
        effort: Effort,
        go_on: impl Fn() -> Result<(), E>,
    ) -> Result<(), E> {
        while self.trials_left.get() > 0 {
            go_on()?;
            if self.take_best(self.singles()) {
                continue;
            }
            self.simplify(simplest);
            // Some quirks show only together, and a wrong pick may have to be swapped for another.
            if !self.take_best(self.repairs())
                && (effort != Effort::Full || !self.take_best(self.pairs()))
            {
                break;
            }
        }
        Ok(())
    }

    pub fn apply(&mut self, switch: Quirks) {
        self.quirks ^= switch;
        for prediction in self.predictions.iter_mut().filter(|p| p.depends_on(switch)) {
            *prediction = Prediction::new(self.quirks, prediction.seen);
        }
    }

    /// The answers whose prediction hangs on this quirk: those that it gets right, and the others.
    pub fn decided_by(&self, quirk: Quirk) -> (Vec<&'a Observation>, Vec<&'a Observation>) {
        let touched = self.predictions.iter().filter(|p| p.consulted.contains(quirk));
        let decided = touched.filter(|p| {
            let predict = |quirks| model::evaluate(quirks, &p.seen.input);
            predict(self.quirks) != predict(self.quirks ^ quirk)
        });
        decided.map(|p| if p.is_right { Ok(p.seen) } else { Err(p.seen) }).partition_result()
    }

    /// Applies each switch that helps, the most promising first. Tells whether any did.
    fn take_best(&mut self, switches: Vec<Quirks>) -> bool {
        let before = self.quirks;
        for switch in switches.into_iter().take(WEIGHED) {
            let righted = self.changed(switch, false).count();
            if righted > 0 && self.changed(switch, true).nth(righted - 1).is_none() {
                self.apply(switch);
            }
        }
        self.quirks != before
    }

    fn simplify(&mut self, simplest: Quirks) {
        // Faults go first, so that a reading is left where either would do.
        let extras = ((self.quirks ^ simplest) - self.frozen).iter();
        for switch in extras.sorted_by_key(|quirk| quirk.kind()).map(Quirks::from) {
            let righted = self.changed(switch, false).count();
            if self.changed(switch, true).nth(righted).is_none() {
                self.apply(switch);
            }
        }
    }

    /// The predictions, right now or wrong now, that a switch would turn.
    fn changed(&self, switch: Quirks, is_right: bool) -> impl Iterator<Item = &Prediction<'a>> {
        self.predictions.iter().filter(move |p| {
            p.is_right == is_right
                && p.depends_on(switch)
                && self.is_predicted(p.seen, self.quirks ^ switch) != is_right
        })
    }

    fn is_predicted(&self, seen: &Observation, quirks: Quirks) -> bool {
        self.trials_left.update(|left| left.saturating_sub(1));
        seen.is_predicted_by(quirks)
    }

    /// An even sample of the wrong predictions.
    fn wrong(&self, most: usize) -> impl Iterator<Item = &Prediction<'a>> {
        let wrong = self.predictions.iter().filter(|p| !p.is_right);
        let step = wrong.clone().count().div_ceil(most).max(1);
        wrong.step_by(step)
    }

    /// The quirks, any one of which would right a prediction that is wrong after `switch`.
    fn remedies(&self, switch: Quirks, seen: &Observation) -> impl Iterator<Item = Quirks> {
        let quirks = self.quirks ^ switch;
        let candidates = Prediction::new(quirks, seen).consulted - self.frozen - switch;
        let helping =
            candidates.iter().filter(move |&quirk| self.is_predicted(seen, quirks ^ quirk));
        helping.map(move |quirk| switch | quirk)
    }

    fn singles(&self) -> Vec<Quirks> {
        self.by_votes(
            self.wrong(ASKED_FOR_SINGLES).flat_map(|p| self.remedies(Quirks::empty(), p.seen)),
        )
    }

    /// A switch that spoils too much, with a second that may undo the harm.
    fn repairs(&self) -> Vec<Quirks> {
        let repair = |switch| {
            let spoilt = self.changed(switch, true).take(ASKED_FOR_PAIRS / 2);
            self.by_votes(spoilt.flat_map(|p| self.remedies(switch, p.seen)))
                .into_iter()
                .take(REPAIRS_PER_SWITCH)
        };
        self.singles().into_iter().take(WEIGHED / 2).flat_map(repair).collect()
    }

    /// Two switches that right a prediction only together.
    fn pairs(&self) -> Vec<Quirks> {
        self.by_votes(self.wrong(ASKED_FOR_PAIRS).flat_map(|p| {
            let firsts = (p.consulted - self.frozen).iter().map(Quirks::from);
            let idle = firsts.filter(|&first| !self.is_predicted(p.seen, self.quirks ^ first));
            idle.flat_map(|first| self.remedies(first, p.seen)).unique()
        }))
    }

    /// The most suggested first; of equals, the one that adds the fewest faults.
    fn by_votes(&self, suggestions: impl Iterator<Item = Quirks>) -> Vec<Quirks> {
        let ranked = suggestions.counts().into_iter().sorted_by_cached_key(|&(switch, votes)| {
            let added = (switch - self.quirks).iter().filter(|quirk| quirk.kind() == Kind::Fault);
            (Reverse(votes), added.count(), switch.iter().collect_vec())
        });
        ranked.map(|(switch, _)| switch).collect()
    }
}
