//! Many implementations, side by side.

use std::iter::once;

use itertools::{Itertools, chain};

use super::document::{Document, Rank, gap, heading, indented, listing, paragraph};
use super::line::{bold, dim, good, notable, plain};
use super::table::Table;
use super::{conduct, count, crawl, standings};
use crate::format::{Results, Skipped, Survey, Tally};
use crate::report::{Comparison, Score, Scores};
use crate::sys::visible;

/// With more topics than this, as in a user's own cases, they are the rows instead.
const MOST_TOPIC_COLUMNS: usize = 16;

pub fn document(results: &Results, surveys: &[Survey]) -> Document {
    let hint = format!("`repcheck {} NAME` shows the failures of one.", results.command.subcommand);
    titled("", results, surveys) + paragraph(dim(hint))
}

/// The same for a CI job's page.
pub fn job_summary(results: &Results, surveys: &[Survey]) -> Document {
    titled("repcheck: ", results, surveys)
}

fn titled(prefix: &str, results: &Results, surveys: &[Survey]) -> Document {
    let all = Comparison::of(results, surveys);
    let (checks, cases) = (count(all.checks.len(), "check"), count(all.cases.len(), "case"));
    heading(Rank::Title, format!("{prefix}{checks} in {cases}, profile {}", results.profile))
        + gap()
        + conduct::comparison(&all, results)
        + tables(&all)
        + crawl::scenarios(results, &results.runs)
        + skipped(&results.skipped)
}

/// The standings, and then the checks by level and by topic.
pub fn tables(all: &Comparison<'_>) -> Document {
    let rows = all.ranked().map(|it| (visible::brief(it.label()), &it.scores)).collect_vec();
    let Some((_, first)) = rows.first() else {
        return Document::default();
    };
    let title = if all.surveys.is_empty() { "Causes" } else { "Real sites and causes" };
    let section =
        |title: &str, content: Document| heading(Rank::Section, bold(title)) + content + gap();
    section(title, standings::table(all, all.ranked()))
        + section(
            "Checks passed, by level (disputed and raw-url ones stand apart)",
            by_level(all.role.noun(), first, &rows).into(),
        )
        + section(
            "Checks failed, by topic (without disputed and raw-url ones)",
            by_topic(all.role.noun(), first, &rows).into(),
        )
}

pub fn skipped(skipped: &[Skipped]) -> Document {
    let one = |Skipped { name, reason, .. }: &Skipped| {
        let mut lines = reason.trim_start().lines();
        let first = format!(" {name}: {}", lines.next().unwrap_or_default());
        listing([notable("Skipped") + first]) + indented(listing(lines))
    };
    skipped.iter().map(one).collect()
}

fn by_level(corner: &str, first: &Scores<'_>, rows: &[(String, &Scores<'_>)]) -> Table {
    type Extra = (&'static str, fn(&Scores<'_>) -> Tally);
    let extras: [Extra; 2] =
        [("(sitemap lists)", |it| it.sitemaps), ("(crawl delays)", |it| it.crawl_delays)];
    let is_offered = |(_, tally): &Extra| rows.iter().any(|(_, scores)| tally(scores).total > 0);
    let extras = extras.into_iter().filter(is_offered).collect_vec();
    let passed =
        |score: &Score| if score.passed == score.total() { good(score) } else { plain(score) };
    let rows = rows.iter().map(|(label, scores)| {
        let tallies = extras.iter().map(|(_, tally)| tally(scores));
        let tallies = tallies.map(|tally| if tally.total == 0 { dim("-") } else { dim(tally) });
        chain!([plain(label)], scores.by_band.values().map(passed), tallies)
    });
    Table::new(
        1,
        chain!(
            [plain(corner)],
            first.by_band.keys().map(plain),
            extras.iter().map(|(name, _)| plain(name))
        ),
        rows,
    )
}

fn by_topic(corner: &str, first: &Scores<'_>, rows: &[(String, &Scores<'_>)]) -> Table {
    let failed = |score: &Score| match *score {
        Score { passed: 0, failed: 0, not_run: 0 } => dim("-"),
        Score { failed: 0, not_run: 0, .. } => dim("·"),
        Score { failed, not_run: 0, .. } => plain(failed),
        Score { failed, not_run, .. } => plain(format!("{failed}, {not_run} not run")),
    };
    let most =
        |topic| rows.iter().filter_map(|(_, it)| it.by_topic.get(topic)).map(|it| it.total()).max();
    let totals = once(dim("out of")).chain(first.by_topic.keys().filter_map(most).map(dim));
    let rows = rows.iter().map(|(label, scores)| {
        once(plain(label)).chain(scores.by_topic.values().map(failed)).collect_vec()
    });
    let header = once(corner.to_owned()).chain(first.by_topic.keys().map(visible::brief));
    let table = Table::new(1, header, once(totals.collect()).chain(rows));
    if first.by_topic.len() > MOST_TOPIC_COLUMNS { table.transposed() } else { table }
}
