//! A parser that guesses what the site owner meant, written from RFC 9309 and the rulings alone.

const MISSPELT_KEYS: u32 = 1 << 0; // Open: a misspelt key.
const MISSING_COLON: u32 = 1 << 1; // Open: a missing colon.
const RELATIVE_ANYWHERE: u32 = 1 << 2; // Open: a pattern that starts with neither `/` nor `*`.
const ANY_SCHEME_OR_PORT: u32 = 1 << 3; // Open: a full URL with another scheme or port of the same host.
const DIGIT_ENDS_NAME: u32 = 1 << 4; // Open: an agent value with a digit.
const SHORTEN_CALLER: u32 = 1 << 5; // Open: a caller's token outside the grammar.
const CONTROLS_VANISH: u32 = 1 << 6; // Open: an octet below 0x20. Otherwise it is a space.
const OTHER_ENCODINGS: u32 = 1 << 7; // Open: UTF-16, and a rule that is not UTF-8.
const PATTERN_LISTS: u32 = 1 << 8; // Open: a space in a pattern is outside the grammar.
const INNER_DOLLAR_ENDS: u32 = 1 << 9; // Open: `$` before the end of a pattern.
const RESERVED_EQUAL: u32 = 1 << 10; // Open: any other reserved character against its escape.
const CUT_LINE_APPLIES: u32 = 1 << 11; // Open: a line whose line end is past the limit. Otherwise it is read whole.

const LIMIT: usize = 512_000;

#[derive(PartialEq)]
enum Key {
    Agent,
    Allow,
    Disallow,
}

pub fn allows(robots: &[u8], agent: &str, url: &str, variant: u32) -> bool {
    let on = |bit: u32| variant & bit != 0;
    let (origin, target) = split_url(url.split('#').next().unwrap_or("").as_bytes());
    // Open: dot segments. They stay.
    let text = encode(&target);
    // Open: `/robots.txt` named by a rule, with a query, or escaped. It is always allowed.
    if before(&text, b"?") == b"/robots.txt" {
        return true;
    }
    let (mut own, mut general) = (None, None);
    let (mut found, mut in_run, mut for_agent, mut for_all) = (false, false, false, false);
    for line in decode(robots, variant).split(|b| b"\r\n".contains(b)) {
        let line = tidy(line, variant);
        let Some((key, value)) = record(&line, variant) else { continue };
        if key == Key::Agent {
            if !in_run {
                (in_run, for_agent, for_all) = (true, false, false);
            }
            for_agent |= names(value, agent.as_bytes(), variant);
            for_all |= value == b"*";
            found |= for_agent;
            continue;
        }
        in_run = false;
        let best = match (for_agent, for_all) {
            (true, _) => &mut own,
            (_, true) => &mut general,
            _ => continue,
        };
        let words: Vec<_> =
            value.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).collect();
        let is_list = on(PATTERN_LISTS) && words.iter().all(|word| word.starts_with(b"/"));
        for word in if is_list { words } else { vec![value] } {
            let Some(pattern) = repair(word, origin, variant) else { continue };
            if fits(&pattern, &text, variant) {
                // Open: what counts. Every octet of the repaired and escaped pattern does.
                *best = (*best).max(Some((pattern.len(), key == Key::Allow)));
            }
        }
    }
    (if found { own } else { general }).is_none_or(|(_, allow)| allow)
}

fn before<'a>(bytes: &'a [u8], stops: &[u8]) -> &'a [u8] {
    bytes.split(|b| stops.contains(b)).next().unwrap_or(bytes)
}

/// The scheme, host and port; then the path and query.
fn split_url(url: &[u8]) -> ([&[u8]; 3], Vec<u8>) {
    let scheme = before(url, b":");
    let rest = url[scheme.len()..].strip_prefix(b"://").unwrap_or(url);
    let (authority, tail) = rest.split_at(before(rest, b"/?").len());
    let server = authority.rsplit(|&b| b == b'@').next().unwrap_or(authority);
    let (host, port) =
        server.split_at(before(server, if server.starts_with(b"[") { b"]" } else { b":" }).len());
    ([scheme, host, port], [b"/", tail.strip_prefix(b"/").unwrap_or(tail)].concat())
}

fn decode(file: &[u8], variant: u32) -> Vec<u8> {
    let past = file.get(LIMIT..).filter(|_| variant & CUT_LINE_APPLIES == 0).unwrap_or_default();
    let file = &file[..file.len().min(LIMIT) + before(past, b"\r\n").len()];
    // A UTF-16 mark must not hide well-formed lines after it.
    let wide = variant & OTHER_ENCODINGS != 0
        && !file.windows(10).any(|key| key.eq_ignore_ascii_case(b"user-agent"));
    let unit = match file {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] if wide => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] if wide => u16::from_be_bytes,
        _ => return file.to_vec(),
    };
    String::from_utf16_lossy(&file.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
        .into()
}

