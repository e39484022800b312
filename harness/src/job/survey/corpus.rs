//! Finding the sites in a folder.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use repcheck_cases::digest;
use walkdir::{DirEntry, WalkDir};

const ROBOTS: &str = "robots.txt";
const URLS: &str = "urls.txt";
/// What a data set keeps beside its data.
const NOT_SITES: [&str; 4] = ["readme", "license", "licence", "copying"];

/// The robots.txt files under a folder, in an order that is the same on every machine.
#[derive(Debug)]
pub struct Corpus {
    root: PathBuf,
    /// Relative to `root`.
    files: Vec<PathBuf>,
}

/// Where one site's files are.
#[derive(Debug)]
pub struct Entry {
    /// The path of its robots.txt within the corpus.
    pub file: String,
    /// The name of its folder or file, which may be its host.
    pub name: String,
    pub robots: PathBuf,
    pub urls: Option<PathBuf>,
}

impl Corpus {
    /// A folder with a robots.txt is one site. In `root` and in other folders, each file is one.
    pub fn list(root: &Path) -> Result<Self> {
        let cannot_read = || format!("cannot read {}", root.display());
        let root = &root.canonicalize().with_context(cannot_read)?;
        ensure!(root.is_dir(), "{}: not a folder", root.display());
        let mut files = Vec::new();
        let mut sites = HashSet::new();
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let walk = WalkDir::new(root).follow_links(true).into_iter();
        for entry in walk.filter_entry(is_shown) {
            let entry = entry.with_context(cannot_read)?;
            let path = entry.path().strip_prefix(root)?;
            if entry.file_type().is_file() && may_be_site(path) {
                if path.ends_with(ROBOTS) && entry.depth() > 1 {
                    sites.extend(path.parent().map(Path::to_owned));
                }
                files.push(path.to_owned());
            }
        }
        files.retain(|file| {
            file.ends_with(ROBOTS) || !file.ancestors().any(|folder| sites.contains(folder))
        });
        files.sort_unstable();
        ensure!(!files.is_empty(), "{}: no robots.txt files", root.display());
        Ok(Self { root: root.clone(), files })
    }

    /// The name of its folder.
    pub fn name(&self) -> String {
        let name = self.root.file_name().unwrap_or_default();
        name.to_string_lossy().into_owned()
    }

    /// Tells one list of files from another, so that shards of different ones do not merge.
    pub fn digest(&self) -> String {
        let names = self.files.iter().map(|file| file.display()).join("\n");
        format!("{:08x}", digest(&names))
    }

    /// Every file that a survey reads.
    pub fn files(&self) -> Vec<PathBuf> {
        self.entries().flat_map(|entry| [entry.robots].into_iter().chain(entry.urls)).collect()
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.files.iter().map(|file| {
            let robots = self.root.join(file);
            let in_folder = file.ends_with(ROBOTS);
            let name = match file.parent() {
                Some(folder) if in_folder => folder,
                _ => file,
            };
            let name = name.file_name().unwrap_or_default().to_string_lossy();
            let name = name.trim_end_matches(".txt").trim_end_matches(".robots");
            Entry {
                file: file.display().to_string(),
                name: name.to_owned(),
                urls: in_folder.then(|| robots.with_file_name(URLS)),
                robots,
            }
        })
    }
}

fn may_be_site(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let name = name.to_lowercase();
    name != URLS && !NOT_SITES.contains(&name.trim_end_matches(".md").trim_end_matches(".txt"))
}
