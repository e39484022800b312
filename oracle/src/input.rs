//! What a parser is asked.

use std::iter;

use bstr::ByteSlice;
use repcheck_cases::{Case, Check, DEFAULT_AGENT, ORIGIN, Text};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What one verdict is about: a robots.txt, a crawler's product token and a URL.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Input {
    #[serde(serialize_with = "write_text", deserialize_with = "read_text")]
    #[schemars(with = "Text")]
    pub robots: Vec<u8>,
    pub agent: String,
    pub url: String,
}

/// The inputs that share one robots.txt, as the adapter protocol carries them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Request {
    pub robots: Vec<u8>,
    pub queries: Vec<Query>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Query {
    pub agent: String,
    pub url: String,
}

impl Input {
    pub fn new(robots: &[u8], Query { agent, url }: &Query) -> Self {
        Self { robots: robots.to_vec(), agent: agent.clone(), url: url.clone() }
    }

    pub fn of_check(case: &Case, check: &Check) -> Self {
        Self { robots: case.robots.bytes(), agent: check.agent.clone(), url: check.url.clone() }
    }

    /// The bytes of the file and the URL.
    pub fn size(&self) -> usize {
        self.robots.len() + self.url.len()
    }
}

impl Request {
    /// A request in which the default agent asks about `paths` of the default origin.
    pub fn for_paths(
        robots: impl Into<Vec<u8>>,
        paths: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        let query =
            |path: &str| Query { agent: DEFAULT_AGENT.into(), url: [ORIGIN, path].concat() };
        let queries = paths.into_iter().map(|path| query(path.as_ref())).collect();
        Self { robots: robots.into(), queries }
    }

    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.queries.iter().map(|query| Input::new(&self.robots, query))
    }

    /// Each run of queries that have one agent, so that the file is read once for it.
    pub fn by_agent(&self) -> impl Iterator<Item = (&str, &[Query])> {
        let runs = self.queries.chunk_by(|a, b| a.agent == b.agent);
        runs.map(|queries| (queries[0].agent.as_str(), queries))
    }

    /// The bytes of the file and the URLs.
    pub fn size(&self) -> usize {
        self.robots.len() + self.queries.iter().map(|query| query.url.len()).sum::<usize>()
    }
}

impl From<Input> for Request {
    fn from(Input { robots, agent, url }: Input) -> Self {
        Self { robots, queries: vec![Query { agent, url }] }
    }
}

impl From<&Case> for Request {
    fn from(case: &Case) -> Self {
        let query = |check: &Check| Query { agent: check.agent.clone(), url: check.url.clone() };
        Self { robots: case.robots.bytes(), queries: case.checks.iter().map(query).collect() }
    }
}

/// The lines of `robots`, each with its LF, CR or CRLF.
pub fn lines(mut robots: &[u8]) -> impl Iterator<Item = &[u8]> {
    iter::from_fn(move || {
        let end = match robots.find_byteset(b"\r\n") {
            Some(at) if robots[at..].starts_with(b"\r\n") => at + 2,
            Some(at) => at + 1,
            None => robots.len(),
        };
        robots.split_off(..end).filter(|line| !line.is_empty())
    })
}

fn write_text<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    Text::from_bytes(bytes).serialize(serializer)
}

fn read_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    Ok(Text::deserialize(deserializer)?.bytes())
}
