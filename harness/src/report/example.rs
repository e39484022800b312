//! An input with an implementation's answer, as every command shows one.

use repcheck_cases::{Case, Check, Expect, Profile, Verdict};
use repcheck_oracle::Input;

use crate::format::{Answer, Finding, Grounds, Identity, Results, Sample, SiteExample};

pub struct Example<'a> {
    pub input: Input,
    pub source: Source<'a>,
    pub expected: Expect,
    pub answer: Answer,
    /// What the reference makes of it, where that is shown.
    pub grounds: Option<Grounds>,
}

#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// A check, and the results and the implementation whose answer this is.
    Check { case: &'a Case, check: &'a Check, results: &'a Results, by: &'a Identity },
    /// The generator, or the catalogue of quirks.
    Generated,
    /// A real site. A survey keeps the path of its file and not the bytes, so the input has none.
    Site(&'a SiteExample),
}

impl<'a> Example<'a> {
    pub fn of_check(
        (case, check): (&'a Case, &'a Check),
        (results, by): (&'a Results, &'a Identity),
        profile: Profile,
        answer: Answer,
        grounds: Option<Grounds>,
    ) -> Self {
        let (input, source) =
            (Input::of_check(case, check), Source::Check { case, check, results, by });
        Self { input, source, expected: check.expected(profile), answer, grounds }
    }

    fn generated(input: &Input, expected: Expect, answer: Answer) -> Self {
        Self { input: input.clone(), source: Source::Generated, expected, answer, grounds: None }
    }

    pub fn is_scenario(&self) -> bool {
        matches!(self.source, Source::Check { case, .. } if case.server.is_some())
    }

    /// The lines that its grounds cite, the deciding one first.
    pub fn cited_lines(&self) -> Vec<usize> {
        self.grounds.iter().flat_map(Grounds::lines).collect()
    }
}

impl From<&Sample> for Example<'_> {
    fn from(sample: &Sample) -> Self {
        Self::generated(&sample.input, sample.expected, sample.outcome.into())
    }
}

impl From<&Finding> for Example<'_> {
    fn from(finding: &Finding) -> Self {
        let answer = Answer { outcome: finding.outcome, message: finding.message.clone() };
        Self::generated(&finding.input, finding.expected, answer)
    }
}

impl<'a> From<&'a SiteExample> for Example<'a> {
    fn from(site: &'a SiteExample) -> Self {
        let verdict = site.expected.verdict().unwrap_or(Verdict::Allow);
        Self {
            input: Input::new(&[], &site.query),
            source: Source::Site(site),
            expected: verdict.into(),
            answer: site.outcome.into(),
            grounds: Some(Grounds { verdict, line: None, rival: None, why: site.why.clone() }),
        }
    }
}
