//! Which cases cite each clause.

use itertools::Itertools;
use repcheck_cases::{Case, Clause, Scope, checks};
use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct Coverage {
    #[serde(flatten)]
    pub clause: &'static Clause,
    pub checks: usize,
    pub cases: Vec<String>,
}

impl Coverage {
    /// The coverage of every clause that comes from the RFC.
    pub fn of(cases: &[Case]) -> Vec<Self> {
        let citing = checks(cases).map(|(case, check)| (&check.clause, &case.id)).into_group_map();
        let cover = |clause: &'static Clause| {
            let ids = citing.get(&clause.id).map_or(&[][..], Vec::as_slice);
            Self {
                clause,
                checks: ids.len(),
                cases: ids.iter().dedup().map(|id| id.to_string()).collect(),
            }
        };
        Clause::all().iter().filter(|clause| clause.scope != Scope::User).map(cover).collect()
    }

    pub fn is_gap(&self) -> bool {
        self.cases.is_empty() && self.clause.untestable.is_none()
    }
}
