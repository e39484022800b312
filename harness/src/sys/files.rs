//! Reading within a limit, and writing all or nothing.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow};

use crate::sys::process;

pub const MIB: usize = 1 << 20;

/// The content of `path`, unless it is larger than `limit` bytes. An error's root cause has no path.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    if bytes.len() > limit {
        let cause = anyhow!("larger than the limit of {} MiB", limit / MIB);
        return Err(cause.context(path.display().to_string()));
    }
    Ok(bytes)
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

/// Lets `produce` write to `out` through a buffer.
pub fn buffered(
    out: impl Write,
    produce: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    produce(&mut out)?;
    out.flush()
}

fn replace(path: &Path, produce: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // Renaming would replace a device or a pipe, such as /dev/stdout.
        return buffered(File::create(path)?, produce);
    }
    // Write through a symbolic link rather than over it.
    let path = if old.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let permissions = old.map_or_else(process::new_file_permissions, |old| old.permissions());
    let file = tempfile::Builder::new()
        .prefix(".repcheck")
        .permissions(permissions)
        .tempfile_in(folder)?;
    buffered(file.as_file(), produce)?;
    file.as_file().sync_data()?;
    file.persist(&path)?;
    Ok(())
}
