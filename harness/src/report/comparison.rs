//! Everyone who answered the same kind of cases, over the checks of all files together.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::Itertools;
use repcheck_cases::{Case, Check, Expect, Profile, Suite, checks};
use repcheck_oracle::{Input, Outcome};
use strum::Display;

use super::release::SavedAnswer;
use super::{Release, Scores, Standing, Status};
use crate::format::{
    Band, Grounds, Identity, Results, Run, Skipped, Subcommand, Survey, serve_alike,
};
use crate::subject::reference;
use crate::subject::shipped::version_numbers;

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Parsers,
    Crawlers,
}

pub struct Comparison<'a> {
    pub role: Role,
    pub profile: Profile,
    pub cases: Vec<&'a Case>,
    /// Every check, case by case.
    pub checks: Vec<ComparedCheck<'a>>,
    /// In the order of the files, which is the same under each profile.
    pub releases: Vec<Release<'a>>,
    pub skipped: Vec<&'a Skipped>,
    /// Those under this profile, since a survey keeps no outcomes. Own URLs come before derived ones.
    pub surveys: Vec<&'a Survey>,
    /// Whether it has every built-in check for its role.
    pub is_whole: bool,
    ranking: Vec<usize>,
}

/// A check, with its place in the comparison.
#[derive(Clone, Copy, Debug)]
pub struct ComparedCheck<'a> {
    pub number: usize,
    pub case_number: usize,
    pub case: &'a Case,
    pub check: &'a Check,
    pub expected: Expect,
}

/// The releases that give one answer to a check, for the same reasons.
pub struct Agreement<'c, 'a> {
    pub outcome: Option<Outcome>,
    pub caveat: Option<&'a String>,
    pub causes: &'c [String],
    pub releases: Vec<&'c Release<'a>>,
}

impl<'c, 'a> Agreement<'c, 'a> {
    /// The answers of `releases` to `check`, the wrong ones first.
    pub fn among(
        releases: impl Iterator<Item = &'c Release<'a>>,
        check: &ComparedCheck<'_>,
    ) -> Vec<Self> {
        let groups = releases.into_group_map_by(|it| {
            let passed = it.passed(check);
            (passed.is_none(), passed, it.outcome(check), it.caveat(check), it.causes_of(check))
        });
        (groups.into_iter().sorted_by_key(|(key, _)| *key))
            .map(|((.., outcome, caveat, causes), releases)| Self {
                outcome,
                caveat,
                causes,
                releases,
            })
            .collect()
    }
}

impl Role {
    pub(super) fn of(results: &Results) -> Self {
        if results.command.subcommand == Subcommand::Crawl { Self::Crawlers } else { Self::Parsers }
    }

    pub fn noun(self) -> &'static str {
        if self == Self::Parsers { "parser" } else { "crawler" }
    }
}

impl ComparedCheck<'_> {
    pub fn band(&self) -> Band {
        Band::of(self.check)
    }

    pub fn size(&self) -> usize {
        self.case.robots.len() + self.check.url.len()
    }
}

impl<'a> Comparison<'a> {
    /// That of the runs in one file.
    pub fn of(results: &'a Results, surveys: &'a [Survey]) -> Self {
        Self::new(Role::of(results), results.profile, vec![results], surveys)
    }

    pub(super) fn new(
        role: Role,
        profile: Profile,
        files: Vec<&'a Results>,
        surveys: &'a [Survey],
    ) -> Self {
        let (cases, checks) = unite(&files, profile);
        let skipped = files.iter().flat_map(|results| &results.skipped);
        let skipped = skipped.unique_by(|skipped| &skipped.name).collect();
        let own_first = surveys.iter().sorted_by_key(|survey| survey.census.sites.own == 0);
        let mut all = Self {
            role,
            profile,
            is_whole: is_whole(role, &checks),
            cases,
            checks,
            releases: Vec::new(),
            skipped,
            surveys: own_first.clone().filter(|survey| survey.plan.profile == profile).collect(),
            ranking: Vec::new(),
        };
        for results in files {
            let places = all.places(results);
            results.runs.iter().for_each(|run| all.add_run(results, run, &places));
        }
        for survey in own_first {
            for run in &survey.runs {
                let release = all.release(&run.implementation, |_| true);
                release.surveyed.extend((survey.plan.profile == profile).then_some((survey, run)));
            }
        }
        all.finish();
        all
    }

