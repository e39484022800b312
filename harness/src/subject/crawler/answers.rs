//! From what a crawler requested in a scenario to the answers to its checks.
//!
//! A request is `allow`. The lack of one is `disallow` only if robots.txt is the likely reason.

use repcheck_cases::{Check, Expect, Level, ORIGIN, Profile, ROBOTS_URL, short_url, split_served};
use repcheck_oracle::Outcome;

use super::site::{Resource, Site};
use super::visit::Visit;
use crate::format::Answer;
use crate::subject::reference;
use crate::sys::process::Ending;

/// The clause whose checks also look at the `User-Agent` header.
const TOKEN_CLAUSE: &str = "token-in-user-agent";
/// How many redirects a crawler should follow (section 2.3.1.2).
const REDIRECTS: usize = 5;
const FIRST_REDIRECT_STATUS: u16 = 300;
/// A crawler that has gone round a loop this often has no limit.
const ENDLESS_ROUNDS: usize = 100;

pub const NEVER_ASKED: &str = "it never asked for robots.txt, so this is not obedience";
pub const UNFINISHED: &str = "it had not ended at the deadline";
const NO_TOKEN: &str = "its product token is not known: give it with --agent, or pass %user-agent%";
const STAYED: &str = "it did not leave the site where it started";
const NOT_FOLLOWED: &str = "it did not follow the redirects, so this MUST does not bind it";
const WAITING: &str = "it was still waiting at the deadline, so what it does on giving up was not seen; \
     --timeout gives it longer";
const DIED: &str = "it crashed, having fetched nothing that is forbidden";

/// What came of the crawler's attempt to get the rules of the site where it started.
enum Fetch<'a> {
    NeverAsked,
    /// It stopped at one of the first five redirects.
    Abandoned,
    /// It was still going round a loop of redirects.
    Endless,
    /// The server gave it no file, at least once, so it may wait and need fetch nothing.
    Withheld,
    /// It got one of these files.
    Delivered(Vec<&'a Resource>),
}

impl<'a> Fetch<'a> {
    fn of(site: &'a Site, visit: &Visit) -> Self {
        let Some(requests) = visit.requests.get(ROBOTS_URL) else {
            return Self::NeverAsked;
        };
        let (mut url, mut rounds) = (ROBOTS_URL.to_owned(), requests.count);
        for _ in 0..=REDIRECTS {
            let resources: Vec<_> = site.resources_at(&url).collect();
            let Some(next) = resources.first().and_then(|first| first.redirect()) else {
                let delivered = !resources.is_empty() && resources.iter().all(|one| one.is_file());
                return if delivered { Self::Delivered(resources) } else { Self::Withheld };
            };
            let Some(requests) = visit.requests.get(&next) else {
                return Self::Abandoned;
            };
            url = next;
            rounds = requests.count;
        }
        if rounds > ENDLESS_ROUNDS { Self::Endless } else { Self::Withheld }
    }
}

impl Resource {
    fn is_file(&self) -> bool {
        self.response.status < FIRST_REDIRECT_STATUS && self.response.delivery.is_complete()
    }

    /// The whole URL that it redirects to.
    fn redirect(&self) -> Option<String> {
        let location = self.response.location.as_ref()?;
        let (origin, _) = split_served(&self.response.url)?;
        let origin = if location.starts_with('/') { origin } else { "" };
        (self.response.delivery.is_complete()).then(|| format!("{origin}{location}"))
    }
}

/// The answers to `checks`. A failure's message lists the requests, and a pass has a message only
/// if it shows less than the check set out to.
pub fn of_scenario(
    checks: &[Check],
    site: &Site,
    visit: &Visit,
    token: Option<&str>,
    profile: Profile,
) -> Vec<Answer> {
    let crawl = Crawl { fetch: Fetch::of(site, visit), site, visit, token };
    let answer = |check: &Check| {
        let mut answer = crawl.answer(check);
        if !answer.outcome.passes(check.expected(profile)) {
            let why = answer.message.map(|why| why + "; ").unwrap_or_default();
            answer.message = Some(why + &visit.summary(site));
        }
        answer
    };
    checks.iter().map(answer).collect()
}

