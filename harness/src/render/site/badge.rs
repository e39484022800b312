//! A badge with the count at the firmest level.

use maud::html;
use repcheck_cases::Profile;
use serde_json::json;
use strum::Display;

use super::parts::profile_name;
use crate::report::{Release, Score};

/// The mean width of a character of 11-point Verdana. `textLength` makes the text fit exactly.
const CHARACTER_WIDTH: f64 = 6.4;
const PADDING: usize = 6;
const GREY: &str = "6b7280";
const GREEN: &str = "15803d";
const AMBER: &str = "a16207";
const RED: &str = "c2410c";
const AMBER_CHECKS_PER_FAILURE: usize = 20;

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
    pub fn of(profile: Profile, release: &Release<'_>) -> Self {
        let firmest = release.scores.by_band.first_key_value();
        let score = firmest.map(|(_, score)| *score).unwrap_or_default();
        Self {
            label: profile_name(profile),
            message: firmest.map_or("no checks".to_owned(), |(band, _)| format!("{band} {score}")),
            color: match score {
                Score { not_run: 1.., .. } | Score { passed: 0, failed: 0, .. } => GREY,
                Score { failed: 0, .. } => GREEN,
                _ if score.failed * AMBER_CHECKS_PER_FAILURE <= score.total() => AMBER,
                _ => RED,
            },
        }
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
