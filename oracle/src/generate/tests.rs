use std::collections::HashSet;

use repcheck_cases::Profile;

use super::*;
use crate::model::{self, Kind, Quirk, profiles};
use crate::{Input, Judge, Outcome};

fn sample() -> impl Iterator<Item = Generated> {
    (0..10_000).map(|index| Generated::numbered(1, index))
}

fn allows(robots: &[u8], query: &Query) -> bool {
    model::evaluate(profiles::quirks(Profile::Rfc9309), &Input::new(robots, query))
        == Outcome::Allow
}

#[test]
fn an_input_depends_on_its_seed_and_number_alone() {
    assert_eq!(Generated::numbered(7, 3), Generated::numbered(7, 3));
    let requests: HashSet<_> = itertools::iproduct!(0..30, 0..30)
        .map(|(seed, index)| Generated::numbered(seed, index).request)
        .collect();
    assert!(requests.len() > 890, "{}", requests.len());
}

#[test]
fn any_bytes_give_a_request_with_queries() {
    for (family, byte, length) in itertools::iproduct!(Family::VARIANTS, 0..=255, [0, 3, 500]) {
        let request = family.request(&mut Unstructured::new(&vec![byte; length]));
        assert!(!request.queries.is_empty());
    }
}

#[test]
fn urls_are_absolute_and_hold_nothing_that_a_url_library_may_refuse() {
    let url = r#"^https?://[\w.:;@]+([/?#]([^\s\p{Cc}%\\"<>`]|%[[:xdigit:]]{2})*)?$"#;
    let url = regex::Regex::new(url).unwrap();
    for query in sample().flat_map(|input| input.request.queries) {
        assert!(url.is_match(&query.url), "{:?}", query.url);
    }
}

#[test]
fn most_inputs_are_small_and_each_family_gets_both_verdicts_often() {
    let small = sample().filter(|input| input.request.robots.len() < 200);
    assert!(small.count() > 9000);
    for family in Family::VARIANTS {
        let verdicts: Vec<_> = (0..200)
            .map(|index| family.numbered(1, index))
            .flat_map(|Request { robots, queries }| {
                queries.into_iter().map(move |query| allows(&robots, &query))
            })
            .collect();
        let percent = verdicts.iter().filter(|&&allowed| allowed).count() * 100 / verdicts.len();
        assert!((15..=85).contains(&percent), "{family}: {percent}% allowed");
    }
}

#[test]
fn derives_a_match_and_a_near_miss() {
    for (pattern, matching, near_miss) in [
        ("/shop/", Some("/shop/"), Some("/shop")),
        ("/*.gif$", Some("/x.gif"), Some("/x.gifx")),
        ("/*x$", Some("/xx"), Some("/xxy")),
        ("*?id=*", Some("/x?id=x"), Some("/x?id")),
        ("/café", Some("/caf%C3%A9"), Some("/caf")),
        ("/a b%2F%", Some("/a%20b%2F%25"), Some("/a%20b")),
        ("/", Some("/"), None),
        ("/*", Some("/x"), None),
        ("*", Some("/x"), None),
        ("shop", None, None),
        ("", None, None),
    ] {
        assert_eq!(matching_path(pattern.as_bytes()).as_deref(), matching);
        assert_eq!(near_miss_path(pattern.as_bytes()).as_deref(), near_miss);
    }
}

#[test]
fn the_sweep_covers_the_bound_that_it_states() {
    let files: HashSet<_> =
        (0..).map_while(sweep::numbered).map(|request| request.robots).collect();
    // Patterns of 1 to 5 symbols with two starts, and both orders of pairs of 1 to 3 symbols.
    assert_eq!(files.len(), 2 * 781 + 2 * 31 * 31);
    assert_eq!(files.len() as u64, sweep::count());
    let bound = |single, pair| sweep::Bound { single, pair };
    assert_eq!(sweep::covered(1), bound(0, 0));
    assert_eq!(sweep::covered(2), bound(1, 0));
    assert_eq!(sweep::covered(sweep::count() - 1), bound(4, 3));
    assert_eq!(sweep::covered(sweep::count()), bound(5, 3));
    assert_eq!(sweep::numbered(0).unwrap().queries.len(), 1 + 3 + 9 + 27 + 81);
}

#[test]
fn each_fault_of_the_model_is_set_off() {
    let profile = Profile::Rfc9309;
    // No URL has a stray `%`.
    let left_to_diagnosis = [Quirk::StrayPercentAllowsUrl, Quirk::StrayPercentBlocksUrl];
    let faults = Quirk::all()
        .filter(|quirk| quirk.kind() == Kind::Fault && !left_to_diagnosis.contains(quirk));
    let mut unseen =
        faults.map(|fault| (fault, profiles::quirks(profile) | fault.needs())).collect_vec();
    for index in 0..40_000 {
        let requests = [Generated::numbered(0, index).request, cases::numbered(0, index)];
        let inputs = requests.iter().flat_map(Request::inputs).collect_vec();
        unseen.retain(|&(fault, without)| {
            !inputs.iter().any(|input| {
                let outcome = model::evaluate(without | fault, input);
                outcome != model::evaluate(without, input)
                    && !Judge::of(profile, input).conforms(&input.url, outcome)
            })
        });
    }
    let unseen = unseen.iter().map(|(fault, _)| fault).join(", ");
    assert!(unseen.is_empty(), "no input shows {unseen}");
}
