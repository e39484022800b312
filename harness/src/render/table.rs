//! A table, for a terminal or as Markdown.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::document::escape;
use super::line::{Line, bold, plain};

#[derive(Debug)]
pub struct Table {
    /// How many columns, from the first, hold words. The others hold numbers.
    word_columns: usize,
    /// The first is the header.
    rows: Vec<Vec<Line>>,
}

impl Table {
    pub fn new(
        word_columns: usize,
        header: impl IntoIterator<Item = impl Into<Line>>,
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<Line>>>,
    ) -> Self {
        let header = header.into_iter().map(bold).collect();
        let rows = rows.into_iter().map(|row| row.into_iter().map(Into::into).collect());
        Self { word_columns, rows: [header].into_iter().chain(rows).collect() }
    }

    /// The same with rows for columns.
    pub fn transposed(self) -> Self {
        let column = |at: usize| self.rows.iter().map(move |row| row[at].plain());
        Self::new(self.word_columns, column(0), (1..self.rows[0].len()).map(column))
    }

    pub(super) fn aligned(&self) -> Vec<Line> {
        let width = |cell: &Line| cell.plain().width();
        let widest = |at| self.rows.iter().filter_map(|row| row.get(at)).map(width).max();
        let widths = (0..self.rows[0].len()).filter_map(widest).collect_vec();
        let pad = |(column, (cell, widest)): (usize, (&Line, &usize))| {
            let (cell, padding) = (cell.clone(), " ".repeat(widest - width(cell)));
            if column < self.word_columns { cell + padding } else { plain(padding) + cell }
        };
        let line = |row: &Vec<Line>| {
            row.iter().zip(&widths).enumerate().map(pad).reduce(|line, cell| line + "  " + cell)
        };
        self.rows.iter().filter_map(line).collect()
    }

    pub(super) fn markdown(&self) -> String {
        let line = |row: &Vec<Line>| {
            format!("| {} |\n", row.iter().map(|cell| escape(&cell.plain())).join(" | "))
        };
        let alignment = |column| if column < self.word_columns { "---" } else { "--:" };
        let rule = (0..self.rows[0].len()).map(alignment).join("|");
        format!("{}|{rule}|\n{}", line(&self.rows[0]), self.rows[1..].iter().map(line).join(""))
    }
}
