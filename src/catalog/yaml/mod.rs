//! The one YAML loader.
//!
//! `serde_yaml` parses the text into a [`tree`], within limits. Our own [`de`]serializer then
//! fills the typed structures from that tree, which is what lets keys ignore case, lists do
//! without brackets, and every value remember its place.

mod de;
mod tree;
mod types;

use serde::de::DeserializeOwned;

use crate::error::{Error, Fault, Result};
use crate::limits;
use crate::source::{Source, straighten_quotes};

pub use types::Entries;

/// A YAML file, kept so that later faults can be placed in it.
#[derive(Debug, Clone)]
pub struct File {
    source: Source,
    /// Whether it is ours, and so needs none of the care that makes reading slow.
    is_built_in: bool,
}

impl File {
    pub fn new(source: &Source) -> Self {
        let text = straighten_quotes(
            source.text(),
            &[':', ',', '[', '{', '-'],
            &[',', ']', '}', ':', '#'],
        );
        Self { source: Source::trusted(source.name(), &text), is_built_in: false }
    }

    pub fn built_in(name: &str, text: &str) -> Self {
        Self { source: Source::trusted(name, text), is_built_in: true }
    }

    /// Reads the file as a `T`, whose spots will carry the number `file`.
    pub fn read<T: DeserializeOwned>(&self, file: u32) -> Result<T> {
        let root = if self.is_built_in {
            tree::parse_plain(self.source.text(), file)
        } else {
            self.check_brackets()?;
            tree::parse(self.source.text(), file)
        };
        let root = root.map_err(|error| self.explain(&error))?;
        if root.is_empty() {
            let name = self.source.name();
            return Err(Error::new(format!("{name} is empty"))
                .with_hint("docs/formats.md shows what it should hold"));
        }
        T::deserialize(&root).map_err(|fault| self.locate(fault.or_at(root.spot)))
    }

    /// Gives a fault its line and column.
    pub fn locate(&self, fault: Fault) -> Error {
        match fault.spot.and_then(|spot| tree::offset_of(self.source.text(), spot.node)) {
            Some(start) => self.underline(fault.error, start),
            None => fault.error,
        }
    }

    fn underline(&self, error: Error, start: usize) -> Error {
        let rest = self.source.text().get(start..).unwrap_or_default();
        let stops: &[char] =
            if rest.starts_with(['[', '{']) { &['\n'] } else { &['\n', ',', ']', '}', ':', '#'] };
        let word = rest.split(stops).next().unwrap_or_default().trim_end();
        self.source.place(error, start..start + word.len())
    }

    /// The parser takes quadratic time over open brackets, so they are counted first.
    fn check_brackets(&self) -> Result<()> {
        let mut depth = 0_usize;
        let mut previous = b'\n';
        let (mut in_comment, mut quote) = (false, None);
        for (at, byte) in self.source.text().bytes().enumerate() {
            match byte {
                b'\n' => (in_comment, quote) = (false, None),
                b'#' if previous.is_ascii_whitespace() && quote.is_none() => in_comment = true,
                b'"' | b'\'' if quote == Some(byte) => quote = None,
                b'"' | b'\'' if quote.is_none() && b" [{,".contains(&previous) => {
                    quote = Some(byte);
                }
                b'[' | b'{' => depth += usize::from(!in_comment),
                b']' | b'}' if !in_comment && (quote.is_none() || depth < 8) => {
                    depth = depth.saturating_sub(1);
                }
                _ => {}
            }
            if depth > 4 * limits::NESTING {
                return Err(self.source.place(tree::too_deep(), at..at + 1));
            }
            previous = byte;
        }
        Ok(())
    }

    /// Rewrites the parser's complaint in the author's terms.
    fn explain(&self, failure: &tree::Failure) -> Error {
        let text = self.source.text();
        let start = text.floor_char_boundary(failure.offset);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let indent = text[line_start..].split(|c| c != ' ' && c != '\t').next().unwrap_or_default();
        if let Some(tab) = indent.find('\t') {
            let error = Error::new("this line is indented with a tab")
                .with_hint("indent with spaces: how wide a tab is depends on the editor");
            return self.source.place(error, line_start + tab..line_start + tab + 1);
        }
        self.underline(failure.error.clone(), start)
    }
}
