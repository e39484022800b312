//! A streaming parser that leans to `allow` on every open question, written from RFC 9309 and the rulings alone.

/// An escape counts as the one octet it stands for, not as three ("length before or after escaping").
pub const OCTET_LENGTH: u32 = 1;
/// Any way to count the marks may grant access; otherwise none counts ("whether a final `*`, a run or `$` counts").
pub const BEST_COUNT: u32 = 1 << 1;
/// An allow also matches the other spelling of a character ("any other reserved or non-URI character").
pub const LOOSE_ESCAPES: u32 = 1 << 2;
/// An inner `$` voids a disallow, and may be skipped in an allow ("`$` before the end").
pub const INNER_DOLLAR: u32 = 1 << 3;
/// `allow: x` and an allowed full URL on this host get a root ("starts with neither", "another scheme or port").
pub const ROOT_ALLOWS: u32 = 1 << 4;
/// `/robots.txt` is exempt in all its forms ("with a query, or escaped").
pub const ANY_ROBOTS: u32 = 1 << 5;
/// The URL may pass as written or resolved; otherwise it is resolved ("dot segments").
pub const EITHER_PATH: u32 = 1 << 6;
/// `bot/1.0` names `bot` when that grants access; otherwise never ("agent value with a version").
pub const EITHER_AGENT: u32 = 1 << 7;
/// Allows are mended, and a broken BOM is skipped ("misspelt key, missing colon", "a partial or second BOM").
pub const MEND: u32 = 1 << 8;
/// A disallow outside the grammar is no line at all, and such an agent line names nobody ("an octet below 0x20").
pub const STRICT_LINES: u32 = 1 << 9;
/// Bad UTF-8 voids non-ASCII disallows, and allows are also read as Latin-1 ("invalid UTF-8 anywhere in the file").
pub const LATIN_1: u32 = 1 << 10;
/// Allows and agent lines past the limit count; otherwise nothing does ("past that").
pub const READ_ON: u32 = 1 << 11;

const LIMIT: usize = 512_000;

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Raw(u8),
    Escaped(u8),
}
use Token::{Escaped, Raw};

const STAR: Token = Raw(b'*');
const DOLLAR: Token = Raw(b'$');
const SLASH: Token = Raw(b'/');
const QUERY: Token = Raw(b'?');

/// The rules seen so far by one audience: the best disallow and allow under each way to count.
#[derive(Default)]
struct Score {
    named: bool,
    listening: bool,
    best: [[Option<usize>; 2]; 8],
}

struct Machine<'a> {
    agent: &'a [u8],
    host: &'a [u8],
    target: &'a [Token],
    variant: u32,
    latin: bool,
    in_rules: bool,
    /// For `*`, for the exact token, and for the token give or take a version.
    scores: [Score; 3],
}

/// Whether `agent` may fetch `url`. Each bit of `variant` switches one reading.
pub fn allows(robots: &[u8], agent: &str, url: &str, variant: u32) -> bool {
    let on = |bit: u32| variant & bit != 0;
    let (host, text) = locate(url.as_bytes()).unwrap_or((b"", url.into()));
    let written = lex(&text);
    let (path, query) =
        written.split_at(written.iter().position(|t| *t == QUERY).unwrap_or(written.len()));
    // No rule can close the file itself ("`/robots.txt` named by a rule").
    if text == b"/robots.txt" || (on(ANY_ROBOTS) && path == lex(b"/robots.txt")) {
        return true;
    }
    let resolved = [&without_dots(path), query].concat();
    let latin = on(LATIN_1) && str::from_utf8(robots).is_err();
    let passes = |target: &[Token]| {
        let agent = agent.as_bytes();
        Machine { agent, host, target, variant, latin, in_rules: false, scores: Default::default() }
            .run(robots)
    };
    passes(&resolved) || (on(EITHER_PATH) && written != resolved && passes(&written))
}

