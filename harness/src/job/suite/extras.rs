//! Asking for sitemaps and crawl delays.

use bstr::ByteSlice;
use itertools::Itertools;
use repcheck_cases::Case;
use repcheck_oracle::Request;

use crate::format::{CrawlDelay, Run, SitemapList};
use crate::subject::{Extras, Halt, Implementation, Played};

/// A case that expects no extras is asked for them if it is small, and has one of these in any spelling.
const SIGNS: [&str; 2] = ["map", "dela"];
const MOST_BYTES: usize = 4096;
const BATCH_CASES: usize = 16;

pub fn add(
    implementation: &mut dyn Implementation,
    cases: &[Case],
    run: &mut Run,
) -> Result<(), Halt> {
    let cases = cases.iter().filter(|case| may_have_extras(case)).collect_vec();
    let mut all = Vec::new();
    for batch in cases.chunks(BATCH_CASES) {
        all.extend(
            implementation.extras(&batch.iter().map(|&case| Request::from(case)).collect_vec())?,
        );
    }
    // Where a parser that offers them broke down, it has given none.
    let offers_sitemaps = all.iter().any(|extras| extras.sitemaps.is_some());
    let offers_delays = all.iter().any(|extras| extras.crawl_delays.is_some());
    for (case, Extras { sitemaps, crawl_delays }) in cases.into_iter().zip(all) {
        let listed = sitemaps.unwrap_or_default();
        if offers_sitemaps && case.sitemaps.is_some() {
            run.sitemaps.push(SitemapList::new(case, listed));
        } else if !listed.is_empty() {
            run.other_sitemaps.insert(case.id.clone(), listed);
        }
        let seconds = crawl_delays.into_iter().flatten().pad_using(case.checks.len(), |_| None);
        let by_agent = case.checks.iter().zip(seconds).unique_by(|(check, _)| &check.agent);
        let delays = by_agent.map(|(check, seconds)| CrawlDelay::new(case, &check.agent, seconds));
        let is_notable = |it: &CrawlDelay| it.seconds.is_some() || it.as_expected.is_some();
        run.crawl_delays.extend(delays.filter(|delay| offers_delays && is_notable(delay)));
    }
    Ok(())
}

/// Adds what a crawler was seen to do in the scenario `case`.
pub fn add_of_crawl(case: &Case, played: &Played, run: &mut Run) {
    run.fetches.extend(played.fetches.map(|count| (case.id.clone(), count)));
    if let Some((has_waited, (agent, delay))) =
        played.has_waited.zip(case.crawl_delays.first_key_value())
    {
        run.crawl_delays.push(CrawlDelay::new(case, agent, delay.filter(|_| has_waited)));
    }
}

fn may_have_extras(case: &Case) -> bool {
    case.sitemaps.is_some()
        || !case.crawl_delays.is_empty()
        || case.robots.len() <= MOST_BYTES && {
            let robots = case.robots.bytes().to_ascii_lowercase();
            SIGNS.iter().any(|sign| robots.contains_str(sign))
        }
}
