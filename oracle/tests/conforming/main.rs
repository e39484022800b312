//! The judge must accuse no conforming parser.
//!
//! The parsers here were written, by a language model, from the RFC and the rulings alone. Each takes
//! other readings of the open questions for each value of `variant`. Do not bend one to the judge.

mod cautious;
mod eager;
mod repairing;
mod strict;
mod textual;

use bstr::ByteSlice;
use repcheck_cases::{Profile, Suite, Verdict};
use repcheck_oracle::generate::{Generated, cases};
use repcheck_oracle::{Judge, Request};

/// `REPCHECK_INPUTS` asks for another number.
const INPUTS: u64 = 15_000;

fn assert_never_accused(allows: fn(&[u8], &str, &str, u32) -> bool) {
    let inputs = std::env::var("REPCHECK_INPUTS").map_or(INPUTS, |number| number.parse().unwrap());
    let suite = Suite::builtin();
    let generated = (0..inputs).map(|index| match index % 16 {
        0 => cases::numbered(9309, index),
        _ => Generated::numbered(9309, index).request,
    });
    let mut random = fastrand::Rng::with_seed(1);
    let mut accusations = Vec::new();
    for request in suite.cases().iter().map(Request::from).chain(generated) {
        let variant = random.u32(..);
        for (agent, queries) in request.by_agent() {
            let judge = Judge::new(Profile::Rfc9309, &request.robots, agent);
            for url in queries.iter().map(|query| &query.url) {
                let verdict = Verdict::from_allowed(allows(&request.robots, agent, url, variant));
                if !judge.conforms(url, verdict.into()) {
                    let robots = format!("{:?}", request.robots.as_bstr());
                    accusations.push(format!(
                        "{robots:.600} {agent} {url:.100}: {verdict} in variant {:012b}",
                        variant & 0xFFF
                    ));
                }
            }
        }
    }
    accusations.sort_by_key(String::len);
    let shown = accusations[..accusations.len().min(12)].join("\n");
    assert!(accusations.is_empty(), "{} accusations:\n{shown}", accusations.len());
}

#[test]
fn the_cautious_parser_is_never_accused() {
    assert_never_accused(cautious::allows);
}

#[test]
fn the_eager_parser_is_never_accused() {
    assert_never_accused(eager::allows);
}

#[test]
fn the_repairing_parser_is_never_accused() {
    assert_never_accused(repairing::allows);
}

#[test]
fn the_strict_parser_is_never_accused() {
    assert_never_accused(strict::allows);
}

#[test]
fn the_textual_parser_is_never_accused() {
    assert_never_accused(textual::allows);
}
