//! A file as a survey of one site: the lines that are ignored, open or misread.

use std::collections::{BTreeMap, HashMap};

use bstr::ByteSlice;
use itertools::{Itertools, chain};
use repcheck_cases::{Expect, Profile, Verdict};
use repcheck_oracle::judge::{OpenQuestion, is_token};
use repcheck_oracle::{Judge, Judgement, Outcome, Query, matcher_profile};
use repcheck_reference::{Key, SIZE_LIMIT, records};
use serde::Serialize;
use strum::Display;

use super::notes;
use crate::format::{Plan, Reason};
use crate::job::survey::corpus::{Capture, content};
use crate::job::survey::questions::{self, Search};
use crate::job::survey::{MOST_QUERIES, Row, Site, SurveyedParser};
use crate::subject::{Halt, reference};
use crate::sys::visible;

/// Each query costs a reading of the file, so there are at most this over its size.
const WORK_BYTES: usize = 16 << 20;
const FEWEST_QUERIES: usize = 32;

#[derive(Serialize)]
pub struct Review {
    pub file: String,
    pub profile: Profile,
    /// The crawlers that were asked about.
    pub agents: Vec<String>,
    /// Whether the file is too large for every line to be tried.
    pub sampled: bool,
    pub notes: Vec<String>,
    pub lines: Vec<DoubtfulLine>,
    pub parsers: Vec<ParserReview>,
    #[serde(skip)]
    pub plan: Plan,
    #[serde(skip)]
    site: Site,
}

/// A line that is ignored, that raises an open question, or both.
#[derive(Default, Serialize)]
pub struct DoubtfulLine {
    pub line: usize,
    pub text: String,
    pub ignored: Option<Ignored>,
    /// The clause of the open question.
    pub open: Option<String>,
    /// A query that shows it. A line with no path in it may have none.
    #[serde(flatten)]
    pub query: Option<Query>,
    /// The reference's.
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Display, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ignored {
    #[strum(to_string = "it is a record that RFC 9309 does not define, and changes no verdict")]
    OtherRecord,
    #[strum(to_string = "it is no record")]
    Malformed,
    #[strum(to_string = "it comes before any user-agent line")]
    BeforeGroups,
    #[strum(to_string = "its pattern starts with neither / nor *")]
    NoPath,
}

#[derive(Serialize)]
pub struct ParserReview {
    pub parser: String,
    pub misread: Vec<Misreading>,
    /// How many queries its adapter does not support.
    pub unsupported: usize,
}

/// A rule that a parser does not apply as it must.
#[derive(Serialize)]
pub struct Misreading {
    /// The rule that decides the query, or else the one that its URL was derived from.
    pub line: Option<usize>,
    pub text: Option<String>,
    #[serde(flatten)]
    pub query: Query,
    pub expected: Verdict,
    pub outcome: Outcome,
    #[serde(flatten)]
    pub reason: Reason,
}

impl Review {
    pub fn new(file: &str, robots: Vec<u8>, agent: Option<&str>, profile: Profile) -> Self {
        let limit = (WORK_BYTES / robots.len().max(1)).clamp(FEWEST_QUERIES, MOST_QUERIES);
        let agents = Vec::from_iter(agent.map(str::to_owned));
        let plan = Plan { profile, queries: Some(limit), agents, ..Plan::default() };
        let site = Site::new(Capture { robots, ..Capture::default() });
        let (request, questions) = questions::about(&site, &plan, &Search::default());
        let for_lines = questions::for_each_line(&site, agent);

        let mut lines = BTreeMap::<usize, DoubtfulLine>::new();
        for (line, why) in ignored_lines(&site.robots, profile) {
            lines.entry(line).or_default().ignored = Some(why);
        }
        for (line, query) in &for_lines {
            lines.entry(*line).and_modify(|it| it.query = Some(query.clone()));
        }
        let tried =
            for_lines.iter().sorted_by_key(|(line, _)| !lines.contains_key(line)).take(limit);
        let tried = chain(tried.map(|(_, query)| query), &request.queries);
        for (line, clause, query) in open_lines(&site.robots, profile, tried) {
            let doubtful = lines.entry(line).or_default();
            if doubtful.open.is_none() {
                (doubtful.open, doubtful.query) = (Some(clause), Some(query.clone()));
            }
        }
        let texts = texts(&site.robots, lines.keys().copied());
        let mut rules = HashMap::new();
        let complete = |(line, doubtful): (usize, DoubtfulLine)| {
            let verdict = doubtful.query.as_ref().map(|Query { agent, url }| {
                let rules = rules
                    .entry(agent.clone())
                    .or_insert_with(|| reference::parse(&site.robots, agent, profile));
                Verdict::from_allowed(rules.allows(url))
            });
            DoubtfulLine { line, text: texts[&line].clone(), verdict, ..doubtful }
        };
        let lines = lines.into_iter().map(complete).collect();
        drop(rules);
        let asked = chain(&request.queries, for_lines.iter().map(|(_, query)| query));
        Self {
            file: file.to_owned(),
            profile,
            agents: asked.map(|query| query.agent.clone()).unique().collect(),
            sampled: questions.is_sampled || for_lines.len() > limit,
            notes: notes::about_whole(&site.robots, agent, profile),
            lines,
            parsers: Vec::new(),
            plan,
            site,
        }
    }

