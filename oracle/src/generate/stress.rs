//! Inputs that test limits: of size, of count and of time.

use super::random::Random;
use super::vocabulary::REPEATED_LINES;
use crate::Request;

/// The size that RFC 9309 section 2.5 obliges a parser to read.
const SIZE_LIMIT: usize = 512_000;
const AGENT: &str = "user-agent: *\n";
const RULE: &str = "disallow: /a\n";

/// A file in which the deciding rule comes after, or is part of, something large.
pub fn large(random: &mut Random) -> Request {
    let (robots, paths) = match random.below(10) {
        0..3 => late_rule(random),
        3..7 => long_line(random),
        _ => many_lines(random),
    };
    Request::for_paths(robots, paths)
}

/// A size just over a power of two, since that is where buffers end.
fn size(random: &mut Random, least_bits: usize, most_bits: usize) -> usize {
    let power = 1 << random.between(least_bits, most_bits);
    power + random.few(0, power / 2)
}

fn late_rule(random: &mut Random) -> (String, Vec<String>) {
    let total = match random.below(8) {
        0..5 => size(random, 10, 18),
        5 | 6 => SIZE_LIMIT - random.few(0, 2),
        _ => SIZE_LIMIT + random.pick(&[1, 2, 4, 100, 20_000]),
    };
    let mut robots = format!("{AGENT}disallow: /b\n");
    let width: usize = random.pick(&[1000, 250]);
    let rule_start = total - RULE.len();
    while robots.len() < rule_start {
        robots += &"#".repeat(width.min(rule_start - robots.len()) - 1);
        robots.push('\n');
    }
    (robots + RULE, vec!["/a".into(), "/b".into(), "/c".into()])
}

fn long_line(random: &mut Random) -> (String, Vec<String>) {
    let length = if random.one_in(12) { size(random, 16, 17) } else { size(random, 6, 15) };
    let run = |unit: &str| unit.repeat(length / unit.len());
    let a = run("a");
    let short = vec!["/a".to_owned(), "/b".to_owned()];
    let long = vec![format!("/{a}b"), format!("/{a}c")];
    let (lines, paths) = match random.below(12) {
        0 | 1 => (format!("disallow: /{a}b\n"), long),
        2 => (format!("disallow: /{a}\nallow: /{a}b\n"), long),
        3 => (format!("allow: /{a}\ndisallow: /{a}b\n"), long),
        4 => ("disallow: /*b$\n".to_owned(), vec![format!("/{a}b"), format!("/{a}bc")]),
        5 => (format!("disallow: /b{}\n{RULE}", run(random.pick(&["b", "é"]))), short),
        // A reader with a fixed buffer takes the rest of a long line for a new one.
        6 => (format!("#{}disallow: /b\n{RULE}", run(" ")), short),
        7 => (format!("#{}\n{RULE}", run(random.pick(&["#", "é", "ツ"]))), short),
        8 => (format!("disallow:{}/a\n", run(" ")), short),
        // A length that is kept in too few bits comes out the lesser.
        9 | 10 => (format!("allow: /{}\ndisallow: /{a}b\n", &a[..a.len() * 2 / 3]), long),
        _ => (format!("user-agent: {a}\n{RULE}"), short),
    };
    (format!("{AGENT}{lines}"), paths)
}

fn many_lines(random: &mut Random) -> (String, Vec<String>) {
    let count = if random.one_in(16) { size(random, 11, 13) } else { size(random, 4, 10) };
    let filler = random.pick(REPEATED_LINES);
    // Letters, because a product token has no digits.
    let name = |number: usize| -> String {
        let letter = |digit| char::from(digit - b'0' + b'a');
        number.to_string().bytes().map(letter).collect()
    };
    let lines: String = (0..count).map(|at| filler.replace('@', &name(at))).collect();
    let some = format!("/b{}/c", name(random.below(count)));
    (format!("{AGENT}{lines}{RULE}"), vec!["/a".into(), some])
}

/// A pattern with many `*`, and one path that matches it or fails only at the end.
pub fn slow(random: &mut Random) -> Request {
    let stars = random.between(12, 40);
    let length = stars * random.pick(&[5, 10, 50]);
    let step = random.pick(&["*a", "*", "*a/", "*aa"]);
    let endings = random.pick(&[("b", ""), ("a$", "b"), ("b$", ""), ("b", "b")]);
    many_stars(step, stars, length, endings)
}

/// The few plainest slow inputs, shortest first. Each is far beyond any deadline if it is slow at all.
///
/// Stars come both apart and in a run, since a parser that merges a run still hangs on the others.
pub fn plain_slow(number: u64) -> Option<Request> {
    let shapes = [("*a", 12, 60), ("*", 16, 60), ("*a", 12, 2000)];
    let &(step, stars, length) = shapes.get(usize::try_from(number).ok()?)?;
    Some(many_stars(step, stars, length, ("*b", "")))
}

fn many_stars(step: &str, stars: usize, length: usize, endings: (&str, &str)) -> Request {
    let (pattern_end, path_end) = endings;
    let unit = if step == "*a/" { "a/" } else { "a" };
    let robots = format!("{AGENT}disallow: /{}{pattern_end}\n", step.repeat(stars));
    Request::for_paths(robots, [format!("/{}{path_end}", unit.repeat(length))])
}
