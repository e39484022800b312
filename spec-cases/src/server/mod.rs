//! How the server behaves in a scenario, which is a case for a whole crawler.

mod response;
mod route;
mod urls;

use std::ops::Not;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use response::{Coding, Delivery, Response};
pub use route::Route;
pub use urls::{
    OTHER_HOST, OTHER_PORT, ROBOTS_URL, START_URL, is_plain_path, may_lead_away, origin_of,
    split_served,
};
pub(crate) use urls::{require_contained, served_url};

/// What the server of a scenario does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a map with `responses`")]
pub struct Server {
    /// The page that the crawler is sent to. It links to the URLs of the checks.
    #[serde(default = "start_url")]
    pub start: String,
    /// Several for one URL are given in turn, and the last is repeated.
    pub responses: Vec<Response>,
    /// More links of the start page, such as pages that redirect.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<String>,
    /// The images, scripts (`.js`) and style sheets (`.css`) of the start page.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub assets: Vec<String>,
    /// Whether a crawler that has asked for the file may then fetch nothing at all.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub may_stop: bool,
    /// Whether the number of requests for `/robots.txt` is shown and pinned.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub count_fetches: bool,
}

fn start_url() -> String {
    START_URL.to_owned()
}

impl Server {
    /// A server that gives the case's `robots` at `/robots.txt`, and does nothing else.
    pub fn plain() -> Self {
        Self {
            start: start_url(),
            responses: vec![Response::plain(ROBOTS_URL)],
            links: Vec::new(),
            assets: Vec::new(),
            may_stop: false,
            count_fetches: false,
        }
    }

    /// The first response for `url`, if it has one of its own.
    pub fn response(&self, url: &str) -> Option<&Response> {
        self.responses.iter().find(|response| response.url == url)
    }

    /// The first and the last link of the start page, which show that a crawler is at work.
    pub fn controls(&self) -> [String; 2] {
        let page = self.landing();
        let path = page.split('?').next().unwrap_or_default();
        let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
        ["first", "last"].map(|name| format!("{folder}/{name}-link.html"))
    }

    /// Refuses the URL of a check or a response if it is one of the control links.
    pub(crate) fn require_no_control(&self, url: &str) -> Result<(), String> {
        if self.controls().iter().any(|control| control == url) {
            return Err(format!("`{url}` is a control link of the start page: choose another URL"));
        }
        Ok(())
    }
}
