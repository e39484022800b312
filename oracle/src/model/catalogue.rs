//! Every quirk, stage by stage: what it is, the clause, the fix and a smallest example.
//!
//! With no quirk the model is strict and literal. An example's outcome changes when its quirk alone
//! is switched on.

use super::lines::{DECIMAL_SIZE_LIMIT, LINE_LIMIT, SIZE_LIMIT};
use super::quirk::{Entry, Kind, catalogue, file, star, star_at};

catalogue! {
    // The file and its lines

    /// Reading stops at 512,000 bytes, and a line that the limit cuts is dropped.
    StopsAtSizeLimit: Reading("past-limit") star_at(SIZE_LIMIT, "disallow: /\n", "/");
    /// Reading stops at 512,000 bytes, and a line that the limit cuts is used as it stands.
    StopsInsideLine: Reading("past-limit") star_at(SIZE_LIMIT - 11, "disallow: /a\n", "/");
    /// Reading stops at 500,000 bytes or earlier, short of 500 KiB.
    SizeLimitTooLow: Fault("size-minimum", "Read at least 512,000 bytes.")
        star_at(DECIMAL_SIZE_LIMIT, "disallow: /\n", "/");
    /// A line is cut after 16,663 bytes, and what is left of it still counts.
    LongLineCut: Fault("size-minimum", "Limit the size of the file, not of a line.")
        star(" ".repeat(LINE_LIMIT) + "disallow: /\n", "/");
    /// A file with no record makes the parser fail.
    FailsOnEmptyFile: Fault("empty-file", "Treat a file with no records as allowing everything.")
        file("", "/");
    /// An octet that is not UTF-8 makes the parser fail.
    FailsOnInvalidUtf8: Fault("parseable-rules", "Parse octets, or decode with replacement.")
        star(b"#\xFF\n", "/");
    /// An octet that is not UTF-8 makes the whole file count for nothing.
    InvalidUtf8VoidsFile: Fault("parseable-rules", "Skip only the line that cannot be decoded.")
        star(b"disallow: /\n#\xFF\n", "/");
    /// The file is read as Latin-1, so non-ASCII characters in rules are garbled.
    ReadAsLatin1: Fault("non-ascii", "Decode the file as UTF-8.")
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
    CrIsNoLineEnd: Fault("line-ends", "End a line at CR, LF or CRLF.")
        file("user-agent: *\rdisallow: /\r", "/");
    /// The CR of a CRLF stays at the end of the value.
    CrOfCrlfKept: Fault("line-ends", "End a line at CR, LF or CRLF.") star("disallow: /\r\n", "/");
    /// U+0085, U+2028 and U+2029 end a line.
    UnicodeLineEnds: Fault("unicode-line-ends", "Split at CR and LF only, not with a general routine such as splitlines().")
        star("#\u{2028}disallow: /\n", "/");
    /// VT, FF and the separator controls end a line.
    FormFeedEndsLine: Reading("control-characters") star("#\x0Cdisallow: /\n", "/");
    /// NUL ends a line.
    NulEndsLine: Reading("control-characters") star("#\0disallow: /\n", "/");
    /// A last line with no line end is lost.
    UnendedLastLineLost: Fault("final-newline", "Treat the end of the file as a line end.")
        star("disallow: /", "/");

    // Comments, white space and controls

    /// A # directly after a value does not start a comment.
    CommentNeedsSpace: Fault("comments", "Cut every line at its first #, with or without a space before it.")
        star("disallow: /a#c\n", "/a");
    /// A comment after a value becomes part of the value.
    TrailingCommentKept: Fault("comments", "Cut every line at its first #.")
        star("disallow: /a # c\n", "/a");
    /// A non-ASCII character across the place where a key would end makes the parser fail.
    FailsOnSlicedCharacter: Fault("pattern-characters", "Compare keys as octets, or slice only between characters.")
        star("allow: /é\n", "/");
    /// After a key with no value, the next line is taken as the value.
    EmptyValueTakesNextLine: Fault("empty-pattern", "Do not skip line ends after the colon.")
        star("allow:\ndisallow: /\n", "/");
    /// A line that starts with white space is ignored.
    IndentVoidsLine: Fault("whitespace", "Trim the line before looking for the key.")
        star(" disallow: /\n", "/");
    /// White space before the colon spoils the value.
    SpacedColonSpoilsValue: Fault("whitespace", "Split at the first colon, then trim the key.")
        star("disallow :/a\n", "/a");
    /// A line with white space before its colon is ignored.
    SpaceBeforeColonVoidsLine: Fault("whitespace", "Split at the first colon, then trim the key.")
        star("allow: /a\nuser-agent : a\ndisallow: /\n", "/");
    /// A line with no space after its colon is ignored.
    ColonNeedsSpace: Fault("whitespace", "Split at the first colon, then trim the value.")
        star("disallow:/\n", "/");
    /// White space after a value becomes part of the value.
    TrailingSpaceKept: Fault("whitespace", "Trim the value after cutting off the comment.")
        star("disallow: /a \n", "/a");
    /// A tab does not count as white space.
    TabIsNoSpace: Fault("whitespace", "Trim tabs as well as spaces.") star("\tdisallow: /\n", "/");
    /// Non-ASCII white space, such as U+00A0, is trimmed from the end of a pattern.
    FinalUnicodeSpaceTrimmed: Fault("pattern-characters", "Trim only spaces and tabs.")
        star("disallow: /a\u{A0}\n", "/a");
    /// VT and FF count as white space.
    FormFeedIsSpace: Reading("control-characters") star("\x0Cdisallow: /\n", "/");
    /// As in Python, the separator controls 1C to 1F count as white space.
    SeparatorsAreSpace: Reading("control-characters") star("\x1Fdisallow: /\n", "/");
    /// Other controls count as white space.
    ControlsAreSpace: Reading("control-characters") star("\x01disallow: /\n", "/");
    /// Non-ASCII white space, such as U+00A0, is trimmed around a key and before a value.
    UnicodeSpaceTrimmed: Reading("control-characters") star("disallow:\u{A0}/\n", "/");
    /// As in JavaScript, a byte order mark counts as white space, and U+0085 does not.
    BomIsSpace: Reading("stray-bom") star("\u{FEFF}disallow: /\n", "/");
    /// Around a key, only spaces and tabs are trimmed.
    KeyTrimmedOfBlanksOnly: Reading("control-characters")
        star("\x0Cdisallow: /\n", "/").given(Quirk::FormFeedIsSpace);
    /// What follows a NUL on a line is dropped.
    NulCutsLine: Reading("control-characters") star("disallow: /a\0b\n", "/a");
    /// A value ends at its first control character.
    ControlEndsValue: Reading("control-characters") star("disallow: /a\x01b\n", "/a");
    /// Control characters are dropped from a line.
    ControlsDropped: Reading("control-characters") star("disallow: /a\x01b\n", "/ab");
    /// A line with a control character, or an octet that is not UTF-8, is skipped.
    MalformedLineSkipped: Reading("control-characters") star(b"disallow: /\xE9\n", "/%E9");
    /// Octets that are not UTF-8 are dropped.
    InvalidUtf8Dropped: Reading("not-utf8") star(b"disallow: /a\xFFb\n", "/ab");
    /// Octets that are not UTF-8 become U+FFFD.
    InvalidUtf8Replaced: Reading("not-utf8") star(b"disallow: /\xFF\n", "/%EF%BF%BD");
    /// Octets that are not UTF-8 are taken as Latin-1.
    InvalidUtf8AsLatin1: Reading("not-utf8") star(b"disallow: /\xE9\n", "/%C3%A9");

    // Keys

    /// A key with a capital after its first letter is not recognised.
    KeyCaseMatters: Fault("key-case", "Compare keys without regard to case.")
        star("DISALLOW: /\n", "/");
    /// Any key that starts with allow, disallow or user-agent is taken for that key.
    KeyPrefix: Fault("other-records", "Compare the whole key, so that other records stay apart.")
        star("disallow-training: /\n", "/");
    /// Any key that ends in allow, disallow or user-agent is taken for that key.
    KeySuffix: Fault("other-records", "Compare the whole key, so that other records stay apart.")
        star("training-disallow: /\n", "/");
    /// A key and its colon are recognised anywhere in a line, even in another record's value.
    KeyFoundAnywhere: Fault("other-records", "Take the key from the start of the line.")
        star("note: disallow: /\n", "/");
    /// The key useragent is read as user-agent.
    UseragentAccepted: Reading("misspelt-key") file("useragent: *\ndisallow: /\n", "/");
    /// The key "user agent" is read as user-agent.
    UserSpaceAgentAccepted: Reading("misspelt-key") file("user agent: *\ndisallow: /\n", "/");
    /// Rarer misspellings, such as user-agnet, are read as user-agent.
    RareAgentTypos: Reading("misspelt-key") file("user-agnet: *\ndisallow: /\n", "/");
    /// Five common misspellings, such as disalow, are read as disallow.
    CommonDisallowTypos: Reading("misspelt-key") star("disalow: /\n", "/");
    /// Rarer misspellings, such as desallow, are read as disallow.
    RareDisallowTypos: Reading("misspelt-key") star("desallow: /\n", "/");
    /// The keys alow and allaw are read as allow.
    AllowTypos: Reading("misspelt-key") star("alow: /a\ndisallow: /\n", "/a");
    /// Any key that is one slip away from a defined key is read as that key.
    AnyTypoAccepted: Reading("misspelt-key") star("dis-allow: /\n", "/");
    /// A line of exactly two words and no colon is read as key and value.
    TwoWordsNeedNoColon: Reading("missing-colon") star("disallow /\n", "/");
    /// White space after a known key serves as the colon, whatever follows.
    SpaceServesAsColon: Reading("missing-colon") star("disallow /a:b\n", "/a:b");
    /// Other words between a key and the first colon are passed over.
    WordsBeforeColonIgnored: Reading("missing-colon") star("disallow /a:/b\n", "/b");
    /// A value may follow its key with nothing between them.
    SeparatorOptional: Reading("missing-colon") star("disallow/\n", "/");
    /// A key alone on a line is read as that key with an empty value.
    BareKeyHasEmptyValue: Reading("missing-colon") star("disallow\nuser-agent: a\ndisallow: /\n", "/");

    // Rules

    /// Allow lines are ignored.
    AllowIgnored: Fault("match-rules", "Match allow rules as well as disallow rules.")
        star("allow: /a\ndisallow: /\n", "/a");
    /// An empty disallow blocks every URL.
    EmptyDisallowBlocksAll: Fault("empty-pattern", "Let an empty pattern match nothing.")
        star("disallow:\n", "/");
    /// An empty rule allows every URL, and so hides the rules after it.
    EmptyRuleAllowsAll: Fault("empty-pattern", "Let an empty pattern match nothing.")
        star("disallow:\ndisallow: /a\n", "/a").given(Quirk::FirstMatchWins);
    /// An empty disallow is read as "allow: /".
    EmptyDisallowAllowsRoot: Fault("empty-pattern", "Let an empty pattern match nothing.")
        star("disallow:\ndisallow: /\n", "/");
    /// An empty allow blocks every URL.
    EmptyAllowBlocksAll: Fault("empty-pattern", "Let an empty pattern match nothing.")
        star("allow:\n", "/");
    /// A rule with an empty pattern is skipped, so its group runs into the next.
    EmptyRuleIgnored: Fault("empty-rule-ends-agents", "Let any allow or disallow line end the run of user-agent lines.")
        star("disallow:\nuser-agent: a\ndisallow: /\n", "/");
    /// A rule line outside the grammar is skipped, and does not end a run of user-agent lines.
    MalformedRuleSkipped: Reading("malformed-rule-boundary")
        star("disallow: x\nuser-agent: a\ndisallow: /\n", "/");
    /// A pattern outside the grammar matches nothing.
    MalformedRuleVoid: Reading("space-in-pattern") star("disallow: /a b\n", "/a b");
    /// A pattern that is not UTF-8 matches nothing.
    InvalidUtf8VoidsRule: Reading("not-utf8") star(b"disallow: /\xFF\n", "/%FF");
    /// A pattern that is not UTF-8 makes the parser fail.
    FailsOnInvalidUtf8Rule: Fault("parseable-rules", "Match octets, or skip the rule.")
        star(b"disallow: /\xFF\n", "/");
    /// A rule line with a space inside its pattern is skipped.
    SpaceVoidsLine: Reading("space-in-pattern")
        star("disallow: /b c\nuser-agent: a\ndisallow: /\n", "/");
    /// A pattern ends at its first space.
    SpaceEndsPattern: Reading("space-in-pattern") star("disallow: /a b\n", "/a");
    /// Spaces part several patterns on one line.
    SpaceSplitsPattern: Reading("space-in-pattern") star("disallow: /a /b\n", "/b");
    /// A pattern that starts with neither / nor * gets a slash in front.
    RelativePatternGetsSlash: Reading("relative-pattern") star("disallow: a\n", "/a");
    /// A pattern that is a whole URL gets a slash in front.
    FullUrlGetsSlash: Reading("relative-pattern")
        star("disallow: https://example.com/a\n", "/https://example.com/a");
    /// A pattern that starts with // is taken to name another host, and is ignored.
    DoubleSlashVoidsRule: Fault("url-as-written", "Do not pass a pattern through a URL parser.")
        star("disallow: //a\n", "//a");
    /// A pattern that starts with // loses the slashes when no host name follows.
    DoubleSlashDroppedFromRule: Fault("url-as-written", "Do not pass a pattern through a URL parser.")
        star("disallow: ///a\n", "/a");
    /// A pattern that starts with // and a square bracket makes the parser fail.
    FailsOnBracketedHost: Fault("parseable-rules", "Do not pass a pattern through a URL parser.")
        star("allow: //[\n", "/");
    /// A pattern that starts with * is ignored.
    LeadingStarVoidsRule: Fault("leading-star", "Accept a pattern that starts with *.")
        star("disallow: *a\n", "/a");
    /// A pattern that is only * is ignored.
    LoneStarVoidsRule: Fault("leading-star", "Let a lone * match every URL.")
        star("disallow: *\n", "/");
    /// A slash is put before a leading *, which then cannot cover the path's first slash.
    LeadingStarGetsSlash: Fault("leading-star", "Leave a pattern that starts with * as it is.")
        star("disallow: */a\n", "/a");

    // Groups

    /// An empty line ends a group, and the rules after it are lost.
    BlankLineEndsGroup: Fault("blank-lines", "Skip blank lines; only a user-agent line after rules starts a group.")
        star("\ndisallow: /\n", "/");
    /// A line of white space ends a group, and the rules after it are lost.
    SpacesLineEndsGroup: Fault("blank-lines", "Skip blank lines; only a user-agent line after rules starts a group.")
        star(" \ndisallow: /\n", "/");
    /// A comment line ends a group, and the rules after it are lost.
    CommentEndsGroup: Fault("blank-lines", "Skip comment lines.") star("#\ndisallow: /\n", "/");
    /// A sitemap line ends a group, and the rules after it are lost.
    SitemapEndsGroup: Fault("other-records", "Record a sitemap without changing the current group.")
        star("sitemap: https://example.com/s\ndisallow: /\n", "/");
    /// An empty line between user-agent lines parts them into two groups.
    BlankLineEndsAgents: Fault("shared-rules", "Let only allow and disallow lines end a run of user-agent lines.")
        star("\nuser-agent: a\ndisallow: /\n", "/");
    /// A crawl-delay between user-agent lines parts them into two groups.
    CrawlDelayEndsAgents: Fault("crawl-delay", "Let only allow and disallow lines end a run of user-agent lines.")
        star("crawl-delay: 1\nuser-agent: a\ndisallow: /\n", "/");
    /// A crawl-delay that is no number, between user-agent lines, parts them into two groups.
    BadDelayEndsAgents: Fault("crawl-delay", "Let only allow and disallow lines end a run of user-agent lines.")
        star("crawl-delay: x\nuser-agent: a\ndisallow: /\n", "/");
    /// A request-rate between user-agent lines parts them into two groups.
    RequestRateEndsAgents: Fault("other-records", "Let only allow and disallow lines end a run of user-agent lines.")
        star("request-rate: 1/5\nuser-agent: a\ndisallow: /\n", "/");
    /// A sitemap between user-agent lines parts them into two groups.
    SitemapEndsAgents: Fault("other-records", "Let only allow and disallow lines end a run of user-agent lines.")
        star("sitemap: https://example.com/s\nuser-agent: a\ndisallow: /\n", "/");
    /// A host record between user-agent lines parts them into two groups.
    HostEndsAgents: Fault("other-records", "Let only allow and disallow lines end a run of user-agent lines.")
        star("host: example.com\nuser-agent: a\ndisallow: /\n", "/");
    /// An unknown record between user-agent lines parts them into two groups.
    UnknownRecordEndsAgents: Fault("other-records", "Let only allow and disallow lines end a run of user-agent lines.")
        star("note: x\nuser-agent: a\ndisallow: /\n", "/");
    /// A line that is no record, between user-agent lines, parts them into two groups.
    JunkEndsAgents: Fault("parseable-rules", "Skip a line that cannot be parsed.")
        star("x\nuser-agent: a\ndisallow: /\n", "/");
    /// Of consecutive user-agent lines, only the last gets the rules.
    OnlyLastAgentCounts: Fault("shared-rules", "Collect consecutive user-agent lines into one group.")
        star("user-agent: a\ndisallow: /\n", "/");
    /// A user-agent line with no value is skipped, so its rules join the group before.
    EmptyAgentIgnored: Fault("malformed-agent-starts-group", "Start a new group at every user-agent line after rules.")
        star("allow: /a\nuser-agent:\ndisallow: /\n", "/");
    /// A user-agent line that starts with no letter is skipped, so its rules join the group before.
    NamelessAgentIgnored: Fault("malformed-agent-starts-group", "Start a new group at every user-agent line after rules.")
        star("allow: /a\nuser-agent: 9\ndisallow: /\n", "/");
    /// A user-agent line outside the grammar is skipped, so its rules join the group before.
    MalformedAgentIgnored: Fault("malformed-agent-starts-group", "Start a new group at every user-agent line after rules.")
        star("allow: /a\nuser-agent: a9\ndisallow: /\n", "/");
    /// A name that has rules already goes back to that group, and leaves the names around it behind.
    RepeatedAgentReopensGroup: Fault("shared-rules", "Give each run of user-agent lines a group of its own.")
        file("user-agent: a\nallow: /a\nuser-agent: foobot\nuser-agent: a\ndisallow: /\n", "/");
    /// A group with no rules is forgotten, so its crawler falls back on *.
    GroupWithoutRulesDropped: Fault("empty-last-group", "Keep a group from its first user-agent line on.")
        star("disallow: /\nuser-agent: foobot\n", "/");
    /// A group with only a request-rate is forgotten too.
    RateOnlyGroupDropped: Fault("empty-last-group", "Keep a group from its first user-agent line on.")
        star("disallow: /\nuser-agent: foobot\nrequest-rate: 1/5\n", "/").given(Quirk::GroupWithoutRulesDropped);
    /// A group with only a crawl-delay is forgotten too.
    DelayOnlyGroupDropped: Fault("empty-last-group", "Keep a group from its first user-agent line on.")
        star("disallow: /\nuser-agent: foobot\ncrawl-delay: 1\n", "/").given(Quirk::GroupWithoutRulesDropped);
    /// Rules before the first user-agent line are taken as a group for *.
    RulesBeforeAgentApply: Fault("rules-outside-groups", "Ignore rules until a user-agent line is seen.")
        file("disallow: /\nuser-agent: a\n", "/");
    /// In a file with no user-agent line, the rules apply to every crawler.
    RulesWithoutAgentApply: Fault("rules-outside-groups", "Ignore rules until a user-agent line is seen.")
        file("disallow: /\n", "/");
    /// A rule before the first user-agent line makes the parser fail.
    FailsOnRuleBeforeAgent: Fault("rules-outside-groups", "Ignore the rule and go on.")
        file("allow: /\n", "/");
    /// A rule before the first user-agent line makes the whole file count for nothing.
    RuleBeforeAgentVoidsFile: Fault("rules-outside-groups", "Ignore the rule and go on.")
        file("allow: /a\nuser-agent: *\ndisallow: /\n", "/");
    /// A line that is no record makes the whole file count for nothing.
    JunkVoidsFile: Fault("parseable-rules", "Skip a line that cannot be parsed, and use the others.")
        star("disallow: /\nx\n", "/");
    /// A line of one word, with no colon, makes the parser fail.
    FailsOnLoneWord: Fault("parseable-rules", "Skip a line that cannot be parsed.") star("x\n", "/");
    /// A group with no blank line before it makes the whole file count for nothing.
    UnspacedGroupVoidsFile: Fault("group-structure", "Start a new group at any user-agent line after rules.")
        star("disallow: /\nuser-agent: a\n", "/");
    /// Another record before the first user-agent line makes the whole file count for nothing.
    RecordBeforeAgentVoidsFile: Fault("other-records", "Ignore the record and go on.")
        file("note: x\nuser-agent: *\ndisallow: /\n", "/");
    /// A crawl-delay that is no number makes the parser fail.
    FailsOnBadDelay: Fault("crawl-delay", "Ignore the line and go on.") star("crawl-delay: x\n", "/");
    /// A crawl-delay in superscript digits makes the parser fail.
    FailsOnSuperscriptDelay: Fault("crawl-delay", "Test for ASCII digits: isdigit() accepts more than int() does.")
        star("crawl-delay: ³\n", "/");
    /// A crawl-delay before the first user-agent line makes the parser fail.
    FailsOnDelayBeforeAgent: Fault("crawl-delay", "Ignore the line and go on.")
        file("crawl-delay: 1\nuser-agent: *\n", "/");
    /// A crawl-delay of more than 300 seconds blocks every URL.
    LongDelayBlocksAll: Fault("crawl-delay", "Report the delay, and leave it to the crawler to give up.")
        star("crawl-delay: 301\n", "/");

    // The choice of group

    /// The crawler's name is compared with regard to case.
    AgentCaseMatters: Fault("agent-match", "Compare product tokens without regard to case.")
        file("user-agent: FooBot\ndisallow: /\n", "/");
    /// A group applies when its name is a prefix of the crawler's.
    AgentPrefix: Fault("whole-token", "Compare the whole product token.")
        file("user-agent: foo\ndisallow: /\n", "/");
    /// A group applies when its name stands anywhere in the crawler's.
    AgentSubstring: Fault("whole-token", "Compare the whole product token.")
        file("user-agent: bot\ndisallow: /\n", "/");
    /// A group applies when its name starts with the crawler's.
    CrawlerPrefixOfAgent: Fault("whole-token", "Compare the whole product token.")
        file("user-agent: foobot-news\ndisallow: /\n", "/");
    /// A user-agent line with no value names every crawler.
    EmptyAgentMatchesAll: Fault("unrelated-agent", "Let an empty value name no crawler.")
        file("user-agent:\ndisallow: /\n", "/");
    /// Of several names that match in part, the first is obeyed and not the longest.
    FirstPartialAgentWins: Fault("whole-token", "Compare the whole product token.")
        file("user-agent: fo\ndisallow: /\nuser-agent: foo\nallow: /\n", "/").given(Quirk::AgentPrefix);
    /// An earlier group that matches in part is obeyed, though a later one names the crawler.
    FirstMatchingAgentWins: Fault("agent-match", "Look through the whole file for the crawler's own token.")
        file("user-agent: foo\nallow: /\nuser-agent: foobot\ndisallow: /\n", "/").given(Quirk::AgentPrefix);
    /// A user-agent value ends before its first digit or other character outside a token.
    AgentCutAtToken: Reading("agent-value-extra") file("user-agent: foobot2\ndisallow: /\n", "/");
    /// A user-agent value names a crawler that it starts with, unless a letter, digit, - or _ follows.
    AgentCutAfterName: Reading("agent-value-extra") file("user-agent: foobot.x\ndisallow: /\n", "/");
    /// A user-agent value ends at a slash.
    AgentCutAtSlash: Reading("agent-value-extra") file("user-agent: foobot/2\ndisallow: /\n", "/");
    /// A user-agent value ends at a space.
    AgentCutAtSpace: Reading("agent-value-extra") file("user-agent: foobot x\ndisallow: /\n", "/");
    /// Stars are dropped from a user-agent value.
    AgentStarsDropped: Reading("agent-value-extra") file("user-agent: *foobot\ndisallow: /\n", "/");
    /// Commas and spaces part several names on one user-agent line.
    AgentListSplit: Reading("agent-list") file("user-agent: a, foobot\ndisallow: /\n", "/");
    /// A value outside the grammar does not name even the crawler that spells it the same.
    OnlyTokensAreNames: Reading("caller-token-extra")
        file("user-agent: mj12bot\ndisallow: /\n", "/").asked_by("mj12bot");
    /// A user-agent value of *, white space and more text stands for every crawler.
    StarThenSpaceIsStar: Reading("star-value-extra") file("user-agent: * x\ndisallow: /\n", "/");
    /// Any user-agent value that starts with * stands for every crawler.
    StarThenAnythingIsStar: Reading("star-value-extra") file("user-agent: *x\ndisallow: /\n", "/");
    /// The crawler's own name ends at a slash.
    CrawlerCutAtSlash: Reading("caller-token-extra")
        file("user-agent: foobot\ndisallow: /\n", "/").asked_by("foobot/2");
    /// The crawler's own name ends before its first character outside a token.
    CrawlerCutAtToken: Reading("caller-token-extra")
        file("user-agent: foobot\ndisallow: /\n", "/").asked_by("foobot2");
    /// The crawler answers to each word of its identification string.
    CrawlerSplitIntoWords: Reading("caller-token-extra")
        file("user-agent: foobot\ndisallow: /\n", "/").asked_by("Mozilla/5.0 (foobot)");
    /// Of several groups that name the crawler, only the first is obeyed.
    OnlyFirstGroup: Fault("merge-groups", "Combine the rules of every group that names the crawler.")
        file("user-agent: foobot\ndisallow: /a\nuser-agent: foobot\ndisallow: /b\n", "/b");
    /// Of several groups that name the crawler, only the last is obeyed.
    OnlyLastGroup: Fault("merge-groups", "Combine the rules of every group that names the crawler.")
        file("user-agent: foobot\ndisallow: /a\nuser-agent: foobot\ndisallow: /b\n", "/a");
    /// Of several groups for *, only the first is obeyed.
    OnlyFirstStarGroup: Fault("merge-star-groups", "Combine the rules of every group for *.")
        star("disallow: /a\nuser-agent: *\ndisallow: /b\n", "/b");
    /// Of several groups for *, only the last is obeyed.
    OnlyLastStarGroup: Fault("merge-star-groups", "Combine the rules of every group for *.")
        star("disallow: /a\nuser-agent: *\ndisallow: /b\n", "/a");
    /// A group replaces the earlier ones of its name, unless it follows them directly.
    LaterGroupReplaces: Fault("merge-groups", "Combine the rules of every group that names the crawler.")
        file("user-agent: foobot\ndisallow: /\nuser-agent: a\nallow: /\nuser-agent: foobot\n", "/");
    /// The earlier rules of one name in a group are handed to the other names too.
    RulesLeakBetweenAgents: Fault("merge-groups", "Copy a group's rules before merging them for one name.")
        file("user-agent: a\ndisallow: /\nuser-agent: a\nuser-agent: foobot\n", "/");
    /// A name of one letter is no stronger than *, so an earlier group for * is obeyed instead.
    OneLetterAgentTiesWithStar: Fault("star-fallback", "Prefer any group that names the crawler to the group for *.")
        star("allow: /\nuser-agent: f\ndisallow: /\n", "/").asked_by("f");
    /// A crawler named constructor finds a property that every JavaScript object has, and the parser fails.
    FailsOnPropertyName: Fault("agent-match", "Keep groups in a Map, not in a plain object.")
        star("allow: /\n", "/").asked_by("constructor");
    /// A group that lists * among its names counts only as a group for *.
    StarHidesOtherAgents: Fault("merge-groups", "Let each user-agent line of a group count on its own.")
        star("user-agent: foobot\ndisallow: /a\nuser-agent: foobot\ndisallow: /b\n", "/a");
    /// The rules for * are added to the crawler's own.
    StarGroupAdded: Fault("star-fallback", "Use the group for * only when no group names the crawler.")
        star("disallow: /\nuser-agent: foobot\nallow: /a\n", "/");
    /// A group for * is obeyed when it comes before the crawler's own.
    EarlierStarGroupWins: Fault("star-fallback", "Look through the whole file for the crawler's own token.")
        star("allow: /\nuser-agent: foobot\ndisallow: /\n", "/");
    /// A crawler whose group has only empty rules falls back on *.
    EmptyGroupFallsBack: Fault("star-fallback", "Note that a group names the crawler, whatever its rules.")
        star("disallow: /\nuser-agent: foobot\ndisallow:\n", "/");
    /// The group for * is never obeyed.
    StarGroupIgnored: Fault("star-fallback", "Fall back on the group for *.") star("disallow: /\n", "/");
    /// Every group applies, whichever crawler it names.
    AllGroupsApply: Fault("no-group", "Keep only the groups that name the crawler, or else those for *.")
        file("user-agent: x\ndisallow: /\n", "/");

    // The URL

    /// A semicolon in the URL's user information is taken for the start of the path.
    SemicolonEndsHost: Fault("match-rules", "Start the path at the first / or ? after the host.")
        star("disallow: /a\n", "").at("https://u;p@example.com/a");
    /// The fragment takes part in the match.
    FragmentKept: Fault("fragment", "Cut the URL at its first #.") star("disallow: /a$\n", "/a#f");
    /// The query takes no part in the match.
    QueryIgnored: Fault("match-rules", "Match against the path and the query.")
        star("disallow: /a?b\n", "/a?b");
    /// A ? or # that nothing follows is dropped from the URL.
    EmptyQueryDropped: Fault("url-as-written", "Keep a ? that nothing follows.")
        star("disallow: /*?\n", "/a?");
    /// A ? at the end of a pattern is dropped.
    EmptyQueryDroppedFromRule: Fault("url-as-written", "Do not pass a pattern through a URL parser.")
        star("disallow: /a?\n", "/a");
    /// The pairs of the URL's query are sorted.
    QuerySorted: Fault("url-as-written", "Keep the query as it is written.")
        star("disallow: /?b\n", "/?b&a");
    /// A URL with no path matches no rule.
    EmptyPathUnmatched: Fault("empty-path", "Take an empty path as /.") star("disallow: /\n", "");
    /// A URL with a query and no path is matched without a leading slash.
    QueryWithoutPathUnmatched: Fault("empty-path", "Take an empty path as /, before adding the query.")
        star("disallow: /\n", "?a");
    /// Repeated slashes in the URL are merged.
    SlashesCollapsed: Fault("url-as-written", "Keep the path as it is written.")
        star("disallow: /a/b\n", "/a//b");
    /// What follows a semicolon in the last segment of the path is dropped.
    ParametersDropped: Fault("url-as-written", "Keep ; and what follows it as part of the path.")
        star("disallow: /a;b\n", "/a;b");
    /// A semicolon at the end of the URL's path is dropped.
    FinalSemicolonDropped: Fault("url-as-written", "Keep ; as part of the path: use urlsplit(), not urlparse().")
        star("disallow: /*;\n", "/a;");
    /// A semicolon at the end of a pattern is dropped.
    FinalSemicolonDroppedFromRule: Fault("url-as-written", "Do not pass a pattern through a URL parser.")
        star("disallow: /a;\n", "/a");
    /// A path that starts with // gets two more slashes.
    DoubleSlashDoubled: Fault("url-as-written", "Join the path and the query directly, not with urlunsplit().")
        star("disallow: ///\n", "//a");
    /// A path with a character that needs escaping is decoded and escaped anew, all of it.
    RawPathEscapedAnew: Fault("same-spelling", "Escape only the characters that need it.")
        star("disallow: /(\n", "/(é");
    /// A URL with a non-ASCII character makes the parser fail.
    FailsOnNonAsciiUrl: Fault("non-ascii", "Escape the URL before parsing it.") star("allow: /\n", "/é");
    /// A path with a character that a URI cannot hold makes the parser fail.
    FailsOnInvalidPath: Fault("unescaped-url", "Escape the URL before parsing it.") star("allow: /\n", "/|");
    /// A path with a % that starts no escape is always allowed.
    StrayPercentAllowsUrl: Fault("unescaped-url", "Match the path as it is written.")
        star("disallow: /\n", "/%");
    /// A path with a % that starts no escape is always blocked.
    StrayPercentBlocksUrl: Fault("unescaped-url", "Match the path as it is written.")
        star("disallow: /a\n", "/%");
    /// A URL with a character that a URI cannot hold is judged as if its path were /.
    InvalidUrlTakenAsRoot: Fault("unescaped-url", "Escape such characters, or report an error.")
        star("disallow: /a\n", "/a|");
    /// The URL ends at a NUL.
    NulEndsUrl: Reading("non-uri-characters") star("disallow: /a$\n", "/a\0b");
    /// A backslash in the URL's path is taken as a slash.
    BackslashIsSlash: Reading("non-uri-characters") star("disallow: /a/\n", "/a\\");
    /// The segments . and .. are resolved in the URL.
    DotSegmentsResolved: Reading("dot-segments") star("disallow: /b\n", "/a/../b");
    /// The segments . and .. are resolved in a pattern.
    DotSegmentsResolvedInRule: Reading("dot-segments") star("disallow: /a/../b\n", "/b");
    /// The rules apply to /robots.txt as to any other URL.
    RobotsTxtNotExempt: Fault("robots-txt-allowed", "Allow the path /robots.txt before looking at the rules.")
        star("disallow: /\n", "/robots.txt");
    /// Any URL that starts or ends with /robots.txt is allowed.
    AnyRobotsTxtExempt: Fault("robots-txt-allowed", "Compare the whole path with /robots.txt.")
        star("disallow: /\n", "/robots.txt.bak");
    /// /robots.txt followed by a semicolon is allowed too.
    RobotsTxtWithParametersExempt: Fault("robots-txt-allowed", "Keep ; as part of the path: use urlsplit(), not urlparse().")
        star("disallow: /\n", "/robots.txt;a");
    /// /robots.txt with a query is allowed too.
    RobotsTxtWithQueryExempt: Reading("robots-txt-reach") star("disallow: /\n", "/robots.txt?a");
    /// /robots.txt is not exempt when it is spelt with escapes.
    EscapedRobotsTxtNotExempt: Reading("robots-txt-reach") star("disallow: /\n", "/%72obots.txt");
    /// A rule that names /robots.txt is obeyed.
    RuleForRobotsTxtObeyed: Reading("robots-txt-reach") star("disallow: /robots.txt\n", "/robots.txt");

    // Percent-encoding

    /// Non-ASCII characters in the URL are not escaped before matching.
    UrlNonAsciiNotEscaped: Fault("non-ascii", "Escape every octet above 7F, in the URL as in the rule.")
        star("disallow: /%C3%A9\n", "/é");
    /// Non-ASCII characters in a rule are not escaped before matching.
    RuleNonAsciiNotEscaped: Fault("non-ascii", "Escape every octet above 7F, in the rule as in the URL.")
        star("disallow: /é\n", "/%C3%A9");
    /// A non-ASCII rule makes the parser fail on a URL with escaped non-ASCII octets.
    FailsOnNonAsciiRule: Fault("non-ascii", "Compare the rule and the URL as octets, not as text in two encodings.")
        star("disallow: /é\n", "/%C3%A9");
    /// Escaped letters, digits and -._~ in the URL are not decoded.
    UrlNotDecoded: Fault("decode-url", "Decode escapes of unreserved characters in the URL.")
        star("disallow: /a\n", "/%61");
    /// Escaped letters, digits and -._~ in a rule are not decoded.
    RuleNotDecoded: Fault("decode-rule", "Decode escapes of unreserved characters in the rule.")
        star("disallow: /%61\n", "/a");
    /// Lower-case hex digits in the URL differ from upper-case ones.
    UrlHexCaseMatters: Fault("hex-case", "Write the hex digits of the URL's escapes in upper case.")
        star("disallow: /%C3%A9\n", "/%c3%a9");
    /// Lower-case hex digits in a rule differ from upper-case ones.
    RuleHexCaseMatters: Fault("hex-case", "Write the hex digits of the rule's escapes in upper case.")
        star("disallow: /%c3%a9\n", "/%C3%A9");
    /// In a rule with lower-case hex or a non-ASCII character, the digits of escapes are garbled.
    EscapeDigitsGarbled: Fault("hex-case", "Put only the letters a to f in upper case; clearing a bit spoils digits.")
        star("disallow: /%2f\n", "/%2F");
    /// Every escape in the URL's path is decoded, though not in the rule.
    UrlPathFullyDecoded: Fault("same-spelling", "Take the path as it is written, and normalise both sides alike.")
        star("disallow: /%20\n", "/%20");
    /// Escapes are decoded before the URL and the rule are taken apart, so %09 is lost and %3F is a delimiter.
    DecodedBeforeSplitting: Fault("escaped-delimiters", "Take the URL apart first, and never parse a pattern as a URL.")
        star("disallow: /%09\n", "/");
    /// Escapes are decoded twice.
    DecodedTwice: Fault("decode-url", "Decode once, and leave %25 as it is.")
        star("disallow: /a\n", "/%2561");
    /// Escapes that are not UTF-8 all become U+FFFD.
    InvalidEscapesReplaced: Fault("prefix-match", "Decode escapes to octets, not to text.")
        star("disallow: /%E8\n", "/%E9");
    /// %2A and %24 in a rule do not match a literal * and $.
    EscapedSpecialsUnmatched: Fault("escaped-specials", "Escape * and $ in the URL before matching.")
        star("disallow: /%2A\n", "/*");
    /// %2A and %24 in a rule act as a wildcard and an anchor.
    EscapedSpecialsAreSpecial: Fault("escaped-specials", "Find * and $ before decoding any escape.")
        star("disallow: /%2A\n", "/a");
    /// %2F is the same as a slash in the path.
    SlashEqualsEscape: Fault("escaped-delimiters", "Leave %2F escaped.")
        star("disallow: /a/b\n", "/a%2Fb");
    /// %3F is the same as the ? that starts the query.
    QuestionMarkEqualsEscape: Fault("escaped-delimiters", "Split off the query before decoding or escaping.")
        star("disallow: /a?b\n", "/a%3Fb");
    /// In a query, : and / differ from %3A and %2F.
    QueryEscapesDiffer: Fault("query-escapes", "After the ?, compare : and / as equal to their escapes.")
        star("disallow: /?u=/\n", "/?u=%2F");
    /// = and & are escaped before a ? but not after it, so a * cannot lead to them in a query.
    PairsEscapedOutsideQuery: Fault("same-spelling", "Spell a character the same wherever it stands.")
        star("disallow: /*a=\n", "/?a=");
    /// A second ? is escaped but not the first, so a * cannot lead to it.
    SecondQuestionMarkEscaped: Fault("same-spelling", "Spell a character the same wherever it stands.")
        star("disallow: /*?b\n", "/?a?b");
    /// An apostrophe is escaped in the URL's query but not in the rule.
    QueryApostropheEscaped: Fault("same-spelling", "Normalise the rule and the URL with the same routine.")
        star("disallow: /?'\n", "/?'");
    /// Square brackets are escaped in the rule but not in the URL.
    BracketsEscapedOnlyInRule: Fault("same-spelling", "Normalise the rule and the URL with the same routine.")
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

    // Patterns and matching

    /// A pattern that is a whole URL on this site is cut down to its path and query.
    FullUrlCutToPath: Reading("relative-pattern") star("disallow: https://example.com/a\n", "/a");
    /// A pattern that is a whole URL on another site applies to this one.
    ForeignUrlApplies: Fault("foreign-url-pattern", "Ignore a URL whose host is not the site's own.")
        star("disallow: https://other.example/\n", "/").given(Quirk::FullUrlCutToPath);
    /// An allow for a directory's index.html also allows the directory.
    IndexHtmlOpensDirectory: Fault("no-index-alias", "Match a pattern only as it is written.")
        star("allow: /d/index.html\ndisallow: /\n", "/d/");
    /// An allow for a directory's index.htm also allows the directory.
    IndexHtmOpensDirectory: Fault("no-index-alias", "Match a pattern only as it is written.")
        star("allow: /d/index.htm\ndisallow: /\n", "/d/");
    /// An allow for any longer name that starts with index.htm also allows the directory.
    IndexPrefixOpensDirectory: Fault("no-index-alias", "Match a pattern only as it is written.")
        star("allow: /d/index.htmx\ndisallow: /\n", "/d/");
    /// A disallow for a directory's index.html or index.htm also blocks the directory.
    IndexClosesDirectory: Fault("no-index-alias", "Match a pattern only as it is written.")
        star("disallow: /index.html\n", "/");
    /// A rule that ends in index.html also stands for what comes before, even with no slash there.
    IndexNeedsNoSlash: Fault("no-index-alias", "Match a pattern only as it is written.")
        star("disallow: /aindex.html\n", "/a").given(Quirk::IndexClosesDirectory);
    /// Paths are compared without regard to case.
    PathCaseIgnored: Fault("path-case", "Do not change the case of the rule or the URL.")
        star("disallow: /a\n", "/A");
    /// A pattern may match anywhere in the path.
    MatchNotAnchored: Fault("anchored-start", "Match from the first octet of the path.")
        star("disallow: /b\n", "/a/b");
    /// A pattern with * or $ may match anywhere in the path.
    WildcardNotAnchored: Fault("anchored-start", "Start the regular expression with ^.")
        star("disallow: /b$\n", "/a/b");
    /// A pattern may match anywhere in the whole URL, scheme and host included.
    WholeUrlSearched: Fault("match-rules", "Match from the first octet of the path.")
        star("disallow: /e\n", "/");
    /// A pattern matches only whole segments of the path.
    WholeSegmentsOnly: Fault("prefix-match", "Let a pattern end anywhere in the path.")
        star("disallow: /a\n", "/ab");
    /// A slash at the end of a pattern is dropped.
    FinalSlashIgnored: Fault("prefix-match", "Keep the pattern as it is written.")
        star("disallow: /a/\n", "/a");
    /// A * in a pattern is an ordinary character.
    StarIsLiteral: Fault("star", "Let * stand for any run of octets.") star("disallow: /*b\n", "/ab");
    /// A * must cover at least one character.
    StarNeedsOneCharacter: Fault("star", "Let * stand for an empty run too.")
        star("disallow: /*a\n", "/a");
    /// A * just before the final $ must cover at least one character.
    StarBeforeAnchorNeedsOne: Fault("star", "Let * stand for an empty run too.")
        star("disallow: /*$\n", "/");
    /// A * does not cover a slash.
    StarStopsAtSlash: Fault("star", "Let * cover slashes, unlike in a file glob.")
        star("disallow: /*b\n", "/a/b");
    /// A * does not cover a ?.
    StarStopsAtQuery: Fault("star", "Match the path and the query as one string.")
        star("disallow: /*b\n", "/?b");
    /// A * does not cover a decoded %0A, as the dot of a regular expression does not cover a line end.
    StarStopsAtLineEnd: Fault("star", "Leave %0A escaped, or let the dot match every character.")
        star("disallow: /*a\n", "/%0Aa").given(Quirk::UrlPathFullyDecoded);
    /// A * ends at the first occurrence of the next character, and no later one is tried.
    StarNeverRetries: Fault("star", "Search for the whole text that follows the *.")
        star("disallow: /*ab\n", "/aab");
    /// The text between the last * and a $ is tried only where it first occurs.
    AnchorTriesFirstOccurrence: Fault("end-anchor", "Compare the text before the $ with the end of the URL.")
        star("disallow: /*a$\n", "/aa");
    /// A * never ends inside a percent-escape.
    StarTakesWholeEscapes: Reading("star-inside-escape") star("disallow: /*3\n", "/%C3%A9");
    /// In a pattern with *, a dot matches any character.
    DotMatchesAnyCharacter: Fault("prefix-match", "Escape the pattern before making a regular expression of it.")
        star("disallow: /*.b\n", "/ab");
    /// In a pattern with *, a ? matches any character.
    QuestionMarkMatchesAnyCharacter: Fault("prefix-match", "Do not hand the pattern to a file glob.")
        star("disallow: /*?b\n", "/ab");
    /// A $ at the end of a pattern is an ordinary character.
    DollarIsLiteral: Fault("end-anchor", "Let a final $ match the end of the URL.")
        star("disallow: /a$\n", "/a");
    /// A $ at the end of a pattern is dropped.
    FinalDollarIgnored: Fault("end-anchor", "Let a final $ match only the end of the URL.")
        star("disallow: /a$\n", "/ab");
    /// A $ at the end of a pattern also matches a literal $.
    FinalDollarAlsoLiteral: Fault("end-anchor", "Let a final $ match only the end of the URL.")
        star("disallow: /a$\n", "/a$");
    /// A $ at the end of a pattern with * also matches a literal $.
    DollarAfterStarAlsoLiteral: Fault("end-anchor", "Let a final $ match only the end of the URL.")
        star("disallow: /*a$\n", "/a$b");
    /// A pattern that ends in ** matches nothing.
    FinalStarRunVoidsRule: Fault("star", "Treat a run of stars as one.") star("disallow: /**\n", "/");
    /// A pattern ends at its first $.
    InnerDollarEndsPattern: Reading("inner-dollar") star("disallow: /a$b\n", "/a");
    /// A pattern with a $ before its end matches nothing.
    InnerDollarVoidsRule: Reading("inner-dollar") star("disallow: /a$b\n", "/a$b");
    /// Every $ matches the end of the URL, as in a regular expression.
    InnerDollarIsAnchor: Reading("inner-dollar") star("disallow: /a$*\n", "/a");
    /// Matching takes time exponential in the number of stars.
    Backtracking: Fault("untrusted-content", "Find each piece between stars once, from left to right, in place of a regular expression.")
        star(format!("disallow: /{}*b\n", "*a".repeat(16)), &format!("/{}", "a".repeat(100)));

    // Ranking

    /// The first rule that matches decides.
    FirstMatchWins: Fault("most-octets", "Try every rule, and let the longest pattern decide.")
        star("disallow: /\nallow: /a\n", "/a");
    /// The last rule that matches decides.
    LastMatchWins: Fault("most-octets", "Try every rule, and let the longest pattern decide.")
        star("allow: /a\ndisallow: /\n", "/a");
    /// Any allow that matches beats every disallow.
    AnyAllowWins: Fault("most-octets", "Let the longest pattern decide, whatever its kind.")
        star("disallow: /a\nallow: /\n", "/a");
    /// Any disallow that matches beats every allow.
    AnyDisallowWins: Fault("most-octets", "Let the longest pattern decide, whatever its kind.")
        star("allow: /a\ndisallow: /\n", "/a");
    /// Of the plain patterns of a kind, only the one that sorts nearest before the URL is tried.
    OnlyNearestPrefixTried: Fault("most-octets", "When the nearest pattern is no prefix, go on to the shorter ones.")
        star("disallow: /\ndisallow: /a\n", "/b");
    /// A pattern that matches only as far as a * or $ competes with the patterns that do match.
    UnfinishedMatchesRanked: Fault("most-octets", "Rank only the states in which a whole pattern has matched.")
        star("disallow: /b\nallow: /*a\n", "/b");
    /// In a group with an allow rule, a URL that no rule matches is blocked.
    AllowListImpliesBlock: Fault("no-match", "Allow a URL that no rule matches.")
        star("allow: /a\n", "/");
    /// A pattern with * beats a longer one without.
    WildcardOutranksLiteral: Fault("most-octets", "Rank patterns by length alone.")
        star("disallow: /*a\nallow: /abc\n", "/abc");
    /// The first pattern with * or $ that matches decides at once.
    FirstWildcardMatchWins: Fault("most-octets", "Rank patterns with * or $ by length, like any others.")
        star("disallow: /*a\nallow: /*abc\n", "/abc");
    /// A pattern with * is ranked by the text that it covers, not by its own length.
    MatchedTextCounted: Fault("pattern-length", "Count the octets of the pattern.")
        star("allow: /abc\ndisallow: /*e\n", "/abcde");
    /// A * inside a pattern does not add to its length.
    StarsNotCounted: Fault("pattern-length", "Count a * as one octet.")
        star("allow: /a\ndisallow: /*b\n", "/ab");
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
    TieGoesToDisallow: Fault("tie-identical", "Let allow win a tie.")
        star("allow: /\ndisallow: /\nallow: /\n", "/");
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
