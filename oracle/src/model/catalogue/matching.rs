//! Quirks of patterns and matching.

stage! {
    /// A pattern that is a whole URL on this site is cut down to its path and query.
    FullUrlCutToPath: Reading("relative-pattern") star("disallow: https://example.com/a\n", "/a");
    /// A pattern that is a whole URL on this host applies under any scheme and port.
    OwnHostUrlApplies: Reading("relative-pattern")
        star("disallow: http://example.com/a\n", "/a").given(Quirk::FullUrlCutToPath);
    /// A pattern that is a whole URL on another host applies to this one.
    ForeignUrlApplies: Fault("foreign-url-pattern", "Let a pattern that names another host match nothing.")
        star("disallow: https://other.example/\n", "/").given(Quirk::FullUrlCutToPath);
    /// An allow for a directory's index.html also allows the directory.
    IndexHtmlOpensDirectory: Fault("no-index-alias", NO_INDEX_ALIAS) star("allow: /d/index.html\ndisallow: /\n", "/d/");
    /// An allow for a directory's index.htm also allows the directory.
    IndexHtmOpensDirectory: Fault("no-index-alias", NO_INDEX_ALIAS) star("allow: /d/index.htm\ndisallow: /\n", "/d/");
    /// An allow for any longer name that starts with index.htm also allows the directory.
    IndexPrefixOpensDirectory: Fault("no-index-alias", NO_INDEX_ALIAS)
        star("allow: /d/index.htmx\ndisallow: /\n", "/d/");
    /// A disallow for a directory's index.html or index.htm also blocks the directory.
    IndexClosesDirectory: Fault("no-index-alias", NO_INDEX_ALIAS) star("disallow: /index.html\n", "/");
    /// A rule that ends in index.html also stands for what comes before, even with no slash there, so
    /// /*index.html matches every URL.
    IndexNeedsNoSlash: Fault("no-index-alias", NO_INDEX_ALIAS)
        star("disallow: /aindex.html\n", "/a").given(Quirk::IndexClosesDirectory);
    /// Paths are compared without regard to case.
    PathCaseIgnored: Fault("path-case", "Keep the case of the rule and the URL, except for the hex digits of escapes.")
        star("disallow: /a\n", "/A");
    /// A pattern may match anywhere in the path.
    MatchNotAnchored: Fault("anchored-start", "Match from the first octet of the path.") star("disallow: /b\n", "/a/b");
    /// A pattern with both * and $ may match anywhere in the path.
    StarWithDollarNotAnchored: Fault("anchored-start",
        "Let the text before the first * match only at the path's start.")
        star("disallow: /a*$\n", "/x/a");
    /// A pattern with * or $ may match anywhere in the path.
    WildcardNotAnchored: Fault("anchored-start", "Start the regular expression with ^.")
        star("disallow: /b$\n", "/a/b");
    /// A pattern may match anywhere in the whole URL, scheme and host included.
    WholeUrlSearched: Fault("match-rules", "Match from the first octet of the path.") star("disallow: /e\n", "/");
    /// A pattern matches only whole segments of the path.
    WholeSegmentsOnly: Fault("prefix-match", "Let a pattern end anywhere in the path.") star("disallow: /a\n", "/ab");
    /// A slash at the end of a pattern is dropped.
    FinalSlashIgnored: Fault("prefix-match", "Keep a slash at the end of a pattern.") star("disallow: /a/\n", "/a");
    /// A * in a pattern is an ordinary character.
    StarIsLiteral: Fault("star", "Let * stand for any run of octets.") star("disallow: /*b\n", "/ab");
    /// A * must cover at least one character.
    StarNeedsOneCharacter: Fault("star", "Let * stand for an empty run too.") star("disallow: /*a\n", "/a");
    /// A * just before the final $ must cover at least one character.
    StarBeforeAnchorNeedsOne: Fault("star", "Let * stand for an empty run too.") star("disallow: /*$\n", "/");
    /// A * does not cover a slash.
    StarStopsAtSlash: Fault("star", "Let * cover slashes, unlike in a file glob.") star("disallow: /*b\n", "/a/b");
    /// A * does not cover a ?.
    StarStopsAtQuery: Fault("star", "Match the path and the query as one string.") star("disallow: /*b\n", "/?b");
    /// A * does not cover a decoded %0A, as the dot of a regular expression does not cover a line end.
    StarStopsAtLineEnd: Fault("star", "Let the dot of the regular expression match a line end too.")
        star("disallow: /*a\n", "/%0Aa").given(Quirk::UrlPathFullyDecoded);
    /// A * ends at the first occurrence of the next character, and no later one is tried.
    StarNeverRetries: Fault("star", FIND_PIECES) star("disallow: /*ab\n", "/aab");
    /// The text between the last * and a $ is tried only where it first occurs.
    AnchorTriesFirstOccurrence: Fault("end-anchor", FIND_PIECES) star("disallow: /*a$\n", "/aa");
    /// A * never ends inside a percent-escape.
    StarTakesWholeEscapes: Reading("star-inside-escape") star("disallow: /*3\n", "/%C3%A9");
    /// In a pattern with *, a dot matches any character.
    DotMatchesAnyCharacter: Fault("prefix-match",
        "When making a regular expression, escape all of the pattern except * and a final $.")
        star("disallow: /*.b\n", "/ab");
    /// In a pattern with *, a ? matches any character.
    QuestionMarkMatchesAnyCharacter: Fault("prefix-match",
        "Treat only * and a final $ as special, unlike in a file glob.")
        star("disallow: /*?b\n", "/ab");
    /// A $ at the end of a pattern is an ordinary character.
    DollarIsLiteral: Fault("end-anchor", FINAL_DOLLAR) star("disallow: /a$\n", "/a");
    /// A $ at the end of a pattern is dropped.
    FinalDollarIgnored: Fault("end-anchor", FINAL_DOLLAR) star("disallow: /a$\n", "/ab");
    /// A $ at the end of a pattern also matches a literal $.
    FinalDollarAlsoLiteral: Fault("end-anchor", FINAL_DOLLAR) star("disallow: /a$\n", "/a$");
    /// A $ at the end of a pattern with * also matches a literal $.
    DollarAfterStarAlsoLiteral: Fault("end-anchor", FINAL_DOLLAR) star("disallow: /*a$\n", "/a$b");
    /// A pattern that ends in ** matches nothing.
    FinalStarRunVoidsRule: Fault("star", "Treat a run of stars as one.") star("disallow: /**\n", "/");
    /// A pattern ends at its first $.
    InnerDollarEndsPattern: Reading("inner-dollar") star("disallow: /a$b\n", "/a");
    /// A pattern with a $ before its end matches nothing.
    InnerDollarVoidsRule: Reading("inner-dollar") star("disallow: /a$b\n", "/a$b");
    /// Every $ matches the end of the URL, as in a regular expression.
    InnerDollarIsAnchor: Reading("inner-dollar") star("disallow: /a$*\n", "/a");
    /// A pattern for the crawler with a $ and about 40 stars, or 1,300 other octets, makes the parser fail.
    FailsOnManyStars: Fault("parseable-rules", FIND_PIECES) star(format!("disallow: /x{}$\n", "*a".repeat(40)), "/");
    /// Matching takes time exponential in the number of stars.
    Backtracking: Fault("untrusted-content", FIND_PIECES)
        star(format!("disallow: /{}*b\n", "*a".repeat(16)), &format!("/{}", "a".repeat(100)));
}
