//! One site: its file, and the origin and the URLs to ask with.

use bstr::ByteSlice;
use repcheck_reference::{Key, Profile, records};
use twox_hash::{XxHash3_64, XxHash3_128};

use super::corpus::Capture;
use super::urls::{self, Listed, Origin};
use crate::format::Basis;

pub struct Site {
    pub file: String,
    pub name: String,
    pub robots: Vec<u8>,
    pub listed: Listed,
    /// A hash of its user-agent lines and rules.
    pub rule_set: u64,
    origin: Origin,
    /// The origin of its derived URLs. Unless a rule could match the real one, it is the same for
    /// all sites, so that identical files need to be asked about only once.
    pub asked_origin: Origin,
}

impl Site {
    pub fn new(Capture { file, site: name, robots, urls }: Capture) -> Self {
        let named = Origin::of_site(&name);
        let (mut origin, stand_in) = (named.clone().unwrap_or_default(), Origin::default());
        let (mut rule_set, mut matches_origin) = (Vec::with_capacity(robots.len()), false);
        for record in records(&robots, Profile::Rfc9309).filter(|it| it.key != Key::Sitemap) {
            rule_set.extend([b'\n', record.key as u8]);
            rule_set.extend(record.value);
            if record.key == Key::UserAgent {
                continue;
            }
            if let Some((written, _)) = as_whole_url(record.value) {
                // On another host the rule must not apply, so that host must not be a guess.
                if named.as_ref().is_none_or(|named| named.is_like(&written)) {
                    origin = written;
                }
                matches_origin = true;
            }
            let literal = record.value.split(|&octet| octet == b'*').find(|part| part.len() > 1);
            matches_origin |= literal.is_some_and(|it| is_in(&origin, it) || is_in(&stand_in, it));
        }
        Self {
            listed: urls::listed(&urls, named.as_ref()),
            rule_set: XxHash3_64::oneshot(&rule_set),
            asked_origin: if matches_origin { origin.clone() } else { stand_in },
            file,
            name,
            robots,
            origin,
        }
    }

    pub fn basis(&self) -> Basis {
        if self.listed.urls.is_empty() { Basis::Derived } else { Basis::Own }
    }

    /// Sites with the same key get the same questions.
    pub fn key(&self) -> u128 {
        key(&self.robots, [self.asked_origin.as_str(), &self.listed.urls.join("\n")])
    }

    /// A URL that was asked about, as it is on this site.
    pub fn own_url(&self, asked: &str) -> String {
        let path = asked.strip_prefix(self.asked_origin.as_str());
        let path = path.filter(|_| self.basis() == Basis::Derived);
        path.map_or(asked.to_owned(), |path| [self.origin.as_str(), path].concat())
    }
}

/// A hash of a file and of what is `asked` about it.
pub fn key(robots: &[u8], asked: [&str; 2]) -> u128 {
    XxHash3_128::oneshot_with_seed(XxHash3_64::oneshot(asked.join("\n").as_bytes()), robots)
}

/// The origin and the rest of a rule that is written as a whole URL.
pub fn as_whole_url(value: &[u8]) -> Option<(Origin, &str)> {
    let has_scheme = value.get(..4)?.eq_ignore_ascii_case(b"http") && value.contains_str("://");
    Origin::split(value.to_str().ok().filter(|_| has_scheme)?)
}

/// Whether a parser that searches the whole URL could find `literal` where the origin is.
fn is_in(origin: &Origin, literal: &[u8]) -> bool {
    let mut places = origin.as_str().as_bytes().windows(literal.len());
    places.any(|place| place[0] == literal[0] && place == literal)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(name: &str, rule: &str) -> Site {
        let robots = format!("user-agent: *\ndisallow: {rule}\n").into();
        Site::new(Capture { site: name.into(), robots, ..Capture::default() })
    }

    #[test]
    fn the_real_origin_is_asked_where_a_rule_could_tell() {
        for (name, rule, asked) in [
            ("a.org", "/b", "https://example.com"),
            ("a.org", "/a", "https://a.org"),
            ("a.org", "/*.com", "https://a.org"),
            ("a.org", "https://b.org/c", "https://a.org"),
            ("a.org", "http://www.a.org/c", "http://www.a.org"),
            ("0001", "https://b.org/c", "https://b.org"),
        ] {
            assert_eq!(site(name, rule).asked_origin.as_str(), asked, "{rule}");
        }
        assert_eq!(site("a.org", "/b").own_url("https://example.com/b"), "https://a.org/b");
    }

    #[test]
    fn comments_spacing_and_other_records_make_no_new_rule_set() {
        let rule_set = |rule| site("a.org", rule).rule_set;
        assert_eq!(rule_set("/b"), rule_set("  /b # c\r\nsitemap: https://a.org/s\nhost: a.org"));
        assert_ne!(rule_set("/b"), rule_set("/b\nallow: /b"));
    }
}
