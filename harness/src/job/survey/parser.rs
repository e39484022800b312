//! One parser on its way through the sites.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use repcheck_oracle::fit::Effort;
use repcheck_oracle::model::{Parsed, profiles};
use repcheck_oracle::{Cause, Input, Judge, Observation, Outcome, Query, Request};

use super::site::Site;
use crate::format::{
    CauseImpact, Cure, Diagnosis, Harm, Impact, Plan, Selection, SiteExample, SurveyRun, firmness,
};
use crate::job::diagnose::{self, Options};
use crate::job::explain;
use crate::subject::{Halt, Implementation, reference};

/// A site's queries go out in rounds that grow by this factor, and stop after a crash or a hang.
/// So a file that a parser cannot read costs one deadline, not one for each query.
const ROUND_GROWTH: usize = 16;
const LARGEST_ROUND: usize = 256;
/// Finding a cause reads the file many times, so of a site's divergences only this over the size of
/// its file are explained.
const EXPLAINED_BYTES: usize = 128 << 10;
const FEWEST_EXPLAINED: usize = 2;

/// A cause or else a cure, and whether the requirement is disputed.
type Reason = (Option<Cause>, Option<String>, bool);

pub struct SurveyedParser {
    parser: Box<dyn Implementation>,
    diagnosis: Diagnosis,
    selection: Selection,
    pub(super) run: SurveyRun,
}

impl SurveyedParser {
    /// Diagnoses `parser`.
    pub fn new(mut parser: Box<dyn Implementation>, plan: &Plan) -> Result<Self, Halt> {
        let (profile, selection) = (plan.profile, plan.selection.clone());
        let effort = diagnose::affordable(Effort::Quick, &*parser);
        let options = Options { profile, effort, ..Options::default() };
        let diagnosis = diagnose::diagnose(&mut *parser, &options)?;
        let run = SurveyRun { implementation: parser.identity().clone(), ..SurveyRun::default() };
        Ok(Self { parser, diagnosis, selection, run })
    }

    pub(super) fn survey(&mut self, sites: &[Site]) -> Result<(), Halt> {
        for (site, outcomes) in sites.iter().zip(self.ask(sites)?) {
            let found = self.impact_on(site, &outcomes)?;
            self.run.absorb(found);
        }
        Ok(())
    }

    fn ask(&mut self, sites: &[Site]) -> Result<Vec<Vec<Outcome>>, Halt> {
        let mut outcomes = vec![Vec::<Outcome>::new(); sites.len()];
        let mut round = 1;
        loop {
            let (open, requests): (Vec<_>, Vec<_>) = (sites.iter().zip(&mut outcomes))
                .filter(|(site, so_far)| {
                    so_far.len() < site.request.queries.len()
                        && !so_far.iter().any(|outcome| outcome.is_breakdown())
                })
                .map(|(site, so_far)| {
                    let next = site.request.queries[so_far.len()..].iter().take(round);
                    let request = Request {
                        robots: site.request.robots.clone(),
                        queries: next.cloned().collect(),
                    };
                    (so_far, request)
                })
                .unzip();
            if requests.is_empty() {
                return Ok(outcomes);
            }
            for (so_far, reply) in open.into_iter().zip(self.parser.answer(&requests)?) {
                so_far.extend(reply.answers.iter().map(|answer| answer.outcome));
            }
            round = LARGEST_ROUND.min(round * ROUND_GROWTH);
        }
    }

    /// The numbers of the queries whose outcomes diverge and have a selected level, by how they differ.
    /// Each of these groups is sampled apart, so that none crowds out another.
    fn divergences(&self, site: &Site, outcomes: &[Outcome]) -> Vec<Vec<usize>> {
        let (Diagnosis { profile, .. }, robots) = (&self.diagnosis, &site.request.robots);
        let (fitted, accepted) = (self.diagnosis.quirks(), &self.selection.accepted);
        // The model of a parser that has no faults but the accepted ones.
        let accepted_faults = (fitted ^ accepted.taken_from(fitted)) - profiles::open(*profile);
        let intended = profiles::without_faults(*profile, fitted) ^ accepted_faults;
        let mut groups = BTreeMap::<_, Vec<usize>>::new();
        let mut answered = outcomes.iter().copied().enumerate();
        for (agent, queries) in site.request.by_agent() {
            let judge = Judge::new(*profile, robots, agent);
            let model = LazyCell::new(|| Parsed::new(intended, robots, agent));
            for (Query { url, .. }, (index, outcome)) in queries.iter().zip(&mut answered) {
                if outcome != Outcome::Unsupported
                    && !site.conforms(index, outcome, &judge)
                    && self.selection.has_level(&judge, url, outcome, &[])
                {
                    let is_intended = !accepted.is_empty() && model.outcome(url) == outcome;
                    groups.entry((Harm::of(outcome), is_intended)).or_default().push(index);
                }
            }
        }
        groups.into_values().collect()
    }

