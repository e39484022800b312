//! The pieces that inputs are made of. In each list the plainest comes first.

/// Ordinary parts of a path.
pub const PLAIN: &[&str] = &[
    "a", "b", "/", "c", "ab", "A", "1", "shop", "a/", "Z", "-", "_", "0", "x.gif", "page.html",
];

/// Characters that mean something to a URL library, a regular expression or a shell glob.
pub const PUNCTUATION: &[&str] = &[
    ".", "?", "=", "&", ":", ";", "+", ",", "@", "~", "!", "'", "(", ")", "[", "]", "{", "}", "|",
    "^", "\\", "\"", "<", ">", "`", " ", "%", "-", "_", "/", "[ab]", "(a)", "a{2}", "\\d", ".+",
];
pub const COMMON_PUNCTUATION: &[&str] = PUNCTUATION.split_at(12).0;

pub const ESCAPES: &[&str] = &[
    "%2F", "%3F", "%2A", "%24", "%25", "%23", "%20", "%61", "%41", "%7E", "%2E", "%2D", "%5F",
    "%31", "%3A", "%3D", "%26", "%2B", "%3B", "%40", "%5C", "%7C", "%2f", "%2a", "%00", "%0A",
    "%09", "%7F", "%80", "%E9", "%FF", "%C3", "%2561", "%252F", "%25C3%25A9", "%2", "%zz", "%u00E9",
];

/// Each UTF-8 length, and characters that case folding, normalisation or trimming would change.
pub const NON_ASCII: &[&str] = &[
    "é", "ツ", "😀", "É", "ß", "İ", "ÿ", "à", "Å", "я", "e\u{301}", "\u{212A}", "ﬁ", "／", "＊",
    "\u{A0}", "\u{85}", "\u{2028}", "\u{2029}", "\u{3000}", "\u{200B}", "\u{FEFF}", "\u{FFFD}",
];
pub const COMMON_NON_ASCII: &[&str] = NON_ASCII.split_at(3).0;

/// Parts of a path that URL libraries or robots.txt parsers treat specially.
pub const URL_PARTS: &[&str] = &[
    "?", "?a=b", "?b=1&a=2", "&", "=", "/", "//", ";", ";a=b", "/index.html", "index.html",
    "/index.htm", "/index.php", "robots.txt", "/robots.txt", "/.", "/..", "/./", "/../", ".", "?/",
    "??", "?a=", "?a+b", "?u=http://a/b", "?u=/", "?u=:", ":", "@", ":80", "example.com",
    "favicon.ico", "sitemap.xml", ".well-known/",
];

/// Last parts of a path, in pieces.
pub const URL_ENDINGS: &[&[&str]] = &[
    &["?"], &["/"], &["/", "index.html"], &["/", "index.htm"], &["index.html"], &["/", "index.html", "a"],
    &["?", "a", "=", "b"], &["?", "b=1", "&", "a=2"], &["?", "u=", "http", ":", "/", "/"], &[";"], &[";", "a"],
];

pub const ORIGINS: &[&str] = &[
    "http://example.com", "https://example.com:8443", "https://example.com:443", "https://a.example.com",
    "https://EXAMPLE.com", "http://127.0.0.1", "https://u:p@example.com", "https://u;p@example.com",
];

/// The path that is always allowed, and paths near it.
pub const ROBOTS_TXT_PATHS: &[&str] = &[
    "/robots.txt", "/", "/robots.txt", "/robots.txt?a", "/robots.txt;a", "/robots.txtx", "/a/robots.txt", "/ROBOTS.TXT",
];

/// Product tokens, some of which are a prefix, a suffix or another case of others.
pub const CRAWLERS: &[&str] = &[
    "foobot", "barbot", "FooBot", "foobot-news", "foo", "bot", "foo_bot", "FOOBOT", "myfoobot",
    "foobots", "foo-bot", "f", "googlebot", "Googlebot-Image", "allow", "constructor",
];

/// Names that crawlers use although the grammar has no room for them.
pub const ODD_CRAWLERS: &[&str] = &["foobot2", "MJ12bot", "foobot/1.0", "foo bot", "foo.bot"];

/// Values of a user-agent line that are not a product token. `@` stands for one.
pub const ODD_AGENTS: &[&str] = &[
    "@/1.0", "", "@ news", "@*", "*@", "@2", "2@", "@.com", "@, barbot", "barbot, @", "barbot @", "",
    "* @", "**", "*/1.0", "\"@\"", "@;", "@é", "é", "Mozilla/5.0 (compatible; @/2.1)", "-", "@-",
    "@_", ".*", "(", "@:", "/",
];

