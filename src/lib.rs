//! merels
mod board;
mod cache;
mod catalog;
mod check;
mod display;
mod error;
mod export;
mod layout;
mod length;
mod limits;
mod parallel;
mod points;
mod puzzle;
mod rules;
mod solve;
mod source;
mod spelling;
mod templates;
#[cfg(test)]
mod testing;
mod words;
pub use catalog::{Catalog, Class, Game, Pupil, PuzzleFile};
pub use error::{Error, Result};
pub use source::Source;
