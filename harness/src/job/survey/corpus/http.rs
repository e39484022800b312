//! The file that a crawler takes from a stored HTTP response.

use std::io::Read;

use fastwarc::warc::header::HeaderMap;
use flate2::read::{GzDecoder, ZlibDecoder};
use httparse::Status;
use repcheck_reference::SIZE_LIMIT;

use super::MOST_FILE_BYTES;
use crate::format::LeftOut;

const BROTLI_BUFFER: usize = 4096;

/// The `stored` body with its codings undone. `is_truncated` says that the archive has only a part.
pub fn body(headers: &HeaderMap, stored: Vec<u8>, is_truncated: bool) -> Result<Vec<u8>, LeftOut> {
    let lists = ["Content-Encoding", "Transfer-Encoding"].map(|name| headers.get_multiple(name));
    let codings = lists.iter().flatten().flat_map(|list| list.split(','));
    let length = headers.get("Content-Length").and_then(|it| it.trim().parse().ok());
    let is_cut = is_truncated || lists[1].is_empty() && length > Some(stored.len());
    let mut body = stored;
    let mut is_sound = true;
    for coding in codings.rev() {
        let coded = std::mem::take(&mut body);
        is_sound &= undo(&coding.trim().to_ascii_lowercase(), &coded, &mut body).is_some();
    }
    match body.len() {
        // A crawler need read no further.
        SIZE_LIMIT.. => Ok(body),
        _ if is_cut => Err(LeftOut::CutShort),
        _ if is_sound => Ok(body),
        _ => Err(LeftOut::BadCoding),
    }
}

/// Adds to `plain` as much as can be decoded, and gives `None` unless that is all.
fn undo(coding: &str, coded: &[u8], plain: &mut Vec<u8>) -> Option<()> {
    let decoder: Box<dyn Read> = match coding {
        "chunked" => return join_chunks(coded, plain),
        "" | "identity" => Box::new(coded),
        "gzip" | "x-gzip" => Box::new(GzDecoder::new(coded)),
        "deflate" => Box::new(ZlibDecoder::new(coded)),
        "br" => Box::new(brotli::Decompressor::new(coded, BROTLI_BUFFER)),
        "zstd" => Box::new(zstd::Decoder::with_buffer(coded).ok()?),
        _ => return None,
    };
    decoder.take(MOST_FILE_BYTES as u64).read_to_end(plain).ok().map(drop)
}

/// fastwarc's own reader takes a body that lacks its last chunks for a whole one.
fn join_chunks(mut rest: &[u8], plain: &mut Vec<u8>) -> Option<()> {
    loop {
        let Ok(Status::Complete((start, size))) = httparse::parse_chunk_size(rest) else {
            return None;
        };
        if size == 0 {
            return Some(());
        }
        let (chunk, after) = rest[start..].split_at_checked(size.try_into().ok()?)?;
        plain.extend(chunk);
        rest = after.strip_prefix(b"\r\n")?;
    }
}
