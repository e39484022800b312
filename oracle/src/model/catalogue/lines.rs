//! Quirks of the file and its lines.

stage! {
    /// Reading stops at 512,000 bytes, and a line that the limit cuts is dropped.
    StopsAtSizeLimit: Reading("past-limit") star_at(SIZE_LIMIT, "disallow: /\n", "/");
    /// Reading stops at 512,000 bytes, and a line that the limit cuts is used as it stands.
    StopsInsideLine: Reading("past-limit") star_at(SIZE_LIMIT - 11, "disallow: /a\n", "/");
    /// Reading stops at 500,000 bytes or earlier, short of 500 KiB.
    SizeLimitTooLow: Fault("size-minimum", "Read at least 512,000 bytes.")
        star_at(DECIMAL_SIZE_LIMIT, "disallow: /\n", "/");
    /// A line is cut after 16,663 bytes, and what is left of it still counts.
    LongLineCut: Fault("size-minimum", "Put no limit on a line. Limit the file instead, to 512,000 bytes or more.")
        star(" ".repeat(LINE_LIMIT) + "disallow: /\n", "/");
    /// A file with no record makes the parser fail.
    FailsOnEmptyFile: Fault("empty-file", "Treat a file with no records as allowing everything.") file("", "/");
    /// An octet that is not UTF-8 makes the parser fail.
    FailsOnInvalidUtf8: Fault("parseable-rules", "Parse octets, or decode with replacement.") star(b"#\xFF\n", "/");
    /// An octet that is not UTF-8 makes the whole file count for nothing.
    InvalidUtf8VoidsFile: Fault("parseable-rules", "Skip only the line that cannot be decoded.")
        star(b"disallow: /\n#\xFF\n", "/");
    /// A file with an octet that is not UTF-8 is read as Latin-1, all of it.
    InvalidFileReadAsLatin1: Reading("not-utf8") star(b"disallow: /\xC3\xA9\n#\xFF\n", "/%C3%A9");
    /// The file is read as Latin-1, so non-ASCII characters in rules are garbled.
    ReadAsLatin1: Fault("non-ascii", "Decode the file as UTF-8, with replacement so that an invalid octet is no error.")
        star("disallow: /é\n", "/%C3%83%C2%A9");
    /// A file that starts with a UTF-16 byte order mark is decoded.
    Utf16Decoded: Reading("not-utf8")
        file(Vec::from_iter("\u{FEFF}user-agent: *\ndisallow: /\n".encode_utf16().flat_map(u16::to_le_bytes)), "/");
    /// A UTF-8 byte order mark hides the first line.
    BomNotSkipped: Fault("leading-bom", "Skip the octets EF BB BF at the start of the file.")
        file("\u{FEFF}user-agent: *\ndisallow: /\n", "/");
    /// The first one or two octets of a byte order mark are skipped too.
    PartialBomSkipped: Reading("stray-bom") file(b"\xEF\xBBuser-agent: *\ndisallow: /\n", "/");
    /// A byte order mark that was encoded twice, and so reads ï»¿, is skipped too.
    GarbledBomSkipped: Reading("stray-bom") file("ï»¿user-agent: *\ndisallow: /\n", "/");
    /// A CR without an LF does not end a line.
    CrIsNoLineEnd: Fault("line-ends", "End a line at CR, LF or CRLF.") file("user-agent: *\rdisallow: /\r", "/");
    /// The CR of a CRLF stays at the end of the value.
    CrOfCrlfKept: Fault("line-ends", "End a line at CR, LF or CRLF.") star("disallow: /\r\n", "/");
    /// U+0085, U+2028 and U+2029 end a line.
    UnicodeLineEnds: Fault("unicode-line-ends",
        "Split at CRLF, CR and LF only, not with a general routine such as splitlines(). Let the dot of any \
         regular expression that reads a line match these characters.")
        star("#\u{2028}disallow: /\n", "/");
    /// VT, FF and the separator controls end a line.
    FormFeedEndsLine: Reading("control-characters") star("#\x0Cdisallow: /\n", "/");
    /// NUL ends a line.
    NulEndsLine: Reading("control-characters") star("#\0disallow: /\n", "/");
    /// A last line with no line end is lost.
    UnendedLastLineLost: Fault("final-newline", "Treat the end of the file as a line end.") star("disallow: /", "/");
}