    /// Where each check of `results` stands. One that asks about an outdated file stands nowhere.
    fn places(&self, results: &Results) -> Vec<Option<usize>> {
        let by_id: HashMap<_, _> = self.checks.iter().map(|it| (&it.check.id, it)).collect();
        let place = |(case, check): (&Case, &Check)| {
            let known = by_id.get(&check.id)?;
            let is_same = serve_alike(known.case, case)
                && (&known.check.agent, &known.check.url) == (&check.agent, &check.url);
            is_same.then_some(known.number)
        };
        checks(&results.cases).map(place).collect()
    }

    fn add_run(&mut self, results: &'a Results, run: &'a Run, places: &[Option<usize>]) {
        let profile = self.profile;
        let answers = (results.with_failures(run).zip(places))
            .filter_map(|((judged, failure), place)| {
                Some(((*place)?, SavedAnswer { outcome: judged.outcome, results, run, failure }))
            })
            .collect_vec();
        // Runs that give opposite verdicts are not of one build, whatever they call themselves.
        let agrees = |release: &Release<'_>| {
            release.status == Status::Reference
                || answers.iter().all(|(place, answer)| {
                    let earlier = release.answers[*place].and_then(|it| it.outcome.verdict());
                    earlier.zip(answer.outcome.verdict()).is_none_or(|(a, b)| a == b)
                })
        };
        let release = self.release(&run.implementation, agrees);
        // The reference follows the profile that it was run with.
        if release.status == Status::Reference && results.profile != profile {
            return;
        }
        release.runs.push(run);
        // A crash that came only once still came. Otherwise, prefer this profile's causes.
        let weight =
            |it: &SavedAnswer<'_>| (it.outcome.verdict().is_none(), it.results.profile == profile);
        for (place, answer) in answers {
            let slot = &mut release.answers[place];
            *slot = slot.iter().copied().chain([answer]).max_by_key(weight);
        }
    }

    /// The latest release that is `identity` and `fits`, or else a new one.
    fn release(
        &mut self,
        identity: &'a Identity,
        fits: impl Fn(&Release<'a>) -> bool,
    ) -> &mut Release<'a> {
        if let Some(known) = self.releases.iter().rposition(|it| it.is(identity) && fits(it)) {
            return &mut self.releases[known];
        }
        let mut release = Release::new(self.releases.len(), identity, self.checks.len());
        let (plain, mut copy) = (release.edition.clone(), 1);
        while self.releases.iter().any(|other| other.label() == release.label()) {
            copy += 1;
            release.edition = format!("{plain} ({copy})").trim_start().to_owned();
        }
        self.releases.push_mut(release)
    }

    /// Works out what depends on all files having been read.
    fn finish(&mut self) {
        for number in 0..self.releases.len() {
            let release = &self.releases[number];
            let newest = self.history(release).last().map(|last| last.version());
            let is_earlier = release.status == Status::Current && newest > Some(release.version());
            let lists = release.runs.iter().rev().flat_map(|run| &run.sitemaps);
            let lists = lists.unique_by(|list| &list.case).map(|list| list.as_expected).collect();
            let delays = release.runs.iter().rev().flat_map(|run| &run.crawl_delays);
            let delays = delays
                .unique_by(|it| (&it.case, &it.agent))
                .filter_map(|it| it.as_expected)
                .collect();
            let checks = self.checks.iter().map(|it| (it.case, it.check, release.outcome(it)));
            self.releases[number].scores = Scores::new(checks, self.profile, (lists, delays));
            self.releases[number].causes = self.causes(&self.releases[number]);
            self.releases[number].faults = self.faults(&self.releases[number]);
            self.releases[number].unexplained = self.unexplained(&self.releases[number]);
            self.releases[number].standing = Standing::of(&self.releases[number], self);
            if is_earlier {
                self.releases[number].status = Status::Earlier;
            }
        }
        self.ranking = self.rank();
    }

    fn rank(&self) -> Vec<usize> {
        let place = |release: &Release<'_>| {
            let levels = release.scores.by_band.iter().filter(|(band, _)| !band.is_apart());
            let checks = levels.map(|(_, score)| score.total() - score.passed).collect_vec();
            (release.standing.place(), checks, release.label())
        };
        let ranked =
            self.releases.iter().filter(|it| it.has_run()).sorted_by_cached_key(|release| {
                let newest = match release.status {
                    Status::Earlier => self.history(release).pop().unwrap_or(release),
                    _ => release,
                };
                (release.status == Status::Reference, place(newest), Reverse(release.version()))
            });
        ranked.map(|release| release.number).collect()
    }

    /// The reference's reason for a firm `expected`. There is none for a crawler, whose verdict
    /// turns on how the file was fetched.
    pub(super) fn find_grounds(&self, input: &Input, expected: Expect) -> Option<Grounds> {
        let rules = reference::parse(&input.robots, &input.agent, self.profile);
        Some(reference::grounds(&rules, &input.url))
            .filter(|grounds| self.role == Role::Parsers && expected == grounds.verdict.into())
    }

    pub fn grounds(&self, check: &ComparedCheck<'_>) -> Option<Grounds> {
        self.find_grounds(&Input::of_check(check.case, check.check), check.expected)
    }

    /// The releases of the same name that ran the cases, the oldest first.
    pub fn history(&self, release: &Release<'_>) -> Vec<&Release<'a>> {
        let is_numbered = |it: &Release<'_>| it.version().is_some();
        let namesakes = self.releases.iter().filter(|it| it.identity.name == release.identity.name);
        let releases =
            namesakes.filter(|it| it.has_run() && is_numbered(it) && is_numbered(release));
        releases.sorted_by_key(|it| it.version()).collect()
    }

    /// Those that ran the cases, by their standing. The reference comes last, and earlier releases
    /// follow their successor.
    pub fn ranked(&self) -> impl Iterator<Item = &Release<'a>> {
        self.ranking.iter().map(|&number| &self.releases[number])
    }

    pub fn current(&self) -> impl Iterator<Item = &Release<'a>> {
        self.releases.iter().filter(|release| release.status == Status::Current)
    }

    pub fn bands(&self) -> BTreeMap<Band, usize> {
        self.checks.iter().map(ComparedCheck::band).counts().into_iter().collect()
    }

    pub fn topics(&self) -> Vec<&'a str> {
        self.cases.iter().map(|case| &*case.topic).unique().sorted().collect()
    }

    pub fn checks_of(&self, case_number: usize) -> &[ComparedCheck<'a>] {
        let start = |case| self.checks.partition_point(|check| check.case_number < case);
        &self.checks[start(case_number)..start(case_number + 1)]
    }
}

