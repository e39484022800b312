//! Writing into a folder that may hold earlier output, and files of the user's.
//!
//! A list in the folder has a hash of each file that repcheck wrote. Only such a file, unedited, is
//! ever replaced or removed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use repcheck_cases::digest;

use crate::sys::files;

const HEADER: &str =
    "# repcheck wrote these files, and replaces or removes one only while it has this hash.";
/// A list with this header has paths alone, so it cannot tell of edits.
const HEADER_WITHOUT_HASHES: &str =
    "# `repcheck report` wrote these files, and replaces or removes only these.";
const MOST_BYTES: usize = 256 << 20;

/// Each kind of output has its own list, so that they can share a folder.
#[derive(Clone, Copy, Debug)]
pub enum Content {
    Report,
    Cases,
    Findings,
}

pub struct Folder {
    root: PathBuf,
    list: PathBuf,
    /// A run that was cut short may have left either of two hashes.
    written: BTreeMap<String, Vec<u32>>,
}

impl Folder {
    /// Reads the list, and fails now if nothing could be written.
    pub fn open(root: &Path, content: Content) -> Result<Self> {
        fs::create_dir_all(root).with_context(|| format!("cannot make {}", root.display()))?;
        let list = root.join(match content {
            Content::Report => "repcheck-files.txt",
            Content::Cases => ".repcheck-cases",
            Content::Findings => ".repcheck-findings",
        });
        ensure!(!list.is_symlink(), "{} is a symbolic link", list.display());
        files::require_writable(&list)?;
        let written = if list.exists() { listed(root, &list)? } else { BTreeMap::new() };
        Ok(Self { root: root.to_owned(), list, written })
    }

    /// Writes each of `pages`, and removes the earlier ones. If a file of the user's is in the way,
    /// nothing is changed.
    pub fn publish<P, C: AsRef<[u8]>>(
        mut self,
        pages: &[(String, P)],
        render: impl Fn(&P) -> C,
    ) -> Result<()> {
        for (path, page) in pages {
            if let Some(why) = self.obstacle(path, || digest(&render(page))) {
                let path = self.root.join(path);
                bail!("{} {why}; move it away, or choose another folder", path.display());
            }
        }
        let new: BTreeSet<_> = pages.iter().map(|(path, _)| path).collect();
        let stale = self.written.keys().filter(|path| !new.contains(path)).cloned().collect_vec();
        for path in stale {
            self.remove(&path)?;
        }
        self.write(pages.iter().map(|(path, page)| (path, render(page))))
    }

    /// Writes `pages` beside the earlier ones. Gives each file that it had to leave alone, and why.
    pub fn extend(mut self, pages: &[(String, String)]) -> Result<Vec<(PathBuf, &'static str)>> {
        let (free, taken): (Vec<_>, Vec<_>) = (pages.iter())
            .map(|(path, page)| match self.obstacle(path, || digest(page)) {
                None => Ok((path, page)),
                Some(why) => Err((self.root.join(path), why)),
            })
            .partition_result();
        self.write(free.into_iter())?;
        Ok(taken)
    }

    /// Why `path` may not be given the content with the hash `new`.
    fn obstacle(&self, path: &str, new: impl FnOnce() -> u32) -> Option<&'static str> {
        if self.is_behind_link(path) {
            return Some("is a symbolic link, or lies behind one");
        }
        let file = self.root.join(path);
        let is_free = !file.exists() || self.is_unedited(path) || hash_of(&file) == Some(new());
        (!is_free).then(|| match self.written.contains_key(path) {
            true => "was edited since repcheck wrote it",
            false => "was not written by repcheck",
        })
    }

    fn is_behind_link(&self, path: &str) -> bool {
        within(path).any(|part| self.root.join(part).is_symlink())
    }

    fn is_unedited(&self, path: &str) -> bool {
        let has_it = |hashes: &Vec<u32>| {
            hash_of(&self.root.join(path)).is_some_and(|it| hashes.contains(&it))
        };
        self.written.get(path).is_some_and(has_it)
    }

    fn write<'a>(
        &mut self,
        pages: impl Iterator<Item = (&'a String, impl AsRef<[u8]>)>,
    ) -> Result<()> {
        self.save_list()?;
        let mut list = OpenOptions::new().append(true).open(&self.list)?;
        for (path, page) in pages {
            let (file, hash) = (self.root.join(path), digest(&page));
            // Listed first, so that a run that is cut short leaves no file unaccounted for. A page
            // can be made again, so it is not worth waiting for the disk thousands of times.
            list.write_all(line(path, hash).as_bytes())
                .and_then(|()| fs::create_dir_all(file.parent().unwrap_or(&self.root)))
                .and_then(|()| fs::write(&file, page))
                .with_context(|| format!("cannot write {}", file.display()))?;
            self.written.insert(path.clone(), vec![hash]);
        }
        self.save_list()
    }

    /// Removes an unedited page, and the folders that it leaves empty. An edited one becomes the user's.
    fn remove(&mut self, path: &str) -> Result<()> {
        if !self.is_behind_link(path) && self.is_unedited(path) {
            let file = self.root.join(path);
            fs::remove_file(&file).with_context(|| format!("cannot remove {}", file.display()))?;
            // A folder that still holds something refuses, and stays.
            let _ = within(path).skip(1).map(|up| self.root.join(up)).try_for_each(fs::remove_dir);
        }
        self.written.remove(path);
        Ok(())
    }

    fn save_list(&self) -> Result<()> {
        let lines =
            self.written.iter().flat_map(|(path, hashes)| hashes.iter().map(|&it| line(path, it)));
        files::write(&self.list, format!("{HEADER}\n{}", lines.format("")))
    }
}

/// `path`, and then each folder that it lies in.
fn within(path: &str) -> impl Iterator<Item = &Path> {
    Path::new(path).ancestors().filter(|up| *up != Path::new(""))
}

fn line(path: &str, hash: u32) -> String {
    format!("{hash:08x} {path}\n")
}

fn hash_of(file: &Path) -> Option<u32> {
    file.is_file().then(|| Some(digest(&files::read(file, MOST_BYTES).ok()?)))?
}

fn listed(root: &Path, list: &Path) -> Result<BTreeMap<String, Vec<u32>>> {
    let bytes = files::read(list, MOST_BYTES)?;
    let mut lines = repcheck_cases::utf8(&list.display().to_string(), &bytes)?.lines();
    let header = lines.next();
    let entry = |line: &str| {
        let (hash, path) = match header? {
            HEADER => line
                .split_once(' ')
                .and_then(|(hex, path)| Some((u32::from_str_radix(hex, 16).ok()?, path)))?,
            HEADER_WITHOUT_HASHES => (hash_of(&root.join(line)).unwrap_or_default(), line),
            _ => return None,
        };
        let is_inside = Path::new(path).components().all(|it| matches!(it, Component::Normal(_)));
        (is_inside && !path.is_empty()).then(|| (path.to_owned(), hash))
    };
    let is_ours = matches!(header, Some(HEADER | HEADER_WITHOUT_HASHES));
    let entries = lines.map(entry).collect::<Option<Vec<_>>>().filter(|_| is_ours);
    let advice = "damaged; remove the earlier output, or choose another folder";
    let entries = entries.with_context(|| format!("{}: {advice}", list.display()))?;
    Ok(entries.into_iter().into_group_map().into_iter().collect())
}
