//! Where parsers give different answers about one site.

use std::collections::HashMap;

use itertools::Itertools;
use repcheck_cases::Level;
use repcheck_oracle::{Judge, Judgement, Outcome, Request};

use super::divergences::Row;
use super::parser::Answered;
use super::questions::{self, Questions, Search};
use super::site::Site;
use crate::format::{Plan, Reason};

/// A site whose queries are made again only if some answers differ, which is rare.
pub struct Compared<'a> {
    site: &'a Site,
    plan: &'a Plan,
    search: &'a Search,
    asked: Option<(Request, Questions)>,
    /// The open question of each query that was judged, if it raises one.
    open: HashMap<usize, Option<String>>,
}

impl<'a> Compared<'a> {
    pub fn new(site: &'a Site, plan: &'a Plan, search: &'a Search) -> Self {
        Self { site, plan, search, asked: None, open: HashMap::new() }
    }

    /// A row for each selected difference of `own` from `against`, with the reasons of the one that is wrong.
    pub fn differences(&mut self, own: &Answered, against: &Answered) -> Vec<Row> {
        let pairs = own.outcomes.iter().zip(&against.outcomes);
        let differing = pairs.positions(|(&own, &other)| {
            own != other && own != Outcome::Unsupported && other != Outcome::Unsupported
        });
        let levels = &self.plan.selection.levels;
        let counts_open = levels.is_empty() || levels.contains(&Level::Open);
        let difference = |row: Row| {
            let (number, outcomes) = (row.number, [own, against].map(|it| it.outcomes[row.number]));
            let reasons_of = |it: &Answered| {
                let place = it.rows.binary_search_by_key(&number, |row| row.number).ok()?;
                Some(it.rows[place].reasons.clone())
            };
            let fixed =
                |reasons: Vec<Reason>| reasons.into_iter().update(|it| it.fixed = true).collect();
            let both_conform =
                row.reasons[0].open.is_some() && outcomes.iter().all(|it| it.verdict().is_some());
            let reasons = reasons_of(own)
                .or_else(|| reasons_of(against).map(fixed))
                .or((both_conform && counts_open).then_some(row.reasons))?;
            Some(Row { outcome: outcomes[0], against: Some(outcomes[1]), reasons, ..row })
        };
        self.rows(differing.collect()).into_iter().filter_map(difference).collect()
    }

    /// A row for each likely URL that one of `all` allows and another disallows.
    pub fn disagreements(&mut self, all: &[Answered]) -> Vec<Row> {
        let common = all.iter().map(|it| it.common).max().unwrap_or(0);
        let is_split = |&number: &usize| {
            let mut verdicts = all.iter().filter_map(|it| it.outcomes.get(number)?.verdict());
            !verdicts.all_equal()
        };
        let mut rows = self.rows((0..common).filter(is_split).collect());
        rows.retain(|row| !row.question.is_unlikely);
        rows
    }

    /// Rows for these queries, with the reference's verdict and any open question.
    fn rows(&mut self, numbers: Vec<usize>) -> Vec<Row> {
        if numbers.is_empty() {
            return Vec::new();
        }
        let Self { site, plan, search, asked, open } = self;
        let (request, questions) =
            asked.get_or_insert_with(|| questions::about(site, plan, search));
        let mut rows = Vec::new();
        for (agent, numbers) in
            &numbers.into_iter().chunk_by(|&number| &request.queries[number].agent)
        {
            let judge = Judge::new(plan.profile, &site.robots, agent);
            for number in numbers {
                let (query, question) = (request.queries[number].clone(), questions.each[number]);
                let open = open
                    .entry(number)
                    .or_insert_with(|| open_question(&judge, &query.url, question.verdict.into()));
                let reason = Reason {
                    open: open.clone(),
                    unlikely: question.is_unlikely,
                    ..Reason::default()
                };
                let outcome = question.verdict.into();
                rows.push(Row {
                    number,
                    query,
                    question,
                    outcome,
                    against: None,
                    reasons: vec![reason],
                });
            }
        }
        rows
    }
}

/// The clause that lets a parser give the opposite of the reference's outcome.
fn open_question(judge: &Judge<'_>, url: &str, reference: Outcome) -> Option<String> {
    match judge.conforms(url, reference.mirrored()).then(|| judge.judge(url))? {
        Judgement::Open(question) => Some(question.clause),
        Judgement::Firm(..) => None,
    }
}
