//! Section 2.3: where the file is, and what the outcome of fetching it means.

use std::net::Ipv6Addr;

use crate::Profile;

/// How many consecutive redirects of a robots.txt to follow: the least that section 2.3.1.2 asks.
pub const REDIRECT_LIMIT: usize = 5;

const TOO_MANY_REQUESTS: u16 = 429;

/// How a crawler's request for a robots.txt ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fetch<'a> {
    /// The last response, after any redirects.
    Response {
        /// Its HTTP status.
        status: u16,
        /// Its body, which only a 2xx needs. Read at least one byte more than
        /// [`SIZE_LIMIT`](crate::SIZE_LIMIT) of a longer one, so that a cut line can be told from
        /// a whole one.
        body: &'a [u8],
    },
    /// There were more than [`REDIRECT_LIMIT`] redirects in a row.
    TooManyRedirects,
    /// No whole response came: a failed look-up, a reset, a timeout, or a body that broke off.
    NetworkError,
}

/// Section 2.3.1: what a fetch means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access<'a> {
    /// The rules of this file apply.
    Successful(&'a [u8]),
    /// There is no file, so every URL is allowed.
    Unavailable,
    /// The file is undefined, so every URL but its own is disallowed.
    Unreachable,
}

impl<'a> Fetch<'a> {
    /// What the fetch means. A crawler may ask this to keep an older copy of a file that has become
    /// unreachable, as section 2.4 permits.
    pub fn access(self, profile: Profile) -> Access<'a> {
        match self {
            Self::Response { status: 200..300, body } => Access::Successful(body),
            // Google's page excepts it from the rule for 4xx, and gives it no other.
            Self::Response { status: TOO_MANY_REQUESTS, .. } if profile == Profile::Google => {
                Access::Unreachable
            }
            Self::Response { status: 400..500, .. } | Self::TooManyRedirects => Access::Unavailable,
            // Besides 5xx: a status that says nothing of the file, such as an unfollowed redirect.
            Self::Response { .. } | Self::NetworkError => Access::Unreachable,
        }
    }
}

/// The URL of the robots.txt that governs `url`, or `None` if that has no scheme or no valid
/// authority.
///
/// It can be the key of a cache: the scheme and the host are in lower case, an IPv6 address is in
/// its shortest form, and userinfo and a default port are dropped. A host outside ASCII is not
/// converted to Punycode.
///
/// ```
/// # use repcheck_reference::robots_url;
/// let url = robots_url("HTTPS://me@Example.com:443/shop?q=hats");
/// assert_eq!(url.as_deref(), Some("https://example.com/robots.txt"));
/// assert_eq!(robots_url("mailto:me@example.com"), None);
/// ```
pub fn robots_url(url: &str) -> Option<String> {
    let (scheme, rest) = url.split_once("://").filter(|(scheme, _)| is_scheme(scheme))?;
    let scheme = scheme.to_ascii_lowercase();
    let authority = rest.split(['/', '?', '#']).next()?;
    // Browsers end the authority at a backslash and other clients do not, so the host is in doubt.
    if authority.contains('\\') {
        return None;
    }
    let (host, after_host) = host(authority.rsplit('@').next()?)?;
    let port = match after_host {
        "" | ":" => None,
        _ => Some(port(after_host.strip_prefix(':')?)?),
    };
    Some(match port.filter(|&port| Some(port) != default_port(&scheme)) {
        Some(port) => format!("{scheme}://{host}:{port}/robots.txt"),
        None => format!("{scheme}://{host}/robots.txt"),
    })
}

/// RFC 3986, section 3.1.
fn is_scheme(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text.chars().all(|each| each.is_ascii_alphanumeric() || "+-.".contains(each))
}

/// RFC 3986, section 3.2.2: the host that `text` starts with, in normal form, and the rest.
fn host(text: &str) -> Option<(String, &str)> {
    if let Some(literal) = text.strip_prefix('[') {
        let (address, rest) = literal.split_once(']')?;
        return Some((format!("[{}]", address.parse::<Ipv6Addr>().ok()?), rest));
    }
    let (name, rest) = text.split_at(text.find(':').unwrap_or(text.len()));
    let is_forbidden =
        |each: char| each.is_control() || each.is_whitespace() || "\"<>[]^`{|}".contains(each);
    (!name.is_empty() && !name.contains(is_forbidden)).then(|| (name.to_ascii_lowercase(), rest))
}

/// RFC 3986, section 3.2.3.
fn port(digits: &str) -> Option<u16> {
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}

fn default_port(scheme: &str) -> Option<u16> {
    match scheme {
        "http" => Some(80),
        "https" => Some(443),
        "ftp" => Some(21),
        _ => None,
    }
}
