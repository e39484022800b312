use bstr::ByteSlice;
use itertools::{Itertools, iproduct};
use repcheck_cases::{Clause, Scope, Suite, checks};
use strum::VariantArray;

use super::*;
use crate::generate::Generated;
use crate::model::{self, Kind, Quirk, Quirks};

fn input(robots: impl AsRef<[u8]>, path: &str) -> Input {
    let (agent, url) = ("foobot".to_owned(), format!("https://example.com{path}"));
    Input { robots: robots.as_ref().into(), agent, url }
}

fn expected(input: &Input) -> Expect {
    Judge::of(Profile::Rfc9309, input).expected(&input.url)
}

/// The inputs of so many generated files.
fn generated(files: u64) -> impl Iterator<Item = Input> {
    (0..files).flat_map(|index| Generated::numbered(7, index).request.inputs().collect_vec())
}

fn show(Input { robots, agent, url }: &Input) -> String {
    format!("{:.300} {agent:.40} {url:.100}", format!("{:?}", robots.as_bstr()))
}

#[track_caller]
fn assert_none(mut problems: Vec<String>) {
    problems.sort_by_key(String::len);
    let shortest = problems.iter().take(40).join("\n");
    assert!(problems.is_empty(), "{} problems:\n{shortest}", problems.len());
}

#[test]
fn each_clause_below_must_is_a_ruling_of_its_level() {
    for (level, rulings) in
        [(Level::Open, OPEN), (Level::Convention, CONVENTION), (Level::Should, SHOULD)]
    {
        let is_about_verdicts = |clause: &&Clause| {
            clause.scope == Scope::Parser
                && clause.untestable.is_none()
                && !["untrusted-content", "sitemap-list"].contains(&&*clause.id)
        };
        let clauses = Clause::all().iter().filter(is_about_verdicts).filter(|it| it.level == level);
        assert_eq!(
            rulings.iter().map(|ruling| &ruling.clause().id).sorted().collect_vec(),
            clauses.map(|clause| &clause.id).sorted().collect_vec()
        );
    }
}

#[test]
fn a_line_that_runs_on_opens_only_what_its_further_records_match() {
    for (robots, path, verdict) in [
        ("User-agent: * Disallow: /", "/", Expect::Either),
        ("user-agent: *\ndisallow: /a disallow : /b\tallow: /c\n", "/b", Expect::Either),
        ("user-agent: * disallow: /a\n", "/b", Expect::Allow),
        ("user-agent: barbot disallow: /a\n", "/a", Expect::Allow),
        ("user-agent: * # disallow: /a\n", "/a", Expect::Allow),
        ("user-agent: *\nnote: do not disallow: /a\n", "/a", Expect::Allow),
        ("user-agent: *\nallow: /b?disallow:/a\n", "/a", Expect::Allow),
    ] {
        assert_eq!(expected(&input(robots, path)), verdict, "{robots}");
    }
}

#[test]
fn it_equals_the_expectation_of_every_check() {
    let (suite, mut problems) = (Suite::builtin(), Vec::new());
    for ((case, check), &profile) in iproduct!(checks(suite.cases()), Profile::VARIANTS) {
        let judgement = Judgement::of(profile, &Input::of_check(case, check));
        if judgement.expected() != check.expected(profile) {
            problems.push(format!("{profile}: {judgement:?}: {}", check.id));
        }
    }
    assert_none(problems);
}

/// A check may have a weaker level than the judge finds: it takes the level of the idea that it tests.
#[test]
fn no_check_is_firmer_than_the_judge_finds() {
    let (suite, mut problems) = (Suite::builtin(), Vec::new());
    for (case, check) in checks(suite.cases()).filter(|(_, check)| check.level != Level::Open) {
        let firmness = Judgement::of(Profile::Rfc9309, &Input::of_check(case, check)).firmness();
        if firmness.level > check.level || firmness.disputed && !check.is_disputed() {
            problems.push(format!("{} is {}: {firmness:?}", check.id, check.level));
        }
    }
    assert_none(problems);
}