impl Machine<'_> {
    fn on(&self, bit: u32) -> bool {
        self.variant & bit != 0
    }

    fn run(mut self, robots: &[u8]) -> bool {
        let mut start = if robots.starts_with(b"\xEF\xBB\xBF") { 3 } else { 0 };
        if self.on(MEND) {
            start = robots.iter().take_while(|b| matches!(b, 0xEF | 0xBB | 0xBF)).count();
        }
        for at in (0..=robots.len()).skip(start) {
            let late = at >= LIMIT && robots.len() > LIMIT;
            if late && !self.on(READ_ON) {
                break;
            }
            if matches!(robots.get(at), None | Some(b'\r' | b'\n')) {
                self.line(&robots[start..at], late);
                start = at + 1;
            }
        }
        let ways = if self.on(BEST_COUNT) { 8 } else { 1 };
        let grants = |own: &Score| {
            let score = if own.named { own } else { &self.scores[0] };
            score.best[..ways].iter().any(|[disallow, allow]| allow >= disallow)
        };
        grants(&self.scores[1]) || (self.on(EITHER_AGENT) && grants(&self.scores[2]))
    }

    fn line(&mut self, line: &[u8], late: bool) {
        let (mut key, mut value, mut gap, mut colon) = (Vec::new(), Vec::new(), false, false);
        // Like a C string, the line stops at a control octet ("NUL, VT, FF").
        let control = |b: u8| b < 0x20 && b != b'\t';
        for byte in line.iter().copied().take_while(|b| *b != b'#' && !control(*b)) {
            match byte {
                _ if !value.is_empty() => value.push(byte),
                b' ' | b'\t' => gap = !key.is_empty(),
                b':' if !colon => colon = true,
                _ if colon || gap => value.push(byte),
                _ => key.push(byte.to_ascii_lowercase()),
            }
        }
        let value = value.trim_ascii_end();
        let void = self.on(STRICT_LINES)
            && (line.iter().any(|b| control(*b)) || str::from_utf8(line).is_err());
        match &key[..] {
            b"user-agent" if colon => self.agent_line(if void { b"" } else { value }),
            b"disallow" if colon && !void => self.rule(false, if late { b"" } else { value }),
            b"allow" if colon => self.rule(true, value),
            b"allow" | b"alow" | b"allwo" if self.on(MEND) && !value.is_empty() => {
                self.rule(true, value)
            }
            _ => {}
        }
    }

    fn agent_line(&mut self, value: &[u8]) {
        let exact = !value.is_empty() && value.eq_ignore_ascii_case(self.agent);
        let near = exact || versioned(value, self.agent) || versioned(self.agent, value);
        for (score, hit) in self.scores.iter_mut().zip([value == b"*", exact, near]) {
            score.listening = hit || (score.listening && !self.in_rules);
            score.named |= hit;
        }
        self.in_rules = false;
    }

    fn rule(&mut self, allow: bool, value: &[u8]) {
        self.in_rules = true;
        let text = match value.first() {
            Some(b'/' | b'*') => value.to_vec(),
            Some(_) if allow && self.on(ROOT_ALLOWS) => match locate(value) {
                Some((host, path)) if host.eq_ignore_ascii_case(self.host) => path,
                Some(_) => return,
                None => [b"/", value].concat(),
            },
            // An unrooted disallow cannot match from the first octet ("starts with neither `/` nor `*`").
            _ => return,
        };
        let inner_dollar = self.on(INNER_DOLLAR) && text[..text.len() - 1].contains(&b'$');
        let misread = self.latin && !text.is_ascii();
        if allow || !(inner_dollar || misread) {
            self.offer(allow, &text);
        }
        if allow && inner_dollar {
            let kept =
                text.iter().enumerate().filter(|(at, b)| **b != b'$' || at + 1 == text.len());
            self.offer(allow, &kept.map(|(_, b)| *b).collect::<Vec<_>>());
        }
        if allow && misread {
            self.offer(allow, text.iter().map(|b| char::from(*b)).collect::<String>().as_bytes());
        }
    }

    fn offer(&mut self, allow: bool, text: &[u8]) {
        if !self.scores.iter().any(|score| score.listening) {
            return;
        }
        let pattern = lex(text);
        // The RFC compares octets, so a pattern may also meet an escape halfway.
        let hit = glob(&pattern, self.target, allow && self.on(LOOSE_ESCAPES))
            || (self.target.iter().any(|t| matches!(t, Escaped(_)))
                && glob(&spell(&pattern), &spell(self.target), false));
        if !hit {
            return;
        }
        let full = if self.on(OCTET_LENGTH) { pattern.len() } else { spell(&pattern).len() };
        let anchor = usize::from(pattern.ends_with(&[DOLLAR]));
        let tail = pattern.iter().rev().take_while(|t| **t == STAR).count();
        let repeats =
            pattern[..pattern.len() - tail].windows(2).filter(|w| *w == [STAR, STAR]).count();
        for way in 0..8 {
            let (anchors, tails, runs) = (way & 1, (way >> 1) & 1, way >> 2);
            let marks = anchors * anchor
                + runs * repeats
                + tails * if runs == 1 { tail } else { tail.min(1) };
            let length = Some(full - anchor - tail - repeats + marks);
            for score in self.scores.iter_mut().filter(|score| score.listening) {
                let best = &mut score.best[way][usize::from(allow)];
                *best = length.max(*best);
            }
        }
    }
}

