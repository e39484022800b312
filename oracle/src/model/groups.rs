//! From records to groups: a run of user-agent lines, then its rules (section 2.1). Other records,
//! and rules before the first group, change nothing.

use super::Quirk::*;
use super::agents::{is_token, is_token_octet};
use super::libraries::heritrix;
use super::records::Delay;
use super::{Record, Refused, Rule, Switches};
use Place::*;

#[derive(Default)]
pub struct Group<'a> {
    pub agents: Vec<Agent<'a>>,
    pub rules: Vec<&'a Rule>,
    /// Which kinds of line follow the user-agent lines.
    pub has_rule_line: bool,
    pub has_delay: bool,
    has_rate: bool,
}

pub struct Agent<'a> {
    pub value: &'a [u8],
    /// The first crawl-delay after this line.
    pub delay: Option<u64>,
}

/// Where the next record falls.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    BeforeGroups,
    AmongAgents,
    AmongRules,
    BetweenGroups,
}

impl Place {
    fn is_in_group(self) -> bool {
        matches!(self, AmongAgents | AmongRules)
    }
}

pub fn gather<'a>(quirks: &Switches, records: &'a [Record]) -> Result<Vec<Group<'a>>, Refused> {
    let is_no_record = |it: &Record| matches!(it, Record::Empty | Record::Spaces | Record::Comment);
    let is_empty = records.iter().all(is_no_record);
    if records.contains(&Record::Fatal) || is_empty && quirks.has(FailsOnEmptyFile) {
        return Err(Refused);
    }
    let mut groups: Vec<Group> = Vec::new();
    let (mut place, mut current) = (BeforeGroups, 0);
    for record in records {
        if is_refused(quirks, record, place) {
            return Err(Refused);
        }
        if voids_file(quirks, record, place) {
            return Ok(Vec::new());
        }
        if place == BeforeGroups && starts_group_for_all(quirks, record, records) {
            groups.push(Group::default());
            groups[current].add_agent(b"*");
            place = AmongRules;
        }
        match record {
            Record::Agent(value) if is_ignored_agent(quirks, value) => {}
            Record::Agent(value)
                if let Some(earlier) = heritrix::reopened(quirks, &groups, value) =>
            {
                (place, current) = (AmongRules, earlier);
            }
            Record::Agent(value) => {
                if place != AmongAgents || quirks.has(OnlyLastAgentCounts) {
                    current = groups.len();
                    groups.push(Group::default());
                }
                groups[current].add_agent(value);
                place = AmongAgents;
            }
            Record::Rules(rules) if place.is_in_group() => {
                groups[current].rules.extend(rules);
                groups[current].has_rule_line = true;
                place = AmongRules;
            }
            _ if !place.is_in_group() => {}
            _ if ends_group(quirks, record) => place = BetweenGroups,
            _ => {
                groups[current].add_other(record);
                if place == AmongAgents && ends_agents(quirks, record) {
                    place = AmongRules;
                }
            }
        }
    }
    groups.retain(|group| {
        group.has_rule_line
            || !quirks.has(GroupWithoutRulesDropped)
            || group.has_delay && !quirks.has(DelayOnlyGroupDropped)
            || group.has_rate && !quirks.has(RateOnlyGroupDropped)
    });
    Ok(groups)
}

impl<'a> Group<'a> {
    pub fn lists(&self, value: &[u8]) -> bool {
        self.agents.iter().any(|agent| agent.value.eq_ignore_ascii_case(value))
    }

    pub fn has_only_empty_rules(&self) -> bool {
        self.has_rule_line && self.rules.iter().all(|rule| rule.pattern.is_empty())
    }

    fn add_agent(&mut self, value: &'a [u8]) {
        self.agents.push(Agent { value, delay: None });
    }

    fn add_other(&mut self, record: &Record) {
        self.has_rate |= *record == Record::RequestRate;
        if let Record::Delay(delay) = *record {
            let seconds = if let Delay::Seconds(seconds) = delay { seconds } else { 0 };
            for agent in self.agents.iter_mut().rev().take_while(|agent| agent.delay.is_none()) {
                agent.delay = Some(seconds);
            }
            self.has_delay = true;
        }
    }
}

fn is_refused(quirks: &Switches, record: &Record, place: Place) -> bool {
    let Record::Delay(delay) = *record else {
        let is_rule = matches!(record, Record::Rules(_));
        return is_rule && place == BeforeGroups && quirks.has(FailsOnRuleBeforeAgent);
    };
    !matches!(delay, Delay::Seconds(_)) && quirks.has(FailsOnBadDelay)
        || delay == Delay::Superscript && place.is_in_group() && quirks.has(FailsOnSuperscriptDelay)
        || place == BeforeGroups && quirks.has(FailsOnDelayBeforeAgent)
}

fn voids_file(quirks: &Switches, record: &Record, place: Place) -> bool {
    match record {
        Record::Junk => quirks.has(JunkVoidsFile),
        Record::Agent(_) => place == AmongRules && quirks.has(UnspacedGroupVoidsFile),
        Record::Delay(_) | Record::RequestRate | Record::Host | Record::Unknown => {
            place == BeforeGroups && quirks.has(RecordBeforeAgentVoidsFile)
        }
        Record::Rules(_) => place == BeforeGroups && quirks.has(RuleBeforeAgentVoidsFile),
        _ => false,
    }
}

fn is_ignored_agent(quirks: &Switches, value: &[u8]) -> bool {
    let Some(first) = value.first() else {
        return quirks.has(EmptyAgentIgnored);
    };
    *first != b'*' && !is_token_octet(first) && quirks.has(NamelessAgentIgnored)
        || value != b"*" && !is_token(value) && quirks.has(MalformedAgentIgnored)
}

/// Whether a rule before the first user-agent line applies to every crawler.
fn starts_group_for_all(quirks: &Switches, record: &Record, all: &[Record]) -> bool {
    let has_agent = || all.iter().any(|other| matches!(other, Record::Agent(_)));
    matches!(record, Record::Rules(_))
        && (quirks.has(RulesBeforeAgentApply) || quirks.has(RulesWithoutAgentApply) && !has_agent())
}

fn ends_group(quirks: &Switches, record: &Record) -> bool {
    match record {
        Record::Empty => quirks.has(BlankLineEndsGroup),
        Record::Spaces => quirks.has(SpacesLineEndsGroup),
        Record::Comment => quirks.has(CommentEndsGroup),
        Record::Sitemap { .. } => quirks.has(SitemapEndsGroup),
        _ => false,
    }
}

fn ends_agents(quirks: &Switches, record: &Record) -> bool {
    match record {
        Record::Delay(Delay::Seconds(_) | Delay::Infinite) => quirks.has(CrawlDelayEndsAgents),
        Record::Delay(_) => quirks.has(BadDelayEndsAgents),
        Record::RequestRate => quirks.has(RequestRateEndsAgents),
        Record::Sitemap { is_empty } => {
            *is_empty && quirks.has(EmptySitemapEndsAgents) || quirks.has(SitemapEndsAgents)
        }
        Record::Host => quirks.has(HostEndsAgents),
        Record::Unknown => quirks.has(UnknownRecordEndsAgents),
        Record::Junk => quirks.has(JunkEndsAgents),
        Record::Empty => quirks.has(BlankLineEndsAgents),
        _ => false,
    }
}