#[test]
fn a_fault_against_a_weaker_ruling_is_never_called_firmer() {
    let is_called_firmer = |fault: &Quirk| {
        let example = fault.example();
        let level = Judgement::of(Profile::Rfc9309, &example).firmness().level;
        model::evaluate((*fault).into(), &example).verdict().is_some()
            && level < Clause::get(fault.clause()).unwrap().level
    };
    let faults =
        Quirk::all().filter(|quirk| quirk.kind() == Kind::Fault && quirk.needs().is_empty());
    // These break more than their clause: one loses well-formed groups, and one a part of a pattern.
    let broader = Quirk::RuleBeforeAgentVoidsFile | Quirk::DecodedBeforeSplitting;
    assert_eq!(faults.filter(is_called_firmer).collect::<Quirks>(), broader);
}

#[test]
fn no_mix_of_readings_leaves_the_bounds() {
    let (mut random, mut problems) = (fastrand::Rng::with_seed(1), Vec::new());
    let suite = Suite::builtin();
    let of_checks = checks(suite.cases()).map(|(case, check)| Input::of_check(case, check));
    for input in of_checks.chain(Quirk::all().map(Quirk::example)).chain(generated(15_000)) {
        let judge = Judge::of(Profile::Rfc9309, &input);
        for odds in [2, 5] {
            let readings = profiles::open(Profile::Rfc9309).iter();
            let mix: Quirks = readings.filter(|_| random.u8(..odds) == 0).collect();
            let (outcome, consulted) = model::trace(mix, &input);
            if !judge.conforms(&input.url, outcome) {
                problems.push(format!("{} {outcome} by {}", show(&input), mix & consulted));
            }
        }
    }
    assert_none(problems);
}

#[test]
fn it_is_firm_on_most_generated_inputs() {
    let firm = generated(10_000).counts_by(|input| expected(&input) != Expect::Either);
    let percent = 100.0 * firm[&true] as f64 / (firm[&true] + firm[&false]) as f64;
    assert!(percent >= 82.0, "{percent}");
    println!("firm on {percent:.1}%");
}

/// The search for a level and for an open question relies on both.
#[test]
fn with_no_ruling_open_there_is_one_verdict_and_opening_one_loses_none() {
    let (mut random, mut problems) = (fastrand::Rng::with_seed(2), Vec::new());
    for input in generated(4000) {
        let judge = Judge::of(Profile::Rfc9309, &input);
        let permitted = |open| {
            [Verdict::Allow, Verdict::Disallow].map(|it| judge.permits(&input.url, it, open))
        };
        let some: Rulings = Rulings::all().iter().filter(|_| random.bool()).collect();
        let more = some | Rulings::all().iter().filter(|_| random.bool()).collect::<Rulings>();
        let [closed, some, more] = [Rulings::empty(), some, more].map(permitted);
        let loses_one = |at: usize| closed[at] && !some[at] || some[at] && !more[at];
        if closed[0] == closed[1] || (0..2).any(loses_one) {
            problems.push(format!("{} {closed:?} {some:?} {more:?}", show(&input)));
        }
    }
    assert_none(problems);
}

#[test]
fn an_open_verdict_names_its_clause_and_its_line() {
    for (robots, path, clause, line) in [
        ("user-agent: *\ndisalow: /q\ndisalow: /a\n", "/a", "misspelt-key", Some(3)),
        ("user-agent: *\ndisallow: /#\x1F\n", "/", "control-characters", Some(2)),
        (
            "user-agent: x/1\nallow: /\nuser-agent: foobot/2\ndisallow: /\n",
            "/",
            "agent-value-extra",
            Some(3),
        ),
        ("user-agent=foobot\ndisallow /\n", "/", "missing-colon", Some(2)),
        ("user-agent: *\ndisallow: /b\ndisallow: /a,\n", "/a%2C", "reserved-escapes", Some(3)),
        ("user-agent: *\nallow: /a\ndisallow: /a$\n", "/a", "special-length", Some(3)),
        (
            "user-agent: foobot\ndisallow: x\nuser-agent: b\ndisallow: /a\n",
            "/a",
            "malformed-rule-boundary",
            Some(2),
        ),
        ("user-agent: *\ndisallow: /b\n", "/a/../b", "dot-segments", None),
    ] {
        let question = OpenQuestion { clause: clause.to_owned(), line };
        assert_eq!(
            Judgement::of(Profile::Rfc9309, &input(robots, path)),
            Judgement::Open(question)
        );
    }
}

