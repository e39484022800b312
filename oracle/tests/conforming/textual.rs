//! A parser that works on decoded text and normalised URLs, written from RFC 9309 and the rulings alone.

const WHOLE_FILE_LATIN: u32 = 1 << 0; // Open: invalid UTF-8 anywhere. Otherwise it becomes U+FFFD.
const RESOLVE_URL_DOTS: u32 = 1 << 1; // Open: dot segments, in the URL.
const RESOLVE_ALL_DOTS: u32 = 1 << 2; // Open: dot segments, in the rule as well.
const ESCAPE_UNSAFE: u32 = 1 << 3; // Open: a non-URI character against its escape.
const DECODE_DELIMITERS: u32 = 1 << 4; // Open: any other reserved character against its escape.
const ESCAPE_STRAY_PERCENT: u32 = 1 << 5; // Open: a non-URI character against its escape.
const NORMAL_LENGTH: u32 = 1 << 6; // Open: length before or after escaping.
const UNESCAPED_LENGTH: u32 = 1 << 7; // Open: the same. A non-ASCII octet counts one, however it is spelt.
const IDLE_STARS_FREE: u32 = 1 << 8; // Open: whether a final `*` or a run of `*` counts.
const FEEDS_END_LINES: u32 = 1 << 9; // Open: VT, FF and other octets below 0x20.
const QUERY_FROM_URL: u32 = 1 << 10; // Open: `:` and `/` against their escapes when the rule spells no `?`.
const ROBOTS_WITH_QUERY: u32 = 1 << 11; // Open: `/robots.txt` with a query.

// Open: past the first 512,000 bytes. This counts characters, which are never shorter.
const LIMIT: usize = 512_000;

pub fn allows(robots: &[u8], agent: &str, url: &str, variant: u32) -> bool {
    let on = |bit: u32| variant & bit != 0;
    let url = url.split('#').next().unwrap_or("");
    let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
    let tail = normalise(rest.find(['/', '?']).map_or("", |at| &rest[at..]), variant);
    let (path, query) = tail.split_at(tail.find('?').unwrap_or(tail.len()));
    let path = if path.is_empty() { "/" } else { path };
    let path =
        if on(RESOLVE_URL_DOTS | RESOLVE_ALL_DOTS) { resolve(path) } else { path.to_owned() };
    // Open: `/robots.txt` named by a rule, or escaped. It is allowed.
    if path == "/robots.txt" && (query.is_empty() || on(ROBOTS_WITH_QUERY)) {
        return true;
    }
    let target = path + query;
    let text = decode(robots, variant);
    let hits = rules(&text, agent, variant).into_iter().filter_map(|(allow, written)| {
        let mut pattern = normalise(written, variant);
        if on(RESOLVE_ALL_DOTS) {
            // Only whole, literal segments: `/.` is also a prefix of `/.git`.
            let literal = pattern.split(['*', '?']).next().unwrap_or("");
            if let Some(slash) = literal.rfind('/') {
                pattern = resolve(&pattern[..=slash]) + &pattern[slash + 1..];
            }
        }
        let counted = if on(NORMAL_LENGTH) { &pattern } else { written };
        fits(&pattern, &target, variant).then(|| (length(counted, variant), allow))
    });
    hits.max().is_none_or(|(_, allow)| allow)
}

fn decode(file: &[u8], variant: u32) -> String {
    let file = file.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(file);
    // Judged before the cut, which could split a character. Open: UTF-16. It is not recognised.
    if variant & WHOLE_FILE_LATIN != 0 && str::from_utf8(file).is_err() {
        file.iter().copied().map(char::from).take(LIMIT).collect()
    } else {
        String::from_utf8_lossy(file).chars().take(LIMIT).collect()
    }
}

fn rules<'a>(text: &'a str, agent: &str, variant: u32) -> Vec<(bool, &'a str)> {
    let is_feed =
        |c| variant & FEEDS_END_LINES != 0 && matches!(c, '\x0B' | '\x0C' | '\x1C'..='\x1E');
    // Open: an octet below 0x20. It is trimmed like a space. Unicode spaces are within the grammar, so they stay.
    let trim = |part: &'a str| part.trim_matches(|c| c <= ' ');
    let (mut own, mut general) = (Vec::new(), Vec::new());
    let (mut found, mut in_run, mut for_agent, mut for_all) = (false, false, false, false);
    for line in text.split(|c| c == '\r' || c == '\n' || is_feed(c)) {
        // Open: a second BOM is skipped; a misspelt key or a missing colon voids the line.
        let record = line.trim_start_matches('\u{FEFF}').split('#').next().unwrap_or("");
        let Some((key, value)) = record.split_once(':') else { continue };
        let (key, value) = (trim(key).to_ascii_lowercase(), trim(value));
        if key == "user-agent" {
            if !in_run {
                (in_run, for_agent, for_all) = (true, false, false);
            }
            // Open: a value or token outside the grammar. It is compared whole.
            for_agent |= !value.is_empty() && value.eq_ignore_ascii_case(agent);
            for_all |= value == "*";
            found |= for_agent;
        } else if key == "allow" || key == "disallow" {
            in_run = false;
            // Open: a pattern that starts with neither `/` nor `*`. It is a rule that matches nothing.
            if !value.starts_with(['/', '*']) {
                continue;
            }
            if for_agent {
                own.push((key == "allow", value));
            } else if for_all {
                general.push((key == "allow", value));
            }
        }
    }
    if found { own } else { general }
}