/// A crawler is put to the scenarios, and to only some of the other cases.
fn is_whole(role: Role, compared: &[ComparedCheck<'_>]) -> bool {
    let ids: HashSet<_> = compared.iter().map(|it| &it.check.id).collect();
    let suite = if role == Role::Parsers { Suite::builtin() } else { Suite::fetch() };
    checks(suite.cases()).all(|(_, check)| ids.contains(&check.id))
}

/// The cases and checks of all `files`. Where files differ on one, the newest repcheck has the last
/// word, and after that the last file.
fn unite<'a>(files: &[&'a Results], profile: Profile) -> (Vec<&'a Case>, Vec<ComparedCheck<'a>>) {
    let oldest_first = files.iter().sorted_by_key(|file| version_numbers(&file.header.repcheck));
    let all = oldest_first.flat_map(|file| &file.cases).collect_vec();
    let editions = all.iter().copied().into_group_map_by(|case| &case.id);
    let (mut cases, mut checks) = (Vec::new(), Vec::new());
    for (case_number, id) in all.iter().map(|case| &case.id).unique().enumerate() {
        let case = editions[id][editions[id].len() - 1];
        let alike = editions[id].iter().rev().filter(|old| serve_alike(old, case));
        for check in alike.flat_map(|old| &old.checks).unique_by(|check| &check.id) {
            let (number, expected) = (checks.len(), check.expected(profile));
            checks.push(ComparedCheck { number, case_number, case, check, expected });
        }
        cases.push(case);
    }
    (cases, checks)
}
