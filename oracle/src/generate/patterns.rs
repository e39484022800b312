//! Patterns and paths, all derived from one base path so that they match, nearly match and compete.

use percent_encoding::percent_decode;
use repcheck_cases::ORIGIN;

use super::random::Random;
use super::vocabulary::*;
use super::{Family, urls};

/// A character, an escape or a short word.
type Piece = Vec<u8>;
type Pieces = Vec<Piece>;

const MAX_PATHS: usize = 8;
/// Up to this many patterns, each gets a near miss.
const FEW_PATTERNS: usize = 2;

/// The few pieces that one input is made of, and the patterns made so far.
pub struct Patterns {
    family: Family,
    alphabet: Pieces,
    base: Pieces,
    made: Vec<Pieces>,
    /// One pattern in this many gets wildcards.
    wildcard_odds: usize,
    /// Whether a piece may be raw in one place and escaped in another.
    respells: bool,
}

impl Patterns {
    pub fn new(family: Family, random: &mut Random) -> Self {
        let mut alphabet: Pieces = vec!["a".into(), "b".into(), random.pick(PLAIN).into()];
        let mut unusual = Pieces::new();
        let escapes = family.includes(Family::Escapes, random);
        if escapes {
            unusual.extend((0..random.few(1, 2)).map(|_| unusual_piece(random)));
        }
        let is_about_urls = family.includes(Family::Urls, random);
        if is_about_urls {
            unusual.extend((0..random.few(0, 2)).map(|_| random.pick(URL_PARTS).into()));
        }
        let length = match family {
            Family::LongestMatch | Family::Wildcards if random.one_in(10) => random.between(6, 24),
            Family::LongestMatch | Family::Wildcards => random.between(1, 5),
            _ => random.between(usize::from(unusual.is_empty()), 2),
        };
        let mut base: Pieces = (0..length).map(|_| random.pick(&alphabet)).collect();
        for piece in &unusual {
            for _ in 0..random.few(1, 2) {
                base.insert(random.between(0, base.len()), piece.clone());
            }
        }
        if escapes && random.one_in(3) {
            base.insert(random.few(0, base.len() - 1), "?".into());
        }
        if is_about_urls && (unusual.is_empty() || random.one_in(4)) {
            base.extend(random.pick(URL_ENDINGS).iter().map(|&piece| piece.into()));
        }
        base.insert(0, "/".into());
        alphabet.extend(unusual);
        let wildcard_odds = match family {
            Family::Wildcards => 1,
            Family::LongestMatch | Family::Mixed => random.pick(&[50, 2, 2]),
            Family::Escapes | Family::Urls => random.pick(&[50, 50, 2, 1]),
            _ => 12,
        };
        let respells = if escapes { !random.one_in(3) } else { is_about_urls && random.one_in(4) };
        Self { family, alphabet, base, made: Vec::new(), wildcard_odds, respells }
    }

    /// How many rules a lone group gets.
    pub fn rule_count(&self, random: &mut Random) -> usize {
        match self.family {
            Family::LongestMatch if random.one_in(12) => random.between(5, 16),
            Family::LongestMatch => random.few(2, 4),
            Family::Urls => random.between(1, 3),
            _ => random.few(1, 3),
        }
    }

    /// The pattern of one more rule.
    pub fn pattern(&mut self, random: &mut Random) -> Vec<u8> {
        let is_variant = !self.made.is_empty() && random.one_in(3);
        let mut pattern = if is_variant { self.variant(random) } else { self.prefix(random) };
        if random.one_in(16) {
            match random.below(8) {
                0..4 => pattern.clear(),
                4..7 => drop(pattern.drain(..pattern.len().min(1))),
                _ => pattern.insert(0, ORIGIN.into()),
            }
        }
        let spelt = self.spell(&pattern, random);
        self.made.push(pattern);
        spelt
    }

    /// A prefix of the base, perhaps changed a little or with wildcards.
    fn prefix(&self, random: &mut Random) -> Pieces {
        let mut pattern = self.base.clone();
        pattern.truncate(pattern.len() - random.few(0, pattern.len() - 1));
        if random.one_in(if self.family == Family::Groups { 2 } else { 8 }) {
            self.change(&mut pattern, random);
        }
        if random.one_in(self.wildcard_odds) {
            for _ in 0..random.few(1, 4) {
                add_wildcard(&mut pattern, random);
            }
        }
        pattern
    }

    /// An earlier pattern again, or one of the same or nearly the same length.
    fn variant(&self, random: &mut Random) -> Pieces {
        let mut pattern = random.pick(&self.made);
        let last = pattern.len().saturating_sub(1);
        match random.below(6) {
            0 => {}
            1 => pattern.truncate(last.max(1)),
            2 => pattern.extend(self.base.get(pattern.len()).cloned()),
            3 => pattern.push(random.pick(&["*", "$"]).into()),
            _ if last > 0 => pattern[random.between(1, last)] = "*".into(),
            _ => {}
        }
        pattern
    }

    /// The base, perhaps cut short, then a match and perhaps a near miss for the last few patterns.
    pub fn paths(&self, random: &mut Random) -> Vec<Vec<u8>> {
        let mut paths = vec![self.base.clone()];
        if random.one_in(2) {
            paths.push(self.base[..self.base.len() - 1].to_vec());
        }
        for pattern in self.made.iter().rev() {
            paths.push(self.path_for(pattern, random));
            if self.made.len() <= FEW_PATTERNS || random.one_in(2) {
                let mut near = self.path_for(pattern, random);
                self.change(&mut near, random);
                paths.push(near);
            }
        }
        paths.truncate(MAX_PATHS);
        paths.iter().map(|path| self.spell(path, random)).collect()
    }

