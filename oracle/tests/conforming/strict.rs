//! A parser that follows the grammar to the letter, written from RFC 9309 and the rulings alone.

const FINAL_STAR_FREE: u32 = 1 << 0; // Open: whether a final `*` counts.
const ANCHOR_FREE: u32 = 1 << 1; // Open: whether `$` counts.
const ESCAPED_LENGTH: u32 = 1 << 2; // Open: length before or after escaping.
const RESERVED_EQUAL: u32 = 1 << 3; // Open: any other reserved character against its escape.
const INNER_DOLLAR_VOIDS: u32 = 1 << 4; // Open: `$` before the end of a pattern.
const BAD_RULE_ENDS_RUN: u32 = 1 << 5; // Open: what a rule outside the grammar means.
const COMMENT_UNCHECKED: u32 = 1 << 6; // Open: a control octet or invalid UTF-8 in a comment.
const CUT_AT_FAULT: u32 = 1 << 7; // Open: what a rule outside the grammar means.
const NAMED_ROBOTS_OBEYED: u32 = 1 << 8; // Open: `/robots.txt` named by a rule.
const NO_LIMIT: u32 = 1 << 9; // Open: past the first 512,000 bytes.
const INVALID_FILE_IS_ASCII: u32 = 1 << 10; // Open: non-ASCII rules when the file has invalid UTF-8.
const ODD_TOKEN_NAMES_ITSELF: u32 = 1 << 11; // Open: an agent value and a token outside the grammar.

const LIMIT: usize = 512_000;

pub fn allows(robots: &[u8], agent: &str, url: &str, variant: u32) -> bool {
    let on = |bit: u32| variant & bit != 0;
    let target = target(url);
    let mut rules = rules(robots, agent.as_bytes(), variant);
    // Open: `/robots.txt` with a query, or escaped. Only the exact spelling is exempt.
    if target == "/robots.txt" {
        rules.retain(|(_, pattern)| {
            on(NAMED_ROBOTS_OBEYED) && matches!(*pattern, b"/robots.txt" | b"/robots.txt$")
        });
    }
    // Open: dot segments. They stay.
    let text = encode(target.as_bytes());
    let hits = rules.iter().filter(|(_, pattern)| fits(&encode(pattern), &text, variant));
    hits.map(|&(allow, pattern)| (length(pattern, variant), allow))
        .max()
        .is_none_or(|(_, allow)| allow)
}

fn target(url: &str) -> String {
    let url = url.split('#').next().unwrap_or("");
    let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
    let tail = rest.find(['/', '?']).map_or("", |at| &rest[at..]);
    if tail.starts_with('/') { tail.to_owned() } else { format!("/{tail}") }
}

fn rules<'a>(mut file: &'a [u8], agent: &[u8], variant: u32) -> Vec<(bool, &'a [u8])> {
    let on = |bit: u32| variant & bit != 0;
    let is_line_end = |b: &u8| matches!(b, b'\r' | b'\n');
    let ascii_only = on(INVALID_FILE_IS_ASCII) && str::from_utf8(file).is_err();
    if file.len() > LIMIT && !on(NO_LIMIT) {
        // Open: a line whose line end is past the limit. It is dropped.
        file = &file[..file[..LIMIT].iter().rposition(is_line_end).unwrap_or(0)];
    }
    let (mut own, mut general) = (Vec::new(), Vec::new());
    let (mut found, mut in_run, mut for_agent, mut for_all) = (false, false, false, false);
    for line in file.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(file).split(is_line_end) {
        let (record, comment) =
            line.split_at(line.iter().position(|&b| b == b'#').unwrap_or(line.len()));
        // Open: a misspelt key, a missing colon, a second BOM, UTF-16. Such a line means nothing.
        let Some(colon) = record.iter().position(|&b| b == b':') else { continue };
        let (key, value) =
            (trim(&record[..colon]).to_ascii_lowercase(), trim(&record[colon + 1..]));
        let clean = on(COMMENT_UNCHECKED)
            || (str::from_utf8(comment).is_ok()
                && comment.iter().all(|&b| b >= b' ' || b == b'\t'));
        if key == b"user-agent" {
            // Convention: even a malformed agent line starts a group.
            if !in_run {
                (in_run, for_agent, for_all) = (true, false, false);
            }
            // Open: a value with a version, digit, space or `*`. It is never shortened.
            let token = on(ODD_TOKEN_NAMES_ITSELF)
                || value.iter().all(|b| b.is_ascii_alphabetic() || b"-_".contains(b));
            for_agent |= clean && token && !value.is_empty() && value.eq_ignore_ascii_case(agent);
            for_all |= clean && value == b"*";
            found |= for_agent;
        } else if key == b"allow" || key == b"disallow" {
            let valid = value.utf8_chunks().next().map_or("", |chunk| chunk.valid()).as_bytes();
            let pattern = valid.split(|&b| b <= b' ').next().unwrap_or(valid);
            // Open: a pattern that starts with neither `/` nor `*`. It is no rule.
            let rooted = matches!(value.first(), None | Some(b'/' | b'*'));
            let parsed = clean && rooted && (pattern == value || on(CUT_AT_FAULT));
            in_run &= !parsed && !on(BAD_RULE_ENDS_RUN);
            if !parsed || pattern.is_empty() || (ascii_only && !pattern.is_ascii()) {
                continue;
            }
            if for_agent {
                own.push((key == b"allow", pattern));
            } else if for_all {
                general.push((key == b"allow", pattern));
            }
        }
    }
    if found { own } else { general }
}

