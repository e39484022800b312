//! A site's origin and its own URLs, as a crawler would request them.

use std::borrow::Cow;

use bstr::ByteSlice;
use itertools::Itertools;
use percent_encoding::{AsciiSet, CONTROLS, percent_encode};
use repcheck_cases::ORIGIN;

use super::corpus::content::text_of;

/// Longer URLs are not what crawlers meet, and URL libraries may refuse them.
pub const MOST_URL_BYTES: usize = 2048;
/// What the path and the query of a URI cannot hold, besides non-ASCII octets and a stray `%`.
const NOT_IN_URI: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'<')
    .add(b'>')
    .add(b'[')
    .add(b'\\')
    .add(b']')
    .add(b'^')
    .add(b'`')
    .add(b'{')
    .add(b'|')
    .add(b'}');

/// A scheme, a host and perhaps a port, in normal form.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Origin(String);

/// What a site's list of URLs gave.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Listed {
    pub urls: Vec<String>,
    /// How many lines are not URLs of this site.
    pub ignored: usize,
}

impl Origin {
    /// The origin that `url` starts with, and the rest. With no scheme it is taken for `https`.
    pub fn split(url: &str) -> Option<(Self, &str)> {
        let written = ["http://", "https://", "//"].into_iter().find(|scheme| {
            url.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme))
        });
        let scheme = written.filter(|it| *it != "//").unwrap_or("https://");
        let url = &url[written.map_or(0, str::len)..];
        let (authority, rest) = url.split_at(url.find(['/', '?', '#']).unwrap_or(url.len()));
        let (host, port) = authority.split_at(authority.find(':').unwrap_or(authority.len()));
        let host = idna::domain_to_ascii_cow(host.as_bytes(), idna::AsciiDenyList::STD3).ok()?;
        let is_domain =
            host.rsplit_once('.').is_some_and(|(_, top)| top.starts_with(char::is_alphabetic));
        let is_sound = (is_domain || written.is_some())
            && host.split('.').all(|label| !label.is_empty())
            && (port.is_empty() || port[1..].parse::<u16>().is_ok());
        is_sound.then(|| (Self([scheme, &host, port].concat()), rest))
    }

    /// That of the site with this `name`, if it is a host or a URL.
    pub fn of_site(name: &str) -> Option<Self> {
        Some(Self::split(name.trim())?.0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the hosts are the same, with or without `www.`.
    pub fn is_like(&self, other: &Self) -> bool {
        self.bare_host() == other.bare_host()
    }

    fn bare_host(&self) -> &str {
        self.0
            .split(':')
            .nth(1)
            .unwrap_or_default()
            .trim_start_matches('/')
            .trim_start_matches("www.")
    }
}

impl Default for Origin {
    fn default() -> Self {
        Self(ORIGIN.to_owned())
    }
}

/// The URLs in `list` that are of `site` or, where that is not known, of the host that most have.
pub fn listed(list: &[u8], site: Option<&Origin>) -> Listed {
    let lines = text_of(list).split(|byte| b"\r\n".contains(byte)).map(<[u8]>::trim_ascii);
    let lines = lines.filter(|line| !line.is_empty() && !line.starts_with(b"#")).collect_vec();
    let links = lines.iter().filter_map(|line| link(line)).collect_vec();
    let origins = || links.iter().filter_map(|(origin, _)| origin.as_ref());
    let commonest = || {
        let counts = origins().counts_by(Origin::bare_host);
        origins().max_by_key(|&origin| (counts[origin.bare_host()], origin))
    };
    let site = site.or_else(commonest).cloned().unwrap_or_default();
    let own = links.iter().filter_map(|(origin, path)| {
        let origin = origin.as_ref().unwrap_or(&site);
        origin.is_like(&site).then(|| [origin.as_str(), path].concat())
    });
    let own = own.collect_vec();
    Listed { ignored: lines.len() - own.len(), urls: own.into_iter().unique().collect() }
}

/// The origin of a listed URL, unless it is only a path, and its path and query.
fn link(line: &[u8]) -> Option<(Option<Origin>, String)> {
    let text = line.to_str().ok().filter(|text| text.len() <= MOST_URL_BYTES)?;
    let text = text.split('#').next().filter(|it| !it.contains(char::is_whitespace))?;
    let (origin, rest) = if text.starts_with('/') && !text.starts_with("//") {
        (None, text)
    } else {
        Origin::split(text).map(|(origin, rest)| (Some(origin), rest))?
    };
    let root = if rest.starts_with('/') { "" } else { "/" };
    Some((origin, [root, &escaped(rest.as_bytes())].concat()))
}

/// `path`, with what a URI cannot hold escaped. So no parser is blamed for its URL library.
pub fn escaped(path: &[u8]) -> Cow<'_, str> {
    let text = Cow::from(percent_encode(path, NOT_IN_URI));
    let Some((start, rest)) = text.split_once('%') else { return text };
    let after_percent = rest.split('%').flat_map(|part| {
        let is_escape = part.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
        [if is_escape { "%" } else { "%25" }, part]
    });
    Cow::Owned([start].into_iter().chain(after_percent).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(list: impl AsRef<[u8]>, site: &str) -> Listed {
        listed(list.as_ref(), Origin::of_site(site).as_ref())
    }

    #[test]
    fn junk_is_counted_and_never_asked_about() {
        let list = [
            "\u{FEFF}https://a.org\r\n\r\n# note\nHTTP://WWW.A.org:8080?q#f\n /é \n/é\n".as_bytes(),
            b"https://b.org/\n//b.org/\nmailto:x@a.org\nhttps://a.org.evil.net/\nftp://a.org/\n",
            b"https://a.org/\xFF\nhttps://a.org/a b\nurl\n",
        ];
        let urls = ["https://a.org/", "http://www.a.org:8080/?q", "https://a.org/%C3%A9"];
        assert_eq!(
            of(list.concat(), "a.org"),
            Listed { urls: urls.map(String::from).into(), ignored: 8 }
        );
    }

    #[test]
    fn urls_as_people_list_them_are_put_in_normal_form() {
        for (line, site, url) in [
            ("www.a.org/b", "a.org", "https://www.a.org/b"),
            ("https://bücher.de/a", "xn--bcher-kva.de", "https://xn--bcher-kva.de/a"),
            ("/a", "http://Bücher.de/robots.txt", "http://xn--bcher-kva.de/a"),
            ("/?a[]=1|%2f%", "a.org", "https://a.org/?a%5B%5D=1%7C%2f%25"),
        ] {
            assert_eq!(of(line, site).urls, [url]);
        }
    }

    #[test]
    fn a_site_not_named_by_its_host_takes_the_commonest() {
        let list = "https://b.org/\nhttps://a.org/1\nhttps://a.org/2\n/3";
        assert_eq!(
            of(list, "0001").urls,
            ["https://a.org/1", "https://a.org/2", "https://a.org/3"]
        );
    }
}
