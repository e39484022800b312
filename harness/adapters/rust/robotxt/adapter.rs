mod protocol;

use protocol::{Adapter, Fallible, locked_version};
use robotxt::Robots;

fn main() -> Fallible<()> {
    Adapter {
        name: "robotxt",
        version: locked_version("robotxt"),
        decoding: "bytes",
        parse: |robots, agent| Ok(Robots::parse(robots, agent)),
        allows: |rules, query| rules.is_allowed(&query.path),
        sitemaps: Some(|rules| rules.sitemaps().iter().map(ToString::to_string).collect()),
        crawl_delay: Some(|rules| Some(rules.crawl_delay()?.as_secs_f64())),
    }
    .serve()
}
