//! A fetcher follows no links, so it is run once for each URL that a crawler would have found.

use itertools::{Itertools, chain};
use repcheck_cases::{Case, Check, Expect, ORIGIN, Route, Server, origin_of};

use super::Crawler;
use super::download::Download;
use super::site::Site;
use super::visit::Visit;
use crate::format::Answer;
use crate::subject::Halt;

pub const FETCHES_ONE: &str = "it fetches one URL, and follows no links";
/// The clause whose scenarios need several pages in one crawl.
const CACHING_CLAUSE: &str = "caching";

/// The URL to give a fetcher for `check`, which is one of `case`, if the check applies to it.
pub fn entry(case: &Case, server: &Server, check: &Check) -> Option<String> {
    let needs_several_pages =
        check.clause == CACHING_CLAUSE || server.count_fetches || !case.crawl_delays.is_empty();
    match server.route(&check.url) {
        _ if needs_several_pages => None,
        Route::Link => (server.landing() == server.start).then(|| check.url.clone()),
        Route::Redirect { from } => Some(from.to_owned()),
        Route::Search => server.controls().into_iter().next(),
        Route::Start | Route::Asset | Route::Sitemap | Route::Listed => None,
    }
}

/// The kind of error that `crash` names, such as `PermissionError`.
pub fn exception(crash: &Answer) -> Option<&str> {
    let (ending, line) = crash.message.as_ref()?.split_once("; ")?;
    line.split(": ").next().filter(|_| !ending.starts_with("signal"))
}

impl Crawler {
    /// Runs it on each of `urls`.
    pub(super) fn fetch<'u>(
        &self,
        site: &Site,
        urls: impl IntoIterator<Item = &'u str>,
        agent: &str,
    ) -> Result<Visit, Halt> {
        let mut all = Visit::default();
        for url in urls.into_iter().unique() {
            let mut visit = self.launcher.visit(site, url, agent)?;
            visit
                .crash
                .take_if(|it| self.refusal.is_some() && exception(it) == self.refusal.as_deref());
            all.merge(visit);
        }
        Ok(all)
    }

    /// Its runs for the checks of `case`, and the control links that it was given.
    pub(super) fn fetch_scenario<'s>(
        &self,
        case: &Case,
        site: &'s Site,
        agent: &str,
    ) -> Result<(Visit, &'s [String]), Halt> {
        let entries =
            case.checks.iter().filter_map(|check| entry(case, &site.server, check)).collect_vec();
        let more = site.server.links.iter().filter(|_| !entries.is_empty());
        let mut visit = self.fetch(site, chain(&entries, more).map(String::as_str), agent)?;
        let has_fetched =
            site.pages.iter().any(|url| visit.requested(url) && origin_of(url) == Some(ORIGIN));
        let needs_control = !has_fetched
            && !site.server.may_stop
            && case.checks.iter().any(|check| check.rfc9309 == Expect::Disallow)
            && !Download::of(ORIGIN, site, &visit).files().is_empty();
        let controls = &site.controls[..usize::from(needs_control)];
        visit.merge(self.fetch(site, controls.iter().map(String::as_str), agent)?);
        Ok((visit, controls))
    }
}