fn escape(bytes: &[u8]) -> Option<u8> {
    let [b'%', high, low, ..] = *bytes else { return None };
    Some((char::from(high).to_digit(16)? * 16 + char::from(low).to_digit(16)?) as u8)
}

/// Gives ASCII only, so any offset into the result is a character boundary.
fn normalise(text: &str, variant: u32) -> String {
    let on = |bit: u32| variant & bit != 0;
    let (mut bytes, mut out) = (text.as_bytes(), String::new());
    while let Some(&first) = bytes.first() {
        let (octet, escaped) = escape(bytes).map_or((first, false), |octet| (octet, true));
        let raw = match octet {
            _ if octet.is_ascii_alphanumeric() || b"-._~".contains(&octet) => true,
            b'/' | b'?' | b'#' | b'*' | b'$' => !escaped,
            _ if b":[]@!&'()+,;=".contains(&octet) => !escaped || on(DECODE_DELIMITERS),
            b'%' => !escaped && !on(ESCAPE_STRAY_PERCENT),
            _ => !escaped && octet.is_ascii() && !on(ESCAPE_UNSAFE),
        };
        if raw {
            out.push(char::from(octet));
        } else {
            out += &format!("%{octet:02X}");
        }
        bytes = &bytes[if escaped { 3 } else { 1 }..];
    }
    out
}

/// Removes dot segments. Empty ones stay, since `//` must be kept as written.
fn resolve(path: &str) -> String {
    let mut kept = Vec::new();
    for segment in path.split('/').skip(1) {
        match segment {
            "." => {}
            ".." => kept.truncate(kept.len().saturating_sub(1)),
            _ => kept.push(segment),
        }
    }
    if path.ends_with("/.") || path.ends_with("/..") {
        kept.push("");
    }
    format!("/{}", kept.join("/"))
}

fn length(pattern: &str, variant: u32) -> usize {
    let mut bytes = pattern.as_bytes().to_vec();
    if variant & IDLE_STARS_FREE != 0 {
        bytes.dedup_by(|right, left| *left == b'*' && *right == b'*');
        bytes.pop_if(|last| *last == b'*');
    }
    let non_ascii = bytes.windows(3).filter_map(escape).filter(|octet| !octet.is_ascii());
    bytes.len() - if variant & UNESCAPED_LENGTH != 0 { 2 * non_ascii.count() } else { 0 }
}

/// Takes the leftmost place for each piece between stars, so nothing is retried.
fn fits(pattern: &str, target: &str, variant: u32) -> bool {
    // Open: `$` before the end of a pattern. It is a literal.
    let (body, anchored) = pattern.strip_suffix('$').map_or((pattern, false), |body| (body, true));
    let url_query =
        target.find('?').filter(|_| variant & QUERY_FROM_URL != 0).unwrap_or(target.len());
    let mut pieces = body.split('*').enumerate().peekable();
    let (mut at, mut in_query) = (0, false);
    while let Some((index, piece)) = pieces.next() {
        let must_end = anchored && pieces.peek().is_none();
        let starts = at..=if index == 0 { 0 } else { target.len() };
        let mut ends =
            starts.filter_map(|start| end_of(piece, target, start, in_query || start > url_query));
        let Some(end) = ends.find(|&end| !must_end || end == target.len()) else { return false };
        at = end;
        in_query |= piece.contains('?');
    }
    true
}

/// Where `piece` ends if `target` has it at `at`.
fn end_of(piece: &str, target: &str, mut at: usize, mut in_query: bool) -> Option<usize> {
    let (mut piece, target) = (piece.as_bytes(), target.as_bytes());
    while let Some(&want) = piece.first() {
        let have = *target.get(at)?;
        let equal = |octet: u8| b"*$".contains(&octet) || (in_query && b":/".contains(&octet));
        let (used, taken) = match want == have {
            true => (1, 1),
            false if escape(piece) == Some(have) && equal(have) => (3, 1),
            false if escape(&target[at..]) == Some(want) && equal(want) => (1, 3),
            false => return None,
        };
        in_query |= want == b'?';
        (piece, at) = (&piece[used..], at + taken);
    }
    Some(at)
}
