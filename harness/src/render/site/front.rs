//! The first page, which answers a reader's three questions.

use maud::{Html, html};
use repcheck_cases::Profile;

use super::html::{bold, details, link, list, note, section};
use super::parts::{self, Content};
use super::{Page, View, conduct, impact, lines, matrix, standings};
use crate::render::published::byline;
use crate::report::{Comparison, Role};
use crate::sys::visible;

/// A section, under the question that it answers.
struct Answer {
    id: &'static str,
    question: &'static str,
    content: Html,
}

pub fn page(view: View<'_, '_>) -> Content {
    let (report, publisher) = (view.report, view.publisher());
    let title = visible::text(publisher.title.as_deref().unwrap_or("robots.txt compatibility"));
    let lead = match report.profile {
        Profile::Rfc9309 => {
            "Where robots.txt parsers depart from RFC 9309, why, and what that does on real sites."
        }
        Profile::Google => {
            "Where robots.txt parsers differ from Google’s open-source library. \
             Under this profile most open questions have one answer: Google’s."
        }
    };
    let answers = answers(view);
    let body = html! {
        header.hero {
            div {
                h1 { (title) }
                p.lead { (lead) }
                @if let Some(byline) = byline(publisher) { p.byline { (byline) } }
            }
            (figures(view))
        }
        @for paragraph in publisher.introduction() { p.prose { (visible::text(paragraph)) } }
        (list("chips questions", answers.iter().map(|it| link(format!("#{}", it.id), it.question))))
        @for Answer { id, question, content } in &answers { (section(Some(id), question, content)) }
        @if report.sources.has_surveys() {
            (section(Some("impact"), "What goes wrong on real sites", html! {
                p.note {
                    "Sites on which a parser gets at least one URL wrong. Disputed requirements stand apart. "
                    (view.link(&Page::Impact, "Causes and method"))
                }
                (impact::charts(view))
            }))
        }
    };
    Content { title, body }
}

/// Those that the results can answer.
fn answers(view: View<'_, '_>) -> Vec<Answer> {
    let mut answers = Vec::new();
    for all in view.report.comparisons() {
        answers.push(match all.role {
            Role::Parsers => Answer {
                id: "parsers",
                question: "Which parser should I use in my language?",
                content: html! { (standings::by_language(view, all)) (results(view, all)) },
            },
            Role::Crawlers => Answer {
                id: "crawlers",
                question: "Which crawlers obey?",
                content: html! {
                    (note("Whole programs, watched as they crawl a test server."))
                    (conduct::table(view, all))
                    (results(view, all))
                },
            },
        });
    }
    answers.extend(lines::tiles(view).map(|content| Answer {
        id: "lines",
        question: "Which lines of a robots.txt do parsers read differently?",
        content,
    }));
    answers
}

fn figures(view: View<'_, '_>) -> Html {
    let report = view.report;
    let sites = report.surveys().map(|survey| survey.census.sites.total());
    let figures = [
        (report.parsers.current().count(), "parser"),
        (report.crawlers.current().count(), "crawler"),
        (sites.fold(0, usize::saturating_add), "real site"),
        (report.comparisons().map(|all| all.checks.len()).sum(), "check"),
    ];
    let figure = |(number, noun)| html! { (bold(number)) " " (noun) @if number != 1 { "s" } };
    list("figures", figures.into_iter().filter(|(number, _)| *number > 0).map(figure))
}

fn results(view: View<'_, '_>, all: &Comparison<'_>) -> Html {
    html! {
        div.titled {
            h3 { "All " (all.role) ", in order" }
            (parts::earlier_switch(all))
        }
        (standings::table(view, all))
        div.detail { (details("Checks passed and failed, by level and by topic", matrix::table(view, all))) }
    }
}
