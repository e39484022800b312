//! Each gives bytes to one of repcheck's readers, which may refuse them but not panic.

use std::path::Path;

use repcheck::format::baseline::{Baseline, Entry, Observed, Scope};
use repcheck::format::cases::textproto;
use repcheck::format::saved::{self, Kind};
use repcheck::format::{FuzzResults, Results, Subcommand};
use repcheck::render;
use repcheck::render::run::Detail;
use repcheck::subject::adapter::protocol;
use repcheck::sys::process::Capture;
use repcheck_cases::{Case, Profile, Suite};
use repcheck_oracle::Outcome;

/// YAML cases that are read must come back the same from the YAML written for them.
pub fn cases(bytes: &[u8]) {
    // Google's format can say more than ours, such as a URL with no scheme.
    let _ = textproto::add(&mut Suite::default(), Path::new("topic.textproto"), bytes);

    let (path, mut suite, mut again) =
        (Path::new("topic.yaml"), Suite::default(), Suite::default());
    if suite.add_yaml(path, bytes).is_err() {
        return;
    }
    let written = repcheck_cases::to_yaml(suite.cases());
    if let Err(error) = again.add_yaml(path, written.as_bytes()) {
        panic!("{error} in\n{written}");
    }
    let meaning = |case: &Case| (case.robots.bytes(), case.checks.clone());
    assert!(suite.cases().iter().map(meaning).eq(again.cases().iter().map(meaning)), "{written}");
}

/// An update must leave a baseline that can be read, and that holds what was observed.
pub fn baseline(bytes: &[u8]) {
    let scope = Scope { kind: Subcommand::Run, profile: Profile::Rfc9309, cases: Vec::new() };
    let Ok(mut baseline) = Baseline::parse("old", bytes, scope.clone()) else {
        return;
    };
    let mut observed = Observed::default();
    for key in baseline.entries().keys().take(1).cloned().chain(["new:/a".to_owned()]) {
        observed.failures.insert(key, Entry::new(Outcome::Crash, None));
    }
    baseline.reconcile(&observed);
    let text = baseline.text();
    let mut updated = Baseline::parse("new", text.as_bytes(), scope)
        .unwrap_or_else(|error| panic!("{error} in\n{text}"));
    assert_eq!(updated.reconcile(&observed).accepted.len(), observed.failures.len(), "{text}");
}

/// Saved results that are read can be rendered.
pub fn saved(bytes: &[u8]) {
    let Ok(file) = saved::File::parse("saved.json", bytes) else {
        return;
    };
    if let Ok(results) = Results::from_saved(&file) {
        render::compare::document(&results, &[]).styled();
        render::junit::xml(&results);
        for run in &results.runs {
            render::run::document(&results, run, Detail::Everything).styled();
            render::run::job_summary(&results, run).markdown();
        }
    }
    if let Ok(whole) = file.value(Kind::Fuzz).and_then(|report| FuzzResults::merge(vec![report])) {
        render::fuzz::document(&whole).styled();
        repcheck_cases::to_yaml(&whole.cases());
    }
}

/// Whatever an adapter prints, a reply that is accepted has an answer for each query.
pub fn replies(mut bytes: &[u8]) {
    let stray = Capture::default();
    if let Ok(Some(message)) = protocol::next_message(&mut bytes, &stray) {
        let _ = message.into_hello();
    }
    while let Ok(Some(message)) = protocol::next_message(&mut bytes, &stray) {
        assert!(message.into_reply(1, 2).ok().is_none_or(|reply| reply.answers.len() == 2));
    }
}
