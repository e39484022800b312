// A polite crawler: `polite START_URL PRODUCT_TOKEN [TIMEOUT_SECONDS]`.

use std::collections::{HashMap, HashSet, VecDeque};
use std::io::Read;
use std::time::{Duration, Instant};
use std::{env, error::Error, thread};

use repcheck_reference::{Extras, Fetch, Profile, REDIRECT_LIMIT, Rules, SIZE_LIMIT, robots_url};
use ureq::Agent;
use url::Url;

const LONGEST_DELAY: Duration = Duration::from_secs(30);
/// Section 2.4 of the RFC.
const CACHE_TIME: Duration = Duration::from_hours(24);

struct Site {
    rules: Rules<'static>,
    delay: Duration,
    expires: Instant,
    last_request: Instant,
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().collect();
    let [_, start, token, rest @ ..] = &args[..] else {
        return Err("usage: polite START_URL PRODUCT_TOKEN [TIMEOUT_SECONDS]".into());
    };
    let timeout =
        Duration::from_secs(rest.first().map_or(Ok(30), |text| text.parse::<u32>())?.into());
    // The client follows no redirect, since the target of a page's is under its own rules.
    let config = Agent::config_builder().user_agent(token).timeout_global(Some(timeout));
    let client: Agent = config.max_redirects(0).http_status_as_error(false).build().into();

    let mut sites: HashMap<String, Site> = HashMap::new();
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([Url::parse(start)?]);
    while let Some(mut url) = queue.pop_front() {
        url.set_fragment(None);
        let Some(robots) = robots_url(url.as_str()).filter(|_| seen.insert(url.clone())) else {
            continue;
        };
        if sites.get(&robots).is_none_or(|site| site.expires < Instant::now()) {
            sites.insert(robots.clone(), read_robots_txt(&client, &robots, token));
        }
        let site = sites.get_mut(&robots).expect("just cached");
        if !site.rules.allows(url.as_str()) {
            println!("disallowed {url}");
            continue;
        }
        thread::sleep(site.delay.saturating_sub(site.last_request.elapsed()));
        match get(&client, url.as_str()) {
            Ok(Response::Redirect(target)) => queue.push_back(target),
            Ok(Response::Final { status, body }) => {
                println!("{status} {url}");
                queue.extend(links(&url, &String::from_utf8_lossy(&body)));
            }
            Err(error) => eprintln!("{url}: {error}"),
        }
        site.last_request = Instant::now();
    }
    Ok(())
}

fn read_robots_txt(client: &Agent, url: &str, token: &str) -> Site {
    let mut response = get(client, url);
    for _ in 0..REDIRECT_LIMIT {
        let Ok(Response::Redirect(target)) = &response else { break };
        response = get(client, target.as_str());
    }
    let fetch = match &response {
        Ok(Response::Final { status, body }) => Fetch::Response { status: *status, body },
        Ok(Response::Redirect(_)) => Fetch::TooManyRedirects,
        Err(_) => Fetch::NetworkError,
    };
    let delay = Extras::from_fetch(fetch, &[token], Profile::Rfc9309).crawl_delay();
    Site {
        rules: Rules::from_fetch(fetch, &[token], Profile::Rfc9309).into_owned(),
        delay: delay.unwrap_or_default().min(LONGEST_DELAY),
        expires: Instant::now() + CACHE_TIME,
        last_request: Instant::now(),
    }
}

enum Response {
    Redirect(Url),
    Final { status: u16, body: Vec<u8> },
}

fn get(client: &Agent, url: &str) -> Result<Response, Box<dyn Error>> {
    let (head, body) = client.get(url).call()?.into_parts();
    if let Some(location) = head.headers.get("location").filter(|_| head.status.is_redirection()) {
        return Ok(Response::Redirect(
            Url::parse(url)?.join(str::from_utf8(location.as_bytes())?)?,
        ));
    }
    // One byte more than the limit shows whether it cuts a line.
    let mut bytes = Vec::new();
    body.into_reader().take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Response::Final { status: head.status.as_u16(), body: bytes })
}

/// Stands in for an HTML parser.
fn links(page: &Url, html: &str) -> impl Iterator<Item = Url> {
    let values = html.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next());
    values.filter_map(|value| page.join(&value.replace("&amp;", "&")).ok())
}
