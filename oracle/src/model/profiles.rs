//! The quirks that each profile has, requires and leaves open.

use std::sync::LazyLock;

use enumset::enum_set;
use repcheck_cases::Profile;

use super::Quirk::{self, *};
use super::{Kind, Quirks};

/// What the reference does where the RFC leaves it a choice.
const RFC_9309: Quirks = enum_set! {
    StopsAtSizeLimit | PartialBomSkipped | NulCutsLine | FormFeedIsSpace
        | CommonDisallowTypos | UseragentAccepted | UserSpaceAgentAccepted | TwoWordsNeedNoColon
        | StarThenSpaceIsStar | AgentCutAfterName
        | RuleForRobotsTxtObeyed
        | BracketsEscaped | NonUriEscapedInRule | NonUriEscapedInUrl
};

/// Google's library, and the size limit that Google documents.
const GOOGLE: Quirks = enum_set! {
    StopsInsideLine | PartialBomSkipped | LongLineCut | NulCutsLine | FormFeedIsSpace
        | CommonDisallowTypos | UseragentAccepted | UserSpaceAgentAccepted | KeyPrefix | TwoWordsNeedNoColon
        | StarThenSpaceIsStar | AgentCutAtToken | OnlyTokensAreNames
        | SemicolonEndsHost | NulEndsUrl | RobotsTxtNotExempt
        | UrlNonAsciiNotEscaped | UrlNotDecoded | RuleNotDecoded | UrlHexCaseMatters
        | EscapedSpecialsUnmatched | QueryEscapesDiffer
        | IndexHtmlOpensDirectory | IndexHtmOpensDirectory | IndexPrefixOpensDirectory
};

/// The quirks with which the model equals the reference in this profile.
pub fn quirks(profile: Profile) -> Quirks {
    match profile {
        Profile::Rfc9309 => RFC_9309,
        Profile::Google => GOOGLE,
    }
}

/// The quirks that a parser is free to have or to lack under this profile.
pub fn open(profile: Profile) -> Quirks {
    static READINGS: LazyLock<Quirks> =
        LazyLock::new(|| Quirk::all().filter(|quirk| quirk.kind() == Kind::Reading).collect());
    match profile {
        Profile::Rfc9309 => *READINGS,
        Profile::Google => StopsAtSizeLimit | StopsInsideLine,
    }
}

/// The quirks that a parser must have under this profile.
pub fn required(profile: Profile) -> Quirks {
    quirks(profile) - open(profile)
}

/// A parser with `quirks`, once its faults under this profile are fixed.
pub fn without_faults(profile: Profile, quirks: Quirks) -> Quirks {
    required(profile) | quirks & open(profile)
}
