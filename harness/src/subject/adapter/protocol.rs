//! Adapter protocol 1: its messages, and telling them from stray output.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};
use std::sync::LazyLock;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bstr::ByteSlice;
use regex::{Captures, Regex};
use repcheck_cases::Seconds;
use repcheck_oracle::{Outcome, Query, Request};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::format::Answer;
use crate::subject::{Extras, Reply};
use crate::sys::process::Capture;
use crate::sys::visible::excerpt;
use Trouble::Unsound;

pub const VERSION: u64 = 1;
/// The longest reply. Of a longer line only the end is read.
pub const MAX_REPLY_BYTES: usize = 16 << 20;
/// How many `{` of a line are tried as the start of a message.
const MESSAGE_STARTS: usize = 64;

#[derive(Debug, Serialize, Deserialize)]
pub struct Hello {
    pub protocol: u64,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub runtime: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decoding: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct WireRequest<'a> {
    pub id: u64,
    pub robots: String,
    pub queries: Cow<'a, [Query]>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sitemaps: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub crawl_delays: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct WireReply {
    pub id: u64,
    pub verdicts: Vec<WireVerdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub errors: Option<Vec<Option<String>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sitemaps: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crawl_delays: Option<Vec<Option<Seconds>>>,
}

/// What an adapter may say. The other outcomes are the harness's to declare.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WireVerdict {
    Allow,
    Disallow,
    Error,
    Unsupported,
}

/// What a request asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Verdicts,
    /// Those up to the first crash or hang.
    VerdictsUntilBreakdown,
    ExtrasToo,
}

/// Appends the line for `request` to `out`.
pub fn encode(id: u64, request: &Request, wanted: Wanted, out: &mut Vec<u8>) {
    let robots = BASE64_STANDARD.encode(&request.robots);
    let (queries, extras) = (request.queries.as_slice().into(), wanted == Wanted::ExtrasToo);
    let wire = WireRequest { id, robots, queries, sitemaps: extras, crawl_delays: extras };
    serde_json::to_writer(&mut *out, &wire).expect("a request is plain data");
    out.push(b'\n');
}

/// Why no sound message came.
#[derive(Debug, PartialEq, Eq)]
pub enum Trouble {
    Closed,
    TimedOut,
    Interrupted,
    /// With what is wrong with it.
    Unsound(String),
}

/// A JSON object that is meant for the harness, sound or not.
#[derive(Debug)]
pub struct Message(Value);

impl std::fmt::Display for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl Message {
    /// The message that ends `line`, and the stray output before it.
    ///
    /// A library that prints without a line end puts its words in front of the adapter's.
    pub fn find(line: &[u8]) -> (&[u8], Option<Self>) {
        let starts =
            line.find_byte(b'{').into_iter().chain(line.rfind_iter("{").take(MESSAGE_STARTS));
        for start in starts {
            let text = line[start..].to_str_lossy();
            if let Ok(value) = serde_json::from_str::<Value>(&text)
                .or_else(|_| serde_json::from_str(&with_finite_delays(&text)))
                && (value.get("verdicts").is_some()
                    || value.get("protocol").is_some_and(Value::is_number))
            {
                return (&line[..start], Some(Self(value)));
            }
        }
        (line, None)
    }

    pub fn into_hello(self) -> Result<Hello, Trouble> {
        let hello = Hello::deserialize(&self.0).map_err(|error| self.fault(error))?;
        match hello.protocol {
            VERSION => Ok(hello),
            other => Err(Unsound(format!(
                "it speaks protocol {other}, and this repcheck speaks {VERSION}"
            ))),
        }
    }

