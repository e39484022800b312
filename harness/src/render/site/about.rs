//! Whose judgement this is, and how to read it.

use maud::html;
use strum::VariantArray;

use super::View;
use super::html::{bold, fact, section};
use super::parts::{self, Content};
use crate::format::Band;
use crate::render::{published, survey};

pub fn page(view: View<'_, '_>) -> Content {
    let levels = html! {
        p.note {
            "Each check takes its level from the clause that it tests. There is no overall "
            "percentage: one failed must can matter more than fifty conventions."
        }
        dl.card.facts {
            @for &band in Band::VARIANTS { (fact(parts::tag(band), parts::band_meaning(band))) }
        }
    };
    let body = html! {
        (section(Some("levels"), "Levels", levels))
        section.prose {
            h2 { "Profiles" }
            p { (bold("RFC 9309")) " is the standard, read as our rulings say where it is unclear." }
            p {
                (bold("Google’s library")) " is Google’s open-source parser, with the 500 KiB limit "
                "that Google documents. It is not Googlebot. "
                "A parser’s answers are the same under both profiles; only what is expected differs."
            }
            h2 { "Counting" }
            p {
                "Every parser is counted over the same checks. An error, a crash, a hang or a question "
                "that its adapter does not support is never a pass, and neither is a check that was not "
                "run. The number of checks on a subject says how thoroughly it is tested, not how much "
                "it matters."
            }
            @if view.report.sources.has_surveys() { p { (survey::COUNTING) } }
            h2 { "Causes" }
            p {
                "repcheck has a model of robots.txt parsing in which named quirks can be switched on, "
                "and fits it to each parser’s answers. A quirk is given as a cause only if the fitted "
                "model predicts that very answer. Other failures are listed by clause."
            }
            h2 { "Repeating a result" }
            p {
                "A parser’s page says how it was called, and gives the command that repeats each fault. "
                "To run the whole suite on one:"
            }
            (parts::command("repcheck run protego"))
        }
    };
    Content::new("Method", "About this report", published::OURS, body)
}
