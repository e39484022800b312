//! From records to groups.

use super::Quirk::*;
use super::agents::is_token;
use super::records::Delay;
use super::{Record, Refused, Rule, Switches};

#[derive(Default)]
pub struct Group<'a> {
    pub agents: Vec<Agent<'a>>,
    pub rules: Vec<&'a Rule>,
    /// Which kinds of line follow the user-agent lines.
    has_rule_line: bool,
    has_delay: bool,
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

pub fn gather<'a>(q: &Switches, records: &'a [Record]) -> Result<Vec<Group<'a>>, Refused> {
    if records.contains(&Record::Fatal) || records.iter().all(is_silent) && q.has(FailsOnEmptyFile)
    {
        return Err(Refused);
    }
    let mut groups: Vec<Group> = Vec::new();
    let (mut place, mut current) = (Place::BeforeGroups, 0);
    for record in records {
        if is_refused(q, record, place) {
            return Err(Refused);
        }
        if voids_file(q, record, place) {
            return Ok(Vec::new());
        }
        place = match (record, place) {
            (Record::Agent(value), _) if is_ignored_agent(q, value) => place,
            (Record::Agent(value), _) if let Some(earlier) = reopened(q, &groups, value) => {
                current = earlier;
                Place::AmongRules
            }
            (Record::Agent(value), _) => {
                if place != Place::AmongAgents || q.has(OnlyLastAgentCounts) {
                    current = groups.len();
                    groups.push(Group::default());
                }
                groups[current].add_agent(value);
                Place::AmongAgents
            }
            (Record::Rules(rules), Place::BeforeGroups) if adopts_orphans(q, records) => {
                groups.push(Group::default());
                groups[current].add_agent(b"*");
                groups[current].add_rules(rules);
                Place::AmongRules
            }
            (_, Place::BeforeGroups | Place::BetweenGroups) => place,
            (Record::Rules(rules), _) => {
                groups[current].add_rules(rules);
                Place::AmongRules
            }
            _ if ends_group(q, record) => Place::BetweenGroups,
            _ => {
                if let Record::Delay(delay) = record {
                    groups[current].add_delay(*delay);
                }
                groups[current].has_rate |= *record == Record::RequestRate;
                if place == Place::AmongAgents && ends_agents(q, record) {
                    Place::AmongRules
                } else {
                    place
                }
            }
        };
    }
    groups.retain(|group| {
        group.has_rule_line
            || !q.has(GroupWithoutRulesDropped)
            || group.has_delay && !q.has(DelayOnlyGroupDropped)
            || group.has_rate && !q.has(RateOnlyGroupDropped)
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

    fn add_rules(&mut self, rules: &'a [Rule]) {
        self.rules.extend(rules);
        self.has_rule_line = true;
    }

    fn add_delay(&mut self, delay: Delay) {
        let seconds = if let Delay::Seconds(seconds) = delay { seconds } else { 0 };
        for agent in self.agents.iter_mut().rev().take_while(|agent| agent.delay.is_none()) {
            agent.delay = Some(seconds);
        }
        self.has_delay = true;
    }
}

/// The earlier group that this user-agent line goes back to.
fn reopened(q: &Switches, groups: &[Group], value: &[u8]) -> Option<usize> {
    if groups.is_empty() || !q.has(RepeatedAgentReopensGroup) {
        return None;
    }
    groups.iter().rposition(|group| (group.has_rule_line || group.has_delay) && group.lists(value))
}

fn is_silent(record: &Record) -> bool {
    matches!(record, Record::Empty | Record::Spaces | Record::Comment)
}

fn is_refused(q: &Switches, record: &Record, place: Place) -> bool {
    match record {
        Record::Delay(delay) => {
            let in_group = matches!(place, Place::AmongAgents | Place::AmongRules);
            !matches!(delay, Delay::Seconds(_)) && q.has(FailsOnBadDelay)
                || *delay == Delay::Superscript && in_group && q.has(FailsOnSuperscriptDelay)
                || place == Place::BeforeGroups && q.has(FailsOnDelayBeforeAgent)
        }
        Record::Rules(_) => place == Place::BeforeGroups && q.has(FailsOnRuleBeforeAgent),
        _ => false,
    }
}

fn voids_file(q: &Switches, record: &Record, place: Place) -> bool {
    match record {
        Record::Junk => q.has(JunkVoidsFile),
        Record::Agent(_) => place == Place::AmongRules && q.has(UnspacedGroupVoidsFile),
        Record::Delay(_) | Record::RequestRate | Record::Host | Record::Unknown => {
            place == Place::BeforeGroups && q.has(RecordBeforeAgentVoidsFile)
        }
        Record::Rules(_) => place == Place::BeforeGroups && q.has(RuleBeforeAgentVoidsFile),
        _ => false,
    }
}

fn is_ignored_agent(q: &Switches, value: &[u8]) -> bool {
    match value {
        [] => q.has(EmptyAgentIgnored),
        [b'*'] => false,
        [first, ..] if *first != b'*' && !is_token(&[*first]) && q.has(NamelessAgentIgnored) => {
            true
        }
        _ => !is_token(value) && q.has(MalformedAgentIgnored),
    }
}

/// Whether rules before the first user-agent line apply to every crawler.
fn adopts_orphans(q: &Switches, records: &[Record]) -> bool {
    q.has(RulesBeforeAgentApply)
        || q.has(RulesWithoutAgentApply)
            && !records.iter().any(|record| matches!(record, Record::Agent(_)))
}

fn ends_group(q: &Switches, record: &Record) -> bool {
    match record {
        Record::Empty => q.has(BlankLineEndsGroup),
        Record::Spaces => q.has(SpacesLineEndsGroup),
        Record::Comment => q.has(CommentEndsGroup),
        Record::Sitemap => q.has(SitemapEndsGroup),
        _ => false,
    }
}

fn ends_agents(q: &Switches, record: &Record) -> bool {
    match record {
        Record::Delay(Delay::Seconds(_) | Delay::Infinite) => q.has(CrawlDelayEndsAgents),
        Record::Delay(_) => q.has(BadDelayEndsAgents),
        Record::RequestRate => q.has(RequestRateEndsAgents),
        Record::Sitemap => q.has(SitemapEndsAgents),
        Record::Host => q.has(HostEndsAgents),
        Record::Unknown => q.has(UnknownRecordEndsAgents),
        Record::Junk => q.has(JunkEndsAgents),
        Record::Empty => q.has(BlankLineEndsAgents),
        _ => false,
    }
}
