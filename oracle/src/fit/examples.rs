//! The inputs that a parser is asked about, so that the model can be fitted to it.

use std::collections::HashMap;
use std::sync::LazyLock;

use bstr::ByteSlice;
use itertools::Itertools;
use repcheck_cases::{Case, Check, Profile, Suite};

use super::{Effort, MOST_BYTES};
use crate::generate::Generated;
use crate::model::{Kind, Quirk, evaluate, profiles};
use crate::{Input, Request, cure};

/// A quirk's example, and then the same in other words, so that chance alone does not show it.
pub(super) fn spellings(quirk: Quirk) -> Vec<Input> {
    let plain = quirk.example();
    if plain.robots.len() > MOST_BYTES && quirk.kind() == Kind::Reading {
        return vec![plain];
    }
    let by_http = Input { url: plain.url.replacen("https:", "http:", 1), ..plain.clone() };
    let spaced = Input { robots: plain.robots.replace(": ", ":  "), ..plain.clone() };
    vec![plain, by_http, spaced]
}

/// A fault's example without what sets it off. A parser that is still wrong there has another fault.
pub(super) fn twin(quirk: Quirk) -> Option<&'static Input> {
    static TWINS: LazyLock<HashMap<Quirk, Input>> = LazyLock::new(|| {
        let faults =
            Quirk::all().filter(|it| it.kind() == Kind::Fault && *it != Quirk::Backtracking);
        let twin = |fault: Quirk| {
            let example = Some(fault.example()).filter(|it| it.robots.len() <= MOST_BYTES)?;
            let without = profiles::quirks(Profile::Rfc9309) | fault.needs();
            let is_right = |it: &Input| evaluate(without | fault, it) == evaluate(without, it);
            Some((fault, cure::first_alone(Profile::Rfc9309, &example, is_right)?))
        };
        faults.filter_map(twin).collect()
    });
    TWINS.get(&quirk)
}

/// The catalogue's examples, but for the one that is meant to hang.
pub fn of_catalogue(effort: Effort) -> impl Iterator<Item = Request> {
    let most_spellings = if effort == Effort::Examples { 1 } else { usize::MAX };
    let quirks = Quirk::all().filter(|&quirk| quirk != Quirk::Backtracking);
    let inputs = quirks.flat_map(move |quirk| spellings(quirk).into_iter().take(most_spellings));
    let twins = (effort != Effort::Examples).then(|| Quirk::all().filter_map(twin).cloned());
    inputs.chain(twins.into_iter().flatten()).unique().map(Request::from)
}

/// The built-in cases that are quick to answer. They show quirks that generated files seldom do.
pub fn of_cases() -> impl Iterator<Item = Request> {
    let is_quick =
        |case: &Case| case.robots.len() <= MOST_BYTES && !case.checks.iter().any(Check::is_slow);
    Suite::builtin().into_cases().into_iter().filter(is_quick).map(|case| Request::from(&case))
}

pub fn generated(seed: u64) -> impl Iterator<Item = Request> {
    let all = (0..).map(move |index| Generated::numbered(seed, index));
    all.filter(|one| !one.family.is_stress()).map(|one| one.request)
}
