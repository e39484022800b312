//! Go: a program for each install. Minimal version selection pins what the modules depend on.

use std::process::Command;

use super::Install;
use crate::subject::shipped::Error;
use crate::subject::shipped::tool::{self, Tool};

const GO: Tool = Tool { program: "go", provider: "Go, 1.27 or later (https://go.dev/dl)" };

pub fn prepare(install: &Install<'_>) -> Result<Command, Error> {
    let folder = install.build("", install.until_edited(), |folder, _| {
        let (mut edit, mut build) = (GO.command(folder)?, GO.command(folder)?);
        for command in [&mut edit, &mut build] {
            command.env_remove("GOOS").env_remove("GOARCH");
            command.envs([("GOWORK", "off"), ("GOFLAGS", "-mod=mod"), ("GO111MODULE", "on")]);
        }
        let require = |(module, version)| format!("-require={module}@v{version}");
        edit.args(["mod", "edit"]).args(install.manifest.packages().map(require));
        if let Some(source) = &install.source {
            edit.arg(format!("-replace={}={}", install.manifest.package, source.display()));
        }
        tool::run("go mod edit", &mut edit)?;
        build.args(["build", "-buildvcs=false", "-o", "adapter"]);
        tool::run("go build", build.env("CGO_ENABLED", "0")).map(drop)
    })?;
    Ok(Command::new(folder.join("adapter")))
}
