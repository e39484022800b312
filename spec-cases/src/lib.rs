#![doc = include_str!("../README.md")]
//!
#![doc = include_str!("../FORMAT.md")]
#![deny(missing_docs)]

mod case;
mod clause;
mod conformance;
mod crawler_fault;
mod error;
mod file;
mod seconds;
mod server;
mod suite;
mod text;
mod verdict;
mod yaml;

pub use case::{Case, Check, DEFAULT_AGENT, ORIGIN, digest, short_url};
pub use clause::{Clause, Scope};
pub use conformance::Conformance;
pub use crawler_fault::CrawlerFault;
pub use error::Error;
pub use file::{schema, to_yaml};
pub use seconds::Seconds;
pub use server::{
    Coding, Delivery, OTHER_HOST, OTHER_PORT, ROBOTS_URL, Response, Route, START_URL, Server,
    is_plain_path, may_lead_away, origin_of, split_served,
};
pub use suite::{Suite, checks};
pub use text::Text;
pub use verdict::{Expect, Level, Profile, Verdict};
pub use yaml::{MAX_BYTES as MAX_FILE_BYTES, utf8};
