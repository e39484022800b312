//! Java: Maven fetches the jars, and `javac` compiles the adapter.

use std::env;
use std::path::Path;
use std::process::Command;

use super::Install;
use crate::subject::shipped::tool::{self, Tool};
use crate::subject::shipped::{Error, cache};

const JDK: &str = "a JDK, 25 or later (https://adoptium.net)";
const JAVA: Tool = Tool { program: "java", provider: JDK };
const JAVAC: Tool = Tool { program: "javac", provider: JDK };
const MAVEN: Tool = Tool { program: "mvn", provider: "Maven (https://maven.apache.org)" };
/// In the POSIX locale, Java cannot open a path that is not ASCII.
const LOCALE: &str = "C.UTF-8";
/// These shorten the start, which comes again after every hang.
const QUICK_START: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

pub fn prepare(install: &Install<'_>) -> Result<Command, Error> {
    let mut adapter = Command::new(JAVA.find()?);
    let folder = install.build(&dependencies(install), install.until_edited(), |folder, _| {
        let mut javac = JAVAC.command(folder)?;
        fetch_jars(folder)?;
        javac
            .env("LC_ALL", LOCALE)
            .args(["--release", "25", "-proc:none", "-nowarn"])
            .args(["-cp", "lib/*", "-d", "classes", "Adapter.java"])
            .args((!install.manifest.is_crawler).then_some("Protocol.java"));
        // Of a checkout, the classes that the parser needs are compiled, and shadow the release's.
        if let Some(sources) = install.source_folder("java") {
            javac.args(["-Xprefer:source", "-sourcepath"]).arg(sources);
        }
        tool::run("javac", &mut javac).map(drop)
    })?;
    let class_path =
        env::join_paths([folder.join("classes"), folder.join("lib/*")]).map_err(|error| {
            Error::Install(format!("Java cannot use {}: {error}", folder.display()))
        })?;
    adapter.env("LC_ALL", LOCALE).args(QUICK_START).arg("-cp").arg(class_path).arg("Adapter");
    Ok(adapter)
}

fn fetch_jars(folder: &Path) -> Result<(), Error> {
    // Maven takes its settings from the nearest `.mvn`, which might be one of the user's above the cache.
    cache::write(&folder.join(".mvn/maven.config"), "")?;
    let mut maven = MAVEN.command(folder)?;
    // Without `--update-snapshots`, Maven remembers a failed download for a day.
    maven.args(["--batch-mode", "--quiet", "--update-snapshots", "dependency:copy-dependencies"]);
    // Two Mavens can spoil each other's downloads.
    let _lock = cache::lock(&cache::root()?.join("maven.lock"), || ())?;
    tool::run("mvn dependency:copy-dependencies", maven.env("LC_ALL", LOCALE)).map(drop)
}

fn dependencies(install: &Install<'_>) -> String {
    let exclusions = match install.manifest.transitive {
        Some(false) => "<exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>",
        _ => "",
    };
    let dependency = |(package, version): (&String, _)| {
        let (group, artifact) = package.split_once(':').unwrap_or_default();
        format!(
            "<dependency><groupId>{group}</groupId><artifactId>{artifact}</artifactId>\
             <version>{version}</version><exclusions>{exclusions}</exclusions></dependency>\n"
        )
    };
    install.manifest.packages().map(dependency).collect()
}
