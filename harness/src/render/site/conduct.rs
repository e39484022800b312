//! What a reader wants to know of crawlers.

use itertools::chain;
use maud::{Html, html};

use super::View;
use super::html::{self, column, fact, row_name, small};
use crate::format::Reach;
use crate::render::conduct::{note, released};
use crate::report::conduct::{self, QUESTIONS, Remark};
use crate::report::{Comparison, Release};
use crate::sys::visible;

pub fn table(view: View<'_, '_>, all: &Comparison<'_>) -> Html {
    let rows = all.ranked().map(|release| {
        let setup = release.identity.crawler.as_ref();
        let kind = setup.filter(|it| it.reach == Reach::Fetcher).map(|it| it.reach.to_string());
        let about = chain(kind, released(release.identity)).collect::<Vec<_>>().join(" · ");
        html! {
            tr {
                (row_name(html! { (view.release(all.role, release)) " " small.about { (about) } }))
                @for answer in conduct::of_release(all, release) {
                    td { (answer.as_ref().map_or(small("–"), remark)) }
                }
            }
        }
    });
    html::table(
        "data conduct",
        "What the crawlers do",
        chain(["crawler"], QUESTIONS).map(column),
        rows,
    )
}

pub fn facts(all: &Comparison<'_>, release: &Release<'_>) -> Html {
    let homepage = release.identity.crawler.as_ref().and_then(|setup| setup.homepage.as_ref());
    html! {
        dl.card.facts {
            // Saved results may come from anyone, so an address in them is never made a link.
            @if let Some(homepage) = homepage { (fact("From", visible::text(homepage))) }
            @if let Some(date) = released(release.identity) { (fact("Released", date)) }
            @for (question, answer) in QUESTIONS.into_iter().zip(conduct::of_release(all, release)) {
                @if let Some(answer) = answer { (fact(question, remark(&answer))) }
            }
            @if let Some(note) = note(release.identity) { (fact("Note", note)) }
        }
    }
}

fn remark(Remark { words, is_fault }: &Remark) -> Html {
    html! { span.fail[*is_fault] { @if *is_fault { "✗ " } (visible::brief(words)) } }
}
