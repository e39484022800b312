//! Who publishes a report, and where.

use std::str::FromStr;

use regex::Regex;

/// All of it is optional, and none of it bears on a verdict.
#[derive(Debug, Default, clap::Args)]
#[command(next_help_heading = "Publisher")]
pub struct Publisher {
    /// The title of the report
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// Who publishes it
    #[arg(long = "publisher", value_name = "NAME")]
    pub name: Option<String>,
    /// Its date, as it should be shown
    #[arg(long, value_name = "TEXT")]
    pub date: Option<String>,
    /// What to say first. A blank line starts a paragraph
    #[arg(long, value_name = "TEXT")]
    introduction: Option<String>,
    /// Where to dispute a verdict: an email address or a web address
    #[arg(long, value_name = "ADDRESS", value_parser = Address::of_contact)]
    pub contact: Option<Address>,
    /// Where the site will be, for the badges' snippets
    #[arg(long, value_name = "URL")]
    pub url: Option<Address>,
    /// Where readers get the source of repcheck
    #[arg(long, value_name = "URL")]
    pub repository: Option<Address>,
}

/// An address that is safe to link to, from HTML and from Markdown.
#[derive(Clone, Debug)]
pub struct Address(String);

impl Publisher {
    pub fn introduction(&self) -> Vec<String> {
        let lines =
            Vec::from_iter(self.introduction.iter().flat_map(|it| it.lines()).map(str::trim));
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        paragraphs.map(|lines| lines.join(" ")).collect()
    }
}

impl Address {
    fn of_contact(text: &str) -> Result<Self, &'static str> {
        let email = text.strip_prefix("mailto:").unwrap_or(text);
        if is_like(r"^[\w.+'-]+@[\w-]+(\.[\w-]+)+$", email) {
            return Ok(Self(format!("mailto:{email}")));
        }
        text.parse().or(Err("expected an email address, or one that starts with https://"))
    }

    pub fn href(&self) -> &str {
        &self.0
    }

    pub fn text(&self) -> &str {
        self.0.trim_start_matches("mailto:")
    }
}

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if is_like(r#"^https?://[^\s\p{C}<>"`\\]+$"#, text) {
            Ok(Self(text.replace('(', "%28").replace(')', "%29")))
        } else {
            Err("expected a web address that starts with https:// and has no space")
        }
    }
}

fn is_like(pattern: &str, text: &str) -> bool {
    Regex::new(pattern).expect("a valid pattern").is_match(text)
}
