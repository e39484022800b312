//! Where parsers give different answers about one site.

use std::cell::OnceCell;

use itertools::Itertools;
use repcheck_cases::Level;
use repcheck_oracle::{Judge, Judgement, Outcome, Request};

use super::divergences::Row;
use super::excerpt::Lines;
use super::parser::Answered;
use super::questions::{self, Questions, Search};
use super::site::Site;
use crate::format::{Plan, Reason};

/// A site whose queries are made again only if some answers differ, which is rare.
pub struct Compared<'a> {
    site: &'a Site,
    plan: &'a Plan,
    search: &'a Search,
    asked: OnceCell<(Request, Questions, Lines<'a>)>,
}

impl<'a> Compared<'a> {
    pub fn new(site: &'a Site, plan: &'a Plan, search: &'a Search) -> Self {
        Self { site, plan, search, asked: OnceCell::new() }
    }

    /// A row for each selected difference of `own` from `against`, with the reasons of the one that is wrong.
    pub fn differences(&self, own: &Answered, against: &Answered) -> Vec<Row> {
        let pairs = own.outcomes.iter().zip(&against.outcomes);
        let differing = pairs.positions(|(&own, &other)| {
            own != other && own != Outcome::Unsupported && other != Outcome::Unsupported
        });
        let levels = &self.plan.selection.levels;
        let counts_open = levels.is_empty() || levels.contains(&Level::Open);
        let difference = |number: usize| {
            let (row, outcomes) = (self.row(number), [own, against].map(|it| it.outcomes[number]));
            let reasons_of = |it: &Answered| {
                let place = it.rows.binary_search_by_key(&number, |row| row.number).ok()?;
                Some(it.rows[place].reasons.clone())
            };
            let fixed =
                |reasons: Vec<Reason>| reasons.into_iter().update(|it| it.fixed = true).collect();
            let both_conform = || {
                let may_count = counts_open && outcomes.iter().all(|it| it.verdict().is_some());
                let reason = may_count.then(|| self.reason(&row))?;
                reason.open.is_some().then(|| vec![reason])
            };
            let reasons = (reasons_of(own).or_else(|| reasons_of(against).map(fixed)))
                .or_else(both_conform)?;
            Some(Row { outcome: outcomes[0], against: Some(outcomes[1]), reasons, ..row })
        };
        differing.filter_map(difference).collect()
    }

    /// A row for each likely URL that one of `all` allows and another disallows.
    pub fn disagreements(&self, all: &[Answered]) -> Vec<Row> {
        let common = all.iter().map(|it| it.common).max().unwrap_or(0);
        let is_split = |&number: &usize| {
            let mut verdicts = all.iter().filter_map(|it| it.outcomes.get(number)?.verdict());
            !verdicts.all_equal()
        };
        let split = (0..common).filter(is_split).map(|number| self.row(number));
        let likely = split.filter(|row| !row.question.is_unlikely);
        likely.map(|row| Row { reasons: vec![self.reason(&row)], ..row }).collect()
    }

    fn asked(&self) -> &(Request, Questions, Lines<'a>) {
        self.asked.get_or_init(|| {
            let (request, questions) = questions::about(self.site, self.plan, self.search);
            (request, questions, Lines::of(&self.site.robots))
        })
    }

    /// With the reference's verdict, and no reason yet.
    fn row(&self, number: usize) -> Row {
        let (request, questions, _) = self.asked();
        let (query, question) = (request.queries[number].clone(), questions.each[number]);
        let outcome = question.verdict.into();
        Row { number, query, question, outcome, against: None, reasons: Vec::new() }
    }

    /// With the open question that `row` raises, if any.
    fn reason(&self, row: &Row) -> Reason {
        let excerpt = self.asked().2.excerpt(&row.query);
        let open =
            open_question(&Judge::of(self.plan.profile, &excerpt), &excerpt.url, row.outcome);
        Reason { open, unlikely: row.question.is_unlikely, ..Reason::default() }
    }
}

/// The clause that lets a parser give the opposite of the reference's outcome.
fn open_question(judge: &Judge<'_>, url: &str, reference: Outcome) -> Option<String> {
    match judge.conforms(url, reference.mirrored()).then(|| judge.judge(url))? {
        Judgement::Open(question) => Some(question.clause),
        Judgement::Firm(..) => None,
    }
}
