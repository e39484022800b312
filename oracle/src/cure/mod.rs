//! Rewrites, which make an input plainer and keep its verdict.
//!
//! They are applied in turn, the most local first, until a parser is right. The one that did it is
//! the cure. It names the stage at fault, and needs no catalogue of faults.

mod characters;
mod groups;
mod lines;
mod parsed;
mod rules;
#[cfg(test)]
mod tests;

use repcheck_cases::{Expect, Profile};
use strum::{Display, EnumString, VariantArray};

use crate::{Input, Judge};
use parsed::Parsed;

/// Declares [`Rewrite`] from entries of this form:
///
/// ```text
/// /// What it does.
/// Name: function, "Hint.";
/// ```
macro_rules! rewrites {
    ($(#[doc = $description:literal] $name:ident: $function:path, $hint:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Display, EnumString, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Rewrite {
            $(#[doc = $description] $name,)+
        }

        impl Rewrite {
            pub fn description(self) -> &'static str {
                match self { $(Self::$name => $description.trim_start(),)+ }
            }

            /// Where to look in a parser that it cures.
            pub fn hint(self) -> &'static str {
                match self { $(Self::$name => $hint,)+ }
            }

            /// What it may make of `parsed`, the best first.
            fn candidates(self, parsed: &Parsed<'_>) -> Vec<Input> {
                match self { $(Self::$name => $function(parsed).into_iter().collect(),)+ }
            }
        }
    };
}

rewrites! {
    /// Long runs of one character are shortened.
    ShortenRuns: lines::shorten_runs, "Look for a limit or a buffer. A parser must read 512,000 bytes.";
    /// The byte order mark is dropped.
    DropBom: lines::drop_bom, "Look at how the first octets of the file are read.";
    /// Every line ends in LF.
    UseLf: lines::use_lf, "Look at how lines are split: CR, LF, CRLF and the end of the file each end one.";
    /// Comments are dropped.
    DropComments: lines::drop_comments, "Look at how comments are cut: from the first # to the end of the line.";
    /// Blank lines are dropped.
    DropBlankLines: lines::drop_blank_lines, "Look at what a blank line does. It must change nothing.";
    /// White space is cut to one space after each colon.
    PlainSpacing: lines::plain_spacing, "Look at how keys and values are trimmed of spaces and tabs.";
    /// Keys are spelt in lower case.
    LowerCaseKeys: lines::lower_case_keys, "Look at how keys are compared. Their case does not matter.";
    /// Other records, such as sitemaps, are dropped.
    DropOtherRecords: lines::drop_other_records,
        "Look at what other records do. They must change no group and no rule.";
    /// Malformed lines are mended or dropped.
    MendLines: lines::mend_lines, "Look at what a malformed line does to the lines around it.";

    /// Rules before the first user-agent line are dropped.
    DropRulesOutsideGroups: groups::drop_rules_outside_groups,
        "Look at rules that are in no group. They are ignored.";
    /// Rules with an empty pattern are replaced by ones that match nothing.
    FillEmptyRules: groups::fill_empty_rules,
        "Look at empty patterns. One matches nothing, and still ends a run of user-agent lines.";
    /// Product tokens are spelt in lower case.
    LowerCaseAgents: groups::lower_case_agents, "Look at how product tokens are compared. Their case does not matter.";
    /// The crawler and the others get plain, unrelated names.
    RenameAgents: groups::rename_agents,
        "Look at how product tokens are compared: whole, with their hyphens and underscores.";
    /// The crawler's groups keep one user-agent line each.
    OneAgentLine: groups::one_agent_line, "Look at runs of user-agent lines. All of them share the rules that follow.";
    /// The groups that do not apply are dropped.
    DropOtherGroups: groups::drop_other_groups,
        "Look at where a group ends and which is chosen. The group for * applies only if none names the crawler.";
    /// The groups that apply are merged.
    MergeGroups: groups::merge_groups, "Look at several groups for one crawler. All of their rules count.";
    /// The groups that apply name the crawler in place of *.
    NameCrawler: groups::name_crawler, "Look at the groups for *. They apply when no group names the crawler.";

    /// The URL gets a plain origin, and loses its fragment.
    PlainOrigin: characters::plain_origin, "Look at how the path and the query are taken from the URL.";
    /// If the URL is /robots.txt, the rules that match it are dropped.
    UncoverRobotsTxt: rules::uncover_robots_txt, "Look at /robots.txt itself. It is allowed before any rule is tried.";
    /// Hex digits are spelt in upper case.
    UpperCaseHex: characters::upper_case_hex, "Look at how escapes are compared. The case of their digits does not matter.";
    /// Rule and URL are spelt alike.
    SpellAlike: characters::spell_alike, "Look at percent-encoding. Rule and URL must be brought to one form.";
    /// Characters that are not ASCII become letters.
    NonAsciiToLetters: characters::non_ascii_to_letters,
        "Look at characters that are not ASCII. They are compared and counted as escaped octets.";
    /// Escapes become letters.
    EscapesToLetters: characters::escapes_to_letters,
        "Look at percent-decoding. Only escapes of letters, digits and -._~ are decoded, once.";
    /// The query becomes a part of the path.
    QueryToPath: characters::query_to_path, "Look at how the query is matched: as written, with the ? that starts it.";
    /// Punctuation becomes letters.
    PunctuationToLetters: characters::punctuation_to_letters,
        "Look for a URL library, a regular expression or a split that gives punctuation a meaning.";
    /// Capitals become other letters.
    CapitalsToLetters: characters::capitals_to_letters, "Look at how paths are compared. Their case matters.";

    /// Repeated rules are dropped.
    DropRepeatedRules: rules::drop_repeated_rules, "Look at how rules are stored. Repeating one changes nothing.";
    /// The rule that decides comes first.
    WinnerFirst: rules::winner_first, "Look at precedence. The order of the rules does not matter.";
    /// The rule that decides comes last.
    WinnerLast: rules::winner_last, "Look at precedence. The order of the rules does not matter.";
    /// The rules that match and lose are shortened.
    ShortenLosers: rules::shorten_losers,
        "Look at how matches are ranked: by the octets of their patterns, and allow wins a tie.";
    /// Patterns lose their $.
    DropAnchors: rules::drop_anchors, "Look at how a final $ is matched, alone and after a *.";
    /// Patterns with * become literal.
    LiteralRules: rules::literal_rules, "Look at how * is matched: any run of octets, an empty one too.";
    /// Slashes after the first become letters.
    SlashesToLetters: characters::slashes_to_letters,
        "Look at how a pattern is matched: from the path's first octet, with no regard to segments.";
    /// The URL is cut after the part that the deciding rule matches.
    ShortenUrl: rules::shorten_url, "Look at how a pattern is matched. It need only be a prefix.";
    /// The rules that match and lose are dropped.
    DropLosers: rules::drop_losers,
        "Look at precedence. Allow and disallow rules both count: the longest match decides, and allow wins a tie.";
    /// The rules that do not decide are dropped.
    DropOtherRules: rules::drop_other_rules, "A rule that should not count does. Look at how it is matched.";
}

