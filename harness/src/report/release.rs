//! One release of one implementation, with all that the files say of it.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use repcheck_cases::Profile;
use repcheck_oracle::Outcome;
use repcheck_oracle::model::Kind;

use super::family::{Together, by_family};
use super::{ComparedCheck, Comparison, Fault, QuirkFacts, Score, Scores, Standing, Unexplained};
use crate::format::ChangeKind;
use crate::format::{
    Confirmed, Diagnosis, Failure, Flag, Identity, Results, Run, Survey, SurveyRun,
};
use crate::subject::shipped::{self, Manifest, version_numbers};

pub struct Release<'a> {
    /// Its place in the comparison.
    pub number: usize,
    pub identity: &'a Identity,
    /// Its version, and whatever else tells it from the others of its name.
    pub edition: String,
    pub status: Status,
    /// What repcheck knows of it, if it is a shipped parser.
    pub manifest: Option<&'static Manifest>,
    pub standing: Standing,
    pub scores: Scores<'a>,
    /// In order of impact.
    pub faults: Vec<Fault<'a>>,
    /// The failed checks that none of its faults explains.
    pub unexplained: Vec<Unexplained<'a>>,
    pub surveyed: Vec<(&'a Survey, &'a SurveyRun)>,
    pub runs: Vec<&'a Run>,
    /// One for each check of the comparison, if that was run.
    pub(super) answers: Vec<Option<SavedAnswer<'a>>>,
    /// The causes of each failed check, by its number.
    pub(super) causes: HashMap<usize, Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Current,
    /// The report has a later release.
    Earlier,
    /// repcheck's own, so it is shown and not ranked.
    Reference,
}

/// An outcome, and where it was saved.
#[derive(Clone, Copy, Debug)]
pub(super) struct SavedAnswer<'a> {
    pub outcome: Outcome,
    pub results: &'a Results,
    pub run: &'a Run,
    /// As judged by the profile of `results`.
    pub failure: Option<&'a Failure>,
}

/// Checks that changed in one way between two releases.
pub struct Changes<'a> {
    pub checks: Vec<ComparedCheck<'a>>,
    /// Their causes, which only the release that fails them has.
    pub causes: Vec<String>,
}

impl<'a> Release<'a> {
    pub(super) fn new(number: usize, identity: &'a Identity, checks: usize) -> Self {
        let checkout = identity.arguments.has(Flag::Source).then_some("(checkout)");
        let is_it = |it: &&Manifest| it.name == identity.name && identity.arguments.is_release();
        Self {
            number,
            identity,
            edition: identity.edition().as_deref().into_iter().chain(checkout).join(" "),
            status: if identity.is_reference() { Status::Reference } else { Status::Current },
            manifest: shipped::shipped().iter().find(is_it).filter(|_| identity.crawler.is_none()),
            standing: Standing::default(),
            scores: Scores::default(),
            faults: Vec::new(),
            unexplained: Vec::new(),
            surveyed: Vec::new(),
            runs: Vec::new(),
            answers: vec![None; checks],
            causes: HashMap::new(),
        }
    }

    /// A release is known by its name and version, and anything else by its command line too.
    pub(super) fn is(&self, other: &Identity) -> bool {
        let (own, [ours, theirs]) = (self.identity, [&self.identity.arguments, &other.arguments]);
        (&own.name, &own.version) == (&other.name, &other.version)
            && (ours == theirs || ours.is_release() && theirs.is_release())
    }

    pub(super) fn version(&self) -> Option<[u64; 3]> {
        Some(version_numbers(self.identity.version.as_deref()?.trim_start_matches('v')))
    }

    /// No other in its comparison has the same.
    pub fn label(&self) -> String {
        format!("{} {}", self.identity.name, self.edition).trim_end().to_owned()
    }

    /// Whether it has answered cases, and not only a survey.
    pub fn has_run(&self) -> bool {
        !self.runs.is_empty()
    }

