//! The URLs to ask about: a site's own, or ones derived from its rules.

use std::sync::LazyLock;

use bstr::ByteSlice;
use itertools::Itertools;
use percent_encoding::{CONTROLS, utf8_percent_encode};
use regex::Regex;
use repcheck_cases::ORIGIN;
use repcheck_oracle::generate::{matching_path, near_miss_path};
use repcheck_reference::{Key, Record};

/// Longer URLs are not what crawlers meet, and URL libraries may refuse them.
const MOST_URL_BYTES: usize = 2048;

/// A path, or a URL of RFC 3986 whose path and query may also hold visible non-ASCII characters.
static URL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?x)^
        (?: (?<scheme> (?i-u:https?)) :// (?<host> [A-Za-z0-9.-]+) (?<port> :[1-9][0-9]{0,3})? )?
        (?<rest> [/?] (?: [A-Za-z0-9/._~!$&'()*+,;=:@?-] | %[0-9A-Fa-f]{2} | [^\x00-\x7F\pC\pZ] )* )?
        (?: \# .* )? $",
    )
    .expect("a valid pattern")
});

/// What a `urls.txt` gave.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Listed {
    pub urls: Vec<String>,
    /// How many lines are not URLs of this site.
    pub ignored: usize,
}

struct Link {
    /// The host, and the origin that has it. A path has neither.
    place: Option<(String, String)>,
    path: String,
}

/// The URLs in `list` as a crawler would request them. `site` says whose they must be, if it is a
/// host name; if not, they must be of the host that most have.
pub fn listed(list: &[u8], site: &str) -> Listed {
    let list = list.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(list);
    let lines = list.split(|byte| b"\r\n".contains(byte));
    let lines = lines
        .map(<[u8]>::trim_ascii)
        .filter(|line| !line.is_empty() && !line.starts_with(b"#"))
        .collect_vec();
    let links = lines.iter().filter_map(|line| link(line)).collect_vec();
    let hosts = links.iter().filter_map(|link| Some(&link.place.as_ref()?.0));
    let commonest = hosts.counts().into_iter().max_by_key(|&(host, n)| (n, host));
    let host = host_name(site).or(commonest.map(|(host, _)| host.clone()));
    let is_own = |other: &str| {
        host.as_ref()
            .is_some_and(|host| host.trim_start_matches("www.") == other.trim_start_matches("www."))
    };
    let own = links.iter().filter_map(|Link { place, path }| match place {
        Some((host, origin)) => is_own(host).then(|| format!("{origin}{path}")),
        None => Some(origin(host.as_deref()) + path),
    });
    let own = own.collect_vec();
    Listed { ignored: lines.len() - own.len(), urls: own.into_iter().unique().collect() }
}

/// The front page, and for each rule a URL that it matches and one that it just misses.
pub fn derived(records: &[Record<'_>], site: &str) -> Vec<String> {
    let origin = origin(host_name(site).as_deref());
    let rules = records.iter().filter(|record| matches!(record.key, Key::Allow | Key::Disallow));
    let paths = rules.flat_map(|rule| [matching_path(rule.value), near_miss_path(rule.value)]);
    std::iter::once("/".to_owned())
        .chain(paths.flatten())
        .filter(|path| path.len() <= MOST_URL_BYTES)
        .unique()
        .map(|path| format!("{origin}{path}"))
        .collect()
}

fn link(line: &[u8]) -> Option<Link> {
    let text = line.to_str().ok()?;
    let parts = URL.captures(text).filter(|_| text.len() <= MOST_URL_BYTES)?;
    let part = |name| parts.name(name).map_or("", |part| part.as_str());
    let host = part("host").to_lowercase();
    if host.is_empty() && (!text.starts_with('/') || text.starts_with("//")) {
        return None;
    }
    let origin = format!("{}://{host}{}", part("scheme").to_lowercase(), part("port"));
    let root = if part("rest").starts_with('/') { "" } else { "/" };
    Some(Link {
        place: (!host.is_empty()).then_some((host, origin)),
        path: format!("{root}{}", utf8_percent_encode(part("rest"), CONTROLS)),
    })
}

fn host_name(site: &str) -> Option<String> {
    static HOST: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z]{2,}$").expect("a valid pattern")
    });
    Some(site.to_lowercase()).filter(|name| HOST.is_match(name))
}

fn origin(host: Option<&str>) -> String {
    host.map_or(ORIGIN.to_owned(), |host| format!("https://{host}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn junk_is_counted_and_never_asked_about() {
        let list = [
            "\u{FEFF}https://a.org\r\n\r\n# note\nHTTP://WWW.A.org:8080?q#f\n /é \n/é\n".as_bytes(),
            b"https://b.org/\n//b.org/\nmailto:x@a.org\nhttps://a.org.evil.net/\n",
            b"https://a.org/\xFF\nhttps://a.org/a b\nhttps://a.org/%zz\nhttps://a.org/[\nurl\n",
        ];
        let urls = ["https://a.org/", "http://www.a.org:8080/?q", "https://a.org/%C3%A9"];
        assert_eq!(
            listed(&list.concat(), "a.org"),
            Listed { urls: urls.map(String::from).into(), ignored: 9 }
        );
    }

    #[test]
    fn a_site_not_named_by_its_host_takes_the_commonest() {
        let list = b"https://b.org/\nhttps://a.org/1\nhttps://a.org/2\n/3";
        assert_eq!(
            listed(list, "0001").urls,
            ["https://a.org/1", "https://a.org/2", "https://a.org/3"]
        );
    }
}
