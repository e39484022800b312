//! Quirks of comments, white space and controls.

stage! {
    /// A # directly after a value does not start a comment.
    CommentNeedsSpace: Fault("comments", CUT_COMMENT) star("disallow: /a#c\n", "/a");
    /// A comment after a value becomes part of the value.
    TrailingCommentKept: Fault("comments", CUT_COMMENT) star("disallow: /a # c\n", "/a");
    /// A # after a backslash is taken as part of the value.
    BackslashEscapesHash: Fault("comments", CUT_COMMENT) star("disallow: /a\\#b\n", "/a%23b");
    /// A non-ASCII character across the place where a key would end makes the parser fail.
    FailsOnSlicedCharacter: Fault("pattern-characters", "Compare keys as octets, or slice only between characters.")
        star("allow: /é\n", "/");
    /// After a key with no value, the next line is taken as the value.
    EmptyValueTakesNextLine: Fault("empty-pattern", "Do not skip line ends after the colon.")
        star("allow:\ndisallow: /\n", "/");
    /// A line that starts with white space is ignored.
    IndentVoidsLine: Fault("whitespace", SPLIT_AT_COLON) star(" disallow: /\n", "/");
    /// White space before the colon spoils the value.
    SpacedColonSpoilsValue: Fault("whitespace", SPLIT_AT_COLON) star("disallow :/a\n", "/a");
    /// A line with white space before its colon is ignored.
    SpaceBeforeColonVoidsLine: Fault("whitespace", SPLIT_AT_COLON)
        star("allow: /a\nuser-agent : a\ndisallow: /\n", "/");
    /// A line with no space after its colon is ignored.
    ColonNeedsSpace: Fault("whitespace", SPLIT_AT_COLON) star("disallow:/\n", "/");
    /// White space after a value becomes part of the value.
    TrailingSpaceKept: Fault("whitespace", SPLIT_AT_COLON) star("disallow: /a \n", "/a");
    /// A tab does not count as white space.
    TabIsNoSpace: Fault("whitespace", "Trim tabs as well as spaces.") star("\tdisallow: /\n", "/");
    /// Non-ASCII white space, such as U+00A0, is trimmed from the end of a pattern.
    FinalUnicodeSpaceTrimmed: Fault("pattern-characters",
        "Trim only ASCII white space, including any CR or LF that is left on the line. JavaScript's trim() also \
         removes a byte order mark, so skip that at the start of the file.")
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
    KeyTrimmedOfBlanksOnly: Reading("control-characters") star("\x0Cdisallow: /\n", "/").given(Quirk::FormFeedIsSpace);
    /// What follows a NUL on a line is dropped.
    NulCutsLine: Reading("control-characters") star("disallow: /a\0b\n", "/a");
    /// A value ends at its first control character.
    ControlEndsValue: Reading("control-characters") star("disallow: /a\x01b\n", "/a");
    /// Control characters are dropped from a line.
    ControlsDropped: Reading("control-characters") star("disallow: /a\x01b\n", "/ab");
    /// A line with a control character, or an octet that is not UTF-8, is skipped.
    MalformedLineSkipped: Reading("control-characters") star(b"disallow: /\xE9\n", "/%E9");
    /// A line is skipped when its comment has a control character, or an octet that is not UTF-8.
    MalformedCommentVoidsLine: Reading("control-characters") star("disallow: /#\x01\n", "/");
    /// Octets that are not UTF-8 are dropped.
    InvalidUtf8Dropped: Reading("not-utf8") star(b"disallow: /a\xFFb\n", "/ab");
    /// Octets that are not UTF-8 become U+FFFD.
    InvalidUtf8Replaced: Reading("not-utf8") star(b"disallow: /\xFF\n", "/%EF%BF%BD");
    /// Octets that are not UTF-8 are taken as Latin-1.
    InvalidUtf8AsLatin1: Reading("not-utf8") star(b"disallow: /\xE9\n", "/%C3%A9");
}
