//! Reading within a limit, and writing all or nothing.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use tempfile::NamedTempFile;

use crate::sys::process;

pub const MIB: usize = 1 << 20;

/// The content of `path`, unless it is larger than `limit` bytes. An error's root cause has no path.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    read_from(File::open(path), path, limit)
}

/// The same, where `-` is standard input. That may be a socket, which cannot be opened by a path.
pub fn read_or_stdin(path: &Path, limit: usize) -> Result<Vec<u8>> {
    if path == Path::new("-") { read_from(Ok(io::stdin()), path, limit) } else { read(path, limit) }
}

fn read_from(source: io::Result<impl Read>, path: &Path, limit: usize) -> Result<Vec<u8>> {
    let bytes = source.map_err(Into::into).and_then(|source| read_within(source, limit));
    bytes.map_err(|error| {
        let failed = if error.is::<io::Error>() { "cannot read " } else { "" };
        error.context(format!("{failed}{}", path.display()))
    })
}

/// All of `source`, unless it is larger than `limit` bytes.
pub fn read_within(source: impl Read, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= limit, too_large(limit));
    Ok(bytes)
}

pub fn too_large(limit: usize) -> anyhow::Error {
    anyhow!("larger than the limit of {} MiB", limit / MIB)
}

/// Replaces `path`, making its folder if need be. A failure or a kill leaves the old content.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    write_with(path, |out| out.write_all(content.as_ref()))
}

/// Like [`write`], for content that is produced piece by piece.
pub fn write_with(
    path: &Path,
    produce: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    replace(path, produce).with_context(|| format!("cannot write {}", path.display()))
}

/// Like [`write_with`], for `work` that has a result and errors of its own.
pub fn write_during<T>(path: &Path, work: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let mut result = None;
    let written = write_with(path, |out| match result.insert(work(out)) {
        Ok(_) => Ok(()),
        Err(_) => Err(io::ErrorKind::Other.into()),
    });
    let value = result.transpose()?;
    written.map(|()| value.expect("it is written by `work`"))
}

/// Lets `produce` write to `out` through a buffer.
pub fn buffered(
    out: impl Write,
    produce: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    produce(&mut out)?;
    out.flush()
}

/// Fails now if [`write`] would later. It makes the folder, and changes nothing else.
pub fn require_writable(path: &Path) -> Result<()> {
    let probe = || {
        if path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        if !is_stream(path) {
            temporary_for(path)?;
        }
        io::Result::Ok(())
    };
    probe().with_context(|| format!("cannot write {}", path.display()))
}

/// Whether `path` is a device, a pipe or an open descriptor, which is added to and not replaced.
pub fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file())
        || ["/dev/fd", "/proc"].iter().any(|descriptors| path.starts_with(descriptors))
        || ["/dev/stdout", "/dev/stderr"].iter().any(|stream| path == Path::new(stream))
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn is_same(one: &Path, other: &Path) -> bool {
    if one.is_file() && other.is_file() {
        return same_file::is_same_file(one, other).unwrap_or(false);
    }
    matches!((resolved(one), resolved(other)), (Ok(one), Ok(other)) if one == other)
}

/// `path` in full, without symbolic links as far as it exists.
pub fn resolved(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let in_parent = || Some(resolved(path.parent()?).ok()?.join(path.file_name()?));
    fs::canonicalize(&path).or_else(|error| in_parent().ok_or(error))
}

/// Keeps other runs from [`lock`]ing a file beside `path`, until the result is dropped.
pub fn lock(path: &Path) -> Result<File> {
    // The file itself is replaced by each update, so its lock would not last.
    let lock = || {
        let path = resolved(path)?;
        let folder = File::open(path.parent().unwrap_or(&path))?;
        folder.lock().map(|()| folder)
    };
    lock().with_context(|| format!("cannot lock the folder of {}", path.display()))
}

fn replace(path: &Path, produce: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    if is_stream(path) {
        // Opened again, a redirected stream would have a position of its own.
        return match path.to_str() {
            Some("/dev/stdout" | "/dev/fd/1") => buffered(io::stdout().lock(), produce),
            Some("/dev/stderr" | "/dev/fd/2") => buffered(io::stderr().lock(), produce),
            _ => buffered(OpenOptions::new().append(true).open(path)?, produce),
        };
    }
    let (file, path) = temporary_for(path)?;
    buffered(file.as_file(), produce)?;
    file.as_file().sync_data()?;
    file.persist(path)?;
    Ok(())
}

/// A file to take the place of `path`, and that place. A symbolic link is written through.
fn temporary_for(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    let path = resolved(path)?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let permissions = fs::metadata(&path).map(|old| old.permissions());
    let file = tempfile::Builder::new()
        .prefix(".repcheck")
        .permissions(permissions.unwrap_or_else(|_| process::new_file_permissions()))
        .tempfile_in(folder)?;
    Ok((file, path))
}
