//! Python: a virtual environment for each install.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use itertools::Itertools;

use super::Install;
use crate::subject::shipped::cache::{self, Slot};
use crate::subject::shipped::tool::{self, Tool};
use crate::subject::shipped::{Error, Origin, checkout, version_numbers};

const PYTHON: Tool =
    Tool { program: "python3", provider: "Python 3 (Debian: python3 and python3-venv)" };
const MICROMAMBA: Tool = Tool {
    program: "micromamba",
    provider: "it to have other versions of Python fetched from conda-forge, \
               or give an interpreter with --python",
};
const ENVIRONMENT: &str = "env";
const INTERPRETER: &str = "env/bin/python";
/// What pip reads of a project besides its module.
const PROJECT_FILES: [&str; 4] = ["pyproject.toml", "setup.py", "setup.cfg", "requirements.txt"];
/// Interpreters are sought by name up to this minor version.
const LAST_MINOR: u64 = 30;
const WHEELS_ONLY: &str = "--only-binary=:all:";

pub fn prepare(install: &Install<'_>) -> Result<Command, Error> {
    let module = pure_module(install);
    let stamp = match (&module, &install.source) {
        (Some(_), Some(source)) => {
            cache::hash(PROJECT_FILES.map(|file| fs::read(source.join(file)).ok()))
        }
        _ => install.until_edited(),
    };
    let (folder, interpreter) = match (&install.manifest.origin, &install.manifest.version) {
        (Origin::Runtime, None) => {
            let interpreter = install.python.clone().map_or_else(|| PYTHON.find(), Ok)?;
            (install.unpack()?, interpreter)
        }
        (origin, version) => {
            let folder = install.build("", stamp, |folder, _| match version {
                Some(version) if *origin == Origin::Runtime => install_runtime(version, folder),
                _ => install_package(install, folder),
            })?;
            (folder.clone(), folder.join(INTERPRETER))
        }
    };
    let mut adapter = Command::new(interpreter);
    // The flags shut out the user's own packages, and leave a checkout unwritten.
    adapter.args(["-s", "-B"]).arg(folder.join("adapter.py")).args(&install.source);
    // An empty setting counts as none. `-E` would ignore the seed too.
    let settings = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    adapter.envs(settings.filter(|name| name.starts_with("PYTHON")).map(|name| (name, "")));
    // A library may go through a set, and its verdicts must still repeat.
    adapter.env("PYTHONHASHSEED", "0");
    if let Some(module) = module {
        adapter.env("PYTHONPATH", copy_of(&module, install)?);
    }
    Ok(adapter)
}

/// The checkout's module, if it needs no build. The install then gives only its version and what it needs.
fn pure_module(install: &Install<'_>) -> Option<PathBuf> {
    let (source, name) = install.source.as_ref().zip(install.manifest.module.as_ref())?;
    let places = ["src", ""].map(|folder| source.join(folder).join(name));
    let mut forms = places.into_iter().flat_map(|it| [it.with_extension("py"), it]);
    forms.find(|it| it.is_file() && it.extension().is_some() || it.join("__init__.py").is_file())
}

/// A folder with only `module`, as it is now. In the checkout, stale bytecode could hide an edit.
fn copy_of(module: &Path, install: &Install<'_>) -> Result<PathBuf, Error> {
    let label = format!("{}@module", install.manifest.name);
    Slot::new(&label, module, &|_| ())?.get_or_install(checkout::fingerprint(module), |folder| {
        checkout::copy(module, &folder.join(module.file_name().unwrap_or_default()))
    })
}

fn install_package(install: &Install<'_>, folder: &Path) -> Result<(), Error> {
    let wheels = &install.manifest.python;
    let base = match &install.python {
        Some(given) => given.clone(),
        None if wheels.is_empty() || install.source.is_some() => {
            at_least(install.manifest.python_from.as_deref(), &install.manifest.package, folder)?
        }
        None => with_wheels(wheels, &install.manifest.package, folder)?,
    };
    let pins = install.releases().map(|(name, version)| format!("{name}=={version}"));
    let mut arguments: Vec<OsString> = pins.map(Into::into).collect();
    if let Some(source) = &install.source {
        checkout::copy(source, &folder.join("checkout"))?;
        // setuptools would prefer the leftovers of the maintainer's own builds.
        let _ = fs::remove_dir_all(folder.join("checkout/build/lib"));
        let project = install.manifest.project.iter().map(String::as_str);
        arguments.push(["./checkout"].into_iter().chain(project).join("/").into());
    } else if !install.manifest.sdist {
        arguments.push(WHEELS_ONLY.into());
    }
    pip_install(&base, folder, arguments)
}

