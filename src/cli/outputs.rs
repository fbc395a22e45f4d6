//! Writes a command's files all together or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use merels::{Document, Error, Result};
use tempfile::TempPath;

use super::inputs::Inputs;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Svg,
    Png,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self> {
        match path.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref() {
            Some("pdf") => Ok(Self::Pdf),
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            _ => Err(Error::new(format!("cannot tell what to write to {}", path.display()))
                .with_hint("end the name with .pdf, .svg or .png")),
        }
    }
}

/// `NAME.pdf` as `NAME-suffix.pdf`.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{suffix}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// Files that are ready to be written.
#[derive(Default)]
pub struct Outputs {
    files: Vec<(PathBuf, Vec<u8>)>,
    /// Later pages of an earlier, longer document of the same name.
    stale: Vec<PathBuf>,
}

/// Temporary files, each with its destination. Whoever holds the lock cannot be interrupted.
static STAGED: Mutex<Vec<(TempPath, PathBuf)>> = Mutex::new(Vec::new());

fn staged() -> MutexGuard<'static, Vec<(TempPath, PathBuf)>> {
    STAGED.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Outputs {
    pub fn add(&mut self, path: PathBuf, bytes: impl Into<Vec<u8>>) {
        self.files.push((path, bytes.into()));
    }

    /// A document in the format that `path` names: one PDF, or one file for each page.
    pub fn of_document(path: &Path, document: &Document) -> Result<Self> {
        const MOST_PAGE_FILES: usize = 500;
        let (mut outputs, format, count) =
            (Self::default(), Format::of(path)?, document.page_count());
        if format == Format::Pdf {
            outputs.add(path.to_owned(), document.to_pdf()?);
            return Ok(outputs);
        }
        if count > MOST_PAGE_FILES {
            return Err(Error::new(format!(
                "{count} pages pass the limit of {MOST_PAGE_FILES} separate files"
            ))
            .with_hint("write a .pdf"));
        }
        let page_path = |page: usize| {
            if page == 0 { path.to_owned() } else { with_suffix(path, &(page + 1).to_string()) }
        };
        for page in 0..count {
            outputs.add(
                page_path(page),
                if format == Format::Svg {
                    document.to_svg(page)?.into_bytes()
                } else {
                    document.to_png(page)?
                },
            );
        }
        let is_ours = |page: &usize| {
            page_path(*page).is_file()
                && fs::read(page_path(*page))
                    .is_ok_and(|bytes| Document::page_of(&bytes) == Some(*page))
        };
        outputs.stale.extend((count..).take_while(is_ours).map(page_path));
        Ok(outputs)
    }

    pub fn extend(&mut self, other: Self) {
        self.files.extend(other.files);
        self.stale.extend(other.stale);
    }

    pub fn len(&self) -> usize {
        self.files.len()
    }

    /// Writes every file beside its destination, and only then moves them into place.
    pub fn commit(self, inputs: &Inputs) -> Result<()> {
        for (path, _) in &self.files {
            check_destination(path, inputs)?;
        }
        // Until now an interrupt had nothing to clean up. This fails only if a handler is set already.
        let _ = ctrlc::set_handler(|| {
            let mut staged = staged();
            staged.clear();
            std::process::exit(130);
        });
        let written = self.files.iter().try_for_each(|(path, bytes)| {
            stage(path, bytes).map_err(|cause| unwritable(path, &cause))
        });
        let mut staged = staged();
        let ready = std::mem::take(&mut *staged);
        written.and_then(|()| move_into_place(ready))?;
        // A leftover page is harmless beside the risk of failing once the rest has succeeded.
        self.stale.iter().for_each(|path| drop(fs::remove_file(path)));
        Ok(())
    }
}

fn unwritable(path: &Path, cause: &io::Error) -> Error {
    let hint = match cause.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
            "free some space"
        }
        _ => "close it if a viewer has it open, or choose another place with -o",
    };
    Error::new(format!("cannot write {}: {cause}", path.display()))
        .with_hint(format!("{hint}; earlier files are unchanged"))
}

fn check_destination(path: &Path, inputs: &Inputs) -> Result<()> {
    let problem = match fs::metadata(path) {
        _ if inputs.contains(path) => "is one of this command's inputs",
        Ok(metadata) if !metadata.is_file() => "exists and is not a file",
        Ok(metadata) if metadata.permissions().readonly() => "is read-only",
        _ => return Ok(()),
    };
    Err(Error::new(format!("{} {problem}, so it will not be overwritten", path.display()))
        .with_hint("choose another name with -o"))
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
    let mut replaced: Vec<(Option<TempPath>, PathBuf)> = Vec::new();
    for (new, path) in ready {
        let keep = |backup: &Path| {
            fs::hard_link(&path, backup).or_else(|_| fs::copy(&path, backup).map(drop))
        };
        let backup = path.exists().then(|| temporary().make_in(folder_of(&path), keep)).transpose();
        match backup
            .and_then(|backup| new.persist(&path).map(|()| backup).map_err(|failure| failure.error))
        {
            Ok(backup) => {
                replaced.push((backup.map(tempfile::NamedTempFile::into_temp_path), path))
            }
            Err(cause) => {
                for (backup, earlier) in replaced {
                    let _ = backup.map_or_else(
                        || fs::remove_file(&earlier),
                        |backup| backup.persist(&earlier).map_err(|failure| failure.error),
                    );
                }
                return Err(unwritable(&path, &cause));
            }
        }
    }
    Ok(())
}
