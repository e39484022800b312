//! Whether a pattern matches: from the path's first octet, with `*` for any run (section 2.2.2).

use bstr::ByteSlice;
use repcheck_cases::Verdict;

use super::Quirk::*;
use super::escapes::{ESCAPE_LENGTH, Form, escape_at_start, rewrite_query};
use super::pattern::without_final_stars;
use super::target::Target;
use super::uri::host_of;
use super::{Pattern, Switches};

/// How many `?` of a URL are tried as that of a pattern, as in the reference.
const MOST_QUESTION_MARKS: usize = 4;

pub struct Match<'a> {
    pub pattern: &'a Pattern,
    /// How many octets of the URL it covers.
    pub covered: usize,
}

impl Match<'_> {
    pub fn verdict(&self) -> Verdict {
        self.pattern.verdict
    }
}

pub fn among<'a>(quirks: &Switches, patterns: &'a [Pattern], target: &Target) -> Vec<Match<'a>> {
    let found = |pattern| Some(Match { pattern, covered: covered(quirks, pattern, target)? });
    patterns.iter().filter_map(found).collect()
}

/// If the pattern matches, how many octets of the URL it covers.
pub fn covered(quirks: &Switches, pattern: &Pattern, target: &Target) -> Option<usize> {
    if let Some(origin) = pattern.origin.as_ref().filter(|origin| *origin != target.origin) {
        let is_own_host = host_of(origin).eq_ignore_ascii_case(host_of(target.origin));
        if !(is_own_host && quirks.has(OwnHostUrlApplies) || quirks.has(ForeignUrlApplies)) {
            return None;
        }
    }
    let (text, url) = (&pattern.text[..], &target.text[..]);
    let attempt = |text: &[u8], url: &[u8]| Matcher { quirks, pattern, url }.run(text);
    if let Some(end) = attempt(text, url) {
        return Some(end);
    }
    let has_capital = |text: &[u8]| text.iter().any(u8::is_ascii_uppercase);
    if (has_capital(text) || has_capital(url)) && quirks.has(PathCaseIgnored) {
        return attempt(&text.to_ascii_lowercase(), &url.to_ascii_lowercase());
    }
    // Where `?` equals its escape by being escaped, a `*` may end inside that.
    if text.windows(2).any(|pair| matches!(pair, b"*3" | b"*F"))
        && let Some(end) = attempt(&text.replace("?", "%3F"), &url.replace("?", "%3F"))
        && quirks.has(QuestionMarkCountsThree)
        && quirks.has(QuestionMarkEqualsEscape)
    {
        return Some(end);
    }
    if !url.contains(&b'?') || !(text.contains(&b'%') || url.contains(&b'%')) {
        return None;
    }
    // Figure 4: in a query, `:` and `/` are the same as their escapes.
    let decoding = |octets: &[u8]| {
        let [plain_text, plain_url] =
            [text, url].map(|side| rewrite_query(side, octets, Form::Raw));
        attempt(&plain_text, &plain_url)
            .or_else(|| attempt(&plain_text, url))
            .or_else(|| attempt(text, &plain_url))
    };
    // The pattern's `?` may match a later one of the URL.
    let after_later_mark = || {
        let plain_text = rewrite_query(text, b":/", Form::Raw);
        url.find_iter("?").take(MOST_QUESTION_MARKS).skip(1).find_map(|mark| {
            let url = [&url[..mark], &rewrite_query(&url[mark..], b":/", Form::Raw)].concat();
            attempt(&plain_text, &url).or_else(|| attempt(text, &url))
        })
    };
    if let Some(end) = decoding(b":/").or_else(after_later_mark)
        && text.contains(&b'?')
        && !quirks.has(QueryEscapesDiffer)
    {
        return Some(end);
    }
    let end = decoding(b"/?").or_else(|| attempt(text, &rewrite_query(url, b"/?", Form::Escaped)));
    end.filter(|_| quirks.has(QueryDelimitersEqualEscapes))
}

struct Matcher<'a> {
    quirks: &'a Switches,
    pattern: &'a Pattern,
    url: &'a [u8],
}

