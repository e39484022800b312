//! What every command's output is made of. It is written for a terminal, or as GitHub's Markdown.

use std::ops::{Add, AddAssign};

use anstyle::Effects;
use itertools::Itertools;

use super::line::Line;
use super::table::Table;

const INDENT: &str = "  ";

/// Blocks, each with its depth of indentation. Documents are joined with `+`.
#[derive(Debug, Default)]
pub struct Document(Vec<(usize, Block)>);

#[derive(Debug)]
enum Block {
    Heading(Rank, Line),
    Paragraph(Vec<Line>),
    /// A line that keeps its layout. In Markdown, a run of them is a block of code in this language.
    Listing(String, Line),
    Table(Table),
    /// A blank line in a terminal. Markdown has one between all blocks.
    Gap,
}

#[derive(Clone, Copy, Debug)]
pub enum Rank {
    Page = 1,
    Title,
    Section,
}

pub fn heading(rank: Rank, line: impl Into<Line>) -> Document {
    Block::Heading(rank, line.into()).into()
}

pub fn paragraph(line: impl Into<Line>) -> Document {
    sentences([line])
}

/// A paragraph that a terminal shows with each sentence on a line.
pub fn sentences(lines: impl IntoIterator<Item = impl Into<Line>>) -> Document {
    Block::Paragraph(lines.into_iter().map(Into::into).collect()).into()
}

pub fn listing(lines: impl IntoIterator<Item = impl Into<Line>>) -> Document {
    code("text", lines)
}

pub fn code(language: &str, lines: impl IntoIterator<Item = impl Into<Line>>) -> Document {
    Document(
        lines
            .into_iter()
            .map(|line| (0, Block::Listing(language.to_owned(), line.into())))
            .collect(),
    )
}

pub fn indented(document: impl Into<Document>) -> Document {
    Document(document.into().0.into_iter().map(|(depth, block)| (depth + 1, block)).collect())
}

pub fn gap() -> Document {
    Block::Gap.into()
}

/// `documents`, with a gap between each two.
pub fn spaced(documents: impl IntoIterator<Item = Document>) -> Document {
    Itertools::intersperse_with(documents.into_iter(), gap).collect()
}

impl Document {
    /// Text without styles.
    pub fn plain(&self) -> String {
        self.lines(Line::plain)
    }

    /// Text with ANSI styles.
    pub fn styled(&self) -> String {
        self.lines(Line::styled)
    }

    fn lines(&self, write: fn(&Line) -> String) -> String {
        let lines = |(depth, block): &(usize, Block)| {
            let lines = match block {
                Block::Heading(_, line) | Block::Listing(_, line) => vec![write(line)],
                Block::Paragraph(lines) => lines.iter().map(write).collect(),
                Block::Table(table) => table.aligned().iter().map(write).collect(),
                Block::Gap => vec![String::new()],
            };
            let indent = INDENT.repeat(*depth);
            lines
                .into_iter()
                .map(move |line| format!("{indent}{line}").trim_end().to_owned() + "\n")
        };
        self.0.iter().flat_map(lines).collect()
    }

    pub fn markdown(&self) -> String {
        let runs = self.0.chunk_by(
            |a, b| matches!((&a.1, &b.1), (Block::Listing(one, _), Block::Listing(other, _)) if one == other),
        );
        let blocks = runs.filter_map(|run| match &run[0].1 {
            Block::Heading(rank, line) => {
                Some(format!("{} {}\n", "#".repeat(*rank as usize), escape(&line.plain())))
            }
            Block::Paragraph(lines) => Some(lines.iter().map(emphasised).join(" ") + "\n"),
            Block::Listing(language, _) => Some(code_block(language, run)),
            Block::Table(table) => Some(table.markdown()),
            Block::Gap => None,
        });
        blocks.collect_vec().join("\n")
    }
}

/// `text` as Markdown that shows the same.
pub(super) fn escape(text: &str) -> String {
    let escaped = |c| "\\`*_[]<>|&~$#".contains(c).then_some('\\').into_iter().chain([c]);
    text.chars().flat_map(escaped).collect()
}

fn emphasised(line: &Line) -> String {
    let parts = line.0.iter().map(|(style, text)| {
        let mark = if style.get_effects().contains(Effects::BOLD) { "**" } else { "" };
        format!("{mark}{}{mark}", escape(text))
    });
    parts.collect()
}

/// The listing `lines`, in a fence that they cannot close.
fn code_block(language: &str, lines: &[(usize, Block)]) -> String {
    let least = lines.iter().map(|(depth, _)| *depth).min().unwrap_or(0);
    let line = |(depth, block): &(usize, Block)| match block {
        Block::Listing(_, line) => INDENT.repeat(depth - least) + line.plain().trim_end() + "\n",
        _ => String::new(),
    };
    let text: String = lines.iter().map(line).collect();
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max("``".len()) + 1);
    format!("{fence}{language}\n{text}{fence}\n")
}

impl From<Block> for Document {
    fn from(block: Block) -> Self {
        Self(vec![(0, block)])
    }
}

impl From<Table> for Document {
    fn from(table: Table) -> Self {
        Block::Table(table).into()
    }
}

impl From<Option<Self>> for Document {
    fn from(document: Option<Self>) -> Self {
        document.unwrap_or_default()
    }
}

impl FromIterator<Self> for Document {
    fn from_iter<I: IntoIterator<Item = Self>>(documents: I) -> Self {
        documents.into_iter().fold(Self::default(), Self::add)
    }
}

impl<T: Into<Self>> AddAssign<T> for Document {
    fn add_assign(&mut self, more: T) {
        self.0.extend(more.into().0);
    }
}

impl<T: Into<Self>> Add<T> for Document {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        self += more;
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::line::bold;

    #[test]
    fn text_stays_text_in_either_form() {
        let document = paragraph(bold("<b>|") + "[a](b) *c* `d` &lt;\n\x1b") + listing(["````"]);
        assert_eq!(
            document.markdown(),
            "**\\<b\\>\\|**\\[a\\](b) \\*c\\* \\`d\\` \\&lt;\\\\n\\\\x1b\n\n`````text\n````\n`````\n"
        );
        assert_eq!(document.plain(), "<b>|[a](b) *c* `d` &lt;\\n\\x1b\n````\n");
        assert!(document.styled().starts_with("\x1b[1m<b>|\x1b[0m[a]"));
    }
}
