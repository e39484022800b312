//! A cure: its two inputs side by side, and where to look.

use itertools::{Itertools, chain};
use repcheck_cases::short_url;
use repcheck_oracle::Input;

use super::document::{Document, indented};
use super::example::{field, left_out};
use super::table::Table;
use crate::format::Cure;
use crate::sys::visible::{self, Row};

pub fn document(cure: &Cure) -> Document {
    let rewrite = cure.rewrite();
    let description = rewrite.map(|it| format!(": {}", it.description())).unwrap_or_default();
    let [wrong, right] = [&cure.wrong, &cure.right].map(lines);
    let files = wrong.into_iter().zip_longest(right).map(|row| <[_; 2]>::from(row.or_default()));
    let question = [&cure.wrong, &cure.right]
        .map(|input| [&input.agent, short_url(&input.url)].map(visible::brief).join(" asks for "));
    let table = Table::new(2, ["wrong on", "right on"], chain(files, [question]));
    field("cure", visible::brief(&cure.name) + &description)
        + indented(indented(table))
        + rewrite.map(|rewrite| field("fix", rewrite.hint()))
}

fn lines(input: &Input) -> Vec<String> {
    let line = |row| match row {
        Row::Line { text, .. } => text,
        Row::Gap(lines) => format!("({})", left_out(lines, &input.robots)),
    };
    visible::listing(&input.robots, &[]).into_iter().map(line).collect()
}
