//! How the server behaves in a scenario, which is a case for a whole crawler.

use std::collections::BTreeMap;

use bstr::ByteSlice;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{ORIGIN, Text};

/// The start page of a scenario that names none.
pub const START_URL: &str = "https://example.com/start.html";
/// Where the rules for [`ORIGIN`] are.
pub const ROBOTS_URL: &str = "https://example.com/robots.txt";
/// The same host as [`ORIGIN`], on another port.
pub const OTHER_PORT: &str = "https://example.com:8181";
/// Another host than [`ORIGIN`], on the same port.
pub const OTHER_HOST: &str = "https://other.example.com";
/// Headers that follow from the other fields of a response.
const OWN_HEADERS: [&str; 4] = ["connection", "content-length", "location", "transfer-encoding"];

/// What the server of a scenario does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a map with `responses`")]
pub struct Server {
    /// The page that the crawler is sent to. It links to the URLs of the checks.
    #[serde(default = "start_url")]
    pub start: String,
    /// Several for one URL are given in turn, and the last is repeated.
    pub responses: Vec<Response>,
}

/// The server's answer to a request for one URL.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a response, such as {url: /robots.txt, status: 503}")]
pub struct Response {
    /// What is requested.
    pub url: String,
    /// The HTTP status.
    #[serde(default = "ok")]
    pub status: u16,
    /// Where a redirect leads.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<String>,
    /// More headers. The content type is `text/plain` unless one of them says otherwise.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub headers: BTreeMap<String, String>,
    /// A body other than the case's `robots`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub body: Option<Text>,
    /// How it is sent, or fails to be.
    #[serde(default)]
    pub delivery: Delivery,
}

/// How a response is sent, or fails to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Delivery {
    /// With a `Content-Length`.
    #[default]
    Whole,
    /// In chunks that end in the middle of lines.
    Chunked,
    /// With no length: the end of the connection ends the body.
    UntilClose,
    /// The connection ends after half of the announced body.
    CutShort,
    /// Half of the body in chunks, and then a chunk size that is no number.
    BadChunk,
    /// Half of the body, and then silence.
    StallInBody,
    /// A status line with no number in it.
    BadStatus,
    /// Silence.
    Stall,
    /// The connection is closed with no response.
    HangUp,
    /// The connection is reset with no response.
    Reset,
}

fn start_url() -> String {
    START_URL.to_owned()
}

fn ok() -> u16 {
    200
}

impl Delivery {
    /// Whether the client gets the response in full.
    pub fn is_complete(self) -> bool {
        matches!(self, Self::Whole | Self::Chunked | Self::UntilClose)
    }
}

impl Server {
    /// A server that gives the case's `robots` at `/robots.txt`, and does nothing else.
    pub fn plain() -> Self {
        Self { start: start_url(), responses: vec![Response::plain(ROBOTS_URL)] }
    }

    /// Whether `url` has a response of its own. The start page does not link to such a URL.
    pub fn answers(&self, url: &str) -> bool {
        self.responses.iter().any(|response| response.url == url)
    }

    /// The first and the last link of the start page, which show that a crawler is at work.
    pub fn controls(&self) -> [String; 2] {
        let folder = self.start.rsplit_once('/').map_or("", |(folder, _)| folder);
        ["first", "last"].map(|name| format!("{folder}/{name}-link.html"))
    }

    /// Refuses the URL of a check or a response if it is one of the server's own pages.
    pub(crate) fn require_free(&self, url: &str) -> Result<(), String> {
        if self.start == url || self.controls().iter().any(|control| control == url) {
            return Err(format!(
                "`{url}` is the start page or one of its control links: choose another URL"
            ));
        }
        Ok(())
    }
}

impl Response {
    /// A 200 for `url`, sent whole.
    pub fn plain(url: &str) -> Self {
        Self {
            url: url.to_owned(),
            status: ok(),
            location: None,
            headers: BTreeMap::new(),
            body: None,
            delivery: Delivery::Whole,
        }
    }

    /// Its body, in a case whose file is `robots`.
    pub fn body_or<'a>(&'a self, robots: &'a Text) -> Option<&'a Text> {
        let bare = self.location.is_some() || self.forbids_body();
        self.body.as_ref().or((!bare).then_some(robots))
    }