impl Matcher<'_> {
    /// Places the pieces between stars from left to right, each as early as it fits.
    fn run(&self, text: &[u8]) -> Option<usize> {
        let Self { quirks, pattern, url } = *self;
        let mut pieces = text.split(|&octet| octet == b'*' && pattern.is_wild).peekable();
        let first = pieces.next().unwrap_or_default();
        let mut at = match (self.starts_anywhere(text), pieces.peek()) {
            (false, _) => self.fits(first, 0).then_some(first.len())?,
            (true, Some(_)) => self.starts(first, 0).next()? + first.len(),
            (true, None) => return self.last_piece(first, 0),
        };
        while let Some(piece) = pieces.next() {
            let is_last = pieces.peek().is_none();
            // A second final star stands for the `$` of one of cylon's unfinished patterns.
            let is_before_anchor =
                is_last && piece.is_empty() && (pattern.is_anchored || text.ends_with(b"**"));
            if quirks.has(StarNeedsOneCharacter)
                || is_before_anchor && quirks.has(StarBeforeAnchorNeedsOne)
            {
                at = (at < url.len()).then_some(at + 1)?;
            }
            if is_last {
                return self.last_piece(piece, at);
            }
            at = self.starts(piece, at).next()? + piece.len();
        }
        if pattern.is_anchored {
            return (at == url.len()).then_some(at);
        }
        let ends_segment = text.ends_with(b"/") || matches!(url.get(at), None | Some(b'/' | b'?'));
        (ends_segment || !quirks.has(WholeSegmentsOnly)).then_some(at)
    }

    fn starts_anywhere(&self, text: &[u8]) -> bool {
        let Self { quirks, pattern, .. } = *self;
        // A parser that drops a final `*` is left with a plain pattern.
        let keeps_star =
            || without_final_stars(text).contains(&b'*') || !quirks.has(FinalStarNotCounted);
        quirks.has(MatchNotAnchored)
            || quirks.has(WholeUrlSearched)
            || pattern.is_wild && pattern.is_anchored && quirks.has(StarWithDollarNotAnchored)
            || quirks.has(WildcardNotAnchored)
                && (pattern.is_anchored || pattern.is_wild && keeps_star())
    }

    fn last_piece(&self, piece: &[u8], from: usize) -> Option<usize> {
        let mut ends = self.starts(piece, from).map(|start| start + piece.len());
        let first = ends.next()?;
        let last = ends.last().unwrap_or(first);
        if !self.pattern.is_anchored {
            return Some(last);
        }
        let recurs = first < last && !piece.is_empty();
        let end = if recurs && self.quirks.has(AnchorTriesFirstOccurrence) { first } else { last };
        (end == self.url.len()).then_some(end)
    }

    /// Where a piece may start after a star that starts at `from`.
    fn starts(&self, piece: &[u8], from: usize) -> impl Iterator<Item = usize> {
        let Self { quirks, url, .. } = *self;
        let mut end = url.len();
        let stops = [
            (StarStopsAtSlash, Some(b'/')),
            (StarStopsAtQuery, Some(b'?')),
            (StarStopsAtLineEnd, Some(b'\n')),
            (StarNeverRetries, piece.first().copied()),
        ];
        for (quirk, stop) in stops {
            if let Some(at) = stop.and_then(|stop| url[from..end].find_byte(stop))
                && quirks.has(quirk)
            {
                end = from + at;
            }
        }
        let starts_escape = |start: usize| escape_at_start(&url[start..]).is_some();
        let splits_escape =
            move |at: usize| (at.saturating_sub(ESCAPE_LENGTH - 1)..at).any(starts_escape);
        (from..=end).filter(move |&at| {
            self.fits(piece, at)
                && (piece.is_empty() || !splits_escape(at) || !quirks.has(StarTakesWholeEscapes))
        })
    }

    fn fits(&self, piece: &[u8], at: usize) -> bool {
        let same = |(&wanted, &found): (&u8, &u8)| {
            wanted == found
                || self.pattern.is_wild
                    && (wanted == b'.' && self.quirks.has(DotMatchesAnyCharacter)
                        || wanted == b'?' && self.quirks.has(QuestionMarkMatchesAnyCharacter))
        };
        let rest = &self.url[at..];
        rest.len() >= piece.len() && piece.iter().zip(rest).all(same)
    }
}
