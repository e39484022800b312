//! Quirks of keys.

stage! {
    /// A key with a capital after its first letter is not recognised.
    KeyCaseMatters: Fault("key-case", "Compare keys without regard to ASCII case, and keep the case of patterns.")
        star("DISALLOW: /\n", "/");
    /// Any key that starts with allow, disallow or user-agent is taken for that key.
    KeyPrefix: Fault("other-records",
        "Trim the key and compare all of it, in any case, so that other records stay apart.")
        star("disallow-training: /\n", "/");
    /// Any key that ends in allow, disallow or user-agent is taken for that key.
    KeySuffix: Fault("other-records",
        "Trim the key and compare all of it, in any case, so that other records stay apart.")
        star("training-disallow: /\n", "/");
    /// A key and its colon are recognised anywhere in a line, even in another record's value.
    KeyFoundAnywhere: Fault("other-records", SPLIT_AT_COLON) star("note: disallow: /\n", "/");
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
}
