//! Results as JUnit XML: a test suite for each implementation, and a test case for each check.

use std::collections::BTreeMap;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::gate;
use crate::format::baseline::{Change, Gate};
use crate::format::{Failure, Judged, Results, Run};
use crate::sys::visible;

pub fn xml(results: &Results) -> String {
    let mut report = Report::new("repcheck");
    report.add_test_suites(results.runs.iter().map(|run| suite(results, run)));
    for skipped in &results.skipped {
        let mut status = TestCaseStatus::skipped();
        status.set_message(visible::text(&skipped.reason));
        let mut suite = TestSuite::new(visible::text(&skipped.name));
        suite.add_test_case(test(&skipped.name, "start", status));
        report.add_test_suite(suite);
    }
    report.to_string().expect("writing to memory")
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
            (None, None) => TestCaseStatus::success(),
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
    let mut message = format!("expected {}, got {}", failure.expected, failure.answer());
    if !failure.causes.is_empty() {
        message += &format!(": {}", failure.causes.join(", "));
    }
    let mut status = match &results.gate {
        Some(gate) if gate.accepts(&failure.id) => {
            let reason = gate.accepted.get(&failure.id).cloned().flatten();
            message = format!("known failure: {}", reason.unwrap_or(message));
            TestCaseStatus::skipped()
        }
        _ if failure.outcome.verdict().is_some() => {
            TestCaseStatus::non_success(NonSuccessKind::Failure)
        }
        _ => TestCaseStatus::non_success(NonSuccessKind::Error),
    };
    status.set_type(failure.level.to_string()).set_message(visible::text(message));
    status.set_description(super::run::failure(results, run, *judged, failure).plain());
    status
}

/// An entry of the baseline that should go.
fn stale(change: Change) -> TestCaseStatus {
    let (what, advice) = gate::describe(change);
    let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
    status.set_type("baseline").set_message(format!("{what}. {advice}"));
    status
}