    /// The lines that `parser` misreads, each once for a cause.
    pub fn ask(&self, parser: &SurveyedParser) -> Result<ParserReview, Halt> {
        let search = SurveyedParser::search([parser]);
        let answered = parser.survey(&[&self.site], &self.plan, &search)?.remove(0);
        if let Some(skipped) = parser.skipped() {
            return Err(Halt::Unavailable(skipped.reason));
        }
        let mut misread = Vec::new();
        for (agent, rows) in &answered.rows.iter().chunk_by(|row| &row.query.agent) {
            let rules = reference::parse(&self.site.robots, agent, self.profile);
            for Row { query, question, outcome, reasons, .. } in rows {
                let line = reference::grounds(&rules, &query.url).line.or(question.line);
                misread.extend(reasons.iter().map(|reason| Misreading {
                    line,
                    text: None,
                    query: query.clone(),
                    expected: question.verdict,
                    outcome: *outcome,
                    reason: reason.clone(),
                }));
            }
        }
        let texts = texts(&self.site.robots, misread.iter().filter_map(|it| it.line));
        let misread = (misread.into_iter().sorted_by_key(|it| (it.line, it.reason.unlikely)))
            .unique_by(|it| (it.line, it.reason.cause.clone(), it.reason.cure.clone()))
            .update(|it| it.text = it.line.map(|line| texts[&line].clone()));
        Ok(ParserReview {
            parser: parser.identity.label(),
            misread: misread.collect(),
            unsupported: answered.unsupported(),
        })
    }
}

/// A note covers the lines past the size limit, and those of what is no robots.txt at all.
fn ignored_lines(robots: &[u8], profile: Profile) -> Vec<(usize, Ignored)> {
    if content::why_no_robots_txt(robots).is_some() || content::is_utf16(robots) {
        return Vec::new();
    }
    let mut records = records(robots, matcher_profile(profile)).peekable();
    let (mut in_group, mut end) = (false, 0);
    let within_limit = repcheck_oracle::lines(robots).take_while(|text| {
        end += text.len();
        end <= SIZE_LIMIT
    });
    let why = |(line, text): (usize, &[u8])| {
        let content = content::text_of(text).split(|&octet| octet == b'#').next()?;
        let why = match records.next_if(|record| record.line == line) {
            Some(record) => {
                in_group |= record.key == Key::UserAgent;
                match (record.key, record.value) {
                    (Key::UserAgent | Key::Sitemap, _) => return None,
                    _ if !in_group => Ignored::BeforeGroups,
                    (_, [] | [b'/' | b'*', ..]) => return None,
                    _ => Ignored::NoPath,
                }
            }
            None if content.trim_ascii().is_empty() => return None,
            None if content
                .split_once_str(":")
                .is_some_and(|(key, _)| is_token(key.trim_ascii())) =>
            {
                Ignored::OtherRecord
            }
            None => Ignored::Malformed,
        };
        Some((line, why))
    };
    (1..).zip(within_limit).filter_map(why).collect()
}

/// The line and the clause that open each of `queries`, for those that some line does.
fn open_lines<'q>(
    robots: &[u8],
    profile: Profile,
    queries: impl Iterator<Item = &'q Query>,
) -> Vec<(usize, String, &'q Query)> {
    let mut found = Vec::new();
    for (agent, queries) in &queries.unique().sorted_by_key(|it| &it.agent).chunk_by(|it| &it.agent)
    {
        let judge = Judge::new(profile, robots, agent);
        for query in queries.filter(|query| judge.expected(&query.url) == Expect::Either) {
            if let Judgement::Open(OpenQuestion { clause, line: Some(line) }) =
                judge.judge(&query.url)
            {
                found.push((line, clause, query));
            }
        }
    }
    found
}

/// The lines with these `numbers`, safe to show.
fn texts(robots: &[u8], numbers: impl Iterator<Item = usize>) -> HashMap<usize, String> {
    let lines = repcheck_oracle::lines(robots).collect_vec();
    let text = |number: usize| lines.get(number - 1).map(|line| visible::brief(line.trim_ascii()));
    numbers.map(|number| (number, text(number).unwrap_or_default())).collect()
}
