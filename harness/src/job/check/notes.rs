//! What a person checking a real file should be told about it.

use bstr::ByteSlice;
use repcheck_cases::Profile;
use repcheck_reference::{Key, Rules, SIZE_LIMIT, records};

use repcheck_oracle::judge::is_token;
use repcheck_oracle::matcher_profile;

/// HTML and RTF are recognised within so many bytes.
const SNIFFED_BYTES: usize = 4096;

pub fn about(robots: &[u8], agent: &str, rules: &Rules<'_>, profile: Profile) -> Vec<String> {
    let mut notes = Vec::new();
    if !is_token(agent.as_bytes()) {
        let note = "the agent is not a product token (letters, `-` and `_`), \
                    so parsers differ on which group is its own";
        let meant = token_in(agent).map(|token| format!(": you may mean `{token}`"));
        notes.push(note.to_owned() + &meant.unwrap_or_default());
    }
    if robots.len() > SIZE_LIMIT {
        notes.push(format!("the file is longer than {SIZE_LIMIT} bytes, and the rest is ignored"));
    }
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
            "the crawler's group has no rule with a pattern"
        } else if keys().any(|record| record.key == Key::UserAgent) {
            "no group names the crawler, and there is none for `*`"
        } else {
            why_no_group(robots)
        };
        notes.push(format!("everything is allowed: {cause}"));
    }
    notes
}

/// The crawler's name in a User-Agent header, or before a version.
fn token_in(agent: &str) -> Option<&str> {
    let product = agent.split_once("compatible;").map_or(agent, |(_, rest)| rest.trim_start());
    let (token, _) = product.split_once('/')?;
    is_token(token.as_bytes()).then_some(token)
}

fn why_no_group(robots: &[u8]) -> &'static str {
    let start = robots[..robots.len().min(SNIFFED_BYTES)].to_ascii_lowercase();
    match robots {
        [0xFF, 0xFE, ..]
        | [0xFE, 0xFF, ..]
        | [0, 1..=0x7F, 0, 1..=0x7F, ..]
        | [1..=0x7F, 0, 1..=0x7F, 0, ..] => "the file is UTF-16, but must be UTF-8",
        [0x1F, 0x8B, ..] => "the file is compressed with gzip",
        _ if robots.trim_ascii().is_empty() => "the file is empty",
        _ if ["<!doctype html", "<html", "<head", "<body", "<script", "<br", "<p>"]
            .iter()
            .any(|tag| start.contains_str(tag)) =>
        {
            "the file is an HTML page"
        }
        _ if start.starts_with(b"{\\rtf") => "the file is RTF, not plain text",
        _ => "the file has no user-agent line",
    }
}
