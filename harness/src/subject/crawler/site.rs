//! What the server holds for one crawl. URLs are as cases write them, not as they are on loopback.

use std::collections::BTreeSet;
use std::convert::Infallible;

use itertools::{Itertools, chain};
use repcheck_cases::{Delivery, Response, Route, Server, Text};

use super::pages;

const NOT_FOUND: u16 = 404;

pub struct Site {
    pub server: Server,
    /// Where the start page is, after any redirects.
    pub landing: String,
    /// The links of the start page.
    pub links: Vec<String>,
    /// The first and the last of `links`.
    pub controls: [String; 2],
    pub resources: Vec<Resource>,
    /// The URLs that it leads a crawler to. Those with no resource are pages with no links.
    pub pages: BTreeSet<String>,
}

/// A response, with the bytes of its body.
#[derive(Clone)]
pub struct Resource {
    pub response: Response,
    pub body: Vec<u8>,
}

impl Site {
    /// The site of `server`, which links to those of `probes` that it has no other route to. Each
    /// body passes through `edit`.
    pub fn new<'a, E>(
        server: &Server,
        robots: &Text,
        probes: impl Iterator<Item = &'a str>,
        edit: impl Fn(Vec<u8>) -> Result<Vec<u8>, E>,
    ) -> Result<Self, E> {
        let resource = |response: &Response| {
            let body = response.body_or(robots).map(Text::bytes);
            Ok(Resource { response: response.clone(), body: edit(body.unwrap_or_default())? })
        };
        let controls @ [first, last] = &server.controls();
        let linked = probes.filter(|url| server.route(url) == Route::Link).map(str::to_owned);
        let links = chain!([first.clone()], server.links.clone(), linked, [last.clone()]);
        let links = links.unique().collect_vec();
        let entries = chain([&server.start], &links);
        let redirected = entries.clone().flat_map(|url| server.redirects(url));
        let sitemaps = server.responses.iter().filter(|response| response.is_sitemap());
        let of_sitemaps = sitemaps.flat_map(|map| chain([&map.url], &map.lists));
        let pages =
            chain!(entries, &server.assets, of_sitemaps).cloned().chain(redirected).collect();
        Ok(Self {
            server: server.clone(),
            landing: server.landing(),
            controls: controls.clone(),
            resources: server.responses.iter().map(resource).try_collect()?,
            links,
            pages,
        })
    }

    /// A site that gives `robots` with no ado.
    pub fn plain(robots: &[u8], probes: &[&str]) -> Self {
        let (robots, probes) = (Text::from_bytes(robots), probes.iter().copied());
        let Ok(site) = Self::new(&Server::plain(), &robots, probes, Ok::<_, Infallible>);
        site
    }

    /// The responses for `url`, in the order in which they are given.
    pub fn resources_at<'a>(&'a self, url: &str) -> impl Iterator<Item = &'a Resource> {
        (self.resources.iter()).filter(move |resource| resource.response.url == url)
    }

    /// Every URL that it has, roughly in the order in which a crawl would reach them.
    pub fn urls(&self) -> impl Iterator<Item = &String> {
        let resources = self.resources.iter().map(|resource| &resource.response.url);
        let searched = resources.filter(|url| !self.pages.contains(*url));
        chain!(searched, [&self.server.start, &self.landing], &self.links, &self.pages).unique()
    }

    /// Whether a crawler has to give up on some response.
    pub fn stalls(&self) -> bool {
        self.resources.iter().any(|resource| {
            matches!(resource.response.delivery, Delivery::Stall | Delivery::StallInBody)
        })
    }

    /// The answer to a request for `url` that has `earlier` ones before it. `real` gives a URL as
    /// it is on loopback.
    pub fn answer(&self, url: &str, earlier: usize, real: impl Fn(&str) -> String) -> Resource {
        let all_real = |urls: &[String]| urls.iter().map(|url| real(url)).collect_vec();
        let typed = |mut response: Response, media_type: &str, body: String| {
            let header = response.headers.entry("content-type".to_owned());
            header.or_insert_with(|| Some(media_type.to_owned()));
            Resource { response, body: body.into_bytes() }
        };
        let mut response = Response::plain(url);
        match self.resources_at(url).take(earlier + 1).last().cloned() {
            Some(Resource { response, .. }) if response.is_sitemap() => {
                let body = pages::sitemap(&all_real(&response.lists));
                typed(response, "application/xml", body)
            }
            Some(mut resource) => {
                resource.body.extend(self.sitemap_lines(&resource, &real).bytes());
                resource
            }
            None if url == self.landing => {
                let body = pages::html(&all_real(&self.links), &all_real(&self.server.assets));
                typed(response, pages::HTML, body)
            }
            None if self.server.route(url) == Route::Asset => {
                typed(response, pages::asset_type(url), String::new())
            }
            None => {
                if !self.pages.contains(url) {
                    response.status = NOT_FOUND;
                }
                typed(response, pages::HTML, pages::html(&[], &[]))
            }
        }
    }

    /// The lines that name the site's sitemaps, if `resource` is its robots.txt.
    fn sitemap_lines(&self, resource: &Resource, real: impl Fn(&str) -> String) -> String {
        let Response { url, body, .. } = &resource.response;
        if body.is_some() || self.pages.contains(url) || !resource.is_file() {
            return String::new();
        }
        let sitemaps = self.server.responses.iter().filter(|response| response.is_sitemap());
        sitemaps.map(|sitemap| format!("\nSitemap: {}\n", real(&sitemap.url))).collect()
    }
}

impl Resource {
    /// Whether it is a successful download.
    pub fn is_file(&self) -> bool {
        (200..300).contains(&self.response.status) && self.response.delivery.is_complete()
    }
}
