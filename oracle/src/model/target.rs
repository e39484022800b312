//! From a URL to the text that patterns are matched against.

use bstr::ByteSlice;

use super::Quirk::*;
use super::Switches;
use super::spelling::{self, Form, Side};
use crate::Outcome;

pub const ROBOTS_TXT: &[u8] = b"/robots.txt";

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Target<'a> {
    pub origin: &'a [u8],
    /// The path and query, in the spelling that is compared.
    pub text: Vec<u8>,
    /// Whether it is the file itself, which is allowed implicitly (section 2.2.2).
    pub is_exempt: bool,
}

pub fn of<'a>(q: &Switches, url: &'a str) -> Target<'a> {
    let url = url.as_bytes();
    let written = reshape(q, spelling::decode_delimiters(q, after_host(q, url)));
    let mut text = spelling::normalize(q, Side::Url, &written);
    if text.contains_str("//") && q.has(SlashesCollapsed) {
        text.dedup_by(|a, b| *a == b'/' && *b == b'/');
    }
    let is_exempt = is_exempt(q, &written, &text);
    let origin = origin(q, url);
    if q.has(WholeUrlSearched) {
        text.splice(..0, origin.iter().copied());
    }
    Target { origin, text, is_exempt }
}

/// What comes before the path.
pub fn origin<'a>(q: &Switches, url: &'a [u8]) -> &'a [u8] {
    let ends_host = |&octet: &u8| {
        matches!(octet, b'/' | b'?' | b'#') || octet == b';' && q.has(SemicolonEndsHost)
    };
    let delimiter =
        |from: usize| url[from..].iter().position(ends_host).map_or(url.len(), |at| from + at);
    let first = delimiter(if url.starts_with(b"//") { 2 } else { 0 });
    let follows_scheme = url[..first].ends_with(b":") && url[first..].starts_with(b"//");
    &url[..if follows_scheme { delimiter(first + 2) } else { first }]
}

/// The path and query of a URL.
pub fn after_host(q: &Switches, url: &[u8]) -> Vec<u8> {
    let mut rest = &url[origin(q, url).len()..];
    if let Some(at) = rest.find_byte(b'#')
        && !q.has(FragmentKept)
    {
        rest = &rest[..at];
    }
    match rest {
        [b'/', ..] => rest.into(),
        [] if q.has(EmptyPathUnmatched) => Vec::new(),
        [_, ..] if q.has(QueryWithoutPathUnmatched) => rest.into(),
        _ => [b"/", rest].concat(),
    }
}

/// What URL libraries do on the way.
fn reshape(q: &Switches, mut text: Vec<u8>) -> Vec<u8> {
    let has_wide_space =
        text.chars().any(|c| !c.is_ascii() && (c.is_whitespace() || c.is_control()));
    if (has_raw(&text, is_not_uri) || has_raw(path_of(&text), is_not_path) || has_wide_space)
        && q.has(InvalidUrlTakenAsRoot)
    {
        return b"/".into();
    }
    if let Some(at) = text.find_byte(0)
        && q.has(NulEndsUrl)
    {
        text.truncate(at);
    }
    let mut query = text.split_off(path_of(&text).len());
    let mut path = text;
    if path.contains(&b'\\') && q.has(BackslashIsSlash) {
        path = path.replace("\\", "/");
    }
    if has_raw(&path, |octet| !octet.is_ascii() || is_not_uri(octet)) && q.has(RawPathEscapedAnew) {
        path = spelling::rewrite(&path, |unit, _| {
            let is_kept =
                unit.octet.is_ascii_alphanumeric() || b"-._~$&+,/:;=@".contains(&unit.octet);
            if is_kept { Form::Raw } else { Form::Escaped }
        });
    }
    if path.starts_with(b"//") && q.has(DoubleSlashDoubled) {
        path.splice(..0, *b"//");
    }
    if has_dot_segment(&path) && q.has(DotSegmentsResolved) {
        path = resolve_dot_segments(&path);
    }
    let dropped = (empty_parameters(&path).filter(|_| q.has(FinalSemicolonDropped)))
        .or_else(|| parameters(&path).filter(|_| q.has(ParametersDropped)));
    path.truncate(dropped.unwrap_or(path.len()));
    let mut fragment = query.split_off(query.find_byte(b'#').unwrap_or(query.len()));
    if query == b"?" && q.has(EmptyQueryDropped) || !query.is_empty() && q.has(QueryIgnored) {
        query.clear();
    }
    if fragment == b"#" && q.has(EmptyQueryDropped) {
        fragment.clear();
    }
    if query.contains(&b'&') && q.has(QuerySorted) {
        let mut pairs: Vec<_> = query[1..].split_str("&").collect();
        pairs.sort();
        query = [b"?".into(), pairs.join(&b'&')].concat();
    }
    [path, query, fragment].concat()
}

