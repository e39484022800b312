//! One distinct way in which a parser diverges, and its form as a case.

use repcheck_cases::{Case, Check, Clause, Expect, Level, Profile, Text, digest};
use repcheck_oracle::judge::Firmness;
use repcheck_oracle::model::Family;
use repcheck_oracle::shrink::Shape;
use repcheck_oracle::{Cause, Input, Judge, Outcome};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::base64::Base64;
use serde_with::{As, FromInto};

use super::Cure;

/// For a firm expectation that no clause is known to cover.
const LOCAL_CLAUSE: &str = "local";
/// A shape with fewer is shared by too many faults to say that two findings are alike.
const TELLING_ODDITIES: usize = 2;
const UNEXPLAINED: &str = "unexplained";
const UNREPEATABLE: &str = "unrepeatable";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Finding {
    /// What makes it distinct: its cause, or else its symptom and shape. Baselines use it.
    pub key: String,
    /// The quirk that explains it, if the model has one.
    pub cause: Option<Cause>,
    /// Other quirks without which the example would not diverge. Where it has no cause, the faults
    /// that explain it under a reading that was not diagnosed.
    pub together_with: Vec<Cause>,
    pub clause: Option<String>,
    pub hint: Option<String>,
    /// The rewrite that makes the parser right on the example.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cure: Option<Cure>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub firmness: Option<Firmness>,
    #[serde(flatten, with = "As::<FromInto<SavedInput>>")]
    #[schemars(with = "SavedInput")]
    pub input: Input,
    /// What the profile permits.
    pub expected: Expect,
    pub outcome: Outcome,
    pub message: Option<String>,
    /// What the parser named by `--against` answers.
    pub against: Option<Outcome>,
    pub state: State,
    /// The divergences that its cause has a part in, or that were shrunk to its shape.
    /// It is 0 for a cause that only the diagnosis came upon.
    pub count: u64,
    pub origin: Origin,
    /// Findings that are likely the same fault: those of its family, or those without a cause that
    /// need its cause, or have its cure or, failing that, all of its shape.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub variants: Vec<Finding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    /// Shrunk, and then seen again.
    Confirmed,
    /// The run ended before it was shrunk in full.
    CutShort,
    /// Seen once, but not when it was asked alone.
    Unrepeatable,
}

/// Where an example came from. Of two examples for one finding, the lesser origin wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Origin {
    pub rank: usize,
    /// The number of the input that it was shrunk from.
    pub input: u64,
}

impl Origin {
    /// For an example from the catalogue of quirks. Any generated one wins over it.
    pub const DIAGNOSIS: Self = Self { rank: u32::MAX as usize, input: 0 };
}

/// What kind of failure it is, if it is one: `verdict`, `crash`, or `verdict against error`.
pub fn symptom((own, against): (Outcome, Option<Outcome>)) -> String {
    let own = if own.verdict().is_some() { "verdict".to_owned() } else { own.to_string() };
    match against {
        Some(other) if other.verdict().is_none() => format!("{own} against {other}"),
        _ => own,
    }
}

impl Finding {
    pub fn key(cause: Option<Cause>, state: State, symptom: &str, shape: &Shape) -> String {
        match (cause, state) {
            (Some(cause), _) => cause.to_string(),
            (None, State::Unrepeatable) => UNREPEATABLE.to_owned(),
            (None, _) => format!("{UNEXPLAINED} {symptom} ({shape})"),
        }
    }

    /// Whether `key`, from a baseline, is that of a finding with no cause.
    pub(super) fn is_key_without_cause(key: &str) -> bool {
        key.starts_with(UNEXPLAINED) || key == UNREPEATABLE
    }

    /// Whether `other` is better shown as one of its variants.
    pub(super) fn covers(&self, other: &Self) -> bool {
        if other.cause.is_some() {
            return self.family().is_some() && self.family() == other.family();
        }
        if self.cause.is_some_and(|cause| other.together_with.contains(&cause)) {
            return true;
        }
        let symptom = |it: &Self| symptom((it.outcome, it.against));
        let is_repeatable = |it: &Self| it.state != State::Unrepeatable;
        is_repeatable(self)
            && is_repeatable(other)
            && symptom(self) == symptom(other)
            && match (self.stage(), other.stage()) {
                (None, None) if self.cause.is_none() => {
                    let own = Shape::of(&self.input);
                    own.oddities() >= TELLING_ODDITIES && Shape::of(&other.input).contains(&own)
                }
                (own, others) => own.is_some() && own == others,
            }
    }

    pub fn family(&self) -> Option<Family> {
        self.cause?.family()
    }

    /// The name of its cure, if that says which stage is at fault.
    fn stage(&self) -> Option<&str> {
        self.cure.as_ref().filter(|cure| cure.names_a_stage()).map(|cure| cure.name.as_str())
    }

    /// A name for its case and its file.
    pub fn id(&self) -> String {
        match self.cause {
            Some(cause) => format!("fuzz-{cause}"),
            None => format!("fuzz-unexplained-{:08x}", digest(&self.key)),
        }
    }

    /// A case that shows it again under `profile`.
    pub fn case(&self, profile: Profile, source: String) -> Case {
        let Input { robots, agent, url } = self.input.clone();
        // Where the profile leaves a difference open, only the other parser's verdict can pin it.
        let pinned =
            self.against.and_then(Outcome::verdict).filter(|_| self.expected == Expect::Either);
        let expect = |of| match pinned {
            Some(verdict) if of == profile => verdict.into(),
            _ => Judge::of(of, &self.input).expected(&self.input.url),
        };
        let rfc9309 = expect(Profile::Rfc9309);
        let is_own = pinned.is_some() && profile == Profile::Rfc9309;
        let cited = self.clause.as_deref().and_then(Clause::get);
        let clause = cited
            .filter(|clause| !is_own && (clause.level != Level::Open || rfc9309 == Expect::Either));
        let clause = clause.or(Clause::get(LOCAL_CLAUSE)).expect("clauses.yaml has `local`");
        let id = self.id();
        let is_disputed = self.firmness.as_ref().is_some_and(|it| it.disputed) && !is_own;
        let tags = [("slow", self.outcome == Outcome::Timeout), ("disputed", is_disputed)];
        let check = Check {
            id: Check::id_for(&id, &agent, &url),
            clause: clause.id.clone(),
            level: if rfc9309 == Expect::Either { Level::Open } else { clause.level },
            tags: tags.iter().filter(|(_, has)| *has).map(|(tag, _)| tag.to_string()).collect(),
            rfc9309,
            google: expect(Profile::Google),
            agent,
            url,
        };
        Case {
            title: self
                .cause
                .map_or_else(|| self.key.clone(), |cause| cause.description().to_string()),
            topic: id.clone(),
            id,
            source: Some(source),
            robots: Text::from_bytes(&robots),
            checks: vec![check],
            sitemaps: None,
            crawl_delays: Default::default(),
            server: None,
        }
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct SavedInput {
    /// The file as text, if it is UTF-8.
    #[serde(default, rename = "robots")]
    text: Option<String>,
    #[serde(rename = "robots_base64", with = "As::<Base64>")]
    #[schemars(with = "String")]
    robots: Vec<u8>,
    agent: String,
    url: String,
}

impl From<Input> for SavedInput {
    fn from(Input { robots, agent, url }: Input) -> Self {
        Self { text: String::from_utf8(robots.clone()).ok(), robots, agent, url }
    }
}

impl From<SavedInput> for Input {
    fn from(SavedInput { robots, agent, url, .. }: SavedInput) -> Self {
        Self { robots, agent, url }
    }
}
