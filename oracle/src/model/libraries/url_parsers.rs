//! What the URL libraries that parsers call do to a URL. With no quirk it passes unchanged.

use bstr::ByteSlice;

use crate::Outcome;
use crate::model::Quirk::*;
use crate::model::escapes::{self, Form};
use crate::model::uri::{self, path_of};
use crate::model::{Switches, target};

/// The outcome for a URL that the library rejects.
pub fn rejection(quirks: &Switches, url: &str) -> Option<Outcome> {
    let url = url.as_bytes();
    let path = path_of(&url[target::origin(quirks, url).len()..]);
    if !url.is_ascii() && quirks.has(FailsOnNonAsciiUrl)
        || has_raw(path, is_not_path) && quirks.has(FailsOnInvalidPath)
    {
        return Some(Outcome::Error);
    }
    let outcomes =
        [(StrayPercentAllowsUrl, Outcome::Allow), (StrayPercentBlocksUrl, Outcome::Disallow)];
    if has_raw(path, |octet| octet == b'%') { quirks.first_on(outcomes) } else { None }
}

/// What follows the host, as the library gives it back.
pub fn rewrite(quirks: &Switches, mut text: Vec<u8>) -> Vec<u8> {
    let has_unicode_space =
        text.chars().any(|c| !c.is_ascii() && (c.is_whitespace() || c.is_control()));
    if (has_raw(&text, is_not_uri) || has_raw(path_of(&text), is_not_path) || has_unicode_space)
        && quirks.has(InvalidUrlTakenAsRoot)
    {
        return b"/".into();
    }
    if let Some(at) = text.find_byte(0)
        && quirks.has(NulEndsUrl)
    {
        text.truncate(at);
    }
    let mut query = text.split_off(path_of(&text).len());
    let mut fragment = query.split_off(query.find_byte(b'#').unwrap_or(query.len()));
    if query == b"?" && quirks.has(EmptyQueryDropped)
        || !query.is_empty() && quirks.has(QueryIgnored)
    {
        query.clear();
    }
    if fragment == b"#" && quirks.has(EmptyQueryDropped) {
        fragment.clear();
    }
    if query.contains(&b'&') && quirks.has(QuerySorted) {
        let mut pairs: Vec<_> = query[1..].split_str("&").collect();
        pairs.sort();
        query = [b"?".into(), pairs.join(&b'&')].concat();
    }
    [rewrite_path(quirks, text), query, fragment].concat()
}

fn rewrite_path(quirks: &Switches, mut path: Vec<u8>) -> Vec<u8> {
    if path.contains(&b'\\') && quirks.has(BackslashIsSlash) {
        path = path.replace("\\", "/");
    }
    if (!path.is_ascii() || has_raw(&path, is_not_uri)) && quirks.has(RawPathEscapedAnew) {
        let is_kept = |octet| uri::is_unreserved(octet) || b"$&+,/:;=@".contains(&octet);
        let form = |octet| if is_kept(octet) { Form::Raw } else { Form::Escaped };
        path = escapes::rewrite(&path, |unit, _| form(unit.octet));
    }
    if path.starts_with(b"//") && quirks.has(DoubleSlashDoubled) {
        path.splice(..0, *b"//");
    }
    if uri::has_dot_segment(&path) && quirks.has(DotSegmentsResolved) {
        path = uri::resolve_dot_segments(&path);
    }
    let dropped = (uri::empty_parameters(&path).filter(|_| quirks.has(FinalSemicolonDropped)))
        .or_else(|| uri::parameters(&path).filter(|_| quirks.has(ParametersDropped)));
    path.truncate(dropped.unwrap_or(path.len()));
    path
}

fn has_raw(text: &[u8], test: impl Fn(u8) -> bool) -> bool {
    escapes::units(text).any(|unit| !unit.is_escaped() && test(unit.octet))
}

fn is_not_uri(octet: u8) -> bool {
    octet <= b' ' || b"\"%<>\\^`{|}\x7F".contains(&octet)
}

fn is_not_path(octet: u8) -> bool {
    is_not_uri(octet) || matches!(octet, b'[' | b']')
}
