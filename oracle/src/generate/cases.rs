//! The suite's own cases with a few changes, so that whatever a new case brings is varied too.

use std::sync::LazyLock;

use arbitrary::Unstructured;
use bstr::ByteSlice;
use itertools::Itertools;
use repcheck_cases::{Case, Suite};

use super::random::Random;
use super::seed_bytes;
use crate::judge::is_token;
use crate::shrink::parts::{Key, Line, lines, path_start, units};
use crate::{Query, Request};

const MOST_BYTES: usize = 4096;

static ORIGINALS: LazyLock<Vec<Request>> =
    LazyLock::new(|| Suite::builtin().into_cases().into_iter().filter_map(original).collect());

/// One that finds nothing to work on changes nothing.
type Mutation = fn(&mut Request, &mut Random);

const MUTATIONS: &[Mutation] =
    &[flip_rule, borrow_lines, move_lines, change_line_ends, rename, extend_url, cut_url];

/// Number `index` of `seed`: a built-in case after one to three mutations.
pub fn numbered(seed: u64, index: u64) -> Request {
    let bytes = seed_bytes(seed, index);
    let bytes = &mut Unstructured::new(&bytes);
    let random = &mut Random::new(bytes);
    let mut request = random.pick(&ORIGINALS);
    for _ in 0..random.between(1, 3) {
        random.pick(MUTATIONS)(&mut request, random);
    }
    Request { queries: request.queries.into_iter().unique().collect(), ..request }
}

/// The part of `case` that any conforming parser can be asked, and answers quickly.
fn original(mut case: Case) -> Option<Request> {
    case.checks.retain(|check| {
        // Hangs are left to the slow family, which shows them on the plainest inputs.
        let is_slow = check.tags.iter().any(|tag| tag == "slow");
        is_token(check.agent.as_bytes()) && !has_stray_percent(&check.url) && !is_slow
    });
    let is_usable =
        case.server.is_none() && case.robots.len() <= MOST_BYTES && !case.checks.is_empty();
    is_usable.then(|| Request::from(&case))
}

/// A URL library may fairly refuse such a URL.
fn has_stray_percent(url: &str) -> bool {
    units(url.as_bytes()).any(|unit| unit.character == Some('%') && !unit.is_escaped)
}

fn any<T>(options: impl Iterator<Item = T>, random: &mut Random) -> Option<T> {
    let options = options.collect_vec();
    let at = random.below(options.len());
    options.into_iter().nth(at)
}

fn flip_rule(Request { robots, .. }: &mut Request, random: &mut Random) {
    if let Some(rule) = any(lines(robots).into_iter().filter(Line::is_rule), random) {
        let other = if rule.meaning == Some(Key::Allow) { Key::Disallow } else { Key::Allow };
        robots.splice(rule.key, other.text().bytes());
    }
}

/// Inserts a line of another case, or all its groups, and asks one of its queries too.
fn borrow_lines(Request { robots, queries }: &mut Request, random: &mut Random) {
    let other = random.pick(&ORIGINALS);
    let line = any(crate::lines(&other.robots), random).filter(|_| !random.one_in(3));
    let borrowed = ended(line.unwrap_or(&other.robots));
    let mut lines = crate::lines(robots).map(ended).collect_vec();
    lines.insert(random.between(0, lines.len()), borrowed);
    *robots = lines.concat();
    queries.push(random.pick(&other.queries));
}

/// Repeats a line, drops one, or swaps two.
fn move_lines(Request { robots, .. }: &mut Request, random: &mut Random) {
    let mut lines = crate::lines(robots).map(ended).collect_vec();
    let (from, to) = (random.below(lines.len()), random.below(lines.len()));
    match random.below(3) {
        _ if lines.is_empty() => {}
        0 => lines.insert(to, lines[from].clone()),
        1 => drop(lines.remove(from)),
        _ => lines.swap(from, to),
    }
    *robots = lines.concat();
}

/// `text` with a line end, so that it does not run into what is put after it.
fn ended(text: &[u8]) -> Vec<u8> {
    let end = if matches!(text.last(), Some(b'\n' | b'\r')) { "" } else { "\n" };
    [text, end.as_bytes()].concat()
}

