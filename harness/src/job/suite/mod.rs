//! Cases in, a judged [`Run`] out.

mod causes;
pub mod coverage;
mod filter;

use std::cell::LazyCell;

use repcheck_cases::{Case, Check, Profile, checks};
use repcheck_oracle::Request;

pub use causes::name_causes;
pub use filter::Filter;

use crate::format::{Answer, Counts, Failure, Run, SitemapList, judged};
use crate::subject::{Halt, Implementation, reference};

/// Bodies are expanded a batch at a time, which bounds memory.
const BATCH_BYTES: usize = 8 << 20;

/// Puts every check of `cases` to `implementation`.
pub fn run(
    implementation: &mut dyn Implementation,
    cases: &[Case],
    profile: Profile,
) -> Result<Run, Halt> {
    let mut answers = Vec::new();
    for alike in cases.chunk_by(|a, b| a.server.is_some() == b.server.is_some()) {
        answers.extend(match alike[0].server {
            Some(_) => implementation.play(alike, profile)?,
            None => ask(implementation, alike)?,
        });
    }

    let outcomes: Vec<_> = answers.iter().map(|answer| answer.outcome).collect();
    let caveats = checks(cases)
        .zip(&answers)
        .filter(|((case, check), answer)| {
            case.server.is_some() && answer.outcome.passes(check.expected(profile))
        })
        .filter_map(|((_, check), answer)| Some((check.id.clone(), answer.message.clone()?)))
        .collect();
    let mut answers = answers.into_iter();
    let failures = cases.iter().flat_map(|case| failures(case, &mut answers, profile)).collect();
    Ok(Run {
        implementation: implementation.identity().clone(),
        counts: Counts::of(judged(cases, &outcomes, profile)),
        outcomes,
        failures,
        caveats,
        sitemaps: sitemaps(implementation, cases)?,
        diagnosis: None,
        diagnostics: implementation.diagnostics(),
    })
}

fn ask(implementation: &mut dyn Implementation, cases: &[Case]) -> Result<Vec<Answer>, Halt> {
    let mut answers = Vec::new();
    let mut pending = cases.iter().map(Request::from).peekable();
    while pending.peek().is_some() {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while let Some(request) = pending.next_if(|_| bytes < BATCH_BYTES) {
            bytes += request.size();
            batch.push(request);
        }
        answers.extend(implementation.answer(&batch)?.into_iter().flat_map(|reply| reply.answers));
    }
    Ok(answers)
}

/// Takes the answers to the checks of `case`, and gives those that fail.
fn failures(case: &Case, answers: impl Iterator<Item = Answer>, profile: Profile) -> Vec<Failure> {
    let fails =
        |(check, answer): &(&Check, Answer)| !answer.outcome.passes(check.expected(profile));
    let failed: Vec<_> = case.checks.iter().zip(answers).filter(fails).collect();
    let robots = LazyCell::new(|| case.robots.bytes());
    let mut failures = Vec::new();
    for same_agent in failed.chunk_by(|(a, _), (b, _)| a.agent == b.agent) {
        let rules = reference::parse(&robots, &same_agent[0].0.agent, profile);
        failures.extend(same_agent.iter().map(|(check, answer)| Failure {
            id: check.id.clone(),
            level: check.level,
            expected: check.expected(profile),
            outcome: answer.outcome,
            message: answer.message.clone(),
            causes: Vec::new(),
            cure: None,
            reference: case.server.is_none().then(|| reference::grounds(&rules, &check.url)),
        }));
    }
    failures
}

fn sitemaps(
    implementation: &mut dyn Implementation,
    cases: &[Case],
) -> Result<Vec<SitemapList>, Halt> {
    let mut lists = Vec::new();
    for case in cases.iter().filter(|case| case.sitemaps.is_some()) {
        if let Some(listed) = implementation.sitemaps(&case.into())? {
            lists.push(SitemapList::new(case, listed));
        }
    }
    Ok(lists)
}
