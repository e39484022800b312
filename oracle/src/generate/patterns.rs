//! Patterns and paths, all derived from one target path so that they match, nearly match and compete.

use percent_encoding::percent_decode;
use repcheck_cases::ORIGIN;

use super::dice::Dice;
use super::vocabulary::{ESCAPES, NON_ASCII, PLAIN, PUNCTUATION, URL_ENDINGS, URL_PARTS};
use super::{Family, urls};

/// A character, an escape or a short word.
type Piece = Vec<u8>;
type Pieces = Vec<Piece>;

const MAX_PATHS: usize = 8;

/// The few pieces that one input is made of, and the patterns made so far.
pub struct Theme {
    family: Family,
    alphabet: Pieces,
    target: Pieces,
    patterns: Vec<Pieces>,
    /// One pattern in this many gets wildcards.
    wildcard_odds: usize,
    /// Whether a piece may be raw in one place and escaped in another.
    respelt: bool,
}

impl Theme {
    pub fn new(family: Family, dice: &mut Dice) -> Self {
        let mut alphabet: Pieces = vec!["a".into(), "b".into(), dice.pick(PLAIN).into()];
        let mut unusual = Pieces::new();
        let escapes = family.includes(Family::Escapes, dice);
        if escapes {
            unusual.extend((0..dice.few(1, 2)).map(|_| unusual_piece(dice)));
        }
        let is_about_urls = family.includes(Family::Urls, dice);
        if is_about_urls {
            unusual.extend((0..dice.few(0, 2)).map(|_| dice.pick(URL_PARTS).into()));
        }
        let length = match family {
            Family::LongestMatch | Family::Wildcards if dice.one_in(10) => dice.between(6, 24),
            Family::LongestMatch | Family::Wildcards => dice.between(1, 5),
            _ => dice.between(usize::from(unusual.is_empty()), 2),
        };
        let mut target: Pieces = (0..length).map(|_| dice.pick(&alphabet)).collect();
        for piece in &unusual {
            for _ in 0..dice.few(1, 2) {
                target.insert(dice.between(0, target.len()), piece.clone());
            }
        }
        if escapes && dice.one_in(3) {
            target.insert(dice.few(0, target.len() - 1), "?".into());
        }
        if is_about_urls && (unusual.is_empty() || dice.one_in(4)) {
            target.extend(dice.pick(URL_ENDINGS).iter().map(|&piece| piece.into()));
        }
        target.insert(0, "/".into());
        alphabet.extend(unusual);
        let wildcard_odds = match family {
            Family::Wildcards => 1,
            Family::LongestMatch | Family::Mixed => dice.pick(&[50, 2, 2]),
            Family::Escapes | Family::Urls => dice.pick(&[50, 50, 2, 1]),
            _ => 12,
        };
        Self {
            family,
            alphabet,
            target,
            patterns: Vec::new(),
            wildcard_odds,
            respelt: if escapes { !dice.one_in(3) } else { is_about_urls && dice.one_in(4) },
        }
    }

    /// How many rules a lone group gets.
    pub fn rule_count(&self, dice: &mut Dice) -> usize {
        match self.family {
            Family::LongestMatch if dice.one_in(12) => dice.between(5, 16),
            Family::LongestMatch => dice.few(2, 4),
            Family::Urls => dice.between(1, 3),
            _ => dice.few(1, 3),
        }
    }

    /// The pattern of one more rule.
    pub fn pattern(&mut self, dice: &mut Dice) -> Vec<u8> {
        let mut pattern = if !self.patterns.is_empty() && dice.one_in(3) {
            self.rival(dice)
        } else {
            self.fresh(dice)
        };
        if dice.one_in(16) {
            match dice.below(8) {
                0..4 => pattern.clear(),
                4..7 => drop(pattern.drain(..pattern.len().min(1))),
                _ => pattern.insert(0, ORIGIN.into()),
            }
        }
        let spelt = self.spell(&pattern, dice);
        self.patterns.push(pattern);
        spelt
    }

    /// A prefix of the target, perhaps changed a little or with wildcards.
    fn fresh(&self, dice: &mut Dice) -> Pieces {
        let mut pattern = self.target.clone();
        pattern.truncate(pattern.len() - dice.few(0, pattern.len() - 1));
        if dice.one_in(if self.family == Family::Groups { 2 } else { 8 }) {
            self.change(&mut pattern, dice);
        }
        if dice.one_in(self.wildcard_odds) {
            for _ in 0..dice.few(1, 4) {
                add_wildcard(&mut pattern, dice);
            }
        }
        pattern
    }

    /// An earlier pattern again, or one of the same or nearly the same length.
    fn rival(&self, dice: &mut Dice) -> Pieces {
        let mut pattern = dice.pick(&self.patterns);
        let last = pattern.len().saturating_sub(1);
        match dice.below(6) {
            0 => {}
            1 => pattern.truncate(last.max(1)),
            2 => pattern.extend(self.target.get(pattern.len()).cloned()),
            3 => pattern.push(dice.pick(&["*", "$"]).into()),
            _ if last > 0 => pattern[dice.between(1, last)] = "*".into(),
            _ => {}
        }
        pattern
    }

