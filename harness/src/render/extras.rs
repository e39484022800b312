//! Sitemap lists and crawl delays, which stand apart from conformance.

use repcheck_cases::Seconds;

use super::document::{Document, gap, indented, listing, paragraph};
use super::line::plain;
use super::run::tally;
use crate::format::{Results, Run, Tally};
use crate::sys::visible;

const MOST_LISTED: usize = 10;

pub fn document(results: &Results, run: &Run) -> Document {
    let case = |id: &str| results.cases.iter().find(|case| case.id == id);
    let urls = |urls: &[String]| format!("[{}]", visible::brief(urls.join(", ")));
    let lists = run.sitemaps.iter().filter(|list| !list.as_expected).map(|list| {
        let expected = case(&list.case).and_then(|case| case.sitemaps.as_deref());
        format!(
            "{}: listed {}, not {}",
            list.case,
            urls(&list.listed),
            urls(expected.unwrap_or_default())
        )
    });
    let delays = run.crawl_delays.iter().filter(|it| it.as_expected == Some(false)).map(|it| {
        let expected = case(&it.case).and_then(|case| *case.crawl_delays.get(&it.agent)?);
        if case(&it.case).is_some_and(|case| case.server.is_some()) {
            return format!("{}: did not wait {}", it.case, delay(expected));
        }
        let agent = visible::brief(&it.agent);
        format!("{}: gave {agent} {}, not {}", it.case, delay(it.seconds), delay(expected))
    });
    let fetches = run.fetches.iter().map(|(case, &times)| {
        paragraph(format!(
            "Requests for robots.txt in {}, apart from conformance: {times}.",
            visible::text(case)
        ))
    });
    let end = (run.implementation.crawler.is_some()
        && run.crawl_delays.len() + run.fetches.len() > 0)
        .then(gap);
    part("Sitemap lists", run.sitemap_tally(), lists)
        + part("Crawl delays", run.delay_tally(), delays)
        + fetches.collect::<Document>()
        + end
}

pub fn delay(seconds: Option<Seconds>) -> String {
    seconds.map_or("no delay".to_owned(), |seconds| seconds.to_string())
}

fn part(what: &str, counted: Tally, others: impl Iterator<Item = String>) -> Document {
    if counted.total == 0 {
        return Document::default();
    }
    paragraph(plain(format!("{what}, apart from conformance: ")) + tally(counted) + " as expected.")
        + indented(listing(others.take(MOST_LISTED)))
}