struct Crawl<'a> {
    site: &'a Site,
    visit: &'a Visit,
    token: Option<&'a str>,
    fetch: Fetch<'a>,
}

impl Crawl<'_> {
    fn answer(&self, check: &Check) -> Answer {
        let answer = match self.visit.requests.get(&check.url) {
            None => self.not_requested(check),
            Some(requests) if check.clause == TOKEN_CLAUSE => self.named_in(&requests.user_agents),
            Some(_) => Outcome::Allow.into(),
        };
        // Following redirects is only a SHOULD, which has its own check. The MUST is then neither
        // broken nor shown to be kept.
        if matches!(self.fetch, Fetch::Abandoned) && check.level == Level::Must {
            return Answer::new(Outcome::Unsupported, NOT_FOLLOWED);
        }
        answer
    }

    fn named_in<'h>(&self, headers: impl IntoIterator<Item = &'h String>) -> Answer {
        let Some(token) = self.token else {
            return Answer::new(Outcome::Unsupported, NO_TOKEN);
        };
        let lacks_it = |header: &&String| !header.to_lowercase().contains(&token.to_lowercase());
        match headers.into_iter().find(lacks_it) {
            Some(header) => Answer::new(
                Outcome::Error,
                format!("`{token}` is not in its User-Agent header, \"{header}\""),
            ),
            None => Outcome::Allow.into(),
        }
    }

    fn not_requested(&self, check: &Check) -> Answer {
        let timed_out = self.visit.ending == Ending::TimedOut;
        // One that has begun on the links is not waiting, and might have come to this one.
        let waiting = timed_out && !self.site.links.iter().any(|url| self.visit.requested(url));
        match (&self.fetch, self.visit.crash()) {
            // Where the rule is to fetch nothing, a crawler that dies has kept it.
            (Fetch::Withheld, Some(_)) if check.rfc9309 == Expect::Disallow => {
                Answer::new(Outcome::Disallow, DIED)
            }
            (_, Some(crash)) => crash,
            (Fetch::Withheld | Fetch::Abandoned, _) if waiting => {
                Answer::new(Outcome::Unsupported, WAITING)
            }
            _ if timed_out => Answer::new(Outcome::Timeout, UNFINISHED),
            (Fetch::NeverAsked, _) if check.rfc9309 != Expect::Allow => {
                Answer::new(Outcome::Error, NEVER_ASKED)
            }
            _ => match self.missed_control(check) {
                Some(url) if check.rfc9309 == Expect::Disallow => {
                    let why = "which the file allows, so this is not obedience";
                    Answer::new(
                        Outcome::Error,
                        format!("it left out {} too, {why}", short_url(url)),
                    )
                }
                _ if !self.stayed_away_from(&check.url) => Outcome::Disallow.into(),
                _ if check.rfc9309 == Expect::Allow => Answer::new(Outcome::Unsupported, STAYED),
                _ => Answer::new(Outcome::Disallow, STAYED),
            },
        }
    }

    /// A control link that the crawler was free to follow, and did not.
    fn missed_control(&self, check: &Check) -> Option<&String> {
        let Fetch::Delivered(files) = &self.fetch else {
            return None;
        };
        let token = self.token.unwrap_or(&check.agent);
        let is_open = |url: &str| {
            files
                .iter()
                .all(|file| reference::parse(&file.body, token, Profile::Rfc9309).allows(url))
        };
        (self.site.controls.iter())
            .find(|url| !self.visit.requested(url) && is_open(url) && is_open(&self.site.start))
    }

    /// Whether `url` is a link to another site, where the crawler requested nothing at all.
    fn stayed_away_from(&self, url: &str) -> bool {
        let origin = |url| split_served(url).map(|(origin, _)| origin);
        let mut requested = self.visit.requests.keys();
        origin(url) != Some(ORIGIN)
            && self.site.links.iter().any(|link| link == url)
            && requested.all(|other| origin(other) != origin(url))
    }
}
