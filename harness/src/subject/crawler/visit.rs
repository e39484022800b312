//! One crawl: a server on loopback, the crawler in a scratch folder, and a record of its requests.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Scope};
use std::time::Instant;

use itertools::Itertools;
use repcheck_cases::{ORIGIN, OTHER_HOST, OTHER_PORT, short_url, split_served};
use tempfile::TempDir;

use super::coding;
use super::launch::Launcher;
use super::site::Site;
use super::wire::Connection;
use crate::format::Answer;
use crate::subject::{Halt, crash};
use crate::sys::interrupt;
use crate::sys::process::{self, Ending};

/// `%timeout%` where the server stalls, so that what the crawler does next is seen.
const SHORT_SECONDS: &str = "3";
/// `%timeout%` elsewhere, so that a busy machine does not look like a network error.
const LONG_SECONDS: &str = "120";
/// How many URLs that the site lacks are recorded.
const MOST_STRAYS: usize = 10;
/// How many `User-Agent` headers are recorded for one URL.
const MOST_USER_AGENTS: usize = 10;

/// A crawl that has ended.
#[derive(Default)]
pub struct Visit {
    pub requests: BTreeMap<String, Requests>,
    pub timed_out: bool,
    pub crash: Option<Answer>,
    /// Standard output, and then standard error.
    pub output: String,
}

/// The requests for one URL.
pub struct Requests {
    pub count: usize,
    /// When the first came.
    pub time: Instant,
    pub user_agents: BTreeSet<String>,
    /// Whether one of them got its answer in a coding.
    pub was_coded: bool,
}

impl Visit {
    pub fn requested(&self, url: &str) -> bool {
        self.requests.contains_key(url)
    }

    /// What was requested. Order and repeats are left out, since they vary from run to run.
    pub fn summary(&self, site: &Site) -> String {
        let urls = site.urls().chain(self.requests.keys()).unique();
        let mut urls = urls.filter(|url| self.requested(url)).peekable();
        match urls.peek() {
            None => "it requested nothing".to_owned(),
            Some(_) => format!(
                "it requested, in some order, {}",
                urls.map(|url| short_url(url)).join(", ")
            ),
        }
    }

    /// Adds a further run of the same program.
    pub fn merge(&mut self, other: Self) {
        for (url, more) in other.requests {
            let known = self.requests.entry(url).or_insert_with(Requests::none);
            known.count = known.count.max(more.count);
            known.user_agents.extend(more.user_agents);
            known.was_coded |= more.was_coded;
        }
        self.timed_out |= other.timed_out;
        self.crash = self.crash.take().or(other.crash);
        self.output += &other.output;
    }
}

impl Requests {
    fn none() -> Self {
        Self { count: 0, time: Instant::now(), user_agents: BTreeSet::new(), was_coded: false }
    }
}

/// The crash, if the crawler died of a signal or an uncaught exception. Other exit codes mean
/// nothing: many crawlers use one for any HTTP error.
fn crash_of(ending: Ending, output: &str) -> Option<Answer> {
    let Ending::Exited(status) = ending else {
        return None;
    };
    let crashed = (status.code()).is_none_or(|code| {
        crash::is_exception(code, output) || crash::is_returned_error(code, output)
    });
    crashed.then(|| crash::answer(status, output))
}

impl Launcher {
    /// Sends the crawler to `entry`, one of the URLs of `site`.
    pub(super) fn visit(&self, site: &Site, entry: &str, agent: &str) -> Result<Visit, Halt> {
        interrupt::check()?;
        let cannot = |what: &str, error| Halt::Unavailable(format!("cannot {what}: {error}"));
        let scratch = TempDir::with_prefix("repcheck")
            .map_err(|error| cannot("make a temporary folder", error))?;
        let server = Listening::new(site).map_err(|error| cannot("listen on 127.0.0.1", error))?;
        let seconds = if site.stalls() { SHORT_SECONDS } else { LONG_SECONDS };
        let start = server.real(entry);
        let values =
            [("start", &*start), ("url", &start), ("user-agent", agent), ("timeout", seconds)];
        let mut command = (self.command(&values, scratch.path()))
            .map_err(|error| cannot("write to a temporary folder", error))?;
        let finished = server
            .during(|| process::run(&mut command, self.timeout))
            .map_err(|error| cannot("start the crawler", error))?;
        if finished.ending == Ending::Interrupted {
            return Err(Halt::Interrupted);
        }
        let output = server.as_written(finished.stdout + &finished.stderr);
        Ok(Visit {
            timed_out: finished.ending == Ending::TimedOut,
            crash: crash_of(finished.ending, &output),
            output,
            requests: (server.requests.into_inner()).unwrap_or_else(PoisonError::into_inner),
        })
    }
}

