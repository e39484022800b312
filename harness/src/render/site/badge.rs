//! A badge with a release's standing. It is green only if the whole suite ran, and nothing that counts failed.

use maud::html;
use serde_json::json;
use strum::Display;

use super::parts::profile_name;
use crate::render::{count, standings};
use crate::report::{Comparison, Release};

/// The mean width of a character of 11-point Verdana. `textLength` makes the text fit exactly.
const CHARACTER_WIDTH: f64 = 6.4;
const PADDING: usize = 6;
const GREY: &str = "6b7280";
const GREEN: &str = "15803d";
const AMBER: &str = "a16207";
const RED: &str = "c2410c";

#[derive(Clone, Copy, Display)]
pub enum Form {
    #[strum(serialize = "svg")]
    Svg,
    /// What shields.io's endpoint badge reads.
    #[strum(serialize = "json")]
    Endpoint,
}

pub struct Badge {
    label: &'static str,
    message: String,
    color: &'static str,
}

impl Badge {
    pub fn of(all: &Comparison<'_>, release: &Release<'_>) -> Self {
        let standing = &release.standing;
        let is_grave = standing.violations(all.profile) > 0 || standing.sites.own > 0;
        let sites = standing.sites.total();
        let on_sites = || (sites > 0).then(|| format!("wrong on {}", count(sites, "site")));
        let failed = standings::verdict(standing, all.profile).or_else(on_sites);
        let is_whole = all.is_whole && release.surveyed.iter().all(|(_, run)| run.is_complete());
        let (message, color) = match (failed, standings::untested(standing)) {
            (Some(failed), _) => (failed, if is_grave { RED } else { AMBER }),
            (None, Some(untested)) => (untested, GREY),
            (None, None) if !is_whole => ("tested in part".to_owned(), GREY),
            (None, None) => ("passes every level".to_owned(), GREEN),
        };
        Self { label: profile_name(all.profile), message, color }
    }

    pub fn words(&self) -> String {
        format!("{}: {}", self.label, self.message)
    }

    pub fn render(&self, form: Form) -> String {
        let Self { label, message, color } = self;
        let content = match form {
            Form::Svg => self.svg(),
            Form::Endpoint => {
                json!({ "schemaVersion": 1, "label": label, "message": message, "color": color })
                    .to_string()
            }
        };
        content + "\n"
    }

    fn svg(&self) -> String {
        let length = |text: &str| (text.chars().count() as f64 * CHARACTER_WIDTH) as usize;
        let (label, message) = (length(self.label), length(&self.message));
        let (left, right) = (label + 2 * PADDING, message + 2 * PADDING);
        let svg = html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(left + right) height="20"
                role="img" aria-label=(self.words()) {
                title { (self.words()) }
                rect width=(left + right) height="20" rx="3" fill="#444" {}
                rect x=(left) width=(right) height="20" rx="3" fill={ "#" (self.color) } {}
                rect x=(left) width="4" height="20" fill={ "#" (self.color) } {}
                g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" {
                    text x=(PADDING) y="14" textLength=(label) { (self.label) }
                    text x=(left + PADDING) y="14" textLength=(message) { (self.message) }
                }
            }
        };
        svg.into_string()
    }
}
