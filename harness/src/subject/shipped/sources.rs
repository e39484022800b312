//! The files of `adapters/` and `crawlers/`, built into the binary.
//!
//! A language's folder holds its protocol loop and build files, a folder for each parser, and one
//! for the template. An adapter is the language's files plus those of one such folder. That of a
//! crawler is its own folder plus the language's build files.

use include_dir::{Dir, include_dir};

use super::Language;

static ADAPTERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/adapters");
static CRAWLERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/crawlers");

const MANIFEST: &str = "manifest.toml";

#[derive(Debug, Hash)]
pub struct Source {
    pub name: String,
    pub text: String,
}

/// The name and the manifest of each parser of `language`.
pub fn manifests(language: Language) -> impl Iterator<Item = (String, String)> {
    manifests_in(folder(&language.lower_case()))
}

/// The name and the manifest of each crawler.
pub fn crawler_manifests() -> impl Iterator<Item = (String, String)> {
    manifests_in(&CRAWLERS)
}

fn manifests_in(parent: &'static Dir<'static>) -> impl Iterator<Item = (String, String)> {
    parent.dirs().filter_map(|folder| {
        let manifest = files(folder).find(|file| file.name == MANIFEST)?;
        Some((file_name(folder.path()), manifest.text))
    })
}

/// The files of the adapter for one parser.
pub fn adapter(language: Language, parser: &str, project: &str, dependencies: &str) -> Vec<Source> {
    let shared = language.lower_case();
    let all = files(folder(&shared)).chain(files(folder(&format!("{shared}/{parser}"))));
    all.map(|source| filled(source, project, dependencies)).collect()
}

/// The same for a crawler.
pub fn crawler(language: Language, name: &str, project: &str, dependencies: &str) -> Vec<Source> {
    let shared = files(folder(&language.lower_case()));
    let for_build = shared.filter(|file| !file.name.to_lowercase().starts_with("protocol."));
    let own = files(CRAWLERS.get_dir(name).expect("the folder is shipped"));
    for_build.chain(own).map(|source| filled(source, project, dependencies)).collect()
}

/// A build file ends in `.in`, and gets its blanks filled in.
///
/// The suffix also keeps `cargo package` from taking a `Cargo.toml` for another crate's.
fn filled(source: Source, project: &str, dependencies: &str) -> Source {
    match source.name.strip_suffix(".in") {
        None => source,
        Some(name) => Source {
            name: name.to_owned(),
            text: (source.text.replace("{{name}}", project))
                .replace("{{dependencies}}\n", dependencies),
        },
    }
}

fn folder(path: &str) -> &'static Dir<'static> {
    ADAPTERS.get_dir(path).expect("the folder is shipped")
}

fn files(folder: &'static Dir<'static>) -> impl Iterator<Item = Source> {
    folder.files().map(|file| Source {
        name: file_name(file.path()),
        text: String::from_utf8_lossy(file.contents()).into_owned(),
    })
}

fn file_name(path: &std::path::Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}
