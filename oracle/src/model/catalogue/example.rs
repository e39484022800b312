//! Short ways to write the example of a quirk.

use repcheck_cases::{DEFAULT_AGENT, ORIGIN};

use super::{Quirk, Quirks};
use crate::Input;

/// Padding stays under the limit on a line, so that only the size of the file matters.
const PADDING_WIDTH: usize = 16_000;

pub struct Example {
    pub input: Input,
    pub needs: Quirks,
}

/// A whole file, and what follows the host in a URL that `foobot` asks about.
pub fn file(robots: impl AsRef<[u8]>, path: &str) -> Example {
    let (agent, url) = (DEFAULT_AGENT.to_owned(), format!("{ORIGIN}{path}"));
    Example { input: Input { robots: robots.as_ref().into(), agent, url }, needs: Quirks::empty() }
}

/// As [`file()`], for lines that follow `user-agent: *`.
pub fn star(lines: impl AsRef<[u8]>, path: &str) -> Example {
    file([b"user-agent: *\n", lines.as_ref()].concat(), path)
}

/// As [`star`], with comments before `lines` so that they start at byte `offset`.
pub fn star_at(offset: usize, lines: &str, path: &str) -> Example {
    let mut example = star("", path);
    while example.input.robots.len() < offset {
        let width = (offset - example.input.robots.len()).min(PADDING_WIDTH);
        example.input.robots.extend("#".repeat(width - 1).bytes());
        example.input.robots.push(b'\n');
    }
    example.input.robots.extend(lines.bytes());
    example
}

impl Example {
    pub fn asked_by(mut self, agent: &str) -> Self {
        self.input.agent = agent.into();
        self
    }

    pub fn at(mut self, url: &str) -> Self {
        self.input.url = url.into();
        self
    }

    pub fn given(mut self, quirk: Quirk) -> Self {
        self.needs |= quirk;
        self
    }
}
