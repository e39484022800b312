//! A robots.txt parser that leans to `disallow` on every open question, written from RFC 9309 and the rulings alone.

use std::collections::HashSet;

/// Length is that of the text as written, not of its normal form ("length before or after escaping").
pub const WRITTEN_LENGTH: u32 = 1;
/// Every way to count the marks is tried, and one refusal is enough ("whether a final `*`, a run or `$` counts").
pub const WORST_COUNT: u32 = 1 << 1;
/// A disallow also matches the other spelling of a character ("any other reserved or non-URI character").
pub const LOOSE_ESCAPES: u32 = 1 << 2;
/// An inner `$` is both a literal and an anchor in a disallow, and voids an allow ("`$` before the end").
pub const INNER_DOLLAR: u32 = 1 << 3;
/// `disallow: x` matches anywhere, not only at the root ("starts with neither `/` nor `*`").
pub const FLOAT_UNROOTED: u32 = 1 << 4;
/// A disallowed full URL on this host applies its path ("another scheme or port of the same host").
pub const SAME_HOST: u32 = 1 << 5;
/// A disallow that spells out `/robots.txt` is obeyed ("`/robots.txt` named by a rule").
pub const NAMED_ROBOTS: u32 = 1 << 6;
/// The URL must pass both as written and resolved ("dot segments").
pub const BOTH_PATHS: u32 = 1 << 7;
/// The URL must pass whether or not `bot/1.0` names `bot`; otherwise it does ("agent value with a version").
pub const BOTH_AGENTS: u32 = 1 << 8;
/// Damaged disallow and agent lines are repaired ("misspelt key, missing colon, NUL", "an octet below 0x20").
pub const REPAIR: u32 = 1 << 9;
/// Bad UTF-8 voids non-ASCII allows, and is a wildcard in a disallow ("invalid UTF-8", "a rule that is not UTF-8").
pub const DISTRUST_ENCODING: u32 = 1 << 10;
/// Disallows past the limit count; otherwise only the stump of one that the limit cuts does ("past that").
pub const READ_ON: u32 = 1 << 11;

const LIMIT: usize = 512_000;

#[derive(Default)]
struct Group {
    agents: Vec<Vec<u8>>,
    allows: Vec<Vec<u8>>,
    disallows: Vec<Vec<u8>>,
    has_rules: bool,
}

/// Whether `agent` may fetch `url`. Each bit of `variant` switches one reading.
pub fn allows(robots: &[u8], agent: &str, url: &str, variant: u32) -> bool {
    let on = |bit: u32| variant & bit != 0;
    let groups = parse(robots, variant);
    let (host, target) = split_url(url.as_bytes());
    let mut targets = vec![normal(&target)];
    if on(BOTH_PATHS) {
        targets.push(resolve(&targets[0]));
    }
    let distrust = on(DISTRUST_ENCODING) && str::from_utf8(robots).is_err();
    let passes = |lenient: bool| {
        let mut mine: Vec<_> =
            groups.iter().filter(|g| g.agents.iter().any(|a| names(a, agent, lenient))).collect();
        if mine.is_empty() {
            mine = groups.iter().filter(|g| g.agents.iter().any(|a| a == b"*")).collect();
        }
        let opened = || mine.iter().flat_map(|g| &g.allows);
        // A tie goes to the allow, so a disallow must not outgrow its twin by being widened.
        let twins: HashSet<_> = opened().map(|p| normal(p)).collect();
        let closed = mine.iter().flat_map(|g| &g.disallows).filter(|p| !twins.contains(&normal(p)));
        let closed: Vec<_> = closed.flat_map(|p| widen(p, &host, variant)).collect();
        let named = on(NAMED_ROBOTS) && closed.iter().any(|p| unanchored(p) == b"/robots.txt");
        // Only the plain spelling is exempt ("with a query, or escaped").
        if target == b"/robots.txt" && !named {
            return true;
        }
        let doubtful = |p: &[u8]| {
            (distrust && !p.is_ascii()) || (on(INNER_DOLLAR) && unanchored(p).contains(&b'$'))
        };
        let opened: Vec<_> = opened().filter(|p| rooted(p) && !doubtful(p)).collect();
        targets.iter().all(|text| {
            let hits = |p: &[u8], loose: bool| {
                matches(p, text, false) || (loose && matches(p, text, true))
            };
            let yes: Vec<_> = opened.iter().copied().filter(|p| hits(p, false)).collect();
            let no: Vec<_> = closed.iter().filter(|p| hits(p, on(LOOSE_ESCAPES))).collect();
            let best = |rules: &[&Vec<u8>], way| {
                rules.iter().map(|p| length(p, on(WRITTEN_LENGTH), way)).max()
            };
            (0..if on(WORST_COUNT) { 8 } else { 1 }).all(|way| best(&yes, way) >= best(&no, way))
        })
    };
    passes(true) && (!on(BOTH_AGENTS) || passes(false))
}

