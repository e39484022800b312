mod protocol;

use protocol::{Adapter, Fallible, Query, locked_version};

/// `query` has the `agent`, the `url` and its `path`. Add your crate to `Cargo.toml`.
fn allows(robots: &[u8], query: &Query) -> bool {
    !String::from_utf8_lossy(robots).contains(&query.path) // FILL IN: ask your parser.
}

fn main() -> Fallible<()> {
    Adapter {
        name: "my-parser",
        version: locked_version("my-parser"),
        decoding: "bytes",
        // Runs once a file and agent. Parse here to go faster; `allows` gets the result.
        parse: |robots, _agent| Ok(robots.to_vec()),
        allows: |robots, query| allows(robots, query),
        sitemaps: None,
        crawl_delay: None,
    }
    .serve()
}
