//! The verdicts that conform: those that some mix of readings gives.

use std::collections::{HashMap, HashSet};

use itertools::{Either, Itertools};
use repcheck_cases::{Expect, Profile, Verdict};

use super::switches::mixes;
use super::{
    Pattern, Record, Rule, Switches, lines, matching, pattern, profiles, ranking, records,
    rules_for, spelling, target,
};
use crate::Outcome;

/// Up to this many combinations, each malformed line of a file is read apart from the others.
/// Past it, a reading holds for the whole file.
const MOST_LINE_COMBINATIONS: usize = 256;
/// Past this many mixes at a stage, or records in all of them, a parser gets the benefit of the doubt.
const MOST_MIXES: usize = 16_384;
const MOST_RECORDS: usize = 10_000_000;

/// A file read once, in every permitted way, for one crawler.
pub struct Permitted {
    profile: Profile,
    /// Each rule that may apply, with every pattern that it may give.
    rules: Vec<(Rule, Vec<Pattern>)>,
    /// The rules that apply under each way of reading the file, or `None` if the ways are too many.
    selections: Option<HashSet<Vec<usize>>>,
}

impl Permitted {
    pub fn new(profile: Profile, robots: &[u8], agent: &str) -> Self {
        let mut places: HashMap<Rule, usize> = HashMap::new();
        let mut rules = Vec::new();
        let mut place = |rule: &Rule| {
            *places.entry(rule.clone()).or_insert_with(|| {
                let patterns = each(profile, |q| pattern::compile(q, [rule])).flatten();
                rules.push((rule.clone(), patterns.unique().collect()));
                rules.len() - 1
            })
        };
        let mut selections = HashSet::new();
        let is_complete = each_selection(profile, robots, agent, |chosen| {
            selections.insert(chosen.into_iter().map(&mut place).collect());
        });
        Self { profile, rules, selections: is_complete.then_some(selections) }
    }

    pub fn for_url(&self, url: &str) -> Expect {
        let Some(selections) = &self.selections else {
            return Expect::Either;
        };
        // Rules that match under no reading are set aside, with the readings that only they touch.
        let targets = each(self.profile, |q| target::of(q, url)).unique().collect_vec();
        let may_match = |pattern| {
            let matches = |target| {
                each(self.profile, |q| matching::covered(q, pattern, target)).flatten().next()
            };
            targets.iter().any(|target| matches(target).is_some())
        };
        let is_live = Vec::from_iter(self.rules.iter().map(|(_, all)| all.iter().any(may_match)));
        let contenders = (selections.iter())
            .map(|selection| selection.iter().copied().filter(|&at| is_live[at]).collect_vec())
            .unique();
        let verdicts = contenders.map(|places| {
            self.among(&places.into_iter().map(|at| &self.rules[at].0).collect_vec(), url)
        });
        verdicts.dedup().exactly_one().unwrap_or(Expect::Either)
    }

    /// Whether a rule against `verdict` could win under a reading that the catalogue does not name.
    /// The rulings leave the whole meaning of an inner `$` open, its length too, and each
    /// character's escape on its own.
    fn has_finer_readings(&self, rules: &[&Rule], url: &str, verdict: Verdict) -> bool {
        let mut rivals = rules.iter().filter(|rule| rule.verdict != verdict).peekable();
        if self.profile != Profile::Rfc9309 || rivals.peek().is_none() {
            return false;
        }
        let texts = rules.iter().map(|rule| &rule.pattern[..]).chain([url.as_bytes()]);
        rivals.any(|rule| rule.pattern.iter().rev().skip(1).contains(&b'$'))
            || spelling::open_octets_spelt_both_ways(texts) > 1
    }

    fn among(&self, rules: &[&Rule], url: &str) -> Expect {
        if rules.iter().all(|rule| rule.verdict == Verdict::Allow) {
            return Expect::Allow;
        }
        let decide =
            |q: &Switches| ranking::decide(q, &pattern::compile(q, rules.iter().copied()), url);
        let mut outcomes = each(self.profile, decide);
        let first = outcomes.next();
        let is_firm = outcomes.by_ref().take(MOST_MIXES).all(|other| Some(other) == first)
            && outcomes.next().is_none();
        match first.and_then(Outcome::verdict) {
            Some(verdict) if is_firm && !self.has_finer_readings(rules, url, verdict) => {
                verdict.into()
            }
            _ => Expect::Either,
        }
    }
}

fn each<T>(profile: Profile, stage: impl FnMut(&Switches) -> T) -> impl Iterator<Item = T> {
    mixes(profiles::quirks(profile), profiles::open(profile), stage)
}

/// Visits the rules that apply under each way of reading the file. Tells whether it saw them all.
fn each_selection(
    profile: Profile,
    robots: &[u8],
    agent: &str,
    mut visit: impl FnMut(Vec<&Rule>),
) -> bool {
    let mut work = 0;
    for text in each(profile, |q| lines::decode(q, robots)).flatten().dedup() {
        for lines in each(profile, |q| lines::split(q, &text)).dedup() {
            for records in record_lists(profile, &lines) {
                for chosen in each(profile, |q| rules_for(q, &records, agent)).flatten() {
                    work += records.len().max(MOST_RECORDS / MOST_MIXES);
                    if work > MOST_RECORDS {
                        return false;
                    }
                    visit(chosen);
                }
            }
        }
    }
    true
}

/// Every list of records that the lines may be read as.
fn record_lists(profile: Profile, lines: &[&[u8]]) -> impl Iterator<Item = Vec<Record>> {
    let meanings = |line| {
        let mut found = Vec::new();
        for record in each(profile, |q| significant(records::read(q, line))) {
            if !found.contains(&record) {
                found.push(record);
            }
        }
        found
    };
    let (lines, by_line): (Vec<&[u8]>, Vec<_>) =
        lines.iter().map(|&line| (line, meanings(line))).filter(|(_, all)| all != &[None]).unzip();
    let combinations = by_line.iter().map(Vec::len).fold(1, usize::saturating_mul);
    if combinations <= MOST_LINE_COMBINATIONS {
        let product = by_line.into_iter().multi_cartesian_product();
        return Either::Left(product.map(|records| records.into_iter().flatten().collect()));
    }
    Either::Right(each(profile, move |q| {
        lines.iter().filter_map(|line| significant(records::read(q, line))).collect()
    }))
}

/// No conforming parser lets any other record change a verdict (section 2.2.4).
fn significant(record: Record) -> Option<Record> {
    matches!(record, Record::Agent(_) | Record::Rules(_)).then_some(record)
}