fn parse(robots: &[u8], variant: u32) -> Vec<Group> {
    let repair = variant & REPAIR != 0;
    let read_on = variant & READ_ON != 0;
    let text = if read_on { robots } else { &robots[..robots.len().min(LIMIT)] };
    let mut groups: Vec<Group> = Vec::new();
    let mut next = 0;
    for mut line in text.split(|b| b"\r\n".contains(b)) {
        let first = next == 0;
        next += line.len() + 1;
        let late = next > LIMIT && robots.len() > LIMIT;
        if first {
            line = line.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(line);
        }
        let control = |b: &u8| *b < 0x20 && *b != b'\t';
        let mut damaged = line.iter().any(control) || str::from_utf8(line).is_err();
        if first && repair {
            // What is left of a partial, second or UTF-16 BOM.
            let junk = line.iter().take_while(|b| b"\xEF\xBB\xBF\xFE\xFF".contains(b)).count();
            line = &line[junk..];
        }
        // Without its NULs, ASCII in UTF-16 reads as ASCII.
        let line: Vec<u8> = line
            .iter()
            .copied()
            .take_while(|b| *b != b'#')
            .filter(|b| !repair || !control(b))
            .collect();
        let line = trim(&line);
        let colon = line.iter().position(|b| b": \t".contains(b)).unwrap_or(line.len());
        let (key, rest) = (line[..colon].to_ascii_lowercase(), trim(&line[colon..]));
        damaged |= !rest.starts_with(b":");
        let value = match rest.strip_prefix(b":") {
            Some(value) => trim(value).to_vec(),
            None if repair && !rest.is_empty() => rest.to_vec(),
            None => continue,
        };
        let is = |word: &str, typos: &[&str]| {
            key == word.as_bytes() || (repair && typos.iter().any(|t| key == t.as_bytes()))
        };
        if is("user-agent", &["useragent", "user_agent"]) && (read_on || !late) {
            if groups.last().is_none_or(|g| g.has_rules) {
                groups.push(Group::default());
            }
            groups.last_mut().into_iter().for_each(|g| g.agents.push(value.clone()));
        } else if let Some(group) = groups.last_mut() {
            if is("disallow", &["disalow", "dissallow", "dissalow", "diasllow", "disallaw"]) {
                group.has_rules = true;
                group.disallows.push(value);
            } else if key == b"allow" {
                group.has_rules = true;
                // A line outside the grammar or past the limit is too weak a permission.
                group.allows.extend((!damaged && !late).then_some(value));
            }
        }
    }
    groups
}

fn trim(text: &[u8]) -> &[u8] {
    let start = text.iter().take_while(|b| b" \t".contains(b)).count();
    &text[start..text.iter().rposition(|b| !b" \t".contains(b)).map_or(start, |last| last + 1)]
}

fn names(value: &[u8], agent: &str, lenient: bool) -> bool {
    let extends = |long: &[u8], short: &[u8]| {
        let stem = long.iter().take_while(|b| b.is_ascii_alphabetic() || b"-_".contains(b)).count();
        let cut = long.get(stem).is_some_and(|b| b.is_ascii_digit() || b"/ *".contains(b));
        cut && long[..stem].eq_ignore_ascii_case(short)
    };
    let agent = agent.as_bytes();
    let related = value.eq_ignore_ascii_case(agent)
        || (lenient && (extends(value, agent) || extends(agent, value)));
    related && !value.is_empty() && !agent.is_empty()
}

fn rooted(pattern: &[u8]) -> bool {
    matches!(pattern.first(), Some(b'/' | b'*'))
}

fn unanchored(pattern: &[u8]) -> &[u8] {
    pattern.strip_suffix(b"$").unwrap_or(pattern)
}

/// All that a disallow may have meant.
fn widen(pattern: &[u8], host: &[u8], variant: u32) -> Vec<Vec<u8>> {
    let on = |bit: u32| variant & bit != 0;
    let mut all = if pattern.is_empty() {
        return Vec::new();
    } else if rooted(pattern) {
        vec![pattern.to_vec()]
    } else if pattern.windows(3).any(|w| w == b"://") {
        let (its_host, path) = split_url(pattern);
        if !on(SAME_HOST) || its_host != host {
            return Vec::new();
        }
        vec![path]
    } else {
        vec![[if on(FLOAT_UNROOTED) { b"*" } else { b"/" }, pattern].concat()]
    };
    if let Some(at) =
        unanchored(&all[0]).iter().position(|b| *b == b'$').filter(|_| on(INNER_DOLLAR))
    {
        all.push(all[0][..=at].to_vec());
    }
    if on(DISTRUST_ENCODING) && str::from_utf8(pattern).is_err() {
        all.push(all[0].iter().map(|b| if b.is_ascii() { *b } else { b'*' }).collect());
    }
    all
}

