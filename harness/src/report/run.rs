//! The failures of one run, arranged for its reader.

use std::cmp::Reverse;

use itertools::Itertools;
use repcheck_cases::{Check, Level, Profile, checks};
use repcheck_oracle::judge::OpenQuestion;
use repcheck_oracle::{Judgement, Outcome};

use super::Example;
use crate::format::{Failure, Judged, Results, Run};

/// What a failure is listed under.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Heading<'a> {
    Cause(&'a str),
    /// Where several causes of one family occur.
    Family(&'static str),
    /// Where no cause is known.
    Cure(&'a str),
    /// Where no cure is, either.
    Clause(&'a str),
    /// Where a crawl showed neither a pass nor a fault.
    Untested(Outcome),
}

/// Failures that have one heading, the smallest first.
pub type Group<'a> = (Heading<'a>, Vec<(Judged<'a>, &'a Failure)>);

/// The failures that no baseline accepts. The largest group comes first, then cures, and clauses last.
pub fn groups<'a>(results: &'a Results, run: &'a Run) -> Vec<Group<'a>> {
    let failed = results.failed(run).filter(|(_, failure)| !results.accepts(failure));
    let smallest_first = failed.sorted_by_key(|(Judged { case, check, .. }, failure)| {
        (failure.causes.len(), check.level, case.robots.len() + check.url.len())
    });
    let family = |cause: &str| Some(run.quirk(cause)?.family()?.name());
    let main_causes = run.failures.iter().filter_map(|failure| failure.causes.first()).unique();
    let shared = main_causes.filter_map(|cause| family(cause)).duplicates().collect_vec();
    let groups = smallest_first.into_group_map_by(|(judged, failure)| {
        match (failure.causes.first(), failure.cure.as_ref().filter(|it| it.names_a_stage())) {
            (Some(cause), _) => (family(cause).filter(|name| shared.contains(name)))
                .map_or(Heading::Cause(cause), Heading::Family),
            (None, Some(cure)) => Heading::Cure(&cure.name),
            (None, None)
                if judged.case.server.is_some()
                    && matches!(failure.outcome, Outcome::Inconclusive | Outcome::Unsupported) =>
            {
                Heading::Untested(failure.outcome)
            }
            (None, None) => Heading::Clause(&judged.check.clause),
        }
    });
    let order = |(heading, failures): &Group<'a>| {
        let kind = (
            matches!(heading, Heading::Untested(_)),
            matches!(heading, Heading::Clause(_)),
            matches!(heading, Heading::Cure(_)),
        );
        (kind, Reverse(failures.len()), *heading)
    };
    groups.into_iter().sorted_by_key(order).collect()
}

pub fn example<'a>(
    (results, run): (&'a Results, &'a Run),
    Judged { case, check, .. }: Judged<'a>,
    failure: &Failure,
) -> Example<'a> {
    let (by, grounds) = ((results, &run.implementation), failure.reference.clone());
    Example::of_check((case, check), by, results.profile, failure.answer(), grounds)
}

/// Why the other verdict conforms too, if a user's case expects one where the profile does not.
pub fn open_question(profile: Profile, example: &Example<'_>) -> Option<OpenQuestion> {
    match Judgement::of(profile, &example.input) {
        Judgement::Open(question) => Some(question),
        Judgement::Firm(..) => None,
    }
}

/// The checks of scenarios that are open, or that one of several `runs` fails, each with its place.
pub fn notable_scenarios<'a>(results: &'a Results, runs: &[Run]) -> Vec<(usize, &'a Check)> {
    let all = checks(&results.cases).enumerate().filter(|(_, (case, _))| case.server.is_some());
    let is_notable = |&(place, check): &(usize, &Check)| {
        let fails = |run: &Run| run.outcomes[place].fails(check.expected(results.profile));
        check.level == Level::Open || runs.len() > 1 && runs.iter().any(fails)
    };
    all.map(|(place, (_, check))| (place, check)).filter(is_notable).collect()
}
