//! Paths that a rule matches, with each `*` covering what it would on a real site.

use std::borrow::Cow;

use super::super::site::as_whole_url;
use super::super::urls::{MOST_URL_BYTES, escaped};

const PAGE: &str = "page";
const FOLDER: &str = "blog";
pub const PARAMETER: &str = "id=1";

pub struct Pattern<'a> {
    /// Escaped, starting with `/` or `*`, and without a final `$`.
    pub text: Cow<'a, str>,
    pub is_anchored: bool,
    pub has_star: bool,
}

/// What each `*` covers.
#[derive(Clone, Copy, PartialEq)]
pub enum Cover {
    /// A word or a parameter, whichever goes with what follows.
    Least,
    Nothing,
    /// Several segments, or several parameters.
    Several,
    /// The start of the query too.
    Query,
    /// The first character of what follows, or all of it, before the real match.
    FalseStart,
    Repeat,
}

impl<'a> Pattern<'a> {
    /// A whole URL and a relative path are taken for the path that they seem to mean.
    pub fn new(value: &'a [u8]) -> Option<Self> {
        if value.is_empty() || value.len() > MOST_URL_BYTES {
            return None;
        }
        let value = as_whole_url(value).map_or(value, |(_, path)| path.as_bytes());
        let text = escaped(value.strip_suffix(b"$").unwrap_or(value));
        let text = if text.starts_with(['/', '*']) { text } else { format!("/{text}").into() };
        Some(Self { has_star: text.contains('*'), is_anchored: value.ends_with(b"$"), text })
    }

    /// What comes before the first `*`.
    pub fn start(&self) -> &str {
        self.text.split('*').next().unwrap_or_default()
    }

    /// A path that it matches. One that would end within a parameter goes on to a value.
    pub fn path(&self, cover: Cover) -> String {
        let mut path = self.bare_path(cover);
        if !self.is_anchored || self.text.ends_with('*') {
            path += ending_of(&path);
        }
        path
    }

    /// The same, but it ends where the pattern does.
    pub fn bare_path(&self, cover: Cover) -> String {
        if !self.has_star {
            return self.text.to_string();
        }
        let mut literals = self.text.split('*');
        let start = literals.next().unwrap_or_default();
        let mut path = if start.is_empty() { "/" } else { start }.to_owned();
        let final_star = self.text.ends_with('*').then_some("");
        for (place, next) in literals.filter(|it| !it.is_empty()).chain(final_star).enumerate() {
            cover.add(&mut path, next);
            // A leading `*` that covers nothing leaves the first slash to what follows.
            if start.is_empty() && place == 0 && path == "/" && next.starts_with('/') {
                path.clear();
            }
            path += next;
        }
        path
    }

    /// A pattern for paths that both this one, which has a `*`, and `other` match.
    pub fn joined_to(&self, other: &Self) -> Option<Self> {
        let (start, rest) = self.text.split_once('*')?;
        let can_go_on = !other.is_anchored && (!is_page(&other.text) || is_of_query(rest));
        (can_go_on && other.start().starts_with(start))
            .then(|| Self { text: format!("{}*{rest}", other.text).into(), ..*self })
    }
}

impl Cover {
    /// Adds to `path` what a `*` covers before the literal `next`.
    fn add(self, path: &mut String, next: &str) {
        let starts_query = next.split('/').next().is_some_and(|it| it.contains('?'));
        match self {
            Self::Least => {}
            Self::Nothing => return,
            Self::Several if path.contains('?') => {
                *path += &(separator(path).to_owned() + "sort=new&")
            }
            Self::Several => *path += &format!("{}{FOLDER}/2024/", slash_after(path)),
            Self::Query if path.contains('?') || starts_query => {}
            Self::Query => {
                *path += least_in_path(path, "?");
                *path += if is_of_query(next) { "?sort=new&" } else { "?file=" };
            }
            _ if starts_query || next.starts_with(['=', '%']) || next.is_empty() => {}
            Self::FalseStart | Self::Repeat => {
                Self::Least.add(path, next);
                *path += if self == Self::Repeat { next } else { &next[..1] };
                *path += if path.ends_with('&') { PARAMETER } else { "2" };
            }
        }
        if !path.contains('?') {
            if !is_of_query(next) || starts_query {
                return *path += least_in_path(path, next);
            }
            *path += least_in_path(path, "?");
            *path += "?";
        }
        *path += least_in_query(path, next);
    }
}

