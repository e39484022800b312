//! What to ask of a parser beyond the common questions, so that each of its known faults can show.

use std::collections::BTreeSet;

use repcheck_cases::ORIGIN;
use repcheck_oracle::{Cause, Input};
use strum::VariantArray;

use super::forms::Form;
use super::outline;

#[derive(Clone, Debug, Default)]
pub struct Search {
    pub(super) forms: BTreeSet<Form>,
    /// For faults that turn on the URL alone.
    pub(super) paths: BTreeSet<String>,
}

impl Search {
    /// The forms of URL that show each of `faults` on its own example, unless a plain one does.
    pub fn for_faults(faults: impl IntoIterator<Item = Cause>) -> Self {
        let mut search = Self::default();
        for fault in faults {
            let example = fault.quirk().example();
            let groups = outline::groups(&example.robots);
            let is_shown_on = |path: &str| {
                fault.bears_on(&Input { url: format!("{ORIGIN}{path}"), ..example.clone() })
            };
            let shows_it = |form: &Form| {
                let rules = groups.iter().flat_map(|group| &group.rules);
                rules.filter_map(|rule| form.path(&rule.pattern)).any(|path| is_shown_on(&path))
            };
            if is_shown_on("/") || shows_it(&Form::Plain) {
                continue;
            }
            let forms = Vec::from_iter(Form::VARIANTS.iter().copied().filter(shows_it));
            let path = example.url.strip_prefix(ORIGIN).filter(|_| forms.is_empty());
            search.paths.extend(path.filter(|path| path.starts_with('/')).map(str::to_owned));
            search.forms.extend(forms);
        }
        search
    }
}
