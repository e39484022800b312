//! A file without the lines that cannot bear on a URL. The judge says the same of it, far sooner.

use bstr::ByteSlice;
use percent_encoding::{percent_decode_str, percent_encode_byte};
use repcheck_oracle::{Input, Query};
use repcheck_reference::SIZE_LIMIT;

use super::urls::Origin;

/// A longer line may be cut.
const MOST_PLAIN_BYTES: usize = 2048;
/// A pattern with one of these may match a URL that lacks some of its letters, or bear on any.
const SPECIAL: [&str; 3] = ["..", "index.", "robots"];

pub struct Lines<'a>(Vec<(&'a [u8], Kind<'a>)>);

#[derive(Clone, Copy)]
enum Kind<'a> {
    Comment,
    Sitemap,
    /// A well-formed rule, which under every reading matches only where the URL has its letters in order.
    Plain(&'a [u8]),
    Other,
}

impl<'a> Lines<'a> {
    pub fn of(robots: &'a [u8]) -> Self {
        // To drop a line would move the size limit.
        if robots.len() >= SIZE_LIMIT {
            return Self(vec![(robots, Kind::Other)]);
        }
        Self(robots.lines_with_terminator().map(|line| (line, kind(line))).collect())
    }

    pub fn excerpt(&self, Query { agent, url }: &Query) -> Input {
        let letters = letters_of(Origin::split(url).map_or(url.as_str(), |(_, path)| path));
        let may_match = |pattern: &[u8]| {
            let Some(mut rest) = letters.as_ref().map(|letters| letters.iter()) else {
                return true;
            };
            let mut needed = pattern.iter().filter(|it| it.is_ascii_alphanumeric());
            needed.all(|letter| rest.any(|it| *it == letter.to_ascii_lowercase()))
        };
        let (mut robots, mut follows_rule) = (Vec::new(), false);
        for &(line, kind) in &self.0 {
            match kind {
                // Some marks mean more at the very start.
                Kind::Comment if !robots.is_empty() => continue,
                Kind::Sitemap if follows_rule => continue,
                // The first of a run stays, since it ends the user-agent lines.
                Kind::Plain(pattern) if follows_rule && !may_match(pattern) => {}
                _ => robots.extend(line),
            }
            follows_rule = matches!(kind, Kind::Plain(_));
        }
        Input { robots, agent: agent.clone(), url: url.clone() }
    }
}

/// What `path` has under any spelling, in order and in lower case. `None` if it may be recoded.
fn letters_of(path: &str) -> Option<Vec<u8>> {
    let (has_escape, mut letters) = (path.contains('%'), Vec::new());
    for octet in percent_decode_str(path) {
        octet.is_ascii().then_some(())?;
        // A `*` may end inside an escape.
        if has_escape || !octet.is_ascii_alphanumeric() {
            letters.extend(percent_encode_byte(octet).bytes());
        }
        letters.push(octet);
    }
    Some(letters.to_ascii_lowercase())
}

fn kind(line: &[u8]) -> Kind<'_> {
    let text = line.strip_suffix(b"\n").map(|text| text.strip_suffix(b"\r").unwrap_or(text));
    let is_plain = |text: &&[u8]| {
        text.len() <= MOST_PLAIN_BYTES && text.iter().all(|it| (b' '..=b'~').contains(it))
    };
    match text.filter(is_plain) {
        Some([b'#', ..]) => Kind::Comment,
        Some(text) if text.starts_with(b"Sitemap:") => Kind::Sitemap,
        text => text.and_then(plain_pattern).map_or(Kind::Other, Kind::Plain),
    }
}

fn plain_pattern(text: &[u8]) -> Option<&[u8]> {
    let (key, value) = text.split_at(text.iter().position(|&octet| octet == b':')?);
    let pattern = value[1..].trim_ascii();
    let pattern = pattern.strip_suffix(b"$").unwrap_or(pattern);
    let has = |part: &&str| {
        pattern.windows(part.len()).any(|it| it.eq_ignore_ascii_case(part.as_bytes()))
    };
    let is_plain = (key.eq_ignore_ascii_case(b"disallow") || key.eq_ignore_ascii_case(b"allow"))
        && matches!(pattern, [b'/' | b'*', ..])
        && !pattern.starts_with(b"//")
        && pattern.iter().all(|it| it.is_ascii_alphanumeric() || b"/*?=&._-".contains(it))
        && !SPECIAL.iter().any(has);
    is_plain.then_some(pattern)
}

#[cfg(test)]
mod tests {
    use repcheck_cases::Profile;
    use repcheck_oracle::Judgement;
    use repcheck_oracle::fit::examples;
    use strum::VariantArray;

    use super::*;

    #[test]
    fn the_judge_says_the_same_of_an_excerpt() {
        let count = std::env::var("REPCHECK_INPUTS").map_or(2000, |count| count.parse().unwrap());
        let mut shortened = 0;
        for request in examples::of_cases().chain(examples::generated(1).take(count)) {
            let lines = Lines::of(&request.robots);
            for (query, whole) in request.queries.iter().zip(request.inputs()) {
                let excerpt = lines.excerpt(query);
                for &profile in Profile::VARIANTS.iter().filter(|_| excerpt != whole) {
                    let [a, b] = [&whole, &excerpt].map(|input| Judgement::of(profile, input));
                    assert_eq!(
                        (a.expected(), a.firmness()),
                        (b.expected(), b.firmness()),
                        "{:?}",
                        (whole.robots.as_bstr(), query)
                    );
                    shortened += 1;
                }
            }
        }
        assert!(shortened > count / 2, "{shortened}");
    }
}
