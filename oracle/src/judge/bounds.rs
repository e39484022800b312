//! Whether someone who wants a verdict can get it: by keeping one doubtful rule on that side, and
//! dropping every doubtful rule against it.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use bstr::ByteSlice;
use itertools::Itertools;
use repcheck_cases::Verdict;

use super::agents::{self, AgentLine, Crawler};
use super::groups::{AgentChoices, Obeyed, States};
use super::keys::Key;
use super::length::Length;
use super::lines;
use super::matching::Question;
use super::patterns::Rule;
use super::rulings::Ruling::*;
use super::rulings::{Doubts, Holds, Rulings};
use super::target::{Target, split_host};

/// A file, as it bears on one crawler.
pub struct Bounds {
    entries: Vec<Entry>,
    /// Whether a rule that may apply names `/robots.txt`.
    names_robots_txt: bool,
}

struct Entry {
    line: usize,
    /// Whether the line counts as this record.
    holds: Holds,
    record: Record,
}

enum Record {
    Agent(AgentLine),
    Rule(Rule),
    /// It ends a run of user-agent lines, and does no more.
    Boundary,
}

/// The rules that bear on one URL, by the places of their entries. Lengths are large, and millions
/// of rules may have the same, so each is held once.
#[derive(Default)]
struct Matches {
    /// Those for the wanted verdict that may match.
    wanted: BTreeMap<Length, Vec<usize>>,
    /// Those against it that surely match, with each length that they may have.
    against: Vec<(usize, Rc<[Length]>)>,
}

impl Bounds {
    pub fn new(robots: &[u8], agent: &[u8]) -> Self {
        let (crawler, is_utf8) = (Crawler::new(agent), robots.is_utf8());
        let mut entries: Vec<Entry> = Vec::new();
        // With every ruling open, so that only rules that can never apply are left out.
        let (mut states, all) = (States::start(true), Rulings::all());
        lines::records(robots, |found| {
            let (line, value) = (found.line, found.value);
            let (holds, record) = match found.key {
                Key::Agent if value == b"*" || agents::is_token(value) => {
                    (found.holds, Record::Agent(crawler.read(&found)))
                }
                Key::Agent => (
                    found.holds.unless(MalformedAgentStartsGroup),
                    Record::Agent(crawler.read(&found)),
                ),
                Key::Disputed(ruling) => (Holds::If(ruling.into()), Record::Boundary),
                Key::Rule(verdict) => {
                    let rule = Rule::new(verdict, &found, is_utf8);
                    let mut holds = found.holds;
                    if rule.is_empty() {
                        holds = holds.unless(EmptyRuleEndsAgents);
                    } else if !(rule.flaws - InnerDollar).is_empty() {
                        holds = holds.unless(MalformedRuleBoundary);
                    }
                    (
                        holds,
                        if states.any_applies() { Record::Rule(rule) } else { Record::Boundary },
                    )
                }
            };
            let may_be_ignored = !holds.surely(all);
            states = match record {
                Record::Agent(AgentLine { names, is_star }) => {
                    let may_be_obeyed = names.possibly(all) || is_star.possibly(all);
                    states.after_agent(&AgentChoices {
                        may_be_ignored,
                        may_be_obeyed,
                        may_be_for_others: true,
                    })
                }
                _ => states.after_rule(!may_be_ignored),
            };
            let is_boundary = |it: &Entry| matches!(it.record, Record::Boundary);
            let entry = Entry { line, holds, record };
            if !(is_boundary(&entry)
                && entries.last().is_some_and(|it| is_boundary(it) && it.holds == Holds::ALWAYS))
            {
                entries.push(entry);
            }
        });
        let names_it =
            |entry: &Entry| matches!(&entry.record, Record::Rule(it) if it.may_name_robots_txt());
        Self { names_robots_txt: entries.iter().any(names_it), entries }
    }

    pub fn permits(&self, url: &str, verdict: Verdict, doubts: Doubts) -> bool {
        let (host, after_host) = split_host(url.as_bytes());
        Target::forms(after_host, doubts.open).iter().any(|target| {
            let is_exempt = target.is_exempt(self.names_robots_txt);
            match verdict {
                _ if doubts.open.contains(UnescapedUrl) && target.is_no_uri() => true,
                Verdict::Allow if is_exempt.possibly(doubts.open) => true,
                Verdict::Disallow if is_exempt.surely(doubts.open) => false,
                _ => {
                    let matches = self.matches(host, target, verdict, doubts);
                    // The exemption may also yield to the rules that name the file, and to no others.
                    self.can_decide(&matches, verdict, doubts)
                        || is_exempt.surely(Rulings::empty())
                            && self.can_decide(&self.naming_robots_txt(matches), verdict, doubts)
                }
            }
        })
    }

