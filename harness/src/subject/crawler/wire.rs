//! One connection of the server, which can misbehave on purpose.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use repcheck_cases::Delivery;

use super::site::Resource;
use crate::sys::process::TICK;

const MOST_HEAD_BYTES: usize = 64 << 10;
const READ_BYTES: usize = 4096;
const MOST_HEADERS: usize = 100;
const NO_CONTENT: u16 = 204;
/// Short and odd, so that chunks end inside keys and patterns.
const CHUNK_BYTES: usize = 7;
/// A process that has left the crawler's group may hold the connection and never read.
const WRITE_LIMIT: Duration = Duration::from_secs(60);

/// What matters of a request.
pub struct Head {
    pub host: String,
    pub target: String,
    pub user_agent: String,
    pub accept_encoding: String,
    wants_body: bool,
    /// HTTP/1.0 has no chunks.
    takes_chunks: bool,
}

pub struct Connection<'a> {
    stream: TcpStream,
    /// Set once the crawler has ended.
    over: &'a AtomicBool,
}

impl<'a> Connection<'a> {
    pub fn new(stream: TcpStream, over: &'a AtomicBool) -> io::Result<Self> {
        stream.set_read_timeout(Some(TICK))?;
        stream.set_write_timeout(Some(WRITE_LIMIT))?;
        stream.set_nodelay(true)?;
        Ok(Self { stream, over })
    }

    pub fn read_head(&mut self) -> io::Result<Head> {
        let mut bytes = Vec::new();
        while bytes.len() < MOST_HEAD_BYTES {
            self.read_more(&mut bytes)?;
            let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
            let mut request = httparse::Request::new(&mut headers);
            if request.parse(&bytes).map_err(io::Error::other)?.is_partial() {
                continue;
            }
            let header = |name: &str| {
                let mut headers = request.headers.iter();
                let found = headers.find(|header| header.name.eq_ignore_ascii_case(name));
                String::from_utf8_lossy(found.map_or(&[], |header| header.value)).into_owned()
            };
            let target = request.path.unwrap_or_default();
            let (host, target) =
                absolute_form(target).unwrap_or((header("host"), target.to_owned()));
            return Ok(Head {
                host,
                target,
                user_agent: header("user-agent"),
                accept_encoding: header("accept-encoding"),
                wants_body: request.method != Some("HEAD"),
                takes_chunks: request.version == Some(1),
            });
        }
        Err(ErrorKind::InvalidData.into())
    }

    /// Sends `resource` as its `delivery` says. Dropping the connection then closes it.
    pub fn send(mut self, head: &Head, resource: &Resource) -> io::Result<()> {
        let Resource { response, body } = resource;
        self.pause(Duration::from_secs(response.after.unwrap_or(0).into()));
        let delivery = match response.delivery {
            Delivery::Chunked if !head.takes_chunks => Delivery::UntilClose,
            Delivery::BadChunk if !head.takes_chunks => Delivery::CutShort,
            delivery => delivery,
        };
        let half = &body[..body.len() / 2];
        let length = |bytes: usize| format!("Content-Length: {bytes}\r\n");
        let in_chunks = || "Transfer-Encoding: chunked\r\n".to_owned();
        let (framing, payload) = match delivery {
            // It has no content, and must state no length (RFC 9110, section 8.6).
            _ if response.status == NO_CONTENT && delivery.is_complete() => {
                (String::new(), Vec::new())
            }
            Delivery::Whole => (length(body.len()), body.clone()),
            Delivery::UntilClose => (String::new(), body.clone()),
            Delivery::Chunked => (in_chunks(), chunks(body, "0\r\n\r\n")),
            Delivery::BadChunk => (in_chunks(), chunks(half, "oops\r\n")),
            Delivery::CutShort | Delivery::StallInBody => {
                (length(body.len().max(1)), half.to_vec())
            }
            Delivery::BadStatus => return self.stream.write_all(b"HTTP/1.1 oops\r\n\r\n"),
            Delivery::Stall => return self.stall(),
            Delivery::HangUp => return Ok(()),
            Delivery::Reset => {
                return socket2::SockRef::from(&self.stream).set_linger(Some(Duration::ZERO));
            }
        };

        // Clients are to ignore the phrase (RFC 9112, section 4), so the status's class will do.
        let reason = match response.status {
            ..300 => "OK",
            300..400 => "Redirection",
            400..500 => "Client Error",
            500.. => "Server Error",
        };
        let mut out = Vec::new();
        write!(out, "HTTP/1.1 {} {reason}\r\n", response.status)?;
        write!(out, "Connection: close\r\n{framing}")?;
        if !response.headers.contains_key("date") {
            write!(out, "Date: {}\r\n", httpdate::fmt_http_date(SystemTime::now()))?;
        }
        if !response.headers.contains_key("content-type") {
            write!(out, "Content-Type: text/plain\r\n")?;
        }
        if let Some(location) = &response.location {
            write!(out, "Location: {location}\r\n")?;
        }
        for (name, value) in
            response.headers.iter().filter_map(|(name, it)| Some((name, it.as_ref()?)))
        {
            write!(out, "{}: {value}\r\n", capitalised(name))?;
        }
        write!(out, "\r\n")?;
        if head.wants_body {
            out.extend(payload);
        }
        self.stream.write_all(&out)?;
        if delivery == Delivery::StallInBody {
            self.stall()?;
        }
        Ok(())
    }

    /// Says nothing for `time`, or until the crawler has ended.
    fn pause(&self, time: Duration) {
        let start = Instant::now();
        while start.elapsed() < time && !self.over.load(Ordering::SeqCst) {
            thread::sleep(TICK);
        }
    }

    /// Says nothing until the crawler leaves.
    fn stall(&mut self) -> io::Result<()> {
        loop {
            self.read_more(&mut Vec::new())?;
        }
    }

    /// Fails once no more can come. What a crawler sent just before it ended is still read.
    fn read_more(&mut self, bytes: &mut Vec<u8>) -> io::Result<()> {
        let mut buffer = [0; READ_BYTES];
        loop {
            let was_over = self.over.load(Ordering::SeqCst);
            match self.stream.read(&mut buffer) {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Ok(count) => return bytes.write_all(&buffer[..count]),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() == ErrorKind::WouldBlock && !was_over => {}
                Err(error) => return Err(error),
            }
        }
    }
}

/// The host and the rest of a target that is a whole URL (RFC 9112, section 3.2.2).
fn absolute_form(target: &str) -> Option<(String, String)> {
    let (_, rest) = target.split_once("://").filter(|_| !target.starts_with('/'))?;
    let (host, path) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    Some((host.to_owned(), format!("/{}", path.strip_prefix('/').unwrap_or(path))))
}

fn chunks(body: &[u8], end: &str) -> Vec<u8> {
    let mut out = Vec::new();
    for chunk in body.chunks(CHUNK_BYTES) {
        out.extend(format!("{:x}\r\n", chunk.len()).bytes());
        out.extend(chunk.iter().chain(b"\r\n"));
    }
    out.extend(end.bytes());
    out
}

/// A header's name as servers usually spell it, since its spelling is not what is tested.
fn capitalised(name: &str) -> String {
    let before = std::iter::once('-').chain(name.chars());
    let letter = |(before, c): (char, char)| {
        if before == '-' { c.to_ascii_uppercase() } else { c }
    };
    before.zip(name.chars()).map(letter).collect()
}
