//! Faults that one line of a parser's source usually gives together.

use enumset::enum_set;

use super::Quirk::*;
use super::Quirks;

/// Faults that usually have one cause, and so are shown as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Family {
    name: &'static str,
    description: &'static str,
    pub(super) faults: Quirks,
}

impl Family {
    pub fn named(name: &str) -> Option<Self> {
        FAMILIES.iter().copied().find(|family| family.name == name)
    }

    pub fn faults(self) -> Quirks {
        self.faults
    }

    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn description(self) -> &'static str {
        self.description
    }
}

#[rustfmt::skip]
pub const FAMILIES: &[Family] = &[
    Family {
        name: "line-ends-agents",
        description: "A line that is no rule ends a run of user-agent lines.",
        faults: enum_set!(BlankLineEndsAgents | CrawlDelayEndsAgents | BadDelayEndsAgents | RequestRateEndsAgents
            | EmptySitemapEndsAgents | SitemapEndsAgents | HostEndsAgents | UnknownRecordEndsAgents
            | JunkEndsAgents),
    },
    Family {
        name: "line-ends-group",
        description: "A line that is no user-agent line ends a group.",
        faults: enum_set!(BlankLineEndsGroup | SpacesLineEndsGroup | CommentEndsGroup | SitemapEndsGroup),
    },
    Family {
        name: "index-page-alias",
        description: "A rule for an index page also stands for its directory.",
        faults: enum_set!(IndexHtmlOpensDirectory | IndexHtmOpensDirectory | IndexPrefixOpensDirectory
            | IndexClosesDirectory | IndexNeedsNoSlash),
    },
    Family {
        name: "ruleless-group-lost",
        description: "A group exists only once it has a rule.",
        faults: enum_set!(GroupWithoutRulesDropped | RateOnlyGroupDropped | DelayOnlyGroupDropped),
    },
    Family {
        name: "odd-agent-skipped",
        description: "A user-agent line with a malformed value starts no group.",
        faults: enum_set!(EmptyAgentIgnored | NamelessAgentIgnored | MalformedAgentIgnored),
    },
    Family {
        name: "groups-not-merged",
        description: "Of several groups for one name, only some are obeyed.",
        faults: enum_set!(OnlyFirstGroup | OnlyFirstStarGroup | OnlyLastGroup | OnlyLastStarGroup
            | LaterGroupReplaces),
    },
    Family {
        name: "partial-agent-match",
        description: "A group applies when its name is a part of the crawler's.",
        faults: enum_set!(AgentPrefix | AgentSubstring | EmptyAgentMatchesAll | FirstPartialAgentWins
            | FirstMatchingAgentWins),
    },
    Family {
        name: "syntax-error-voids-file",
        description: "One unexpected line makes the whole file count for nothing.",
        faults: enum_set!(JunkVoidsFile | RuleBeforeAgentVoidsFile | RecordBeforeAgentVoidsFile
            | UnspacedGroupVoidsFile),
    },
    Family {
        name: "key-searched-for",
        description: "A key is searched for in the line, not taken from its start.",
        faults: enum_set!(KeySuffix | KeyFoundAnywhere),
    },
    Family {
        name: "only-lf-ends-line",
        description: "Lines are split at LF alone.",
        faults: enum_set!(CrIsNoLineEnd | CrOfCrlfKept),
    },
    Family {
        name: "no-wildcards",
        description: "Patterns are plain prefixes, in which * and $ are not special.",
        faults: enum_set!(StarIsLiteral | DollarIsLiteral),
    },
    Family {
        name: "anchor-also-literal",
        description: "A final $ matches a literal $ as well as the end of the URL.",
        faults: enum_set!(FinalDollarAlsoLiteral | DollarAfterStarAlsoLiteral),
    },
    Family {
        name: "escapes-not-normalised",
        description: "The rule and the URL are not brought to one spelling.",
        faults: enum_set!(UrlNotDecoded | RuleNotDecoded | UrlHexCaseMatters | RuleHexCaseMatters
            | UrlNonAsciiNotEscaped | RuleNonAsciiNotEscaped),
    },
    Family {
        name: "escapes-all-decoded",
        description: "Escapes that must stay are decoded with the others.",
        faults: enum_set!(SlashEqualsEscape | QuestionMarkEqualsEscape | EscapedSpecialsAreSpecial
            | InvalidEscapesReplaced),
    },
    Family {
        name: "url-decoded-alone",
        description: "The URL is decoded, and the rule is not.",
        faults: enum_set!(UrlPathFullyDecoded | UrlQueryFullyDecoded | PlusIsSpaceInUrl),
    },
    Family {
        name: "query-escaped-apart",
        description: "The path and the query are escaped differently.",
        faults: enum_set!(PairsEscapedOutsideQuery | SecondQuestionMarkEscaped),
    },
    Family {
        name: "url-rejoined",
        description: "The URL is taken apart and joined again.",
        faults: enum_set!(FragmentKept | DoubleSlashDoubled),
    },
    Family {
        name: "missing-path-kept",
        description: "A URL with no path is not given the path /.",
        faults: enum_set!(EmptyPathUnmatched | QueryWithoutPathUnmatched),
    },
    Family {
        name: "strict-url-parser",
        description: "A URL that is no valid URI makes the parser fail.",
        faults: enum_set!(FailsOnInvalidPath | FailsOnNonAsciiUrl),
    },
];

#[cfg(test)]
mod tests {
    use super::FAMILIES;
    use crate::model::{Kind, Quirk};

    #[test]
    fn a_family_has_faults_and_a_name_of_its_own() {
        for &family in FAMILIES {
            assert!(family.name.parse::<Quirk>().is_err(), "{} names a quirk", family.name);
            for quirk in family.faults {
                assert_eq!((quirk.kind(), quirk.family()), (Kind::Fault, Some(family)), "{quirk}");
            }
        }
    }
}
