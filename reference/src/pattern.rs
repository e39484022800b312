//! Sections 2.2.2 and 2.2.3: which paths a pattern matches.

use std::iter::once;

use crate::Profile;
use crate::encoding::{self, other_spellings};

pub(crate) struct Pattern {
    /// In normal form, without the final `$`. Each `*` in it is a wildcard.
    text: Vec<u8>,
    end: End,
}

/// Where in the path a match may end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Anywhere,
    /// The pattern ends in `$`.
    EndOfPath,
}

impl Pattern {
    /// `None` if no path could match.
    pub fn parse(written: &[u8], profile: Profile) -> Option<Self> {
        let (text, end) = text_and_end(written)?;
        let normal: Vec<_> =
            literals(text).map(|literal| encoding::normalise(literal, profile)).collect();
        Some(Self { text: normal.join(&b'*'), end })
    }

    /// The length that the pattern is ranked by. `*` and `$` count one each.
    pub fn octets(&self) -> usize {
        self.text.len() + self.end.octets()
    }

    /// Figure 4: a pattern that spells out a query matches if either spelling of it matches any
    /// spelling of the path.
    pub fn matches(&self, path: &[u8], profile: Profile) -> bool {
        if !self.text.contains(&b'?') {
            return matches(&self.text, self.end, path);
        }
        let spellings = |normal| once(Vec::from(normal)).chain(other_spellings(normal, profile));
        let texts: Vec<_> = spellings(&self.text[..]).take(2).collect();
        let paths: Vec<_> = spellings(path).collect();
        texts.iter().any(|text| paths.iter().any(|path| matches(text, self.end, path)))
    }
}

impl End {
    /// The length of the `$`, if any.
    pub fn octets(self) -> usize {
        match self {
            Self::Anywhere => 0,
            Self::EndOfPath => 1,
        }
    }
}

/// Section 2.2.3: a final `$` marks the end of the path. Any other `$` is an ordinary octet.
pub(crate) fn text_and_end(written: &[u8]) -> Option<(&[u8], End)> {
    // A path starts with `/`, so nothing else could match. Nor does an empty pattern.
    if !matches!(written, [b'/' | b'*', ..]) {
        return None;
    }
    Some(match written {
        [text @ .., b'$'] => (text, End::EndOfPath),
        text => (text, End::Anywhere),
    })
}

/// The text between the wildcards.
pub(crate) fn literals(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split(|&octet| octet == b'*')
}

/// Sections 2.2.2 and 2.2.3: matching starts at the path's first octet, and succeeds if it reaches
/// the end of the pattern. A `*` matches any number of octets.
fn matches(text: &[u8], end: End, path: &[u8]) -> bool {
    // Each place in the path that the pattern so far can reach, in rising order.
    let mut places = vec![0];
    for octet in text {
        let Some(&first) = places.first() else {
            return false;
        };
        places = match octet {
            b'*' => (first..=path.len()).collect(),
            _ => {
                places.iter().filter(|&&at| path.get(at) == Some(octet)).map(|at| at + 1).collect()
            }
        };
    }
    match end {
        End::Anywhere => !places.is_empty(),
        End::EndOfPath => places.contains(&path.len()),
    }
}
