//! The rulings that are weaker than an undisputed `must`, and so can be open while judging.

use enumset::{EnumSet, EnumSetType, enum_set, enum_set_complement, enum_set_union};
use repcheck_cases::Clause;
use strum::IntoStaticStr;

use Ruling::*;

/// Its name is the id of its clause. Of two that explain a verdict, the earlier is reported.
#[derive(Debug, EnumSetType, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Ruling {
    PastLimit,
    StrayBom,
    #[strum(serialize = "not-utf8")]
    NotUtf8,
    ControlCharacters,
    MissingColon,
    MisspeltKey,
    MissingLineEnd,
    RelativePattern,
    SpaceInPattern,
    InnerDollar,
    MalformedRuleBoundary,
    CallerTokenExtra,
    StarValueExtra,
    AgentValueExtra,
    AgentList,
    RobotsTxtReach,
    DotSegments,
    NonUriCharacters,
    ReservedEscapes,
    StarInsideEscape,
    SpecialLength,
    EscapedLength,

    CrawlDelay,
    /// Those that site owners take for rules of a group, such as `request-rate`.
    #[strum(serialize = "other-records")]
    RuleLikeRecords,
    #[strum(serialize = "size-minimum")]
    LongLine,
    NoIndexAlias,
    QueryEscapes,
    /// Where the URL spells the character otherwise.
    #[strum(serialize = "decode-rule")]
    DecodeRuleAlone,

    LeadingBom,
    FinalNewline,
    EmptyRuleEndsAgents,
    MalformedAgentStartsGroup,
    WholeToken,
    MergeStarGroups,
    EmptyPattern,
    ForeignUrlPattern,
    LeadingStar,
    Fragment,
    EmptyPath,
    HexCase,
    DecodeRule,
    EscapedDelimiters,
    TieEqualLength,
    PatternLength,
    UnescapedUrl,

    RulesOutsideGroups,
    PathCase,
    EscapedSpecials,
    TieIdentical,
}

pub type Rulings = EnumSet<Ruling>;

pub const DISPUTED: Rulings = enum_set!(
    CrawlDelay | RuleLikeRecords | LongLine | NoIndexAlias | QueryEscapes | DecodeRuleAlone
);
pub const SHOULD: Rulings =
    enum_set!(RulesOutsideGroups | PathCase | EscapedSpecials | TieIdentical);
#[rustfmt::skip]
pub const CONVENTION: Rulings = enum_set!(
    LeadingBom | FinalNewline | EmptyRuleEndsAgents | MalformedAgentStartsGroup | WholeToken | MergeStarGroups
        | EmptyPattern | ForeignUrlPattern | LeadingStar | Fragment | EmptyPath | HexCase | DecodeRule
        | EscapedDelimiters | TieEqualLength | PatternLength | UnescapedUrl
);
const FIRM: Rulings = enum_set_union!(DISPUTED, CONVENTION, SHOULD);
pub const OPEN: Rulings = enum_set_complement!(FIRM);

impl Ruling {
    pub fn clause(self) -> &'static Clause {
        Clause::get(self.into()).expect("the tests look up every ruling")
    }
}

/// Which rulings are open, and how far into the file.
#[derive(Clone, Copy)]
pub struct Doubts {
    pub open: Rulings,
    pub last_line: usize,
}

impl Doubts {
    pub fn at(self, line: usize) -> Rulings {
        if line <= self.last_line { self.open } else { Rulings::empty() }
    }
}

/// When something may be taken to hold, and when it may be taken not to.
#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    Never,
    /// Only if all of these are open.
    If(Rulings),
    /// Always, though it need not if any of these is open.
    Unless(Rulings),
}

impl Holds {
    pub const ALWAYS: Self = Self::Unless(Rulings::empty());

    pub fn possibly(self, open: Rulings) -> bool {
        match self {
            Self::Never => false,
            Self::If(needed) => open.is_superset(needed),
            Self::Unless(_) => true,
        }
    }

    pub fn surely(self, open: Rulings) -> bool {
        matches!(self, Self::Unless(doubts) if doubts.is_disjoint(open))
    }

    /// The same, but it need not hold if any of `more` is open.
    pub fn unless(self, more: impl Into<Rulings>) -> Self {
        match self {
            Self::Unless(doubts) => Self::Unless(doubts | more.into()),
            other => other,
        }
    }

    pub fn rulings(self) -> Rulings {
        match self {
            Self::Never => Rulings::empty(),
            Self::If(rulings) | Self::Unless(rulings) => rulings,
        }
    }
}
