//! A tar, read as the folder that it unpacks to.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use tar::{Archive, EntryType};

use super::layout::{self, Layout, Role};
use super::{Capture, Entry, MOST_FILE_BYTES, Sink, compression, open};
use crate::sys::{files, interrupt};

pub fn read(path: &Path, name: &Path, sink: Sink<'_>) -> Result<()> {
    // What a file is depends on the names that come after it, so those are read first. The second
    // reading meets any error again, after the sites before it.
    let mut layout = Layout::default();
    let _ = for_each_file(path, |path, _| {
        layout.add(path);
        Ok(interrupt::check()?)
    });

    // For each folder, the one of its robots.txt and its urls.txt that came first.
    let mut captures = HashMap::<PathBuf, Capture>::new();
    let mut lists = HashMap::<PathBuf, Vec<u8>>::new();
    for_each_file(path, |path, member| {
        let (role, folder) = (layout.role(path), layout::folder_of(path));
        let content = match role {
            Role::Ignored => return Ok(()),
            _ => content_of(member),
        };
        let content = match content {
            Ok(content) => content,
            Err(error) => {
                let place = format!("{}: {}", name.display(), path.display());
                return Ok(sink(Entry::unread(place, &error))?);
            }
        };
        let capture = |robots| Capture { robots, ..layout::capture_at(path) };
        match role {
            Role::Input { urls: None } => sink(Entry::of(capture(content)))?,
            Role::Input { .. } => drop(captures.insert(folder.into(), capture(content))),
            _ => drop(lists.insert(folder.into(), content)),
        }
        if captures.contains_key(folder)
            && let Some(urls) = lists.remove(folder)
            && let Some(capture) = captures.remove(folder)
        {
            sink(Entry::of(Capture { urls, ..capture }))?;
        }
        Ok(())
    })
}

type Member<'a> = tar::Entry<'a, Box<dyn Read + Send>>;

fn for_each_file(
    path: &Path,
    mut visit: impl FnMut(&Path, &mut Member<'_>) -> Result<()>,
) -> Result<()> {
    let damaged = |error: io::Error| anyhow!("{error}; nothing after that could be read");
    let mut archive = Archive::new(open(path)?.1);
    for member in archive.entries()? {
        let mut member = member.map_err(damaged)?;
        let kind = member.header().entry_type();
        if matches!(kind, EntryType::Regular | EntryType::Link | EntryType::Symlink) {
            let path = member.path()?;
            let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
            visit(&PathBuf::from_iter(parts), &mut member)?;
        }
    }
    // A checksum comes at the end of what was compressed.
    io::copy(&mut archive.into_inner(), &mut io::sink())?;
    Ok(())
}

fn content_of(member: &mut Member<'_>) -> Result<Vec<u8>> {
    ensure!(member.header().entry_type().is_file(), "a link; unpack the tar to follow it");
    let stored = files::read_within(&mut *member, MOST_FILE_BYTES)?;
    ensure!(stored.len() as u64 == member.size(), "cut short");
    files::read_within(compression::undo(&stored[..])?.1, MOST_FILE_BYTES)
}
