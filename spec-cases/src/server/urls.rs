//! The URLs that a scenario can serve, all of which stand for addresses on loopback.

use bstr::ByteSlice;

use crate::{ORIGIN, Text};

/// The start page of a scenario that names none.
pub const START_URL: &str = "https://example.com/start.html";
/// Where the rules for [`ORIGIN`] are.
pub const ROBOTS_URL: &str = "https://example.com/robots.txt";
/// The same host as [`ORIGIN`], on another port.
pub const OTHER_PORT: &str = "https://example.com:8181";
/// Another host than [`ORIGIN`], on the same port.
pub const OTHER_HOST: &str = "https://other.example.com";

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

/// The origin of `url`, if it is served.
pub fn origin_of(url: &str) -> Option<&'static str> {
    split_served(url).map(|(origin, _)| origin)
}
