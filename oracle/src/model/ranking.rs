//! Which of the matching rules decides.

use std::cmp::Reverse;

use bstr::ByteSlice;
use repcheck_cases::Verdict::{self, Allow, Disallow};

use super::Quirk::*;
use super::target::Target;
use super::{Pattern, Switches, matching, pattern, spelling, target};
use crate::Outcome;

struct Match<'a> {
    pattern: &'a Pattern,
    /// How many octets of the URL it covers.
    covered: usize,
}

pub fn decide(q: &Switches, patterns: &[Pattern], url: &str) -> Outcome {
    if let Some(outcome) = target::rejection(q, url) {
        return outcome;
    }
    let mut target = target::of(q, url);
    if patterns.iter().any(|pattern| matching::hangs(q, pattern, &target)) {
        return Outcome::Timeout;
    }
    let mut matches = matches_among(q, patterns, &target);
    matches.retain(|m| !is_shadowed(q, m.pattern, patterns, &target.text));
    if patterns.iter().any(|pattern| is_fatal(q, pattern, &matches, url)) {
        return Outcome::Error;
    }
    let mut unfinished = Vec::new();
    if patterns.iter().any(Pattern::is_special) && q.has(UnfinishedMatchesRanked) {
        unfinished = pattern::unfinished(patterns);
        // The automaton enters such a part only by reading one more octet.
        target.text.pop();
    }
    matches.extend(matches_among(q, &unfinished, &target));
    if target.is_exempt && !obeys_rule_for_robots_txt(q, &matches) {
        return Outcome::Allow;
    }
    let has_allow = || patterns.iter().any(|pattern| pattern.verdict == Allow);
    if matches.is_empty() && has_allow() && q.has(AllowListImpliesBlock) {
        return Outcome::Disallow;
    }
    winner(q, &matches).unwrap_or(Allow).into()
}

fn matches_among<'a>(q: &Switches, patterns: &'a [Pattern], target: &Target) -> Vec<Match<'a>> {
    let found = |pattern| Some(Match { pattern, covered: matching::covered(q, pattern, target)? });
    patterns.iter().filter_map(found).collect()
}

/// Whether the parser, trying the longest patterns first, comes to this one and throws.
fn is_fatal(q: &Switches, pattern: &Pattern, matches: &[Match], url: &str) -> bool {
    let written = &pattern.written;
    !written.is_ascii()
        && matches.iter().all(|m| m.pattern.written.len() <= written.len())
        && (!written.is_utf8() && q.has(FailsOnInvalidUtf8Rule)
            || !spelling::decoded(url.as_bytes()).is_ascii() && q.has(FailsOnNonAsciiRule))
}

/// Whether a search of the sorted patterns for the one just before the URL would miss this one.
fn is_shadowed(q: &Switches, pattern: &Pattern, all: &[Pattern], url: &[u8]) -> bool {
    let is_plain = |pattern: &Pattern| {
        !pattern.is_anchored && !pattern.text.trim_end_with(|c| c == '*').contains(&b'*')
    };
    let is_between = |other: &Pattern| {
        let [text, nearer] = [pattern, other].map(|it| it.text.trim_end_with(|c| c == '*'));
        other.verdict == pattern.verdict && is_plain(other) && text < nearer && nearer <= url
    };
    all.len() > 1
        && q.has(OnlyNearestPrefixTried)
        && is_plain(pattern)
        && all.iter().any(is_between)
}

fn obeys_rule_for_robots_txt(q: &Switches, matches: &[Match]) -> bool {
    let names_it = |m: &Match| m.pattern.text.starts_with(target::ROBOTS_TXT);
    matches.iter().any(names_it)
        && q.has(RuleForRobotsTxtObeyed)
        && matches.iter().min_by_key(|m| Reverse(length(q, m))).is_some_and(names_it)
}

