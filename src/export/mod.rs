//! One display list to SVG, PDF and PNG. Exporters make no decisions of layout.

mod pdf;
mod png;
mod svg;

use crate::display::Page;
use crate::error::{Error, Result};

/// Finished pages, ready to save in any format. The same pages always give the same bytes.
#[derive(Debug, Clone)]
pub struct Document {
    pub(crate) title: String,
    pub(crate) pages: Vec<Page>,
}

impl Document {
    /// The title that a PDF viewer shows.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The number of pages. There is at least one.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// All the pages as a tagged PDF (PDF/UA-1) at true scale.
    ///
    /// # Errors
    /// Only if a library that writes the file fails.
    pub fn to_pdf(&self) -> Result<Vec<u8>> {
        pdf::write(self)
            .map_err(|cause| Error::new(format!("the PDF could not be written: {cause}")))
    }

    /// One page, counted from 0, as an SVG measured in millimetres.
    ///
    /// # Errors
    /// If there is no such page.
    pub fn to_svg(&self, page: usize) -> Result<String> {
        Ok(svg::write(&self.title, self.page(page)?, &page_mark(page)))
    }

    /// One page, counted from 0, as a PNG of 150 dots to the inch.
    ///
    /// # Errors
    /// If there is no such page.
    pub fn to_png(&self, page: usize) -> Result<Vec<u8>> {
        png::write(self.page(page)?, page_mark(page))
            .map_err(|cause| Error::new(format!("the PNG could not be written: {cause}")))
    }

    /// Which page, counted from 0, an SVG or PNG from merels holds. It is `None` for any other file.
    pub fn page_of(file: &[u8]) -> Option<usize> {
        let head = String::from_utf8_lossy(&file[..file.len().min(300)]).into_owned();
        head.split_once(PAGE_MARK)?.1.split('.').next()?.parse::<usize>().ok()?.checked_sub(1)
    }

    fn page(&self, index: usize) -> Result<&Page> {
        self.pages.get(index).ok_or_else(|| {
            Error::new(format!("there is no page {index} in {} pages", self.pages.len()))
        })
    }
}

const PAGE_MARK: &str = "merels page ";

/// Lets a program tell the leftover pages of a longer document from files that are not ours.
fn page_mark(page: usize) -> String {
    format!("{PAGE_MARK}{}.", page + 1)
}

/// What a library may fail with.
type Failure = Box<dyn std::error::Error>;

/// To three decimal places, which is finer than any printer, and never minus zero.
fn rounded(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0 + 0.0
}
