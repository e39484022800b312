//! The lines that parsers read differently, for site owners.

use maud::{Html, html};
use repcheck_cases::short_url;

use super::example::robots;
use super::html::{bold, code, small};
use super::{Page, View, parts};
use crate::render::count;
use crate::report::{Role, Split};
use crate::sys::visible;

const MOST_SHOWN: usize = 9;

/// `None` if the parsers agree on everything.
pub fn tiles(view: View<'_, '_>) -> Option<Html> {
    let splits = view.report.parsers.differently_read();
    splits.first()?;
    Some(html! {
        p.note {
            "A site owner cannot rely on these. Those that matter on the most real sites come first. "
            (view.link(&Page::Open, "All open questions")) " · " (view.link(&Page::Quirks, "All quirks"))
        }
        ul.tiles.lines { @for split in splits.iter().take(MOST_SHOWN) { (tile(view, split)) } }
    })
}

fn tile(view: View<'_, '_>, Split { shown, allowing, disallowing, sites, .. }: &Split<'_>) -> Html {
    let [url, agent] = [short_url(&shown.check.url), &shown.check.agent].map(visible::brief);
    html! {
        li.card {
            (robots(&shown.case.robots.bytes(), &[], None))
            p {
                "For " (agent) ", " (code(url)) " is allowed by " (bold(count(allowing, "parser")))
                " and disallowed by " (bold(disallowing)) "."
            }
            p { "Expected: " (bold(shown.expected.to_string())) " " (parts::tag(shown.band())) }
            p { (view.check(Role::Parsers, shown)) }
            @if sites.own > 0 {
                (small(format!("Lines of this kind matter on {}.", count(sites.own, "real site"))))
            } @else if sites.derived > 0 {
                (small(format!("By derived URLs, lines of this kind may matter on {}.", count(sites.derived, "site"))))
            }
        }
    }
}
