//! The forms of URL that are derived from a rule.

use percent_encoding::{percent_decode_str, percent_encode_byte};
use strum::VariantArray;

use super::super::urls::escaped;
use super::pattern::{Cover, PARAMETER, Pattern, is_page, slash_after};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Form {
    // What the rule matches,
    Plain,
    EmptyStar,
    SeveralSegments,
    StarInQuery,
    FalseStart,
    Longer,
    WithQuery,
    // what it just misses,
    WithoutLastMark,
    InAnotherFolder,
    Parent,
    IndexPage,
    // and what no site would link to.
    Unfinished,
    Repeat,
    OtherCase,
    EscapedLetter,
    EscapedMark,
    EscapedSlash,
    LowerHex,
    Decoded,
    LiteralSpecials,
    DoubleSlash,
}

impl Form {
    /// Of how many of a crawler's rules every parser is asked this form.
    pub fn rules_for_all(self) -> usize {
        match self {
            Self::Plain => usize::MAX,
            Self::SeveralSegments | Self::StarInQuery | Self::FalseStart | Self::EmptyStar => 8,
            Self::Longer | Self::WithoutLastMark | Self::InAnotherFolder => 2,
            Self::WithQuery => 1,
            _ => 0,
        }
    }

    /// The same for a parser with a fault that this form may show.
    pub fn rules_if_searched(self) -> usize {
        if self >= Self::Unfinished { 2 } else { 64 }
    }

    /// Whether no site would link to `path`, which is of this form.
    pub fn is_unlikely(self, path: &str) -> bool {
        let (folders, query) = path.split_once('?').unwrap_or((path, ""));
        let is_odd = |segment| matches!(segment, "" | "." | "..");
        self >= Self::Unfinished
            || path.ends_with(['?', '&'])
            || path.starts_with("/robots.txt")
            || path.contains('$')
            || query.contains('?')
            || folders.split_terminator('/').skip(1).any(is_odd)
    }

    pub fn path(self, pattern: &Pattern<'_>) -> Option<String> {
        let plain = || pattern.path(Cover::Least);
        let covering = |cover| pattern.has_star.then(|| pattern.path(cover));
        let without_query = || Some(plain()).filter(|path| !path.contains('?'));
        match self {
            Self::Plain => Some(plain()),
            Self::EmptyStar => covering(Cover::Nothing),
            Self::SeveralSegments => covering(Cover::Several),
            Self::StarInQuery => covering(Cover::Query),
            Self::FalseStart => covering(Cover::FalseStart),
            Self::Repeat => covering(Cover::Repeat),
            Self::Longer => without_query()
                .filter(|path| !is_page(path))
                .map(|path| format!("{path}{}page", slash_after(&path))),
            Self::WithQuery => without_query().map(|path| format!("{path}?{PARAMETER}")),
            Self::WithoutLastMark => {
                pattern.text.trim_end_matches('*').ends_with(['/', '?']).then_some(())?;
                let path = pattern.bare_path(Cover::Least);
                path.rfind(['/', '?']).filter(|&at| at > 0).map(|at| path[..at].to_owned())
            }
            Self::InAnotherFolder => {
                (pattern.start().len() > 1).then(|| format!("/blog{}", plain()))
            }
            Self::Parent => {
                let path = without_query()?;
                path.trim_end_matches('/').rfind('/').map(|at| path[..=at].to_owned())
            }
            Self::IndexPage => {
                without_query().filter(|it| it.ends_with('/')).map(|it| it + "index.html")
            }
            Self::Unfinished => Some(pattern.bare_path(Cover::Nothing)),
            Self::OtherCase => {
                respelt(pattern, |it| it.is_ascii_alphabetic(), |it| char::from(it ^ b' ').into())
            }
            Self::EscapedLetter => respelt(pattern, |it| it.is_ascii_alphanumeric(), escape),
            Self::EscapedMark => respelt(pattern, |it| b"?:".contains(&it), escape),
            Self::EscapedSlash => respelt(pattern, |it| it == b'/', escape),
            Self::LowerHex => {
                let path = plain();
                let (before, after) = path.rsplit_once('%')?;
                let (digits, rest) = after.split_at_checked(2)?;
                Some(format!("{before}%{}{rest}", digits.to_lowercase()))
            }
            Self::Decoded => {
                let decoded = Vec::from_iter(percent_decode_str(&plain()));
                (!decoded.contains(&b'#')).then(|| escaped(&decoded).into_owned())
            }
            Self::LiteralSpecials => {
                let (root, end) = (
                    pattern.text.starts_with('*').then_some("/"),
                    pattern.is_anchored.then_some("$"),
                );
                Some([root, Some(&pattern.text), end].into_iter().flatten().collect())
            }
            Self::DoubleSlash => Some(format!("/{}", plain())),
        }
    }
}

fn escape(octet: u8) -> String {
    percent_encode_byte(octet).to_owned()
}

/// The plain path, with the pattern's last character of some kind spelt in another way.
fn respelt(
    pattern: &Pattern<'_>,
    is_it: fn(u8) -> bool,
    spell: fn(u8) -> String,
) -> Option<String> {
    let text = pattern.text.as_bytes();
    let is_in_escape = |at: usize| text[at.saturating_sub(2)..at].contains(&b'%');
    let at = (1..text.len()).rfind(|&at| is_it(text[at]) && !is_in_escape(at))?;
    let text = [&pattern.text[..at], &spell(text[at]), &pattern.text[at + 1..]].concat();
    Some(Pattern { text: text.into(), ..*pattern }.path(Cover::Least))
}
