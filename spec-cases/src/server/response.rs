//! The server's answer to one request.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::urls::{origin_of, require_contained, served_url};
use crate::Text;

/// Headers that follow from the other fields of a response.
const OWN_HEADERS: [&str; 4] = ["connection", "content-length", "location", "transfer-encoding"];
const MOST_SECONDS: u8 = 60;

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
    /// More headers. The content type is `text/plain` unless one of them says otherwise, and null
    /// leaves a header out.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub headers: BTreeMap<String, Option<String>>,
    /// A body other than the case's `robots`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub body: Option<Text>,
    /// The URLs that it lists, if it is a sitemap. The case's `robots` then names it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lists: Vec<String>,
    /// The coding of its body, for a crawler that offers it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coding: Option<Coding>,
    /// The seconds that pass before it is sent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<u8>,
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

/// A content coding of HTTP.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Coding {
    /// RFC 1952.
    Gzip,
    /// The zlib format, RFC 1950.
    Deflate,
    /// Brotli, RFC 7932.
    Br,
    /// Zstandard, RFC 8878.
    Zstd,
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

impl Response {
    /// A 200 for `url`, sent whole.
    pub fn plain(url: &str) -> Self {
        Self {
            url: url.to_owned(),
            status: ok(),
            location: None,
            headers: BTreeMap::new(),
            body: None,
            lists: Vec::new(),
            coding: None,
            after: None,
            delivery: Delivery::Whole,
        }
    }

    /// Its body, in a case whose file is `robots`.
    pub fn body_or<'a>(&'a self, robots: &'a Text) -> Option<&'a Text> {
        let bare = self.location.is_some() || self.forbids_body() || self.is_sitemap();
        self.body.as_ref().or((!bare).then_some(robots))
    }

    /// Whether it lists URLs.
    pub fn is_sitemap(&self) -> bool {
        !self.lists.is_empty()
    }

    /// The whole URL that it redirects to.
    pub fn target(&self) -> Option<String> {
        let location = self.location.as_ref().filter(|_| self.delivery.is_complete())?;
        let origin = if location.starts_with('/') { origin_of(&self.url)? } else { "" };
        Some(format!("{origin}{location}"))
    }

    fn forbids_body(&self) -> bool {
        matches!(self.status, 204 | 205 | 304)
    }

    /// Makes its URLs whole. An error has the name of the faulty field, and the cause.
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
            require_header(name, value.as_deref().unwrap_or_default())
                .map_err(|cause| ("headers", cause))?;
        }
        for url in &mut self.lists {
            *url = served_url(url).map_err(|cause| ("lists", cause))?;
        }
        if self.after > Some(MOST_SECONDS) {
            return Err((
                "after",
                format!("a response comes after at most {MOST_SECONDS} seconds"),
            ));
        }
        match &self.body {
            Some(_) if self.forbids_body() => {
                Err(("body", format!("a {} has no body", self.status)))
            }
            Some(_) if self.is_sitemap() => {
                Err(("body", "the body of a sitemap follows from `lists`".to_owned()))
            }
            Some(body) => require_contained(body).map_err(|cause| ("body", cause)),
            None => Ok(()),
        }
    }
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
