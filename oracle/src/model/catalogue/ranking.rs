//! Quirks of which of the matching rules decides.

stage! {
    /// The first rule that matches decides.
    FirstMatchWins: Fault("most-octets", LONGEST_DECIDES) star("disallow: /\nallow: /a\n", "/a");
    /// The last rule that matches decides.
    LastMatchWins: Fault("most-octets", LONGEST_DECIDES) star("allow: /a\ndisallow: /\n", "/a");
    /// Any allow that matches beats every disallow.
    AnyAllowWins: Fault("most-octets", LONGEST_DECIDES) star("disallow: /a\nallow: /\n", "/a");
    /// Any disallow that matches beats every allow.
    AnyDisallowWins: Fault("most-octets", LONGEST_DECIDES) star("allow: /a\ndisallow: /\n", "/a");
    /// Of the plain patterns of a kind, only the one that sorts nearest before the URL is tried.
    OnlyNearestPrefixTried: Fault("most-octets", "When the nearest pattern is no prefix, go on to the shorter ones.")
        star("disallow: /\ndisallow: /a\n", "/b");
    /// A pattern that matches only as far as a * or $ competes with the patterns that do match.
    UnfinishedMatchesRanked: Fault("most-octets", "Rank only the states in which a whole pattern has matched.")
        star("disallow: /b\nallow: /*a\n", "/b");
    /// In a group with an allow rule, a URL that no rule matches is blocked.
    AllowListImpliesBlock: Fault("no-match", "Allow a URL that no rule matches.") star("allow: /a\n", "/");
    /// A pattern with * beats a longer one without.
    WildcardOutranksLiteral: Fault("most-octets", LONGEST_DECIDES) star("disallow: /*a\nallow: /abc\n", "/abc");
    /// The first pattern with * or $ that matches decides at once.
    FirstWildcardMatchWins: Fault("most-octets", LONGEST_DECIDES) star("disallow: /*a\nallow: /*abc\n", "/abc");
    /// A pattern with * is ranked by the text that it covers, not by its own length.
    MatchedTextCounted: Fault("pattern-length", "Count the octets of the pattern.")
        star("allow: /abc\ndisallow: /*e\n", "/abcde");
    /// A * inside a pattern does not add to its length.
    StarsNotCounted: Fault("pattern-length", "Count a * as one octet.") star("allow: /a\ndisallow: /*b\n", "/ab");
    /// A pattern with * or $ is ranked by the length of the regular expression made from it.
    RegexLengthCounted: Fault("pattern-length", "Count the octets of the pattern, before translating it.")
        star("allow: /ab\ndisallow: /*c\n", "/abc");
    /// A pattern's length is counted in characters, not octets.
    LengthInCharacters: Fault("pattern-length", "Count the octets of the pattern's UTF-8 or escaped form.")
        star("allow: /*a\ndisallow: /€\n", "/%E2%82%ACa");
    /// Of an allow and a disallow of the same length, the first decides.
    TieGoesToFirst: Fault("tie-identical", "Let allow win a tie.") star("disallow: /\nallow: /\n", "/");
    /// Of an allow and a disallow of the same length, the last decides.
    TieGoesToLast: Fault("tie-identical", "Let allow win a tie.") star("allow: /\ndisallow: /\n", "/");
    /// Of an allow and a disallow of the same length, the disallow decides.
    TieGoesToDisallow: Fault("tie-identical", "Let allow win a tie.") star("allow: /\ndisallow: /\nallow: /\n", "/");
    /// A final * does not add to a pattern's length.
    FinalStarNotCounted: Reading("special-length") star("allow: /a\ndisallow: /a*\n", "/a");
    /// Of the stars at the end of a pattern, the last does not add to its length.
    OneFinalStarNotCounted: Reading("special-length") star("allow: /ab\ndisallow: /a**\n", "/ab");
    /// A run of stars counts as one octet.
    StarRunCountsOnce: Reading("special-length") star("allow: /ab\ndisallow: /**b\n", "/ab");
    /// A final $ does not add to a pattern's length.
    FinalDollarNotCounted: Reading("special-length") star("allow: /a\ndisallow: /a$\n", "/a");
    /// A pattern's length is that of the file's own octets.
    LengthAsWritten: Reading("escaped-length") star("allow: /ab\ndisallow: /%61\n", "/ab");
    /// A pattern's length is taken with every escape decoded.
    LengthDecoded: Reading("escaped-length") star("allow: /*a\ndisallow: /%20\n", "/%20a");
    /// A ? counts as the three octets of its escape.
    QuestionMarkCountsThree: Reading("escaped-length") star("allow: /*a\ndisallow: /?\n", "/?a");
    /// A slash in a query counts as the three octets of its escape.
    QuerySlashCountsThree: Reading("escaped-length") star("allow: /?*a\ndisallow: /?/\n", "/?/a");
}
