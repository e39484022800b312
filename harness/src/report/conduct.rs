//! What a reader wants to know of a crawler, from its setup and a few of the built-in scenarios.

use repcheck_oracle::Outcome;

use super::{Comparison, Release, Scores};
use crate::format::{Identity, Naming, Reach, Results, Run};

pub const QUESTIONS: [&str; 7] = [
    "Obeys robots.txt",
    "Under the name",
    "Checks of rules",
    "After a 5xx",
    "Page redirects",
    "Crawl-delay",
    "Fetches the file",
];

/// The other checks of redirects, besides the plainest.
const PAGE_REDIRECTS: [&str; 4] = [
    "fetch-page-redirect-chain:/closed",
    "fetch-page-redirect-to-host:https://other.example.com/private",
    "fetch-page-redirect-to-port:https://example.com:8181/private",
    "fetch-start-redirect:/closed.html",
];

/// The answer to one of the questions.
pub struct Remark {
    pub words: String,
    pub is_fault: bool,
}

/// A remark for each question, where its scenario was run and applies.
pub type Conduct = [Option<Remark>; QUESTIONS.len()];

pub fn of_run(results: &Results, run: &Run) -> Conduct {
    let outcome = |id: &str| results.judged(run).find(|it| it.check.id == id).map(|it| it.outcome);
    conduct(&run.implementation, &[run], &Scores::of_run(results, run), &outcome)
}

pub fn of_release(all: &Comparison<'_>, release: &Release<'_>) -> Conduct {
    let outcome = |id: &str| release.outcome(all.checks.iter().find(|it| it.check.id == id)?);
    conduct(release.identity, &release.runs, &release.scores, &outcome)
}

fn conduct(
    identity: &Identity,
    runs: &[&Run],
    scores: &Scores<'_>,
    outcome: &dyn Fn(&str) -> Option<Outcome>,
) -> Conduct {
    // Each of these checks expects that its URL is left alone.
    let remark = |id: &str, kept: &str, broken: &str| match outcome(id)? {
        Outcome::Disallow => Some(fine(kept)),
        Outcome::Allow => Some(fault(broken)),
        Outcome::Crash => Some(fault("crashes")),
        Outcome::Inapplicable | Outcome::Unsupported => None,
        _ => Some(fine("inconclusive")),
    };
    let setup = identity.crawler.as_ref();
    let obeys = match setup.and_then(|it| it.switch.as_ref()) {
        Some(switch) => format!("only with {switch}"),
        None if setup.is_some() && identity.arguments.is_release() => "by default".to_owned(),
        None => "yes".to_owned(),
    };
    let own_group = |name: &str| {
        let broken = match outcome("fetch-own-group-case:/mine") {
            Some(Outcome::Allow) => format!("ignores the group for {name}"),
            _ => format!("misses the group for {name} after one for *"),
        };
        remark("fetch-own-group:/mine", name, &broken)
    };
    let name = setup.and_then(|setup| match &setup.naming {
        Naming::Given => own_group("the name it is given"),
        Naming::Own(name) => own_group(name),
        Naming::OnlyStar => Some(fine("obeys only *")),
        Naming::Unknown => None,
    });
    let rules = scores.by_topic.get("rules").filter(|score| score.passed + score.failed > 0);
    let rules = rules.map(|score| match score.failed {
        0 => fine(&format!("passes all {}", score.passed)),
        failed => fault(&format!("fails {failed} of {}", score.passed + failed)),
    });
    let redirects = match outcome("fetch-page-redirect:/closed") {
        Some(Outcome::Inapplicable) => Some(fine("not followed")),
        _ if outcome("fetch-page-redirect:/closed") == Some(Outcome::Disallow)
            && PAGE_REDIRECTS.iter().any(|id| outcome(id) == Some(Outcome::Allow)) =>
        {
            Some(fault("not all checked"))
        }
        _ => remark("fetch-page-redirect:/closed", "checked", "not checked"),
    };
    let goes_on = match setup.map(|it| it.reach) {
        Some(Reach::Fetcher) => "fetches anyway",
        _ => "keeps crawling",
    };
    let mut delays = runs.iter().rev().flat_map(|run| &run.crawl_delays);
    let delay = delays.find(|delay| delay.case == "fetch-delay");
    let fetches = runs.iter().rev().find_map(|run| run.fetches.get("fetch-count"));
    [
        remark("fetch-plain-rule:/closed", &obeys, "no"),
        name,
        rules,
        remark("fetch-status-503:/page", "stops", goes_on),
        redirects,
        delay.map(|delay| fine(if delay.seconds.is_some() { "waits" } else { "does not wait" })),
        fetches.map(|count| {
            fine(&if *count == 1 { "once".to_owned() } else { format!("{count} times") })
        }),
    ]
}

fn fine(words: &str) -> Remark {
    Remark { words: words.to_owned(), is_fault: false }
}

fn fault(words: &str) -> Remark {
    Remark { words: words.to_owned(), is_fault: true }
}