/// Records that the RFC does not define, well-formed or not.
pub const RECORDS: &[&str] = &[
    "sitemap: https://example.com/sitemap.xml", "crawl-delay: 1", "host: example.com",
    "unknown: value", "request-rate: 1/5", "Sitemap: /s.xml", "Crawl-delay: 0.5", "crawl-delay: 1000", "crawl-delay: x",
    "crawl-delay: -1", "crawl-delay:", "crawl-delay: ³", "crawl-delay: 1e999", "sitemap:",
    "sitemap: http://[", "request-rate: 1/0", "request-rate: x",
    "visit-time: 0600-0845", "visit-time: 9", "noindex: /", "clean-param: a /", "host:",
    "content-signal: search=yes", "comment: disallow: /", "x-disallow: /", "nodisallow: /", "disallow-training: /",
    "robot-version: 2.0", "agent: barbot",
];
pub const COMMON_RECORDS: &[&str] = RECORDS.split_at(5).0;

/// Lines that are no record at all.
pub const NON_RECORDS: &[&str] = &[
    "", "# note", " ", "#", "\t", "  # note", "# disallow: /", "#allow: /", "# user-agent: barbot",
    "# é", "note", "some words here", ":", ": /", "/a", "*", "<html>", "<!-- note -->", "</body>",
    "// note", "; note", "---", "\\", "# note \\", "disallow", "allow", "user-agent", "\"",
];
pub const COMMON_NON_RECORDS: &[&str] = NON_RECORDS.split_at(2).0;

/// Lines to repeat in a large file. `@` stands for a name that differs each time.
pub const REPEATED_LINES: &[&str] = &[
    "disallow: /b@/\n", "allow: /b@/\n", "user-agent: *\ndisallow: /b@/\n", "user-agent: bot-@\n",
    "user-agent: bot-@\ndisallow: /b@/\nuser-agent: *\n", "disallow: /b@/*c\n", "\n", "unknown: @\n", "note\n",
];

pub const INDENTS: &[&str] = &[" ", "\t", "    ", " \t"];
pub const SEPARATORS: &[&str] = &[":", " : ", ":\t", " :", "\t:\t", ":   ", ": \t"];
pub const ODD_SEPARATORS: &[&str] = &[" ", "\t", "  ", " ", ":: ", "=", "; ", ""];
pub const TRAILERS: &[&str] = &[" ", " # note", "#note", "\t", "#", "\t# a: b", "  ", " # a # b", " #/", " b", " /b"];
pub const LINE_ENDS: &[&str] = &["\r\n", "\r", "\r\n", "\r", "\n\n", "\n\r", "\r\r\n"];

pub const MISSPELT_AGENT: &[&str] = &["useragent", "user agent", "user_agent", "user-agents", "user-agent-x"];
pub const MISSPELT_ALLOW: &[&str] = &["allowed", "alow", "allow-training", "al low"];
pub const MISSPELT_DISALLOW: &[&str] = &[
    "disalow", "dissallow", "dissalow", "diasllow", "disallaw", "disallowed", "dis-allow", "disallo",
    "disallow-training",
];

/// Bytes that decoders, line splitters and C strings mishandle.
pub const AWKWARD_OCTETS: &[&[u8]] = &[
    b"\xFF", b"\0", b"\xE9", b"\x0B", b"\x0C", b"\r", b"\n", b"\t", b" ", b"#", b":", b"\x1A",
    b"\x1C", b"\x1F", b"\x7F", b"\x85", b"\xA0", b"\xC3", b"\xC0\xAF", b"\xED\xA0\x80",
    b"\xF4\x90\x80\x80", b"\xEF\xBB\xBF", b"\xC2\x85", b"\xC2\xA0", b"\xE2\x80\xA8",
    b"\xE2\x80\xA9", b"\xE2\x80\x8B",
];

/// What a file may start with: a byte order mark, whole, in part or repeated.
pub const BYTE_ORDER_MARKS: &[&[u8]] = &[
    b"\xEF\xBB\xBF", b"\xEF\xBB\xBF", b"\xEF\xBB\xBF", b"\xEF\xBB", b"\xEF",
    b"\xEF\xBB\xBF\xEF\xBB\xBF", b"\xFF\xFE",
];