fn trim(mut bytes: &[u8]) -> &[u8] {
    while let [b' ' | b'\t', rest @ ..] | [rest @ .., b' ' | b'\t'] = bytes {
        bytes = rest;
    }
    bytes
}

fn escape(bytes: &[u8]) -> Option<u8> {
    let [b'%', high, low, ..] = *bytes else { return None };
    Some((char::from(high).to_digit(16)? * 16 + char::from(low).to_digit(16)?) as u8)
}

/// The "Path to Match" of Figure 4, except for reserved characters, which `consume` compares.
fn encode(mut bytes: &[u8]) -> Vec<u8> {
    let mut out = Vec::new();
    while let Some(&first) = bytes.first() {
        let (octet, width) = escape(bytes).map_or((first, 1), |octet| (octet, 3));
        if octet.is_ascii_alphanumeric()
            || b"-._~".contains(&octet)
            || (width == 1 && octet.is_ascii())
        {
            out.push(octet);
        } else {
            out.extend(format!("%{octet:02X}").bytes());
        }
        bytes = &bytes[width..];
    }
    out
}

fn length(pattern: &[u8], variant: u32) -> usize {
    let on = |bit: u32| variant & bit != 0;
    let counted = match pattern {
        [rest @ .., b'*'] if on(FINAL_STAR_FREE) => rest,
        [rest @ .., b'$'] if on(ANCHOR_FREE) => rest,
        _ => pattern,
    };
    if !on(ESCAPED_LENGTH) {
        return counted.len();
    }
    // Figure 4 also escapes `:` and `/` in the query.
    let query = counted.iter().skip_while(|&&b| b != b'?');
    encode(counted).len() + 2 * query.filter(|b| b":/".contains(b)).count()
}

/// Takes the leftmost place for each piece between stars, so nothing is retried.
fn fits(pattern: &[u8], text: &[u8], variant: u32) -> bool {
    let (body, anchored) = pattern.strip_suffix(b"$").map_or((pattern, false), |body| (body, true));
    if variant & INNER_DOLLAR_VOIDS != 0 && body.contains(&b'$') {
        return false;
    }
    let mut pieces = body.split(|&b| b == b'*').enumerate().peekable();
    let (mut rest, mut in_query) = (text, false);
    while let Some((index, piece)) = pieces.next() {
        let must_end = anchored && pieces.peek().is_none();
        let slack = if index == 0 { 0 } else { rest.len() };
        let mut tails =
            (0..=slack).filter_map(|skip| consume(piece, &rest[skip..], in_query, variant));
        let Some(tail) = tails.find(|tail| !must_end || tail.is_empty()) else { return false };
        rest = tail;
        in_query |= piece.contains(&b'?');
    }
    true
}

/// What is left of `text` if it starts with `piece`.
fn consume<'a>(
    mut piece: &[u8],
    mut text: &'a [u8],
    mut in_query: bool,
    variant: u32,
) -> Option<&'a [u8]> {
    let reserved = variant & RESERVED_EQUAL != 0;
    while let Some(&want) = piece.first() {
        let have = *text.first()?;
        // Open: a non-URI character against its escape. They differ.
        let equal = |octet: u8| match octet {
            b'/' => in_query,
            b':' => in_query || reserved,
            b'?' => in_query && reserved,
            _ => reserved && b"[]@!$&'()*+,;=".contains(&octet),
        };
        let (used, taken) = if want == have {
            (1, 1)
        } else if escape(piece) == Some(have) && (equal(have) || b"*$".contains(&have)) {
            (3, 1)
        } else if escape(text) == Some(want) && equal(want) {
            (1, 3)
        } else {
            return None;
        };
        in_query |= want == b'?';
        (piece, text) = (&piece[used..], &text[taken..]);
    }
    Some(text)
}
