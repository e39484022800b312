//! Fitting the model to a parser's outcomes, and naming only the quirks that those bear out.

pub mod examples;
pub mod intermittent;
mod search;

use bstr::ByteSlice;
use itertools::Itertools;
use repcheck_cases::Profile;

use crate::model::{self, Kind, Quirk, profiles};
use crate::{Cause, Observation, Outcome};
use search::Fit;

/// The fit evaluates each outcome many times, which a larger input makes slow.
pub const MOST_BYTES: usize = 4096;
const MOST_LINES: usize = 100;

/// How often a quirk must be right for each time that it is wrong, if its own example shows it.
const ODDS_IF_SHOWN: usize = 3;
/// If its example is masked, the odds must be higher, and different files must show it.
const ODDS_IF_MASKED: usize = 5;
const FILES_IF_MASKED: usize = 3;
const PERCENT: usize = 100;

/// How much a parser is asked, and how far the search goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effort {
    /// Only the catalogue's examples. Nothing is measured.
    Examples,
    /// The cases, and few generated inputs. A hang is named only if it is among the known outcomes.
    Quick,
    #[default]
    Full,
}

impl Effort {
    /// The search ends after so many trials, several times what any shipped parser takes. A parser
    /// that is wrong on nearly everything would keep it going for minutes.
    fn trials(self) -> usize {
        if self == Self::Full { 1_000_000 } else { 200_000 }
    }
}

/// Whether an observation is small enough to fit the model to.
pub fn is_small(seen: &Observation) -> bool {
    seen.size() <= MOST_BYTES && seen.input.robots.lines().count() <= MOST_LINES
}

/// Fits the model, and drops and refits until every quirk in it is confirmed. Each comes with an
/// observation that shows it. An error from `go_on` ends the search.
pub fn confirmed<'a, E>(
    profile: Profile,
    effort: Effort,
    examples: &'a [Observation],
    others: impl Iterator<Item = &'a Observation>,
    go_on: impl Fn() -> Result<(), E>,
) -> Result<Vec<(Cause, &'a Observation)>, E> {
    let simplest = profiles::required(profile);
    let mut fit = Fit::new(profiles::quirks(profile), intermittent::QUIRKS, effort.trials());
    // The examples are few and each is about one thing, so they give a quick, near start.
    fit.add(examples.iter().filter(is_predictable));
    fit.improve(simplest, Effort::Quick, &go_on)?;
    fit.add(others.filter(is_predictable));
    loop {
        fit.improve(simplest, effort, &go_on)?;
        let supports =
            (fit.quirks ^ simplest).iter().map(|quirk| Support::of(&fit, quirk, examples));
        let (confirmed, doubtful): (Vec<_>, Vec<_>) =
            supports.map(|support| support.confirm(profile).ok_or(support)).partition_result();
        // The worst goes first, since it may be what makes the others look bad.
        let Some(worst) = doubtful.iter().min_by_key(|support| support.strength()) else {
            return Ok(confirmed);
        };
        fit.apply(worst.quirk.into());
        fit.frozen |= worst.quirk;
    }
}

fn is_predictable(seen: &&Observation) -> bool {
    matches!(seen.outcome, Outcome::Allow | Outcome::Disallow | Outcome::Error | Outcome::Crash)
}

/// The observations whose prediction hangs on one quirk.
struct Support<'a> {
    quirk: Quirk,
    /// Its own example first, and then by size.
    right: Vec<&'a Observation>,
    wrong: Vec<&'a Observation>,
    example: OwnExample,
}

/// What the parser made of the quirk's own example.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum OwnExample {
    Refutes,
    /// Another quirk decides it, or a fault that the model lacks may do so.
    Masked,
    Shows,
}

impl<'a> Support<'a> {
    fn of(fit: &Fit<'a>, quirk: Quirk, of_catalogue: &[Observation]) -> Self {
        let spellings = examples::spellings(quirk);
        let place = |seen: &Observation| spellings.iter().position(|input| *input == seen.input);
        let (mut right, wrong) = fit.decided_by(quirk);
        right.sort_by_cached_key(|seen| (place(seen).unwrap_or(usize::MAX), seen.size()));
        let twin = examples::twin(quirk);
        let twin =
            of_catalogue.iter().filter(is_predictable).find(|seen| Some(&seen.input) == twin);
        let has_other_fault = twin.is_some_and(|seen| {
            !seen.outcome.agrees_with(model::evaluate(fit.quirks, &seen.input))
        });
        let example = if wrong.iter().any(|seen| place(seen).is_some()) {
            OwnExample::Refutes
        } else if !has_other_fault && right.first().is_some_and(|seen| place(seen).is_some()) {
            OwnExample::Shows
        } else {
            OwnExample::Masked
        };
        Self { quirk, right, wrong, example }
    }

    fn strength(&self) -> (OwnExample, usize) {
        (self.example, PERCENT * self.right.len() / (self.wrong.len() + 1))
    }

    fn confirm(&self, profile: Profile) -> Option<(Cause, &'a Observation)> {
        let has_odds = |odds| self.right.len() >= odds * self.wrong.len();
        let files = self.right.iter().map(|seen| &seen.input.robots).unique();
        let holds = match self.example {
            OwnExample::Refutes => false,
            OwnExample::Masked => has_odds(ODDS_IF_MASKED) && files.count() >= FILES_IF_MASKED,
            OwnExample::Shows => has_odds(ODDS_IF_SHOWN),
        };
        let cause = Cause::of(self.quirk, profiles::required(profile));
        let is_reading = cause.kind(profile) == Kind::Reading;
        let shown = self.right.iter().find(|seen| is_reading || seen.diverges_from(profile))?;
        holds.then_some((cause, shown))
    }
}
