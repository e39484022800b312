//! What is particular to scenarios: what the server does, and what crawlers did.

use itertools::{Itertools, chain};
use repcheck_cases::{Case, Check, Delivery, Response, START_URL, short_url};
use repcheck_oracle::Outcome;

use super::count;
use super::document::{Document, Rank, gap, heading, paragraph};
use super::line::{Line, bad, bold, dim, plain};
use super::table::Table;
use crate::format::{Results, Run};
use crate::report::run::notable_scenarios;
use crate::sys::visible;

const CAPTION: &str = "Scenarios that are failed (✗), or where either choice conforms";
const LISTED_IDS: usize = 4;

/// What the server of `case` does, if it has one, as visible lines with their labels.
pub fn script(case: &Case) -> Vec<(&'static str, String)> {
    let mut lines = Vec::new();
    let Some(server) = &case.server else { return lines };
    if server.start != START_URL {
        lines.push(("start", visible::brief(short_url(&server.start))));
    }
    for (index, response) in server.responses.iter().enumerate() {
        let again = (server.responses[..index].iter()).any(|earlier| earlier.url == response.url);
        let when = if again { ", next time" } else { "" };
        let line = format!("{}{when}: {}", short_url(&response.url), describe(response, case));
        lines.push((if index == 0 { "server" } else { "" }, visible::text(line)));
    }
    lines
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
    let headers = (response.headers.iter()).map(|(name, value)| format!(", {name}: {value}"));
    let body = match response.body_or(&case.robots) {
        None => String::new(),
        Some(body) if body.is_empty() => ", an empty body".to_owned(),
        Some(_) if response.body.is_none() => ", the file below".to_owned(),
        Some(body) => format!(", \"{}\"", visible::brief(body.bytes())),
    };
    let parts = location.chain(headers).join("");
    format!("{}{parts}{body}{manner}", response.status)
}

/// What each of `runs` did in the notable scenarios, and their caveats.
pub fn scenarios(results: &Results, runs: &[Run]) -> Document {
    let cell = |run: &Run, place: usize, check: &Check| {
        let outcome = run.outcomes[place];
        let deed = match outcome {
            _ if run.caveats.contains_key(&check.id) => plain("see below"),
            Outcome::Allow => plain("fetched"),
            Outcome::Disallow => plain("not fetched"),
            other => plain(other),
        };
        if outcome.passes(check.expected(results.profile)) { dim(deed) } else { bad(deed + " ✗") }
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
        out += heading(Rank::Section, bold(CAPTION)) + Table::new(usize::MAX, header, rows) + gap();
    }
    let caveats = runs.iter().flat_map(caveats).map(paragraph).collect_vec();
    let end = (!caveats.is_empty()).then(gap);
    out + Document::from_iter(caveats) + end
}

/// The passes of `run` that show less than their checks set out to, a line for each reason.
pub fn caveats(run: &Run) -> Vec<String> {
    let line = |(why, ids): (&String, Vec<&String>)| {
        let more = (ids.len() > LISTED_IDS).then_some("…".to_owned());
        let listed = ids.iter().take(LISTED_IDS).map(visible::text).chain(more);
        let (name, checks) = (visible::brief(&run.implementation.name), count(ids.len(), "check"));
        format!("{name} passed {checks} where {} ({}).", visible::text(why), listed.format(", "))
    };
    let by_reason = run.caveats.iter().map(|(id, why)| (why, id)).into_group_map();
    by_reason.into_iter().sorted().map(line).collect()
}