    fn impact_on(&mut self, site: &Site, outcomes: &[Outcome]) -> Result<SurveyRun, Halt> {
        let Request { robots, queries } = &site.request;
        let explained = FEWEST_EXPLAINED.max(EXPLAINED_BYTES / robots.len().max(1));
        let groups = self.divergences(site, outcomes);
        let sampled =
            groups.iter().flat_map(|wrong| wrong.iter().step_by(wrong.len().div_ceil(explained)));
        let indexes = sampled.copied().sorted().collect_vec();
        let observe = |&index: &usize| Observation {
            input: Input::new(robots, &queries[index]),
            outcome: outcomes[index],
        };
        let seen = indexes.iter().map(observe).collect_vec();
        let explanations =
            explain::divergences(&mut *self.parser, &self.diagnosis, &seen.iter().collect_vec())?;

        let (mut harms, mut disputed) = (BTreeSet::new(), BTreeSet::new());
        let mut found = BTreeMap::<Reason, (BTreeSet<Harm>, usize)>::new();
        let by_agent =
            indexes.into_iter().zip(explanations).chunk_by(|(index, _)| &queries[*index].agent);
        for (agent, explained) in &by_agent {
            let judge = Judge::new(self.diagnosis.profile, robots, agent);
            for (index, it) in explained {
                let (url, outcome) = (&queries[index].url, outcomes[index]);
                if !self.selection.has(&judge, url, outcome, &it.causes) {
                    continue;
                }
                let is_disputed = firmness(&judge, url, outcome, &it.causes).disputed;
                if is_disputed { &mut disputed } else { &mut harms }.insert(Harm::of(outcome));
                let cure = it.cure.filter(Cure::names_a_stage).map(|cure| cure.name);
                for cause in it.causes.into_iter().map(Some).pad_using(1, |_| None) {
                    let reason = (cause, cure.clone(), is_disputed);
                    found
                        .entry(reason)
                        .or_insert((BTreeSet::new(), index))
                        .0
                        .insert(Harm::of(outcome));
                }
            }
        }
        let mut of_families = BTreeMap::<_, BTreeSet<Harm>>::new();
        for ((cause, _, disputed), (harms, _)) in &found {
            if let Some(family) = cause.and_then(Cause::family) {
                of_families.entry((family.name(), *disputed)).or_default().extend(harms);
            }
        }
        let family_impact = |((name, disputed), harms): ((&str, bool), _)| CauseImpact {
            cause: Some(name.to_owned()),
            cure: None,
            disputed,
            impact: Impact::of_site(site.basis, &harms),
            examples: Vec::new(),
        };
        let cause_impact =
            |((cause, cure, disputed), (harms, first)): (Reason, (_, usize))| CauseImpact {
                cause: cause.map(Cause::name),
                cure,
                disputed,
                impact: Impact::of_site(site.basis, &harms),
                examples: vec![self.example(site, first, outcomes[first])],
            };
        Ok(SurveyRun {
            queries: outcomes.len(),
            unsupported: outcomes.iter().filter(|&&it| it == Outcome::Unsupported).count(),
            impact: Impact::of_site(site.basis, &harms),
            disputed: Impact::of_site(site.basis, &disputed),
            causes: found.into_iter().map(cause_impact).collect(),
            families: of_families.into_iter().map(family_impact).collect(),
            ..SurveyRun::default()
        })
    }

    fn example(&self, site: &Site, index: usize, outcome: Outcome) -> SiteExample {
        let (robots, query) = (&site.request.robots, &site.request.queries[index]);
        let rules = reference::parse(robots, &query.agent, self.diagnosis.profile);
        let grounds = reference::grounds(&rules, &query.url);
        SiteExample {
            basis: site.basis,
            bytes: robots.len(),
            file: site.file.clone(),
            query: query.clone(),
            outcome,
            expected: grounds.verdict.into(),
            why: grounds.why,
        }
    }
}
