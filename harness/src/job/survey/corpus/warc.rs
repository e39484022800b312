//! A WARC, read as a crawler would take its responses. After damage, reading goes on at the next
//! place where a record may start.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use bstr::ByteSlice;
use fastwarc::stream_io::gzip::GzipReader;
use fastwarc::stream_io::traits::{IntoWarcReader, WarcRead};
use fastwarc::stream_io::zstd::ZstdReader;
use fastwarc::warc::iter::ArchiveIterator;
use fastwarc::warc::record::{WarcRecord, WarcRecordType};

use super::compression::{Compression, GZIP_MAGIC, ZSTD_MAGIC};
use super::{Capture, Entry, MOST_FILE_BYTES, Sink, content, http, open};
use crate::format::LeftOut;

const RECORD_END: &[u8] = b"\r\n\r\n";

pub fn read(path: &Path, name: &Path, compression: Compression, sink: Sink<'_>) -> Result<()> {
    // It is told once reading has gone on, or cannot.
    let mut damage = None;
    let mut next = Some(0);
    while let Some(mut offset) = next.take() {
        let records = ArchiveIterator::new(content_from(path, compression, offset)?)
            .with_stream_detect(false)
            .with_parse_http(false)
            .with_inplace(true);
        for record in records {
            let read = record.map_err(Into::into).and_then(|record| {
                offset = offset.max(record.borrow().stream_pos());
                entry(&mut record.borrow_mut())
            });
            match read {
                Ok(entry) => {
                    damage.take().map_or(Ok(()), |damage| sink(Entry::Unread(damage)))?;
                    sink(entry)?;
                }
                Err(error) => {
                    let name = name.display();
                    damage.get_or_insert(format!("{name}: damaged from byte {offset} on: {error}"));
                    next = start_after(path, compression, offset)?;
                    break;
                }
            }
        }
    }
    let to_the_end = |damage| sink(Entry::Unread(damage + "; nothing after that could be read"));
    Ok(damage.map_or(Ok(()), to_the_end)?)
}

/// Reads a record to its end. An error means that it is damaged.
fn entry(record: &mut WarcRecord) -> Result<Entry> {
    let is_response = record.record_type() == WarcRecordType::Response && record.is_http();
    // A head that is no HTTP leaves the record sound, and without a status.
    let _ = is_response.then(|| record.parse_http());
    let block = record.reader_mut().context("the record has no content")?;
    let mut stored = Vec::new();
    if is_response {
        block.by_ref().take(MOST_FILE_BYTES as u64).read_to_end(&mut stored)?;
    }
    let is_whole = io::copy(block, &mut io::sink())? == 0;
    let mut end = [0; RECORD_END.len()];
    block.set_limit(end.len() as u64);
    ensure!(
        block.read_exact(&mut end).is_ok() && end == RECORD_END,
        "a record does not end where its Content-Length says"
    );
    Ok(capture(record, stored, is_whole).map_or_else(Entry::LeftOut, Entry::of))
}

fn capture(record: &WarcRecord, stored: Vec<u8>, is_whole: bool) -> Result<Capture, LeftOut> {
    let headers = record.http_headers().ok_or(LeftOut::NoResponse)?;
    let status = headers.status_code().ok_or(LeftOut::NoResponse)?;
    LeftOut::for_status(status).map_or(Ok(()), Err)?;
    let is_truncated = !is_whole || record.headers().contains_key("WARC-Truncated");
    let robots = http::body(headers, stored, is_truncated)?;

    let target = record.headers().get("WARC-Target-URI").unwrap_or_default();
    // WARC 1.0, as wget writes it, has angle brackets here.
    let url = target.trim_matches(['<', '>']);
    let site_end = url.match_indices('/').nth(2).map_or(url.len(), |(at, _)| at);
    let (origin, path) = url.split_at(site_end);
    // The target of a redirect may have any URL, and the redirect may be in another file.
    let is_markup = || content::text_of(&robots).starts_with(b"<");
    if path != "/robots.txt" && (is_markup() || !content::has_group(&robots)) {
        return Err(LeftOut::OtherPage);
    }
    Ok(Capture { file: url.to_owned(), site: origin.to_owned(), robots, urls: Vec::new() })
}

fn content_from(path: &Path, compression: Compression, offset: u64) -> Result<Box<dyn WarcRead>> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(offset))?;
    Ok(match compression {
        Compression::None => file.into_warc_reader(),
        Compression::Gzip => GzipReader::new(file).into_warc_reader(),
        Compression::Zstd => ZstdReader::new(file).into_warc_reader(),
        Compression::Xz | Compression::Bzip2 => {
            BufReader::new(Unseekable(open(path)?.1)).into_warc_reader()
        }
    })
}

/// The first place after `offset` that looks like the start of a record.
fn start_after(path: &Path, compression: Compression, offset: u64) -> io::Result<Option<u64>> {
    let magic = match compression {
        Compression::None => b"WARC/1.",
        Compression::Gzip => GZIP_MAGIC,
        Compression::Zstd => ZSTD_MAGIC,
        Compression::Xz | Compression::Bzip2 => return Ok(None),
    };
    let (mut file, mut at) = (BufReader::new(File::open(path)?), offset + 1);
    loop {
        file.seek(SeekFrom::Start(at))?;
        let window = file.fill_buf()?;
        match window.find(magic) {
            Some(place) => return Ok(Some(at + place as u64)),
            None if window.len() < magic.len() => return Ok(None),
            None => at += (window.len() - magic.len() + 1) as u64,
        }
    }
}

/// fastwarc asks for `Seek`, and while it reads on, uses that only to learn where it began.
struct Unseekable(Box<dyn Read + Send>);

impl Read for Unseekable {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl Seek for Unseekable {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
