//! JavaScript: a `node_modules` for each install.

use std::process::Command;

use super::Install;
use crate::subject::shipped::tool::{self, Tool};
use crate::subject::shipped::{Error, cache, checkout};

const NODE: Tool = Tool { program: "node", provider: "Node.js (https://nodejs.org)" };
const NPM: Tool = Tool { program: "npm", provider: "Node.js with npm (https://nodejs.org)" };

pub fn prepare(install: &Install<'_>) -> Result<Command, Error> {
    let mut adapter = Command::new(NODE.find()?);
    let folder = install.build("", install.until_edited(), |folder, _| {
        let mut npm = NPM.command(folder)?;
        cache::write(&folder.join("package.json"), "{}")?;
        npm.env_remove("NODE_OPTIONS")
            .args(["install", "--prefix=.", "--global=false", "--loglevel=error"])
            .args(["--ignore-scripts", "--no-audit", "--no-fund", "--install-links"])
            // By default npm takes minutes to say that there is no network.
            .args(["--fetch-retries=1", "--fetch-retry-mintimeout=2000"])
            .args(install.releases().map(|(name, version)| format!("{name}@{version}")));
        if let Some(source) = &install.source {
            checkout::copy(source, &folder.join("checkout"))?;
            npm.arg("./checkout");
        }
        tool::run("npm install", &mut npm)?;
        let package = &install.manifest.package;
        if folder.join("node_modules").join(package).is_dir() {
            Ok(())
        } else {
            Err(Error::Selection(format!("--source: the package there is not named {package}")))
        }
    })?;
    adapter.arg(folder.join("adapter.cjs")).env("NODE_OPTIONS", "").env("NODE_PATH", "");
    Ok(adapter)
}