fn winner(q: &Switches, matches: &[Match]) -> Option<Verdict> {
    let (first, last) = (matches.first()?.pattern, matches.last()?.pattern);
    if matches.iter().all(|m| m.pattern.verdict == first.verdict) || q.has(FirstMatchWins) {
        return Some(first.verdict);
    }
    let without_ranking =
        [(LastMatchWins, last.verdict), (AnyAllowWins, Allow), (AnyDisallowWins, Disallow)];
    if let Some((_, verdict)) = without_ranking.into_iter().find(|&(quirk, _)| q.has(quirk)) {
        return Some(verdict);
    }
    if let Some(special) = matches.iter().find(|m| m.pattern.is_special())
        && q.has(FirstWildcardMatchWins)
    {
        return Some(special.pattern.verdict);
    }
    let rank = |m: &Match| (m.pattern.is_wild && q.has(WildcardOutranksLiteral), length(q, m));
    let best = matches.iter().map(rank).max()?;
    let tied: Vec<_> = matches.iter().filter(|m| rank(m) == best).map(|m| m.pattern).collect();
    let (first, last) = (tied.first()?, tied.last()?);
    Some(if tied.iter().all(|pattern| pattern.verdict == first.verdict) || q.has(TieGoesToFirst) {
        first.verdict
    } else if q.has(TieGoesToLast) {
        last.verdict
    } else if q.has(TieGoesToDisallow) {
        Disallow
    } else {
        Allow
    })
}

fn length(q: &Switches, &Match { pattern, covered }: &Match) -> usize {
    if pattern.is_wild && q.has(MatchedTextCounted) {
        return covered;
    }
    let mut length = literal_length(q, pattern);
    let counts_anchor = pattern.is_anchored && !q.has(FinalDollarNotCounted);
    length -= usize::from(pattern.is_anchored && !counts_anchor);
    let mut text = &pattern.text[..];
    if pattern.is_wild {
        if text.ends_with(b"*") && !counts_anchor && q.has(FinalStarNotCounted) {
            text = text.trim_end_with(|c| c == '*');
            length -= pattern.text.len() - text.len();
        }
        if text.ends_with(b"*") && !pattern.is_anchored && q.has(OneFinalStarNotCounted) {
            text = &text[..text.len() - 1];
            length -= 1;
        }
        let repeats = text.windows(2).filter(|pair| pair == b"**").count();
        if q.has(StarsNotCounted) {
            length -= count(text, b"*");
        } else if repeats > 0 && q.has(StarRunCountsOnce) {
            length -= repeats;
        }
    }
    if (text.contains(&b'*') || pattern.is_anchored) && q.has(RegexLengthCounted) {
        length += count(text, br"*\.+?()|[]{}^");
    }
    length
}

/// The length with every `*` and the final `$` as one octet each.
fn literal_length(q: &Switches, pattern: &Pattern) -> usize {
    let text = &pattern.text[..];
    let anchor = usize::from(pattern.is_anchored);
    let query = &text[text.find_byte(b'?').unwrap_or(text.len())..];
    let decoded = spelling::decoded(text);
    let is_plain =
        pattern.written.len() == text.len() + anchor && decoded == text && text.is_ascii();
    if is_plain && query.is_empty() {
        return text.len() + anchor;
    }
    if q.has(LengthAsWritten) {
        return pattern.written.len();
    }
    if q.has(LengthInCharacters) {
        return decoded.chars().count() + anchor;
    }
    if q.has(LengthDecoded) {
        return decoded.len() + anchor;
    }
    let escapes = [(QuestionMarkCountsThree, b"?"), (QuerySlashCountsThree, b"/")]
        .map(|(quirk, octet)| (quirk, count(query, octet)))
        .into_iter()
        .filter_map(|(quirk, count)| (count > 0 && q.has(quirk)).then_some(count));
    text.len() + anchor + 2 * escapes.sum::<usize>()
}

fn count(text: &[u8], octets: &[u8]) -> usize {
    text.iter().filter(|octet| octets.contains(octet)).count()
}