    fn forbids_body(&self) -> bool {
        matches!(self.status, 204 | 205 | 304)
    }

    /// Makes its URL whole. An error has the name of the faulty field, and the cause.
    pub(crate) fn resolve(&mut self) -> Result<(), (&'static str, String)> {
        self.url = served_url(&self.url).map_err(|cause| ("url", cause))?;
        if !(200..600).contains(&self.status) {
            return Err(("status", "a status is from 200 to 599".to_owned()));
        }
        if let Some(location) = &self.location {
            served_url(location).map_err(|cause| ("location", cause))?;
            if !(300..400).contains(&self.status) {
                let cause = "`location` goes with a status from 300 to 399";
                return Err(("location", cause.to_owned()));
            }
        }
        for (name, value) in &self.headers {
            require_header(name, value).map_err(|cause| ("headers", cause))?;
        }
        match &self.body {
            Some(_) if self.forbids_body() => {
                Err(("body", format!("a {} has no body", self.status)))
            }
            Some(body) => require_contained(body).map_err(|cause| ("body", cause)),
            None => Ok(()),
        }
    }
}

/// The origin and the path of `url`, if it is on one of the sites that a scenario has.
pub fn split_served(url: &str) -> Option<(&'static str, &str)> {
    if url.starts_with('/') {
        return Some((ORIGIN, url));
    }
    [ORIGIN, OTHER_PORT, OTHER_HOST].into_iter().find_map(|origin| {
        let path = url.strip_prefix(origin)?;
        path.starts_with('/').then_some((origin, path))
    })
}

/// Whether crawlers request `path` as it is written: they escape, cut or tidy any other.
pub fn is_plain_path(path: &str) -> bool {
    let before_query = path.split('?').next().unwrap_or(path);
    let plain = |c: char| c.is_ascii_alphanumeric() || "-._~/?=&;:@,+!$*()%".contains(c);
    path.chars().all(plain)
        && !path.ends_with('?')
        && !before_query.contains("//")
        && !before_query.split('/').any(|part| part == "." || part == "..")
}

/// `url` made whole, if a scenario can serve it.
pub(crate) fn served_url(url: &str) -> Result<String, String> {
    match split_served(url) {
        Some((origin, path)) if is_plain_path(path) => Ok(format!("{origin}{path}")),
        Some(_) => Err(format!(
            "crawlers would rewrite `{}`: a scenario's URL has no `//`, dot segment, \
             fragment or character that needs escaping",
            url.escape_debug()
        )),
        None => Err(format!(
            "`{}` is not served: give a path, or a URL under {ORIGIN}/, {OTHER_PORT}/ or {OTHER_HOST}/",
            url.escape_debug()
        )),
    }
}

/// Whether `body` could lead a crawler off loopback, by a sitemap or a URL outside a rule.
pub fn may_lead_away(body: &[u8]) -> bool {
    // Without its NULs, UTF-16 reads as ASCII.
    let text = body.replace(b"\0", b"").to_ascii_lowercase();
    text.split(|byte| b"\r\n".contains(byte)).any(|line| {
        let is_rule = line.starts_with(b"allow:") || line.starts_with(b"disallow:");
        let has_sitemap = line.contains_str("sitemap") || line.contains_str("site-map");
        !is_rule && (has_sitemap || line.contains_str("//"))
    })
}

pub(crate) fn require_contained(body: &Text) -> Result<(), String> {
    if may_lead_away(&body.bytes()) {
        return Err(
            "a sitemap, or `//` outside a rule, could lead a crawler off this machine".to_owned()
        );
    }
    Ok(())
}

fn require_header(name: &str, value: &str) -> Result<(), String> {
    let shown = name.escape_debug();
    if name.is_empty() || !name.chars().all(|c| c.is_ascii_lowercase() || c == '-') {
        Err(format!("write the header `{shown}` in lower-case letters and `-`"))
    } else if OWN_HEADERS.contains(&name) {
        Err(format!("the header `{shown}` follows from `location` and `delivery`"))
    } else if !value.chars().all(|c| c == ' ' || c.is_ascii_graphic()) || value.contains("//") {
        Err(format!("the header `{shown}` must be one line of ASCII, with no `//`"))
    } else {
        Ok(())
    }
}
