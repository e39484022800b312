//! The rewrite that makes a parser right on an input.

use repcheck_oracle::Input;
use repcheck_oracle::cure::Rewrite;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Two inputs with one verdict, which differ by one rewrite. The parser is right on only the second.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cure {
    /// The name of the rewrite.
    pub name: String,
    pub wrong: Input,
    pub right: Input,
}

impl Cure {
    /// `None` if no rewrite has this name any more.
    pub fn rewrite(&self) -> Option<Rewrite> {
        self.name.parse().ok()
    }

    pub fn names_a_stage(&self) -> bool {
        self.rewrite().is_some_and(Rewrite::names_a_stage)
    }
}