/// A site on two free ports of loopback. The first has two host names.
struct Listening<'a> {
    site: &'a Site,
    listeners: [(TcpListener, SocketAddr); 2],
    requests: Mutex<BTreeMap<String, Requests>>,
    over: AtomicBool,
}

impl<'a> Listening<'a> {
    fn new(site: &'a Site) -> io::Result<Self> {
        let listen = || -> io::Result<_> {
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
            let address = listener.local_addr()?;
            Ok((listener, address))
        };
        Ok(Self {
            site,
            listeners: [listen()?, listen()?],
            requests: Mutex::default(),
            over: AtomicBool::new(false),
        })
    }

    /// The origin on loopback that stands for `origin`.
    fn real_origin(&self, origin: &str) -> String {
        let [(_, first), (_, second)] = &self.listeners;
        match origin {
            OTHER_HOST => format!("http://localhost:{}", first.port()),
            OTHER_PORT => format!("http://{second}"),
            _ => format!("http://{first}"),
        }
    }

    /// `url` on loopback. A path stays a path.
    fn real(&self, url: &str) -> String {
        match split_served(url).expect("only URLs that are served get here") {
            (_, path) if path == url => path.to_owned(),
            (origin, path) => self.real_origin(origin) + path,
        }
    }

    /// `text`, with the origins that cases write for those on loopback.
    fn as_written(&self, text: String) -> String {
        let replace = |text: String, origin| text.replace(&self.real_origin(origin), origin);
        [ORIGIN, OTHER_PORT, OTHER_HOST].into_iter().fold(text, replace)
    }

    /// Serves until `crawl` returns, and then until every request that it made is recorded.
    fn during<T>(&self, crawl: impl FnOnce() -> T) -> T {
        thread::scope(|scope| {
            for ((listener, _), origin) in self.listeners.iter().zip([ORIGIN, OTHER_PORT]) {
                scope.spawn(move || self.accept(listener, origin, scope));
            }
            let value = crawl();
            self.over.store(true, Ordering::SeqCst);
            for (listener, address) in &self.listeners {
                // The connection wakes `accept`, which then empties its queue and fails.
                let _ = listener.set_nonblocking(true);
                let _ = TcpStream::connect(address);
            }
            value
        })
    }

    fn accept<'s>(&'s self, listener: &TcpListener, origin: &'s str, scope: &'s Scope<'s, '_>) {
        loop {
            match listener.accept() {
                // A client that leaves, or does not speak HTTP, is no fault of the server.
                Ok((stream, _)) => drop(scope.spawn(move || self.serve(stream, origin).ok())),
                Err(_) if self.over.load(Ordering::SeqCst) => break,
                Err(_) => thread::sleep(process::TICK),
            }
        }
    }

    fn serve(&self, stream: TcpStream, origin: &str) -> io::Result<()> {
        let mut connection = Connection::new(stream, &self.over)?;
        let head = connection.read_head()?;
        let by_name = origin == ORIGIN && head.host.to_ascii_lowercase().starts_with("localhost");
        let url = format!("{}{}", if by_name { OTHER_HOST } else { origin }, head.target);
        let earlier = self.record(&url, |seen| {
            if seen.user_agents.len() < MOST_USER_AGENTS {
                seen.user_agents.insert(head.user_agent.clone());
            }
            seen.count += 1;
            seen.count - 1
        });
        let mut resource = self.site.answer(&url, earlier, |link| self.real(link));
        let location = &mut resource.response.location;
        *location = location.as_deref().map(|url| self.real(url));
        let is_offered = |it: &_| coding::is_offered(*it, &head.accept_encoding);
        if let Some(coding) = resource.response.coding.filter(is_offered) {
            resource.body = coding::encode(coding, &resource.body)?;
            resource
                .response
                .headers
                .insert("content-encoding".to_owned(), Some(coding.to_string()));
            self.record(&url, |seen| seen.was_coded = true);
        }
        connection.send(&head, &resource)
    }

    /// Lets `note` add to what is known of the requests for `url`, if there is room.
    fn record<T: Default>(&self, url: &str, note: impl FnOnce(&mut Requests) -> T) -> T {
        let mut requests = self.requests.lock().unwrap_or_else(PoisonError::into_inner);
        let room = self.site.resources.len() + self.site.pages.len() + MOST_STRAYS;
        if requests.len() > room && !self.site.urls().any(|known| known == url) {
            return T::default();
        }
        note(requests.entry(url.to_owned()).or_insert_with(Requests::none))
    }
}
