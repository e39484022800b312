//! Quirks of the URL.

stage! {
    /// A semicolon in the URL's user information is taken for the start of the path.
    SemicolonEndsHost: Fault("match-rules", "End the host only at the first /, ? or #, and take a missing path as /.")
        star("disallow: /a\n", "").at("https://u;p@example.com/a");
    /// The fragment takes part in the match.
    FragmentKept: Fault("fragment", "Cut the URL at its first #, before decoding or escaping anything.")
        star("disallow: /a$\n", "/a#f");
    /// The query takes no part in the match.
    QueryIgnored: Fault("match-rules", "Match against the path and the query.") star("disallow: /a?b\n", "/a?b");
    /// A ? that nothing follows is dropped from the URL.
    EmptyQueryDropped: Fault("url-as-written", "Keep a ? that nothing follows.") star("disallow: /*?\n", "/a?");
    /// A ? at the end of a pattern is dropped.
    EmptyQueryDroppedFromRule: Fault("url-as-written", PATTERN_IS_TEXT) star("disallow: /a?\n", "/a");
    /// The pairs of the URL's query are sorted.
    QuerySorted: Fault("url-as-written", "Keep the pairs of the query in their order.")
        star("disallow: /?b\n", "/?b&a");
    /// A URL with no path matches no rule.
    EmptyPathUnmatched: Fault("empty-path", "Take an empty path as /.") star("disallow: /\n", "");
    /// A URL with a query and no path is matched without a leading slash.
    QueryWithoutPathUnmatched: Fault("empty-path", "Take an empty path as /, before adding the query.")
        star("disallow: /\n", "?a");
    /// Repeated slashes in the URL are merged.
    SlashesCollapsed: Fault("url-as-written", "Keep repeated slashes, in both the rule and the URL.")
        star("disallow: /a/b\n", "/a//b");
    /// What follows a semicolon in the last segment of the path is dropped.
    ParametersDropped: Fault("url-as-written", "Keep ; and what follows it as part of the path.")
        star("disallow: /a;b\n", "/a;b");
    /// A semicolon at the end of the URL's path is dropped.
    FinalSemicolonDropped: Fault("url-as-written",
        "Keep a ; that nothing follows, and spell it in the URL as in a rule.")
        star("disallow: /*;\n", "/a;");
    /// A semicolon at the end of a pattern is dropped.
    FinalSemicolonDroppedFromRule: Fault("url-as-written", PATTERN_IS_TEXT) star("disallow: /a;\n", "/a");
    /// A path that starts with // gets two more slashes.
    DoubleSlashDoubled: Fault("url-as-written",
        "Join the path and the query directly, not with urlunsplit(), with a ? only if the URL had one.")
        star("disallow: ///\n", "//a");
    /// A path with a character that needs escaping is decoded and escaped anew, all of it.
    RawPathEscapedAnew: Fault("same-spelling", ESCAPE_NON_ASCII) star("disallow: /(\n", "/(é");
    /// A URL with a non-ASCII character makes the parser fail.
    FailsOnNonAsciiUrl: Fault("non-ascii", ESCAPE_NON_ASCII) star("allow: /\n", "/é");
    /// A path with a character that a URI cannot hold makes the parser fail.
    FailsOnInvalidPath: Fault("unescaped-url", URL_IS_TEXT) star("allow: /\n", "/|");
    /// A path with a % that starts no escape is always allowed.
    StrayPercentAllowsUrl: Fault("unescaped-url", URL_IS_TEXT) star("disallow: /\n", "/%");
    /// A path with a % that starts no escape is always blocked.
    StrayPercentBlocksUrl: Fault("unescaped-url", URL_IS_TEXT) star("disallow: /a\n", "/%");
    /// A URL that a strict URI parser rejects is judged as if its path were /.
    InvalidUrlTakenAsRoot: Fault("unescaped-url", URL_IS_TEXT) star("disallow: /a\n", "/a|");
    /// The URL ends at a NUL.
    NulEndsUrl: Reading("non-uri-characters") star("disallow: /a$\n", "/a\0b");
    /// A backslash in the URL's path is taken as a slash.
    BackslashIsSlash: Reading("non-uri-characters") star("disallow: /a/\n", "/a\\");
    /// The segments . and .. are resolved in the URL.
    DotSegmentsResolved: Reading("dot-segments") star("disallow: /b\n", "/a/../b");
    /// The segments . and .. are resolved in a pattern.
    DotSegmentsResolvedInRule: Reading("dot-segments") star("disallow: /a/../b\n", "/b");
    /// The rules apply to /robots.txt as to any other URL.
    RobotsTxtNotExempt: Fault("robots-txt-allowed",
        "Allow a URL whose whole path is exactly /robots.txt, before looking at the rules.")
        star("disallow: /\n", "/robots.txt");
    /// Any URL that starts or ends with /robots.txt is allowed.
    AnyRobotsTxtExempt: Fault("robots-txt-allowed", "Compare the whole path with /robots.txt.")
        star("disallow: /\n", "/robots.txt.bak");
    /// /robots.txt followed by a semicolon is allowed too.
    RobotsTxtWithParametersExempt: Fault("robots-txt-allowed",
        "In the test for /robots.txt, count a ; and what follows it as part of the path. Leave the matching of rules \
         as it is.")
        star("disallow: /\n", "/robots.txt;a");
    /// /robots.txt with a query is allowed too.
    RobotsTxtWithQueryExempt: Reading("robots-txt-reach") star("disallow: /\n", "/robots.txt?a");
    /// /robots.txt is not exempt when it is spelt with escapes.
    EscapedRobotsTxtNotExempt: Reading("robots-txt-reach") star("disallow: /\n", "/%72obots.txt");
    /// A rule that names /robots.txt is obeyed.
    RuleForRobotsTxtObeyed: Reading("robots-txt-reach") star("disallow: /robots.txt\n", "/robots.txt");
}
