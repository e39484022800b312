//! Which groups a crawler obeys: all that name it, or else all for `*` (section 2.2.1).

use std::cmp::Reverse;
use std::sync::LazyLock;

use itertools::{Itertools, chain};
use repcheck_cases::Verdict;

use super::Quirk::*;
use super::agents::{self, Naming};
use super::groups::Group;
use super::libraries::robotspy;
use super::{Refused, Rule, Switches, choice};

/// The longest crawl-delay, in seconds, that [`LongDelayBlocksAll`] accepts.
const LONGEST_DELAY: u64 = 300;

static BLOCK_ALL: LazyLock<Rule> =
    LazyLock::new(|| Rule { verdict: Verdict::Disallow, pattern: b"/".into() });

pub type Selected<'a> = Result<Vec<&'a Rule>, Refused>;

/// A user-agent line that names the crawler, or `*`.
#[derive(Clone, Copy)]
struct AgentLine {
    naming: Naming,
    group: usize,
    delay: Option<u64>,
}

choice! {
    /// Whose rules apply, beside those of the groups that the crawler obeys.
    enum OtherGroups {
        None,
        All if AllGroupsApply,
        SharingAName if RulesLeakBetweenAgents,
    }
}

/// Which of several groups for one name count.
enum Counted {
    All,
    First,
    Last,
    From(usize),
}

pub fn rules<'a>(quirks: &Switches, groups: &[Group<'a>], crawler: &[u8]) -> Selected<'a> {
    let lines = agent_lines(quirks, groups, crawler);
    let is_property = crawler.eq_ignore_ascii_case(b"constructor");
    let is_named = lines.iter().any(|line| line.naming.is_exact());
    if is_property && !is_named && quirks.has(FailsOnPropertyName) {
        return Err(Refused);
    }
    let obeyed = obeyed(quirks, groups, &lines);
    let shortest_delay = obeyed.iter().filter_map(|line| line.delay).min();
    if shortest_delay > Some(LONGEST_DELAY) && quirks.has(LongDelayBlocksAll) {
        return Ok(vec![&BLOCK_ALL]);
    }
    let mut chosen = obeyed.iter().map(|line| line.group).dedup().collect_vec();
    if chosen.len() < groups.len() {
        chosen = match OtherGroups::of(quirks) {
            OtherGroups::None => chosen,
            OtherGroups::All => (0..groups.len()).collect(),
            OtherGroups::SharingAName => robotspy::with_leaked(groups, &chosen),
        };
    }
    Ok(chosen.into_iter().flat_map(|index| groups[index].rules.iter().copied()).collect())
}

fn agent_lines(quirks: &Switches, groups: &[Group], crawler: &[u8]) -> Vec<AgentLine> {
    let own_names = agents::own_names(quirks, crawler);
    let mut lines = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        let is_for_all = group.lists(b"*");
        for agent in &group.agents {
            if let Some(naming) = agents::naming(quirks, agent.value, &own_names)
                && (naming == Naming::Star || !(is_for_all && quirks.has(StarHidesOtherAgents)))
            {
                lines.push(AgentLine { naming, group: index, delay: agent.delay });
            }
        }
    }
    lines
}

/// The lines that name the crawler best, or else those for `*`.
fn obeyed(quirks: &Switches, groups: &[Group], lines: &[AgentLine]) -> Vec<AgentLine> {
    let (stars, named): (Vec<AgentLine>, Vec<_>) =
        lines.iter().partition(|line| line.naming == Naming::Star);
    let has_star = !stars.is_empty();
    let for_all = || merged(quirks, stars);
    let Some(best) = best_naming(quirks, &named) else {
        return if has_star && quirks.has(StarGroupIgnored) { Vec::new() } else { for_all() };
    };
    let ties_with_star = || best.length() == 1 && quirks.has(OneLetterAgentTiesWithStar);
    if lines[0].naming == Naming::Star && (quirks.has(EarlierStarGroupWins) || ties_with_star()) {
        return for_all();
    }
    let is_best =
        |line: &AgentLine| line.naming == best || line.naming.is_exact() && best.is_exact();
    let mut own = merged(quirks, named.into_iter().filter(is_best).collect());
    let is_empty = own.iter().all(|line| groups[line.group].has_only_empty_rules());
    if has_star && (quirks.has(StarGroupAdded) || is_empty && quirks.has(EmptyGroupFallsBack)) {
        own.extend(for_all());
    }
    own
}

fn best_naming(quirks: &Switches, named: &[AgentLine]) -> Option<Naming> {
    let mut namings = named.iter().map(|line| line.naming);
    let first = namings.clone().next()?;
    if namings.clone().all_equal() || quirks.has(FirstMatchingAgentWins) {
        return Some(first);
    }
    let longest = namings.clone().min_by_key(|naming| Reverse(naming.length()));
    let exact = namings.find(|naming| naming.is_exact());
    exact.or_else(|| if quirks.has(FirstPartialAgentWins) { Some(first) } else { longest })
}

/// Of the lines that name the crawler alike, those whose groups count.
fn merged(quirks: &Switches, mut lines: Vec<AgentLine>) -> Vec<AgentLine> {
    let (first, last) = match lines[..] {
        [first, .., last] if first.group != last.group => (first.group, last.group),
        _ => return lines,
    };
    let choices = match lines[0].naming {
        Naming::Star => [(OnlyFirstStarGroup, Counted::First), (OnlyLastStarGroup, Counted::Last)],
        _ => [(OnlyFirstGroup, Counted::First), (OnlyLastGroup, Counted::Last)],
    };
    let last_gap = lines.array_windows().rfind(|[a, b]| a.group + 1 < b.group);
    let after_gap = last_gap.map(|[_, after]| (LaterGroupReplaces, Counted::From(after.group)));
    match quirks.first_on(chain(choices, after_gap)).unwrap_or(Counted::All) {
        Counted::All => {}
        Counted::First => lines.retain(|line| line.group == first),
        Counted::Last => lines.retain(|line| line.group == last),
        Counted::From(start) => lines.retain(|line| line.group >= start),
    }
    lines
}
