//! Editing a baseline's document, so that the user's reasons, comments and order stay.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use itertools::Itertools;
use strum::VariantArray;
use toml_edit::{Array, Decor, InlineTable, Item, RawString, Table, TableLike, Value};

use super::file::VERSION;
use super::seen::Seen;
use super::{Baseline, Entry, PinnedAnswers};
use crate::format::{Pin, Pinned};

const LINE_WIDTH: usize = 120;
const SEEN_COMMENT: &str = "A hash of each check that existed at the last update.";
const ANSWERS_COMMENT: &str =
    "Every answer to these generated inputs. The gate goes by them, and not by [known].";
/// Among the tables, those of hashes stand last.
const LAST: isize = isize::MAX - 1;

impl Baseline {
    /// The entries and the pins, which is what a person reads of a change.
    pub(super) fn readable_text(&self) -> String {
        let mut readable = self.document.clone();
        let is_pinned = |key: &str| Pinned::VARIANTS.iter().any(|table| <&str>::from(table) == key);
        readable.retain(|key, _| key == "known" || is_pinned(key));
        readable.to_string()
    }

    /// Records `failures` and removes `dropped`, touching nothing else in an entry.
    pub(super) fn set_entries<'a>(
        &mut self,
        failures: impl Iterator<Item = (&'a String, &'a Entry)>,
        dropped: &BTreeSet<&str>,
    ) {
        edit(self.table("known", "", LAST - 1), dropped, |known| {
            for (key, failure) in failures {
                let entry = known.entry(key).or_insert_with(|| InlineTable::new().into());
                if let Some(entry) = entry.as_table_like_mut() {
                    set_text(entry, "outcome", Some(&failure.outcome.to_string()));
                    set_text(entry, "cause", failure.cause.as_deref());
                }
            }
        });
    }

    /// Sets or removes the pins of `changed`.
    pub(super) fn set_pins(&mut self, changed: &BTreeMap<&(Pinned, String), Option<&Pin>>) {
        for (table, pins) in &changed.iter().chunk_by(|((table, _), _)| *table) {
            let pins = pins.map(|((_, key), pin)| (key.as_str(), *pin)).collect_vec();
            let dropped =
                pins.iter().filter(|(_, pin)| pin.is_none()).map(|(key, _)| *key).collect();
            edit(self.table(table.into(), comment(table), LAST - 1), &dropped, |table| {
                for (key, pin) in pins.iter().filter_map(|(key, pin)| Some((key, (*pin)?))) {
                    set(
                        table,
                        key,
                        match pin {
                            Pin::Text(text) => text.into(),
                            Pin::List(urls) => Array::from_iter(urls).into(),
                            Pin::Seconds(seconds) => seconds.get().into(),
                            Pin::Count(count) => i64::from(*count).into(),
                        },
                    );
                }
            });
        }
    }

    pub(super) fn set_seen(&mut self, seen: &Seen) {
        self.set_version();
        let table = self.table("seen", SEEN_COMMENT, LAST);
        table.set_position(Some(LAST));
        table.remove("checks");
        set(table, "cases", Array::from_iter(&seen.cases).into());
        set_text(
            table,
            "intended",
            (!seen.intended.is_empty()).then(|| seen.intended.text()).as_deref(),
        );
        let topics = table_in(table, "topics");
        topics.set_position(Some(LAST + 1));
        let gone = topics.iter().map(|(topic, _)| topic.to_owned());
        let gone = gone.filter(|topic| !seen.topics.contains_key(topic)).collect_vec();
        edit(topics, &gone.iter().map(String::as_str).collect(), |topics| {
            for (topic, ids) in &seen.topics {
                set_text(topics, topic, Some(&ids.text()));
            }
        });
    }

    /// Pins the answers to generated inputs.
    pub fn set_answers(&mut self, answers: &PinnedAnswers) {
        self.set_version();
        // Another version of the library may pack the same answers into other bytes.
        let has_changed =
            self.answers.as_ref().is_none_or(|old| old.differences != answers.differences);
        let table = self.table("answers", ANSWERS_COMMENT, LAST);
        set_text(table, "generator", Some(&answers.generator));
        set(table, "seed", answers.seed.into());
        set(table, "inputs", answers.inputs.cast_signed().into());
        if has_changed {
            set_text(table, "differences", Some(&answers.differences.text()));
        }
    }

    fn set_version(&mut self) {
        set(self.document.as_table_mut(), "version", VERSION.into());
    }

    /// The table `name`, which is made if need be.
    fn table(&mut self, name: &str, comment: &str, position: isize) -> &mut Table {
        let is_new = !self.document.contains_key(name);
        let table = table_in(self.document.as_table_mut(), name);
        if is_new {
            table.decor_mut().set_prefix(format!("\n# {comment}\n"));
            table.set_position(Some(position));
        }
        table
    }
}

