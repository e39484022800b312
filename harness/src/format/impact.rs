//! How many sites a parser gets wrong, and why. All of it adds up across sites, in any order.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::AddAssign;

use itertools::Itertools;
use repcheck_oracle::{Cause, Outcome, Query};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Identity;

const EXAMPLES_KEPT: usize = 3;

/// Where the URLs for a site came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// Its `urls.txt`.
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Impact {
    pub sites: Sites,
    pub fetches_forbidden: Sites,
    pub skips_allowed: Sites,
    /// An error, a crash or a hang.
    pub no_answer: Sites,
}

/// One parser's part of a survey.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SurveyRun {
    pub implementation: Identity,
    /// After a crash or a hang, the rest of a site's queries are not asked.
    pub queries: usize,
    /// The queries that its adapter cannot put to it. They count neither for nor against it.
    pub unsupported: usize,
    /// Without the divergences from disputed requirements.
    pub impact: Impact,
    pub disputed: Impact,
    /// By sites affected, the disputed ones last. A site may count under several.
    pub causes: Vec<CauseImpact>,
    /// The same for the families of those causes, in which a site counts once.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub families: Vec<CauseImpact>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CauseImpact {
    /// A confirmed quirk of the parser, or null where none explains the outcome.
    pub cause: Option<String>,
    /// Where there is no cause, the name of the rewrite that makes the parser right.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cure: Option<String>,
    pub disputed: bool,
    pub impact: Impact,
    /// From the smallest files.
    pub examples: Vec<SiteExample>,
}

/// One divergence on a real file. The order of the fields is the order of preference.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SiteExample {
    pub basis: Basis,
    /// The size of the file.
    pub bytes: usize,
    /// Its path within the surveyed folder.
    pub file: String,
    #[serde(flatten)]
    pub query: Query,
    pub outcome: Outcome,
    /// The reference's verdict, and its reason.
    pub expected: Outcome,
    pub why: String,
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

impl Impact {
    /// That of one site with these harms.
    pub fn of_site(basis: Basis, harms: &BTreeSet<Harm>) -> Self {
        let one_if = |it: bool| {
            if it { Sites::one(basis) } else { Sites::default() }
        };
        Self {
            sites: one_if(!harms.is_empty()),
            fetches_forbidden: one_if(harms.contains(&Harm::FetchesForbidden)),
            skips_allowed: one_if(harms.contains(&Harm::SkipsAllowed)),
            no_answer: one_if(harms.contains(&Harm::NoAnswer)),
        }
    }

    pub fn by(&self, harm: Harm) -> Sites {
        match harm {
            Harm::FetchesForbidden => self.fetches_forbidden,
            Harm::SkipsAllowed => self.skips_allowed,
            Harm::NoAnswer => self.no_answer,
        }
    }
}

impl AddAssign for Impact {
    fn add_assign(&mut self, other: Self) {
        self.sites += other.sites;
        self.fetches_forbidden += other.fetches_forbidden;
        self.skips_allowed += other.skips_allowed;
        self.no_answer += other.no_answer;
    }
}

impl SurveyRun {
    /// Adds what the same parser did on other sites.
    pub fn absorb(&mut self, other: Self) {
        self.queries = self.queries.saturating_add(other.queries);
        self.unsupported = self.unsupported.saturating_add(other.unsupported);
        self.impact += other.impact;
        self.disputed += other.disputed;
        CauseImpact::absorb(&mut self.causes, other.causes);
        CauseImpact::absorb(&mut self.families, other.families);
    }

    /// Its causes, with a family in place of several of its members.
    pub fn by_family(&self) -> Vec<&CauseImpact> {
        let family = |found: &CauseImpact| {
            let name = found.cause.as_ref()?.parse::<Cause>().ok()?.family()?.name();
            let is_it = |it: &&CauseImpact| {
                (it.cause.as_deref(), it.disputed) == (Some(name), found.disputed)
            };
            self.families.iter().find(is_it)
        };
        let shown = self.causes.iter().map(|found| {
            let members = self.causes.iter().filter(|other| family(other) == family(found));
            family(found).filter(|_| members.count() > 1).unwrap_or(found)
        });
        shown.unique_by(|found| found.key()).sorted_by_key(|found| found.rank()).collect()
    }

    pub fn cause(&self, name: &str) -> Option<&CauseImpact> {
        let mut causes = self.causes.iter();
        causes.find(|found| found.cause.as_deref() == Some(name))
    }
}

impl CauseImpact {
    fn absorb(all: &mut Vec<Self>, more: Vec<Self>) {
        for new in more {
            match all.iter_mut().find(|old| old.key() == new.key()) {
                Some(old) => {
                    old.impact += new.impact;
                    old.examples.extend(new.examples);
                    old.examples.sort();
                    old.examples.truncate(EXAMPLES_KEPT);
                }
                None => all.push(new),
            }
        }
        all.sort_by(|a, b| (a.rank(), a.key()).cmp(&(b.rank(), b.key())));
    }

    fn key(&self) -> (&Option<String>, &Option<String>, bool) {
        (&self.cause, &self.cure, self.disputed)
    }

    fn rank(&self) -> impl Ord + use<> {
        (self.disputed, Reverse(self.impact.sites.total()))
    }
}
