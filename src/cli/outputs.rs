//! The files that a command writes, and those that it must leave alone.

use std::fs;
use std::path::{Path, PathBuf};

use merels::{Document, Error, Result};

use super::atomic;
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

/// Makes a file's bytes when it is about to be written, so that they are not all held at once.
type Content<'a> = Box<dyn FnOnce() -> Result<Vec<u8>> + Send + 'a>;

/// Files that are ready to be written.
#[derive(Default)]
pub struct Outputs<'a> {
    files: Vec<(PathBuf, Content<'a>)>,
    /// Later pages of an earlier, longer document of the same name.
    stale: Vec<PathBuf>,
}

impl<'a> Outputs<'a> {
    pub fn add(&mut self, path: PathBuf, bytes: Vec<u8>) {
        self.files.push((path, Box::new(|| Ok(bytes))));
    }

    /// A document in the format that `path` names: one PDF, or one file for each page.
    pub fn of_document(path: &Path, document: &'a Document) -> Result<Self> {
        let mut outputs = Self::default();
        let draw = match Format::of(path)? {
            Format::Pdf => {
                outputs.add(path.to_owned(), document.to_pdf()?);
                return Ok(outputs);
            }
            Format::Svg => {
                |document: &Document, page| document.to_svg(page).map(String::into_bytes)
            }
            Format::Png => Document::to_png,
        };
        for page in 0..document.page_count() {
            let own = page_path(path, page);
            // The user named only the first page's file, and may not expect to lose another.
            if page > 0 && own.exists() && !is_our_page(&own, page) {
                let (own, number) = (own.display(), page + 1);
                return Err(Error::new(format!("page {number} would overwrite {own}"))
                    .with_hint("move that file, or choose another name with -o"));
            }
            outputs.files.push((own, Box::new(move || draw(document, page))));
        }
        let later = (document.page_count()..).map(|page| (page_path(path, page), page));
        let ours = later.take_while(|(path, page)| is_our_page(path, *page));
        outputs.stale.extend(ours.map(|(path, _)| path));
        Ok(outputs)
    }

    pub fn extend(&mut self, other: Self) {
        self.files.extend(other.files);
        self.stale.extend(other.stale);
    }

    pub fn len(&self) -> usize {
        self.files.len()
    }

    /// Writes all the files, or none.
    pub fn commit(self, inputs: &Inputs) -> Result<()> {
        for (path, _) in &self.files {
            check_destination(path, inputs)?;
        }
        atomic::write_all(self.files.into_iter().map(|(path, content)| Ok((path, content()?))))?;
        for path in self.stale.iter().filter(|path| !inputs.contains(path)) {
            // A leftover page is harmless beside a failure once the rest has succeeded.
            let _ = fs::remove_file(path);
        }
        Ok(())
    }
}

fn page_path(first: &Path, page: usize) -> PathBuf {
    if page == 0 { first.to_owned() } else { with_suffix(first, &(page + 1).to_string()) }
}

/// Whether merels wrote this file as this page, counted from 0, by the mark near its start.
fn is_our_page(path: &Path, page: usize) -> bool {
    let has_mark = |bytes: Vec<u8>| {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(300)]);
        start.contains(&format!("merels page {}.", page + 1))
    };
    path.is_file() && fs::read(path).is_ok_and(has_mark)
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
