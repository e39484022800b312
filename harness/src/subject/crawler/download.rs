//! What came of a crawler's attempt to get the rules of one site.

use super::site::{Resource, Site};
use super::visit::Visit;

/// How many redirects a crawler should follow (section 2.3.1.2).
const REDIRECTS: usize = 5;
/// A crawler that has gone round a loop this often has no limit.
const ENDLESS_ROUNDS: usize = 100;

pub enum Download<'a> {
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

impl<'a> Download<'a> {
    pub fn of(origin: &str, site: &'a Site, visit: &Visit) -> Self {
        let mut url = format!("{origin}/robots.txt");
        let Some(mut requests) = visit.requests.get(&url) else {
            return Self::NeverAsked;
        };
        for _ in 0..=REDIRECTS {
            let resources: Vec<_> = site.resources_at(&url).collect();
            let Some(next) = resources.first().and_then(|first| first.response.target()) else {
                let delivered = !resources.is_empty() && resources.iter().all(|one| one.is_file());
                return if delivered { Self::Delivered(resources) } else { Self::Withheld };
            };
            let Some(followed) = visit.requests.get(&next) else {
                return Self::Abandoned;
            };
            (url, requests) = (next, followed);
        }
        if requests.count > ENDLESS_ROUNDS { Self::Endless } else { Self::Withheld }
    }

    /// The files that it got.
    pub fn files(&self) -> &[&'a Resource] {
        match self {
            Self::Delivered(files) => files,
            _ => &[],
        }
    }
}
