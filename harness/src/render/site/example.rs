//! An input with its answer. Every page shows it so.

use maud::{Html, html};
use repcheck_cases::{Case, Check, Expect, Profile};

use super::html::{bold, code, fact, small};
use super::parts::profile_name;
use crate::format::{Answer, Basis, Grounds};
use crate::render::{crawl, example};
use crate::report::{Example, Source};
use crate::sys::visible::{self, Row};

pub fn example(example: &Example<'_>, profile: Profile) -> Html {
    let Example { input, source, expected, answer, grounds } = example;
    let cited = example.cited_lines();
    let facts = html! {
        (question(&input.agent, &input.url))
        @if let Source::Site(site) = source && site.basis == Basis::Derived {
            (fact("", small("Derived from a rule; the page may not exist.")))
        }
        (expectation(*expected, example.is_scenario(), grounds.as_ref()))
        (fact("Actual", self::answer(answer, *expected, example.is_scenario())))
        @if let Source::Check { check, .. } = source { (other_profile(check, profile, example.is_scenario())) }
    };
    match source {
        Source::Check { case, .. } => beside(setting(case, &cited, cited.first()), facts),
        Source::Generated => beside(robots(&input.robots, &cited, cited.first()), facts),
        Source::Site(_) => html! { dl { (facts) } },
    }
}

/// A file, with `facts` beside it.
pub fn beside(file: Html, facts: Html) -> Html {
    html! {
        div.exhibit {
            (file)
            dl { (facts) }
        }
    }
}

/// A robots.txt with line numbers. The `cited` lines are never left out, and `focus` is marked.
pub fn robots(bytes: &[u8], cited: &[usize], focus: Option<&usize>) -> Html {
    html! {
        div.robots role="group" aria-label="robots.txt" {
            @if bytes.is_empty() { div.gap { "An empty file" } }
            @for row in visible::listing(bytes, cited) {
                @match row {
                    Row::Line { number, text } => {
                        div.focus[Some(&number) == focus] data-line=(number) { (code(text)) }
                    }
                    Row::Gap(lines) => div.gap { (example::left_out(lines, bytes)) },
                }
            }
        }
    }
}

/// What the server of a scenario does, and the file of `case`.
pub fn setting(case: &Case, cited: &[usize], focus: Option<&usize>) -> Html {
    html! {
        div.setting {
            @if case.server.is_some() {
                dl.robots { @for (label, line) in crawl::script(case) { (fact(label, code(line))) } }
            }
            @if case.server.is_none() || !case.robots.is_empty() {
                (robots(&case.robots.bytes(), cited, focus))
            }
        }
    }
}

pub fn question(agent: &str, url: &str) -> Html {
    html! {
        (fact("Agent", code(visible::brief(agent))))
        (fact("URL", code(visible::brief(url))))
    }
}

pub fn expectation(expected: Expect, in_scenario: bool, grounds: Option<&Grounds>) -> Html {
    fact(
        "Expected",
        html! { (bold(crawl::duty(expected, in_scenario))) @if let Some(it) = grounds { " " (why(&it.why)) } },
    )
}

/// The reference's reason for a verdict, in which backticks mark a rule as code.
fn why(reason: &str) -> Html {
    let reason = visible::text(reason);
    let quoted =
        reason.split_once('`').and_then(|(before, rest)| Some((before, rest.rsplit_once('`')?)));
    match quoted {
        Some((before, (rule, after))) => small(html! { (before) (code(rule)) (after) }),
        None => small(reason),
    }
}

/// What the other profile expects, where that differs.
pub fn other_profile(check: &Check, profile: Profile, in_scenario: bool) -> Html {
    const RAW_URL: &str = "Google’s library leaves it to its caller to normalise such a URL, \
                           so this says nothing about Googlebot.";
    let (other, is_raw) = (check.expected(profile.other()), check.has_raw_url());
    html! {
        @if other != check.expected(profile) {
            (fact(profile_name(profile.other()), html! { (crawl::duty(other, in_scenario)) @if is_raw { " " (small(RAW_URL)) } }))
        }
    }
}

pub fn answer(answer: &Answer, expected: Expect, in_scenario: bool) -> Html {
    let (class, mark) =
        if answer.outcome.passes(expected) { ("pass", "✓ ") } else { ("fail", "✗ ") };
    html! {
        span.verdict.(class) { (mark) (crawl::deed(answer.outcome, in_scenario)) }
        @if let Some(message) = &answer.message { " " (small(visible::text(message))) }
    }
}
