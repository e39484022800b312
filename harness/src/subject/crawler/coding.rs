//! The content codings of HTTP.

use std::io::{self, Read};

use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};
use repcheck_cases::Coding;

const BROTLI_QUALITY: u32 = 5;
const BROTLI_WINDOW_BITS: u32 = 22;

/// Whether an `Accept-Encoding` header names `coding`, with a weight above 0 (RFC 9110, section 12.5.3).
pub fn is_offered(coding: Coding, header: &str) -> bool {
    header.to_ascii_lowercase().split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let weight = weight.trim().strip_prefix("q=").and_then(|number| number.parse().ok());
        name.trim() == coding.to_string() && weight != Some(0.0)
    })
}

pub fn encode(coding: Coding, body: &[u8]) -> io::Result<Vec<u8>> {
    let (level, mut coded) = (Compression::default(), Vec::new());
    match coding {
        Coding::Gzip => GzEncoder::new(body, level).read_to_end(&mut coded),
        Coding::Deflate => ZlibEncoder::new(body, level).read_to_end(&mut coded),
        Coding::Br => brotli::CompressorReader::new(body, 0, BROTLI_QUALITY, BROTLI_WINDOW_BITS)
            .read_to_end(&mut coded),
        Coding::Zstd => return zstd::encode_all(body, zstd::DEFAULT_COMPRESSION_LEVEL),
    }?;
    Ok(coded)
}

#[cfg(test)]
mod tests {
    use repcheck_cases::{Profile, Suite};

    use super::*;
    use crate::subject::reference;

    #[test]
    fn a_coding_is_offered_by_name_and_weight() {
        for header in ["br", "gzip, BR", "gzip;q=0, br ; q=0.1"] {
            assert!(is_offered(Coding::Br, header), "{header}");
        }
        for header in ["", "gzip", "brotli", "br;q=0", "br; q=0.000, *"] {
            assert!(!is_offered(Coding::Br, header), "{header}");
        }
    }

    /// Otherwise a crawler that decodes nothing would pass.
    #[test]
    fn no_coded_file_forbids_anything_before_it_is_decoded() {
        let mut seen = 0;
        for case in Suite::fetch().cases() {
            let Some(coding) = case.server.as_ref().unwrap().responses[0].coding else { continue };
            let coded = encode(coding, &case.robots.bytes()).unwrap();
            assert!(
                reference::parse(&coded, "foobot", Profile::Google).allows(&case.checks[0].url)
            );
            seen += 1;
        }
        assert_eq!(seen, 4);
    }
}
