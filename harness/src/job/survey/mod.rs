//! Parsers on real robots.txt files: on how many sites each diverges, and why.
//!
//! `corpus` → a `site` → its `questions` → the `panel` of `parser`s → `divergences` and
//! `differences` → `figures`

pub mod corpus;
mod differences;
mod divergences;
mod excerpt;
mod figures;
mod panel;
mod parser;
pub(super) mod questions;
mod site;
mod urls;

use std::io::Write;
use std::num::NonZero;
use std::sync::mpsc::{self, SyncSender};

use anyhow::{Context, Result};
use itertools::Itertools;
use repcheck_oracle::Outcome;

pub use corpus::Corpus;
pub(super) use divergences::Row;
pub use panel::Panel;
pub use parser::{Start, SurveyedParser};
pub use questions::{MOST_QUERIES, is_name};
pub(super) use site::Site;

use crate::format::saved::{Header, Kind};
use crate::format::{Census, Disagreement, Distinct, Plan, Shard, Sites, Survey, SurveyRun};
use crate::sys::interrupt::{self, Interrupted};
use crate::sys::threads;
use corpus::Entry;
use panel::Assessed;

/// Sites are read a batch at a time, which bounds memory.
const BATCH_BYTES: usize = 512 << 10;
const BATCH_ENTRIES: usize = 512;

pub struct Options<'a> {
    pub shard: Shard,
    /// How many batches each parser works on at once.
    pub jobs: NonZero<usize>,
    /// Takes a JSON line for each divergence or difference.
    pub rows: Option<&'a mut dyn Write>,
    /// It is told how many sites are done.
    pub progress: &'a dyn Fn(usize),
}

/// Puts the sites of a shard to every parser.
pub fn run(corpus: &Corpus, panel: &Panel<'_>, mut options: Options<'_>) -> Result<Survey> {
    let (shard, wants_rows) = (options.shard, options.rows.is_some());
    let mut survey = blank(panel, shard);
    let (sender, batches) = mpsc::sync_channel(1);
    let work = |batch| survey_batch(batch, panel, wants_rows);
    let (read, done) = threads::both(
        || send_batches(corpus, shard, sender),
        || {
            threads::in_order(batches, options.jobs, work, |result| {
                let (part, rows) = result?;
                survey.absorb(part);
                (options.progress)(survey.census.sites.total());
                options
                    .rows
                    .iter_mut()
                    .try_for_each(|out| out.write_all(&rows))
                    .context("cannot write the rows")
            })
        },
    );
    done.and(Ok(read?))?;

    // A parser that broke down for good has no figures, and neither has a comparison with it.
    survey.skipped = panel.all().filter_map(SurveyedParser::skipped).collect();
    let has_standard = panel.against.iter().all(|against| against.skipped().is_none());
    let mut parsers = panel.parsers.iter();
    survey.runs.retain(|_| parsers.next().is_some_and(|it| it.skipped().is_none()) && has_standard);
    survey.disagreement.take_if(|_| !survey.skipped.is_empty());
    Ok(survey.finished())
}

fn send_batches(
    corpus: &Corpus,
    shard: Shard,
    sender: SyncSender<Vec<Entry>>,
) -> Result<(), Interrupted> {
    let (mut batch, mut bytes) = (Vec::new(), 0);
    corpus.read(shard, &mut |entry| {
        if let Entry::Site(capture) = &entry {
            bytes += capture.robots.len() + capture.urls.len();
        }
        batch.push(entry);
        if bytes >= BATCH_BYTES || batch.len() >= BATCH_ENTRIES {
            bytes = 0;
            sender.send(std::mem::take(&mut batch)).map_err(|_| Interrupted)?;
        }
        interrupt::check()
    })?;
    sender.send(batch).map_err(|_| Interrupted)
}

/// A survey of no site.
fn blank(panel: &Panel<'_>, shard: Shard) -> Survey {
    let run = |parser: &SurveyedParser| SurveyRun {
        implementation: parser.identity.clone(),
        ..SurveyRun::default()
    };
    let parsers = panel.parsers.iter().map(|parser| parser.identity.label()).collect();
    Survey {
        header: Header::new(Kind::Survey),
        plan: Plan {
            against: panel.against.as_ref().map(|it| it.identity.label()),
            ..panel.plan.clone()
        },
        shard: shard.into(),
        census: Census::default(),
        runs: panel.parsers.iter().map(run).collect(),
        disagreement: panel
            .can_disagree()
            .then(|| Disagreement { parsers, ..Disagreement::default() }),
        skipped: Vec::new(),
    }
}

/// The survey of `batch` alone, and its rows as JSON lines.
fn survey_batch(
    batch: Vec<Entry>,
    panel: &Panel<'_>,
    wants_rows: bool,
) -> Result<(Survey, Vec<u8>)> {
    let (mut survey, mut sites, mut lines) = (blank(panel, Shard::WHOLE), Vec::new(), Vec::new());
    for entry in batch {
        match entry {
            Entry::Site(capture) => sites.push(Site::new(capture)),
            Entry::LeftOut(why) => survey.census.leave_out(why, 1),
            Entry::Unread(place_and_cause) => survey.census.add_unread(place_and_cause),
        }
    }
    let labels = survey.runs.iter().map(|run| run.implementation.label()).collect_vec();
    for (site, assessed) in sites.iter().zip(panel.assess(&sites)?) {
        count(&mut survey, site, &assessed, &labels);
        for (parser, answered) in labels.iter().zip(&assessed.answered).filter(|_| wants_rows) {
            for row in &answered.rows {
                serde_json::to_writer(&mut lines, &figures::saved_row(site, parser, row))?;
                lines.push(b'\n');
            }
        }
    }
    Ok((survey, lines))
}

fn count(
    survey: &mut Survey,
    site: &Site,
    Assessed { answered, disagreements }: &Assessed,
    labels: &[String],
) {
    let profile = survey.plan.profile;
    survey.census.absorb(Census {
        sites: Sites::one(site.basis()),
        rule_sets: Distinct::one(site.rule_set),
        queries: answered.iter().map(|it| it.common).max().unwrap_or(0),
        sampled: usize::from(answered.iter().any(|it| it.is_sampled)),
        ignored_lines: site.listed.ignored,
        ..Census::default()
    });
    for (run, answered) in survey.runs.iter_mut().zip(answered) {
        run.queries += answered.outcomes.len();
        run.unsupported += answered.unsupported();
        run.unasked += answered.unasked;
        if !answered.rows.is_empty() {
            run.absorb(figures::of_parser(site, profile, &answered.rows));
        }
    }
    if let Some(all) = &mut survey.disagreement {
        all.absorb(figures::of_disagreement(site, profile, disagreements, |row| {
            let allowing = answered
                .iter()
                .positions(|it| it.outcomes.get(row.number) == Some(&Outcome::Allow));
            allowing.map(|place| labels[place].clone()).collect()
        }));
    }
}
