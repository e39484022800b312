use bstr::ByteSlice;
use itertools::Itertools;

use super::*;
use crate::generate::Generated;
use crate::model::{self, Kind, Quirk, profiles};

/// The cure of `fault` on its own example.
fn cure(fault: Quirk) -> Option<Rewrite> {
    let quirks = profiles::quirks(Profile::Rfc9309) | fault.needs() | fault;
    let is_right = |input: &Input| {
        Judge::of(Profile::Rfc9309, input).conforms(&input.url, model::evaluate(quirks, input))
    };
    let steps = steps(Profile::Rfc9309, &fault.example());
    steps.into_iter().find(|(_, input)| is_right(input)).map(|(rewrite, _)| rewrite)
}

#[test]
fn a_fault_is_cured_at_its_own_stage() {
    use Rewrite::*;
    for (fault, rewrite) in [
        (Quirk::SizeLimitTooLow, ShortenRuns),
        (Quirk::BomNotSkipped, DropBom),
        (Quirk::CrIsNoLineEnd, UseLf),
        (Quirk::TrailingCommentKept, DropComments),
        (Quirk::BlankLineEndsGroup, DropBlankLines),
        (Quirk::TabIsNoSpace, PlainSpacing),
        (Quirk::SitemapEndsAgents, DropOtherRecords),
        (Quirk::EmptyDisallowBlocksAll, FillEmptyRules),
        (Quirk::AgentPrefix, RenameAgents),
        (Quirk::OnlyLastAgentCounts, OneAgentLine),
        (Quirk::StarGroupAdded, DropOtherGroups),
        (Quirk::OnlyFirstGroup, MergeGroups),
        (Quirk::FragmentKept, PlainOrigin),
        (Quirk::UrlNotDecoded, SpellAlike),
        (Quirk::QueryIgnored, QueryToPath),
        (Quirk::DotMatchesAnyCharacter, PunctuationToLetters),
        (Quirk::PathCaseIgnored, CapitalsToLetters),
        (Quirk::FirstMatchWins, WinnerFirst),
        (Quirk::LastMatchWins, WinnerLast),
        (Quirk::DollarIsLiteral, DropAnchors),
        (Quirk::StarIsLiteral, LiteralRules),
        (Quirk::WholeSegmentsOnly, ShortenUrl),
        (Quirk::StarGroupIgnored, NameCrawler),
        (Quirk::RobotsTxtNotExempt, UncoverRobotsTxt),
        (Quirk::AnyAllowWins, DropLosers),
        (Quirk::AnyDisallowWins, DropLosers),
        (Quirk::TieGoesToDisallow, DropLosers),
    ] {
        assert_eq!(cure(fault), Some(rewrite), "{fault}");
    }
}

#[test]
fn most_faults_have_a_cure_that_names_a_stage() {
    let faults = Quirk::all().filter(|quirk| quirk.kind() == Kind::Fault);
    let others = faults.filter(|&it| !cure(it).is_some_and(Rewrite::names_a_stage));
    // An empty file cannot be made plainer. In the other two, one plain rule counts without matching.
    assert_eq!(
        others.collect_vec(),
        [Quirk::FailsOnEmptyFile, Quirk::WholeUrlSearched, Quirk::AllowListImpliesBlock]
    );
}

#[test]
fn every_rewrite_applies_somewhere_and_the_reference_is_right_after_each() {
    let mut applied = Vec::new();
    for input in
        (0..3000).flat_map(|index| Generated::numbered(3, index).request.inputs().collect_vec())
    {
        let expected = Judge::of(Profile::Rfc9309, &input).expected(&input.url);
        for (rewrite, step) in steps(Profile::Rfc9309, &input) {
            let outcome = model::evaluate(profiles::quirks(Profile::Rfc9309), &step);
            assert!(
                outcome.passes(expected),
                "{rewrite}: {:?} {}",
                step.robots.as_bstr(),
                step.url
            );
            applied.push(rewrite);
        }
    }
    assert_eq!(applied.into_iter().unique().sorted().collect_vec(), Rewrite::VARIANTS);
}
