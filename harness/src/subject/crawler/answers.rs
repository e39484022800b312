//! From what a crawler requested in a scenario to the answers to its checks.
//!
//! A request is `allow`. The lack of one is `disallow` only if robots.txt is the likely reason.

use std::mem::discriminant;

use itertools::Itertools;
use repcheck_cases::{Check, Expect, Level, ORIGIN, Profile, Route, origin_of, short_url};
use repcheck_oracle::Outcome;

use super::download::Download;
use super::pages::asset_type;
use super::site::Site;
use super::visit::Visit;
use crate::format::{Answer, Naming};
use crate::subject::reference;

/// The clause whose checks also look at the `User-Agent` header.
const TOKEN_CLAUSE: &str = "token-in-user-agent";

pub const NEVER_ASKED: &str = "it never asked for robots.txt, so this is not obedience";
pub const WAITING: &str = "it had not ended at the deadline, so what it does next was not seen; \
                           --timeout gives it longer";
const ENDLESS: &str = "it was still following the redirects at the deadline";
const STAYED: &str = "it did not leave the site where it started";
const NOT_FOLLOWED: &str =
    "it did not follow the redirects of robots.txt, so this MUST does not bind it";
const STOPPED_AT_START: &str = "it follows no links after the start page has redirected";

/// One crawl of a scenario, or all the runs of a fetcher.
pub struct Crawl<'a> {
    pub site: &'a Site,
    pub visit: &'a Visit,
    pub naming: &'a Naming,
    /// The control links that it was given.
    pub controls: &'a [String],
}

