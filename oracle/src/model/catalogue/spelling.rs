//! Quirks of percent-encoding.

stage! {
    /// Non-ASCII characters in the URL are not escaped before matching.
    UrlNonAsciiNotEscaped: Fault("non-ascii", ESCAPE_NON_ASCII) star("disallow: /%C3%A9\n", "/é");
    /// Non-ASCII characters in a rule are not escaped before matching.
    RuleNonAsciiNotEscaped: Fault("non-ascii", ESCAPE_NON_ASCII) star("disallow: /é\n", "/%C3%A9");
    /// A non-ASCII rule makes the parser fail on a URL with escaped non-ASCII octets.
    FailsOnNonAsciiRule: Fault("non-ascii", "Compare the rule and the URL as octets, not as text in two encodings.")
        star("disallow: /é\n", "/%C3%A9");
    /// Escaped letters, digits and -._~ in the URL are not decoded.
    UrlNotDecoded: Fault("decode-url", DECODE_UNRESERVED) star("disallow: /a\n", "/%61");
    /// Escaped letters, digits and -._~ in a rule are not decoded.
    RuleNotDecoded: Fault("decode-rule", DECODE_UNRESERVED) star("disallow: /%61\n", "/a");
    /// Lower-case hex digits in the URL differ from upper-case ones.
    UrlHexCaseMatters: Fault("hex-case", UPPER_HEX) star("disallow: /%C3%A9\n", "/%c3%a9");
    /// Lower-case hex digits in a rule differ from upper-case ones.
    RuleHexCaseMatters: Fault("hex-case", UPPER_HEX) star("disallow: /%c3%a9\n", "/%C3%A9");
    /// In a rule with lower-case hex or a non-ASCII character, the digits of escapes are garbled.
    EscapeDigitsGarbled: Fault("hex-case", UPPER_HEX) star("disallow: /%2f\n", "/%2F");
    /// Every escape in the URL's path is decoded, though not in the rule.
    UrlPathFullyDecoded: Fault("same-spelling",
        "Start from the path as it is written. On both sides, escape octets above 7F, and decode only letters, \
         digits and -._~.")
        star("disallow: /%20\n", "/%20");
    /// Every escape in the URL's query is decoded, though not in the rule.
    UrlQueryFullyDecoded: Fault("same-spelling",
        "Start from the query as it is written. On both sides, escape octets above 7F, and decode only letters, \
         digits and -._~.")
        star("disallow: /?%26\n", "/?%26");
    /// A + in the URL is taken for a space, as in a form, though not in the rule.
    PlusIsSpaceInUrl: Fault("same-spelling", "Leave a + as it is. Decode with a routine for URIs, not one for forms.")
        star("disallow: /+\n", "/+");
    /// Escapes are decoded before the URL and the rule are taken apart, so %09 is lost and %3F is a delimiter.
    DecodedBeforeSplitting: Fault("escaped-delimiters",
        "Find the URL's ? and # before decoding any escape, and leave %3F and %23 escaped on both sides.")
        star("disallow: /%09\n", "/");
    /// Escapes are decoded twice.
    DecodedTwice: Fault("decode-url", DECODE_UNRESERVED) star("disallow: /a\n", "/%2561");
    /// Escapes that are not UTF-8 all become U+FFFD.
    InvalidEscapesReplaced: Fault("prefix-match", "Decode escapes to octets, not to text.")
        star("disallow: /%E8\n", "/%E9");
    /// %2A and %24 in a rule do not match a literal * and $.
    EscapedSpecialsUnmatched: Fault("escaped-specials",
        "Write * and $ in the URL as %2A and %24, and likewise a $ before the end of a pattern. Leave a pattern's * \
         and final $ as they are.")
        star("disallow: /%2A\n", "/*");
    /// %2A and %24 in a rule act as a wildcard and an anchor.
    EscapedSpecialsAreSpecial: Fault("escaped-specials",
        "Find the pattern's * and final $ before decoding, and let %2A and %24 match a literal * and $.")
        star("disallow: /%2A\n", "/a");
    /// %2F is the same as a slash in the path.
    SlashEqualsEscape: Fault("escaped-delimiters",
        "Leave %2F escaped, in both the rule and the URL. When a pattern with a ? does not match as it is, try again \
         with %2F decoded after the first ?, on both sides.")
        star("disallow: /a/b\n", "/a%2Fb");
    /// %3F is the same as the ? that starts the query.
    QuestionMarkEqualsEscape: Fault("escaped-delimiters",
        "Leave %3F escaped and a raw ? raw, in both the rule and the URL.")
        star("disallow: /a?b\n", "/a%3Fb");
    /// In a query, / differs from %2F, or : from %3A.
    QueryEscapesDiffer: Fault("query-escapes",
        "When a pattern with a ? does not match as it is, try again with %3A and %2F decoded after the first ?, in \
         both the rule and the URL.")
        star("disallow: /?u=/\n", "/?u=%2F");
    /// = and & are escaped before a ? but not after it, so a * cannot lead to them in a query.
    PairsEscapedOutsideQuery: Fault("same-spelling",
        "Leave a raw = or & raw, in the path as in the query, in both the rule and the URL.")
        star("disallow: /*a=\n", "/?a=");
    /// A second ? is escaped but not the first, so a * cannot lead to it.
    SecondQuestionMarkEscaped: Fault("same-spelling", "Leave every raw ? raw, in both the rule and the URL.")
        star("disallow: /*?b\n", "/?a?b");
    /// An apostrophe is escaped in the URL's query but not in the rule.
    QueryApostropheEscaped: Fault("same-spelling",
        "Write every apostrophe as %27, in the path as in the query, in both the rule and the URL.")
        star("disallow: /?'\n", "/?'");
    /// Square brackets are escaped in the rule but not in the URL.
    BracketsEscapedOnlyInRule: Fault("unescaped-url",
        "Escape square brackets in both the rule and the URL, or in neither.")
        star("disallow: /?a[\n", "/?a[");
    /// Square brackets equal their escapes.
    BracketsEscaped: Reading("reserved-escapes") star("disallow: /[\n", "/%5B");
    /// Reserved characters, such as , and @, are escaped on both sides.
    ReservedEscaped: Reading("reserved-escapes") star("disallow: /,\n", "/%2C");
    /// Escapes of reserved characters, such as %2C and %40, are decoded on both sides.
    ReservedDecoded: Reading("reserved-escapes") star("disallow: /%2C\n", "/,");
    /// %3D is decoded on both sides.
    EqualsSignDecoded: Reading("reserved-escapes") star("disallow: /%3D\n", "/=");
    /// In a query, / and ? equal their escapes, even where a * leads there.
    QueryDelimitersEqualEscapes: Reading("reserved-escapes") star("disallow: /*=%2F\n", "/?u=/");
    /// A % that starts no escape is the same as %25.
    StrayPercentEscaped: Reading("non-uri-characters") star("disallow: /%$\n", "/%25");
    /// ASCII that a URI cannot hold, such as | and space, is escaped in a rule.
    NonUriEscapedInRule: Reading("non-uri-characters") star("disallow: /|\n", "/%7C");
    /// ASCII that a URI cannot hold, such as | and space, is escaped in the URL.
    NonUriEscapedInUrl: Reading("non-uri-characters") star("disallow: /%7C\n", "/|");
    /// Controls, spaces, quotes and angle brackets are escaped in a rule.
    UnsafeEscapedInRule: Reading("non-uri-characters") star("disallow: /<\n", "/%3C");
    /// The URL is escaped as a browser would escape it.
    UrlEscapedLikeBrowser: Reading("non-uri-characters") star("disallow: /%3C\n", "/<");
}
