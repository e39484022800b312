//! Cases and checks, with every default filled in.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Expect, Level, Profile, Seconds, Server, Text};

/// The origin of a URL that a case gives as a path.
pub const ORIGIN: &str = "https://example.com";
/// The product token of a case that names none.
pub const DEFAULT_AGENT: &str = "foobot";
const READABLE_ID_CHARS: usize = 60;

/// One robots.txt that tests one idea.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Case {
    /// A stable name.
    pub id: String,
    /// The idea, in a sentence.
    pub title: String,
    /// The stem of the file that it comes from.
    pub topic: String,
    /// Where the idea comes from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// The file under test.
    pub robots: Text,
    /// The questions to ask about it.
    pub checks: Vec<Check>,
    /// The sitemaps that it lists, if the case is about them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sitemaps: Option<Vec<String>>,
    /// The delay, or none, that it asks of these agents, if the case is about that.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub crawl_delays: BTreeMap<String, Option<Seconds>>,
    /// How the file is served, if the case is a scenario for a whole crawler.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub server: Option<Server>,
}

/// One question about a robots.txt, and the answers that conform.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Check {
    /// A stable name, made from the case's id, the agent and the URL.
    pub id: String,
    /// The clause that it tests.
    pub clause: String,
    /// How firmly it binds.
    pub level: Level,
    /// Its own tags and its case's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// The crawler's product token.
    pub agent: String,
    /// The whole URL.
    #[serde(with = "compact")]
    #[schemars(with = "Text")]
    pub url: String,
    /// What conforms to RFC 9309.
    pub rfc9309: Expect,
    /// What conforms to Google's library.
    pub google: Expect,
}

impl Check {
    /// What conforms to `profile`.
    pub fn expected(&self, profile: Profile) -> Expect {
        match profile {
            Profile::Rfc9309 => self.rfc9309,
            Profile::Google => self.google,
        }
    }

    /// Whether major parsers knowingly reject the requirement. Reports show these checks apart.
    pub fn is_disputed(&self) -> bool {
        self.tags.iter().any(|tag| tag == "disputed")
    }

    /// Whether its URL is not in normal form, which a library may leave to its caller.
    pub fn has_raw_url(&self) -> bool {
        self.tags.iter().any(|tag| tag == "raw-url")
    }

    /// Whether a matcher that backtracks is expected to hang on it.
    pub fn is_slow(&self) -> bool {
        self.tags.iter().any(|tag| tag == "slow")
    }

    /// The id of the check in `case` that asks about `agent` and `url`.
    ///
    /// It depends on nothing else, so it survives the adding and moving of other checks.
    pub fn id_for(case: &str, agent: &str, url: &str) -> String {
        let url = short_url(url);
        let name = if agent == DEFAULT_AGENT { url.to_owned() } else { format!("{agent}@{url}") };
        let readable: String =
            name.chars().filter(char::is_ascii_graphic).take(READABLE_ID_CHARS).collect();
        if readable == name && !agent.contains(['@', '/', ':']) {
            format!("{case}:{name}")
        } else {
            format!("{case}:{readable}~{:08x}", digest(&format!("{agent}\n{url}")))
        }
    }
}

/// `url` as a case writes it: the path alone, if it is under [`ORIGIN`].
pub fn short_url(url: &str) -> &str {
    url.strip_prefix(ORIGIN).filter(|path| path.starts_with('/')).unwrap_or(url)
}

/// The 32-bit FNV-1a hash. Baselines store it, so it must never change.
pub fn digest(text: &(impl AsRef<[u8]> + ?Sized)) -> u32 {
    let mix = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    text.as_ref().iter().fold(0x811C_9DC5, mix)
}

/// Keeps a 20,000-byte URL short in saved results.
mod compact {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use crate::Text;

    pub fn serialize<S: Serializer>(url: &str, serializer: S) -> Result<S::Ok, S::Error> {
        Text::from_bytes(url.as_bytes()).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
        String::from_utf8(Text::deserialize(deserializer)?.bytes()).map_err(D::Error::custom)
    }
}