/// Where the first `;` of the last segment stands.
fn parameters(path: &[u8]) -> Option<usize> {
    let last_segment = path.rfind_byte(b'/').unwrap_or(0);
    Some(last_segment + path[last_segment..].find_byte(b';')?)
}

pub fn empty_parameters(path: &[u8]) -> Option<usize> {
    parameters(path).filter(|at| at + 1 == path.len())
}

/// The outcome for a URL that the parser's URL library rejects.
pub fn rejection(q: &Switches, url: &str) -> Option<Outcome> {
    let url = url.as_bytes();
    let path = path_of(&url[origin(q, url).len()..]);
    if !url.is_ascii() && q.has(FailsOnNonAsciiUrl)
        || has_raw(path, is_not_path) && q.has(FailsOnInvalidPath)
    {
        return Some(Outcome::Error);
    }
    let has_stray_percent = has_raw(path, |octet| octet == b'%');
    [(StrayPercentAllowsUrl, Outcome::Allow), (StrayPercentBlocksUrl, Outcome::Disallow)]
        .into_iter()
        .find_map(|(quirk, outcome)| (has_stray_percent && q.has(quirk)).then_some(outcome))
}

pub fn path_of(text: &[u8]) -> &[u8] {
    &text[..text.iter().position(|octet| matches!(octet, b'?' | b'#')).unwrap_or(text.len())]
}

fn has_raw(text: &[u8], test: impl Fn(u8) -> bool) -> bool {
    spelling::units(text).any(|unit| !unit.is_escaped() && test(unit.octet))
}

fn is_not_uri(octet: u8) -> bool {
    octet <= b' ' || b"\"%<>\\^`{|}\x7F".contains(&octet)
}

fn is_not_path(octet: u8) -> bool {
    is_not_uri(octet) || matches!(octet, b'[' | b']')
}

/// The number of dots in a segment that is `.` or `..`, escaped or not.
fn dots(segment: &[u8]) -> Option<usize> {
    let count =
        spelling::units(segment).try_fold(0, |n, unit| (unit.octet == b'.').then_some(n + 1));
    count.filter(|count| (1..=2).contains(count))
}

pub fn has_dot_segment(path: &[u8]) -> bool {
    path.starts_with(b"/")
        && path.split(|&octet| octet == b'/').any(|segment| dots(segment).is_some())
}

/// RFC 3986, section 5.2.4, for a path that starts with `/`.
pub fn resolve_dot_segments(path: &[u8]) -> Vec<u8> {
    let mut kept: Vec<&[u8]> = Vec::new();
    let mut segments = path[1..].split_str("/").peekable();
    while let Some(segment) = segments.next() {
        let dots = dots(segment);
        if dots == Some(2) {
            kept.pop();
        }
        match dots {
            None => kept.push(segment),
            Some(_) if segments.peek().is_none() => kept.push(b""),
            Some(_) => {}
        }
    }
    [b"/".into(), kept.join(&b'/')].concat()
}

fn is_exempt(q: &Switches, written: &[u8], normalized: &[u8]) -> bool {
    let Some(rest) = normalized.strip_prefix(ROBOTS_TXT) else {
        return normalized.ends_with(ROBOTS_TXT) && q.has(AnyRobotsTxtExempt);
    };
    let has_parameters = parameters(path_of(written)) == Some(ROBOTS_TXT.len());
    let is_the_file = match rest {
        [] => true,
        [b'?', ..] => q.has(RobotsTxtWithQueryExempt),
        _ if has_parameters && q.has(RobotsTxtWithParametersExempt) => return true,
        _ => q.has(AnyRobotsTxtExempt),
    };
    is_the_file
        && !q.has(RobotsTxtNotExempt)
        && (written.starts_with(ROBOTS_TXT) || !q.has(EscapedRobotsTxtNotExempt))
}
