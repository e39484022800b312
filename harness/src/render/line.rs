//! One line of output, with styles. No style carries meaning that the words lack.

use std::fmt::Display;
use std::ops::Add;

use anstyle::{AnsiColor, Style};

use crate::sys::visible;

/// Whatever goes into it is made [`visible`], so no text can end the line or act on a terminal.
#[derive(Clone, Debug, Default)]
pub struct Line(pub(super) Vec<(Style, String)>);

impl<T: Display> From<T> for Line {
    fn from(text: T) -> Self {
        Self(vec![(Style::new(), visible::text(text.to_string()))])
    }
}

impl<T: Into<Line>> Add<T> for Line {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        self.0.extend(more.into().0);
        self
    }
}

impl Line {
    pub fn plain(&self) -> String {
        self.0.iter().map(|(_, text)| text.as_str()).collect()
    }

    pub fn styled(&self) -> String {
        self.0.iter().map(|(style, text)| format!("{style}{text}{style:#}")).collect()
    }

    fn restyled(self, change: impl Fn(Style) -> Style) -> Self {
        Self(self.0.into_iter().map(|(style, text)| (change(style), text)).collect())
    }
}

pub fn plain(text: impl Into<Line>) -> Line {
    text.into()
}

pub fn bold(text: impl Into<Line>) -> Line {
    text.into().restyled(Style::bold)
}

pub fn dim(text: impl Into<Line>) -> Line {
    text.into().restyled(Style::dimmed)
}

pub fn good(text: impl Into<Line>) -> Line {
    good_if(true, text)
}

pub fn bad(text: impl Into<Line>) -> Line {
    good_if(false, text)
}

pub fn good_if(is_good: bool, text: impl Into<Line>) -> Line {
    let colour = if is_good { AnsiColor::Green } else { AnsiColor::Red };
    text.into().restyled(|style| style.fg_color(Some(colour.into())))
}

pub fn notable(text: impl Into<Line>) -> Line {
    text.into().restyled(|style| style.fg_color(Some(AnsiColor::Yellow.into())))
}
