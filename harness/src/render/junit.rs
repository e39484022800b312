//! Results as JUnit XML: a test suite for each implementation, and a test case for each check.

use std::collections::BTreeMap;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use repcheck_cases::Expect;

use super::{count, gate};
use crate::format::baseline::{Change, Gate};
use crate::format::{Answer, Failure, FuzzResults, Judged, Results, Run, Skipped};
use crate::sys::visible;

pub fn xml(results: &Results) -> String {
    let not_run = results.skipped.iter().map(|Skipped { name, reason, named }| {
        let mut status = if *named { error() } else { TestCaseStatus::skipped() };
        status.set_message(visible::text(reason));
        lone_test(name, "start", status)
    });
    report(results.runs.iter().map(|run| suite(results, run)).chain(not_run))
}

/// What stands in the place of a result until there is one.
pub fn unfinished() -> String {
    let mut status = error();
    status.set_message("repcheck ended without a result; its log has the reason");
    report([lone_test("repcheck", "finish", status)])
}

/// A test case for the run, one for each finding, and one for each change from the baseline.
pub fn fuzz(results: &FuzzResults) -> String {
    let (gate, class) = (results.gate.as_ref(), format!("{}.fuzz", results.implementation.name));
    let mut suite = TestSuite::new(visible::text(results.implementation.label()));
    suite.add_property(("profile", results.profile.to_string().as_str()));
    suite.add_property(("seed", results.seed.to_string().as_str()));
    let mut status = TestCaseStatus::success();
    if !results.is_complete() || results.has_untested() {
        status = error();
        status.set_message("the run ended early, or not every query was tested");
    }
    suite.add_test_case(test(&class, "run", status));
    let mut unsettled: BTreeMap<_, _> = gate.into_iter().flat_map(Gate::unsettled).collect();
    for finding in results.all() {
        unsettled.remove(&finding.key);
        let answer = Answer { outcome: finding.outcome, message: finding.message.clone() };
        let known = gate.filter(|gate| gate.accepts(&finding.key));
        let reason = known.map(|gate| gate.accepted.get(&finding.key).and_then(Option::as_ref));
        let mut status = wrong(finding.expected, &answer, &[], reason);
        status.set_description(super::fuzz::finding(finding).plain());
        suite.add_test_case(test(&class, &finding.key, status));
    }
    suite.add_test_cases(
        unsettled.into_iter().map(|(key, change)| test(&class, key, stale(change))),
    );
    for changed in gate.iter().filter(|gate| !gate.updated).flat_map(|gate| &gate.answers) {
        let cause = changed.cause.map(|cause| format!(": {cause}")).unwrap_or_default();
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        status.set_type("baseline").set_message(count(changed.count, "changed answer"));
        status.set_description(gate::changed_answers(changed).plain());
        suite.add_test_case(test(
            &class,
            &format!("{}{cause}", gate::kind_of(changed.kind)),
            status,
        ));
    }
    report([suite])
}

fn report(suites: impl IntoIterator<Item = TestSuite>) -> String {
    let mut report = Report::new("repcheck");
    report.add_test_suites(suites);
    // Jenkins' schema has `skipped` on each suite, and refuses it on the root, where it comes first.
    let skipped = format!(" skipped=\"{}\"", report.skipped);
    report.to_string().expect("writing to memory").replacen(&skipped, "", 1)
}

fn lone_test(suite: &str, name: &str, status: TestCaseStatus) -> TestSuite {
    let test = test(suite, name, status);
    let mut suite = TestSuite::new(visible::text(suite));
    suite.add_test_case(test);
    suite
}

fn error() -> TestCaseStatus {
    TestCaseStatus::non_success(NonSuccessKind::Error)
}

fn test(class: &str, name: &str, status: TestCaseStatus) -> TestCase {
    let mut test = TestCase::new(visible::text(name), status);
    test.set_classname(visible::text(class));
    test
}

fn suite(results: &Results, run: &Run) -> TestSuite {
    let mut suite = TestSuite::new(visible::text(run.implementation.label()));
    suite.add_property(("profile", results.profile.to_string().as_str()));
    let class = |topic: &str| format!("{}.{topic}", run.implementation.name);
    let mut unsettled: BTreeMap<_, _> = results.gate.iter().flat_map(Gate::unsettled).collect();
    for (judged, failure) in results.with_failures(run) {
        let status = match (failure, unsettled.remove(&judged.check.id)) {
            (Some(failure), _) => failed(results, run, &judged, failure),
            (None, Some(change)) => stale(change),
            (None, None) => match run.caveats.get(&judged.check.id) {
                Some(why) => {
                    let mut status = TestCaseStatus::skipped();
                    status.set_message(visible::text(why));
                    status
                }
                None => TestCaseStatus::success(),
            },
        };
        suite.add_test_case(test(&class(&judged.case.topic), &judged.check.id, status));
    }
    suite.add_test_cases(
        unsettled.into_iter().map(|(id, change)| test(&class("baseline"), id, stale(change))),
    );
    if !run.diagnostics.is_empty() {
        suite.set_system_err(visible::paragraph(&run.diagnostics));
    }
    suite
}

fn failed(results: &Results, run: &Run, judged: &Judged<'_>, failure: &Failure) -> TestCaseStatus {
    let of_gate = results.gate.as_ref().and_then(|gate| gate.accepted.get(&failure.id)?.as_ref());
    let reason = results.accepts(failure).then_some(of_gate.or(failure.accepted.as_ref()));
    let mut status = wrong(failure.expected, &failure.answer(), &failure.causes, reason);
    status.set_type(failure.level.to_string());
    status.set_description(super::run::failure(results, run, *judged, failure).plain());
    status
}

/// A wrong answer. If it is known, it has a `reason`, which may be none.
fn wrong(
    expected: Expect,
    answer: &Answer,
    causes: &[String],
    reason: Option<Option<&String>>,
) -> TestCaseStatus {
    let mut message = format!("expected {expected}, got {answer}");
    if !causes.is_empty() {
        message += &format!(": {}", causes.join(", "));
    }
    let mut status = match reason {
        Some(reason) => {
            message = format!("known failure: {}", reason.unwrap_or(&message));
            TestCaseStatus::skipped()
        }
        None if answer.outcome.verdict().is_some() => {
            TestCaseStatus::non_success(NonSuccessKind::Failure)
        }
        None => error(),
    };
    status.set_message(visible::text(message));
    status
}

/// A change from the baseline that is no failure.
fn stale(change: Change) -> TestCaseStatus {
    let (what, advice) = gate::describe(change);
    let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
    status.set_type("baseline").set_message(format!("{what}. {advice}"));
    status
}
