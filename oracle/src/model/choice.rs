//! Which groups a crawler obeys.

use std::cmp::Reverse;
use std::sync::LazyLock;

use itertools::Itertools;
use repcheck_cases::Verdict;

use super::Quirk::{self, *};
use super::agents::{self, Claim};
use super::groups::Group;
use super::{Refused, Rule, Switches};

/// The longest crawl-delay, in seconds, that [`LongDelayBlocksAll`] bears.
const LONGEST_DELAY: u64 = 300;

static BLOCK_ALL: LazyLock<Rule> =
    LazyLock::new(|| Rule { verdict: Verdict::Disallow, pattern: b"/".into() });

/// A user-agent line that bears on the crawler.
#[derive(Clone, Copy)]
struct Mention {
    claim: Claim,
    group: usize,
    delay: Option<u64>,
}

pub fn rules<'a>(
    q: &Switches,
    groups: &[Group<'a>],
    crawler: &[u8],
) -> Result<Vec<&'a Rule>, Refused> {
    let mentions = mentions(q, groups, crawler);
    let is_named = mentions.iter().any(|mention| mention.claim.is_exact());
    if crawler.eq_ignore_ascii_case(b"constructor") && !is_named && q.has(FailsOnPropertyName) {
        return Err(Refused);
    }
    let obeyed = obeyed(q, groups, &mentions);
    let shortest_delay = obeyed.iter().filter_map(|mention| mention.delay).min();
    if shortest_delay > Some(LONGEST_DELAY) && q.has(LongDelayBlocksAll) {
        return Ok(vec![&BLOCK_ALL]);
    }
    let mut chosen = obeyed.iter().map(|mention| mention.group).dedup().collect_vec();
    if chosen.len() < groups.len() && q.has(AllGroupsApply) {
        chosen = (0..groups.len()).collect();
    } else if chosen.len() < groups.len() && q.has(RulesLeakBetweenAgents) {
        let leaks = |from: usize, into: usize| {
            groups[into].agents.iter().any(|agent| groups[from].lists(agent.value))
        };
        let reaches = |&from: &usize| chosen.iter().any(|&into| from <= into && leaks(from, into));
        chosen = (0..groups.len()).filter(reaches).collect();
    }
    Ok(chosen.into_iter().flat_map(|index| groups[index].rules.iter().copied()).collect())
}

fn mentions(q: &Switches, groups: &[Group], crawler: &[u8]) -> Vec<Mention> {
    let own_names = agents::own_names(q, crawler);
    let mut mentions = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        let is_for_all = group.lists(b"*");
        for agent in &group.agents {
            if let Some(claim) = agents::claim(q, agent.value, &own_names)
                && (claim == Claim::Star || !(is_for_all && q.has(StarHidesOtherAgents)))
            {
                mentions.push(Mention { claim, group: index, delay: agent.delay });
            }
        }
    }
    mentions
}

fn obeyed(q: &Switches, groups: &[Group], mentions: &[Mention]) -> Vec<Mention> {
    let (stars, named): (Vec<Mention>, Vec<_>) =
        mentions.iter().partition(|mention| mention.claim == Claim::Star);
    let has_star = !stars.is_empty();
    let for_all = || merged(q, stars, OnlyFirstStarGroup, OnlyLastStarGroup);
    let Some(best) = best_claim(q, &named) else {
        return if has_star && q.has(StarGroupIgnored) { Vec::new() } else { for_all() };
    };
    let star_comes_first = mentions[0].claim == Claim::Star;
    if star_comes_first
        && (q.has(EarlierStarGroupWins) || best.length() == 1 && q.has(OneLetterAgentTiesWithStar))
    {
        return for_all();
    }
    let is_best =
        |mention: &Mention| mention.claim == best || mention.claim.is_exact() && best.is_exact();
    let mut own =
        merged(q, named.into_iter().filter(is_best).collect(), OnlyFirstGroup, OnlyLastGroup);
    let is_empty = own.iter().all(|mention| groups[mention.group].has_only_empty_rules());
    if has_star && (q.has(StarGroupAdded) || is_empty && q.has(EmptyGroupFallsBack)) {
        own.extend(for_all());
    }
    own
}

fn best_claim(q: &Switches, named: &[Mention]) -> Option<Claim> {
    let mut claims = named.iter().map(|mention| mention.claim);
    let first = claims.clone().next()?;
    if claims.clone().all_equal() || q.has(FirstMatchingAgentWins) {
        return Some(first);
    }
    let longest = claims.clone().min_by_key(|claim| Reverse(claim.length()));
    claims
        .find(|claim| claim.is_exact())
        .or_else(|| if q.has(FirstPartialAgentWins) { Some(first) } else { longest })
}

/// Of the lines that make the same claim, those whose groups count.
fn merged(
    q: &Switches,
    mut all: Vec<Mention>,
    only_first: Quirk,
    only_last: Quirk,
) -> Vec<Mention> {
    let Some((first, last)) = all.first().zip(all.last()).filter(|(a, b)| a.group != b.group)
    else {
        return all;
    };
    let kept = if q.has(only_first) {
        first.group..=first.group
    } else if q.has(only_last) {
        last.group..=last.group
    } else if let Some([_, after_gap]) = all.array_windows().rfind(|[a, b]| a.group + 1 < b.group)
        && q.has(LaterGroupReplaces)
    {
        after_gap.group..=last.group
    } else {
        return all;
    };
    all.retain(|mention| kept.contains(&mention.group));
    all
}
