//! Inputs that test limits: of size, of count and of time.

use super::dice::Dice;
use crate::Request;

/// The size that RFC 9309 section 2.5 obliges a parser to read.
const LIMIT: usize = 512_000;
const AGENT: &str = "user-agent: *\n";
const RULE: &str = "disallow: /a\n";

/// A file in which the deciding rule comes after, or is part of, something large.
pub fn large(dice: &mut Dice) -> Request {
    let (robots, paths) = match dice.below(10) {
        0..3 => late_rule(dice),
        3..7 => long_line(dice),
        _ => many_lines(dice),
    };
    Request::for_paths(robots, paths)
}

/// A size just over a power of two, since that is where buffers end.
fn size(dice: &mut Dice, least_bits: usize, most_bits: usize) -> usize {
    let power = 1 << dice.between(least_bits, most_bits);
    power + dice.few(0, power / 2)
}

fn late_rule(dice: &mut Dice) -> (String, Vec<String>) {
    let total = match dice.below(8) {
        0..5 => size(dice, 10, 18),
        5 | 6 => LIMIT - dice.few(0, 2),
        _ => LIMIT + dice.pick(&[1, 2, 4, 100, 20_000]),
    };
    let mut robots = format!("{AGENT}disallow: /b\n");
    let width = dice.pick(&[1000, 250]);
    while let left @ 1.. = total - RULE.len() - robots.len() {
        robots += &"#".repeat(left.min(width) - 1);
        robots.push('\n');
    }
    (robots + RULE, vec!["/a".into(), "/b".into(), "/c".into()])
}

fn long_line(dice: &mut Dice) -> (String, Vec<String>) {
    let length = if dice.one_in(12) { size(dice, 16, 17) } else { size(dice, 6, 15) };
    let run = |unit: &str| unit.repeat(length / unit.len());
    let (a, short) = (run("a"), vec!["/a".to_owned(), "/b".to_owned()]);
    let (lines, paths) = match dice.below(12) {
        0 | 1 => (format!("disallow: /{a}b\n"), vec![format!("/{a}b"), format!("/{a}c")]),
        2 => (format!("disallow: /{a}\nallow: /{a}b\n"), vec![format!("/{a}b"), format!("/{a}c")]),
        3 => (format!("allow: /{a}\ndisallow: /{a}b\n"), vec![format!("/{a}b"), format!("/{a}c")]),
        4 => ("disallow: /*b$\n".to_owned(), vec![format!("/{a}b"), format!("/{a}bc")]),
        5 => (format!("disallow: /b{}\n{RULE}", run(dice.pick(&["b", "é"]))), short),
        // A reader with a fixed buffer takes the rest of a long line for a new one.
        6 => (format!("#{}disallow: /b\n{RULE}", run(" ")), short),
        7 => (format!("#{}\n{RULE}", run(dice.pick(&["#", "é", "ツ"]))), short),
        8 => (format!("disallow:{}/a\n", run(" ")), short),
        // A length that is kept in too few bits comes out the lesser.
        9 | 10 => (
            format!("allow: /{}\ndisallow: /{a}b\n", &a[..a.len() * 2 / 3]),
            vec![format!("/{a}b"), format!("/{a}c")],
        ),
        _ => (format!("user-agent: {a}\n{RULE}"), short),
    };
    (format!("{AGENT}{lines}"), paths)
}

fn many_lines(dice: &mut Dice) -> (String, Vec<String>) {
    let count = if dice.one_in(16) { size(dice, 11, 13) } else { size(dice, 4, 10) };
    let filler = dice.pick(&[
        "disallow: /b@/\n",
        "allow: /b@/\n",
        "user-agent: *\ndisallow: /b@/\n",
        "user-agent: bot-@\n",
        "user-agent: bot-@\ndisallow: /b@/\nuser-agent: *\n",
        "disallow: /b@/*c\n",
        "\n",
        "unknown: @\n",
        "note\n",
    ]);
    // Letters, because a product token has no digits.
    let name = |number: usize| -> String {
        let letter = |digit| char::from(digit - b'0' + b'a');
        number.to_string().bytes().map(letter).collect()
    };
    let lines: String = (0..count).map(|at| filler.replace('@', &name(at))).collect();
    let some = format!("/b{}/c", name(dice.below(count)));
    (format!("{AGENT}{lines}{RULE}"), vec!["/a".into(), some])
}

/// A pattern with many `*`, and one path that matches it or fails only at the end.
pub fn slow(dice: &mut Dice) -> Request {
    let stars = dice.between(12, 40);
    let length = stars * dice.pick(&[5, 10, 50]);
    let step = dice.pick(&["*a", "*", "*a/", "*aa"]);
    let ending = dice.pick(&[("b", ""), ("a$", "b"), ("b$", ""), ("b", "b")]);
    backtracker(step, stars, length, ending)
}

/// The few plainest slow inputs, shortest first. Each is far beyond any deadline if it is slow at all.
pub fn slow_rung(number: u64) -> Option<Request> {
    let rungs = [("*a", 12, 60), ("*", 16, 60), ("*a", 12, 2000)];
    let &(step, stars, length) = rungs.get(usize::try_from(number).ok()?)?;
    Some(backtracker(step, stars, length, ("*b", "")))
}

fn backtracker(step: &str, stars: usize, length: usize, ending: (&str, &str)) -> Request {
    let unit = if step == "*a/" { "a/" } else { "a" };
    Request::for_paths(
        format!("{AGENT}disallow: /{}{}\n", step.repeat(stars), ending.0),
        [format!("/{}{}", unit.repeat(length), ending.1)],
    )
}
