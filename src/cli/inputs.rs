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
        let mut files = template_files(folder)?;
        for inner in entries(folder)?.into_iter().filter(|path| path.is_dir()) {
            let language = name_of(&inner);
            if matches!(language.split(['-', '_']).next().map(str::len), Some(2 | 3)) {
                let named = |(name, path)| (format!("{language}/{name}"), path);
                files.extend(template_files(&inner)?.into_iter().map(named));
            } else if template_files(&inner)
                .is_ok_and(|files| files.iter().any(|(name, _)| is_ours(name)))
            {
                return Err(Error::new(format!("{} is not named for a language", inner.display()))
                    .with_hint("name it with a code such as en or es, or move it elsewhere"));
            }
        }
        if files.is_empty() {
            return Err(Error::new(format!("{} holds no templates", folder.display()))
                .with_hint("`merels templates DIR` writes out a set to edit"));
        }
        files.iter().try_fold(Templates::default(), |templates, (name, path)| {
            templates.with_file(name, self.read(path)?)
        })
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// What `folder` holds, in order, without hidden files and editors' locks.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let read = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>();
    let mut paths: Vec<PathBuf> = read().map_err(|cause| unreadable(folder, &cause))?;
    paths.retain(|path| !name_of(path).starts_with(['.', '~']));
    paths.sort();
    Ok(paths)
}

/// Each template's name and path.
fn template_files(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let named = |path: PathBuf| {
        // Windows may have added ".txt".
        let name = name_of(&path).trim_end_matches(".txt").to_owned();
        let is_template = (name.ends_with(".md") || name.ends_with(".ftl")) && name != "readme.md";
        (is_template && !path.is_dir()).then_some((name, path))
    };
    Ok(entries(folder)?.into_iter().filter_map(named).collect())
}

fn is_ours(name: &str) -> bool {
    Templates::built_in().any(|(path, _)| path.rsplit('/').next() == Some(name))
}