    fn naming_robots_txt(&self, mut matches: Matches) -> Matches {
        let is = |place: usize, test: fn(&Rule) -> bool| matches!(&self.entries[place].record, Record::Rule(rule) if test(rule));
        matches.wanted.retain(|_, places| {
            places.retain(|place| is(*place, Rule::may_name_robots_txt));
            !places.is_empty()
        });
        matches.against.retain(|(place, _)| is(*place, Rule::surely_names_robots_txt));
        matches
    }

    /// The rulings that the form of `line` raises.
    pub fn rulings_at(&self, line: usize) -> Rulings {
        let raised = |Entry { holds, record, .. }: &Entry| match record {
            Record::Agent(agent) => {
                holds.rulings() | agent.names.rulings() | agent.is_star.rulings()
            }
            Record::Rule(rule) => holds.rulings() | rule.flaws,
            Record::Boundary => holds.rulings(),
        };
        self.entries.iter().filter(|entry| entry.line == line).flat_map(raised).collect()
    }

    fn matches(&self, host: &[u8], target: &Target, verdict: Verdict, doubts: Doubts) -> Matches {
        let (mut matches, mut known) = (Matches::default(), BTreeSet::<Rc<[Length]>>::new());
        for (place, Entry { line, holds, record }) in self.entries.iter().enumerate() {
            let (Record::Rule(rule), open) = (record, doubts.at(*line)) else {
                continue;
            };
            let question = Question { host, target, open };
            if holds.possibly(open) {
                for length in rule.possible_lengths(verdict, &question) {
                    matches.wanted.entry(length).or_default().push(place);
                }
            }
            if rule.verdict != verdict
                && holds.surely(open)
                && let Some(lengths) = rule.sure_lengths(&question)
            {
                let lengths = known.get(&*lengths).cloned().unwrap_or_else(|| lengths.into());
                known.insert(lengths.clone());
                matches.against.push((place, lengths));
            }
        }
        matches
    }

    /// Whether some reading of the groups lets a wanted rule decide, or has no rule against `allow`.
    fn can_decide(&self, matches: &Matches, verdict: Verdict, doubts: Doubts) -> bool {
        let pass = |length| {
            [Obeyed::Own, Obeyed::Star]
                .into_iter()
                .any(|obeyed| self.pass(matches, length, obeyed, verdict, doubts))
        };
        // Rules of one length are tried together, and the longest first.
        verdict == Verdict::Allow && pass(None)
            || matches.wanted.keys().rev().any(|length| pass(Some(length)))
    }

    /// Whether a wanted rule of this `length` can apply while no rule that it cannot outrank does.
    /// With no length, whether no rule against the verdict need apply.
    fn pass(
        &self,
        matches: &Matches,
        length: Option<&Length>,
        obeyed: Obeyed,
        verdict: Verdict,
        doubts: Doubts,
    ) -> bool {
        let wanted = length.into_iter().flat_map(|length| &matches.wanted[length]);
        let (mut wanted, mut against) = (wanted.peekable(), matches.against.iter().peekable());
        let mut states = States::start(doubts.at(1).contains(RulesOutsideGroups));
        let mut needs_group = obeyed == Obeyed::Own;
        for (place, Entry { line, holds, record }) in self.entries.iter().enumerate() {
            let open = doubts.at(*line);
            if !holds.possibly(open) {
                continue;
            }
            let Record::Agent(AgentLine { names, is_star }) = record else {
                if wanted.peeking_take_while(|at| **at == place).count() > 0 {
                    states = states.deciding();
                }
                if let Some((_, lengths)) = against.next_if(|(at, _)| *at == place)
                    && !length.is_some_and(|own| {
                        lengths.iter().any(|it| own.can_outrank(it, verdict, open))
                    })
                {
                    states = states.avoiding();
                }
                states = states.after_rule(holds.surely(open));
                continue;
            };
            let is_nameless = !names.surely(open);
            let (may_be_obeyed, may_be_for_others) = match obeyed {
                Obeyed::Own => (names.possibly(open), is_nameless),
                Obeyed::Star => {
                    needs_group |= is_star.surely(open) && holds.surely(open);
                    let may_be_left = !is_star.unless(MergeStarGroups).surely(open);
                    (is_nameless && is_star.possibly(open), is_nameless && may_be_left)
                }
            };
            let may_be_ignored = !holds.surely(open);
            states = states.after_agent(&AgentChoices {
                may_be_ignored,
                may_be_obeyed,
                may_be_for_others,
            });
        }
        states.any_has(needs_group, length.is_some())
    }
}
