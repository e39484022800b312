//! Rewrites of groups and of the names in them.

use repcheck_cases::DEFAULT_AGENT;

use super::lines::NOWHERE;
use super::parsed::Parsed;
use crate::Input;

pub fn drop_rules_outside_groups(parsed: &Parsed<'_>) -> Option<Input> {
    let first = parsed.lines.iter().position(|line| line.is_agent()).unwrap_or(usize::MAX);
    parsed.without_lines(|number, line| number < first && line.is_rule())
}

pub fn fill_empty_rules(parsed: &Parsed<'_>) -> Option<Input> {
    parsed.with_values(|_, line, value| {
        (line.is_rule() && value.is_empty()).then(|| format!(" /{NOWHERE}").into_bytes().into())
    })
}

pub fn lower_case_agents(parsed: &Parsed<'_>) -> Option<Input> {
    let file = parsed
        .with_values(|_, line, value| line.is_agent().then(|| value.to_ascii_lowercase().into()));
    with_agent(parsed, file, &parsed.input.agent.to_ascii_lowercase())
}

pub fn rename_agents(parsed: &Parsed<'_>) -> Option<Input> {
    let file = parsed.with_values(|_, line, value| {
        let is_own = value.eq_ignore_ascii_case(parsed.input.agent.as_bytes());
        let name = if is_own { DEFAULT_AGENT } else { NOWHERE };
        (line.is_agent() && value != b"*").then_some(name.as_bytes().into())
    });
    with_agent(parsed, file, DEFAULT_AGENT)
}

pub fn one_agent_line(parsed: &Parsed<'_>) -> Option<Input> {
    let (groups, kept) = (applying_groups(parsed)?, &parsed.decision().groups);
    parsed
        .without_lines(|number, line| line.is_agent() && groups[number] && !kept.contains(&number))
}

pub fn drop_other_groups(parsed: &Parsed<'_>) -> Option<Input> {
    let groups = applying_groups(parsed).unwrap_or_else(|| vec![false; parsed.lines.len()]);
    parsed.without_lines(|number, line| line.meaning.is_some() && !groups[number])
}

pub fn merge_groups(parsed: &Parsed<'_>) -> Option<Input> {
    let groups = applying_groups(parsed)?;
    let first = *parsed.decision().groups.first()?;
    let rules = (first..groups.len()).find(|&number| parsed.lines[number].is_rule())?;
    parsed.without_lines(|number, line| number > rules && line.is_agent() && groups[number])
}

pub fn name_crawler(parsed: &Parsed<'_>) -> Option<Input> {
    parsed.with_values(|number, _, value| {
        (value == b"*" && parsed.decision().groups.contains(&number))
            .then(|| parsed.input.agent.as_bytes().into())
    })
}

/// Whether each line is in a group that applies, if any group does.
fn applying_groups(parsed: &Parsed<'_>) -> Option<Vec<bool>> {
    let (mut group, mut is_in_run) = (0, false);
    let number_group = |line: &crate::shrink::parts::Line| {
        group += usize::from(line.is_agent() && !is_in_run);
        is_in_run = line.is_agent() || is_in_run && !line.is_rule();
        group
    };
    let groups = Vec::from_iter(parsed.lines.iter().map(number_group));
    let applying = Vec::from_iter(parsed.decision().groups.iter().map(|&line| groups[line]));
    (!applying.is_empty())
        .then(|| groups.iter().map(|it| applying.binary_search(it).is_ok()).collect())
}

fn with_agent(parsed: &Parsed<'_>, changed: Option<Input>, agent: &str) -> Option<Input> {
    if agent == parsed.input.agent {
        return changed;
    }
    Some(Input { agent: agent.to_owned(), ..changed.unwrap_or_else(|| parsed.input.clone()) })
}
