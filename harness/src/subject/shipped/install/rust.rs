//! Rust: a release build for each install. The shipped `Cargo.lock` pins what the crates depend on.

use std::process::Command;

use itertools::Itertools;

use super::Install;
use crate::subject::shipped::tool::{self, Tool};
use crate::subject::shipped::{Error, cache};

const PROVIDER: &str = "Rust (https://rustup.rs)";
const CARGO: Tool = Tool { program: "cargo", provider: PROVIDER };
const RUSTC: Tool = Tool { program: "rustc", provider: PROVIDER };

pub fn prepare(install: &Install<'_>) -> Result<Command, Error> {
    let releases = install.releases().map(|(name, version)| format!("{name} = \"={version}\"\n"));
    let checkout = install.source.iter().map(|source| {
        let path = toml_edit::Value::from(source.display().to_string());
        format!("{} = {{ path = {path} }}\n", install.manifest.package)
    });
    let dependencies = releases.chain(checkout).join("");
    // A checkout may use crates beside it, so only cargo can tell whether it has changed.
    let stamp = install.source.as_ref().map_or(0, |_| fastrand::u64(..));

    let folder = install.build(&dependencies, stamp, |folder, project| {
        let (mut resolve, mut build) = (CARGO.command(folder)?, CARGO.command(folder)?);
        let rustc = tool::run("rustc -V", RUSTC.command(folder)?.arg("-V"))?;
        // Fits the lock file to this one crate, and keeps every version that it can.
        tool::run("cargo update", resolve.args(["update", "--workspace", "--quiet"]))?;
        // `install` finds the program wherever the user's settings make cargo put it.
        build
            .args(["install", "--quiet", "--locked", "--no-track", "--path=.", "--root=."])
            // The user's settings may name another target.
            .args(["--target=host-tuple", "--target-dir"])
            .arg(cache::root()?.join("cargo-target"))
            .env("CARGO_ENCODED_RUSTFLAGS", "--cap-lints=allow")
            .env("CARGO_PROFILE_RELEASE_PANIC", "unwind")
            .env("REPCHECK_RUSTC", rustc.split_whitespace().take(2).join(" "));
        tool::run("cargo install", &mut build)?;
        std::fs::rename(folder.join("bin").join(project), folder.join("adapter"))
            .map_err(|error| Error::Install(format!("cargo built no program: {error}")))
    })?;
    Ok(Command::new(folder.join("adapter")))
}
