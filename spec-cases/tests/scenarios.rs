//! Scenarios for whole crawlers: the ones that we ship, and the ones that the loader refuses.

use std::collections::HashSet;
use std::path::Path;

use repcheck_cases::{Case, Clause, CrawlerFault, Error, Scope, Suite, checks, to_yaml};

const SCENARIO: &str = "\
- id: down
  title: The site is down
  clause: unreachable
  robots: ''
  server:
    responses:
      - { url: /robots.txt, status: 503 }
  checks:
    - { url: /page, expect: disallow }
";

fn load(topic: &str, yaml: &str) -> Result<Vec<Case>, Error> {
    let mut suite = Suite::default();
    suite.add_yaml(Path::new(topic), yaml.as_bytes())?;
    Ok(suite.into_cases())
}

#[test]
fn every_testable_clause_of_fetching_has_a_scenario() {
    let suite = Suite::fetch();
    let cited: HashSet<_> = checks(suite.cases()).map(|(_, check)| &check.clause).collect();
    let bare: Vec<_> = Clause::all()
        .iter()
        .filter(|clause| clause.scope == Scope::Fetch && clause.untestable.is_none())
        .filter(|clause| !cited.contains(&clause.id))
        .collect();
    assert!(bare.is_empty(), "no scenario cites {bare:?}");
}

#[test]
fn scenarios_and_cases_for_parsers_stand_apart() {
    let mut all = Suite::builtin();
    assert!(all.cases().iter().all(|case| case.server.is_none()));
    for scenario in Suite::fetch().into_cases() {
        assert!(scenario.server.is_some(), "{}", scenario.id);
        all.add(scenario, "fetch", None).unwrap();
    }
}

/// Otherwise a fault of parsing would be blamed on fetching.
#[test]
fn scenarios_on_fetching_use_only_the_plainest_rule() {
    let is_plain = |line: &str| match line.split_once(": ") {
        Some(("user-agent", agent)) => agent == "*",
        Some(("disallow", path)) => {
            path.len() > 1 && path.chars().all(|c| c == '/' || c.is_ascii_lowercase())
        }
        _ => line.is_empty() || line.starts_with(['#', '<']),
    };
    let is_on_fetching = |case: &&Case| !["rules", "extras"].contains(&&*case.topic);
    for case in Suite::fetch().cases().iter().filter(is_on_fetching) {
        let responses = &case.server.as_ref().unwrap().responses;
        for body in responses.iter().filter_map(|response| response.body_or(&case.robots)) {
            let text = String::from_utf8_lossy(&body.bytes()).into_owned();
            assert_eq!(text.lines().find(|line| !is_plain(line)), None, "{}", case.id);
        }
    }
}

#[test]
fn each_fault_of_a_crawler_names_what_exists() {
    let suite = Suite::fetch();
    let all = || checks(suite.cases());
    for fault in CrawlerFault::all() {
        assert!(Clause::get(&fault.clause).is_some(), "{}", fault.name);
        for id in &fault.shown_by {
            assert!(all().any(|(_, check)| check.id == *id), "{id}");
        }
        for name in fault.explains.iter().filter(|name| *name != "*") {
            assert!(
                all().any(|(case, check)| [&case.topic, &case.id, &check.id].contains(&name)),
                "{name}"
            );
        }
    }
}

#[test]
fn every_scenario_survives_being_written_and_read() {
    for case in Suite::fetch().cases() {
        let cases = std::slice::from_ref(case);
        assert_eq!(load(&case.topic, &to_yaml(cases)).unwrap(), cases);
    }
}

#[test]
fn a_faulty_scenario_is_refused_with_its_line() {
    let server = "\n    responses:\n      - { url: /robots.txt, status: 503 }";
    let faults = [
        ("status: 503", "statis: 503", 7, "unknown field `statis`"),
        ("status: 503", "status: 100", 7, "from 200 to 599"),
        ("status: 503", "delivery: late", 7, "unknown variant `late`"),
        ("status: 503", "location: /a", 7, "from 300 to 399"),
        ("503", "301, location: 'https://example.org/'", 7, "is not served"),
        ("503", "301, location: 'https://example.com.example.org/'", 7, "is not served"),
        ("503", "301, location: //example.org/", 7, "would rewrite"),
        ("503", "204, body: a", 7, "a 204 has no body"),
        ("503", "200, body: 'Sitemap: example.org/a'", 7, "off this machine"),
        ("503", "200, headers: {location: /a}", 7, "follows from"),
        ("503", "200, headers: {Refresh: a}", 7, "lower-case"),
        ("503", "200, headers: {a: \"b\\r\\nc: d\"}", 7, "one line"),
        ("503", "200, headers: {refresh: '0; //example.org'}", 7, "no `//`"),
        ("''", "'<a href=\"//example.org\">'", 4, "off this machine"),
        ("/robots.txt", "/rules.txt", 6, "must be for `/robots.txt`"),
        (
            "    responses",
            "    start: https://other.example.com/\n    responses",
            6,
            "must be under",
        ),
        ("    responses", "    start: /robots.txt\n    responses", 8, "is the start page"),
        (server, "", 5, "needs `responses`"),
        ("/page", "/first-link.html", 9, "is a control link"),
        ("503", "200, coding: lzma", 7, "unknown variant `lzma`"),
        ("503", "200, after: 61", 7, "at most 60 seconds"),
        ("503", "200, lists: ['https://example.org/']", 7, "is not served"),
        ("503", "200, lists: [/a], body: a", 7, "follows from `lists`"),
        ("    responses", "    links: ['https://example.org/']\n    responses", 6, "is not served"),
        ("    responses", "    assets: [//example.org/a]\n    responses", 6, "would rewrite"),
        (
            "503 }",
            "503 }\n      - { url: /start.html, status: 302, location: /start.html }",
            8,
            "is the start page",
        ),
        ("/page", "/a/../page", 9, "would rewrite"),
        ("/page", "'http://example.com/page'", 9, "is not served"),
        ("disallow }", "disallow }\n    - { url: /b, agent: b, expect: allow }", 10, "one agent"),
    ];
    load("mine", SCENARIO).unwrap();
    for (sound, faulty, line, cause) in faults {
        let error = load("mine", &SCENARIO.replace(sound, faulty)).expect_err(faulty);
        assert!(error.cause.contains(cause), "{faulty}: {error}");
        assert_eq!(error.line, Some(line), "{faulty}: {error}");
    }
}
