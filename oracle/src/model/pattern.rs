//! From rules to the patterns that are matched.

use bstr::ByteSlice;
use repcheck_cases::Verdict::{self, Allow, Disallow};

use super::Quirk::*;
use super::spelling::{self, Form, Side};
use super::{Rule, Switches, rules, target};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Pattern {
    pub verdict: Verdict,
    /// In the spelling that is compared, without the final `$`.
    pub text: Vec<u8>,
    /// Whether `text` has a `*` that is a wildcard.
    pub is_wild: bool,
    /// Whether the match must reach the end of the URL.
    pub is_anchored: bool,
    pub written: Vec<u8>,
    /// The scheme and host that it is for, if the rule was a whole URL.
    pub origin: Option<Vec<u8>>,
}

pub fn compile<'a>(q: &Switches, rules: impl IntoIterator<Item = &'a Rule>) -> Vec<Pattern> {
    let mut patterns = Vec::new();
    for rule in rules {
        let written = rewrite(q, &rule.pattern);
        if rules::is_url(&written) && q.has(FullUrlCutToPath) {
            let origin = Some(target::origin(q, &written).into());
            let path = Pattern::new(q, rule.verdict, &target::after_host(q, &written));
            patterns.extend(path.map(|path| Pattern { origin, ..path }));
            continue;
        }
        patterns.extend(Pattern::new(q, rule.verdict, &written));
        let also_literal = if written.contains(&b'*') {
            DollarAfterStarAlsoLiteral
        } else {
            FinalDollarAlsoLiteral
        };
        if written.ends_with(b"$") && q.has(also_literal) {
            patterns.push(Pattern::unanchored(q, rule.verdict, &written));
        }
        let respelt = written.contains(&b'%').then(|| spelling::normalize(q, Side::Rule, &written));
        if let Some(directory) =
            index_directory(q, rule.verdict, respelt.as_ref().unwrap_or(&written))
        {
            patterns.extend(Pattern::new(q, rule.verdict, &[directory, b"$"].concat()));
        }
    }
    patterns
}

impl Pattern {
    pub fn is_special(&self) -> bool {
        self.is_wild || self.is_anchored
    }

    fn new(q: &Switches, verdict: Verdict, written: &[u8]) -> Option<Self> {
        if written.ends_with(b"**") && q.has(FinalStarRunVoidsRule) {
            return None;
        }
        let Some(first_dollar) = written.find_byte(b'$').filter(|_| !q.has(DollarIsLiteral)) else {
            return Some(Self::unanchored(q, verdict, written));
        };
        let after = &written[first_dollar + 1..];
        let before_anchor = if after.is_empty() || q.has(InnerDollarEndsPattern) {
            Some(&written[..first_dollar])
        } else if q.has(InnerDollarVoidsRule) {
            return None;
        } else if q.has(InnerDollarIsAnchor) {
            // Nothing can follow the end, but for more anchors and stars that cover nothing.
            if !after.iter().all(|octet| b"$*".contains(octet)) {
                return None;
            }
            Some(&written[..first_dollar])
        } else {
            written.strip_suffix(b"$")
        };
        Some(Self {
            is_anchored: before_anchor.is_some() && !q.has(FinalDollarIgnored),
            written: written.into(),
            ..Self::unanchored(q, verdict, before_anchor.unwrap_or(written))
        })
    }

    fn unanchored(q: &Switches, verdict: Verdict, written: &[u8]) -> Self {
        let mut text = spelling::normalize(q, Side::Rule, written);
        let has_star = text.contains(&b'*');
        let is_wild = has_star && !q.has(StarIsLiteral);
        if has_star && !is_wild && !q.has(EscapedSpecialsUnmatched) {
            text = text.replace("*", "%2A");
        }
        Self { verdict, text, is_wild, is_anchored: false, origin: None, written: written.into() }
    }
}

/// The parts of patterns up to a `*` or a `$`, which an automaton may still be in when the URL ends.
/// Each has the verdict of the longest whole pattern that it starts with.
pub fn unfinished(patterns: &[Pattern]) -> Vec<Pattern> {
    let part = |start: &[u8]| {
        let whole =
            patterns.iter().filter(|whole| !whole.is_anchored && start.starts_with(&whole.text));
        let verdict = whole
            .max_by_key(|whole| (whole.text.len(), whole.verdict == Allow))
            .map_or(Allow, |whole| whole.verdict);
        let text = [start, b"*"].concat();
        Pattern {
            verdict,
            written: text.clone(),
            text,
            is_wild: true,
            is_anchored: false,
            origin: None,
        }
    };
    let starts = patterns.iter().flat_map(|Pattern { text, is_anchored, .. }| {
        let stars = text.find_iter("*").filter(|at| at + 1 < text.len());
        stars.chain(is_anchored.then_some(text.len())).map(|at| &text[..at])
    });
    let is_whole =
        |part: &Pattern| patterns.iter().any(|whole| !whole.is_anchored && whole.text == part.text);
    starts.map(part).filter(|part| !is_whole(part)).collect()
}

/// Changes that come before `*` and `$` are looked for.
fn rewrite(q: &Switches, written: &[u8]) -> Vec<u8> {
    let mut pattern = spelling::rewrite(written, |unit, _| {
        let is_special = unit.is_escaped() && b"*$".contains(&unit.octet);
        if is_special && q.has(EscapedSpecialsAreSpecial) { Form::Raw } else { Form::AsWritten }
    });
    pattern = spelling::decode_delimiters(q, pattern);
    if matches!(pattern[..], [b'/', b'/'] | [b'/', b'/', b'/' | b'?' | b'#', ..])
        && q.has(DoubleSlashDroppedFromRule)
    {
        pattern.drain(..2);
    }
    pattern.pop_if(|last| *last == b'#' && q.has(EmptyQueryDroppedFromRule));
    let path_end = pattern.find_byte(b'?').unwrap_or(pattern.len());
    if path_end + 1 == pattern.len() && q.has(EmptyQueryDroppedFromRule) {
        pattern.pop();
    }
    // The last segment is only a prefix: `/.` is about names that start with a dot.
    let directory = &pattern[..pattern[..path_end].rfind_byte(b'/').map_or(0, |at| at + 1)];
    if target::has_dot_segment(directory) && q.has(DotSegmentsResolvedInRule) {
        pattern.splice(..directory.len(), target::resolve_dot_segments(directory));
    }
    if matches!(pattern[..], [_, .., b'/']) && q.has(FinalSlashIgnored) {
        pattern.pop();
    }
    if let Some(at) = target::empty_parameters(target::path_of(&pattern))
        && q.has(FinalSemicolonDroppedFromRule)
    {
        pattern.remove(at);
    }
    pattern
}

/// The directory that a rule for its index page also stands for.
fn index_directory<'a>(q: &Switches, verdict: Verdict, written: &'a [u8]) -> Option<&'a [u8]> {
    let last_segment = written.rfind_byte(b'/').unwrap_or(0);
    let page_start = last_segment + written[last_segment..].find("index.htm")?;
    let (directory, page) = written.split_at(page_start);
    let quirk = match (verdict, page) {
        (Disallow, b"index.html" | b"index.htm") => IndexClosesDirectory,
        (Disallow, _) => return None,
        (Allow, b"index.html") => IndexHtmlOpensDirectory,
        (Allow, b"index.htm") => IndexHtmOpensDirectory,
        (Allow, _) => IndexPrefixOpensDirectory,
    };
    let applies = q.has(quirk) && (directory.ends_with(b"/") || q.has(IndexNeedsNoSlash));
    applies.then_some(directory)
}