fn comment(table: Pinned) -> &'static str {
    match table {
        Pinned::Open => "The answers to open questions. The other verdict would conform too.",
        Pinned::Caveats => "The checks that do not apply to this crawler, and why.",
        Pinned::Sitemaps => "The sitemaps listed for each case. They are no part of conformance.",
        Pinned::CrawlDelays => {
            "The seconds given for each case and agent. They are no part of conformance."
        }
        Pinned::Fetches => "How often it asked for robots.txt. That is no part of conformance.",
    }
}

/// The table `name` within `parent`, under a header of its own however it was written.
fn table_in<'a>(parent: &'a mut Table, name: &str) -> &'a mut Table {
    let item = parent.entry(name).or_insert(Item::Table(Table::new()));
    let mut table = take(item).into_table().unwrap_or_default();
    table.set_implicit(false);
    table.set_dotted(false);
    *item = table.into();
    item.as_table_mut().expect("it was just made one")
}

/// Removes `dropped`, and lets `add` set values. A table that was in order stays so.
fn edit(table: &mut Table, dropped: &BTreeSet<&str>, add: impl FnOnce(&mut Table)) {
    let is_sorted = table.iter().map(|(key, _)| key).is_sorted();
    // A comment above an entry may be the heading of those that follow.
    let mut comments = String::new();
    for (mut key, item) in table.iter_mut() {
        let is_dropped = dropped.contains(key.get());
        let decor = match item.as_table_mut() {
            Some(own_table) => own_table.decor_mut(),
            None => key.leaf_decor_mut(),
        };
        if is_dropped {
            comments += text_of(decor.prefix());
        } else if !comments.is_empty() {
            decor.set_prefix(take(&mut comments) + text_of(decor.prefix()));
        }
    }
    table.retain(|key, _| !dropped.contains(key));
    add(table);
    if is_sorted {
        table.sort_values();
    }
    if comments.contains('#') {
        let append = |decor: &mut Decor| {
            decor.set_suffix(format!("{}\n{}", text_of(decor.suffix()), comments.trim_end()));
        };
        match table.iter_mut().filter_map(|(_, item)| item.as_value_mut()).last() {
            Some(last) => append(last.decor_mut()),
            None => append(table.decor_mut()),
        }
    }
}

fn text_of(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// Sets a value, and keeps the comments around the old one.
fn set(table: &mut dyn TableLike, key: &str, mut value: Value) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(table.insert(key, value.into())),
    }
}

fn set_text(table: &mut dyn TableLike, key: &str, text: Option<&str>) {
    match text {
        _ if table.get(key).and_then(Item::as_str) == text => {}
        Some(text) => set(table, key, text.into()),
        None => drop(table.remove(key)),
    }
}

/// Base64 in lines, unless it is short.
pub(super) fn wrapped(base64: &str) -> String {
    if base64.len() <= LINE_WIDTH / 2 {
        return base64.to_owned();
    }
    base64.chars().chunks(LINE_WIDTH).into_iter().flat_map(|line| line.chain(['\n'])).collect()
}

pub(super) fn unwrapped(text: &str) -> Option<Vec<u8>> {
    BASE64_STANDARD.decode(text.split_whitespace().join("")).ok()
}
