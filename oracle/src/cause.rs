//! A way in which a parser differs from a profile.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use repcheck_cases::{Profile, Suite, checks};
use schemars::JsonSchema;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::VariantArray;

use crate::fit::intermittent;
use crate::model::{self, Family, Kind, Quirk, Quirks, profiles};
use crate::{Input, Outcome};

const LACKS: &str = "lacks-";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(SerializeDisplay, DeserializeFromStr, JsonSchema)]
#[schemars(with = "String")]
pub enum Cause {
    Has(Quirk),
    /// The parser is without a quirk of what it is held to, such as Google's library.
    Lacks(Quirk),
}

impl Cause {
    /// What it means to differ from `base` in this quirk.
    pub fn of(quirk: Quirk, base: Quirks) -> Self {
        if base.contains(quirk) { Self::Lacks(quirk) } else { Self::Has(quirk) }
    }

    /// The cause with this name, or all of the family that has it.
    pub fn named(name: &str) -> Result<Vec<Self>, UnknownCause> {
        match Family::named(name) {
            Some(family) => Ok(family.faults().iter().map(Self::Has).collect()),
            None => Ok(vec![name.parse()?]),
        }
    }

    /// Whether it can change the outcome for `input`, in a parser that otherwise follows a profile.
    pub fn bears_on(self, input: &Input) -> bool {
        let quirk = self.quirk();
        Profile::VARIANTS.iter().any(|&profile| {
            let base = profiles::quirks(profile) | quirk.needs();
            let (outcome, consulted) = model::trace(base, input);
            consulted.contains(quirk) && model::evaluate(base ^ quirk, input) != outcome
        })
    }

    pub fn quirk(self) -> Quirk {
        let (Self::Has(quirk) | Self::Lacks(quirk)) = self;
        quirk
    }

    /// Google's library leaves little open, so most readings of the RFC are faults against it.
    pub fn kind(self, profile: Profile) -> Kind {
        if profiles::open(profile).contains(self.quirk()) { Kind::Reading } else { Kind::Fault }
    }

    /// Whether every check of its clause that it fails is disputed. Reports show these apart.
    pub fn is_disputed(self) -> bool {
        static DISPUTED: LazyLock<Quirks> = LazyLock::new(|| {
            let suite = Suite::builtin();
            Quirk::all().filter(|&quirk| fails_only_disputed_checks(quirk, &suite)).collect()
        });
        DISPUTED.contains(self.quirk())
    }

    pub fn family(self) -> Option<Family> {
        match self {
            Self::Has(quirk) => quirk.family(),
            Self::Lacks(_) => None,
        }
    }

    pub fn name(self) -> String {
        self.to_string()
    }

    pub fn clause(self) -> &'static str {
        self.quirk().clause()
    }

    pub fn description(self) -> Cow<'static, str> {
        match self {
            Self::Has(quirk) => quirk.description().into(),
            Self::Lacks(quirk) => {
                format!("The opposite of this quirk: {}", quirk.description()).into()
            }
        }
    }

    pub fn hint(self) -> &'static str {
        match self {
            Self::Has(quirk) => quirk.hint(),
            Self::Lacks(quirk) if quirk.kind() == Kind::Fault => {
                "RFC 9309, as repcheck reads it, asks for what it does now; change it only to agree with the other parser."
            }
            Self::Lacks(_) => {
                "RFC 9309 does not ask for this; adopt it only to agree with a parser that has it."
            }
        }
    }
}

fn fails_only_disputed_checks(quirk: Quirk, suite: &Suite) -> bool {
    let quirks = profiles::quirks(Profile::Rfc9309) | quirk | quirk.needs();
    let own = || checks(suite.cases()).filter(|(_, check)| check.clause == quirk.clause());
    let mut failed = own()
        .filter(|(case, check)| {
            !model::evaluate(quirks, &Input::of_check(case, check)).passes(check.rfc9309)
        })
        .peekable();
    own().any(|(_, check)| check.is_disputed())
        && failed.peek().is_some()
        && failed.all(|(_, check)| check.is_disputed())
}