    /// A path that `pattern` matches, under some reading.
    fn path_for(&self, pattern: &[Piece], random: &mut Random) -> Pieces {
        let mut path = Pieces::new();
        for (at, piece) in pattern.iter().enumerate() {
            let rest = &pattern[at + 1..];
            match piece.as_slice() {
                b"*" => path.extend(self.covered_by_star(rest, random)),
                b"$" if rest.is_empty() && !random.one_in(8) => return path,
                b"$" if random.one_in(3) => {}
                piece if piece == ORIGIN.as_bytes() => {}
                _ => path.push(piece.clone()),
            }
        }
        if random.one_in(3) {
            path.push(random.pick(&self.alphabet));
        }
        path
    }

    /// What a `*` before `rest` covers.
    fn covered_by_star(&self, rest: &[Piece], random: &mut Random) -> Pieces {
        let literal = rest.iter().take_while(|piece| !is_special(piece)).count();
        match random.below(8) {
            0 | 1 => Pieces::new(),
            // A false start, which a matcher has to back out of.
            2..5 if literal > 0 => rest[..random.between(1, literal)].to_vec(),
            5 => vec![random.pick(&["/", "?", "a/b", "*", ".", "%0A", "é"]).into()],
            _ => (0..random.few(1, 4)).map(|_| random.pick(&self.alphabet)).collect(),
        }
    }

    /// One small edit.
    fn change(&self, pieces: &mut Pieces, random: &mut Random) {
        let other = random.pick(&self.alphabet);
        if pieces.len() < 2 {
            return pieces.push(other);
        }
        let at = random.between(1, pieces.len() - 1);
        match random.below(12) {
            0 => pieces.push(other),
            1 => drop(pieces.pop()),
            2 => drop(pieces.remove(at)),
            3 | 4 => pieces[at] = other,
            5 => pieces.insert(at, other),
            6 => pieces.insert(at, pieces[at].clone()),
            7 => pieces[at] = other_case(&pieces[at]),
            8 => pieces.push(random.pick(&["/", "?", "?a", "/index.html", "$"]).into()),
            9 | 10 => pieces[at] = with_bit_flipped(&pieces[at]),
            _ => pieces.insert(0, [b"/", other.as_slice()].concat()),
        }
    }

    fn spell(&self, pieces: &[Piece], random: &mut Random) -> Vec<u8> {
        let mut spelt = Vec::new();
        for (at, piece) in pieces.iter().enumerate() {
            let odds = if piece.iter().all(u8::is_ascii_alphanumeric) { 10 } else { 2 };
            if self.respells && at > 0 && !is_special(piece) && random.one_in(odds) {
                spelt.extend(respell(piece, random));
            } else {
                spelt.extend(piece);
            }
        }
        spelt
    }
}

fn is_special(piece: &[u8]) -> bool {
    matches!(piece, b"*" | b"$")
}

fn unusual_piece(random: &mut Random) -> Piece {
    match random.below(16) {
        0..2 => random.pick(COMMON_PUNCTUATION).into(),
        2..5 => random.pick(PUNCTUATION).into(),
        5..9 => random.pick(ESCAPES).into(),
        9..11 => random.pick(COMMON_NON_ASCII).into(),
        11..13 => random.pick(NON_ASCII).into(),
        13 => urls::escape(&[random.byte()]).into(),
        14 => vec![random.char_between('!', '~') as u8],
        _ => random.char_between('\u{A0}', '\u{2FFF}').to_string().into(),
    }
}

fn add_wildcard(pattern: &mut Pieces, random: &mut Random) {
    let end = pattern.len() - usize::from(pattern.last().is_some_and(|last| last == b"$"));
    let at = random.between(end.min(1), end);
    let (replaced, special) = match random.below(16) {
        0..4 => (at..at, "*"),
        4 | 5 => (end.min(1)..at, "*"),
        6..9 => (at..end.min(at + random.few(1, 3)), "*"),
        9..14 => (end..pattern.len(), "$"),
        14 => (0..random.between(0, at), "*"),
        _ => (at..at, "$"),
    };
    pattern.splice(replaced, [special.into()]);
}

/// The same octets, escaped if they were raw, and raw or in other hex digits if they were escaped.
fn respell(piece: &[u8], random: &mut Random) -> Piece {
    let decoded: Piece = percent_decode(piece).collect();
    // A raw control character would change the lines of the file, which is another family's job.
    if decoded != piece && !decoded.iter().any(u8::is_ascii_control) && !random.one_in(3) {
        return decoded;
    }
    let escaped = urls::escape(&decoded);
    if random.one_in(3) { escaped.to_lowercase() } else { escaped }.into()
}

/// The piece with one bit of its last octet changed.
fn with_bit_flipped(piece: &[u8]) -> Piece {
    let mut octets: Piece = percent_decode(piece).collect();
    let was_escaped = octets != piece;
    if let Some(last) = octets.last_mut() {
        *last ^= 1;
    }
    if was_escaped { urls::escape(&octets).into() } else { octets }
}

fn other_case(piece: &[u8]) -> Piece {
    let text = String::from_utf8_lossy(piece);
    let upper = text.to_uppercase();
    if upper == text { text.to_lowercase() } else { upper }.into()
}
