//! Writes files all together or not at all, whatever fails and whenever Ctrl-C comes.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use merels::{Error, Result};
use tempfile::{NamedTempFile, TempPath};

/// The status of a process that Ctrl-C ended, by the shells' convention.
const INTERRUPTED: i32 = 130;

/// Temporary files, each with its destination. Whoever holds the lock cannot be interrupted.
static STAGED: Mutex<Vec<(TempPath, PathBuf)>> = Mutex::new(Vec::new());

fn staged() -> MutexGuard<'static, Vec<(TempPath, PathBuf)>> {
    STAGED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes every file beside its destination, and only then moves them into place.
pub fn write_all(mut files: impl Iterator<Item = Result<(PathBuf, Vec<u8>)>>) -> Result<()> {
    // Until now an interrupt had nothing to clean up. This fails only if a handler is set already.
    let _ = ctrlc::set_handler(|| {
        let mut staged = staged();
        staged.clear();
        std::process::exit(INTERRUPTED);
    });
    let written = files.try_for_each(|file| {
        let (path, bytes) = file?;
        stage(&path, &bytes).map_err(|cause| unwritable(&path, &cause))
    });
    let mut staged = staged();
    let ready = std::mem::take(&mut *staged);
    written.and_then(|()| move_into_place(ready))
}

fn unwritable(path: &Path, cause: &io::Error) -> Error {
    let hint = match cause.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
            "free some space"
        }
        io::ErrorKind::ReadOnlyFilesystem => "choose another place with -o",
        _ => "close it if a viewer has it open, or choose another place with -o",
    };
    Error::new(format!("cannot write {}: {cause}", path.display()))
        .with_hint(format!("{hint}; earlier files are unchanged"))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn temporary() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".merels-").suffix(".tmp");
    builder
}

fn stage(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    let mut staged = staged();
    // Created the ordinary way, so that it gets ordinary permissions.
    let mut file = temporary().make_in(folder_of(path), |path| File::create_new(path))?;
    file.as_file_mut().write_all(bytes)?;
    staged.push((file.into_temp_path(), path.to_owned()));
    Ok(())
}

/// If one file cannot be replaced, those before it are put back: a sheet never meets another's key.
fn move_into_place(ready: Vec<(TempPath, PathBuf)>) -> Result<()> {
    let mut replaced = Vec::new();
    for (new, path) in ready {
        match replace(&path, new) {
            Ok(backup) => replaced.push((backup, path)),
            Err(cause) => {
                for (backup, earlier) in replaced {
                    // The first failure is the one to report.
                    let _ = restore(&earlier, backup);
                }
                return Err(unwritable(&path, &cause));
            }
        }
    }
    Ok(())
}

/// Returns a backup of what was at `path`, if anything was.
fn replace(path: &Path, new: TempPath) -> io::Result<Option<TempPath>> {
    let keep = |to: &Path| fs::hard_link(path, to).or_else(|_| fs::copy(path, to).map(drop));
    let backup = path.exists().then(|| temporary().make_in(folder_of(path), keep)).transpose()?;
    new.persist(path)?;
    Ok(backup.map(NamedTempFile::into_temp_path))
}

fn restore(path: &Path, backup: Option<TempPath>) -> io::Result<()> {
    match backup {
        Some(backup) => Ok(backup.persist(path)?),
        None => fs::remove_file(path),
    }
}