fn change_line_ends(Request { robots, .. }: &mut Request, random: &mut Random) {
    let end = random.pick(&["\r\n", "\r", "\n", "\n\n"]);
    let bare = crate::lines(robots).map(|line| line.trim_end_with(|c| c == '\r' || c == '\n'));
    let mut changed = bstr::join(end, bare);
    if !random.one_in(4) {
        changed.extend(end.bytes());
    }
    *robots = changed;
}

/// Renames a letter in rules and URLs alike, so that what matched is likely to match still.
fn rename(Request { robots, queries }: &mut Request, random: &mut Random) {
    let url = random.pick(queries).url;
    let letters = units(&url.as_bytes()[path_start(&url)..]).filter(|unit| !unit.is_escaped);
    let letters = letters.filter_map(|unit| unit.character).filter(char::is_ascii_alphabetic);
    let Some(old) = any(letters, random) else { return };
    // None starts with a hex digit, which would make an escape of a stray `%`.
    let new = random.pick(&["x", "X", "x/y", "x.y", "x-1", "x=y", "%C3%A9", "%2F"]);
    let renamed = |text: &[u8]| {
        let pieces = units(text).map(|unit| match unit.character {
            Some(letter) if letter == old && !unit.is_escaped => new.as_bytes(),
            _ => &text[unit.range],
        });
        bstr::concat(pieces)
    };
    // From the end, so that the ranges still to come stay right.
    for rule in lines(robots).into_iter().filter(Line::is_rule).rev() {
        let value = renamed(&robots[rule.value.clone()]);
        robots.splice(rule.value, value);
    }
    for Query { url, .. } in queries {
        let path = url.split_off(path_start(url));
        *url += &renamed(path.as_bytes()).to_str_lossy();
    }
}

fn extend_url(Request { queries, .. }: &mut Request, random: &mut Random) {
    let mut query = random.pick(queries);
    // Without a path, a letter would lengthen the host.
    let has_path = path_start(&query.url) < query.url.len();
    query.url += if has_path { random.pick(&["x", "/", "/x", ".x", "?x"]) } else { "/x" };
    queries.push(query);
}

/// Cuts between characters, so that no escape is left in half.
fn cut_url(Request { queries, .. }: &mut Request, random: &mut Random) {
    let mut query = random.pick(queries);
    let start = path_start(&query.url);
    if let Some(last) = any(units(&query.url.as_bytes()[start..]), random) {
        query.url.truncate(start + last.range.end);
        queries.push(query);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn sample() -> impl Iterator<Item = Request> {
        (0..5000).map(|index| numbered(1, index))
    }

    #[test]
    fn inputs_repeat_and_most_are_new() {
        assert_eq!(numbered(7, 3), numbered(7, 3));
        assert_ne!(numbered(7, 3), numbered(8, 3));
        let new = sample().unique().filter(|request| !ORIGINALS.contains(request)).count();
        assert!(new > 4000, "{new}");
    }

    #[test]
    fn queries_stay_of_the_kind_that_the_cases_ask() {
        let origin = |url: &str| url[..path_start(url)].to_owned();
        let originals = ORIGINALS.iter().flat_map(|request| &request.queries);
        let origins: HashSet<_> = originals.map(|query| origin(&query.url)).collect();
        for Request { queries, .. } in sample() {
            assert!(!queries.is_empty());
            for Query { agent, url } in queries {
                assert!(is_token(agent.as_bytes()), "{agent:?}");
                assert!(!has_stray_percent(&url), "{url:?}");
                assert!(url.contains("://") && origins.contains(&origin(&url)), "{url:?}");
            }
        }
    }

    #[test]
    fn escapes_are_neither_renamed_nor_cut() {
        let original = Request::for_paths("disallow: /a%c3%a9\n", ["/a%c3%a9"]);
        for index in 0..50 {
            let (bytes, mut request) = (seed_bytes(1, index), original.clone());
            for mutation in [rename, cut_url] {
                mutation(&mut request, &mut Random::new(&mut Unstructured::new(&bytes)));
            }
            let [whole, cut] = [0, 1].map(|at| &request.queries[at].url);
            let path = &whole[path_start(whole)..];
            assert!(!path.starts_with("/a") && path.ends_with("%c3%a9"), "{path}");
            assert_eq!(request.robots.as_bstr(), format!("disallow: {path}\n"));
            assert!(cut.split('%').skip(1).all(|escape| escape.len() >= 2), "{cut}");
        }
    }
}
