//! Compressed files, known by their first bytes.

use std::io::{self, BufRead, Read};

use bzip2::bufread::MultiBzDecoder;
use flate2::bufread::MultiGzDecoder;
use lzma_rust2::XzReader;

pub const GZIP_MAGIC: &[u8] = b"\x1F\x8B\x08";
pub const ZSTD_MAGIC: &[u8] = b"\x28\xB5\x2F\xFD";
/// A `.warc.zst` may start with a frame that holds its dictionary.
const ZSTD_DICTIONARY_MAGIC: &[u8] = b"\x5D\x2A\x4D\x18";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compression {
    None,
    Gzip,
    Zstd,
    Xz,
    Bzip2,
}

impl Compression {
    pub fn of(start: &[u8]) -> Self {
        match start {
            _ if start.starts_with(GZIP_MAGIC) => Self::Gzip,
            _ if start.starts_with(ZSTD_MAGIC) || start.starts_with(ZSTD_DICTIONARY_MAGIC) => {
                Self::Zstd
            }
            [0xFD, b'7', b'z', b'X', b'Z', 0, ..] => Self::Xz,
            [b'B', b'Z', b'h', b'1'..=b'9', ..] => Self::Bzip2,
            _ => Self::None,
        }
    }
}

/// How `source` is compressed, and its content.
pub fn undo<'a>(
    mut source: impl BufRead + Send + 'a,
) -> io::Result<(Compression, Box<dyn Read + Send + 'a>)> {
    let compression = Compression::of(source.fill_buf()?);
    let content: Box<dyn Read + Send> = match compression {
        Compression::None => Box::new(source),
        Compression::Gzip => Box::new(MultiGzDecoder::new(source)),
        Compression::Zstd => Box::new(zstd::Decoder::with_buffer(source)?),
        Compression::Xz => Box::new(XzReader::new(source, true)),
        Compression::Bzip2 => Box::new(MultiBzDecoder::new(source)),
    };
    Ok((compression, content))
}
