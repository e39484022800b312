mod protocol;

use protocol::{Adapter, Fallible, locked_version};
use texting_robots::Robot;

fn main() -> Fallible<()> {
    Adapter {
        name: "texting_robots",
        version: locked_version("texting_robots"),
        decoding: "bytes",
        parse: |robots, agent| Ok(Robot::new(agent, robots).map_err(|e| format!("{e:#}"))?),
        allows: |rules, query| rules.allowed(query.url),
        sitemaps: Some(|rules| rules.sitemaps.clone()),
        crawl_delay: Some(|rules| rules.delay.map(f64::from)),
    }
    .serve()
}
