//! The causes of a crawler's failures.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::{Case, Check};

/// One thing that a crawler does wrong, and that may fail many checks.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CrawlerFault {
    /// A stable name.
    pub name: String,
    /// What the crawler does.
    pub description: String,
    /// How to mend it.
    pub hint: String,
    /// The clause that it breaks.
    pub clause: String,
    /// Whether many tools do this knowingly.
    #[serde(default)]
    pub disputed: bool,
    /// The checks that a crawler with this fault fails, every one.
    #[serde(default)]
    pub shown_by: Vec<String>,
    /// The topics, scenarios and checks whose failures it explains; `*` is any, a user's too.
    pub explains: Vec<String>,
    /// The outcomes that it leads to, as results name them.
    pub outcomes: Vec<String>,
}

impl CrawlerFault {
    /// Every fault. Of two that explain a failure, the earlier is the broader one.
    pub fn all() -> &'static [Self] {
        static FAULTS: LazyLock<Vec<CrawlerFault>> = LazyLock::new(|| {
            serde_yaml::from_str(include_str!("../crawler-faults.yaml"))
                .expect("the tests load crawler-faults.yaml")
        });
        &FAULTS
    }

    /// The fault called `name`.
    pub fn get(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|fault| fault.name == name)
    }

    /// Whether it reaches every scenario, whoever wrote it.
    pub fn is_general(&self) -> bool {
        self.explains.iter().any(|name| name == "*")
    }

    /// Whether it names `check`, which is one of the built-in scenario `case`.
    pub fn names(&self, case: &Case, check: &Check) -> bool {
        self.explains.iter().any(|name| [&case.topic, &case.id, &check.id].contains(&name))
    }
}
