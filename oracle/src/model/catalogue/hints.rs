//! Hints that several faults share.
//!
//! A hint is followed to the letter, so it also says what must stay, and which side must change too.

pub const WHOLE_NAME: &str = "\
    Accept a group's name only where it stands whole in the caller's string, in any case: not \
    empty, and with no letter, digit, - or _ next to it. A caller that passes a whole User-Agent \
    header then still finds its group.";

pub const AGENT_STARTS_GROUP: &str = "\
    Let a user-agent line that follows a rule start a new group, whatever its value and with or \
    without a blank line. Further user-agent lines join that group.";

pub const DELAY_ENDS_NO_RUN: &str = "\
    Let only allow and disallow lines end a run of user-agent lines. Still give a delay or a rate \
    only to the user-agent lines just above it.";

pub const EMPTY_PATTERN: &str = "\
    Let an allow or disallow line with an empty pattern match nothing, and yet end the run of \
    user-agent lines.";

pub const CUT_COMMENT: &str = "\
    Cut every line at its first #, whatever stands before it, and then trim spaces and tabs.";

pub const SPLIT_AT_COLON: &str = "\
    Cut off the comment, split at the first colon, and trim spaces and tabs from key and value.";

pub const DECODE_UNRESERVED: &str = "\
    In both the rule and the URL, decode escapes of letters, digits and -._~ once, and no others.";

pub const UPPER_HEX: &str = "\
    In both the rule and the URL, put the two hex digits of each escape in upper case, and nothing \
    else.";

pub const ESCAPE_NON_ASCII: &str = "\
    In both the rule and the URL, escape each UTF-8 octet above 7F in upper-case hex. Do not \
    escape the % of an escape again.";

pub const PATTERN_IS_TEXT: &str = "\
    Do not take a pattern apart with a URL parser. Keep its slashes, ; and ?, and normalise its \
    escapes as for the URL.";

pub const URL_IS_TEXT: &str = "\
    Cut the path and query out of the URL's text with no strict URL parser, and match them as \
    usual. Take |, [, ] and a % that starts no escape as ordinary characters.";

pub const NO_INDEX_ALIAS: &str = "\
    Remove the special case for index pages, so that such a rule is like any other.";

pub const FIND_PIECES: &str = "\
    Split the pattern at its stars. Match the first piece at the start of the path, and find each \
    later one once, after the one before. With a final $, the last piece must instead end the path \
    and query, without overlapping the one before.";

pub const FINAL_DOLLAR: &str = "\
    Let a final $ match the end of the path and query, and nothing else.";

pub const LONGEST_DECIDES: &str = "\
    Try every allow and disallow rule. Of those that match, let the longest pattern decide, with \
    or without * and $ in it, and let allow win a tie.";
