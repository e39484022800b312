//! The files of `adapters/`, built into the binary.
//!
//! A language's folder holds its protocol loop and build files, a folder for each parser, and one
//! for the template. An adapter is the language's files plus those of one such folder.

use include_dir::{Dir, include_dir};

use super::Language;

static ADAPTERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/adapters");

const MANIFEST: &str = "manifest.toml";

#[derive(Debug, Hash)]
pub struct Source {
    pub name: String,
    pub text: String,
}

/// The name and the manifest of each parser of `language`.
pub fn manifests(language: Language) -> impl Iterator<Item = (String, String)> {
    folder(&language.to_string().to_lowercase()).dirs().filter_map(|parser| {
        let manifest = files(parser).find(|file| file.name == MANIFEST)?;
        Some((file_name(parser.path()), manifest.text))
    })
}

/// The files of one adapter. A build file ends in `.in`, and gets its blanks filled in.
///
/// The suffix also keeps `cargo package` from taking a `Cargo.toml` for another crate's.
pub fn adapter(language: Language, parser: &str, project: &str, dependencies: &str) -> Vec<Source> {
    let shared = language.to_string().to_lowercase();
    let fill = |source: Source| match source.name.strip_suffix(".in") {
        None => source,
        Some(name) => Source {
            name: name.to_owned(),
            text: (source.text.replace("{{name}}", project))
                .replace("{{dependencies}}\n", dependencies),
        },
    };
    files(folder(&shared)).chain(files(folder(&format!("{shared}/{parser}")))).map(fill).collect()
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