/// The fewest differences from `base` that lead `fitted` to this outcome, and without which it goes.
///
/// There are none if `fitted` does not give the outcome, or if `base` gives it too.
pub fn causes(base: Quirks, fitted: Quirks, input: &Input, outcome: Outcome) -> Vec<Cause> {
    let explain =
        |differences: Quirks| outcome.agrees_with(model::evaluate(base ^ differences, input));
    let at_work = |quirks: Quirks| {
        let (predicted, consulted) = model::trace(quirks, input);
        outcome.agrees_with(predicted).then_some((base ^ quirks) & consulted)
    };
    let found = at_work(fitted - intermittent::QUIRKS).or_else(|| at_work(fitted));
    let Some(all) = found.filter(|_| !explain(Quirks::empty())) else {
        return Vec::new();
    };
    let fewest_of = |quirks: Quirks| {
        let enough = quirks.iter().filter(|&quirk| explain(quirk.into()));
        let drop = |kept: Quirks, quirk| if explain(kept - quirk) { kept - quirk } else { kept };
        let one = enough.min_by_key(|&quirk| explain(quirks - quirk));
        one.map_or_else(|| quirks.iter().fold(quirks, drop), Quirks::from)
    };
    // Fixing those must end the divergence. If the others would still give it, they are causes too.
    let first = fewest_of(all);
    let others = (base ^ fitted) - first - intermittent::QUIRKS;
    let causes = first | take_repeatedly(others, |rest| at_work(base ^ rest).map(fewest_of));
    causes.iter().map(|quirk| Cause::of(quirk, base)).collect()
}

/// All that `pick` takes out of `quirks`, when it is offered the rest until it takes no more.
///
/// The rest shrinks in every round, so this ends whatever `pick` answers.
fn take_repeatedly(quirks: Quirks, pick: impl Fn(Quirks) -> Option<Quirks>) -> Quirks {
    let mut rest = quirks;
    while let Some(picked) = pick(rest).filter(|picked| !picked.is_disjoint(rest)) {
        rest -= picked;
    }
    quirks - rest
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Has(quirk) => f.pad(quirk.name()),
            Self::Lacks(quirk) => f.pad(&format!("{LACKS}{quirk}")),
        }
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("no cause is named `{0}`; `repcheck diagnose` shows those of a parser")]
pub struct UnknownCause(String);

impl FromStr for Cause {
    type Err = UnknownCause;

    fn from_str(name: &str) -> Result<Self, UnknownCause> {
        match name.strip_prefix(LACKS) {
            Some(quirk) => quirk.parse().map(Self::Lacks),
            None => name.parse().map(Self::Has),
        }
        .map_err(|_| UnknownCause(name.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::Quirk::{AllowIgnored, AnyDisallowWins, BomNotSkipped};
    use super::*;

    #[test]
    fn taking_ends_when_a_pick_adds_nothing() {
        let quirks = AllowIgnored | AnyDisallowWins;
        for (picked, taken) in [
            (None, Quirks::empty()),
            (Some(Quirks::empty()), Quirks::empty()),
            (Some(BomNotSkipped.into()), Quirks::empty()),
            (Some(AllowIgnored | BomNotSkipped), AllowIgnored.into()),
        ] {
            assert_eq!(take_repeatedly(quirks, |_| picked), taken);
        }
        assert_eq!(take_repeatedly(quirks, |rest| rest.iter().next().map(Quirks::from)), quirks);
    }

    #[test]
    fn faults_that_each_give_the_outcome_are_all_causes() {
        let base = profiles::quirks(Profile::Rfc9309);
        let fitted = base | AllowIgnored | AnyDisallowWins | BomNotSkipped;
        let found = causes(base, fitted, &AllowIgnored.example(), Outcome::Disallow);
        assert_eq!(found, [Cause::Has(AllowIgnored), Cause::Has(AnyDisallowWins)]);
    }

    #[test]
    fn an_outcome_that_the_base_gives_has_no_cause() {
        let base = profiles::quirks(Profile::Rfc9309);
        let found = causes(base, base | BomNotSkipped, &AllowIgnored.example(), Outcome::Allow);
        assert_eq!(found, []);
    }
}
