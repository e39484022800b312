//! Whether a user-agent value names the crawler, or stands for every crawler.

use bstr::ByteSlice;
use itertools::{Itertools, chain};

use super::lines::{Record, is_control};
use super::rulings::Holds;
use super::rulings::Ruling::*;

/// A user-agent line, as it bears on one crawler.
#[derive(Clone, Copy)]
pub struct AgentLine {
    pub names: Holds,
    pub is_star: Holds,
}

/// The crawler, with each name that it may go by.
pub struct Crawler<'a> {
    is_token: bool,
    names: Vec<&'a [u8]>,
}

impl<'a> Crawler<'a> {
    pub fn new(agent: &'a [u8]) -> Self {
        if is_token(agent) {
            return Self { is_token: true, names: vec![agent] };
        }
        let leading = agent.split(|octet| !is_token_octet(octet)).take(1);
        let words = agent.split(|octet| !is_token_octet(octet) && !octet.is_ascii_digit());
        let parts = chain(leading, words).filter(|name| !name.is_empty());
        Self { is_token: false, names: chain([agent], parts).unique().collect() }
    }

    pub fn read(&self, &Record { value, limit, holds, .. }: &Record<'_>) -> AgentLine {
        let is_star = match value {
            b"*" => Holds::ALWAYS,
            _ if may_be_star(value) => Holds::If(StarValueExtra.into()),
            _ => Holds::Never,
        };
        let found = self.names.iter().filter_map(|name| place_of(name, value)).min();
        let starts_with_name = |within| {
            let is_cut_to = |name: &&[u8]| name.len() >= within && starts_with(value, name);
            self.names.iter().any(is_cut_to)
        };
        let names = match (found, limit) {
            (Some(_), _) if !self.is_token => Holds::If(CallerTokenExtra.into()),
            (Some(_), _) if is_token(value) => Holds::ALWAYS,
            (Some(0), _) => Holds::If(AgentValueExtra.into()),
            (Some(_), _) => Holds::If(AgentList.into()),
            (None, Some((ruling, within))) if starts_with_name(within) => Holds::If(ruling),
            _ if self.shares_a_part_with(value) => Holds::If(WholeToken.into()),
            _ => Holds::Never,
        };
        // A doubtful line may start a group and still name no one.
        AgentLine { names: names.unless(holds.rulings()), is_star: is_star.unless(holds.rulings()) }
    }

    /// Whether a word of `value` is a part of one of its names, or the other way round.
    fn shares_a_part_with(&self, value: &[u8]) -> bool {
        let contains =
            |whole: &[u8], part| (0..whole.len()).any(|at| starts_with(&whole[at..], part));
        let mut words = value.split(|octet| !is_token_octet(octet)).filter(|word| !word.is_empty());
        words.any(|word| self.names.iter().any(|name| contains(word, name) || contains(name, word)))
    }
}

/// Where `name` stands in `value` as a whole word. Stars and stray octets in it may be left out.
fn place_of(name: &[u8], value: &[u8]) -> Option<usize> {
    let is_word_at = |start: usize| {
        let mut rest = value[start..].iter();
        let mut has = |wanted: &u8| {
            let mut kept =
                rest.by_ref().skip_while(|it| *it != wanted && (is_stray(it) || **it == b'*'));
            kept.next().is_some_and(|octet| octet.eq_ignore_ascii_case(wanted))
        };
        name.iter().all(&mut has) && !rest.next().is_some_and(is_token_octet)
    };
    let is_start = |&at: &usize| {
        (at == 0 || !is_token_octet(&value[at - 1]))
            && starts_with(&value[at..], &name[..name.len().min(1)])
    };
    (0..=value.len())
        .filter(is_start)
        .find(|&at| is_word_at(at) && (!name.is_empty() || value.is_empty()))
}

/// Whether one of its words starts with `*`, or it has a `*` and no name.
fn may_be_star(value: &[u8]) -> bool {
    let starts_with_star = |word: &[u8]| word.iter().find(|it| !is_stray(it)) == Some(&b'*');
    value.contains_str("*")
        && (!value.iter().any(u8::is_ascii_alphabetic)
            || value.split(|octet| b" \t,".contains(octet)).any(starts_with_star))
}

fn starts_with(text: &[u8], start: &[u8]) -> bool {
    text.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start))
}

/// A product token as the grammar has it (section 2.2).
pub fn is_token(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(is_token_octet)
}

fn is_token_octet(octet: &u8) -> bool {
    octet.is_ascii_alphabetic() || b"-_".contains(octet)
}

fn is_stray(octet: &u8) -> bool {
    is_control(octet) || !octet.is_ascii()
}
