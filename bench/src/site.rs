//! The input: sites, each with a robots.txt and URLs to ask about.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use repcheck_reference::{Key, Profile, records};
use serde::{Deserialize, Serialize};

/// Where a site is taken to be if it lists no URLs.
const ORIGIN: &str = "https://www.example.com";

/// Holds the file both as bytes and as text, and each URL both whole and as a path, so that no
/// conversion is timed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Site {
    pub body: Vec<u8>,
    pub text: String,
    pub urls: Vec<String>,
    pub paths: Vec<String>,
}

impl Site {
    pub fn new(body: impl Into<Vec<u8>>, paths: Vec<String>) -> Self {
        Self::with_urls(body.into(), paths.iter().map(|path| format!("{ORIGIN}{path}")).collect())
    }

    fn with_urls(body: Vec<u8>, urls: Vec<String>) -> Self {
        let paths = urls.iter().map(|url| path_of(url)).collect();
        Self { text: String::from_utf8_lossy(&body).into_owned(), body, urls, paths }
    }
}

/// A row of the table.
pub struct Workload {
    pub name: String,
    pub sites: Vec<Site>,
}

impl Workload {
    pub fn new(name: impl Into<String>, sites: Vec<Site>) -> Self {
        let name = name.into();
        Self { name, sites }
    }

    /// One row that is mostly parsing, and one that is mostly matching.
    pub fn one_and_all(name: &str, sites: Vec<Site>) -> [Self; 2] {
        let mut first_only = sites.clone();
        for site in &mut first_only {
            site.urls.truncate(1);
            site.paths.truncate(1);
        }
        [
            Self::new(format!("{name}, one URL a site"), first_only),
            Self::new(format!("{name}, all URLs"), sites),
        ]
    }
}

/// Reads each `SITE/robots.txt` under `folder`, with the absolute URLs of its `urls.txt`.
pub fn read_all(folder: &Path) -> Result<Vec<Site>> {
    let cannot_read = |path: &Path| format!("cannot read {}", path.display());
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| cannot_read(folder))? {
        files.push(entry?.path().join("robots.txt"));
    }
    files.retain(|file| file.is_file());
    files.sort();
    ensure!(!files.is_empty(), "no SITE/robots.txt in {}", folder.display());
    let read = |path: &Path| fs::read(path).with_context(|| cannot_read(path));
    let mut sites = Vec::new();
    for file in files {
        let body = read(&file)?;
        let list = file.with_file_name("urls.txt");
        sites.push(if list.exists() {
            let urls = String::from_utf8_lossy(&read(&list)?).lines().map(str::to_owned).collect();
            Site::with_urls(body, urls)
        } else {
            let paths = paths_near_rules(&body);
            Site::new(body, paths)
        });
    }
    Ok(sites)
}

/// Some peers take no whole URL, so all of them are given its path and query.
fn path_of(url: &str) -> String {
    format!("/{}", url.splitn(4, '/').nth(3).unwrap_or(""))
}

/// An ordinary page, then a path for each of the first rules.
fn paths_near_rules(body: &[u8]) -> Vec<String> {
    let paths = records(body, Profile::Rfc9309)
        .filter(|record| matches!(record.key, Key::Allow | Key::Disallow))
        .map(|record| String::from_utf8_lossy(record.value).replace(['*', '$'], "page"))
        .filter(|path| path.starts_with('/'));
    let paths = ["/news/annual-report.html".to_owned()].into_iter().chain(paths);
    paths.take(50).collect()
}
