//! The suite itself: its cases, the clauses that they cover, and the faults that they catch.

use itertools::Itertools;
use repcheck_cases::{Case, Check, checks, short_url};
use repcheck_oracle::score::Score;

use super::count;
use super::document::{Document, Rank, gap, heading, indented, paragraph};
use super::example::{clause, field, file_of};
use super::line::{bad, bold, dim, plain};
use super::table::Table;
use crate::job::suite::coverage::Coverage;
use crate::sys::visible;

pub fn list(cases: &[Case]) -> Document {
    let rows = cases.iter().map(|Case { topic, id, checks, title, .. }| {
        [plain(topic), plain(id), plain(checks.len()), plain(title)]
    });
    let total =
        format!("{} in {}", count(checks(cases).count(), "check"), count(cases.len(), "case"));
    captioned(Table::new(4, ["topic", "id", "checks", "title"], rows), total)
}

pub fn show(case: &Case) -> Document {
    let clauses = case.checks.iter().map(|check| check.clause.as_str()).unique().map(clause);
    let sitemaps = case.sitemaps.iter().flatten().map(|url| field("sitemap", visible::brief(url)));
    let delays = case.crawl_delays.iter().map(|(agent, &seconds)| {
        field("delay", format!("{} for {}", super::extras::delay(seconds), visible::brief(agent)))
    });
    let rows =
        case.checks.iter().map(|Check { agent, url, rfc9309, google, level, tags, .. }| {
            let [agent, url, tags] = [agent, short_url(url), &tags.join(", ")].map(visible::brief);
            [agent, url, rfc9309.to_string(), google.to_string(), level.to_string(), tags]
        });
    heading(Rank::Title, bold(format!("{}: {}", case.id, case.title)))
        + field("topic", &case.topic)
        + case.source.as_ref().map(|source| field("source", source))
        + clauses.chain(sitemaps).chain(delays).collect::<Document>()
        + gap()
        + file_of(case)
        + gap()
        + indented(Table::new(6, ["agent", "url", "rfc9309", "google", "level", "tags"], rows))
}

pub fn coverage(coverage: &[Coverage]) -> Document {
    let rows = coverage.iter().map(|Coverage { clause, checks, cases }| {
        let cases = match (&clause.untestable, cases.as_slice()) {
            (Some(reason), []) => dim(format!("cannot be tested: {reason}")),
            (None, []) => bad("none"),
            (_, [first, second, rest @ ..]) if !rest.is_empty() => {
                plain(format!("{first}, {second} and {} more", rest.len()))
            }
            (_, cases) => plain(cases.join(", ")),
        };
        let section = clause.section.as_deref().unwrap_or_default();
        [plain(&clause.id), plain(section), plain(clause.level), plain(checks), cases]
    });
    let caption = format!(
        "{}: {} cannot be tested, and {} of the others have no case.",
        count(coverage.len(), "clause"),
        coverage.iter().filter(|entry| entry.clause.untestable.is_some()).count(),
        coverage.iter().filter(|entry| entry.is_gap()).count()
    );
    captioned(Table::new(5, ["clause", "section", "level", "checks", "cases"], rows), caption)
}

pub fn score(score: &Score) -> Document {
    let rows = score.faults.iter().map(|caught| {
        let checks =
            if caught.checks.is_empty() { bad("none") } else { plain(caught.checks.len()) };
        [plain(caught.fault), plain(caught.fault.clause()), checks]
    });
    let caption = format!(
        "The cases catch {} of {} under {}. The catalogue of faults is repcheck's own.",
        score.faults.len() - score.missed().count(),
        count(score.faults.len(), "fault"),
        score.profile
    );
    captioned(Table::new(2, ["Fault", "Clause", "Checks that catch it"], rows), caption)
}

fn captioned(table: Table, caption: String) -> Document {
    Document::from(table) + gap() + paragraph(caption)
}
