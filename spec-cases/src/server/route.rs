//! How a crawler comes to each URL of a scenario.

use super::Server;

/// A longer chain of redirects is not followed to its end.
const MOST_REDIRECTS: usize = 100;

/// How a crawler comes to a URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route<'a> {
    /// The start page links to it.
    Link,
    /// It is the start URL.
    Start,
    /// The start URL or a link redirects to it.
    Redirect {
        /// That start URL or link.
        from: &'a str,
    },
    /// The start page has it as an image, a script or a style sheet.
    Asset,
    /// robots.txt names it as a sitemap.
    Sitemap,
    /// A sitemap lists it.
    Listed,
    /// Only the crawler's own search for robots.txt leads to it.
    Search,
}

impl Server {
    /// How a crawler comes to `url`, which is that of a check or of a response.
    pub fn route(&self, url: &str) -> Route<'_> {
        let has = |urls: &[String]| urls.iter().any(|other| other == url);
        let mut entries = std::iter::once(&self.start).chain(&self.links);
        if url == self.start {
            Route::Start
        } else if has(&self.links) {
            Route::Link
        } else if let Some(from) = entries.find(|entry| has(&self.redirects(entry))) {
            Route::Redirect { from }
        } else if has(&self.assets) {
            Route::Asset
        } else if self.responses.iter().any(|response| has(&response.lists)) {
            Route::Listed
        } else {
            match self.response(url) {
                Some(response) if response.is_sitemap() => Route::Sitemap,
                Some(_) => Route::Search,
                None => Route::Link,
            }
        }
    }

    /// The URLs that `url` redirects to, one after the other.
    pub fn redirects(&self, url: &str) -> Vec<String> {
        let next = |url: &str| self.response(url)?.target();
        std::iter::successors(next(url), |url| next(url)).take(MOST_REDIRECTS).collect()
    }

    /// Where the start page is, after any redirects.
    pub fn landing(&self) -> String {
        self.redirects(&self.start).pop().unwrap_or_else(|| self.start.clone())
    }
}
