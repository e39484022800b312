//! A case file as people write it, and the step from there to [`Case`] and back.

use std::collections::{BTreeMap, HashSet};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use crate::case::{DEFAULT_AGENT, ORIGIN, short_url};
use crate::server::{require_contained, served_url};
use crate::yaml::{Document, Form, Node};
use crate::{
    Case, Check, Clause, Error, Expect, Level, ROBOTS_URL, Response, Seconds, Server, Text,
};

/// The version of the case format. A file that is a bare list has this version too.
pub const VERSION: u32 = 1;
const MAX_ID_CHARS: usize = 120;
const MAX_LINKS_AND_ASSETS: usize = 200;
/// URLs are held expanded, unlike bodies.
const MAX_URL_BYTES_IN_FILE: usize = 64 << 20;

/// A file of repcheck cases.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct CaseFile {
    version: u32,
    cases: Vec<CaseEntry>,
}

/// One robots.txt that tests one idea.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a case")]
struct CaseEntry {
    id: String,
    title: String,
    clause: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tags: Vec<String>,
    robots: Text,
    #[serde(default, deserialize_with = "literal", skip_serializing_if = "Option::is_none")]
    agent: Option<String>,
    checks: Vec<CheckEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sitemaps: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    crawl_delays: BTreeMap<String, Option<Seconds>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    server: Option<Server>,
}

/// One question about the robots.txt.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a check, such as {url: /page, expect: allow}")]
struct CheckEntry {
    url: Text,
    expect: Expect,
    #[serde(skip_serializing_if = "Option::is_none")]
    google: Option<Expect>,
    #[serde(default, deserialize_with = "literal", skip_serializing_if = "Option::is_none")]
    agent: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clause: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tags: Vec<String>,
}

/// A crawler may be called `null`.
fn literal<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    String::deserialize(deserializer).map(Some)
}

/// The JSON Schema of a case file.
pub fn schema() -> schemars::Schema {
    /// A file of repcheck cases: a list of them, with or without a version.
    #[derive(JsonSchema)]
    #[serde(untagged)]
    #[expect(dead_code, reason = "only its schema is used")]
    enum Cases {
        Bare(Vec<CaseEntry>),
        Versioned(CaseFile),
    }
    schemars::schema_for!(Cases)
}

/// The cases of one file, each with its line.
pub(crate) fn read(file: &str, topic: &str, bytes: &[u8]) -> Result<Vec<(usize, Case)>, Error> {
    let document = Document::parse(file, bytes)?;
    let list = document.root.at("cases");
    let mut reader = Reader { document: &document, topic, url_bytes: 0 };
    reader.refuse_unquoted_robots(list)?;
    let entries: Vec<CaseEntry> = match document.root.form {
        Form::List => document.value()?,
        Form::Map if document.root.get("cases").is_some() => {
            document.require_version(VERSION)?;
            document.value::<CaseFile>()?.cases
        }
        _ => {
            return Err(document
                .error(&document.root, "expected a list of cases, each starting with `- id:`"));
        }
    };
    let nodes = (0..).map(|index| list.item(index));
    entries
        .into_iter()
        .zip(nodes)
        .map(|(entry, node)| Ok((node.at("id").line(), reader.case(entry, node)?)))
        .collect()
}

struct Reader<'a> {
    document: &'a Document<'a>,
    topic: &'a str,
    url_bytes: usize,
}