fn tidy(line: &[u8], variant: u32) -> Vec<u8> {
    // Open: a partial or second BOM. It is skipped on any line.
    let line =
        before(line, b"#").iter().copied().skip_while(|b| b"\xEF\xBB\xBF\xFE\xFF".contains(b));
    let spaced = |b| {
        if b >= b' ' || b == b'\t' {
            Some(b)
        } else {
            (variant & CONTROLS_VANISH == 0).then_some(b' ')
        }
    };
    let line: Vec<u8> = line.filter_map(spaced).collect();
    let latin = variant & OTHER_ENCODINGS != 0 && str::from_utf8(&line).is_err();
    if latin { line.into_iter().map(char::from).collect::<String>().into() } else { line }
}

fn record(line: &[u8], variant: u32) -> Option<(Key, &[u8])> {
    let line = line.trim_ascii();
    let split = |stops: &[u8]| {
        let name = before(line, stops);
        // A fixed list, since an unknown record must change nothing.
        let key = match (&name.trim_ascii().to_ascii_lowercase()[..], variant & MISSPELT_KEYS != 0)
        {
            (b"user-agent", _)
            | (b"useragent" | b"user agent" | b"user_agent" | b"user-agnet", true) => Key::Agent,
            (b"allow", _) | (b"alow" | b"allaw" | b"alllow", true) => Key::Allow,
            (b"disallow", _) | (b"disalow" | b"dissallow" | b"dissalow" | b"diasllow", true) => {
                Key::Disallow
            }
            (b"disallaw" | b"dis-allow" | b"dis allow" | b"disllow", true) => Key::Disallow,
            _ => return None,
        };
        Some((key, line.get(name.len() + 1..)?.trim_ascii()))
    };
    // Prose, or an unknown key of several words, is not a missing colon.
    let plausible = |value: &[u8]| value.starts_with(b"/") || before(value, b" \t:") == value;
    split(b":").or_else(|| {
        split(b" \t=;").filter(|(_, value)| variant & MISSING_COLON != 0 && plausible(value))
    })
}

/// Open: a value with a version, space or `*`. Only one side is shortened, so `ab1c` never names `ab2d`.
fn names(value: &[u8], agent: &[u8], variant: u32) -> bool {
    let stops: &[u8] = if variant & DIGIT_ENDS_NAME != 0 { b"/ \t*0123456789" } else { b"/ \t*" };
    let same = |left: &[u8], right: &[u8]| !left.is_empty() && left.eq_ignore_ascii_case(right);
    same(value, agent)
        || same(before(value, stops), agent)
        || (variant & SHORTEN_CALLER != 0 && same(value, before(agent, stops)))
}

fn repair(value: &[u8], origin: [&[u8]; 3], variant: u32) -> Option<Vec<u8>> {
    // Open: a pattern that starts with neither `/` nor `*`. It may be quoted, a URL, or relative.
    let value = if let [b'"', inner @ .., b'"'] | [b'\'', inner @ .., b'\''] = value {
        inner
    } else {
        value
    };
    let (named, path) = split_url(value);
    let same = |part: usize| named[part].eq_ignore_ascii_case(origin[part]);
    let mut pattern = if b"/*".contains(value.first()?) {
        value.to_vec()
    } else if value[named[0].len()..].starts_with(b"://") {
        (same(1) && (variant & ANY_SCHEME_OR_PORT != 0 || (same(0) && same(2)))).then_some(path)?
    } else if same(1) {
        path
    } else {
        [
            if variant & RELATIVE_ANYWHERE != 0 { b"*" } else { b"/" },
            value.strip_prefix(b"./").unwrap_or(value),
        ]
        .concat()
    };
    if variant & INNER_DOLLAR_ENDS != 0 {
        pattern.truncate(before(&pattern, b"$").len() + 1);
    }
    Some(encode(&pattern))
}

fn escape(bytes: &[u8]) -> Option<u8> {
    let [b'%', high, low, ..] = *bytes else { return None };
    Some((char::from(high).to_digit(16)? * 16 + char::from(low).to_digit(16)?) as u8)
}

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

/// Takes the leftmost place for each piece between stars, so nothing is retried.
fn fits(pattern: &[u8], text: &[u8], variant: u32) -> bool {
    let (body, anchored) = pattern.strip_suffix(b"$").map_or((pattern, false), |body| (body, true));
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
    while let Some(&want) = piece.first() {
        let have = *text.first()?;
        let equal = |octet: u8| match octet {
            b'/' => in_query,
            b':' => in_query || variant & RESERVED_EQUAL != 0,
            b'?' => in_query && variant & RESERVED_EQUAL != 0,
            b'[' | b']' | b'@' | b'!' | b'&'..=b')' | b'+' | b',' | b';' | b'=' => {
                variant & RESERVED_EQUAL != 0
            }
            // Open: a non-URI character against its escape. They are equal, as `*` and `$` should be.
            _ => !octet.is_ascii_alphanumeric() && !b"%-._~".contains(&octet),
        };
        let (used, taken) = match want == have {
            true => (1, 1),
            false if escape(piece) == Some(have) && equal(have) => (3, 1),
            false if escape(text) == Some(want) && equal(want) => (1, 3),
            false => return None,
        };
        in_query |= want == b'?';
        (piece, text) = (&piece[used..], &text[taken..]);
    }
    Some(text)
}