/// Whether `long` is the token `short` and then a version, digit, space or `*`.
fn versioned(long: &[u8], short: &[u8]) -> bool {
    !short.is_empty()
        && short.iter().all(|b| matches!(b, b'a'..=b'z' | b'A'..=b'Z' | b'-' | b'_'))
        && matches!(long.get(short.len()), Some(b'/' | b'0'..=b'9' | b' ' | b'*'))
        && long[..short.len()].eq_ignore_ascii_case(short)
}

/// The host of a full URL, and its path and query.
fn locate(url: &[u8]) -> Option<(&[u8], Vec<u8>)> {
    let rest = url[url.iter().position(|b| *b == b':')?..].strip_prefix(b"://")?;
    let end = rest.iter().take_while(|b| !matches!(b, b'/' | b'?' | b'#')).count();
    let host = rest[..end].rsplit(|b| *b == b'@').next()?;
    let close = if host.starts_with(b"[") { b']' } else { b':' };
    let tail = rest[end..].strip_prefix(b"/").unwrap_or(&rest[end..]);
    Some((host.split(|b| *b == close).next()?, [b"/", tail.split(|b| *b == b'#').next()?].concat()))
}

fn lex(mut text: &[u8]) -> Vec<Token> {
    let digit = |b: &u8| char::from(*b).to_digit(16).unwrap_or(0) as u8;
    let mut tokens = Vec::new();
    loop {
        let (byte, raw, rest) = match text {
            [b'%', a, b, rest @ ..] if a.is_ascii_hexdigit() && b.is_ascii_hexdigit() => {
                let byte = digit(a) * 16 + digit(b);
                (
                    byte,
                    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'.' | b'_' | b'~'),
                    rest,
                )
            }
            [byte, rest @ ..] => (*byte, byte.is_ascii(), rest),
            [] => return tokens,
        };
        tokens.push(if raw { Raw(byte) } else { Escaped(byte) });
        text = rest;
    }
}

fn spell(tokens: &[Token]) -> Vec<Token> {
    let hex = |n: u8| Raw(b"0123456789ABCDEF"[usize::from(n)]);
    let mut out = Vec::new();
    for token in tokens {
        match *token {
            Raw(_) => out.push(*token),
            Escaped(byte) => out.extend([Raw(b'%'), hex(byte >> 4), hex(byte & 15)]),
        }
    }
    out
}

fn without_dots(path: &[Token]) -> Vec<Token> {
    let mut out = Vec::new();
    let mut segments = path.split(|t| *t == SLASH).skip(1).peekable();
    while let Some(segment) = segments.next() {
        let dots = matches!(segment, [Raw(b'.')] | [Raw(b'.'), Raw(b'.')]);
        if dots && segment.len() == 2 {
            while out.pop().is_some_and(|t| t != SLASH) {}
        }
        if !dots || segments.peek().is_none() {
            out.push(SLASH);
            out.extend(if dots { &[] } else { segment });
        }
    }
    out
}

/// Only the latest star is ever retried, so the work is at most the product of the lengths.
fn glob(pattern: &[Token], target: &[Token], loose: bool) -> bool {
    let body = pattern.strip_suffix(&[DOLLAR]).unwrap_or(pattern);
    let [rule_query, url_query] =
        [body, target].map(|of| of.iter().position(|t| *t == QUERY).unwrap_or(usize::MAX));
    let same = |p: usize, t: usize| match (body[p], target[t]) {
        (a, b) if a == b => true,
        (Raw(a) | Escaped(a), Raw(b) | Escaped(b)) if a != b => false,
        (Raw(byte) | Escaped(byte), _) => match byte {
            b'*' | b'$' => true,
            b':' | b'/' if p > rule_query => true,
            b'/' | b'?' => loose && t > url_query && p != rule_query,
            _ => loose,
        },
    };
    let (mut p, mut t, mut retry) = (0, 0, None);
    while p < body.len() || (body.len() < pattern.len() && t < target.len()) {
        if body.get(p) == Some(&STAR) {
            p += 1;
            retry = Some((p, t));
        } else if p < body.len() && t < target.len() && same(p, t) {
            (p, t) = (p + 1, t + 1);
        } else if let Some((after, from)) = retry.filter(|(_, from)| *from < target.len()) {
            (p, t) = (after, from + 1);
            retry = Some((p, t));
        } else {
            return false;
        }
    }
    true
}