    /// The reply to request `id`.
    pub fn into_reply(self, id: u64, queries: usize) -> Result<Reply, Trouble> {
        let wire = WireReply::deserialize(&self.0).map_err(|error| self.fault(error))?;
        if wire.id != id {
            return Err(Unsound("the reply is missing, or has the id of another request".into()));
        }
        if wire.verdicts.len() != queries {
            return Err(Unsound(format!("{} verdicts for {queries} queries", wire.verdicts.len())));
        }
        if let Some(delays) = wire.crawl_delays.as_ref().filter(|delays| delays.len() != queries) {
            return Err(Unsound(format!("{} crawl delays for {queries} queries", delays.len())));
        }
        let mut errors = wire.errors.into_iter().flatten();
        let answer = |verdict| {
            let outcome = match verdict {
                WireVerdict::Allow => Outcome::Allow,
                WireVerdict::Disallow => Outcome::Disallow,
                WireVerdict::Error => Outcome::Error,
                WireVerdict::Unsupported => Outcome::Unsupported,
            };
            let message = errors.next().flatten().filter(|_| outcome.verdict().is_none());
            Answer { outcome, message: message.as_deref().map(excerpt) }
        };
        Ok(Reply {
            answers: wire.verdicts.into_iter().map(answer).collect(),
            extras: Extras { sitemaps: wire.sitemaps, crawl_delays: wire.crawl_delays },
        })
    }

    fn fault(&self, error: serde_json::Error) -> Trouble {
        Unsound(excerpt(&format!("{error}, in {}", self.0)))
    }
}

/// Python writes `Infinity` and `NaN`, which JSON lacks, and a file can ask for such a delay.
fn with_finite_delays(text: &str) -> Cow<'_, str> {
    static DELAYS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#""crawl_delays"\s*:[^\]]*"#).expect("a valid pattern"));
    DELAYS.replace(text, |list: &Captures<'_>| {
        list[0].replace("Infinity", "1e308").replace("NaN", "null")
    })
}

/// The next message on `stream`, or `None` at its end. Everything else goes to `stray`.
pub fn next_message(stream: &mut impl BufRead, stray: &Capture) -> io::Result<Option<Message>> {
    let mut line = Vec::new();
    loop {
        let read = stream.by_ref().take(MAX_REPLY_BYTES as u64).read_until(b'\n', &mut line)?;
        if read == MAX_REPLY_BYTES && !line.ends_with(b"\n") {
            let older = line.len() - MAX_REPLY_BYTES;
            stray.push(line.drain(..older).as_slice());
            continue;
        }
        let (other, message) = Message::find(&line);
        stray.push(other);
        if message.is_some() || read == 0 {
            return Ok(message);
        }
        line.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reply(stream: &[u8]) -> Result<Vec<Outcome>, Trouble> {
        let message =
            next_message(&mut &*stream, &Capture::default()).unwrap().ok_or(Trouble::Closed)?;
        Ok(message.into_reply(7, 1)?.answers.iter().map(|answer| answer.outcome).collect())
    }

    #[test]
    fn a_reply_is_found_after_any_stray_output() {
        let flood = vec![b'{'; MAX_REPLY_BYTES * 2 + 5];
        for stray in [
            &b""[..],
            b"noise\n",
            b"no line end",
            b"{\"id\":7}\n",
            b"{'a': 1}\xFF",
            b"\xEF\xBB\xBF",
            &flood,
        ] {
            let stream = [stray, b"{\"extra\":{},\"verdicts\":[\"allow\"],\"id\":7}\r\n"].concat();
            assert_eq!(reply(&stream), Ok(vec![Outcome::Allow]));
        }
    }

    #[test]
    fn an_unsound_reply_is_no_verdict() {
        for (line, cause) in [
            (r#"{"id":8,"verdicts":["allow"]}"#, "id of another request"),
            (r#"{"id":7,"verdicts":[]}"#, "0 verdicts for 1 queries"),
            (r#"{"id":7,"verdicts":["timeout"]}"#, "unknown variant `timeout`"),
            (r#"{"id":7,"verdicts":[true]}"#, "invalid type"),
            (r#"{"verdicts":["allow"]}"#, "missing field `id`"),
        ] {
            let error = reply(line.as_bytes()).unwrap_err();
            assert!(matches!(&error, Unsound(why) if why.contains(cause)), "{error:?}");
        }
    }
}
