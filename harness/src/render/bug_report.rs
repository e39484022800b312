//! One failure, written to be pasted into the tracker of the parser or crawler.

use repcheck_cases::{Clause, Expect, Profile, Verdict};

use super::document::{Document, Rank, code, heading, paragraph};
use super::example::{DISPUTED, example, repeat_command};
use super::line::bold;
use super::{crawl, survey};
use crate::format::Band;
use crate::report::{Example, Fault, Release, Snippet, Unexplained};
use crate::sys::visible;

pub fn of_fault(release: &Release<'_>, fault: &Fault<'_>, profile: Profile) -> Document {
    let Fault { quirk, band, example, .. } = fault;
    let sites = survey::reach(&release.surveyed, &quirk.name);
    let sites =
        (!sites.is_empty()).then(|| labelled("Real sites affected", sites.join("; ") + "."));
    heading(Rank::Section, quirk.description.trim_end_matches('.'))
        + failure(release, example, fault.clause(), *band, profile)
        + sites
        + labelled("Suggested change", &quirk.hint)
        + found_with(release, example, profile)
}

pub fn of_unexplained(release: &Release<'_>, it: &Unexplained<'_>, profile: Profile) -> Document {
    heading(Rank::Section, format!("Unexpected answer in the case {}", it.smallest.case.id))
        + failure(release, &it.example, &it.smallest.check.clause, it.band, profile)
        + found_with(release, &it.example, profile)
}

/// The program that shows `example` and what it prints, if the parser has one.
pub fn program(release: &Release<'_>, example: &Example<'_>) -> Option<Document> {
    let snippet = Snippet::of(release, &example.input)?;
    let expected = match example.expected {
        Expect::Allow => snippet.prints(Verdict::Allow),
        Expect::Disallow => snippet.prints(Verdict::Disallow),
        Expect::Either => "either answer",
    };
    let (outcome, message) = (example.answer.outcome, &example.answer.message);
    let actual = outcome.verdict().map_or_else(
        || {
            crawl::deed(outcome, false)
                + &message.as_ref().map(|it| format!(" ({it})")).unwrap_or_default()
        },
        |verdict| snippet.prints(verdict).to_owned(),
    );
    let answers =
        bold("Expected:") + format!(" {expected}. ") + bold("Actual:") + format!(" {actual}.");
    Some(code(&snippet.language.lower_case(), snippet.code.lines()) + paragraph(answers))
}

fn failure(
    release: &Release<'_>,
    shown: &Example<'_>,
    clause: &str,
    band: Band,
    profile: Profile,
) -> Document {
    let runtime = release.identity.runtime.as_ref().map(|it| format!(" on {}", visible::brief(it)));
    let because = shown.grounds.as_ref().map(|it| labelled("Because", format!("{}.", it.why)));
    let shows = program(release, shown).map_or_else(|| example(shown), |program| program + because);
    let basis = match profile {
        Profile::Rfc9309 => Clause::get(clause).map(|clause| requirement(clause, band)).into(),
        Profile::Google => {
            paragraph("The expected answer is Google’s, and RFC 9309 may not ask for it.")
        }
    };
    paragraph(format!("With {}{}:", visible::brief(release.label()), runtime.unwrap_or_default()))
        + shows
        + basis
}

fn requirement(clause: &Clause, band: Band) -> Document {
    let link = clause.link().map(|link| format!(" See {link}"));
    let standing = match band {
        Band::Disputed => Some(format!("This is {DISPUTED}.")),
        Band::RawUrl => Some(
            "The URL is not in normal form, and a library may leave that to its caller.".into(),
        ),
        Band::Convention => Some("This is a convention, and no violation of the RFC.".into()),
        _ => None,
    };
    labelled(
        &format!("Clause ({})", clause.level),
        clause.summary.clone() + &link.unwrap_or_default(),
    ) + clause.reason.as_ref().map(|reason| labelled("Why repcheck reads it so", reason))
        + standing.map(paragraph)
}

fn found_with(release: &Release<'_>, example: &Example<'_>, profile: Profile) -> Document {
    paragraph("Found with repcheck, whose expected verdicts are model-labelled:")
        + code("sh", [repeat_command(example, release.identity, profile)])
}

fn labelled(label: &str, text: impl AsRef<str>) -> Document {
    paragraph(bold(format!("{label}:")) + " " + text.as_ref())
}
