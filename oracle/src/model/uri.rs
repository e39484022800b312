//! The parts of a URI (RFC 3986). No quirk bears on it.

use bstr::ByteSlice;

use super::escapes;

pub fn is_unreserved(octet: u8) -> bool {
    octet.is_ascii_alphanumeric() || matches!(octet, b'-' | b'.' | b'_' | b'~')
}

pub fn is_url(text: &[u8]) -> bool {
    text.starts_with(b"http://") || text.starts_with(b"https://")
}

/// What is left of an origin without its scheme, user information and port.
pub fn host_of(origin: &[u8]) -> &[u8] {
    let host = origin.rsplit(|octet| b"/@".contains(octet)).next().unwrap_or(origin);
    match host.iter().rposition(|octet| !octet.is_ascii_digit()) {
        Some(at) if host[at] == b':' => &host[..at],
        _ => host,
    }
}

pub fn path_of(text: &[u8]) -> &[u8] {
    &text[..text.iter().position(|octet| matches!(octet, b'?' | b'#')).unwrap_or(text.len())]
}

/// Where the first `;` of the last segment stands.
pub fn parameters(path: &[u8]) -> Option<usize> {
    let last_segment = path.rfind_byte(b'/').unwrap_or(0);
    Some(last_segment + path[last_segment..].find_byte(b';')?)
}

pub fn empty_parameters(path: &[u8]) -> Option<usize> {
    parameters(path).filter(|at| at + 1 == path.len())
}

/// The number of dots in a segment that is `.` or `..`, escaped or not.
fn dots(segment: &[u8]) -> Option<usize> {
    let is_all_dots = escapes::units(segment).all(|unit| unit.octet == b'.');
    is_all_dots.then(|| escapes::units(segment).count()).filter(|count| matches!(count, 1 | 2))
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
