//! How many sites a parser gets wrong, and why. All of it adds up across sites, in any order.

use std::cmp::Reverse;
use std::iter::Sum;
use std::ops::AddAssign;

use itertools::Itertools;
use repcheck_oracle::Outcome;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Distinct, Identity, Reason, SiteExample};

const EXAMPLES_KEPT: usize = 3;

/// Where the URLs for a site came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// Its own list.
    Own,
    /// Its rules. The site may have no such pages.
    Derived,
}

/// What a wrong outcome makes a crawler do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum Harm {
    FetchesForbidden,
    SkipsAllowed,
    NoAnswer,
}

/// A number of sites, by the basis of their URLs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sites {
    pub own: usize,
    pub derived: usize,
}

/// The sites with a divergence. One site may suffer several harms.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Impact {
    pub sites: Sites,
    #[serde(default)]
    pub rule_sets: Distinct,
    pub fetches_forbidden: Sites,
    pub skips_allowed: Sites,
    /// An error, a crash or a hang.
    pub no_answer: Sites,
    #[serde(default)]
    pub queries: QueryCounts,
}

/// A number of pairs of agent and URL, by harm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QueryCounts {
    pub allowed: usize,
    pub disallowed: usize,
    pub unanswered: usize,
}

/// One parser's part of a survey.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SurveyRun {
    pub implementation: Identity,
    pub queries: usize,
    /// The queries on likely URLs that were not asked, as a crash or a hang ended their site.
    #[serde(default)]
    pub unasked: usize,
    /// The queries that its adapter cannot put to it. They count neither for nor against it.
    pub unsupported: usize,
    /// Without the next two.
    pub impact: Impact,
    /// The divergences from disputed requirements.
    pub disputed: Impact,
    /// The divergences that show only on derived URLs which no site would link to.
    #[serde(default)]
    pub unlikely: Impact,
    /// By sites affected, the disputed and then the unlikely ones last. A site may count under several.
    pub causes: Vec<CauseImpact>,
    /// The same for the families of those causes, in which a site counts once.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub families: Vec<CauseImpact>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CauseImpact {
    #[serde(flatten)]
    pub reason: Reason,
    pub impact: Impact,
    /// From the smallest files.
    pub examples: Vec<SiteExample>,
}

impl Harm {
    pub fn of(wrong: Outcome) -> Self {
        match wrong {
            Outcome::Allow => Self::FetchesForbidden,
            Outcome::Disallow => Self::SkipsAllowed,
            _ => Self::NoAnswer,
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::FetchesForbidden => "fetches what is forbidden",
            Self::SkipsAllowed => "skips what is allowed",
            Self::NoAnswer => "gives no answer",
        }
    }
}

impl Sites {
    pub fn one(basis: Basis) -> Self {
        Self {
            own: usize::from(basis == Basis::Own),
            derived: usize::from(basis == Basis::Derived),
        }
    }

    pub fn total(self) -> usize {
        self.own.saturating_add(self.derived)
    }
}

impl AddAssign for Sites {
    fn add_assign(&mut self, other: Self) {
        self.own = self.own.saturating_add(other.own);
        self.derived = self.derived.saturating_add(other.derived);
    }
}

impl Sum for Sites {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        let mut sum = Self::default();
        all.for_each(|sites| sum += sites);
        sum
    }
}

impl Impact {
    /// That of one site, given the harm of each of its divergences.
    pub fn of_site(basis: Basis, rule_set: u64, harms: impl IntoIterator<Item = Harm>) -> Self {
        let mut queries = QueryCounts::default();
        for harm in harms {
            match harm {
                Harm::FetchesForbidden => queries.allowed += 1,
                Harm::SkipsAllowed => queries.disallowed += 1,
                Harm::NoAnswer => queries.unanswered += 1,
            }
        }
        if queries == QueryCounts::default() {
            return Self::default();
        }
        let one_if_any = |count| if count > 0 { Sites::one(basis) } else { Sites::default() };
        Self {
            sites: Sites::one(basis),
            rule_sets: Distinct::one(rule_set),
            fetches_forbidden: one_if_any(queries.allowed),
            skips_allowed: one_if_any(queries.disallowed),
            no_answer: one_if_any(queries.unanswered),
            queries,
        }
    }

    pub fn by(&self, harm: Harm) -> Sites {
        match harm {
            Harm::FetchesForbidden => self.fetches_forbidden,
            Harm::SkipsAllowed => self.skips_allowed,
            Harm::NoAnswer => self.no_answer,
        }
    }

    pub fn absorb(&mut self, other: Self) {
        self.sites += other.sites;
        self.rule_sets.absorb(other.rule_sets);
        self.fetches_forbidden += other.fetches_forbidden;
        self.skips_allowed += other.skips_allowed;
        self.no_answer += other.no_answer;
        let (sums, more) = (&mut self.queries, other.queries);
        sums.allowed = sums.allowed.saturating_add(more.allowed);
        sums.disallowed = sums.disallowed.saturating_add(more.disallowed);
        sums.unanswered = sums.unanswered.saturating_add(more.unanswered);
    }
}

impl SurveyRun {
    /// Adds what the same parser did on other sites.
    pub fn absorb(&mut self, other: Self) {
        self.queries = self.queries.saturating_add(other.queries);
        self.unsupported = self.unsupported.saturating_add(other.unsupported);
        self.unasked = self.unasked.saturating_add(other.unasked);
        self.impact.absorb(other.impact);
        self.disputed.absorb(other.disputed);
        self.unlikely.absorb(other.unlikely);
        CauseImpact::absorb(&mut self.causes, other.causes);
        CauseImpact::absorb(&mut self.families, other.families);
    }

    /// Whether it was asked everything, and could be.
    pub fn is_complete(&self) -> bool {
        self.unsupported == 0 && self.unasked == 0
    }

    /// Its causes, with a family in place of several of its members.
    pub fn by_family(&self) -> Vec<&CauseImpact> {
        let family = |found: &CauseImpact| {
            let reason = found.reason.of_family()?;
            self.families.iter().find(|family| family.reason == reason)
        };
        let shown = self.causes.iter().map(|found| {
            let members = self.causes.iter().filter(|other| family(other) == family(found));
            family(found).filter(|_| members.count() > 1).unwrap_or(found)
        });
        shown.unique_by(|found| &found.reason).sorted_by_key(|found| found.rank()).collect()
    }

    /// What the quirk `name` does on likely URLs.
    pub fn cause(&self, name: &str) -> Option<&CauseImpact> {
        let mut likely = self.causes.iter().filter(|found| !found.reason.unlikely);
        likely.find(|found| found.reason.cause.as_deref() == Some(name))
    }
}

impl CauseImpact {
    pub(super) fn absorb(all: &mut Vec<Self>, more: Vec<Self>) {
        if more.is_empty() {
            return;
        }
        for new in more {
            match all.iter_mut().find(|old| old.reason == new.reason) {
                Some(old) => {
                    old.impact.absorb(new.impact);
                    old.examples.extend(new.examples);
                    old.examples.sort();
                    old.examples.truncate(EXAMPLES_KEPT);
                }
                None => all.push(new),
            }
        }
        all.sort_by(|a, b| (a.rank(), &a.reason).cmp(&(b.rank(), &b.reason)));
    }

    fn rank(&self) -> impl Ord + use<> {
        (self.reason.unlikely, self.reason.disputed, Reverse(self.impact.sites.total()))
    }
}
