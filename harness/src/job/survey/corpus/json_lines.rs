//! JSON lines, with one site on each.

use std::io::{BufRead, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use bstr::ByteSlice;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use super::{Capture, Entry, MOST_FILE_BYTES, Sink, content};
use crate::format::LeftOut;
use crate::sys::files::{self, MIB};

const MOST_LINE_BYTES: usize = 32 * MIB;

/// Other fields are the user's own.
#[derive(Deserialize)]
#[serde(expecting = "an object with `site`, and `robots` or `robots_base64`")]
struct Line {
    site: String,
    robots: Option<String>,
    robots_base64: Option<String>,
    urls: Option<Vec<Option<String>>>,
    /// Tables of data often turn it into `200.0` or `"200"`.
    status: Option<Value>,
}

pub fn read(mut source: impl BufRead, name: &Path, sink: Sink<'_>) -> Result<()> {
    let start = source.fill_buf()?;
    ensure!(!content::is_utf16(start), "it is UTF-16, but must be UTF-8");
    ensure!(
        !content::text_of(start).starts_with(b"["),
        "it is a JSON array; put each object on a line"
    );
    ensure!(
        start.contains(&b'\n') || !start.contains_str("}\r{"),
        "its lines end in CR, but must in LF"
    );
    let mut line = Vec::new();
    for number in 1_u64.. {
        let damaged = |error| anyhow!("line {number}: {error}; nothing after that could be read");
        line.clear();
        let mut limited = source.by_ref().take(MOST_LINE_BYTES as u64);
        let entry = match limited.read_until(b'\n', &mut line).map_err(damaged)? {
            0 => break,
            MOST_LINE_BYTES if !line.ends_with(b"\n") => {
                source.skip_until(b'\n').map_err(damaged)?;
                Err(files::too_large(MOST_LINE_BYTES))
            }
            _ if content::text_of(&line).is_empty() => continue,
            _ => entry(content::text_of(&line).trim_ascii_end()),
        };
        let unread = |error| Entry::unread(format!("{}:{number}", name.display()), &error);
        sink(entry.unwrap_or_else(unread))?;
    }
    Ok(())
}

fn entry(line: &[u8]) -> Result<Entry> {
    let Line { site, robots, robots_base64, urls, status } = serde_json::from_slice(line)
        .map_err(|error| anyhow!(error.to_string().replace(" at line 1 ", " at ")))?;
    let number = |status: Value| status.as_f64().or_else(|| status.as_str()?.parse().ok());
    let status = status.map(|it| number(it).context("`status` is no number")).transpose()?;
    if let Some(why) = status.map(|it| it as u16).and_then(LeftOut::for_status) {
        return Ok(Entry::LeftOut(why));
    }
    let robots = match (robots, robots_base64) {
        (Some(text), None) => text.into_bytes(),
        (None, Some(coded)) => {
            // `base64` and MIME libraries wrap their output.
            let coded: String = coded.split_ascii_whitespace().collect();
            BASE64_STANDARD.decode(coded).ok().context("`robots_base64` is not base64")?
        }
        _ => bail!("it must have one of `robots` and `robots_base64`"),
    };
    ensure!(robots.len() <= MOST_FILE_BYTES, files::too_large(MOST_FILE_BYTES));
    let urls = urls.into_iter().flatten().flatten().join("\n").into_bytes();
    Ok(Entry::of(Capture { file: site.clone(), site, robots, urls }))
}
