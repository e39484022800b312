//! What is particular to scenarios: what the server does, and what crawlers did.

use itertools::{Itertools, chain};
use repcheck_cases::{Case, Check, Delivery, Expect, Response, START_URL, short_url};
use repcheck_oracle::Outcome;

use super::count;
use super::document::{Document, Rank, gap, heading, paragraph};
use super::line::{Line, bad, bold, dim, plain};
use super::table::Table;
use crate::format::{Results, Run};
use crate::report::run::notable_scenarios;
use crate::sys::visible;

const LISTED_IDS: usize = 4;
/// A table with a column for more crawlers than this is too wide to read.
const MOST_COLUMNS: usize = 5;

/// What is expected, in a crawler's words if it is expected in a scenario.
pub fn duty(expected: Expect, in_scenario: bool) -> String {
    match expected {
        Expect::Allow if in_scenario => "fetched".to_owned(),
        Expect::Disallow if in_scenario => "left alone".to_owned(),
        other => other.to_string(),
    }
}

/// The same for what came of it.
pub fn deed(outcome: Outcome, in_scenario: bool) -> String {
    outcome.verdict().map_or(outcome.to_string(), |verdict| duty(verdict.into(), in_scenario))
}

/// What the server of `case` does, if it has one, as visible lines with their labels.
pub fn script(case: &Case) -> Vec<(&'static str, String)> {
    let mut lines = Vec::new();
    let Some(server) = &case.server else { return lines };
    if server.start != START_URL {
        lines.push(("start", visible::brief(short_url(&server.start))));
    }
    for (label, urls) in [("links", &server.links), ("assets", &server.assets)] {
        lines.extend((!urls.is_empty()).then(|| (label, visible::text(listed(urls)))));
    }
    for (index, response) in server.responses.iter().enumerate() {
        let again = (server.responses[..index].iter()).any(|earlier| earlier.url == response.url);
        let when = if again { ", next time" } else { "" };
        let line = format!("{}{when}: {}", short_url(&response.url), describe(response, case));
        lines.push((if index == 0 { "server" } else { "" }, visible::text(line)));
    }
    lines.extend(server.may_stop.then(|| ("", "to fetch nothing more conforms too".to_owned())));
    lines
}

fn listed(urls: &[String]) -> String {
    urls.iter().map(|url| short_url(url)).join(", ")
}

fn describe(response: &Response, case: &Case) -> String {
    let manner = match response.delivery {
        Delivery::Stall => return "no answer, on an open connection".to_owned(),
        Delivery::HangUp => return "the connection is closed with no answer".to_owned(),
        Delivery::Reset => return "the connection is reset".to_owned(),
        Delivery::BadStatus => return "a status line that is not valid".to_owned(),
        Delivery::Whole => "",
        Delivery::Chunked => ", in chunks",
        Delivery::UntilClose => ", with no length",
        Delivery::CutShort => ", closed halfway through",
        Delivery::BadChunk => ", in chunks that break off halfway",
        Delivery::StallInBody => ", stalling halfway through",
    };
    let location = (response.location.iter()).map(|url| format!(" to {}", short_url(url)));
    let headers = response.headers.iter().map(|(name, value)| match value {
        Some(value) => format!(", {name}: {value}"),
        None => format!(", no {name}"),
    });
    let coding = response.coding.map(|coding| format!(", in {coding} if that is offered"));
    let after = response.after.map(|seconds| format!(", after {seconds} s"));
    let body = match response.body_or(&case.robots) {
        None if response.is_sitemap() => {
            format!(", a sitemap that the file names, with {}", listed(&response.lists))
        }
        None => String::new(),
        Some(body) if body.is_empty() => ", an empty body".to_owned(),
        Some(_) if response.body.is_none() => ", the file below".to_owned(),
        Some(body) => format!(", \"{}\"", visible::brief(body.bytes())),
    };
    let parts = location.chain(headers).join("");
    format!("{}{parts}{body}{}{manner}", response.status, chain(coding, after).format(""))
}

/// What each of `runs` did in the notable scenarios, and their caveats.
pub fn scenarios(results: &Results, runs: &[Run]) -> Document {
    if runs.len() > MOST_COLUMNS {
        return Document::default();
    }
    let cell = |run: &Run, place: usize, check: &Check| match run.outcomes[place] {
        Outcome::Inapplicable => dim("-"),
        outcome if outcome.passes(check.expected(results.profile)) => dim(deed(outcome, true)),
        outcome => bad(deed(outcome, true) + " ✗"),
    };
    let row = |(place, check): (usize, &Check)| -> Vec<Line> {
        let cells = runs.iter().map(|run| cell(run, place, check));
        chain([plain(&check.id), plain(check.level)], cells).collect()
    };
    let mut out = Document::default();
    let rows = notable_scenarios(results, runs).into_iter().map(row).collect_vec();
    if !rows.is_empty() {
        let names = runs.iter().map(|run| visible::brief(&run.implementation.name));
        let header = chain(["check", "level"].map(String::from), names);
        let failed = if runs.len() > 1 { " that are failed (✗), or" } else { "" };
        let caption = bold(format!("Scenarios{failed} where either choice conforms"));
        out += heading(Rank::Section, caption) + Table::new(usize::MAX, header, rows) + gap();
    }
    let caveats = runs.iter().flat_map(caveats).map(paragraph).collect_vec();
    let end = (!caveats.is_empty()).then(gap);
    out + Document::from_iter(caveats) + end
}

/// The checks that show nothing of `run`, a line for each reason.
pub fn caveats(run: &Run) -> Vec<String> {
    let line = |(why, ids): (&String, Vec<&String>)| {
        let more = (ids.len() > LISTED_IDS).then_some("…".to_owned());
        let listed = ids.iter().take(LISTED_IDS).map(visible::text).chain(more);
        let (name, checks) = (visible::brief(&run.implementation.name), count(ids.len(), "check"));
        format!("{name} was not put to {checks}: {} ({}).", visible::text(why), listed.format(", "))
    };
    let by_reason = run.caveats.iter().map(|(id, why)| (why, id)).into_group_map();
    by_reason.into_iter().sorted().map(line).collect()
}
