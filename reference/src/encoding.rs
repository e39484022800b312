//! Section 2.2.2: percent-encoding. Patterns and paths are compared in one normal form.

use crate::Profile;

/// `%` and two hex digits.
pub(crate) type Escape = [u8; 3];

const HEX_DIGITS: &[u8] = b"0123456789ABCDEF";
const HEX_RADIX: u8 = 16;
/// How many `?` of a path are tried as that of a pattern. Each costs a search.
const MOST_QUESTION_MARKS: usize = 4;

/// How a text writes an octet.
#[derive(Clone, Copy)]
pub(crate) enum Form {
    Raw,
    Escaped,
}

/// The normal form of a text in which nothing is a wildcard.
pub(crate) fn normalise(mut text: &[u8], profile: Profile) -> Vec<u8> {
    let mut normal = Vec::new();
    while let [first, after_first @ ..] = text {
        let (octet, found, rest) = match unescape(text) {
            Some((octet, rest)) => (octet, Form::Escaped, rest),
            None => (*first, Form::Raw, after_first),
        };
        match normal_form(octet, found, profile) {
            Form::Raw => normal.push(octet),
            Form::Escaped => normal.extend(escape(octet)),
        }
        text = rest;
    }
    normal
}

/// How the normal form writes `octet`, given the form that it was found in.
pub(crate) const fn normal_form(octet: u8, found: Form, profile: Profile) -> Form {
    match (profile, found) {
        // A `%` that starts no escape is left alone.
        (Profile::Rfc9309, Form::Raw) if stays_raw(octet) || octet == b'%' => Form::Raw,
        (Profile::Rfc9309, Form::Escaped) if is_unreserved(octet) => Form::Raw,
        (Profile::Google, Form::Raw) if octet.is_ascii() => Form::Raw,
        _ => Form::Escaped,
    }
}

/// RFC 3986, section 2.3.
const fn is_unreserved(octet: u8) -> bool {
    octet.is_ascii_alphanumeric() || matches!(octet, b'-' | b'.' | b'_' | b'~')
}

/// What neither profile escapes: all that a path or a query may hold raw, except `*` and `$`, which
/// a pattern can only spell as escapes (Figure 6).
///
/// Read to the letter, the RFC escapes every reserved octet. But its Figure 4 does not, and `/`
/// would then equal `%2F`.
pub(crate) const fn stays_raw(octet: u8) -> bool {
    is_unreserved(octet)
        || matches!(octet, b'/' | b'?' | b':' | b'@')
        || matches!(octet, b'!' | b'&' | b'\'' | b'(' | b')' | b'+' | b',' | b';' | b'=')
}

pub(crate) const fn escape(octet: u8) -> Escape {
    [b'%', HEX_DIGITS[(octet / HEX_RADIX) as usize], HEX_DIGITS[(octet % HEX_RADIX) as usize]]
}

/// If `text` starts with an escape, its octet and the rest.
pub(crate) fn unescape(text: &[u8]) -> Option<(u8, &[u8])> {
    let [b'%', high, low, rest @ ..] = text else {
        return None;
    };
    let value = |digit: &u8| Some(char::from(*digit).to_digit(HEX_RADIX.into())? as u8);
    Some((value(high)? * HEX_RADIX + value(low)?, rest))
}

/// Figure 4: in a query, `:` and `/` equal their escapes. This gives the other spellings of a normal
/// form, with those two decoded after its first `?`, after its second, and so on, while there is any
/// to decode. A pattern has only the first of them, but its `?` may match any in a path.
///
/// They cannot replace the first spelling: `/*%2F` has no `?`, and must still match `/a?b=%2F`.
pub(crate) fn other_spellings(normal: &[u8], profile: Profile) -> impl Iterator<Item = Vec<u8>> {
    let marks = (0..normal.len()).filter(|&at| normal[at] == b'?');
    let tried = if profile == Profile::Google { 0 } else { MOST_QUESTION_MARKS };
    marks.take(tried).map_while(|mark| decoded_after(normal, mark))
}

fn decoded_after(normal: &[u8], mark: usize) -> Option<Vec<u8>> {
    let (before_query, mut query) = normal.split_at(mark);
    let mut decoded = Vec::with_capacity(normal.len());
    decoded.extend_from_slice(before_query);
    loop {
        let (octet, rest) = match query {
            [b'%', b'2', b'F', rest @ ..] => (b'/', rest),
            [b'%', b'3', b'A', rest @ ..] => (b':', rest),
            [octet, rest @ ..] => (*octet, rest),
            [] => return (decoded != normal).then_some(decoded),
        };
        decoded.push(octet);
        query = rest;
    }
}
