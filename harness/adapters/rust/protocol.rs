//! The loop of repcheck's adapter protocol 1: JSON lines on standard input and output.

use std::collections::HashMap;
use std::error::Error;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

pub type Fallible<T> = Result<T, Box<dyn Error>>;

pub struct Adapter<Rules> {
    pub name: &'static str,
    pub version: Option<&'static str>,
    pub decoding: &'static str,
    /// Takes the file and an agent. Runs once for each agent of a request.
    pub parse: fn(&[u8], &str) -> Fallible<Rules>,
    pub allows: fn(&Rules, &Query) -> bool,
    pub sitemaps: Option<fn(&Rules) -> Vec<String>>,
    /// In seconds.
    pub crawl_delay: Option<fn(&Rules) -> Option<f64>>,
}

#[allow(dead_code, reason = "each library needs only some of these")]
pub struct Query<'a> {
    pub agent: &'a str,
    pub url: &'a str,
    /// The URL's path and query as written, or `/` for the path if it has none.
    pub path: String,
}

impl<'a> Query<'a> {
    fn read(query: &'a Value) -> Option<Self> {
        let url = query["url"].as_str()?;
        let whole = url.split('#').next()?;
        let rest = match whole.split_once("//") {
            Some((scheme, rest)) if !scheme.contains(['/', '?']) => {
                rest.trim_start_matches(|c| c != '/' && c != '?')
            }
            _ => whole,
        };
        Some(Self {
            agent: query["agent"].as_str()?,
            url,
            path: format!("/{}", rest.strip_prefix('/').unwrap_or(rest)),
        })
    }
}

impl<Rules> Adapter<Rules> {
    /// Answers requests until the input ends.
    pub fn serve(&self) -> Fallible<()> {
        // A panic's message goes into the reply instead.
        panic::set_hook(Box::new(|_| {}));
        send(&json!({
            "protocol": 1,
            "name": self.name,
            "version": self.version,
            "runtime": option_env!("REPCHECK_RUSTC"),
            "decoding": self.decoding,
        }))?;
        for line in io::stdin().lines() {
            let request = serde_json::from_str(&line?)?;
            send(&self.answer(&request).ok_or("malformed request")?)?;
        }
        Ok(())
    }

    fn answer(&self, request: &Value) -> Option<Value> {
        let robots = BASE64_STANDARD.decode(request["robots"].as_str()?).ok()?;
        let parse = |agent| catch(|| (self.parse)(&robots, agent))?.map_err(|e| format!("{e:#}"));
        let mut parsed = HashMap::new();
        let (mut verdicts, mut errors) = (Vec::new(), Vec::new());
        for query in request["queries"].as_array()? {
            let query = Query::read(query)?;
            let allowed = match parsed.entry(query.agent).or_insert_with(|| parse(query.agent)) {
                Ok(rules) => catch(|| (self.allows)(rules, &query)),
                Err(message) => Err(message.clone()),
            };
            verdicts.push(match allowed {
                Ok(true) => "allow",
                Ok(false) => "disallow",
                Err(_) => "error",
            });
            errors.push(allowed.err());
        }
        let mut reply = json!({ "id": request["id"], "verdicts": verdicts, "errors": errors });
        if let (Some(delay), Some(true)) = (self.crawl_delay, request["crawl_delays"].as_bool()) {
            let seconds = |query: &Value| {
                let rules = parsed[query["agent"].as_str()?].as_ref().ok()?;
                // JSON has no infinity. NaN is written as null.
                Some(catch(|| delay(rules)).ok()??.clamp(f64::MIN, f64::MAX))
            };
            reply["crawl_delays"] = request["queries"].as_array()?.iter().map(seconds).collect();
        }
        if let (Some(sitemaps), Some(true)) = (self.sitemaps, request["sitemaps"].as_bool()) {
            let agent = request["queries"][0]["agent"].as_str().unwrap_or("repcheck");
            let rules = parsed.remove(agent).unwrap_or_else(|| parse(agent));
            let listed = rules.and_then(|rules| catch(|| sitemaps(&rules)));
            reply["sitemaps"] = listed.unwrap_or_default().into();
        }
        Some(reply)
    }
}

fn catch<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(call)).map_err(|payload| {
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let message = owned.or(payload.downcast_ref::<&str>().copied());
        format!("panic: {}", message.unwrap_or("no message"))
    })
}

fn send(message: &Value) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(format!("{message}\n").as_bytes())?;
    stdout.flush()
}

/// The version of a crate that this program was built with.
pub fn locked_version(name: &str) -> Option<&'static str> {
    let entry = format!("name = \"{name}\"\nversion = \"");
    let (_, rest) = include_str!("Cargo.lock").split_once(&entry)?;
    rest.split('"').next()
}