#[test]
fn a_firm_verdict_has_the_level_of_its_weakest_ruling() {
    use Level::{Convention, Must, Should};
    for (rules, path, level, disputed) in [
        ("disallow: /a", "/a", Must, false),
        ("allow: /a\ndisallow: /a", "/a", Should, false),
        ("allow: /*b\ndisallow: /ab", "/ab", Convention, false),
        ("disallow: /a\ndisallow:", "/b", Convention, false),
        ("disallow: /a\ndisallow:", "/a", Must, false),
        ("disallow: /?a=/", "/?a=%2F", Must, true),
        ("disallow: /%61", "/a", Convention, true),
        ("disallow: /%61", "/%61", Convention, false),
        ("crawl-delay: 1\nuser-agent: b\ndisallow: /", "/", Must, true),
        ("sitemap: /s\nuser-agent: b\ndisallow: /", "/", Must, false),
    ] {
        let judgement =
            Judgement::of(Profile::Rfc9309, &input(format!("user-agent: *\n{rules}\n"), path));
        let firmness = judgement.firmness();
        assert_eq!((firmness.level, firmness.disputed), (level, disputed), "{rules} on {path}");
    }
}

#[test]
fn a_doubtful_group_opens_nothing_that_both_of_its_readings_agree_on() {
    let robots = "user-agent: foobot/2\ndisallow: /a\nallow: /a/b\nuser-agent: *\ndisallow: /a/c\n";
    let verdicts = ["/a/b", "/a/c", "/a/d"].map(|path| expected(&input(robots, path)));
    assert_eq!(verdicts, [Expect::Allow, Expect::Disallow, Expect::Either]);
}

#[test]
fn malformed_rules_about_other_paths_open_no_firm_verdict() {
    let malformed = b"disalow: /q1zq\nalow: /q2zq\nallow /q3zq\ndisallow=/q4zq\nallow: q5zq\n\
        disallow: /q6zq zq6\nallow: /q7zq\0\ndisallow: /q8zq$q\n\x0Callow: /q9zq\nallow: /q10zq #\x1F\n";
    let mut problems = Vec::new();
    for before in generated(5000).filter(|it| it.robots.len() < 1000 && it.robots.ends_with(b"\n"))
    {
        let after =
            Input { robots: [&before.robots[..], &malformed.repeat(3)].concat(), ..before.clone() };
        if expected(&after) != expected(&before) {
            problems.push(show(&before));
        }
    }
    assert_none(problems);
}

#[test]
fn a_query_that_no_pattern_reaches_opens_no_firm_verdict() {
    let is_out_of_reach = |input: &Input| {
        let values = input.robots.replace("user-agent: *", "");
        // A wildcard or an anchor reaches a query, and so may a repair of a malformed rule.
        values
            .lines()
            .all(|line| line.is_empty() || line.contains_str("allow: /") && line.is_ascii())
            && !values.iter().any(|it| b"*$?".contains(it) || it.is_ascii_control() && *it != b'\n')
            && !input.url.contains(['?', '#'])
            && !input.url.contains("robots.txt")
    };
    let (mut tried, mut problems) = (0, Vec::new());
    for before in generated(10_000).filter(is_out_of_reach) {
        let url = format!("{}?next=https%3A%2F%2Fz.org%2F%3Fq%3D1&z=[|],%7B/", before.url);
        let is_well_formed = before.robots.lines().all(|line| line.fields().count() <= 2);
        if is_well_formed && expected(&Input { url, ..before.clone() }) != expected(&before) {
            problems.push(show(&before));
        }
        tried += usize::from(is_well_formed);
    }
    assert!(tried > 1000, "{tried}");
    assert_none(problems);
}

