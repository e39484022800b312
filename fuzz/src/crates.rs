//! The Rust parsers, called as their adapters call them.

use std::cell::Cell;
use std::{env, panic};

use anyhow::{Result, ensure};
use repcheck::format::Answer;
use repcheck::job::fuzz::guided::path_and_query;
use repcheck::subject::InProcess;
use repcheck_cases::Verdict;
use repcheck_oracle::{Input, Outcome};

use crate::Parsers;

type Allows = fn(&Input) -> Result<bool>;

const CRATES: [(&str, Allows); 4] = [
    ("cylon", |Input { robots, agent, url }| {
        let rules = pollster::block_on(cylon::Compiler::new(agent).compile(&robots[..]))?;
        Ok(rules.allow(path_and_query(url).as_str()))
    }),
    ("robotstxt", |Input { robots, agent, url }| {
        let text = String::from_utf8_lossy(robots);
        Ok(robotstxt::DefaultMatcher::default().one_agent_allowed_by_robots(&text, agent, url))
    }),
    ("robotxt", |Input { robots, agent, url }| {
        Ok(robotxt::Robots::parse(robots, agent).is_allowed(&path_and_query(url)))
    }),
    ("texting_robots", |Input { robots, agent, url }| {
        Ok(texting_robots::Robot::new(agent, robots)?.allowed(url))
    }),
];

thread_local! {
    static IN_PARSER: Cell<bool> = const { Cell::new(false) };
}

/// The crate that `REPCHECK_PARSER` names, or else all.
pub fn chosen() -> Result<Parsers> {
    // libFuzzer's hook aborts. A parser's panic is an answer to be judged, and may be a known one.
    let abort = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !IN_PARSER.get() {
            abort(panic);
        }
    }));
    let wanted = env::var("REPCHECK_PARSER").ok();
    let mut parsers = Parsers::new();
    for (name, allows) in CRATES {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            parsers.push(Box::new(InProcess::new(name, move |input| ask(allows, input))));
        }
    }
    ensure!(
        !parsers.is_empty(),
        "REPCHECK_PARSER must be one of {:?}",
        CRATES.map(|(name, _)| name)
    );
    Ok(parsers)
}

fn ask(allows: Allows, input: &Input) -> Answer {
    IN_PARSER.set(true);
    let result = panic::catch_unwind(|| allows(input));
    IN_PARSER.set(false);
    match result {
        Ok(Ok(allowed)) => Outcome::from(Verdict::from_allowed(allowed)).into(),
        Ok(Err(error)) => Answer::new(Outcome::Error, format!("{error:#}")),
        Err(_) => Answer::new(Outcome::Error, "panic"),
    }
}
