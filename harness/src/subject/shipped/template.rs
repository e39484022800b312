//! A working adapter to start from.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::{Language, sources};
use crate::sys::files;

const MARK: &str = "FILL IN";

/// A new adapter, and what to do with it.
#[derive(Debug, Serialize)]
pub struct Starter {
    pub files: Vec<PathBuf>,
    /// The file and the line to fill in.
    pub edit: PathBuf,
    pub line: usize,
    /// Shell commands to run after each edit.
    pub build: Vec<String>,
    /// The value for `--adapter`.
    pub command: String,
}

/// Writes the adapter into `folder`, unless that would replace a file.
pub fn write_starter(language: Language, folder: &Path) -> Result<Starter> {
    let mut sources = sources::adapter(language, "template", "adapter", "");
    // It pins the shipped crates, and a new adapter has none of them.
    sources.retain(|source| source.name != "Cargo.lock");
    let paths: Vec<_> = sources.iter().map(|source| folder.join(&source.name)).collect();
    for path in &paths {
        ensure!(!path.exists(), "{} exists; choose another folder", path.display());
    }
    let (build, command) = commands(language, folder)?;
    let marked = sources.iter().find_map(|source| {
        let index = source.text.lines().position(|line| line.contains(MARK))?;
        Some((folder.join(&source.name), index + 1))
    });
    let (edit, line) = marked.expect("a template has a line to fill in");
    for (path, source) in paths.iter().zip(&sources) {
        files::write(path, &source.text)?;
    }
    Ok(Starter { files: paths, edit, line, build, command })
}

fn commands(language: Language, folder: &Path) -> Result<(Vec<String>, String)> {
    let text = folder.to_str().context("the folder's name is not UTF-8")?;
    let folder = shlex::try_quote(text.trim_end_matches('/'))?;
    Ok(match language {
        Language::Python => (vec![], format!("python3 {folder}/adapter.py")),
        Language::JavaScript => (vec![], format!("node {folder}/adapter.cjs")),
        Language::Perl => (vec![], format!("perl {folder}/adapter.pl")),
        Language::Ruby => (vec![], format!("ruby {folder}/adapter.rb")),
        Language::Php => (vec![], format!("php {folder}/adapter.php")),
        Language::Rust => {
            let options = format!("--release --manifest-path {folder}/Cargo.toml");
            (vec![format!("cargo build {options}")], format!("cargo run -q {options}"))
        }
        Language::Go => {
            (vec![format!("(cd {folder} && go build -o adapter)")], format!("{folder}/adapter"))
        }
        Language::Java => (
            vec![
                format!("mvn -q -f {folder}/pom.xml dependency:copy-dependencies"),
                format!("javac -cp {folder}/lib/\\* -d {folder}/classes {folder}/*.java"),
            ],
            format!("java -cp {folder}/classes:{folder}/lib/\\* Adapter"),
        ),
    })
}
