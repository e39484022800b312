//! Parsers on real robots.txt files: on how many sites each diverges, and why.

mod corpus;
mod parser;
mod site;
mod urls;

use anyhow::Result;

pub use corpus::Corpus;
pub use parser::SurveyedParser;
pub use site::MOST_QUERIES;

use crate::format::saved::{Header, Kind};
use crate::format::{Census, Plan, Shard, Sites, Skipped, Survey};
use crate::subject::Halt;
use crate::sys::{interrupt, threads};
use site::Site;

/// Sites are read a batch at a time, which bounds memory.
const BATCH_BYTES: usize = 2 << 20;
const BATCH_SITES: usize = 512;

/// Puts the sites of `shard` to every parser. `progress` is told how many sites are done.
pub fn run(
    corpus: &Corpus,
    plan: Plan,
    shard: Shard,
    mut parsers: Vec<SurveyedParser>,
    progress: impl Fn(usize),
) -> Result<Survey> {
    let mut entries = (0..)
        .zip(corpus.entries())
        .filter_map(|(number, entry)| shard.owns(number).then_some(entry))
        .peekable();
    let (mut census, mut skipped) = (Census::default(), Vec::new());
    while entries.peek().is_some() {
        let (mut sites, mut bytes) = (Vec::new(), 0);
        while let Some(entry) =
            entries.next_if(|_| bytes < BATCH_BYTES && sites.len() < BATCH_SITES)
        {
            interrupt::check()?;
            match Site::read(&entry, &plan) {
                Ok(site) => {
                    census.absorb(census_of(&site));
                    bytes += site.request.size();
                    sites.push(site);
                }
                Err(error) => {
                    // The error's own path would tie the result to this machine.
                    let unread_files = vec![format!("{}: {}", entry.file, error.root_cause())];
                    census.absorb(Census { unread: 1, unread_files, ..Census::default() });
                }
            }
        }
        parsers = ask_all(parsers, &sites, &mut skipped)?;
        progress(census.sites.total());
    }
    let runs = parsers.into_iter().map(|parser| parser.run).collect();
    Ok(Survey { header: Header::new(Kind::Survey), plan, shard, census, runs, skipped })
}

/// Asks all `parsers` about `sites` at once, and gives back those that can go on.
fn ask_all(
    mut parsers: Vec<SurveyedParser>,
    sites: &[Site],
    skipped: &mut Vec<Skipped>,
) -> Result<Vec<SurveyedParser>, Halt> {
    let endings = threads::map(&mut parsers, usize::MAX, |parser| parser.survey(sites));
    let mut going = Vec::new();
    for (ending, parser) in endings.into_iter().zip(parsers) {
        match ending {
            Ok(()) => going.push(parser),
            Err(Halt::Unavailable(reason)) => {
                // It did start, so this is no missing toolchain.
                let name = parser.run.implementation.label();
                skipped.push(Skipped { name, reason, named: true });
            }
            Err(halt) => return Err(halt),
        }
    }
    Ok(going)
}

fn census_of(site: &Site) -> Census {
    Census {
        sites: Sites::one(site.basis),
        queries: site.request.queries.len(),
        sampled: usize::from(site.is_sampled),
        ignored_lines: site.ignored_lines,
        ..Census::default()
    }
}
