//! Everyone by level and by topic, in one table.

use maud::{Html, html};

use super::html::{bold, column, scroller};
use super::{View, parts};
use crate::report::{Comparison, Release, Status};
use crate::sys::visible;

pub fn table(view: View<'_, '_>, all: &Comparison<'_>) -> Html {
    let (bands, topics) = (all.bands(), all.topics());
    let (ours, others): (Vec<_>, Vec<_>) =
        all.ranked().partition(|it| it.status == Status::Reference);
    let table = html! {
        table.matrix {
            thead {
                tr.groups {
                    td {}
                    th colspan=(bands.len()) scope="colgroup" { "Checks passed, by level" }
                    th.apart colspan=(topics.len()) scope="colgroup" { "Checks failed, by topic" }
                }
                tr {
                    (column(all.role.noun()))
                    @for &band in bands.keys() {
                        @let meaning = parts::band_meaning(band);
                        th.band.apart[band.is_apart()] scope="col" title=(meaning) { (band) }
                    }
                    @for topic in &topics {
                        th.turned scope="col" {
                            span { (view.topic(all.role, topic)) }
                        }
                    }
                }
            }
            tbody { @for release in others { (row(view, all, release)) } }
            @if !ours.is_empty() {
                tfoot {
                    tr {
                        td.aside colspan=(1 + bands.len() + topics.len()) {
                            span { "Not ranked: we wrote it, and the cases too." }
                        }
                    }
                    @for release in ours { (row(view, all, release)) }
                }
            }
        }
    };
    html! {
        (scroller(&format!("Results of the {}", all.role), table))
        (parts::heat_legend())
        @if all.ranked().any(|release| !release.caveats(all).is_empty()) {
            p.aside { "A check that does not apply to a crawler is left out of its total; its page says why." }
        }
        @for skipped in &all.skipped {
            @let name = bold(visible::brief(&skipped.name));
            p.aside { (name) " could not be installed or started for one of these runs." }
        }
    }
}

fn row(view: View<'_, '_>, all: &Comparison<'_>, release: &Release<'_>) -> Html {
    let about = release.manifest.map(|manifest| match &manifest.used_by {
        Some(users) => format!("{} · {users}", manifest.language),
        None => manifest.language.to_string(),
    });
    html! {
        tr class=(parts::status(release)) {
            th scope="row" {
                (view.release(all.role, release))
                @if let Some(about) = about { " " small.about { (about) } }
            }
            @for (&band, &score) in &release.scores.by_band {
                td.apart[band.is_apart()] { (parts::score(score)) }
            }
            @for &score in release.scores.by_topic.values() { (parts::heat(score, release)) }
        }
    }
}
