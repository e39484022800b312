//! Writing a report into a folder that may hold an older one, and files of the user's.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::sys::{files, interrupt};

/// Lists the files that are ours to replace and remove.
const LIST: &str = "repcheck-files.txt";
const LIST_HEADER: &str =
    "# `repcheck report` wrote these files, and replaces or removes only these.";
const MOST_LIST_BYTES: usize = 256 << 20;

/// Writes each of `pages` at its path under `folder`, and removes the pages of an earlier report.
pub fn publish<P>(
    folder: &Path,
    pages: &[(String, P)],
    render: impl Fn(&P) -> String,
) -> Result<()> {
    let old = listed(folder)?;
    let new: BTreeSet<_> = pages.iter().map(|(path, _)| path.clone()).collect();
    for path in new.difference(&old).map(|path| folder.join(path)) {
        ensure!(
            path.symlink_metadata().is_err(),
            "{} is not from an earlier report, and would be overwritten; move it, or choose \
             another --out",
            path.display()
        );
    }
    // Listed first, so that a run that is cut short leaves no file unaccounted for.
    write_list(folder, &old | &new)?;
    for stale in old.difference(&new) {
        remove(folder, Path::new(stale))?;
    }
    for (path, page) in pages {
        interrupt::check()?;
        // A page can be made again, so it is not worth waiting for the disk thousands of times.
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, render(page)))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    write_list(folder, new)
}

fn listed(folder: &Path) -> Result<BTreeSet<String>> {
    let list = folder.join(LIST);
    if !list.exists() {
        return Ok(BTreeSet::new());
    }
    let bytes = files::read(&list, MOST_LIST_BYTES)?;
    let mut lines = repcheck_cases::utf8(&list.display().to_string(), &bytes)?.lines();
    let is_inside = |line: &str| {
        let mut parts = Path::new(line).components();
        !line.is_empty() && parts.all(|part| matches!(part, Component::Normal(_)))
    };
    ensure!(
        lines.next() == Some(LIST_HEADER) && lines.clone().all(is_inside),
        "{}: damaged; remove the old report, or choose another --out",
        list.display()
    );
    Ok(lines.map(str::to_owned).collect())
}

fn write_list(folder: &Path, paths: BTreeSet<String>) -> Result<()> {
    let list = format!("{LIST_HEADER}\n{}\n", paths.iter().format("\n"));
    files::write(&folder.join(LIST), list)
}

/// Removes a page, and the folders that it leaves empty.
fn remove(folder: &Path, page: &Path) -> Result<()> {
    let path = folder.join(page);
    match fs::remove_file(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        result => result.with_context(|| format!("cannot remove {}", path.display()))?,
    }
    let parents = page.ancestors().skip(1).filter(|up| *up != Path::new(""));
    // A folder that still holds something refuses, and stays.
    let _ = parents.map(|up| folder.join(up)).try_for_each(fs::remove_dir);
    Ok(())
}
