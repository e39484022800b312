//! One parser on its way through the sites. It runs once for each thread that is asking it.

use std::slice;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use repcheck_oracle::fit::Effort;
use repcheck_oracle::{Outcome, Request};

use super::divergences::{self, Excerpts, Row};
use super::questions::{self, Questions, Search};
use super::site::Site;
use crate::format::{Confirmed, Diagnosis, Identity, Plan, Skipped};
use crate::job::diagnose::{self, Options};
use crate::subject::{Halt, Implementation, Reply};
use crate::sys::interrupt::Interrupted;

/// A request has at most so many queries, since its deadline grows with them. A slow parser gets
/// one at first, and then this many times more in each round.
const LARGEST_ROUND: usize = 256;
const ROUND_GROWTH: usize = 16;
/// About so many bytes of requests are held at a time.
const ASKED_BYTES: usize = 1 << 20;
const MOST_EXCERPTS: usize = 20_000;

/// Starts the parser once more.
pub type Start = Box<dyn Fn() -> anyhow::Result<Box<dyn Implementation>> + Send + Sync>;

pub struct SurveyedParser {
    pub identity: Identity,
    diagnosis: Diagnosis,
    start: Start,
    idle: Mutex<Vec<Running>>,
    /// Why it can be asked no more.
    failure: OnceLock<String>,
}

/// One copy of the parser, with what was judged of its answers.
struct Running {
    parser: Box<dyn Implementation>,
    excerpts: Excerpts,
}

/// What a parser made of one site.
#[derive(Default)]
pub struct Answered {
    /// They end at a crash or a hang.
    pub outcomes: Vec<Outcome>,
    /// How many likely URLs come after that.
    pub unasked: usize,
    /// The selected divergences, in the order of the queries.
    pub rows: Vec<Row>,
    pub common: usize,
    pub is_sampled: bool,
}

impl SurveyedParser {
    /// Diagnoses `parser`.
    pub fn new(
        mut parser: Box<dyn Implementation>,
        start: Start,
        plan: &Plan,
    ) -> Result<Self, Halt> {
        let effort = diagnose::affordable(Effort::Quick, &*parser);
        let options = Options { profile: plan.profile, effort, ..Options::default() };
        let diagnosis = diagnose::diagnose(&mut *parser, &options)?;
        let (identity, idle) = (parser.identity().clone(), Mutex::new(vec![Running::from(parser)]));
        Ok(Self { identity, diagnosis, start, idle, failure: OnceLock::new() })
    }

    /// What to ask so that the faults of all `parsers` can show.
    pub fn search<'a>(parsers: impl IntoIterator<Item = &'a Self>) -> Search {
        let faults = parsers.into_iter().flat_map(|parser| parser.diagnosis.faults());
        Search::for_faults(faults.filter_map(Confirmed::cause))
    }

    /// Its entry among the skipped, if it broke down for good.
    pub fn skipped(&self) -> Option<Skipped> {
        // It did start, so this is no missing toolchain.
        let reason = self.failure.get()?.clone();
        Some(Skipped { name: self.identity.label(), reason, named: true })
    }

    /// One for each of `sites`. They are empty once it is [skipped](Self::skipped).
    pub fn survey(
        &self,
        sites: &[&Site],
        plan: &Plan,
        search: &Search,
    ) -> Result<Vec<Answered>, Interrupted> {
        if self.failure.get().is_none() && !sites.is_empty() {
            match self.with_parser(|running| self.answer(running, sites, plan, search)) {
                Ok(answered) => return Ok(answered),
                Err(Halt::Interrupted) => return Err(Interrupted),
                Err(Halt::Unavailable(reason)) => drop(self.failure.set(reason)),
            }
        }
        Ok(sites.iter().map(|_| Answered::default()).collect())
    }

    fn with_parser<T>(
        &self,
        work: impl FnOnce(&mut Running) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        let as_halt = |error: anyhow::Error| {
            error.downcast().unwrap_or_else(|error| Halt::Unavailable(format!("{error:#}")))
        };
        let idle = self.idle().pop();
        let mut running =
            idle.map_or_else(|| (self.start)().map(Running::from), Ok).map_err(as_halt)?;
        let value = work(&mut running)?;
        self.idle().push(running);
        Ok(value)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Running>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn answer(
        &self,
        Running { parser, excerpts }: &mut Running,
        sites: &[&Site],
        plan: &Plan,
        search: &Search,
    ) -> Result<Vec<Answered>, Halt> {
        if excerpts.len() > MOST_EXCERPTS {
            excerpts.clear();
        }
        let (parser, mut answered) = (&mut **parser, Vec::with_capacity(sites.len()));
        while answered.len() < sites.len() {
            let mut bytes = 0;
            let next = sites[answered.len()..].iter().map_while(|site| {
                let asked = (bytes < ASKED_BYTES).then(|| questions::about(site, plan, search))?;
                bytes += asked.0.size();
                Some(asked)
            });
            let (requests, questions): (Vec<_>, Vec<Questions>) = next.unzip();
            let outcomes = ask(parser, &requests)?;
            for (request, questions, outcomes) in itertools::izip!(requests, questions, outcomes) {
                let asked = divergences::Asked {
                    request: &request,
                    questions: &questions.each,
                    outcomes: &outcomes,
                    diagnosis: &self.diagnosis,
                    selection: &plan.selection,
                };
                let rows = asked.divergences(parser, excerpts)?;
                let rest = &questions.each[outcomes.len()..];
                answered.push(Answered {
                    unasked: rest.iter().filter(|it| !it.is_unlikely).count(),
                    outcomes,
                    rows,
                    common: questions.common,
                    is_sampled: questions.is_sampled,
                });
            }
        }
        Ok(answered)
    }
}

impl Answered {
    pub fn unsupported(&self) -> usize {
        self.outcomes.iter().filter(|it| **it == Outcome::Unsupported).count()
    }
}

impl From<Box<dyn Implementation>> for Running {
    fn from(parser: Box<dyn Implementation>) -> Self {
        Self { parser, excerpts: Excerpts::new() }
    }
}

/// The outcomes for each request, up to its first crash or hang.
fn ask(parser: &mut dyn Implementation, requests: &[Request]) -> Result<Vec<Vec<Outcome>>, Halt> {
    let first_round = if parser.is_slow() { 1 } else { LARGEST_ROUND };
    let fits = |request: &Request| request.queries.len() <= first_round;
    let mut outcomes = Vec::with_capacity(requests.len());
    for run in requests.chunk_by(|one, other| fits(one) && fits(other)) {
        match run {
            [long] if !fits(long) => outcomes.push(ask_in_rounds(parser, long, first_round)?),
            _ => outcomes.extend(parser.answer_until_breakdown(run)?.iter().map(outcomes_of)),
        }
    }
    Ok(outcomes)
}

fn ask_in_rounds(
    parser: &mut dyn Implementation,
    request: &Request,
    mut round: usize,
) -> Result<Vec<Outcome>, Halt> {
    let mut outcomes = Vec::new();
    while outcomes.len() < request.queries.len() {
        let queries = request.queries[outcomes.len()..].iter().take(round).cloned().collect();
        let part = Request { robots: request.robots.clone(), queries };
        let reply = parser.answer_until_breakdown(slice::from_ref(&part))?.remove(0);
        outcomes.extend(outcomes_of(&reply));
        if reply.has_breakdown() {
            break;
        }
        round = LARGEST_ROUND.min(round * ROUND_GROWTH);
    }
    Ok(outcomes)
}

fn outcomes_of(reply: &Reply) -> Vec<Outcome> {
    reply.answers.iter().map(|answer| answer.outcome).collect()
}