impl Reader<'_> {
    /// Without `|`, YAML reads the lines of a robots.txt as a map, or joins them.
    fn refuse_unquoted_robots(&self, list: &Node) -> Result<(), Error> {
        let mistaken = |robots: &&Node| {
            robots.form == Form::Folded
                || ["user-agent", "User-agent", "User-Agent"]
                    .iter()
                    .any(|key| robots.get(key).is_some())
        };
        match list.items().filter_map(|case| case.get("robots")).find(mistaken) {
            Some(robots) => Err(self
                .document
                .error(robots, "write `robots: |`, so that YAML keeps the lines as they are")),
            None => Ok(()),
        }
    }

    fn case(&mut self, mut entry: CaseEntry, node: &Node) -> Result<Case, Error> {
        let id_char = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '.');
        let starts_well = entry.id.starts_with(|c: char| c.is_ascii_alphanumeric());
        if !starts_well || !entry.id.chars().all(id_char) || entry.id.len() > MAX_ID_CHARS {
            let cause = format!(
                "the id `{}` must be up to {MAX_ID_CHARS} letters, digits, `-`, `_` and `.`, \
                 starting with a letter or digit",
                entry.id
            );
            return Err(self.document.error(node.at("id"), cause));
        }
        if entry.checks.is_empty() {
            return Err(self.document.error(node.at("checks"), "a case needs at least one check"));
        }
        self.clause(&entry.clause, node)?;
        self.refuse_missing_agent(node)?;
        let mut checks = Vec::with_capacity(entry.checks.len());
        let mut ids = HashSet::new();
        for (index, check) in std::mem::take(&mut entry.checks).into_iter().enumerate() {
            let node = node.at("checks").item(index);
            let check = self.check(check, &entry, node)?;
            if !ids.insert(check.id.clone()) {
                let cause = format!(
                    "duplicate check `{}`: the case already asks about this agent and URL",
                    check.id
                );
                return Err(self.document.error(node, cause));
            }
            checks.push(check);
        }
        let is_asked = |agent: &&String| checks.iter().any(|check| check.agent == **agent);
        if let Some(agent) = entry.crawl_delays.keys().find(|agent| !is_asked(agent)) {
            let cause = format!("`{agent}` has a delay, but is the agent of none of the checks");
            return Err(self.document.error(node.at("crawl_delays"), cause));
        }
        let server = self.server(&mut entry, &checks, node)?;
        let CaseEntry { id, title, source, robots, sitemaps, crawl_delays, .. } = entry;
        Ok(Case {
            id,
            title,
            topic: self.topic.to_owned(),
            source,
            robots,
            checks,
            sitemaps,
            crawl_delays,
            server,
        })
    }

    /// The server of a scenario, with its URLs made whole.
    fn server(
        &self,
        case: &mut CaseEntry,
        checks: &[Check],
        node: &Node,
    ) -> Result<Option<Server>, Error> {
        let fault = |node: &Node, cause: String| self.document.error(node, cause);
        let (at, responses) = (node.at("server"), node.at("server").at("responses"));
        let Some(mut server) = case.server.take() else {
            return match node.get("server") {
                Some(_) => Err(fault(at, "`server` needs `responses`".to_owned())),
                None => Ok(None),
            };
        };
        require_contained(&case.robots).map_err(|cause| fault(node.at("robots"), cause))?;
        server.start = served_url(&server.start).map_err(|cause| fault(at.at("start"), cause))?;
        if short_url(&server.start) == server.start {
            let cause = format!("the start page must be under {ORIGIN}/");
            return Err(fault(at.at("start"), cause));
        }
        for (field, urls) in [("links", &mut server.links), ("assets", &mut server.assets)] {
            for (index, url) in urls.iter_mut().enumerate() {
                *url = served_url(url).map_err(|cause| fault(at.at(field).item(index), cause))?;
            }
        }
        if server.links.len() + server.assets.len() > MAX_LINKS_AND_ASSETS {
            let cause = format!("a server has at most {MAX_LINKS_AND_ASSETS} `links` and `assets`");
            return Err(fault(at, cause));
        }
        for (index, response) in server.responses.iter_mut().enumerate() {
            (response.resolve())
                .map_err(|(field, cause)| fault(responses.item(index).at(field), cause))?;
        }
        let landing = server.landing();
        for (index, Response { url, .. }) in server.responses.iter().enumerate() {
            let node = responses.item(index);
            server.require_no_control(url).map_err(|cause| fault(node, cause))?;
            if *url == landing {
                let cause = format!(
                    "`{url}` is the start page, whose response can only redirect to another"
                );
                return Err(fault(node, cause));
            }
        }
        if server.response(ROBOTS_URL).is_none() {
            let cause = "one response must be for `/robots.txt`".to_owned();
            return Err(fault(responses, cause));
        }
        for (index, check) in checks.iter().enumerate() {
            let node = node.at("checks").item(index);
            (served_url(&check.url).and_then(|url| server.require_no_control(&url)))
                .map_err(|cause| fault(node, cause))?;
            if check.agent != checks[0].agent {
                let cause = "a scenario is one crawl, so its checks have one agent".to_owned();
                return Err(fault(node, cause));
            }
        }
        Ok(Some(server))
    }

    fn check(&mut self, entry: CheckEntry, case: &CaseEntry, node: &Node) -> Result<Check, Error> {
        self.refuse_missing_agent(node)?;
        let clause = self.clause(entry.clause.as_ref().unwrap_or(&case.clause), node)?;
        let level = match (entry.expect, clause.level) {
            (Expect::Either, _) => Level::Open,
            (_, Level::Open) => {
                let cause = format!(
                    "the clause `{}` is open, so expect `either`; to pin a choice of your own, cite the clause `local`",
                    clause.id
                );
                return Err(self.document.error(node.at("expect"), cause));
            }
            (_, level) => level,
        };
        let agent = entry.agent.as_deref().or(case.agent.as_deref()).unwrap_or(DEFAULT_AGENT);
        let url =
            self.url(&entry.url).map_err(|cause| self.document.error(node.at("url"), cause))?;
        let own_tags = entry.tags.iter().filter(|tag| !case.tags.contains(tag));
        Ok(Check {
            id: Check::id_for(&case.id, agent, &url),
            clause: clause.id.clone(),
            level,
            tags: case.tags.iter().chain(own_tags).cloned().collect(),
            agent: agent.to_owned(),
            url,
            rfc9309: entry.expect,
            google: entry.google.unwrap_or(entry.expect),
        })
    }

    fn clause(&self, id: &str, node: &Node) -> Result<&'static Clause, Error> {
        Clause::get(id).ok_or_else(|| {
            let cause = format!(
                "unknown clause `{id}`: `repcheck cases coverage` lists them, \
                 and `local` is for your own expectations"
            );
            self.document.error(node.at("clause"), cause)
        })
    }

    fn refuse_missing_agent(&self, node: &Node) -> Result<(), Error> {
        match node.get("agent") {
            Some(agent) if agent.form == Form::Missing => Err(self
                .document
                .error(agent, "`agent` has no value: name one, or write \"\" for an empty one")),
            _ => Ok(()),
        }
    }

    fn url(&mut self, text: &Text) -> Result<String, String> {
        self.url_bytes += text.len();
        if self.url_bytes > MAX_URL_BYTES_IN_FILE {
            return Err(format!(
                "the file's URLs expand to more than {} MiB",
                MAX_URL_BYTES_IN_FILE >> 20
            ));
        }
        match String::from_utf8(text.bytes()) {
            Err(_) => Err("a URL must be UTF-8: percent-encode other bytes".to_owned()),
            Ok(path) if path.starts_with('/') => Ok(format!("{ORIGIN}{path}")),
            Ok(url) if url.is_empty() || url.contains("://") => Ok(url),
            Ok(url) => Err(format!(
                "the URL `{url}` must start with `/` or with a scheme such as `https://`"
            )),
        }
    }
}

