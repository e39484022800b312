//! A real file's verdicts, with the reasons.

use itertools::Itertools;
use repcheck_cases::{Profile, Verdict};
use repcheck_oracle::judge::Firmness;

use super::count;
use super::document::{Document, Rank, gap, heading, indented};
use super::example::{clause, field, level, open_question};
use super::line::{bold, good_if, notable, plain};
use super::table::Table;
use crate::job::check::{Explanation, Match, OtherRecord, ParserAnswer, UrlExplanation};
use crate::sys::visible;

pub(super) const MOST_LISTED: usize = 20;

pub fn document(explanation: &Explanation) -> Document {
    let Explanation {
        file,
        agent,
        profile,
        groups,
        rules,
        sitemaps,
        crawl_delay,
        records,
        notes,
        urls,
    } = explanation;
    let title = bold(file) + format!(", for {}, profile {profile}", visible::brief(agent));
    let chosen = (groups.iter().take(MOST_LISTED))
        .map(|it| format!("`user-agent: {}` on line {}", visible::brief(&it.agent), it.line))
        .join(", ");
    let rules = count(rules, "rule");
    let groups = match groups.len() {
        0 => field("group", "none"),
        1 => field("group", format!("{chosen}, with {rules}")),
        number => field("groups", format!("{chosen}: {number} merged, with {rules}")),
    };
    let listed = sitemaps.iter().take(MOST_LISTED).map(|url| field("sitemap", visible::brief(url)));
    let delay = crawl_delay.map(|seconds| field("delay", seconds));
    let record = |OtherRecord { line, key, value }: &OtherRecord| {
        field(
            "record",
            format!("`{}: {}` on line {line}", visible::brief(key), visible::brief(value)),
        )
    };
    let others = records.iter().take(MOST_LISTED).map(record).collect::<Document>()
        + left_out(records.len(), MOST_LISTED, "record");
    let notes = notes.iter().map(|note| field("note", notable(note)));
    let verdicts = urls.iter().map(|url| gap() + verdict(*profile, url));
    let rest =
        listed.chain(left_out(sitemaps.len(), MOST_LISTED, "sitemap")).chain(notes).chain(verdicts);
    heading(Rank::Title, title) + groups + delay + others + rest.collect::<Document>()
}

fn verdict(profile: Profile, url: &UrlExplanation) -> Document {
    let verdict = bold(good_if(url.grounds.verdict == Verdict::Allow, url.grounds.verdict));
    let mut out = heading(Rank::Section, verdict + " " + visible::brief(&url.url));
    out += field("because", &url.grounds.why);
    if let Some(line) = &url.repaired_line {
        out += field("note", notable(format!("that line is malformed, and reads `{line}`")));
    }
    if let Some(question) = &url.open_question {
        let open = open_question(question) + ", so a conforming parser may give the other verdict";
        out += field("but", notable(open)) + clause(&question.clause);
    }
    if let Some(firmness @ Firmness { clause: Some(weakest), .. }) = &url.firmness {
        out += clause(weakest) + level(firmness);
    }
    if let Some(other) = &url.other_profile {
        let words = format!("under {} it is {}, as {}", profile.other(), other.verdict, other.why);
        out += field("but", notable(format!("the profiles disagree: {words}")));
    }
    if url.matching.len() > 1 {
        let rules = url.matching.iter().take(MOST_LISTED);
        let rows =
            rules.map(|Match { line, rule, octets }| [plain(line), plain(octets), plain(rule)]);
        out += indented(indented(Table::new(3, ["line", "octets", "matching rule"], rows)));
        out += left_out(url.matching.len(), MOST_LISTED, "rule");
    }
    if !url.parsers.is_empty() {
        let rows = url.parsers.iter().map(|ParserAnswer { parser, outcome, message }| {
            let remark = match message {
                Some(message) => message,
                None if *outcome == url.grounds.verdict.into() => "",
                None if outcome.passes(url.permitted) => "differs, and conforms",
                None => "deviates",
            };
            [plain(parser), plain(outcome), plain(visible::brief(remark))]
        });
        out += indented(indented(Table::new(3, ["parser", "verdict", "remark"], rows)));
    }
    out
}

pub(super) fn left_out(total: usize, listed: usize, noun: &str) -> Option<Document> {
    let more = count(total.checked_sub(listed).filter(|more| *more > 0)?, noun);
    Some(field("", format!("{more} left out; --format json has all")))
}
