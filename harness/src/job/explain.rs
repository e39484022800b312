//! Experiments on a parser, which test the causes that the model names and find cures for the rest.

use itertools::{Itertools, izip};
use repcheck_cases::Profile;
use repcheck_oracle::fit::intermittent;
use repcheck_oracle::model::{self, Quirks, profiles};
use repcheck_oracle::{Cause, Input, Judge, Observation, Outcome, Request, cure};

use crate::format::{Answer, Cure, Diagnosis};
use crate::subject::{Halt, Implementation};
use crate::sys::interrupt;

/// An experiment asks about a dozen copies of a file, which for larger ones would outlast the run.
const MOST_BYTES: usize = 64 << 10;
/// How many divergences are tried at a time, and how many on a parser that is slow to ask.
const MOST_TRIED: usize = 5000;
const MOST_IF_SLOW: usize = 8;
const BATCH: usize = 64;

/// Asks about some inputs, and says for each whether the parser is right, unless it is not supported.
pub type Ask<'a> = &'a mut dyn FnMut(&[&Input]) -> Result<Vec<Option<bool>>, Halt>;

/// Why a parser diverges on an input.
#[derive(Clone, Debug, Default)]
pub struct Explanation {
    pub causes: Vec<Cause>,
    /// Where there is no cause.
    pub cure: Option<Cure>,
    /// The input without what sets off the causes that the model names, if the parser is still wrong.
    pub remainder: Option<Input>,
}

/// What experiments start from.
pub struct ModelPair {
    pub profile: Profile,
    /// The model of the parser.
    pub fitted: Quirks,
    /// The model of what it is held to.
    pub standard: Quirks,
}

/// Explains each of the `divergences` of a parser that has been diagnosed.
pub fn divergences(
    parser: &mut dyn Implementation,
    diagnosis: &Diagnosis,
    divergences: &[&Observation],
) -> Result<Vec<Explanation>, Halt> {
    let (profile, fitted) = (diagnosis.profile, diagnosis.quirks());
    let pair = ModelPair { profile, fitted, standard: profiles::without_faults(profile, fitted) };
    let by_model = |seen: &&Observation| {
        let causes = diagnosis.causes(profile, &seen.input, seen.outcome);
        interrupt::check().map(|()| Explanation { causes, ..Explanation::default() })
    };
    let mut explanations: Vec<_> = divergences.iter().map(by_model).try_collect()?;
    let most = if parser.is_slow() { MOST_IF_SLOW } else { MOST_TRIED };
    let tried = (divergences.iter().zip(&mut explanations))
        .filter(|(seen, _)| is_cheap(&seen.input, seen.outcome))
        .map(|(seen, explanation)| (&seen.input, explanation))
        .sorted_by_key(|(_, explanation)| explanation.causes.len())
        .take(most);
    pair.experiment(tried.collect(), &mut |inputs| {
        let requests = inputs.iter().map(|&input| Request::from(input.clone())).collect_vec();
        let answers = parser.answer(&requests)?.into_iter().flat_map(|reply| reply.answers);
        let is_right = |(&input, answer): (&&Input, Answer)| {
            (answer.outcome != Outcome::Unsupported)
                .then(|| Judge::of(profile, input).conforms(&input.url, answer.outcome))
        };
        Ok(inputs.iter().zip(answers).map(is_right).collect())
    })?;
    Ok(explanations)
}

/// Whether it can be tried among many. A breakdown would cost a restart at each step.
pub fn is_cheap(input: &Input, outcome: Outcome) -> bool {
    input.size() <= MOST_BYTES && !outcome.is_breakdown()
}

impl ModelPair {
    /// Takes away the causes that do not stand the test, and seeks a cure where there are none.
    pub fn experiment(
        &self,
        mut all: Vec<(&Input, &mut Explanation)>,
        ask: Ask,
    ) -> Result<(), Halt> {
        for batch in all.chunks_mut(BATCH) {
            self.test_causes(batch, ask)?;
            let unexplained = batch.iter_mut().filter(|(_, it)| it.causes.is_empty()).collect_vec();
            let inputs =
                unexplained.iter().map(|(input, it)| it.remainder.as_ref().unwrap_or(input));
            let cures = self.cures(&inputs.collect_vec(), ask)?;
            for ((_, explanation), cure) in unexplained.into_iter().zip(cures) {
                explanation.cure = cure;
            }
        }
        Ok(())
    }

    /// A rewrite that makes the model right must make the parser right.
    fn test_causes(&self, all: &mut [(&Input, &mut Explanation)], ask: Ask) -> Result<(), Halt> {
        let is_right = |input: &Input| {
            let [always, standard] =
                [self.fitted, self.standard].map(|it| it - intermittent::QUIRKS);
            let models = [self.fitted, always, standard].into_iter().dedup();
            models.map(|quirks| model::evaluate(quirks, input)).all_equal()
        };
        let is_testable = |causes: &[Cause]| {
            !causes.is_empty() && causes.iter().all(|it| !intermittent::QUIRKS.contains(it.quirk()))
        };
        let (tested, twins): (Vec<_>, Vec<_>) = (all.iter_mut())
            .filter(|(_, explanation)| is_testable(&explanation.causes))
            .filter_map(|(input, it)| Some((it, cure::first_alone(self.profile, input, is_right)?)))
            .unzip();
        let are_right = ask_any(&twins.iter().collect_vec(), ask)?;
        for (explanation, twin, is_right) in izip!(tested, twins, are_right) {
            if is_right == Some(false) {
                **explanation = Explanation { remainder: Some(twin), ..Explanation::default() };
            }
        }
        Ok(())
    }

    /// For each of the `inputs`, the first of the rewrites in turn after which the parser is right.
    pub fn cures(&self, inputs: &[&Input], ask: Ask) -> Result<Vec<Option<Cure>>, Halt> {
        let steps = inputs.iter().map(|input| cure::steps(self.profile, input)).collect_vec();
        let asked = steps.iter().flatten().map(|(_, step)| step).collect_vec();
        let mut are_right = ask_any(&asked, ask)?.into_iter();
        let first_right = |(&input, steps): (&&Input, &Vec<(cure::Rewrite, Input)>)| {
            let own = are_right.by_ref().take(steps.len()).collect_vec();
            let place = own.iter().position(|&is_right| is_right == Some(true))?;
            let wrong = place.checked_sub(1).map_or(input, |before| &steps[before].1).clone();
            let (rewrite, right) = steps[place].clone();
            Some(Cure { name: rewrite.to_string(), wrong, right })
        };
        Ok(inputs.iter().zip(&steps).map(first_right).collect())
    }
}

fn ask_any(inputs: &[&Input], ask: Ask) -> Result<Vec<Option<bool>>, Halt> {
    if inputs.is_empty() { Ok(Vec::new()) } else { ask(inputs) }
}