    /// The target, perhaps cut short, then a match and perhaps a near miss for each of the last few patterns.
    pub fn paths(&self, dice: &mut Dice) -> Vec<Vec<u8>> {
        let mut paths = vec![self.target.clone()];
        if dice.one_in(2) {
            paths.push(self.target[..self.target.len() - 1].to_vec());
        }
        for pattern in self.patterns.iter().rev() {
            paths.push(self.instance(pattern, dice));
            if self.patterns.len() < 3 || dice.one_in(2) {
                let mut near = self.instance(pattern, dice);
                self.change(&mut near, dice);
                paths.push(near);
            }
        }
        paths.truncate(MAX_PATHS);
        paths.iter().map(|path| self.spell(path, dice)).collect()
    }

    /// A path that `pattern` matches, under some reading.
    fn instance(&self, pattern: &[Piece], dice: &mut Dice) -> Pieces {
        let mut path = Pieces::new();
        for (at, piece) in pattern.iter().enumerate() {
            let rest = &pattern[at + 1..];
            match piece.as_slice() {
                b"*" => path.extend(self.filling(rest, dice)),
                b"$" if rest.is_empty() && !dice.one_in(8) => return path,
                b"$" if dice.one_in(3) => {}
                piece if piece == ORIGIN.as_bytes() => {}
                _ => path.push(piece.clone()),
            }
        }
        if dice.one_in(3) {
            path.push(dice.pick(&self.alphabet));
        }
        path
    }

    /// What a `*` before `rest` covers.
    fn filling(&self, rest: &[Piece], dice: &mut Dice) -> Pieces {
        let literal = rest.iter().take_while(|piece| !is_special(piece)).count();
        match dice.below(8) {
            0 | 1 => Pieces::new(),
            // A false start, which a matcher has to back out of.
            2..5 if literal > 0 => rest[..dice.between(1, literal)].to_vec(),
            5 => vec![dice.pick(&["/", "?", "a/b", "*", ".", "%0A", "é"]).into()],
            _ => (0..dice.few(1, 4)).map(|_| dice.pick(&self.alphabet)).collect(),
        }
    }

    /// One small edit.
    fn change(&self, pieces: &mut Pieces, dice: &mut Dice) {
        let other = dice.pick(&self.alphabet);
        if pieces.len() < 2 {
            return pieces.push(other);
        }
        let at = dice.between(1, pieces.len() - 1);
        match dice.below(12) {
            0 => pieces.push(other),
            1 => drop(pieces.pop()),
            2 => drop(pieces.remove(at)),
            3 | 4 => pieces[at] = other,
            5 => pieces.insert(at, other),
            6 => pieces.insert(at, pieces[at].clone()),
            7 => pieces[at] = other_case(&pieces[at]),
            8 => pieces.push(dice.pick(&["/", "?", "?a", "/index.html", "$"]).into()),
            9 | 10 => pieces[at] = neighbour(&pieces[at]),
            _ => pieces.insert(0, [b"/", other.as_slice()].concat()),
        }
    }

    fn spell(&self, pieces: &[Piece], dice: &mut Dice) -> Vec<u8> {
        let mut spelt = Vec::new();
        for (at, piece) in pieces.iter().enumerate() {
            let odds = if piece.iter().all(u8::is_ascii_alphanumeric) { 10 } else { 2 };
            if self.respelt && at > 0 && !is_special(piece) && dice.one_in(odds) {
                spelt.extend(respell(piece, dice));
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

fn unusual_piece(dice: &mut Dice) -> Piece {
    match dice.below(16) {
        0..2 => dice.pick(&PUNCTUATION[..12]).into(),
        2..5 => dice.pick(PUNCTUATION).into(),
        5..9 => dice.pick(ESCAPES).into(),
        9..11 => dice.pick(&NON_ASCII[..3]).into(),
        11..13 => dice.pick(NON_ASCII).into(),
        13 => urls::escape(&[dice.byte()]).into(),
        14 => vec![dice.between(0x21, 0x7E) as u8],
        _ => {
            let any = char::from_u32(dice.between(0xA0, 0x2FFF) as u32);
            any.unwrap_or_default().to_string().into()
        }
    }
}

fn add_wildcard(pattern: &mut Pieces, dice: &mut Dice) {
    let end = pattern.len() - usize::from(pattern.last().is_some_and(|last| last == b"$"));
    let at = dice.between(end.min(1), end);
    match dice.below(16) {
        0..4 => pattern.insert(at, "*".into()),
        4 | 5 => drop(pattern.splice(end.min(1)..at, ["*".into()])),
        6..9 => drop(pattern.splice(at..end.min(at + dice.few(1, 3)), ["*".into()])),
        9..14 => drop(pattern.splice(end.., ["$".into()])),
        14 => drop(pattern.splice(..dice.between(0, at), ["*".into()])),
        _ => pattern.insert(at, "$".into()),
    }
}

/// The same octets, escaped if they were raw, and raw or in other hex digits if they were escaped.
fn respell(piece: &[u8], dice: &mut Dice) -> Piece {
    let decoded: Piece = percent_decode(piece).collect();
    // A raw control character would change the lines of the file, which is another family's job.
    if decoded != piece && !decoded.iter().any(u8::is_ascii_control) && !dice.one_in(3) {
        return decoded;
    }
    let escaped = urls::escape(&decoded);
    if dice.one_in(3) { escaped.to_lowercase() } else { escaped }.into()
}

/// The piece with one bit of its last octet changed.
fn neighbour(piece: &[u8]) -> Piece {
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