/// Whether `literal` would stand in a query.
fn is_of_query(literal: &str) -> bool {
    let first = literal.split('/').next().unwrap_or_default();
    first.contains(['=', '?']) && !first.starts_with(';') || literal.starts_with('&')
}

fn least_in_path(path: &str, next: &str) -> &'static str {
    let starts_word = next.starts_with(|c: char| c.is_alphanumeric() || c == '%');
    match path.chars().last() {
        Some('/') if starts_word => "blog/",
        Some('/') if next.starts_with('/') => FOLDER,
        Some('/' | '-' | '_' | '=') => PAGE,
        Some('.') => "html",
        _ if starts_word => "/",
        _ if is_page(path) && next.is_empty() => "?",
        _ if is_page(path) || next.starts_with(['?', ';']) => "",
        _ => "-page",
    }
}

fn least_in_query(path: &str, next: &str) -> &'static str {
    match next.chars().next() {
        None | Some('&') => ending_of(path),
        Some('=') if path.ends_with(['?', '&']) => "id",
        Some('=') => "",
        _ if next.contains('=') => separator(path),
        _ if path.ends_with(['?', '&']) => "id=page",
        _ => PAGE,
    }
}

/// What a query needs before another parameter.
fn separator(path: &str) -> &'static str {
    match path.chars().last() {
        Some('?' | '&') => "",
        Some('=') => "1&",
        _ => "&",
    }
}

/// What completes the last parameter of `path`.
fn ending_of(path: &str) -> &'static str {
    match path.as_bytes().last() {
        Some(b'?' | b'&') => PARAMETER,
        Some(b'=') => "1",
        _ => "",
    }
}

/// Whether `path` ends in the name of a file.
pub fn is_page(path: &str) -> bool {
    path.rsplit('/').next().is_some_and(|name| name.contains('.'))
}

pub fn slash_after(path: &str) -> &'static str {
    if path.ends_with('/') { "" } else { "/" }
}

#[cfg(test)]
mod tests {
    use repcheck_reference::{Profile, Rules};

    use super::Cover::*;
    use super::*;

    fn path(pattern: &str, cover: Cover) -> String {
        Pattern::new(pattern.as_bytes()).unwrap().path(cover)
    }

    #[test]
    fn paths_look_like_real_ones() {
        for (pattern, cover, expected) in [
            ("/*add-to-cart=*", Least, "/page?add-to-cart=1"),
            ("/*add-to-cart=*", Query, "/page?sort=new&add-to-cart=1"),
            ("/*?", Least, "/page?id=1"),
            ("/*?*sort=", Least, "/page?sort=1"),
            ("/search?q=", Least, "/search?q=1"),
            ("/*&view=", Least, "/page?id=1&view=1"),
            ("*/feed/", Least, "/blog/feed/"),
            ("*/feed/", Nothing, "/feed/"),
            ("/*/feed/", Several, "/blog/2024/blog/feed/"),
            ("/*.pdf$", Least, "/page.pdf"),
            ("/*.pdf$", Query, "/page?file=page.pdf"),
            ("/*.pdf$", FalseStart, "/page.2.pdf"),
            ("/*.pdf$", Repeat, "/page.pdf2.pdf"),
            ("/print.php*", Least, "/print.php?id=1"),
            ("https://a.org/é x", Least, "/%C3%A9%20x"),
        ] {
            assert_eq!(path(pattern, cover), expected);
        }
    }

    #[test]
    fn every_path_is_matched_by_its_pattern() {
        let parts = ["*", "*", "/", "a", ".", "?", "=", "&", ";", "%20", "-"];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..5000 {
            let middle: String =
                (0..random.usize(..7)).map(|_| parts[random.usize(..parts.len())]).collect();
            let pattern =
                format!("{}{middle}{}", parts[random.usize(1..3)], ["", "$"][random.usize(..2)]);
            let robots = format!("user-agent: *\ndisallow: {pattern}");
            let rules = Rules::parse(robots.as_bytes(), "a", Profile::Rfc9309);
            for cover in [Least, Nothing, Several, Query, FalseStart, Repeat] {
                let url = format!("https://a.org{}", path(&pattern, cover));
                assert!(!rules.allows(&url), "{pattern} on {url}");
            }
        }
    }
}
