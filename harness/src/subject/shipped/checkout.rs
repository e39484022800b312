//! A maintainer's checkout, given with `--source`. It is only ever read.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use super::{Error, Language, Manifest, cache};

/// The absolute path of `folder`, if it can be a checkout of this parser.
pub fn open(folder: &Path, manifest: &Manifest) -> Result<PathBuf, Error> {
    let refuse = |cause| Error::Selection(format!("--source {}: {cause}", folder.display()));
    let absolute = fs::canonicalize(folder).map_err(|error| refuse(error.to_string()))?;
    match &manifest.checkout_has {
        _ if !absolute.is_dir() => Err(refuse("not a folder".to_owned())),
        _ if absolute.to_str().is_none() => Err(refuse("the path is not UTF-8".to_owned())),
        // Otherwise the release would be tested in its place.
        Some(file) if !absolute.join(file).is_file() => {
            Err(refuse(format!("not a checkout of {}, which has the file {file}", manifest.name)))
        }
        _ if manifest.language == Language::Go => {
            go_module(absolute, &manifest.package).map_err(refuse)
        }
        _ => Ok(repository(absolute, manifest.project.as_deref())),
    }
}

/// The folder of `module`. From v2 on, Go permits one of that name, beside another module at the root.
fn go_module(checkout: PathBuf, module: &str) -> Result<PathBuf, String> {
    let is_major = |last: &&str| last.strip_prefix('v').is_some_and(|it| it.parse::<u32>().is_ok());
    let Some(major) = module.rsplit('/').next().filter(is_major) else { return Ok(checkout) };
    let has_it = |folder: &PathBuf| {
        let text = fs::read_to_string(folder.join("go.mod")).unwrap_or_default();
        let mut names =
            text.lines().filter_map(|line| line.strip_prefix("module")?.split_whitespace().next());
        names.any(|name| name.trim_matches('"').ends_with(&format!("/{major}")))
    };
    let found = [checkout.join(major), checkout].into_iter().find(has_it);
    found.ok_or_else(|| format!("no go.mod there is that of {module}"))
}

/// The root of the repository, if `folder` is its `project`.
fn repository(folder: PathBuf, project: Option<&str>) -> PathBuf {
    let project = project.map(Path::new).filter(|project| folder.ends_with(project));
    let depth = project.map_or(0, |project| project.components().count());
    folder.ancestors().nth(depth).unwrap_or(&folder).to_owned()
}

/// Changes whenever a source file does.
pub fn fingerprint(checkout: &Path) -> u64 {
    let state = |file: DirEntry| {
        let metadata = file.metadata().ok()?;
        Some((file.into_path(), metadata.len(), metadata.modified().ok()))
    };
    cache::hash(source_files(checkout).map(state).collect::<Vec<_>>())
}

/// Copies the source files, for a client that writes where it builds. `checkout` may be one file.
pub fn copy(checkout: &Path, to: &Path) -> Result<(), Error> {
    let copy_file = |file: &Path| -> io::Result<()> {
        let within = file.strip_prefix(checkout).map_err(io::Error::other)?;
        let target = if file == checkout { to.to_owned() } else { to.join(within) };
        fs::create_dir_all(target.parent().unwrap_or(to))?;
        fs::copy(file, target).map(drop)
    };
    source_files(checkout).try_for_each(|file| {
        let file = file.path();
        copy_file(file)
            .map_err(|error| Error::Install(format!("cannot copy {}: {error}", file.display())))
    })
}

fn source_files(checkout: &Path) -> impl Iterator<Item = DirEntry> {
    let walk = WalkDir::new(checkout).follow_links(true).sort_by_file_name();
    walk.into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !is_generated_folder(entry))
        .flatten()
        .filter(|entry| entry.file_type().is_file())
}

fn is_generated_folder(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let has = |marker| entry.path().join(marker).exists();
    entry.file_type().is_dir()
        && (name.starts_with('.')
            || matches!(&*name, "node_modules" | "__pycache__")
            || has(cache::TAG)
            || has("pyvenv.cfg"))
}