/// A case file that holds `cases`.
pub fn to_yaml(cases: &[Case]) -> String {
    let file = CaseFile { version: VERSION, cases: cases.iter().map(CaseEntry::from).collect() };
    serde_yaml::to_string(&file).expect("a case is plain data")
}

impl From<&Case> for CaseEntry {
    fn from(case: &Case) -> Self {
        let (clause, agent) = case
            .checks
            .first()
            .map_or(("local", DEFAULT_AGENT), |check| (&check.clause, &check.agent));
        let unless = |value: &str, usual: &str| (value != usual).then(|| value.to_owned());
        let check = |check: &Check| CheckEntry {
            url: Text::from_bytes(short_url(&check.url).as_bytes()),
            expect: check.rfc9309,
            google: Some(check.google).filter(|google| *google != check.rfc9309),
            agent: unless(&check.agent, agent),
            clause: unless(&check.clause, clause),
            tags: check.tags.clone(),
        };
        Self {
            id: case.id.clone(),
            title: case.title.clone(),
            clause: clause.to_owned(),
            source: case.source.clone(),
            tags: Vec::new(),
            robots: case.robots.clone(),
            agent: Some(agent.to_owned()),
            checks: case.checks.iter().map(check).collect(),
            sitemaps: case.sitemaps.clone(),
            crawl_delays: case.crawl_delays.clone(),
            server: case.server.clone(),
        }
    }
}
