//! The URLs to ask one crawler about, on a site that lists none.

use std::collections::HashSet;

use itertools::{Itertools, chain, iproduct};
use repcheck_cases::Verdict;
use strum::VariantArray;

use super::super::urls::{MOST_URL_BYTES, Origin};
use super::forms::Form;
use super::outline::{Group, Rule};
use super::pattern::Cover;
use super::search::Search;

/// A crawler with the same rules as an earlier one is asked about so many of them.
const RULES_IF_REPEATED: usize = 3;
/// How many URLs come from the rules for other crawlers: from each group, and in all.
const FROM_ANOTHER_GROUP: usize = 3;
const FROM_OTHER_GROUPS: usize = 16;
/// How many URLs are matched by an allow and a disallow at once, and how many rules are tried for that.
const MOST_OVERLAPS: usize = 16;
const OVERLAPPING_RULES: usize = 256;

#[derive(Clone)]
pub struct Url {
    pub text: String,
    /// That of the rule which it is meant to try.
    pub line: Option<usize>,
    pub is_unlikely: bool,
    /// How many of its kind come before it. A sample takes each kind in turn.
    pub rank: usize,
}

pub struct Deriver<'a> {
    own: Vec<&'a Rule<'a>>,
    derived: Derived<'a>,
}

/// Has each URL once.
struct Derived<'a> {
    origin: &'a Origin,
    paths: HashSet<String, foldhash::fast::RandomState>,
    urls: Vec<Url>,
}

impl<'a> Deriver<'a> {
    pub fn new(origin: &'a Origin, own: impl Iterator<Item = &'a Group<'a>>) -> Self {
        let mut own = own.flat_map(|group| &group.rules).collect_vec();
        // Those that parsers most often get wrong come first, since some forms take only a few.
        own.sort_by_key(|rule| {
            (!rule.pattern.is_anchored, rule.verdict != Verdict::Allow, !rule.pattern.has_star)
        });
        let paths = HashSet::with_capacity_and_hasher(own.len() * 4, Default::default());
        Self { own, derived: Derived { origin, paths, urls: Vec::new() } }
    }

    /// What every parser is asked. `others` are the groups that the crawler must not obey.
    pub fn common(
        &mut self,
        others: impl Iterator<Item = &'a Group<'a>>,
        is_repeated: bool,
    ) -> Vec<Url> {
        self.derived.add(Form::Plain, [(None, "/".to_owned())], 1);
        if is_repeated {
            self.add_form(Form::Plain, RULES_IF_REPEATED);
        } else {
            Form::VARIANTS.iter().for_each(|&form| self.add_form(form, form.rules_for_all()));
            self.add_overlaps();
        }
        let rules = others.flat_map(|group| group.rules.iter().take(FROM_ANOTHER_GROUP));
        let paths = rules.map(|rule| (Some(rule.line), rule.pattern.path(Cover::Least)));
        self.derived.add(
            Form::Plain,
            paths,
            if is_repeated { FROM_ANOTHER_GROUP } else { FROM_OTHER_GROUPS },
        );
        std::mem::take(&mut self.derived.urls)
    }

    /// What one parser is asked besides.
    pub fn searched(&mut self, search: &Search) -> Vec<Url> {
        search.forms.iter().for_each(|&form| self.add_form(form, form.rules_if_searched()));
        self.derived.add(
            Form::Unfinished,
            search.paths.iter().map(|path| (None, path.clone())),
            usize::MAX,
        );
        std::mem::take(&mut self.derived.urls)
    }

    fn add_form(&mut self, form: Form, most: usize) {
        let paths =
            self.own.iter().filter_map(|rule| Some((Some(rule.line), form.path(&rule.pattern)?)));
        self.derived.add(form, paths, most);
    }

    /// Which rule wins shows only where both kinds match.
    fn add_overlaps(&mut self) {
        let of = |verdict| {
            let rules = self.own.iter().copied().filter(|rule| rule.verdict == verdict);
            rules.take(OVERLAPPING_RULES).collect_vec()
        };
        let (allows, disallows) = (of(Verdict::Allow), of(Verdict::Disallow));
        let pairs = chain(iproduct!(&disallows, &allows), iproduct!(&allows, &disallows));
        let paths = pairs.filter(|(wild, _)| wild.pattern.has_star).filter_map(|(wild, other)| {
            Some((Some(wild.line), wild.pattern.joined_to(&other.pattern)?.path(Cover::Least)))
        });
        self.derived.add(Form::Plain, paths, MOST_OVERLAPS);
    }
}

impl Derived<'_> {
    /// Adds up to `most` of `paths` that are new.
    fn add(
        &mut self,
        form: Form,
        paths: impl IntoIterator<Item = (Option<usize>, String)>,
        most: usize,
    ) {
        let origin = self.origin.as_str();
        let short = paths.into_iter().filter(|(_, path)| path.len() <= MOST_URL_BYTES);
        let new = short.filter_map(|(line, path)| {
            let text = [origin, &path].concat();
            self.paths.insert(path).then_some((line, text))
        });
        self.urls.extend(new.take(most).enumerate().map(|(rank, (line, text))| Url {
            is_unlikely: form.is_unlikely(&text[origin.len()..]),
            text,
            line,
            rank,
        }));
    }
}
