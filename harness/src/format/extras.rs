//! What a parser offers besides verdicts. The RFC does not govern it, so it is only shown and pinned.

use std::collections::BTreeSet;

use repcheck_cases::{Case, Seconds};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SitemapList {
    pub case: String,
    pub listed: Vec<String>,
    pub as_expected: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CrawlDelay {
    pub case: String,
    pub agent: String,
    pub seconds: Option<Seconds>,
    /// Null where the case expects nothing.
    pub as_expected: Option<bool>,
}

impl SitemapList {
    /// Nothing fixes the order of sitemaps, or whether a repeated one is listed twice.
    pub fn new(case: &Case, listed: Vec<String>) -> Self {
        let as_expected =
            listed.iter().collect::<BTreeSet<_>>() == case.sitemaps.iter().flatten().collect();
        Self { case: case.id.clone(), listed, as_expected }
    }
}

impl CrawlDelay {
    /// To a crawler, no delay is a delay of 0.
    pub fn new(case: &Case, agent: &str, seconds: Option<Seconds>) -> Self {
        let is_it = |expected: &Option<Seconds>| {
            expected.unwrap_or_default() == seconds.unwrap_or_default()
        };
        let as_expected = case.crawl_delays.get(agent).map(is_it);
        Self { case: case.id.clone(), agent: agent.to_owned(), seconds, as_expected }
    }
}
