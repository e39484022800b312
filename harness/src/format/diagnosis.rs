//! What was found, and how it explains a wrong outcome.

use repcheck_cases::{Expect, Profile};
use repcheck_oracle::judge::Firmness;
use repcheck_oracle::model::{Family, Kind, Quirks, profiles};
use repcheck_oracle::{Cause, Input, Judge, Observation, Outcome, cause};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::saved::Header;
use super::{Cure, Identity, Obstacle, Selection, firmness};

/// What `repcheck diagnose` writes.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DiagnosisResults {
    #[serde(flatten)]
    pub header: Header,
    pub implementation: Identity,
    pub diagnosis: Diagnosis,
}

/// The quirks that were confirmed on a parser, and how much they explain.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Diagnosis {
    pub profile: Profile,
    #[serde(default, skip_serializing_if = "Selection::is_everything")]
    pub selection: Selection,
    /// That of the fresh inputs. The fit does not depend on it.
    pub seed: u64,
    /// Faults before readings, and the most frequent first.
    pub quirks: Vec<Confirmed>,
    pub fresh: Fresh,
    /// How many queries the parser was not judged on, since its adapter does not support them or
    /// hangs and crashes had used up the time.
    #[serde(default)]
    pub unsupported: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub obstacle: Option<Obstacle>,
    /// Of the divergences that the quirks do not explain, the smallest with each cure, and a few with none.
    pub unexplained: Vec<Sample>,
}

/// A quirk of the parser. It is kept in words, so that it outlives a change to the catalogue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Confirmed {
    pub name: String,
    /// Under the profile of the diagnosis.
    pub kind: Kind,
    pub clause: String,
    pub description: String,
    pub hint: String,
    /// An answer of the parser that this quirk decides.
    pub example: Sample,
    /// How many of the fresh divergences it has a part in.
    pub divergences: usize,
}

/// An input, and what the parser made of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sample {
    #[serde(flatten)]
    pub input: Input,
    pub expected: Expect,
    pub outcome: Outcome,
    /// Where the outcome does not conform.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub firmness: Option<Firmness>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cure: Option<Cure>,
}

/// Counts over generated inputs that played no part in the fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fresh {
    pub queries: usize,
    /// The outcomes that the profile does not permit.
    pub divergences: usize,
    /// The divergences that the model predicts with the confirmed quirks.
    pub explained: usize,
    /// The other divergences that have a cure which names a stage.
    #[serde(default)]
    pub cured: usize,
}

impl Diagnosis {
    /// Whether the parser answered everything, and nothing that it said departs from the profile.
    pub fn is_clean(&self) -> bool {
        self.faults().count() == 0
            && self.unexplained.is_empty()
            && self.fresh.queries > 0
            && self.unsupported == 0
    }

    /// The quirks with which the model stands in for the parser.
    pub fn quirks(&self) -> Quirks {
        let causes = self.quirks.iter().filter_map(Confirmed::cause);
        causes.fold(profiles::required(self.profile), |quirks, cause| match cause {
            Cause::Has(quirk) => quirks | quirk,
            Cause::Lacks(quirk) => quirks - quirk,
        })
    }

    pub fn faults(&self) -> impl Iterator<Item = &Confirmed> {
        self.quirks.iter().filter(|confirmed| confirmed.kind == Kind::Fault)
    }

    /// The fewest confirmed quirks that explain a wrong outcome, or none if it is unexplained.
    ///
    /// Where it takes several, the rarest comes first, so that a frequent cause does not hide it.
    pub fn causes(&self, profile: Profile, input: &Input, outcome: Outcome) -> Vec<Cause> {
        let fitted = self.quirks();
        let sound = profiles::without_faults(profile, fitted);
        let mut causes = cause::causes(sound, fitted, input, outcome);
        causes.sort_by_cached_key(|&cause| {
            let confirmed = self.quirks.iter().find(|confirmed| confirmed.cause() == Some(cause));
            confirmed.map(|confirmed| confirmed.divergences)
        });
        causes
    }
}

impl Confirmed {
    pub fn new(cause: Cause, profile: Profile, seen: &Observation) -> Self {
        Self {
            name: cause.name(),
            kind: cause.kind(profile),
            clause: cause.clause().into(),
            description: cause.description().into(),
            hint: cause.hint().into(),
            example: Sample::new(profile, seen, &[cause]),
            divergences: 0,
        }
    }

    pub fn family(&self) -> Option<Family> {
        self.cause()?.family()
    }

    /// `None` if the catalogue no longer has this name.
    pub fn cause(&self) -> Option<Cause> {
        self.name.parse().ok()
    }
}

impl Sample {
    pub fn new(
        profile: Profile,
        Observation { input, outcome }: &Observation,
        causes: &[Cause],
    ) -> Self {
        let judge = Judge::of(profile, input);
        let expected = judge.expected(&input.url);
        let firmness =
            (!outcome.passes(expected)).then(|| firmness(&judge, &input.url, *outcome, causes));
        Self { input: input.clone(), expected, outcome: *outcome, firmness, cure: None }
    }
}
