//! Quirks of the values of rules.

stage! {
    /// Allow lines are ignored.
    AllowIgnored: Fault("match-rules", LONGEST_DECIDES) star("allow: /a\ndisallow: /\n", "/a");
    /// An empty disallow blocks every URL.
    EmptyDisallowBlocksAll: Fault("empty-pattern", EMPTY_PATTERN) star("disallow:\n", "/");
    /// An empty rule allows every URL, and so hides the rules after it.
    EmptyRuleAllowsAll: Fault("empty-pattern", EMPTY_PATTERN)
        star("disallow:\ndisallow: /a\n", "/a").given(Quirk::FirstMatchWins);
    /// An empty disallow is read as "allow: /".
    EmptyDisallowAllowsRoot: Fault("empty-pattern", EMPTY_PATTERN) star("disallow:\ndisallow: /\n", "/");
    /// An empty allow blocks every URL.
    EmptyAllowBlocksAll: Fault("empty-pattern", EMPTY_PATTERN) star("allow:\n", "/");
    /// A rule with an empty pattern is skipped, so its group runs into the next.
    EmptyRuleIgnored: Fault("empty-rule-ends-agents", EMPTY_PATTERN)
        star("disallow:\nuser-agent: a\ndisallow: /\n", "/");
    /// A rule line outside the grammar is skipped, and does not end a run of user-agent lines.
    MalformedRuleSkipped: Reading("malformed-rule-boundary") star("disallow: x\nuser-agent: a\ndisallow: /\n", "/");
    /// A pattern outside the grammar matches nothing.
    MalformedRuleVoid: Reading("space-in-pattern") star("disallow: /a b\n", "/a b");
    /// A pattern that is not UTF-8 matches nothing.
    InvalidUtf8VoidsRule: Reading("not-utf8") star(b"disallow: /\xFF\n", "/%FF");
    /// A pattern that is not UTF-8 makes the parser fail.
    FailsOnInvalidUtf8Rule: Fault("parseable-rules", "Match octets, or skip the rule.") star(b"disallow: /\xFF\n", "/");
    /// A rule line with a space inside its pattern is skipped.
    SpaceVoidsLine: Reading("space-in-pattern") star("disallow: /b c\nuser-agent: a\ndisallow: /\n", "/");
    /// A pattern ends at its first space.
    SpaceEndsPattern: Reading("space-in-pattern") star("disallow: /a b\n", "/a");
    /// Spaces part several patterns on one line.
    SpaceSplitsPattern: Reading("space-in-pattern") star("disallow: /a /b\n", "/b");
    /// A pattern that starts with neither / nor * gets a slash in front.
    RelativePatternGetsSlash: Reading("relative-pattern") star("disallow: a\n", "/a");
    /// A pattern that is a whole URL gets a slash in front.
    FullUrlGetsSlash: Reading("relative-pattern") star("disallow: https://example.com/a\n", "/https://example.com/a");
    /// A pattern that starts with // is taken to name another host, and is ignored.
    DoubleSlashVoidsRule: Fault("url-as-written", PATTERN_IS_TEXT) star("disallow: //a\n", "//a");
    /// A pattern that starts with // loses the slashes when no host name follows.
    DoubleSlashDroppedFromRule: Fault("url-as-written", PATTERN_IS_TEXT) star("disallow: ///a\n", "/a");
    /// A pattern that starts with // and a square bracket makes the parser fail.
    FailsOnBracketedHost: Fault("parseable-rules", PATTERN_IS_TEXT) star("allow: //[\n", "/");
    /// A pattern that starts with * is ignored.
    LeadingStarVoidsRule: Fault("leading-star", "Accept a pattern that starts with *.") star("disallow: *a\n", "/a");
    /// A pattern that is only * is ignored.
    LoneStarVoidsRule: Fault("leading-star", "Let a lone * match every URL.") star("disallow: *\n", "/");
    /// A slash is put before a leading *, which then cannot cover the path's first slash.
    LeadingStarGetsSlash: Fault("leading-star", "Leave a pattern that starts with * as it is.")
        star("disallow: */a\n", "/a");
}
