//! The code keeps to the layers of `docs/architecture.md`.

use std::fs;
use std::path::Path;

use regex::Regex;
use walkdir::WalkDir;

const LAYERS: [&str; 7] = ["sys", "format", "subject", "job", "report", "render", "cmd"];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Asserts that no Rust file under `folder` matches the pattern that is made for its depth there.
#[track_caller]
fn assert_absent(folder: &str, pattern: impl Fn(usize) -> String) {
    let entries = WalkDir::new(root().join(folder)).into_iter().map(Result::unwrap);
    let files: Vec<_> = entries.filter(|it| it.path().extension() == Some("rs".as_ref())).collect();
    assert!(!files.is_empty(), "{folder}");
    for file in files {
        let depth = file.depth() - usize::from(file.file_name() == "mod.rs");
        let text = fs::read_to_string(file.path()).unwrap();
        let found = Regex::new(&pattern(depth)).unwrap().find(&text);
        assert!(found.is_none(), "{}: {}", file.path().display(), found.unwrap().as_str());
    }
}

#[test]
fn the_harness_has_no_module_outside_the_layers() {
    for entry in fs::read_dir(root().join("src")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(LAYERS.contains(&&*name) || ["lib.rs", "main.rs"].contains(&&*name), "{name}");
    }
}

#[test]
fn each_layer_imports_only_from_those_above_it() {
    // The last is in the binary, where the compiler keeps the others from reaching it.
    for (place, layer) in LAYERS.iter().enumerate().take(LAYERS.len() - 1) {
        let below = LAYERS[place + 1..].join("|");
        // A path may start at the crate, in a `use` with braces too, or climb out of the layer.
        assert_absent(&format!("src/{layer}"), |depth| {
            format!(r"\bcrate::(\{{[^;]*)?\b({below})\b|(super::){{{}}}", depth + 1)
        });
    }
}

#[test]
fn renderers_run_neither_the_reference_nor_the_model_nor_the_judge() {
    let evaluators = r"repcheck_reference|\breference::|\b(evaluate|trace)\(|\b(Parsed|Judge)\b";
    assert_absent("src/render", |_| evaluators.to_owned());
}

#[test]
fn the_oracle_has_no_files_processes_or_clocks() {
    let system = r"\bstd::(\{[^;]*)?\b(env|fs|io|net|process|thread|time)\b|\bRng::new\b";
    assert_absent("../oracle/src", |_| system.to_owned());
}
