//! What the server holds for one crawl. URLs are as cases write them, not as they are on loopback.

use std::convert::Infallible;

use itertools::Itertools;
use repcheck_cases::{Delivery, Response, Server, Text};

const NOT_FOUND: u16 = 404;

pub struct Site {
    pub start: String,
    /// The links of the start page.
    pub links: Vec<String>,
    /// The first and the last of `links`.
    pub controls: [String; 2],
    pub resources: Vec<Resource>,
}

/// A response, with the bytes of its body.
#[derive(Clone)]
pub struct Resource {
    pub response: Response,
    pub body: Vec<u8>,
}

impl Site {
    /// The site of `server`, whose start page links to `probes`. Each body passes through `edit`.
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
        let controls = server.controls();
        let mut links = vec![controls[0].clone()];
        links.extend(probes.filter(|url| !server.answers(url)).map(str::to_owned));
        links.push(controls[1].clone());
        Ok(Self {
            start: server.start.clone(),
            links,
            controls,
            resources: server.responses.iter().map(resource).try_collect()?,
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

    /// Every URL that it has, in the order in which a crawl would reach them.
    pub fn urls(&self) -> impl Iterator<Item = &String> {
        let resources = self.resources.iter().map(|resource| &resource.response.url);
        resources.chain([&self.start]).chain(&self.links).unique()
    }

    /// Whether a crawler has to give up on some response.
    pub fn stalls(&self) -> bool {
        self.resources.iter().any(|resource| {
            matches!(resource.response.delivery, Delivery::Stall | Delivery::StallInBody)
        })
    }

    /// The answer to a request for `url` that has `earlier` ones before it.
    pub fn answer(&self, url: &str, earlier: usize, link: impl Fn(&str) -> String) -> Resource {
        if let Some(resource) = self.resources_at(url).take(earlier + 1).last() {
            return resource.clone();
        }
        let mut response = Response::plain(url);
        let mut links = &[][..];
        if url == self.start {
            links = &self.links;
        } else if !self.links.iter().any(|link| link == url) {
            response.status = NOT_FOUND;
        }
        (response.headers).insert("content-type".to_owned(), "text/html; charset=utf-8".to_owned());
        let page = maud::html! {
            (maud::DOCTYPE)
            html {
                head {
                    title { "repcheck" }
                }
                body {
                    @for url in links {
                        "\n"
                        p {
                            a href=(link(url)) { "a page" }
                        }
                    }
                    "\n"
                }
            }
        };
        Resource { response, body: page.into_string().into_bytes() }
    }
}
