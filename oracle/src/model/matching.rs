//! Whether a pattern matches a URL.

use bstr::ByteSlice;

use super::Quirk::*;
use super::spelling::{Form, escape_at_start, rewrite_query};
use super::target::Target;
use super::{Pattern, Switches};

/// The steps that a backtracking matcher is taken to manage before a deadline.
const PATIENCE: f64 = 1e7;

/// If the pattern matches, how many octets of the URL it covers.
pub fn covered(q: &Switches, pattern: &Pattern, target: &Target) -> Option<usize> {
    if pattern.origin.as_ref().is_some_and(|origin| origin != target.origin)
        && !q.has(ForeignUrlApplies)
    {
        return None;
    }
    let url = &target.text[..];
    let attempt = |text: &[u8], url: &[u8]| Matcher { q, pattern, url }.run(text);
    let text = &pattern.text[..];
    if let Some(end) = attempt(text, url) {
        return Some(end);
    }
    let has_capital = |text: &[u8]| text.iter().any(u8::is_ascii_uppercase);
    if (has_capital(text) || has_capital(url)) && q.has(PathCaseIgnored) {
        return attempt(&text.to_ascii_lowercase(), &url.to_ascii_lowercase());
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
    let by_figure_4 =
        || decoding(b":/").filter(|_| text.contains(&b'?') && !q.has(QueryEscapesDiffer));
    let by_reading = || {
        let end =
            decoding(b"/?").or_else(|| attempt(text, &rewrite_query(url, b"/?", Form::Escaped)));
        end.filter(|_| q.has(QueryDelimitersEqualEscapes))
    };
    by_figure_4().or_else(by_reading)
}

struct Matcher<'a> {
    q: &'a Switches,
    pattern: &'a Pattern,
    url: &'a [u8],
}

impl Matcher<'_> {
    /// Places the pieces between stars from left to right, each as early as it fits.
    fn run(&self, text: &[u8]) -> Option<usize> {
        let Self { q, pattern, url } = *self;
        let mut pieces = text.split(|&octet| octet == b'*' && pattern.is_wild).peekable();
        let first = pieces.next().unwrap_or_default();
        // A parser that drops a final `*` is left with a plain pattern.
        let is_special = || {
            let has_inner_star = text.trim_end_with(|c| c == '*').contains(&b'*');
            pattern.is_anchored
                || pattern.is_wild && (has_inner_star || !q.has(FinalStarNotCounted))
        };
        let floats = q.has(MatchNotAnchored)
            || q.has(WholeUrlSearched)
            || q.has(WildcardNotAnchored) && is_special();
        let mut at = match pieces.peek() {
            None if floats => return self.last_piece(first, 0),
            Some(_) if floats => self.starts(first, 0).next()? + first.len(),
            _ => self.fits(first, 0).then_some(first.len())?,
        };
        while let Some(piece) = pieces.next() {
            // A second final star stands for the `$` of an unfinished pattern.
            let is_before_anchor = pieces.peek().is_none()
                && piece.is_empty()
                && (pattern.is_anchored || text.ends_with(b"**"));
            if q.has(StarNeedsOneCharacter) || is_before_anchor && q.has(StarBeforeAnchorNeedsOne) {
                at = (at < url.len()).then_some(at + 1)?;
            }
            if pieces.peek().is_none() {
                return self.last_piece(piece, at);
            }
            at = self.starts(piece, at).next()? + piece.len();
        }
        let ends_well = if pattern.is_anchored {
            at == url.len()
        } else {
            let ends_segment =
                text.ends_with(b"/") || url.get(at).is_none_or(|o| b"/?".contains(o));
            ends_segment || !q.has(WholeSegmentsOnly)
        };
        ends_well.then_some(at)
    }

    fn last_piece(&self, piece: &[u8], from: usize) -> Option<usize> {
        let mut ends = self.starts(piece, from).map(|start| start + piece.len());
        let first = ends.next()?;
        let last = ends.last().unwrap_or(first);
        if !self.pattern.is_anchored {
            return Some(last);
        }
        let gives_up = first < last && !piece.is_empty() && self.q.has(AnchorTriesFirstOccurrence);
        (last == self.url.len() && !gives_up).then_some(last)
    }

    /// Where a piece may start after a star that starts at `from`.
    fn starts(&self, piece: &[u8], from: usize) -> impl Iterator<Item = usize> {
        let Self { q, url, .. } = *self;
        let mut end = url.len();
        let stops = [
            (StarStopsAtSlash, Some(b'/')),
            (StarStopsAtQuery, Some(b'?')),
            (StarStopsAtLineEnd, Some(b'\n')),
            (StarNeverRetries, piece.first().copied()),
        ];
        for (quirk, stop) in stops {
            if let Some(at) = stop.and_then(|stop| url[from..end].find_byte(stop))
                && q.has(quirk)
            {
                end = from + at;
            }
        }
        let splits_escape = move |at: usize| {
            (at.saturating_sub(2)..at).any(|start| escape_at_start(&url[start..]).is_some())
        };
        (from..=end).filter(move |&at| {
            self.fits(piece, at)
                && (piece.is_empty() || !splits_escape(at) || !q.has(StarTakesWholeEscapes))
        })
    }

    fn fits(&self, piece: &[u8], at: usize) -> bool {
        let same = |(&wanted, &found): (&u8, &u8)| {
            wanted == found
                || self.pattern.is_wild
                    && (wanted == b'.' && self.q.has(DotMatchesAnyCharacter)
                        || wanted == b'?' && self.q.has(QuestionMarkMatchesAnyCharacter))
        };
        let rest = &self.url[at..];
        rest.len() >= piece.len() && piece.iter().zip(rest).all(same)
    }
}

/// Whether the matcher tries every length for every star, and that would outlast a deadline.
pub fn hangs(q: &Switches, pattern: &Pattern, target: &Target) -> bool {
    if !pattern.is_wild || !q.has(Backtracking) {
        return false;
    }
    let url = target.text.strip_prefix(target.origin).unwrap_or(&target.text);
    let mut pieces = pattern.text.split_str("*");
    let first = pieces.next().unwrap_or_default();
    if !url.starts_with(first) {
        return false;
    }
    // `ways[n]` counts the ways in which the pieces so far can end after `n` octets.
    let mut ways = vec![0.0; url.len() + 1];
    ways[first.len()] = 1.0;
    let mut steps = 0.0;
    for piece in pieces {
        let mut next = vec![0.0; ways.len()];
        let mut reaching = 0.0;
        for (at, ending_here) in ways.iter().enumerate() {
            reaching += ending_here;
            steps += reaching;
            if url[at..].starts_with(piece) {
                next[at + piece.len()] = reaching;
            }
        }
        if steps > PATIENCE {
            return true;
        }
        ways = next;
    }
    false
}