/// The host, and the path with its query.
fn split_url(url: &[u8]) -> (Vec<u8>, Vec<u8>) {
    let url = url.split(|b| *b == b'#').next().unwrap_or(url);
    let rest = url.windows(3).position(|w| w == b"://").map_or(url, |at| &url[at + 3..]);
    let (authority, target) =
        rest.split_at(rest.iter().position(|b| b"/?".contains(b)).unwrap_or(rest.len()));
    let host = authority.rsplit(|b| *b == b'@').next().unwrap_or(authority);
    let port = host
        .iter()
        .rposition(|b| *b == b':')
        .filter(|_| !host.ends_with(b"]"))
        .unwrap_or(host.len());
    let root: &[u8] = if target.starts_with(b"/") { b"" } else { b"/" };
    (host[..port].to_ascii_lowercase(), [root, target].concat())
}

fn resolve(target: &[u8]) -> Vec<u8> {
    let (path, query) =
        target.split_at(target.iter().position(|b| *b == b'?').unwrap_or(target.len()));
    let mut kept: Vec<&[u8]> = Vec::new();
    for segment in path.split(|b| *b == b'/').skip(1) {
        match segment {
            b"." => {}
            b".." => drop(kept.pop()),
            _ => kept.push(segment),
        }
    }
    if path.ends_with(b"/.") || path.ends_with(b"/..") {
        kept.push(b"");
    }
    [b"/", &kept.join(&b'/')[..], query].concat()
}

/// The first octet of `text` and the width of its spelling.
fn unit(text: &[u8]) -> Option<(u8, usize)> {
    let hex = |at: usize| char::from(*text.get(at)?).to_digit(16);
    Some(match (*text.first()?, hex(1), hex(2)) {
        (b'%', Some(high), Some(low)) => ((high * 16 + low) as u8, 3),
        (byte, ..) => (byte, 1),
    })
}

fn normal(mut text: &[u8]) -> Vec<u8> {
    let mut out = Vec::new();
    while let Some((byte, width)) = unit(text) {
        if byte.is_ascii_alphanumeric()
            || b"-._~".contains(&byte)
            || (width == 1 && byte.is_ascii())
        {
            out.push(byte);
        } else {
            out.extend(format!("%{byte:02X}").bytes());
        }
        text = &text[width..];
    }
    out
}

/// The three bits of `way` leave out the anchor, final stars, and the repeats in a run of stars.
fn length(pattern: &[u8], written: bool, way: u8) -> usize {
    let mut text = if written { pattern.to_vec() } else { normal(pattern) };
    let anchor = usize::from(way & 1 != 0 && text.ends_with(b"$"));
    while way & 2 != 0 && text.ends_with(b"*") {
        text.pop();
    }
    text.dedup_by(|a, b| way & 4 != 0 && *a == b'*' && *b == b'*');
    text.len() - anchor
}

/// Finds each piece between stars at its leftmost place, which never needs undoing.
fn matches(pattern: &[u8], text: &[u8], loose: bool) -> bool {
    let pattern = normal(pattern);
    let body = unanchored(&pattern);
    let query = |of: &[u8]| of.iter().position(|b| *b == b'?').unwrap_or(of.len());
    let (rule_query, url_query) = (query(body), query(text));
    let piece_end = |mut from: usize, to: usize, mut at: usize| {
        while let Some((want, width)) = unit(&body[from..to]) {
            let (got, got_width) = unit(&text[at..])?;
            let equal = want == got
                && match want {
                    _ if width == got_width => true,
                    b'*' | b'$' => true,
                    b':' | b'/' if from > rule_query => true,
                    b'/' | b'?' => loose && at > url_query && from != rule_query,
                    _ => loose,
                };
            // The comparison is of octets, so a stray `%` matches the start of an escape.
            at += if equal { got_width } else { (width == 1 && want == text[at]).then_some(1)? };
            from += width;
        }
        (to < body.len() || body.len() == pattern.len() || at == text.len()).then_some(at)
    };
    let (mut from, mut at) = (0, 0);
    body.split(|b| *b == b'*').all(|piece| {
        let last_start = if from == 0 { 0 } else { text.len() };
        let found = (at..=last_start).find_map(|start| piece_end(from, from + piece.len(), start));
        from += piece.len() + 1;
        found.inspect(|end| at = *end).is_some()
    })
}
