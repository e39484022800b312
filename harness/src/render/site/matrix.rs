//! Everyone by level and by topic, in one table.

use maud::{Html, html};

use super::html::{column, row_name, scroller};
use super::{View, parts};
use crate::report::{Comparison, Release, Status};

pub fn table(view: View<'_, '_>, all: &Comparison<'_>) -> Html {
    let (bands, topics) = (all.bands(), all.topics());
    let (own, others): (Vec<_>, Vec<_>) =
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
            @if !own.is_empty() {
                tfoot {
                    tr {
                        td.aside colspan=(1 + bands.len() + topics.len()) {
                            span { "Not ranked: it is repcheck’s own, as the cases are." }
                        }
                    }
                    @for release in own { (row(view, all, release)) }
                }
            }
        }
    };
    html! {
        (scroller(&format!("Results of the {}", all.role), table))
        (parts::heat_legend())
        p.aside { "Disputed and raw-url checks stand apart: they count in no level and no topic." }
        @if all.ranked().any(|release| !release.caveats(all).is_empty()) {
            p.aside { "A check that does not apply to a crawler is left out of its total; its page says why." }
        }
    }
}

fn row(view: View<'_, '_>, all: &Comparison<'_>, release: &Release<'_>) -> Html {
    html! {
        tr class=(parts::status(release)) {
            (row_name(view.release(all.role, release)))
            @for (&band, &score) in &release.scores.by_band {
                td.apart[band.is_apart()] { (parts::score(score)) }
            }
            @for &score in release.scores.by_topic.values() { (parts::heat(score, release)) }
        }
    }
}
