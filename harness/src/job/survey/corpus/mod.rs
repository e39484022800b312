//! The sites of a survey, read from a folder, a tar, a WARC or JSON lines. Nothing is judged here.

mod compression;
pub mod content;
mod http;
mod json_lines;
mod layout;
mod tar;
mod warc;

use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use repcheck_cases::digest;
use walkdir::{DirEntry, WalkDir};

use crate::format::{LeftOut, Shard};
use crate::sys::files;
use crate::sys::interrupt::Interrupted;
use compression::Compression;
use content::Container;
use layout::{Layout, Role};

/// The limit for a robots.txt, and for a site's list of URLs.
pub const MOST_FILE_BYTES: usize = 8 << 20;

/// The input files of a survey, in an order that is the same on every machine.
#[derive(Debug)]
pub struct Corpus {
    name: String,
    root: PathBuf,
    inputs: Vec<Input>,
}

/// A site or an archive of them. Its paths are relative to the root.
#[derive(Debug)]
struct Input {
    path: Box<Path>,
    urls: Option<Box<Path>>,
}

/// One thing that an input file holds.
#[derive(Debug)]
pub enum Entry {
    Site(Capture),
    LeftOut(LeftOut),
    /// With the place and the cause.
    Unread(String),
}

/// A site's robots.txt.
#[derive(Debug, Default)]
pub struct Capture {
    /// Where it is found again: its path within a folder or tar, or else its URL or site.
    pub file: String,
    /// Its host or its origin, or any other name.
    pub site: String,
    pub robots: Vec<u8>,
    /// The site's own URLs, one on each line.
    pub urls: Vec<u8>,
}

/// Takes each entry, or asks the reader to stop.
pub type Sink<'a> = &'a mut dyn FnMut(Entry) -> Result<(), Interrupted>;

impl Corpus {
    /// Lists the files at `path`, and opens none.
    pub fn list(path: &Path) -> Result<Self> {
        let cannot_read = || format!("cannot read {}", path.display());
        let kind = fs::metadata(path).with_context(cannot_read)?;
        ensure!(
            kind.is_dir() || kind.is_file(),
            "{}: a pipe cannot be read; save it to a file",
            path.display()
        );
        let whole = std::path::absolute(path).with_context(cannot_read)?;
        let resolved = whole.canonicalize().with_context(cannot_read)?;
        let name = resolved.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if kind.is_file() {
            let path = Path::new(whole.file_name().unwrap_or_default()).into();
            let root = whole.parent().unwrap_or(&whole).to_owned();
            return Ok(Self { name, root, inputs: vec![Input { path, urls: None }] });
        }
        let mut paths = paths_under(&resolved).with_context(cannot_read)?;
        paths.sort_unstable();
        let layout = Layout::of(paths.iter().map(AsRef::as_ref));
        let input = |path: Box<Path>| match layout.role(&path) {
            Role::Input { urls } => Some(Input { urls: urls.map(Into::into), path }),
            Role::Urls | Role::Ignored => None,
        };
        let inputs = Vec::from_iter(paths.into_iter().filter_map(input));
        ensure!(!inputs.is_empty(), "{}: no robots.txt files", path.display());
        Ok(Self { name, root: resolved, inputs })
    }

    /// The name of its folder or file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Tells one list of files from another, so that shards of different ones do not merge.
    pub fn digest(&self) -> String {
        let names = self.inputs.iter().map(|input| input.path.display());
        format!("{:08x}", digest(&itertools::join(names, "\n")))
    }

    /// Every file that a survey reads.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        let paths = self.inputs.iter().flat_map(|it| [&it.path].into_iter().chain(&it.urls));
        paths.map(|path| self.root.join(path))
    }

    /// Gives `sink` what the files of `shard` hold. It opens no other file.
    pub fn read(&self, shard: Shard, sink: Sink<'_>) -> Result<(), Interrupted> {
        for (_, input) in (0..).zip(&self.inputs).filter(|(number, _)| shard.owns(*number)) {
            if let Err(error) = self.read_input(input, sink) {
                match error.downcast() {
                    Ok(Interrupted) => return Err(Interrupted),
                    Err(error) => sink(Entry::unread(input.path.display(), &error))?,
                }
            }
        }
        Ok(())
    }

    fn read_input(&self, Input { path: name, urls }: &Input, sink: Sink<'_>) -> Result<()> {
        let path = &self.root.join(name);
        let (compression, mut content) = open(path)?;
        let mut start = Vec::new();
        let sniffed = content.by_ref().take(content::SNIFFED_BYTES as u64).read_to_end(&mut start);
        match Container::of(name, &start) {
            Some(Container::Warc) => warc::read(path, name, compression, sink),
            _ if sniffed.is_err() => Ok(sniffed.map(drop)?),
            Some(Container::Tar) => tar::read(path, name, sink),
            Some(Container::JsonLines) => {
                json_lines::read(BufReader::new(Cursor::new(start).chain(content)), name, sink)
            }
            Some(Container::Table) => bail!("a table is not read; save it as JSON lines"),
            None => {
                let robots = files::read_within(start.chain(content), MOST_FILE_BYTES)?;
                let list = |urls: &Path| {
                    let list = open(&self.root.join(urls)).map_err(Into::into);
                    let list = list.and_then(|(_, list)| files::read_within(list, MOST_FILE_BYTES));
                    list.map_err(|error| anyhow!("its urls.txt: {}", error.root_cause()))
                };
                let urls = urls.as_deref().map(list).transpose()?.unwrap_or_default();
                Ok(sink(Entry::of(Capture { robots, urls, ..layout::capture_at(name) }))?)
            }
        }
    }
}

impl Entry {
    fn of(capture: Capture) -> Self {
        if content::is_utf16(&capture.urls) {
            return Self::Unread(format!(
                "{}: its urls.txt is UTF-16, but must be UTF-8",
                capture.file
            ));
        }
        content::why_no_robots_txt(&capture.robots).map_or(Self::Site(capture), Self::LeftOut)
    }

    /// It has the root cause alone, since a whole path would tie the result to this machine.
    fn unread(place: impl std::fmt::Display, error: &anyhow::Error) -> Self {
        Self::Unread(format!("{place}: {}", error.root_cause()))
    }
}

/// The files under `root`, relative to it. What cannot be followed is among them, to be named as unread.
fn paths_under(root: &Path) -> Result<Vec<Box<Path>>> {
    let is_shown = |entry: &DirEntry| entry.depth() == 0 || !layout::is_hidden(entry.file_name());
    let mut paths = Vec::new();
    for entry in WalkDir::new(root).follow_links(true).into_iter().filter_entry(is_shown) {
        let path = match &entry {
            Ok(entry) => entry.file_type().is_file().then(|| entry.path()),
            // Its files are listed where they really are.
            Err(error) if error.loop_ancestor().is_some() => None,
            Err(error) if error.depth() > 0 && error.path().is_some() => error.path(),
            Err(_) => return Err(entry.expect_err("it is an error").into()),
        };
        paths.extend(path.map(|path| path.strip_prefix(root)).transpose()?.map(Box::from));
    }
    Ok(paths)
}

/// How the file at `path` is compressed, and its content once that is undone.
fn open(path: &Path) -> io::Result<(Compression, Box<dyn Read + Send>)> {
    compression::undo(BufReader::new(File::open(path)?))
}
