//! All the parsers of a survey, put to a batch of sites. Identical files are asked about once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use itertools::{Itertools, chain};
use repcheck_oracle::Outcome;

use super::differences::Compared;
use super::divergences::Row;
use super::parser::{Answered, SurveyedParser};
use super::questions::Search;
use super::site::Site;
use crate::format::Plan;
use crate::sys::interrupt::Interrupted;
use crate::sys::threads;

/// When the results that are kept come to about so many bytes, they are forgotten. A common file
/// soon comes again.
const KEPT_BYTES: usize = 32 << 20;
/// About what is kept for a site, for each parser on it, and for each row besides its URL.
const PART_BYTES: usize = 256;

pub struct Panel<'a> {
    pub(super) plan: &'a Plan,
    pub(super) parsers: Vec<SurveyedParser>,
    pub(super) against: Option<SurveyedParser>,
    /// One for each parser, and then for `against`.
    searches: Vec<Search>,
    kept: Mutex<Kept>,
}

/// What the parsers made of one file.
pub struct Assessed {
    /// One for each parser. With `--against`, its rows are the differences.
    pub answered: Vec<Answered>,
    pub disagreements: Vec<Row>,
}

#[derive(Default)]
struct Kept {
    by_key: HashMap<u128, Arc<Assessed>>,
    bytes: usize,
}

impl<'a> Panel<'a> {
    pub fn new(
        plan: &'a Plan,
        parsers: Vec<SurveyedParser>,
        against: Option<SurveyedParser>,
    ) -> Self {
        let searches = match &against {
            // Parsers that are compared must get the same queries.
            Some(against) => {
                vec![SurveyedParser::search(chain(&parsers, [against])); parsers.len() + 1]
            }
            None => parsers.iter().map(|parser| SurveyedParser::search([parser])).collect(),
        };
        Self { plan, parsers, against, searches, kept: Mutex::default() }
    }

    pub fn all(&self) -> impl Iterator<Item = &SurveyedParser> {
        chain(&self.parsers, &self.against)
    }

    pub fn can_disagree(&self) -> bool {
        self.parsers.len() > 1 && self.against.is_none()
    }

    /// One for each of `sites`.
    pub fn assess(&self, sites: &[Site]) -> Result<Vec<Arc<Assessed>>, Interrupted> {
        let keys = sites.iter().map(Site::key).collect_vec();
        let mut found: HashMap<_, _> = {
            let kept = self.kept();
            keys.iter().filter_map(|key| Some((*key, kept.by_key.get(key)?.clone()))).collect()
        };
        let new = keys.iter().zip(sites).filter(|(key, _)| !found.contains_key(key));
        let (new_keys, new): (Vec<u128>, Vec<_>) = new.unique_by(|(key, _)| *key).unzip();
        let assessed = self.ask(&new)?;
        let mut kept = self.kept();
        for (key, assessed) in new_keys.into_iter().zip(assessed.into_iter().map(Arc::new)) {
            kept.insert(key, assessed.clone());
            found.insert(key, assessed);
        }
        Ok(keys.iter().map(|key| found[key].clone()).collect())
    }

    fn ask(&self, sites: &[&Site]) -> Result<Vec<Assessed>, Interrupted> {
        let parsers = self.all().zip(&self.searches).collect_vec();
        let answered = threads::map(parsers, usize::MAX, |(parser, search)| {
            parser.survey(sites, self.plan, search)
        });
        let mut answered: Vec<_> = answered.into_iter().map_ok(Vec::into_iter).try_collect()?;
        let assess = |site: &&Site| {
            self.compare(site, answered.iter_mut().filter_map(Iterator::next).collect())
        };
        Ok(sites.iter().map(assess).collect())
    }

    fn compare(&self, site: &Site, mut answered: Vec<Answered>) -> Assessed {
        // Without `--against`, only the common queries are compared.
        let no_search = Search::default();
        let search = self.against.as_ref().and(self.searches.first()).unwrap_or(&no_search);
        let compared = Compared::new(site, self.plan, search);
        if let Some(against) = answered.pop_if(|_| self.against.is_some()) {
            for own in &mut answered {
                own.rows = compared.differences(own, &against);
                // What either was not asked, or cannot be, was not compared.
                own.unasked = own.unasked.max(against.unasked);
                let pairs = own.outcomes.iter_mut().zip(&against.outcomes);
                pairs
                    .filter(|(_, other)| **other == Outcome::Unsupported)
                    .for_each(|(own, other)| *own = *other);
            }
        }
        let disagreements = self.can_disagree().then(|| compared.disagreements(&answered));
        Assessed { answered, disagreements: disagreements.unwrap_or_default() }
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Kept {
    fn insert(&mut self, key: u128, assessed: Arc<Assessed>) {
        let rows = chain(assessed.answered.iter().flat_map(|it| &it.rows), &assessed.disagreements);
        let sizes = chain!(
            [0],
            assessed.answered.iter().map(|it| it.outcomes.len()),
            rows.map(|row| row.query.url.len())
        );
        self.bytes += sizes.map(|size| size + PART_BYTES).sum::<usize>();
        if self.bytes > KEPT_BYTES {
            *self = Self::default();
        }
        self.by_key.insert(key, assessed);
    }
}