impl Rewrite {
    /// Dropping a rule cures any wrong match, so it says little.
    pub fn names_a_stage(self) -> bool {
        self != Self::DropOtherRules
    }

    /// The rewritten input, if this changes it, passes `test` and has what is `expected`.
    fn apply(
        self,
        parsed: &Parsed<'_>,
        expected: Expect,
        test: impl Fn(&Input) -> bool,
    ) -> Option<Input> {
        self.candidates(parsed).into_iter().find(|input| {
            input != parsed.input
                && test(input)
                && (expected == Expect::Either
                    || Judge::of(parsed.profile, input).expected(&input.url) == expected)
        })
    }
}

/// Each rewrite that applies, with what it makes of the input before it. The first is made of `input`.
pub fn steps(profile: Profile, input: &Input) -> Vec<(Rewrite, Input)> {
    let expected = Judge::of(profile, input).expected(&input.url);
    let (mut steps, mut rewrites) = (Vec::<(Rewrite, Input)>::new(), Rewrite::VARIANTS.iter());
    loop {
        let parsed = Parsed::new(profile, steps.last().map_or(input, |(_, last)| last));
        let Some(step) =
            rewrites.find_map(|&it| Some((it, it.apply(&parsed, expected, |_| true)?)))
        else {
            return steps;
        };
        steps.push(step);
    }
}

/// What the first single rewrite makes of `input`, among those after which it `is_right`.
pub fn first_alone(
    profile: Profile,
    input: &Input,
    is_right: impl Fn(&Input) -> bool,
) -> Option<Input> {
    let (parsed, expected) =
        (Parsed::new(profile, input), Judge::of(profile, input).expected(&input.url));
    Rewrite::VARIANTS.iter().find_map(|rewrite| rewrite.apply(&parsed, expected, &is_right))
}
