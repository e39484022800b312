//! The parsers, and the work that is timed.

use std::fmt;
use std::hint::black_box;

use clap::ValueEnum;
use repcheck_reference::{Profile, Rules};

use crate::site::Site;

pub const AGENT: &str = "googlebot";

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Contender {
    Rfc9309,
    Google,
    Robotxt,
    #[value(name = "texting_robots")]
    TextingRobots,
    Cylon,
    Robotstxt,
    Fastrobots,
    /// One call for all of a site's URLs, which spares it most of Python's cost.
    FastrobotsBatch,
}

impl Contender {
    pub const OURS: [Self; 2] = [Self::Rfc9309, Self::Google];

    pub fn needs_python(self) -> bool {
        matches!(self, Self::Fastrobots | Self::FastrobotsBatch)
    }

    /// Parses the file and counts the allowed URLs. `None` if the parser refuses the file.
    pub fn visit(self, site: &Site) -> Option<usize> {
        let Site { body, text, urls, paths } = black_box(site);
        let reference = |profile| {
            let rules = Rules::parse(body, AGENT, profile);
            count(urls, |url| rules.allows(url))
        };
        Some(match self {
            Self::Rfc9309 => reference(Profile::Rfc9309),
            Self::Google => reference(Profile::Google),
            Self::Robotxt => {
                let robots = robotxt::Robots::parse(body, AGENT);
                count(paths, |path| robots.is_allowed(path))
            }
            Self::TextingRobots => {
                let robot = texting_robots::Robot::new(AGENT, body).ok()?;
                count(paths, |path| robot.allowed(path))
            }
            Self::Cylon => {
                let compiler = cylon::Compiler::new(AGENT);
                let cylon = pollster::block_on(compiler.compile(body.as_slice())).ok()?;
                count(paths, |path| cylon.allow(path))
            }
            // It has no parsed form, so it reads the file again for each URL.
            Self::Robotstxt => count(paths, |path| {
                robotstxt::DefaultMatcher::default().one_agent_allowed_by_robots(text, AGENT, path)
            }),
            Self::Fastrobots | Self::FastrobotsBatch => unreachable!("timed by time_fastrobots.py"),
        })
    }
}

fn count(urls: &[String], allows: impl Fn(&str) -> bool) -> usize {
    urls.iter().filter(|url| allows(url)).count()
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}
