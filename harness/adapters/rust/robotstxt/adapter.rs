mod protocol;

use protocol::{Adapter, Fallible, locked_version};
use robotstxt::DefaultMatcher;

fn main() -> Fallible<()> {
    Adapter {
        name: "robotstxt",
        version: locked_version("robotstxt"),
        decoding: "UTF-8 with the BOM, invalid bytes replaced",
        parse: |robots, _agent| Ok(String::from_utf8_lossy(robots).into_owned()),
        allows: |text, query| {
            DefaultMatcher::default().one_agent_allowed_by_robots(text, query.agent, query.url)
        },
        sitemaps: None,
        crawl_delay: None,
    }
    .serve()
}
