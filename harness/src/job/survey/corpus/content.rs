//! What some bytes are, if they are no robots.txt.

use std::path::Path;

use bstr::ByteSlice;
use repcheck_oracle::judge::is_token;
use repcheck_reference::{Key, Profile, records};

use super::compression::Compression;
use crate::format::LeftOut;

/// What a file is shows within so many bytes.
pub(super) const SNIFFED_BYTES: usize = 4096;
const TAR_MAGIC_AT: usize = 257;
const BOM: &[u8] = "\u{FEFF}".as_bytes();
/// Of zip, Parquet, SQLite and PDF. These may hold a robots.txt as it is.
const BINARY_MAGICS: [&[u8]; 4] = [b"PK\x03\x04", b"PAR1", b"SQLite format 3\0", b"%PDF-"];

/// A file that holds many sites.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Container {
    Warc,
    Tar,
    JsonLines,
    /// It is not read.
    Table,
}

impl Container {
    /// By the `start` of its content or, as the first record may be damaged, by its `name`.
    pub(super) fn of(name: &Path, start: &[u8]) -> Option<Self> {
        let name = name.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let extension = super::layout::uncompressed(&name).rsplit('.').next();
        let first_line = text_of(start).lines().next().unwrap_or_default();
        Self::by_magic(start).or(match extension {
            Some("warc") => Some(Self::Warc),
            Some("tar" | "tgz") => Some(Self::Tar),
            Some("jsonl" | "ndjson") => Some(Self::JsonLines),
            Some("json") if start.is_empty() => Some(Self::JsonLines),
            Some("csv" | "tsv") => Some(Self::Table),
            _ => {
                let has_field =
                    [r#""site""#, r#""robots"#].iter().any(|it| first_line.contains_str(it));
                (first_line.starts_with(b"{") && has_field).then_some(Self::JsonLines)
            }
        })
    }

    fn by_magic(start: &[u8]) -> Option<Self> {
        let is_tar = start
            .get(TAR_MAGIC_AT..)
            .is_some_and(|it| it.starts_with(b"ustar\0") || it.starts_with(b"ustar  \0"));
        is_tar.then_some(Self::Tar).or(start.starts_with(b"WARC/").then_some(Self::Warc))
    }
}

/// A robots.txt has a record, or only comments. Markup with a group in it is one, since crawlers obey that.
pub fn why_no_robots_txt(bytes: &[u8]) -> Option<LeftOut> {
    let start = text_of(&bytes[..bytes.len().min(SNIFFED_BYTES)]);
    if Compression::of(bytes) != Compression::None || Container::by_magic(bytes).is_some() {
        return Some(LeftOut::Archive);
    }
    if BINARY_MAGICS.iter().any(|magic| bytes.starts_with(magic)) {
        return Some(LeftOut::Binary);
    }
    if has_group(bytes) || is_utf16(bytes) {
        return None;
    }
    match start {
        _ if start.starts_with(b"{\\rtf") => Some(LeftOut::Rtf),
        _ if start.contains(&0) => Some(LeftOut::Binary),
        [b'{' | b'[', ..] => Some(LeftOut::Json),
        [b'<', ..] => Some(LeftOut::Markup),
        [b'#', ..] | [] => None,
        _ if start.to_ascii_lowercase().contains_str("<html") => Some(LeftOut::Markup),
        _ => (!start.lines().any(may_be_record)).then_some(LeftOut::OtherText),
    }
}

/// It may be misspelt, or lack its colon.
fn may_be_record(line: &[u8]) -> bool {
    let has_key = line
        .split_once_str(":")
        .is_some_and(|(key, value)| is_token(key.trim_ascii()) && !value.starts_with(b"//"));
    has_key || ["agent", "llow"].iter().any(|part| line.to_ascii_lowercase().contains_str(part))
}

/// Whether a rule follows a user-agent line.
pub fn has_group(bytes: &[u8]) -> bool {
    let keys = records(bytes, Profile::Rfc9309).map(|record| record.key);
    keys.skip_while(|&key| key != Key::UserAgent)
        .any(|key| matches!(key, Key::Allow | Key::Disallow))
}

pub fn is_utf16(bytes: &[u8]) -> bool {
    matches!(
        bytes,
        [0xFF, 0xFE, ..]
            | [0xFE, 0xFF, ..]
            | [0, 1..=0x7F, 0, 1..=0x7F, ..]
            | [1..=0x7F, 0, 1..=0x7F, 0, ..]
    )
}

/// `bytes` without a byte order mark and white space in front.
pub fn text_of(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(BOM).unwrap_or(bytes).trim_ascii_start()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_crawler_could_take_for_a_robots_txt_is_one() {
        let group = "user-agent: *\ndisallow: /a\n";
        for (text, expected) in [
            (String::new(), None),
            ("Crawl-delay: 10".into(), None),
            ("user-agent=*".into(), None),
            ("Not found\nhttps://a.org/".into(), Some(LeftOut::OtherText)),
            ("# <html> is not for robots\n".into(), None),
            (format!("<pre>\n{group}</pre>"), None),
            (format!("{group}\0\0\0"), None),
            ("u\0s\0e\0r\0".into(), None),
            ("\u{FEFF}\n<!doctype html>\nUser-Agent: CCBot\n".into(), Some(LeftOut::Markup)),
            ("Warning: on line 3\n<HTML>".into(), Some(LeftOut::Markup)),
            (r#"{"error": 404}"#.into(), Some(LeftOut::Json)),
            ("GIF89a\x01\0\x01\0".into(), Some(LeftOut::Binary)),
            (format!("PK\x03\x04\n{group}"), Some(LeftOut::Binary)),
            (format!("WARC/1.1\r\n{group}"), Some(LeftOut::Archive)),
        ] {
            assert_eq!(why_no_robots_txt(text.as_bytes()), expected, "{text:?}");
        }
    }
}
