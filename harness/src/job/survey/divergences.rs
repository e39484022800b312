//! Which of a parser's answers about one site diverge, and why.

use std::collections::HashMap;

use itertools::Itertools;
use repcheck_oracle::{Cause, Input, Judge, Observation, Outcome, Query, Request};

use super::excerpt::Lines;
use super::questions::Question;
use super::site;
use crate::format::{Cure, Diagnosis, Harm, Reason, Selection, firmness};
use crate::job::explain::{self, Explanation};
use crate::subject::{Halt, Implementation};

/// An experiment asks about many copies of the file. So of a site's divergences with no cause, only
/// this over the size of its file are tried, and of those with the same causes only a few.
const TRIED_BYTES: usize = 128 << 10;
const FEWEST_TRIED: usize = 2;

/// One divergence, or one difference between parsers.
#[derive(Clone, Debug)]
pub struct Row {
    /// The number of the query.
    pub number: usize,
    pub query: Query,
    pub question: Question,
    pub outcome: Outcome,
    /// The outcome of the parser that it is compared with.
    pub against: Option<Outcome>,
    /// One for each cause, or a single one with none.
    pub reasons: Vec<Reason>,
}

pub struct Asked<'a> {
    pub request: &'a Request,
    pub questions: &'a [Question],
    pub outcomes: &'a [Outcome],
    pub diagnosis: &'a Diagnosis,
    pub selection: &'a Selection,
}

/// What the judge and the model say of a wrong answer.
#[derive(Clone)]
pub struct Judged {
    causes: Vec<Cause>,
    is_disputed: bool,
}

/// What was said of each outcome on an excerpt, by a hash of that. Sites of one template share them.
pub type Excerpts = HashMap<(u128, Outcome), Option<Judged>>;

/// The number of a query that was answered wrongly.
type Wrong = (usize, Judged);

/// Divergences are taken to be alike if they have the same causes, outcome and line.
type Kind<'a> = (&'a [Cause], Outcome, Option<usize>);

impl Row {
    pub fn harm(&self) -> Harm {
        Harm::of(self.against.filter(|it| it.verdict().is_none()).unwrap_or(self.outcome))
    }
}

impl Asked<'_> {
    pub fn divergences(
        &self,
        parser: &mut dyn Implementation,
        known: &mut Excerpts,
    ) -> Result<Vec<Row>, Halt> {
        // The reference's verdict always conforms, and it is far quicker than the judge.
        let is_usual = |(&outcome, question): (&Outcome, &Question)| {
            outcome == Outcome::Unsupported || outcome == question.verdict.into()
        };
        let unusual =
            self.outcomes.iter().zip(self.questions).positions(|it| !is_usual(it)).collect_vec();
        if unusual.is_empty() {
            return Ok(Vec::new());
        }
        let lines = Lines::of(&self.request.robots);
        let wrong = unusual
            .into_iter()
            .filter_map(|number| self.judge(number, &lines, known))
            .collect_vec();
        let explained = wrong.iter().zip(self.explanations(parser, &wrong)?);
        let selected =
            explained.filter(|(_, it)| self.selection.accepted.reason(&it.causes).is_none());
        Ok(selected.map(|(wrong, explanation)| self.row(wrong, explanation)).collect())
    }

    /// `None` if the answer to query `number` conforms, or its level is not selected.
    fn judge(&self, number: usize, lines: &Lines<'_>, known: &mut Excerpts) -> Option<Wrong> {
        let (query, outcome) = (&self.request.queries[number], self.outcomes[number]);
        let excerpt = lines.excerpt(query);
        let key = (site::key(&excerpt.robots, [&query.agent, &query.url]), outcome);
        let judged = known.entry(key).or_insert_with(|| self.judged(&excerpt, outcome)).clone()?;
        // A faulty parser may stumble over a line that cannot bear on the URL.
        if judged.causes.is_empty() && excerpt.robots != self.request.robots {
            return Some((number, self.judged(&Input::new(&self.request.robots, query), outcome)?));
        }
        Some((number, judged))
    }

    fn judged(&self, input: &Input, outcome: Outcome) -> Option<Judged> {
        let (profile, url) = (self.diagnosis.profile, &input.url);
        let judge =
            Some(Judge::of(profile, input)).filter(|judge| !judge.conforms(url, outcome))?;
        let causes = self.diagnosis.causes(profile, input, outcome);
        self.selection.has_level(&judge, url, outcome, &causes).then_some(())?;
        Some(Judged { is_disputed: firmness(&judge, url, outcome, &causes).disputed, causes })
    }

    /// Tests the model's causes on some of the `wrong` answers about likely URLs, and seeks cures
    /// where it has none.
    fn explanations(
        &self,
        parser: &mut dyn Implementation,
        wrong: &[Wrong],
    ) -> Result<Vec<Explanation>, Halt> {
        let Request { robots, queries } = self.request;
        let without_cause = FEWEST_TRIED.max(TRIED_BYTES / robots.len().max(1));
        let mut counts = HashMap::<&[Cause], usize>::new();
        let likely = wrong.iter().filter(|(number, _)| !self.questions[*number].is_unlikely);
        let tried = likely.unique_by(|it| self.kind(it)).filter(|(_, Judged { causes, .. })| {
            let count = counts.entry(causes).and_modify(|count| *count += 1).or_insert(1);
            *count <= if causes.is_empty() { without_cause } else { FEWEST_TRIED }
        });
        let observe = |(number, _): &&Wrong| Observation {
            input: Input::new(robots, &queries[*number]),
            outcome: self.outcomes[*number],
        };
        let tried = tried.collect_vec();
        let seen = tried.iter().map(observe).collect_vec();
        let found = explain::divergences(parser, self.diagnosis, &seen.iter().collect_vec())?;

        let explanation = |wrong @ (_, Judged { causes, .. }): &Wrong| {
            let mut alike = tried.iter().zip(&found).filter(|((_, it), _)| it.causes == *causes);
            let is_refuted =
                !causes.is_empty() && alike.clone().all(|(_, it)| it.causes.is_empty());
            let of_its_kind = alike.clone().find(|(it, _)| self.kind(it) == self.kind(wrong));
            match of_its_kind.or(alike.next().filter(|_| is_refuted)) {
                Some((_, found)) => found.clone(),
                None => Explanation { causes: causes.clone(), ..Explanation::default() },
            }
        };
        Ok(wrong.iter().map(explanation).collect())
    }

    fn kind<'w>(&self, (number, judged): &'w Wrong) -> Kind<'w> {
        (&judged.causes, self.outcomes[*number], self.questions[*number].line)
    }

    fn row(&self, &(number, Judged { is_disputed, .. }): &Wrong, explanation: Explanation) -> Row {
        let (query, question) = (self.request.queries[number].clone(), self.questions[number]);
        let reason = Reason {
            cure: explanation.cure.filter(Cure::names_a_stage).map(|cure| cure.name),
            disputed: is_disputed,
            unlikely: question.is_unlikely,
            ..Reason::default()
        };
        let names =
            explanation.causes.into_iter().map(|cause| Some(cause.name())).pad_using(1, |_| None);
        let reasons = names.map(|cause| Reason { cause, ..reason.clone() }).collect();
        Row { number, query, question, outcome: self.outcomes[number], against: None, reasons }
    }
}
