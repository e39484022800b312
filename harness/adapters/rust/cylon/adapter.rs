mod protocol;

use cylon::Compiler;
use protocol::{Adapter, Fallible, locked_version};

fn main() -> Fallible<()> {
    Adapter {
        name: "cylon",
        version: locked_version("cylon"),
        decoding: "bytes",
        parse: |robots, agent| Ok(pollster::block_on(Compiler::new(agent).compile(robots))?),
        allows: |rules, query| rules.allow(query.path.as_str()),
        sitemaps: None,
        // It has them only with a feature that is off by default, and that changes how groups are read.
        crawl_delay: None,
    }
    .serve()
}
