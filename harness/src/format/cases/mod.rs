//! Cases from the user's files and folders, and in formats other than YAML.

pub mod export;
pub mod textproto;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use repcheck_cases::{Case, MAX_FILE_BYTES, Suite};
use walkdir::WalkDir;

use crate::sys::files;

/// The cases at `paths`, or the built-in ones if there is no path.
pub fn load(paths: &[PathBuf]) -> Result<Vec<Case>> {
    if paths.is_empty() {
        return Ok(Suite::builtin().into_cases());
    }
    let mut suite = Suite::default();
    for path in paths {
        let before = suite.cases().len();
        for file in case_files(path)? {
            let bytes = files::read(&file, MAX_FILE_BYTES)?;
            if has_extension(&file, "textproto") {
                textproto::add(&mut suite, &file, &bytes)?;
            } else {
                suite.add_yaml(&file, &bytes)?;
            }
        }
        ensure!(
            suite.cases().len() > before,
            "{}: no cases here (they go in .yaml, .yml or .textproto files)",
            path.display()
        );
    }
    Ok(suite.into_cases())
}

/// Like [`load`], but the built-in cases include the scenarios for whole crawlers.
pub fn load_all(paths: &[PathBuf]) -> Result<Vec<Case>> {
    let mut cases = load(paths)?;
    if paths.is_empty() {
        cases.extend(Suite::fetch().into_cases());
    }
    Ok(cases)
}

/// The files that [`load`] reads.
pub fn files(paths: &[PathBuf]) -> Vec<PathBuf> {
    paths.iter().flat_map(|path| case_files(path).unwrap_or_default()).collect()
}

fn case_files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut files = Vec::new();
    for entry in
        WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(shown)
    {
        let file = entry?.into_path();
        if file.is_file()
            && ["yaml", "yml", "textproto"].iter().any(|extension| has_extension(&file, extension))
        {
            files.push(file);
        }
    }
    Ok(files)
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
