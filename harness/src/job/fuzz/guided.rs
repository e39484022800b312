//! The library side of the coverage-guided targets in `fuzz/`.

use arbitrary::{Arbitrary, Unstructured};
use bstr::ByteSlice;
use itertools::{Itertools, iproduct, izip};
use repcheck_cases::{DEFAULT_AGENT, ORIGIN, Profile};
use repcheck_oracle::fit::Effort;
use repcheck_oracle::generate::{Family, Generated, matching_path, near_miss_path};
use repcheck_oracle::model::{self, Quirks, profiles};
use repcheck_oracle::shrink::parts::{lines, path_start};
use repcheck_oracle::{Query, Request};
use strum::{EnumString, VariantArray};

use super::collector::Collector;
use super::plan::{self, Batch};
use super::{Options, Parsers};
use crate::format::Finding;
use crate::subject::reference::Reference;
use crate::subject::{Halt, Implementation, InProcess};
use crate::sys::visible;

/// The most agents, and the most paths, that are taken from a raw file.
const MOST_FROM_FILE: usize = 4;
/// Room for each outcome, as predicted by the model and not.
const SIGNALS_PER_QUIRK: usize = 16;
/// Every signal is below this.
pub const SIGNALS: usize = (Quirks::variant_count() as usize + 1) * SIGNALS_PER_QUIRK;

/// A target whose inputs are requests. Its name is that of its folder of artifacts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Target {
    LongestMatch,
    Wildcards,
    RawBytes,
    Crates,
    Adapter,
}

impl Target {
    /// The request that libFuzzer's `bytes` stand for.
    pub fn request(self, bytes: &[u8]) -> Request {
        let mut choices = Unstructured::new(bytes);
        match self {
            Self::LongestMatch => Family::LongestMatch.request(&mut choices),
            Self::Wildcards => Family::Wildcards.request(&mut choices),
            Self::RawBytes => around(bytes),
            Self::Crates | Self::Adapter => match Generated::arbitrary(&mut choices) {
                // libFuzzer would dwell on them, and it cannot get past a hang in a linked crate.
                Ok(input) if !input.family.is_stress() => input.request,
                _ => Request::default(),
            },
        }
    }
}

/// Queries for the agents and patterns in `robots`, and for what its `url:` and `crawler:` lines say.
fn around(robots: &[u8]) -> Request {
    let (mut agents, mut paths) = (Vec::new(), Vec::new());
    for line in lines(robots) {
        let value = &robots[line.value.clone()];
        let whole = robots[line.whole.clone()].trim_end_with(|c| c == '\r' || c == '\n');
        if let Some(path) = whole.strip_prefix(b"url: /") {
            paths.push(format!("/{}", path.as_bstr()));
        } else if let Some(crawler) =
            whole.strip_prefix(b"crawler: ").or(line.is_agent().then_some(value))
        {
            agents.push(crawler.to_str_lossy().into_owned());
        } else if line.is_rule() {
            paths.extend(matching_path(value).into_iter().chain(near_miss_path(value)));
        }
    }
    let agents = [DEFAULT_AGENT.to_owned()].into_iter().chain(agents).unique().take(MOST_FROM_FILE);
    let paths = paths.into_iter().chain(["/".to_owned()]).unique().take(MOST_FROM_FILE);
    let query = |(agent, path)| Query { agent, url: format!("{ORIGIN}{path}") };
    Request { robots: robots.to_vec(), queries: iproduct!(agents, paths).map(query).collect() }
}

/// Panics unless the reference answers as the model does, in both profiles.
pub fn assert_reference_equals_model(request: &Request) {
    for &profile in Profile::VARIANTS {
        let reference = Reference::new(profile).reply(request).answers;
        let modelled =
            InProcess::model(profiles::quirks(profile)).answer(std::slice::from_ref(request));
        let modelled = &modelled.expect("the model always answers")[0].answers;
        for (query, reference, modelled) in izip!(&request.queries, &reference, modelled) {
            assert!(
                reference == modelled,
                "under {profile} the reference says {reference} and the model {modelled}: \
                 {query:?} in \"{}\"",
                visible::text(&request.robots),
            );
        }
    }
}

/// The path and query of a generated `url`, for a library that takes no more.
pub fn path_and_query(url: &str) -> String {
    let path = url[path_start(url)..].split('#').next().unwrap_or_default();
    format!("/{}", path.strip_prefix('/').unwrap_or(path))
}

/// A parser that is judged one request at a time, as `repcheck fuzz` would judge it.
pub struct Watch(Collector);

impl Watch {
    /// Fits the model to `parser`.
    pub fn new(
        parser: Box<dyn Implementation>,
        profile: Profile,
        effort: Effort,
    ) -> Result<Self, Halt> {
        let options = Options { profile, effort, ..Options::default() };
        super::open(Parsers { subject: parser, against: None }, &options).map(Self)
    }

    /// The findings that `request` is the first to show.
    ///
    /// A parser in another process has no coverage to show. In its place, `signal` hears a number
    /// for each choice that the model faced, joined with the outcome that the parser gave.
    pub fn check(
        &mut self,
        request: Request,
        mut signal: impl FnMut(usize),
    ) -> Result<&[Finding], Halt> {
        let collector = &mut self.0;
        let known = collector.results.findings.len();
        let mut batch = Batch::from_iter(plan::given(vec![request]));
        collector.skips.remove_from(&mut batch);
        let answers = collector.shrinker.parsers.ask(&batch.requests)?;
        for (input, answers) in batch.requests[0].inputs().zip(&answers[0]) {
            let outcome = answers.own.outcome;
            let (predicted, consulted) =
                model::trace(collector.shrinker.models.pair.fitted, &input);
            let column = outcome as usize * 2 + usize::from(predicted == outcome);
            for row in consulted.iter().map(|quirk| quirk as usize + 1).chain([0]) {
                signal(row * SIGNALS_PER_QUIRK + column);
            }
        }
        collector.judge_and_take_in((batch, answers))?;
        collector.close_block()?;
        Ok(&collector.results.findings[known..])
    }
}
