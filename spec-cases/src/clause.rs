//! The requirements that cases cite.

use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Level;

/// A requirement of RFC 9309, or a ruling on a question that it leaves unclear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Clause {
    /// The name that cases cite.
    pub id: String,
    /// The section of the RFC, such as `2.2.2`. A clause of [`Scope::User`] has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub section: Option<String>,
    /// How firmly it binds.
    pub level: Level,
    /// The requirement, in our words.
    pub summary: String,
    /// Why it is ruled so, if it rests on a ruling. Backticks mark code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// What it governs.
    #[serde(default)]
    pub scope: Scope,
    /// Why no case can test it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub untestable: Option<String>,
}

/// What a clause governs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    /// Parsing and matching.
    #[default]
    Parser,
    /// How a crawler fetches the file.
    Fetch,
    /// An expectation that a user's own case brings, whatever the RFC says.
    User,
}

impl Clause {
    /// Every clause, in the order of `clauses.yaml`.
    pub fn all() -> &'static [Clause] {
        static CLAUSES: LazyLock<Vec<Clause>> = LazyLock::new(|| {
            serde_yaml::from_str(include_str!("../clauses.yaml"))
                .expect("the tests load clauses.yaml")
        });
        &CLAUSES
    }

    /// The clause called `id`.
    pub fn get(id: &str) -> Option<&'static Clause> {
        Self::all().iter().find(|clause| clause.id == id)
    }

    /// The address of its section in the RFC.
    pub fn link(&self) -> Option<String> {
        let section = self.section.as_ref()?;
        Some(format!("https://www.rfc-editor.org/rfc/rfc9309#section-{section}"))
    }
}
