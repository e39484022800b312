//! From a URL to the text that patterns are matched against: its path and query (section 2.2.2).

use bstr::ByteSlice;

use super::Quirk::*;
use super::libraries::{url_parsers, urllib};
use super::spelling::{self, Side};
use super::{Switches, uri};

pub const ROBOTS_TXT: &[u8] = b"/robots.txt";

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Target<'a> {
    pub origin: &'a [u8],
    /// The path and query, in the spelling that is compared.
    pub text: Vec<u8>,
    /// Whether it is the file itself, which is allowed implicitly (section 2.2.2).
    pub is_exempt: bool,
}

pub fn of<'a>(quirks: &Switches, url: &'a str) -> Target<'a> {
    let url = url.as_bytes();
    let written = urllib::decode_delimiters(quirks, after_host(quirks, url));
    let written = url_parsers::rewrite(quirks, written);
    let mut text = spelling::normalize(quirks, Side::Url, &written);
    if text.contains_str("//") && quirks.has(SlashesCollapsed) {
        text.dedup_by(|a, b| *a == b'/' && *b == b'/');
    }
    let is_exempt = is_exempt(quirks, &written, &text);
    let origin = origin(quirks, url);
    if quirks.has(WholeUrlSearched) {
        text.splice(..0, origin.iter().copied());
    }
    Target { origin, text, is_exempt }
}

/// What comes before the path.
pub fn origin<'a>(quirks: &Switches, url: &'a [u8]) -> &'a [u8] {
    let ends_host = |&octet: &u8| {
        matches!(octet, b'/' | b'?' | b'#') || octet == b';' && quirks.has(SemicolonEndsHost)
    };
    let delimiter =
        |from: usize| url[from..].iter().position(ends_host).map_or(url.len(), |at| from + at);
    let slashes = "//".len();
    let first = delimiter(if url.starts_with(b"//") { slashes } else { 0 });
    let follows_scheme = url[..first].ends_with(b":") && url[first..].starts_with(b"//");
    &url[..if follows_scheme { delimiter(first + slashes) } else { first }]
}

/// The path and query of a URL.
pub fn after_host(quirks: &Switches, url: &[u8]) -> Vec<u8> {
    let mut rest = &url[origin(quirks, url).len()..];
    if let Some(at) = rest.find_byte(b'#')
        && !quirks.has(FragmentKept)
    {
        rest = &rest[..at];
    }
    match rest {
        [b'/', ..] => rest.into(),
        [] if quirks.has(EmptyPathUnmatched) => Vec::new(),
        [_, ..] if quirks.has(QueryWithoutPathUnmatched) => rest.into(),
        _ => [b"/", rest].concat(),
    }
}

fn is_exempt(quirks: &Switches, written: &[u8], normalized: &[u8]) -> bool {
    let Some(rest) = normalized.strip_prefix(ROBOTS_TXT) else {
        return normalized.ends_with(ROBOTS_TXT) && quirks.has(AnyRobotsTxtExempt);
    };
    let has_parameters = uri::parameters(uri::path_of(written)) == Some(ROBOTS_TXT.len());
    let is_the_file = match rest {
        [] => true,
        [b'?', ..] => quirks.has(RobotsTxtWithQueryExempt),
        _ if has_parameters && quirks.has(RobotsTxtWithParametersExempt) => return true,
        _ => quirks.has(AnyRobotsTxtExempt),
    };
    is_the_file
        && !quirks.has(RobotsTxtNotExempt)
        && (written.starts_with(ROBOTS_TXT) || !quirks.has(EscapedRobotsTxtNotExempt))
}
