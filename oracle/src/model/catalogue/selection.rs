//! Quirks of which groups a crawler obeys.

stage! {
    /// The crawler's name is compared with regard to case.
    AgentCaseMatters: Fault("agent-match", "Compare product tokens without regard to case.")
        file("user-agent: FooBot\ndisallow: /\n", "/");
    /// The file's names are put in lower case and the crawler's is not, so its capitals match nothing.
    CrawlerCaseKept: Fault("agent-match", "Put the crawler's name in lower case too.")
        file("user-agent: FooBot\ndisallow: /\n", "/").asked_by("FooBot");
    /// A group applies when its name is a prefix of the crawler's.
    AgentPrefix: Fault("whole-token", WHOLE_NAME) file("user-agent: foo\ndisallow: /\n", "/");
    /// A group applies when its name stands anywhere in the crawler's.
    AgentSubstring: Fault("whole-token", WHOLE_NAME) file("user-agent: bot\ndisallow: /\n", "/");
    /// A group applies when its name starts with the crawler's.
    CrawlerPrefixOfAgent: Fault("whole-token",
        "Take a name that goes on with a letter, - or _ after the crawler's token as another crawler's.")
        file("user-agent: foobot-news\ndisallow: /\n", "/");
    /// A user-agent line with no value is taken to name the crawler.
    EmptyAgentMatchesAll: Fault("unrelated-agent",
        "Let an empty value name no crawler, though its line still starts a group.")
        file("user-agent:\ndisallow: /\n", "/");
    /// White space inside a user-agent value is dropped, so its words join into another name.
    AgentSpacesDropped: Fault("whole-token", "Trim spaces and tabs only at the two ends of the value.")
        file("user-agent: foo bot\ndisallow: /\n", "/");
    /// Of several names that match in part, the first is obeyed and not the longest.
    FirstPartialAgentWins: Fault("whole-token", WHOLE_NAME)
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
    CrawlerCutAtToken: Reading("caller-token-extra") file("user-agent: foobot\ndisallow: /\n", "/").asked_by("foobot2");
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
    StarGroupIgnored: Fault("star-fallback", "Use the groups for * when no group names the crawler.")
        star("disallow: /\n", "/");
    /// Every group applies, whichever crawler it names.
    AllGroupsApply: Fault("no-group", "Keep only the groups that name the crawler, or else those for *.")
        file("user-agent: x\ndisallow: /\n", "/");
}
