//! What a run shows besides its failures. A baseline pins it, and `diff` compares it.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;
use repcheck_cases::{Check, Expect, Seconds};
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::{Judged, Results, Run};

/// Its name is that of a table in a baseline.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    IntoStaticStr,
    VariantArray,
    Serialize
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Pinned {
    /// By check: the verdict, where either conforms.
    Open,
    /// By check: why it shows nothing of a crawler.
    Caveats,
    /// By case.
    Sitemaps,
    /// By case and agent.
    CrawlDelays,
    /// By scenario: how often robots.txt was requested.
    Fetches,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Pin {
    Text(String),
    List(Vec<String>),
    Seconds(Seconds),
    Count(u32),
}

/// A place for a pin, with the check that it goes with.
pub struct Place<'a> {
    pub table: Pinned,
    pub key: String,
    pub judged: Judged<'a>,
    /// There is none where there is nothing to note, such as no sitemap.
    pub pin: Option<Pin>,
}

impl Results {
    /// Every place that `run` has looked at. That of a case comes once for each of its checks.
    pub fn pins<'a>(&'a self, run: &'a Run) -> impl Iterator<Item = Place<'a>> {
        let declared = run.sitemaps.iter().map(|list| (&list.case, &list.listed));
        let sitemaps: BTreeMap<_, _> = declared.chain(&run.other_sitemaps).collect();
        let delays: BTreeMap<_, _> =
            run.crawl_delays.iter().map(|it| ((&it.case, &it.agent), it.seconds)).collect();
        self.judged(run).flat_map(move |judged| {
            let (case, Check { id, agent, .. }) = (&judged.case.id, judged.check);
            let is_open = judged.expected == Expect::Either && judged.passed();
            let verdict = is_open.then(|| Pin::Text(judged.outcome.to_string()));
            // Some libraries keep sitemaps in a set, whose order varies.
            let listed = sitemaps.get(case).filter(|urls| !urls.is_empty());
            let listed = listed.map(|urls| Pin::List(urls.iter().cloned().sorted().collect()));
            let delay = delays.get(&(case, agent)).copied().flatten().map(Pin::Seconds);
            [
                (Pinned::Open, id.clone(), verdict),
                (Pinned::Caveats, id.clone(), run.caveats.get(id).cloned().map(Pin::Text)),
                (Pinned::Sitemaps, case.clone(), listed),
                (Pinned::CrawlDelays, format!("{case}:{agent}"), delay),
                (Pinned::Fetches, case.clone(), run.fetches.get(case).copied().map(Pin::Count)),
            ]
            .map(|(table, key, pin)| Place { table, key, judged, pin })
        })
    }
}

impl fmt::Display for Pin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::List(urls) => write!(f, "[{}]", urls.join(", ")),
            Self::Seconds(seconds) => seconds.fmt(f),
            Self::Count(count) => count.fmt(f),
        }
    }
}