    pub fn in_survey(&self, survey: &Survey) -> Option<&'a SurveyRun> {
        self.surveyed.iter().find(|(it, _)| std::ptr::eq(*it, survey)).map(|(_, run)| *run)
    }

    pub fn outcome(&self, check: &ComparedCheck<'_>) -> Option<Outcome> {
        self.answers[check.number].map(|answer| answer.outcome)
    }

    /// `None` if the check was not run, or does not apply.
    pub fn passed(&self, check: &ComparedCheck<'_>) -> Option<bool> {
        Some(self.outcome(check).filter(|it| *it != Outcome::Inapplicable)?.passes(check.expected))
    }

    pub fn score(&self, checks: &[ComparedCheck<'_>]) -> Score {
        let mut score = Score::default();
        checks.iter().for_each(|check| score.add(self.outcome(check), check.expected));
        score
    }

    /// Why the check shows nothing of it.
    pub fn caveat(&self, check: &ComparedCheck<'_>) -> Option<&'a String> {
        self.answers[check.number]?.run.caveats.get(&check.check.id)
    }

    /// The checks that have each caveat.
    pub fn caveats(&self, of: &Comparison<'a>) -> BTreeMap<&'a String, Vec<ComparedCheck<'a>>> {
        let all = of.checks.iter().filter_map(|check| Some((self.caveat(check)?, *check)));
        all.into_group_map().into_iter().collect()
    }

    pub fn causes_of(&self, check: &ComparedCheck<'_>) -> &[String] {
        self.causes.get(&check.number).map_or(&[], Vec::as_slice)
    }

    /// How many of its failed checks have no cause at all.
    pub fn failures_without_cause(&self) -> usize {
        self.causes.values().filter(|causes| causes.is_empty()).count()
    }

    /// Its faults, those of one family together, unless only some of them stand apart.
    pub fn faults_by_family(&self) -> Vec<Together<&Fault<'a>>> {
        let apart = |fault: &Fault<'_>| Some(fault.band).filter(|band| band.is_apart());
        let alike = self.faults.chunk_by(|one, other| apart(one) == apart(other));
        alike.flat_map(|faults| by_family(faults, |fault| &fault.quirk.name)).collect()
    }

    pub fn fault(&self, name: &str) -> Option<&Fault<'a>> {
        self.faults.iter().find(|fault| fault.quirk.name == name)
    }

    /// The quirks that its diagnoses confirmed: those under `profile`, if there is one.
    pub(super) fn confirmed(&self, profile: Profile) -> impl Iterator<Item = &'a Confirmed> {
        let is_borrowed = self.borrows_causes(profile);
        let diagnoses = self.diagnoses().filter(move |it| is_borrowed || it.profile == profile);
        diagnoses.flat_map(|diagnosis| &diagnosis.quirks).unique_by(|quirk| &quirk.name)
    }

    /// Whether it was diagnosed only under the other profile, so that no experiment tested its causes here.
    pub fn borrows_causes(&self, profile: Profile) -> bool {
        self.diagnoses().map(|it| it.profile).all_equal_value() == Ok(profile.other())
    }

    pub(super) fn diagnoses(&self) -> impl Iterator<Item = &'a Diagnosis> {
        self.runs.iter().filter_map(|run| run.diagnosis.as_ref())
    }

    pub fn readings(&self, of: &Comparison<'_>) -> Vec<QuirkFacts> {
        let quirks =
            self.confirmed(of.profile).map(|quirk| QuirkFacts::of_confirmed(quirk, of.profile));
        quirks.filter(|quirk| quirk.kind == Kind::Reading).collect()
    }

    /// The fixes or the regressions since `old`, by the rules of `repcheck diff`.
    pub fn changes(&self, old: &Self, kind: ChangeKind, of: &Comparison<'a>) -> Changes<'a> {
        let has_changed = |check: &&ComparedCheck<'_>| {
            let change = |now| ChangeKind::of(old.outcome(check), now, check.expected);
            self.outcome(check).and_then(change) == Some(kind)
        };
        let checks = of.checks.iter().filter(has_changed).copied().collect_vec();
        let (better, worse) = if kind == ChangeKind::Fix { (self, old) } else { (old, self) };
        let causes = checks.iter().flat_map(|check| worse.causes_of(check));
        let causes = causes.filter(|name| better.fault(name).is_none()).unique().cloned().collect();
        Changes { checks, causes }
    }
}
