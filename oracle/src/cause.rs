//! A way in which a parser differs from a profile.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use repcheck_cases::{Profile, Suite, checks};
use schemars::JsonSchema;
use serde_with::{DeserializeFromStr, SerializeDisplay};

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
            Self::Lacks(quirk) => format!("Expected, but not so: {}", quirk.description()).into(),
        }
    }

    pub fn hint(self) -> &'static str {
        match self {
            Self::Has(quirk) => quirk.hint(),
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
    let (mut causes, differences) = (fewest_of(all), base ^ fitted);
    while let Some(others) = at_work(base ^ (differences - causes - intermittent::QUIRKS)) {
        causes |= fewest_of(others);
    }
    causes.iter().map(|quirk| Cause::of(quirk, base)).collect()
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
#[error("no quirk is named `{0}`")]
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
