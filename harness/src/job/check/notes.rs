//! What a person checking a real file should be told about it.

use repcheck_cases::Profile;
use repcheck_reference::{Key, Rules, SIZE_LIMIT, records};

use repcheck_oracle::judge::is_token;
use repcheck_oracle::matcher_profile;

use crate::job::survey::corpus::content;

/// For a review of all its lines.
pub fn about_whole(robots: &[u8], agent: Option<&str>, profile: Profile) -> Vec<String> {
    let has_agent = records(robots, matcher_profile(profile)).any(|it| it.key == Key::UserAgent);
    let all_allowed = (!has_agent || content::why_no_robots_txt(robots).is_some())
        .then(|| format!("everything is allowed: {}", why_no_group(robots)));
    [agent.and_then(about_agent), about_size(robots), all_allowed].into_iter().flatten().collect()
}

/// For the verdicts of one crawler, which has these `rules`.
pub fn about(robots: &[u8], agent: &str, rules: &Rules<'_>, profile: Profile) -> Vec<String> {
    let mut notes = Vec::from_iter(about_agent(agent).into_iter().chain(about_size(robots)));
    let keys = || records(robots, matcher_profile(profile));
    let is_rule = |key| matches!(key, Key::Allow | Key::Disallow);
    if let Some(stray) =
        keys().take_while(|record| record.key != Key::UserAgent).find(|record| is_rule(record.key))
    {
        notes.push(format!(
            "line {} is a rule before any user-agent line, so it is ignored",
            stray.line
        ));
    }
    if rules.is_empty() {
        let cause = if !rules.groups().is_empty() {
            "the crawler's group has no rule with a pattern".to_owned()
        } else if keys().any(|record| record.key == Key::UserAgent) {
            "no group names the crawler, and there is none for `*`".to_owned()
        } else {
            why_no_group(robots)
        };
        notes.push(format!("everything is allowed: {cause}"));
    }
    notes
}

fn about_agent(agent: &str) -> Option<String> {
    let note = "the agent is not a product token (letters, `-` and `_`), \
                so parsers differ on which group is its own";
    let meant = token_in(agent).map(|token| format!(": you may mean `{token}`"));
    (!is_token(agent.as_bytes())).then(|| note.to_owned() + &meant.unwrap_or_default())
}

fn about_size(robots: &[u8]) -> Option<String> {
    (robots.len() > SIZE_LIMIT)
        .then(|| format!("the file is longer than {SIZE_LIMIT} bytes, and the rest is ignored"))
}

/// The crawler's name in a User-Agent header, or before a version.
fn token_in(agent: &str) -> Option<&str> {
    let product = agent.split_once("compatible;").map_or(agent, |(_, rest)| rest.trim_start());
    let (token, _) = product.split_once('/')?;
    is_token(token.as_bytes()).then_some(token)
}

fn why_no_group(robots: &[u8]) -> String {
    match content::why_no_robots_txt(robots) {
        Some(other) => format!("the file is {other}"),
        None if content::is_utf16(robots) => "the file is UTF-16, but must be UTF-8".to_owned(),
        None if robots.trim_ascii().is_empty() => "the file is empty".to_owned(),
        None => "the file has no user-agent line".to_owned(),
    }
}
