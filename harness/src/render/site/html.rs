//! Plain elements, so that a page reads as what it says. maud escapes whatever goes into them.

use maud::{Markup, Render, html};

pub fn bold(content: impl Render) -> Markup {
    html! { b { (content) } }
}

pub fn small(content: impl Render) -> Markup {
    html! { small { (content) } }
}

pub fn code(content: impl Render) -> Markup {
    html! { code { (content) } }
}

pub fn link(href: impl Render, content: impl Render) -> Markup {
    html! { a href=(href) { (content) } }
}

pub fn note(content: impl Render) -> Markup {
    html! { p.note { (content) } }
}

/// A row of a description list.
pub fn fact(label: impl Render, value: impl Render) -> Markup {
    html! {
        dt { (label) }
        dd { (value) }
    }
}

/// Content that is folded under its summary.
pub fn details(summary: impl Render, content: impl Render) -> Markup {
    html! {
        details {
            summary { (summary) }
            (content)
        }
    }
}

pub fn section(id: Option<&str>, title: impl Render, content: impl Render) -> Markup {
    html! {
        section id=[id] {
            h2 { (title) }
            (content)
        }
    }
}

pub fn list(class: &str, items: impl IntoIterator<Item = Markup>) -> Markup {
    html! {
        ul class=(class) {
            @for item in items {
                li { (item) }
            }
        }
    }
}

pub fn column(name: impl Render) -> Markup {
    html! { th scope="col" { (name) } }
}

pub fn number_column(name: impl Render) -> Markup {
    html! { th.number scope="col" { (name) } }
}

pub fn row_name(name: impl Render) -> Markup {
    html! { th scope="row" { (name) } }
}

/// A table that may be wider than the screen, and can then be scrolled by keyboard.
pub fn table(
    class: &str,
    name: &str,
    columns: impl IntoIterator<Item = Markup>,
    rows: impl IntoIterator<Item = Markup>,
) -> Markup {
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

pub fn scroller(name: &str, table: Markup) -> Markup {
    html! { div.scroller role="region" aria-label=(name) tabindex="0" { (table) } }
}

/// `parts`, one after another.
pub fn all(parts: impl IntoIterator<Item = Markup>) -> Markup {
    html! { @for part in parts { (part) } }
}
