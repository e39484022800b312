#![doc = include_str!("../README.md")]
//!
//! ## A polite crawler
//!
//! This is `examples/polite.rs`, which passes `repcheck crawl`. It uses the crates `ureq` and `url`.
//!
#![doc = concat!("```no_run\n", include_str!("../examples/polite.rs"), "```")]
#![deny(missing_docs)]

// The meaning, in the order of the RFC's section 2.2: first the file,
mod line;
mod record;

// then the crawler's groups,
mod group;

// then the verdict for a URL.
mod encoding;
mod path;
mod pattern;
mod rule;

mod decision;

// What else a crawler needs: the other records, and section 2.3.
mod access;
mod extras;

#[doc(hidden)]
pub mod plain;

// The same answers in less time.
mod fast;

pub use access::{Access, Fetch, REDIRECT_LIMIT, robots_url};
pub use decision::{Decision, Reason};
pub use extras::{Extras, OtherRecord};
pub use fast::{Rules, choose_token, records};
pub use group::Group;
pub use record::{Key, Record};
pub use rule::{Rule, RuleKind};

/// How many bytes of a file are read: 500 KiB, the least that section 2.5 permits.
pub const SIZE_LIMIT: usize = 512_000;

/// Whose reading of robots.txt to follow. The [crate's first page](crate#profiles) compares them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Profile {
    /// The standard.
    #[default]
    Rfc9309,
    /// Google's open-source library, with the size limit that Google documents.
    Google,
}
