//! Cases in, a judged [`Run`] out.

mod causes;
pub mod coverage;
mod crawler_causes;
mod extras;
mod filter;

use std::cell::LazyCell;

use itertools::Itertools;
use repcheck_cases::{Case, Check, Profile, checks};
use repcheck_oracle::{Outcome, Request};

pub use filter::Filter;

use crate::format::{Accepted, Answer, Counts, Failure, Run, judged};
use crate::subject::{Halt, Implementation, reference, without_stalling};

/// Bodies are expanded a batch at a time, which bounds memory.
const BATCH_BYTES: usize = 8 << 20;
const BATCH_CASES: usize = 1024;

/// What a run is doing.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    Asking { done: usize, of: usize },
    Diagnosing,
}

pub type Progress<'a> = &'a dyn Fn(Step);

/// As [`run`], and then names the causes of the failures.
pub fn run_and_explain(
    parser: &mut dyn Implementation,
    cases: &[Case],
    profile: Profile,
    accepted: &Accepted,
    progress: Progress<'_>,
) -> Result<Run, Halt> {
    without_stalling(parser, |parser| {
        let mut run = run(parser, cases, profile, progress)?;
        progress(Step::Diagnosing);
        causes::name_causes(parser, cases, &mut run, profile, accepted)?;
        Ok(run)
    })
}

/// The same for a crawler.
pub fn crawl_and_explain(
    crawler: &mut dyn Implementation,
    cases: &[Case],
    profile: Profile,
    accepted: &Accepted,
) -> Result<Run, Halt> {
    let mut run = run(crawler, cases, profile, &|_| ())?;
    crawler_causes::name_causes(crawler, cases, &mut run, profile, accepted)?;
    Ok(run)
}

/// Puts every check of `cases` to `implementation`.
pub fn run(
    implementation: &mut dyn Implementation,
    cases: &[Case],
    profile: Profile,
    progress: Progress<'_>,
) -> Result<Run, Halt> {
    let (mut answers, mut run) = (Vec::new(), Run::default());
    for alike in cases.chunk_by(|a, b| a.server.is_some() == b.server.is_some()) {
        if alike[0].server.is_none() {
            answers.extend(ask(implementation, alike, progress)?);
            continue;
        }
        for (case, played) in alike.iter().zip(implementation.play(alike, profile)?) {
            extras::add_of_crawl(case, &played, &mut run);
            answers.extend(played.answers);
        }
    }

    let outcomes: Vec<_> = answers.iter().map(|answer| answer.outcome).collect();
    let caveats = checks(cases)
        .zip(&answers)
        .filter(|(_, answer)| answer.outcome == Outcome::Inapplicable)
        .filter_map(|((_, check), answer)| Some((check.id.clone(), answer.message.clone()?)))
        .collect();
    let mut answers = answers.into_iter();
    let failures = cases.iter().flat_map(|case| failures(case, &mut answers, profile)).collect();
    let mut run = Run {
        implementation: implementation.identity().clone(),
        counts: Counts::of(judged(cases, &outcomes, profile)),
        outcomes,
        failures,
        caveats,
        obstacle: implementation.obstacle(),
        ..run
    };
    extras::add(implementation, cases, &mut run)?;
    run.diagnostics = implementation.diagnostics();
    Ok(run)
}

fn ask(
    implementation: &mut dyn Implementation,
    cases: &[Case],
    progress: Progress<'_>,
) -> Result<Vec<Answer>, Halt> {
    let most_cases = if implementation.is_slow() { 1 } else { BATCH_CASES };
    // If hangs use up the time, it is best that the cases which are meant to hang are those left out.
    let order =
        (0..cases.len()).sorted_by_key(|&place| cases[place].checks.iter().any(Check::is_slow));
    let mut pending = order.clone().map(|place| Request::from(&cases[place])).peekable();
    let mut replies = Vec::new();
    while pending.peek().is_some() {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while let Some(request) =
            pending.next_if(|_| bytes < BATCH_BYTES && batch.len() < most_cases)
        {
            bytes += request.size();
            batch.push(request);
        }
        replies.extend(implementation.answer(&batch)?);
        progress(Step::Asking { done: replies.len(), of: cases.len() });
    }
    let in_order = order.zip(replies).sorted_by_key(|(place, _)| *place);
    Ok(in_order.flat_map(|(_, reply)| reply.answers).collect())
}

/// Takes the answers to the checks of `case`, and gives those that fail.
fn failures(case: &Case, answers: impl Iterator<Item = Answer>, profile: Profile) -> Vec<Failure> {
    let fails = |(check, answer): &(&Check, Answer)| answer.outcome.fails(check.expected(profile));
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
            accepted: None,
            cure: None,
            reference: case.server.is_none().then(|| reference::grounds(&rules, &check.url)),
        }));
    }
    failures
}
