//! The pages and sitemaps that the server makes up.

use maud::{DOCTYPE, Html, html};

pub const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript";
const STYLE: &str = "text/css";
const IMAGE: &str = "image/png";

pub fn asset_type(url: &str) -> &'static str {
    match url.rsplit_once('.') {
        Some((_, "js")) => SCRIPT,
        Some((_, "css")) => STYLE,
        _ => IMAGE,
    }
}

pub fn html(links: &[String], assets: &[String]) -> String {
    let of_type = |media_type| assets.iter().filter(move |url| asset_type(url) == media_type);
    let page = html! {
        (DOCTYPE)
        html {
            head {
                title { "repcheck" }
                @for url in of_type(STYLE) { "\n" link rel="stylesheet" href=(url); }
                @for url in of_type(SCRIPT) { "\n" script src=(url) {} }
            }
            body {
                @for url in of_type(IMAGE) { "\n" img src=(url) alt=""; }
                @for url in links { "\n" p { a href=(url) { "a page" } } }
                "\n"
            }
        }
    };
    page.into_string()
}

pub fn sitemap(urls: &[String]) -> String {
    let sitemap = html! {
        (Html::from_already_escaped_const("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"))
        urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" {
            @for listed in urls { "\n" url { loc { (listed) } } }
            "\n"
        }
    };
    sitemap.into_string()
}
