//! Which files of a folder or a tar are sites. A subfolder with a robots.txt is one site, and
//! elsewhere each file is one.

use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use twox_hash::XxHash3_64;

use super::Capture;

const ROBOTS: &str = "robots.txt";
const URLS: &str = "urls.txt";
/// What a data set keeps beside its data.
const NOT_SITES: [&str; 5] = ["readme", "license", "licence", "copying", "_success"];
const COMPRESSED: [&str; 4] = [".gz", ".zst", ".xz", ".bz2"];

/// Folders are kept as hashes, since there may be millions.
#[derive(Default)]
pub struct Layout {
    with_robots: HashSet<u64>,
    /// The name of each `urls.txt`, in its letter case.
    with_urls: HashMap<u64, OsString>,
}

pub enum Role {
    /// A site's robots.txt, with the path of its list of URLs, or else an archive.
    Input {
        urls: Option<PathBuf>,
    },
    Urls,
    Ignored,
}

impl Layout {
    pub fn of<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Self {
        let mut layout = Self::default();
        paths.into_iter().for_each(|path| layout.add(path));
        layout
    }

    pub fn add(&mut self, path: &Path) {
        let folder = hash(folder_of(path));
        match uncompressed(&name_of(path)) {
            URLS => {
                drop(self.with_urls.insert(folder, path.file_name().unwrap_or_default().into()))
            }
            ROBOTS => drop(self.with_robots.insert(folder)),
            _ => {}
        }
    }

    pub fn role(&self, path: &Path) -> Role {
        let (name, folder) = (name_of(path), folder_of(path));
        let has_robots = |folder: &Path| self.with_robots.contains(&hash(folder));
        let mut subfolders = folder.ancestors().filter(|it| *it != Path::new(""));
        match uncompressed(&name) {
            _ if path.iter().any(is_hidden) => Role::Ignored,
            URLS if has_robots(folder) => Role::Urls,
            URLS => Role::Ignored,
            ROBOTS => {
                Role::Input { urls: self.with_urls.get(&hash(folder)).map(|it| folder.join(it)) }
            }
            name if NOT_SITES.contains(&name.trim_end_matches(".md").trim_end_matches(".txt")) => {
                Role::Ignored
            }
            _ if subfolders.any(has_robots) => Role::Ignored,
            _ => Role::Input { urls: None },
        }
    }
}

/// The site whose robots.txt is at `path`, with no content yet.
pub fn capture_at(path: &Path) -> Capture {
    let in_folder = folder_of(path).file_name().filter(|_| uncompressed(&name_of(path)) == ROBOTS);
    let name = in_folder.or(path.file_name()).unwrap_or_default().to_string_lossy();
    let site = uncompressed(&name).trim_end_matches(".txt").trim_end_matches(".robots").to_owned();
    Capture { file: path.display().to_string(), site, ..Capture::default() }
}

pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") && name != ".."
}

/// `name` without the extension of a compression.
pub fn uncompressed(name: &str) -> &str {
    COMPRESSED.iter().find_map(|extension| name.strip_suffix(extension)).unwrap_or(name)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn hash(folder: &Path) -> u64 {
    XxHash3_64::oneshot(folder.as_os_str().as_encoded_bytes())
}