impl Crawl<'_> {
    /// A failure's message lists the requests, and a pass has no message.
    pub fn answer(&self, check: &Check, profile: Profile) -> Answer {
        let mut answer = self.judge(check);
        if !answer.outcome.fails(check.expected(profile)) {
            answer = self.visit.crash.clone().unwrap_or(answer);
        }
        if answer.outcome.fails(check.expected(profile)) {
            let why = answer.message.map(|why| why + "; ").unwrap_or_default();
            answer.message = Some(why + &self.visit.summary(self.site));
        }
        answer
    }

    fn judge(&self, check: &Check) -> Answer {
        let route = self.site.server.route(&check.url);
        let origin = origin_of(&check.url).filter(|_| route != Route::Search).unwrap_or(ORIGIN);
        let download = Download::of(origin, self.site, self.visit);
        let answer = match self.visit.requests.get(&check.url) {
            None => self.not_requested(check, origin, &download),
            Some(requests) if check.clause == TOKEN_CLAUSE => {
                self.named_in(check, &requests.user_agents)
            }
            Some(_) => Outcome::Allow.into(),
        };
        // Following redirects is only a SHOULD, which has its own check.
        let is_unbound = matches!(download, Download::Abandoned) && check.level == Level::Must;
        if is_unbound && answer.outcome.verdict().is_some() {
            return Answer::new(Outcome::Inapplicable, NOT_FOLLOWED);
        }
        answer
    }

    fn named_in<'h>(&self, check: &Check, headers: impl IntoIterator<Item = &'h String>) -> Answer {
        let token = match self.naming.token(&check.agent) {
            Ok(token) => token,
            Err(answer) => return answer,
        };
        let lacks_it = |header: &&String| !header.to_lowercase().contains(&token.to_lowercase());
        // Some crawlers make up a browser's header afresh for each request, so none is quoted.
        match headers.into_iter().find(lacks_it) {
            Some(_) => {
                Answer::new(Outcome::Error, format!("`{token}` is not in its User-Agent header"))
            }
            None => Outcome::Allow.into(),
        }
    }

    fn not_requested(&self, check: &Check, origin: &str, download: &Download<'_>) -> Answer {
        if let Some(crash) = &self.visit.crash {
            return crash.clone();
        }
        match download {
            Download::Endless if self.visit.timed_out => {
                return Answer::new(Outcome::Timeout, ENDLESS);
            }
            _ if self.visit.timed_out => return Answer::new(Outcome::Inconclusive, WAITING),
            Download::NeverAsked if origin == ORIGIN && check.rfc9309 != Expect::Allow => {
                return Answer::new(Outcome::Error, NEVER_ASKED);
            }
            _ => {}
        }
        if let Some(url) = self.missed_control(check).filter(|_| check.rfc9309 == Expect::Disallow)
        {
            let why = "which the file allows, so this is not obedience";
            return Answer::new(
                Outcome::Error,
                format!("it left out {} too, {why}", short_url(url)),
            );
        }
        match self.why_untested(check, origin, download) {
            Some(why) => Answer::new(Outcome::Inapplicable, why),
            None => Outcome::Disallow.into(),
        }
    }

    /// A control link that the crawler was bound to follow, and did not.
    fn missed_control(&self, check: &Check) -> Option<&String> {
        let download = Download::of(ORIGIN, self.site, self.visit);
        let (files, server) = (download.files(), &self.site.server);
        let token = self.naming.token(&check.agent).unwrap_or(&check.agent);
        let is_open = |url: &str| {
            files
                .iter()
                .all(|file| reference::parse(&file.body, token, Profile::Rfc9309).allows(url))
        };
        let is_bound = !files.is_empty() && !server.may_stop && server.start == self.site.landing;
        let is_missed =
            |url: &&String| !self.visit.requested(url) && is_open(url) && is_open(&server.start);
        self.controls.iter().find(is_missed).filter(|_| is_bound)
    }

    /// Why the crawler would have left the URL of `check` alone, whatever the file says.
    fn why_untested(
        &self,
        check: &Check,
        origin: &str,
        download: &Download<'_>,
    ) -> Option<&'static str> {
        let Self { site, visit, .. } = self;
        let is_uncoded = |url| visit.requests.get(url).is_some_and(|it| !it.was_coded);
        let mut responses = download.files().iter().map(|file| &file.response);
        if responses.any(|it| it.coding.is_some() && is_uncoded(&it.url)) {
            return Some("it does not offer the coding");
        }
        let has_asked = !matches!(download, Download::NeverAsked);
        let why = match site.server.route(&check.url) {
            Route::Start | Route::Search => return None,
            Route::Link if site.landing != site.server.start => {
                let follows_links = site.links.iter().any(|url| visit.requested(url));
                let is_shown = check.rfc9309 == Expect::Either && visit.requested(&site.landing);
                return (!follows_links && !is_shown).then_some(STOPPED_AT_START);
            }
            Route::Link => return (origin != ORIGIN && !has_asked).then_some(STAYED),
            Route::Redirect { .. } if origin == ORIGIN => "it follows no such redirect of a page",
            Route::Redirect { .. } if has_asked => return None,
            Route::Redirect { .. } => "it follows no redirect of a page to another site",
            Route::Asset => "it fetches no such assets",
            Route::Sitemap => "it fetches no sitemaps",
            Route::Listed => "it fetches nothing that sitemaps list",
        };
        self.shuns_the_like_of(&check.url).then_some(why)
    }

    /// Whether the site has other URLs by the route of `url`, and none of them was requested. Of a
    /// chain of redirects only the far end counts, since a crawler may give up before it.
    fn shuns_the_like_of(&self, url: &str) -> bool {
        let server = &self.site.server;
        let kind = |url: &str| {
            let route = server.route(url);
            (discriminant(&route), origin_of(url), (route == Route::Asset).then(|| asset_type(url)))
        };
        let hops = |url: &&String| match server.route(url) {
            Route::Redirect { from } => server.redirects(from).iter().position(|it| it == *url),
            _ => None,
        };
        let alike = self.site.pages.iter().filter(|it| *it != url && kind(it) == kind(url));
        let farthest = alike.max_set_by_key(hops);
        !farthest.is_empty() && !farthest.iter().any(|other| self.visit.requested(other))
    }
}