#[test]
fn a_file_full_of_malformed_lines_keeps_its_firm_verdicts() {
    let lines = (0..6000)
        .map(|n| format!("disallow /a{n} b\ndisalow: c{n}\nuser-agent: b{n}\nuser-agent: *\n"));
    let robots = format!("user-agent: *\ndisallow: /x\n{}", lines.format(""));
    let verdicts = ["/x", "/y", "/c7"].map(|path| expected(&input(&robots, path)));
    assert_eq!(verdicts, [Expect::Disallow, Expect::Allow, Expect::Either]);
}

#[test]
fn a_line_is_open_once_its_line_end_is_past_the_limit() {
    let (head, rule) = ("user-agent: *\n", "disallow: /a\n");
    for (&profile, (excess, expect)) in
        iproduct!(Profile::VARIANTS, [(0, Expect::Disallow), (1, Expect::Either)])
    {
        let padding = "\n".repeat(lines::SIZE_LIMIT + excess - head.len() - rule.len());
        let input = input(format!("{head}{padding}{rule}#\n"), "/a");
        assert_eq!(Judge::of(profile, &input).expected(&input.url), expect, "{profile} {excess}");
    }
}

#[test]
fn the_exemption_may_yield_only_to_rules_that_name_robots_txt() {
    for (rules, expect) in [
        ("allow: /*robots.txt\ndisallow: /robots.txt", Expect::Either),
        ("allow: /*robots.txt\ndisallow: /", Expect::Allow),
        ("allow: /robots.txt$\ndisallow: /robots.txt", Expect::Allow),
    ] {
        let robots = format!("user-agent: *\n{rules}\n");
        assert_eq!(expected(&input(robots, "/robots.txt")), expect, "{rules}");
    }
}

#[test]
fn a_url_that_only_resolves_to_robots_txt_need_not_be_exempt() {
    let robots = "user-agent: *\nallow: /.\ndisallow: /*\n";
    assert_eq!(expected(&input(robots, "/%2E/robots.txt#")), Expect::Either);
    assert_eq!(expected(&input(robots, "/robots.txt")), Expect::Allow);
}

#[test]
fn a_malformed_octet_before_the_slash_makes_a_pattern_relative() {
    let robots = b"user-agent: *\ndisallow: \xA0/a\n";
    let verdicts = ["/a", "/b/a", "/b"].map(|path| expected(&input(robots, path)));
    assert_eq!(verdicts, [Expect::Either, Expect::Either, Expect::Allow]);
}

#[test]
fn open_questions_that_meet_in_one_pattern_stay_open() {
    for (rules, path) in [
        ("disallow: https:\x1C//example.com/b", "/b"),
        ("allow: /_%3a?:\ndisallow: /_:?%3a%5F", "/_:?%3A_"),
    ] {
        let robots = format!("user-agent: *\n{rules}\n");
        assert_eq!(expected(&input(robots, path)), Expect::Either, "{rules}");
    }
}

#[test]
fn dropping_a_control_may_complete_an_escape() {
    let robots = b"user-agent: *\ndisallow: /a%\x0C74\n";
    let judge = Judge::new(Profile::Rfc9309, robots, "foobot");
    assert_eq!(judge.expected("https://example.com/at"), Expect::Either);
    assert_eq!(judge.expected("https://example.com/b"), Expect::Allow);
}

#[test]
fn a_name_may_follow_its_key_with_no_colon_or_gap() {
    let expected = |agent| {
        Judge::new(Profile::Rfc9309, b"user-agentfoo-bot\ndisallow: /\n", agent)
            .expected("https://example.com/")
    };
    assert_eq!([expected("foo-bot"), expected("other")], [Expect::Either, Expect::Allow]);
}
