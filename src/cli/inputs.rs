//! The files that a command reads.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use merels::{Error, Result, Source, Templates};

/// Remembers what was read, so that no output can replace it.
#[derive(Default)]
pub struct Inputs(Vec<PathBuf>);

fn unreadable(path: &Path, cause: &io::Error) -> Error {
    Error::new(format!("cannot read {}: {cause}", path.display()))
        .with_hint("check its name, and the folder that you are in")
}

impl Inputs {
    pub fn read(&mut self, path: &Path) -> Result<Source> {
        let mut bytes = Vec::new();
        // One byte over the limit is enough for the reader to refuse it.
        let read = |file: File| file.take(Source::MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
        File::open(path).and_then(read).map_err(|cause| unreadable(path, &cause))?;
        self.0.push(path.to_owned());
        Source::new(&path.display().to_string(), bytes)
    }

    pub fn contains(&self, path: &Path) -> bool {
        // Opening a pipe to compare it could wait for ever.
        path.is_file()
            && self.0.iter().any(|input| {
                input.is_file() && same_file::is_same_file(input, path).unwrap_or(false)
            })
    }

    /// The templates directly in `folder`, and in its folders for each language.
    pub fn read_templates(&mut self, folder: &Path) -> Result<Templates> {
        let name =
            |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let entries = |folder: &Path| {
            let paths = fs::read_dir(folder).and_then(|entries| {
                entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()
            });
            let mut paths = paths.map_err(|cause| unreadable(folder, &cause))?;
            paths.retain(|path| !name(path).starts_with(['.', '~']));
            paths.sort();
            Ok(paths)
        };
        let is_language =
            |name: &str| matches!(name.split(['-', '_']).next().map(str::len), Some(2 | 3));
        let mut files: Vec<(String, PathBuf)> = Vec::new();
        for path in entries(folder)? {
            if !path.is_dir() {
                files.push((name(&path), path));
            } else if is_language(&name(&path)) {
                files.extend(
                    entries(&path)?
                        .into_iter()
                        .map(|file| (format!("{}/{}", name(&path), name(&file)), file)),
                );
            }
        }
        // Windows may have added ".txt" to the name.
        let files = files
            .into_iter()
            .map(|(name, path)| (name.to_lowercase().trim_end_matches(".txt").to_owned(), path));
        let files: Vec<_> = files
            .filter(|(name, _)| {
                (name.ends_with(".md") || name.ends_with(".ftl")) && !name.ends_with("readme.md")
            })
            .collect();
        if files.is_empty() {
            return Err(Error::new(format!("{} holds no templates", folder.display()))
                .with_hint("`merels templates DIR` writes out a set to edit"));
        }
        files.iter().try_fold(Templates::default(), |templates, (name, path)| {
            templates.with_file(name, self.read(path)?)
        })
    }
}
