//! Quirks of groups.

stage! {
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
    CrawlDelayEndsAgents: Fault("crawl-delay", DELAY_ENDS_NO_RUN)
        star("crawl-delay: 1\nuser-agent: a\ndisallow: /\n", "/");
    /// A crawl-delay that is no number, between user-agent lines, parts them into two groups.
    BadDelayEndsAgents: Fault("crawl-delay", DELAY_ENDS_NO_RUN)
        star("crawl-delay: x\nuser-agent: a\ndisallow: /\n", "/");
    /// A request-rate between user-agent lines parts them into two groups.
    RequestRateEndsAgents: Fault("other-records", DELAY_ENDS_NO_RUN)
        star("request-rate: 1/5\nuser-agent: a\ndisallow: /\n", "/");
    /// A sitemap line with no value, between user-agent lines, parts them into two groups.
    EmptySitemapEndsAgents: Fault("other-records", "Let only allow and disallow lines end a run of user-agent lines.")
        star("sitemap:\nuser-agent: a\ndisallow: /\n", "/");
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
    EmptyAgentIgnored: Fault("malformed-agent-starts-group", AGENT_STARTS_GROUP)
        star("allow: /a\nuser-agent:\ndisallow: /\n", "/");
    /// A user-agent line that starts with no letter is skipped, so its rules join the group before.
    NamelessAgentIgnored: Fault("malformed-agent-starts-group", AGENT_STARTS_GROUP)
        star("allow: /a\nuser-agent: 9\ndisallow: /\n", "/");
    /// A user-agent line outside the grammar is skipped, so its rules join the group before.
    MalformedAgentIgnored: Fault("malformed-agent-starts-group", AGENT_STARTS_GROUP)
        star("allow: /a\nuser-agent: a9\ndisallow: /\n", "/");
    /// A name that has rules already goes back to that group, and leaves the names around it behind.
    RepeatedAgentReopensGroup: Fault("shared-rules",
        "Give each run of user-agent lines a group of its own, and combine all groups that name the crawler.")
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
    FailsOnRuleBeforeAgent: Fault("rules-outside-groups", "Ignore the rule and go on.") file("allow: /\n", "/");
    /// A rule before the first user-agent line makes the whole file count for nothing.
    RuleBeforeAgentVoidsFile: Fault("rules-outside-groups", "Ignore the rule and go on.")
        file("allow: /a\nuser-agent: *\ndisallow: /\n", "/");
    /// A line that is no record makes the whole file count for nothing.
    JunkVoidsFile: Fault("parseable-rules", "Skip a line that cannot be parsed, and use the others.")
        star("disallow: /\nx\n", "/");
    /// A line of one word, with no colon, makes the parser fail.
    FailsOnLoneWord: Fault("parseable-rules", "Skip a line that cannot be parsed.") star("x\n", "/");
    /// A group with no blank line before it makes the whole file count for nothing.
    UnspacedGroupVoidsFile: Fault("group-structure", AGENT_STARTS_GROUP) star("disallow: /\nuser-agent: a\n", "/");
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
}
