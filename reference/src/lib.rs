//! A robots.txt matcher that a crawler can ship. It follows [RFC 9309], or Google's library.
//!
//! ```
//! use repcheck_reference::{Profile, Reason, Rules};
//!
//! let body = b"user-agent: *\ndisallow: /shop/\nallow: /shop/*.html$\n";
//! let rules = Rules::parse(body, "foobot", Profile::Rfc9309);
//! assert!(rules.allows("https://example.com/shop/hats.html"));
//! assert!(!rules.allows("https://example.com/shop/cart"));
//!
//! let Reason::Rule(rule) = rules.decide("/shop/cart").reason else { panic!() };
//! assert_eq!((rule.line, rule.pattern), (2, &b"/shop/"[..]));
//! ```
//!
//! Any bytes are a robots.txt and any text is a URL: nothing here fails or panics, and no pattern
//! causes backtracking. Fetching and caching the file are left to the crawler.
//!
//! [`Rules`] borrows from the body. [`Rules::into_owned`] frees it, to keep or to share:
//!
//! ```
//! # use repcheck_reference::{Profile, Rules};
//! # use std::{sync::Arc, thread};
//! let body = b"user-agent: *\ndisallow: /private".to_vec();
//! let rules = Arc::new(Rules::parse(&body, "foobot", Profile::Rfc9309).into_owned());
//! drop(body);
//! assert!(thread::spawn(move || rules.allows("/public")).join().unwrap());
//! ```
//!
//! # Profiles
//!
//! Where the RFC leaves a question open, [`Profile::Rfc9309`] does what the site's owner evidently
//! meant, and otherwise what Google's library does. So both profiles skip a byte order mark, accept
//! common misspellings of a key and a missing colon, end a line's content at a NUL, and rank rules
//! by the length of the pattern, `*` and `$` included. They differ here:
//!
//! | | `Rfc9309` | `Google` |
//! |---|---|---|
//! | A line that [`SIZE_LIMIT`] cuts | Dropped | Used as cut |
//! | A long line | Read whole | Cut at 16,663 bytes |
//! | `disallow-ai: /` | An unknown record | A rule: keys match by prefix |
//! | `user-agent: MJ12bot` | Names `MJ12bot` | Names `MJ` |
//! | `/%7Ea b` against `/~a%20b` | Equal | Different |
//! | A URL with raw non-ASCII text or lower-case hex | Normalised | Taken as it is |
//! | `%2A` and `%24` in a pattern | Also match `*` and `$` | Match only themselves |
//! | `?u=https://a` against `?u=https%3A%2F%2Fa` | Equal | Different |
//! | `allow: /d/index.html` | Opens that page | Also opens `/d/` |
//! | `/robots.txt` | Allowed, unless the winning rule names it | Like any path |
//!
//! [RFC 9309]: https://www.rfc-editor.org/rfc/rfc9309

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

#[doc(hidden)]
pub mod plain;

// The same answers in less time.
mod fast;

pub use decision::{Decision, Reason};
pub use fast::{Rules, records};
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
