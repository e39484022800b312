//! The first crawl, which shows that the crawler fetches at all. One that did not would pass for
//! obeying wherever the right thing is to fetch nothing.

use repcheck_cases::{DEFAULT_AGENT, ORIGIN, ROBOTS_URL, START_URL};

use super::site::Site;
use super::{Crawler, fetcher};
use crate::format::{Naming, Reach, Setup};
use crate::subject::Halt;

impl Crawler {
    pub(super) fn try_out(&mut self) -> Result<(), Halt> {
        let agent = self.agent(DEFAULT_AGENT).to_owned();
        let robots = format!(
            "User-agent: {agent}\nDisallow: /mine\nDisallow: /closed\n\nUser-agent: *\nDisallow: /closed\n"
        );
        let [open, mine, closed] =
            ["/open", "/mine", "/closed"].map(|path| format!("{ORIGIN}{path}"));
        let site = Site::plain(robots.as_bytes(), &[&open, &mine, &closed]);
        let reach = self.setup().reach;
        let run = |url| self.launcher.visit(&site, url, &agent);
        let mut visit = run(if reach == Reach::Fetcher { &open } else { START_URL })?;
        let fault = match reach {
            _ if visit.timed_out => {
                "did not end in time. It must exit when it has nothing left to fetch; --timeout gives it longer"
            }
            _ if visit.requested(&open) => {
                if reach == Reach::Fetcher {
                    let refused = run(&closed)?;
                    let is_refusal = visit.crash.is_none()
                        && refused.requested(ROBOTS_URL)
                        && !refused.requested(&closed);
                    let crash = refused.crash.as_ref().filter(|_| is_refusal);
                    self.refusal = crash.and_then(fetcher::exception).map(str::to_owned);
                    visit.merge(run(&mine)?);
                }
                // It is said to have no token, and yet heeds the name that it was given.
                if let Some(Setup { naming: naming @ Naming::OnlyStar, .. }) =
                    &mut self.identity.crawler
                    && !visit.requested(&mine)
                {
                    *naming = Naming::Given;
                }
                return Ok(());
            }
            Reach::Crawler => {
                "did not follow a link that robots.txt allows, so it cannot be tested. It must fetch \
                 %start% and the pages that it links to; --fetcher is for a tool that follows no links"
            }
            Reach::Fetcher => {
                "did not fetch a %url% that robots.txt allows, so it cannot be tested"
            }
        };
        let (summary, advice) = (visit.summary(&site), self.launcher.folder_advice());
        Err(Halt::unusable(
            &format!("the {reach} {fault}.\nIn a trial crawl {summary}.{advice}"),
            &visit.output,
        ))
    }
}
