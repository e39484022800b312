//! What the reference makes of a real file, and why: the work of `repcheck check`.

mod notes;
pub mod review;

use bstr::ByteSlice;
use repcheck_cases::{Expect, Profile, Seconds};
use repcheck_oracle::judge::{Firmness, OpenQuestion};
use repcheck_oracle::{Judge, Judgement, Outcome, matcher_profile};
use repcheck_reference::{Extras, choose_token};
use serde::Serialize;

use crate::format::{Answer, Grounds};
use crate::subject::{Reply, reference};
use crate::sys::visible;

/// A real file, as one crawler must read it.
#[derive(Debug, Serialize)]
pub struct Explanation {
    pub file: String,
    pub agent: String,
    pub profile: Profile,
    pub groups: Vec<Group>,
    /// How many rules the groups hold.
    pub rules: usize,
    pub sitemaps: Vec<String>,
    pub crawl_delay: Option<Seconds>,
    /// The other records of the groups.
    pub records: Vec<OtherRecord>,
    /// What is amiss with the file or the agent.
    pub notes: Vec<String>,
    pub urls: Vec<UrlExplanation>,
}

#[derive(Debug, Serialize)]
pub struct Group {
    pub line: usize,
    pub agent: String,
}

#[derive(Debug, Serialize)]
pub struct OtherRecord {
    pub line: usize,
    pub key: String,
    pub value: String,
}

#[derive(Debug, Serialize)]
pub struct UrlExplanation {
    pub url: String,
    #[serde(flatten)]
    pub grounds: Grounds,
    /// The deciding line as the file has it, if its key had to be repaired.
    pub repaired_line: Option<String>,
    /// The verdicts that conform: `either` where the answer turns on an open question.
    pub permitted: Expect,
    /// How firmly the verdict binds, if it does.
    pub firmness: Option<Firmness>,
    pub open_question: Option<OpenQuestion>,
    /// The winner comes first.
    pub matching: Vec<Match>,
    /// The other profile's grounds, if its verdict differs.
    pub other_profile: Option<Grounds>,
    pub parsers: Vec<ParserAnswer>,
}

#[derive(Debug, Serialize)]
pub struct Match {
    pub line: usize,
    pub rule: String,
    pub octets: usize,
}

/// Another parser's answer.
#[derive(Debug, Serialize)]
pub struct ParserAnswer {
    pub parser: String,
    pub outcome: Outcome,
    pub message: Option<String>,
}

/// Line `number`, unless it starts as the grammar has a rule start.
fn repaired(robots: &[u8], number: usize) -> Option<String> {
    let line = repcheck_oracle::lines(robots).nth(number - 1)?.trim_ascii();
    let key = line.split_once_str(":").map(|(key, _)| key.trim_ascii().to_ascii_lowercase());
    (!matches!(key.as_deref(), Some(b"allow" | b"disallow"))).then(|| visible::brief(line))
}

/// The first of a crawler's `tokens` that a group names, or else the first, which then obeys `*`.
pub fn token<'t>(robots: &[u8], tokens: &'t [String], profile: Profile) -> Option<&'t str> {
    let tokens = Vec::from_iter(tokens.iter().map(String::as_str));
    choose_token(robots, &tokens, matcher_profile(profile)).or(tokens.first().copied())
}

impl Explanation {
    /// Adds what `parser` has said of the URLs.
    pub fn add_answers(&mut self, parser: &str, reply: Reply) {
        for (url, Answer { outcome, message }) in self.urls.iter_mut().zip(reply.answers) {
            url.parsers.push(ParserAnswer { parser: parser.to_owned(), outcome, message });
        }
    }

    pub fn new(file: &str, robots: &[u8], agent: &str, urls: &[String], profile: Profile) -> Self {
        let [rules, other_rules] =
            [profile, profile.other()].map(|profile| reference::parse(robots, agent, profile));
        let judge = Judge::new(profile, robots, agent);
        let explain = |url: &String| {
            let grounds = reference::grounds(&rules, url);
            let matching = rules.matching(url);
            let judgement = judge.judge(url);
            let permitted = judgement.expected();
            let (firmness, open_question) = match judgement {
                Judgement::Firm(_, firmness) => (Some(firmness), None),
                Judgement::Open(question) => (None, Some(question)),
            };
            UrlExplanation {
                url: url.clone(),
                repaired_line: grounds.line.and_then(|line| repaired(robots, line)),
                permitted,
                firmness,
                open_question,
                matching: matching
                    .iter()
                    .map(|rule| Match {
                        line: rule.line,
                        rule: reference::spell(rule),
                        octets: rule.octets,
                    })
                    .collect(),
                other_profile: Some(reference::grounds(&other_rules, url))
                    .filter(|other| other.verdict != grounds.verdict),
                grounds,
                parsers: Vec::new(),
            }
        };
        let text = |bytes: &[u8]| bytes.to_str_lossy().into_owned();
        let group =
            |it: &repcheck_reference::Group<'_>| Group { line: it.line, agent: text(it.agent) };
        let extras = Extras::parse(robots, agent, matcher_profile(profile));
        let record = |it: &repcheck_reference::OtherRecord<'_>| OtherRecord {
            line: it.line,
            key: text(it.key),
            value: text(it.value),
        };
        Self {
            file: file.to_owned(),
            agent: agent.to_owned(),
            profile,
            groups: rules.groups().iter().map(group).collect(),
            rules: rules.len(),
            sitemaps: rules.sitemaps().map(text).collect(),
            crawl_delay: reference::crawl_delay(robots, agent, profile),
            records: extras.records().iter().map(record).collect(),
            notes: notes::about(robots, agent, &rules, profile),
            urls: urls.iter().map(explain).collect(),
        }
    }
}
