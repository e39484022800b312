//! The reference behind the adapter protocol.

use std::io::{BufRead, BufReader, BufWriter, Read, Write};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use repcheck_cases::Profile;
use repcheck_oracle::{Outcome, Request};
use serde::Serialize;

use super::protocol::{self, Hello, WireReply, WireRequest, WireVerdict};
use crate::format::Identity;
use crate::subject::Implementation;
use crate::subject::reference::Reference;
use crate::sys::files::MIB;

const MAX_REQUEST_BYTES: usize = 64 * MIB;

/// Answers the requests on `input` until it ends.
pub fn serve(profile: Profile, input: impl Read, output: impl Write) -> Result<()> {
    let (mut input, mut output) = (BufReader::new(input), BufWriter::new(output));
    let reference = Reference::new(profile);
    let Identity { name, version, runtime, decoding, .. } = reference.identity().clone();
    say(&mut output, &Hello { protocol: protocol::VERSION, name, version, runtime, decoding })?;
    let mut line = Vec::new();
    for number in 1_u64.. {
        // Replies wait only while another whole request is at hand.
        if !input.buffer().contains(&b'\n') {
            output.flush()?;
        }
        line.clear();
        if input.by_ref().take(MAX_REQUEST_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if !line.trim_ascii().is_empty() {
            let reply = reply(&reference, &line)
                .with_context(|| format!("line {number} of the input is not a request"))?;
            say(&mut output, &reply)?;
        }
    }
    Ok(())
}

fn reply(reference: &Reference, line: &[u8]) -> Result<WireReply> {
    ensure!(line.len() <= MAX_REQUEST_BYTES, "it is longer than {} MiB", MAX_REQUEST_BYTES / MIB);
    let wire: WireRequest<'_> = serde_json::from_slice(line)?;
    let robots = BASE64_STANDARD.decode(&wire.robots).context("`robots` is not base64")?;
    let request = Request { robots, queries: wire.queries.into_owned() };
    let verdict = |outcome| {
        if outcome == Outcome::Allow { WireVerdict::Allow } else { WireVerdict::Disallow }
    };
    let verdicts = reference.reply(&request).answers.iter().map(|it| verdict(it.outcome)).collect();
    let sitemaps = wire.sitemaps.then(|| reference.sitemaps_in(&request.robots));
    let crawl_delays = wire.crawl_delays.then(|| reference.crawl_delays(&request));
    Ok(WireReply { id: wire.id, verdicts, errors: None, sitemaps, crawl_delays })
}

fn say(output: &mut impl Write, message: &impl Serialize) -> std::io::Result<()> {
    serde_json::to_writer(&mut *output, message)?;
    output.write_all(b"\n")
}
