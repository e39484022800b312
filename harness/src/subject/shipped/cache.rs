//! The per-user cache of installs.
//!
//! An install has a slot: a lock, a receipt, and a folder for each attempt. The receipt is written
//! last and names the attempt that succeeded, so an interrupted one is never used, and a client
//! that outlives a killed run cannot spoil the next. It also lists the files, so that a damaged
//! install is made again.

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{env, mem, thread};

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::{Error, Progress};
use crate::sys::process::TICK;
use crate::sys::{files, interrupt};

/// Tells backup tools to skip a folder: <https://bford.info/cachedir/>.
pub const TAG: &str = "CACHEDIR.TAG";
const RECEIPT: &str = "receipt.json";

pub struct Slot<'a> {
    /// What is installed, for messages.
    label: &'a str,
    folder: PathBuf,
    progress: Progress<'a>,
}

#[derive(Serialize, Deserialize)]
struct Receipt {
    stamp: u64,
    attempt: String,
    /// Each file, with its size and time.
    files: Vec<(PathBuf, (u64, u64))>,
}

/// The folder that holds the slots.
pub fn root() -> Result<PathBuf, Error> {
    let chosen = env::var_os("REPCHECK_CACHE").filter(|folder| !folder.is_empty());
    let cache = chosen
        .map(PathBuf::from)
        .or_else(|| Some(dirs::cache_dir()?.join("repcheck")))
        .ok_or_else(|| Error::Install("there is no home folder; set REPCHECK_CACHE".to_owned()))?;
    path::absolute(cache.join("installs")).map_err(|error| unusable(&cache, error))
}

pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Waits until no other thread or process holds `path`. The system frees it if we die.
pub fn lock(path: &Path, on_wait: impl FnOnce()) -> Result<File, Error> {
    let file = File::create(path).map_err(|error| unusable(path, error))?;
    let mut on_wait = Some(on_wait);
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(unusable(path, error)),
            Err(TryLockError::WouldBlock) if interrupt::requested() => {
                return Err(Error::Interrupted);
            }
            Err(TryLockError::WouldBlock) => on_wait.take().map_or((), |tell| tell()),
        }
        thread::sleep(TICK);
    }
}

pub fn write(path: &Path, content: &str) -> Result<(), Error> {
    files::write(path, content).map_err(|error| unusable(path, error.root_cause()))
}

fn unusable(path: &Path, cause: impl Display) -> Error {
    Error::Install(format!(
        "cannot write {}: {cause}\nSet REPCHECK_CACHE to a writable folder with free space.",
        path.display()
    ))
}

impl<'a> Slot<'a> {
    /// The slot for `key`, which is everything that the install depends on.
    pub fn new(label: &'a str, key: impl Hash, progress: Progress<'a>) -> Result<Self, Error> {
        let key = hash((env!("CARGO_PKG_VERSION"), key));
        Ok(Self { label, folder: root()?.join(format!("{label}-{key:016x}")), progress })
    }

    /// The folder of a sound install with this `stamp`. If there is none, `install` fills one.
    pub fn get_or_install(
        &self,
        stamp: u64,
        install: impl FnOnce(&Path) -> Result<(), Error>,
    ) -> Result<PathBuf, Error> {
        if let Some(installed) = self.installed(stamp) {
            return Ok(installed);
        }
        let Self { label, folder, .. } = self;
        fs::create_dir_all(folder).map_err(|error| unusable(folder, error))?;
        let signature = "Signature: 8a477f597d28d172789f06886806bc55\n";
        write(&folder.with_file_name(TAG), signature)?;
        let _lock = lock(&folder.join("lock"), || {
            (self.progress)(&format!("waiting for another install of {label}"));
        })?;
        if let Some(installed) = self.installed(stamp) {
            return Ok(installed);
        }

        (self.progress)(&format!("installing {label}"));
        self.sweep();
        let attempt = tempfile::Builder::new().prefix("").tempdir_in(folder);
        let attempt = attempt.map_err(|error| unusable(folder, error))?;
        install(attempt.path()).map_err(|error| match error {
            Error::Install(cause) => Error::Install(format!("cannot install {label}: {cause}")),
            other => other,
        })?;
        let receipt = serde_json::to_string(&Receipt::new(stamp, attempt.path()));
        let receipt = receipt.map_err(|error| unusable(folder, error))?;
        write(&folder.join(RECEIPT), &receipt)?;
        let installed = attempt.keep();
        mem::forget(hold(&installed));
        Ok(installed)
    }

    fn installed(&self, stamp: u64) -> Option<PathBuf> {
        let receipt = fs::read(self.folder.join(RECEIPT)).ok()?;
        let receipt: Receipt = serde_json::from_slice(&receipt).ok()?;
        let folder = self.folder.join(&receipt.attempt);
        let held = hold(&folder)?;
        let intact = |(file, was): &(PathBuf, _)| state(&folder.join(file)) == Some(*was);
        (receipt.stamp == stamp && receipt.files.iter().all(intact)).then(|| {
            mem::forget(held);
            folder
        })
    }

    /// Removes the earlier attempts that no run holds.
    fn sweep(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let attempt = entry.path();
            if attempt.is_dir()
                && let Ok(folder) = File::open(&attempt)
                && folder.try_lock().is_ok()
            {
                let _ = fs::remove_dir_all(attempt);
            }
        }
    }
}

/// Keeps an attempt from being swept. A run holds it to its end, since it may restart its adapter.
fn hold(attempt: &Path) -> Option<File> {
    let folder = File::open(attempt).ok()?;
    // A file system that cannot lock cannot sweep either.
    let swept = matches!(folder.try_lock_shared(), Err(TryLockError::WouldBlock));
    (!swept).then_some(folder)
}

impl Receipt {
    fn new(stamp: u64, attempt: &Path) -> Self {
        let files = WalkDir::new(attempt)
            .into_iter()
            .filter_entry(|entry| entry.file_name() != "__pycache__")
            .flatten()
            .filter_map(|entry| {
                let file = entry.path().strip_prefix(attempt).ok()?;
                Some((file.to_owned(), state(entry.path())?))
            });
        let name = attempt.file_name().unwrap_or_default();
        Self { stamp, attempt: name.display().to_string(), files: files.collect() }
    }
}

/// Follows links, so that an environment goes stale with its interpreter. Archives keep seconds.
fn state(file: &Path) -> Option<(u64, u64)> {
    let metadata = fs::metadata(file).ok().filter(fs::Metadata::is_file)?;
    let time = metadata.modified().ok()?.duration_since(UNIX_EPOCH);
    Some((metadata.len(), time.unwrap_or_default().as_secs()))
}
