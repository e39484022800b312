//! Whose judgement this is, and how to read it.

use maud::{Html, html};
use strum::VariantArray;

use super::View;
use super::html::{bold, code, fact, link, section};
use super::parts::{self, Content};
use crate::format::Band;
use crate::render::{standings, survey};
use crate::report::Address;
use crate::sys::visible;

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
            p { (bold("RFC 9309")) " is the standard, read as repcheck’s rulings say where it is unclear." }
            p {
                (bold("Google’s library")) " is Google’s open-source parser, with the 500 KiB limit "
                "that Google documents. It is not Googlebot. "
                "A parser’s answers are the same under both profiles; only what is expected differs."
            }
            h2 #order { "Order" }
            p {
                "Where a survey has sites with their own URLs, a parser is placed by how many of those it "
                "gets wrong. After that, and otherwise, it is placed by its distinct causes: must, then should, "
                "convention and open. A clause with an untested check is placed like a cause, and a parser that "
                "was not surveyed in full comes after those that were. "
                (standings::APART)
            }
            h2 #badges { "Badges" }
            p {
                "Green: it ran the whole suite, and nothing failed at any level or on any surveyed site, "
                "outside disputed and raw-url. Red: it breaks a must of RFC 9309, or gets a site wrong on that "
                "site’s own URLs. Amber: anything else failed. Grey: nothing failed, but not all was tested."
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
                "model predicts that very answer. Those of one family count as one cause, and so do "
                "the other failures that one change of the input cures, or that have one clause."
            }
            (get(view))
            (dispute(view))
        }
    };
    Content::new("Method", "About this report", standings::WHOSE, body)
}

fn address(address: &Address) -> Html {
    link(address.href(), address.text())
}

fn get(view: View<'_, '_>) -> Html {
    html! {
        h2 #get { "Getting repcheck" }
        p {
            "repcheck is free software, under the MIT or Apache-2.0 licence. "
            @match &view.publisher().repository {
                Some(repository) => { "Its source is at " (address(repository)) ". " }
                None => "Ask the publisher for its source. ",
            }
            "With Rust, install it from there. It installs a parser itself, on first use."
        }
        (parts::command("cargo install --locked --path harness"))
        (parts::command("repcheck run protego"))
        p { "A parser’s page says how it was called, and gives the command that repeats each result." }
    }
}

fn dispute(view: View<'_, '_>) -> Html {
    let publisher = view.publisher();
    html! {
        h2 #dispute { "Disputing a verdict" }
        p {
            "The publisher chose what to test, and on which sites. Whether an answer is right is repcheck’s judgement. "
            "Write to "
            @match &publisher.contact {
                Some(contact) => (address(contact)),
                None => (visible::text(publisher.name.as_deref().unwrap_or("the publisher"))),
            }
            ", with the command that repeats the result, and say which of these holds:"
        }
        dl.facts {
            (fact("The call is wrong", "Show the call that your documentation gives, or that your main user makes."))
            (fact("The case is wrong", "Say why the expected verdict does not follow from its clause."))
            (fact("The ruling is wrong", "Quote the RFC, or name the major parsers that knowingly reject it."))
            (fact("It is fixed", "Name the release."))
        }
        p {
            "The publisher can test a new release. The rest takes a change to repcheck, whose manual has "
            "the procedure in " (code("docs/report.md")) ". Where two verdicts can be defended, both pass."
        }
    }
}