fn pip_install(base: &Path, folder: &Path, arguments: Vec<OsString>) -> Result<(), Error> {
    if tool::probe(python(base, folder).args(["-c", "import ensurepip"]))?.is_none() {
        let problem = format!("{} cannot make a virtual environment", base.display());
        return Err(Error::MissingToolchain(format!("{problem}; install {}", PYTHON.provider)));
    }
    let mut venv = python(base, folder);
    tool::run("python -m venv", venv.args(["-m", "venv", ENVIRONMENT]))?;
    // The same goes for the tools of a build, which pip installs by its settings alone.
    let unset = "target =\nprefix =\nroot =\n";
    cache::write(
        &folder.join(ENVIRONMENT).join("pip.conf"),
        &format!("[global]\n{unset}[install]\n{unset}"),
    )?;
    let step = format!("pip install {}", arguments.iter().map(|word| word.display()).format(" "));
    let mut pip = python(&folder.join(INTERPRETER), folder);
    pip.args(["-m", "pip", "install", "--quiet", "--no-input", "--no-user"])
        .args(["--disable-pip-version-check", "--no-warn-script-location"])
        // A pip.conf may send an install elsewhere.
        .args(["--target=", "--root=/", "--prefix"])
        .arg(folder.join(ENVIRONMENT))
        .args(arguments);
    tool::run(&step, &mut pip).map(drop)
}

/// Provides Python `version` itself: from `PATH` if it is there, else from conda-forge.
fn install_runtime(version: &str, folder: &Path) -> Result<(), Error> {
    if let Some(base) = find_among(&[version.to_owned()], folder)? {
        let mut venv = python(&base, folder);
        venv.args(["-m", "venv", "--without-pip", ENVIRONMENT]);
        return tool::run("python -m venv", &mut venv).map(drop);
    }
    from_conda_forge(version, folder, ENVIRONMENT).map(drop)
}

/// An interpreter for which `package` has one of its `wheels`: from `PATH`, or else from conda-forge.
fn with_wheels(wheels: &[String], package: &str, folder: &Path) -> Result<PathBuf, Error> {
    match find_among(wheels, folder)? {
        Some(found) => Ok(found),
        None if MICROMAMBA.find().is_ok() => from_conda_forge(&wheels[0], folder, "python"),
        None => Err(Error::MissingToolchain(format!(
            "{package} has wheels only for Python {}; put one of these on PATH, give it with \
             --python, or install micromamba",
            wheels.iter().format(", ")
        ))),
    }
}

/// Installs Python `version` as `name` in `folder`, and gives its interpreter.
fn from_conda_forge(version: &str, folder: &Path, name: &str) -> Result<PathBuf, Error> {
    let mut create = MICROMAMBA.command(folder)?;
    create
        .args(["create", "--yes", "--override-channels"])
        .args(["--channel", "conda-forge", "--prefix"])
        .arg(folder.join(name))
        .arg(format!("python={version}"));
    tool::run("micromamba create", &mut create)?;
    Ok(folder.join(name).join("bin/python"))
}

/// The `python3` on `PATH` or, if that is older than `oldest`, another interpreter there that is not.
fn at_least(oldest: Option<&str>, package: &str, folder: &Path) -> Result<PathBuf, Error> {
    let usual = PYTHON.find()?;
    let Some(oldest) = oldest else { return Ok(usual) };
    let [major, minor, _] = version_numbers(oldest);
    let versions = (minor..=LAST_MINOR).map(|minor| format!("{major}.{minor}")).collect_vec();
    find_among(&versions, folder)?.ok_or_else(|| {
        let usual = usual.display();
        Error::MissingToolchain(format!(
            "{package} needs Python {oldest} or later, and {usual} is older"
        ))
    })
}

/// An interpreter on `PATH` that has one of `versions`, such as `3.12` or `3.12.1`.
fn find_among(versions: &[String], folder: &Path) -> Result<Option<PathBuf>, Error> {
    let named = |version: &String| format!("python{}", version.split('.').take(2).format("."));
    let programs = [PYTHON.program.to_owned()].into_iter();
    for candidate in programs.chain(versions.iter().map(named)).filter_map(tool::locate) {
        let said = tool::probe(python(&candidate, folder).arg("--version"))?.unwrap_or_default();
        let fits = |version| format!("{said}.").starts_with(&format!("Python {version}."));
        if versions.iter().any(fits) {
            return Ok(Some(candidate));
        }
    }
    Ok(None)
}

fn python(interpreter: &Path, folder: &Path) -> Command {
    let mut command = Command::new(interpreter);
    command.current_dir(folder).arg("-I");
    // These would send an install elsewhere, or reach the builds that pip starts.
    for setting in ["PIP_PREFIX", "PIP_ROOT", "PIP_TARGET", "PYTHONHOME", "PYTHONPATH"] {
        command.env_remove(setting);
    }
    command
}
