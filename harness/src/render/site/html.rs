//! Plain elements, so that a page reads as what it says. maud escapes whatever goes into them.

use maud::{Html, ToHtml, html};

pub fn bold(content: impl ToHtml) -> Html {
    html! { b { (content) } }
}

pub fn small(content: impl ToHtml) -> Html {
    html! { small { (content) } }
}

pub fn code(content: impl ToHtml) -> Html {
    html! { code { (content) } }
}

pub fn link(href: impl ToHtml, content: impl ToHtml) -> Html {
    html! { a href=(href) { (content) } }
}

pub fn note(content: impl ToHtml) -> Html {
    html! { p.note { (content) } }
}

/// A row of a description list.
pub fn fact(label: impl ToHtml, value: impl ToHtml) -> Html {
    html! {
        dt { (label) }
        dd { (value) }
    }
}

/// Content that is folded under its summary.
pub fn details(summary: impl ToHtml, content: impl ToHtml) -> Html {
    html! {
        details {
            summary { (summary) }
            (content)
        }
    }
}

pub fn section(id: Option<&str>, title: impl ToHtml, content: impl ToHtml) -> Html {
    html! {
        section id=[id] {
            h2 { (title) }
            (content)
        }
    }
}

pub fn list(class: &str, items: impl IntoIterator<Item = Html>) -> Html {
    html! {
        ul class=(class) {
            @for item in items {
                li { (item) }
            }
        }
    }
}

pub fn column(name: impl ToHtml) -> Html {
    html! { th scope="col" { (name) } }
}

pub fn number_column(name: impl ToHtml) -> Html {
    html! { th.number scope="col" { (name) } }
}

pub fn row_name(name: impl ToHtml) -> Html {
    html! { th scope="row" { (name) } }
}

/// A table that may be wider than the screen, and can then be scrolled by keyboard.
pub fn table(
    class: &str,
    name: &str,
    columns: impl IntoIterator<Item = Html>,
    rows: impl IntoIterator<Item = Html>,
) -> Html {
    let table = html! {
        table class=(class) {
            thead {
                tr { (all(columns)) }
            }
            tbody { (all(rows)) }
        }
    };
    scroller(name, table)
}

pub fn scroller(name: &str, table: Html) -> Html {
    html! { div.scroller role="region" aria-label=(name) tabindex="0" { (table) } }
}

/// `parts`, one after another.
pub fn all(parts: impl IntoIterator<Item = Html>) -> Html {
    html! { @for part in parts { (part) } }
}
