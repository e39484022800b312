//! From rules to patterns: `*` is a wildcard, and a final `$` is an anchor (section 2.2.3).

use bstr::ByteSlice;
use repcheck_cases::Verdict::{self, Allow, Disallow};

use super::Quirk::*;
use super::libraries::urllib;
use super::spelling::{self, Side};
use super::{Rule, Switches, choice, escapes, target, uri};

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

choice! {
    /// What a `$` before the end of a pattern means.
    enum InnerDollar {
        Literal,
        EndsPattern if InnerDollarEndsPattern,
        VoidsRule if InnerDollarVoidsRule,
        Anchor if InnerDollarIsAnchor,
    }
}

pub fn compile<'a>(quirks: &Switches, rules: impl IntoIterator<Item = &'a Rule>) -> Vec<Pattern> {
    let mut patterns = Vec::new();
    for rule in rules {
        let written = rewrite(quirks, &rule.pattern);
        if uri::is_url(&written) && quirks.has(FullUrlCutToPath) {
            let origin = Some(target::origin(quirks, &written).into());
            let path = Pattern::new(quirks, rule.verdict, &target::after_host(quirks, &written));
            patterns.extend(path.map(|path| Pattern { origin, ..path }));
            continue;
        }
        patterns.extend(Pattern::new(quirks, rule.verdict, &written));
        patterns.extend(with_literal_dollar(quirks, rule.verdict, &written));
        patterns.extend(for_directory(quirks, rule.verdict, &written));
    }
    patterns
}

impl Pattern {
    pub fn is_special(&self) -> bool {
        self.is_wild || self.is_anchored
    }

    fn new(quirks: &Switches, verdict: Verdict, written: &[u8]) -> Option<Self> {
        if written.ends_with(b"**") && quirks.has(FinalStarRunVoidsRule) {
            return None;
        }
        let Some(first_dollar) = written.find_byte(b'$').filter(|_| !quirks.has(DollarIsLiteral))
        else {
            return Some(Self::unanchored(quirks, verdict, written));
        };
        let (before, after) = (&written[..first_dollar], &written[first_dollar + 1..]);
        let dollar = if after.is_empty() { InnerDollar::Literal } else { InnerDollar::of(quirks) };
        let before_anchor = match dollar {
            InnerDollar::Literal => written.strip_suffix(b"$"),
            InnerDollar::EndsPattern => Some(before),
            // Nothing can follow the end, but for more anchors and stars that cover nothing.
            InnerDollar::Anchor if after.iter().all(|octet| b"$*".contains(octet)) => Some(before),
            InnerDollar::Anchor | InnerDollar::VoidsRule => return None,
        };
        Some(Self {
            is_anchored: before_anchor.is_some() && !quirks.has(FinalDollarIgnored),
            written: written.into(),
            ..Self::unanchored(quirks, verdict, before_anchor.unwrap_or(written))
        })
    }

    fn unanchored(quirks: &Switches, verdict: Verdict, written: &[u8]) -> Self {
        let mut text = spelling::normalize(quirks, Side::Rule, written);
        let has_star = text.contains(&b'*');
        let is_wild = has_star && !quirks.has(StarIsLiteral);
        if has_star && !is_wild && !quirks.has(EscapedSpecialsUnmatched) {
            text = text.replace("*", "%2A");
        }
        Self { verdict, text, is_wild, is_anchored: false, origin: None, written: written.into() }
    }
}

pub fn without_final_stars(text: &[u8]) -> &[u8] {
    text.trim_end_with(|c| c == '*')
}

/// The changes that quirks make before `*` and `$` are looked for.
fn rewrite(quirks: &Switches, written: &[u8]) -> Vec<u8> {
    let pattern = escapes::decode_if(written, |unit| {
        unit.is_escaped() && b"*$".contains(&unit.octet) && quirks.has(EscapedSpecialsAreSpecial)
    });
    let pattern = urllib::decode_delimiters(quirks, pattern);
    let mut pattern = urllib::without_empty_parts(quirks, pattern);
    let path_end = pattern.find_byte(b'?').unwrap_or(pattern.len());
    // The last segment is only a prefix: `/.` is about names that start with a dot.
    let directory = &pattern[..pattern[..path_end].rfind_byte(b'/').map_or(0, |at| at + 1)];
    if uri::has_dot_segment(directory) && quirks.has(DotSegmentsResolvedInRule) {
        pattern.splice(..directory.len(), uri::resolve_dot_segments(directory));
    }
    if matches!(pattern[..], [_, .., b'/']) && quirks.has(FinalSlashIgnored) {
        pattern.pop();
    }
    if let Some(at) = uri::empty_parameters(uri::path_of(&pattern))
        && quirks.has(FinalSemicolonDroppedFromRule)
    {
        pattern.remove(at);
    }
    pattern
}

/// A second pattern, in which the final `$` is an ordinary character.
fn with_literal_dollar(quirks: &Switches, verdict: Verdict, written: &[u8]) -> Option<Pattern> {
    let has_star = written.strip_suffix(b"$")?.contains(&b'*');
    let quirk = if has_star { DollarAfterStarAlsoLiteral } else { FinalDollarAlsoLiteral };
    quirks.has(quirk).then(|| Pattern::unanchored(quirks, verdict, written))
}

/// A second pattern, for the directory of an index page.
fn for_directory(quirks: &Switches, verdict: Verdict, written: &[u8]) -> Option<Pattern> {
    let respelt = written.contains(&b'%').then(|| spelling::normalize(quirks, Side::Rule, written));
    let written = respelt.as_deref().unwrap_or(written);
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
    let applies = quirks.has(quirk) && (directory.ends_with(b"/") || quirks.has(IndexNeedsNoSlash));
    if applies { Pattern::new(quirks, verdict, &[directory, b"$"].concat()) } else { None }
}
