//! The markup that templates write, which docs/templates.md describes.
//!
//! Each line is a paragraph, a `::command`, or the start or end of a `:::block`.

use std::io;

use super::art::ICONS;
use crate::error::Error;
use crate::layout::{Block, Emphasis, GridStyle, Inline, Paragraph, Picture, Style};
use crate::length::Length;
use crate::limits;
use crate::spelling::{fold, shorten, suggest};

/// Ends a command's line, before the number of the template line that it came from.
pub const LINE_MARK: char = '\u{1}';
const COMMANDS: [&str; 5] = ["picture", "lines", "space", "fill", "page"];
const BLOCKS: [&str; 10] =
    ["box", "keep", "header", "aside", "grid", "gallery", "cards", "cell", "table", "footer"];

/// Writes `text` so that it prints exactly as it is.
pub fn escape(text: &str, out: &mut dyn io::Write) -> io::Result<()> {
    let mut escaped = String::with_capacity(text.len() + 8);
    for (at, c) in text.char_indices() {
        if matches!(c, '\\' | '*' | '_' | ':' | '|' | '=')
            || at == 0 && matches!(c, '#' | '>' | '~' | '^' | '-')
        {
            escaped.push('\\');
        }
        escaped.push(if c.is_control() { ' ' } else { c });
    }
    out.write_all(escaped.as_bytes())
}

/// An error, and the template line that it comes from.
pub type Mistake = (Error, usize);

pub fn parse<'a>(
    text: &str,
    pictures: &'a [(String, Picture<'a>)],
) -> Result<Vec<Block<'a>>, Mistake> {
    let mut parser = Parser { lines: text.lines(), pictures, line: 1, pieces: 0 };
    match parser.blocks(0) {
        Ok((blocks, false)) => Ok(blocks.into_iter().flat_map(Part::into_blocks).collect()),
        Ok((_, true)) => Err((
            Error::new("this `:::` closes nothing")
                .with_hint("remove it, or open a block above it"),
            parser.line,
        )),
        Err(error) => Err((error, parser.line)),
    }
}

/// What a block may hold.
enum Part<'a> {
    Block(Block<'a>),
    Cell(Vec<Block<'a>>),
    Row(Vec<Paragraph>),
}

impl<'a> Part<'a> {
    fn into_blocks(self) -> Vec<Block<'a>> {
        match self {
            Self::Block(block) => vec![block],
            Self::Cell(blocks) => vec![Block::Keep(blocks)],
            Self::Row(cells) => cells.into_iter().map(Block::Paragraph).collect(),
        }
    }
}

struct Parser<'t, 'a> {
    lines: std::str::Lines<'t>,
    pictures: &'a [(String, Picture<'a>)],
    line: usize,
    pieces: usize,
}

impl<'a> Parser<'_, 'a> {
    /// Reads up to a closing `:::` or the end, and says whether it was a `:::`.
    fn blocks(&mut self, depth: usize) -> Result<(Vec<Part<'a>>, bool), Error> {
        let mut parts = Vec::new();
        while let Some(line) = self.lines.next() {
            let (line, number) = line.split_once(LINE_MARK).unwrap_or((line, ""));
            self.line = number.parse().unwrap_or(self.line);
            let line = line.trim_matches([' ', '\t']);
            if line.is_empty() {
                continue;
            }
            self.spend(1)?;
            parts.push(if line == ":::" {
                return Ok((parts, true));
            } else if let Some(opening) = line.strip_prefix(":::") {
                self.block(&Words::of(opening, &BLOCKS)?, depth + 1)?
            } else if let Some(command) = line.strip_prefix("::") {
                Part::Block(self.command(&Words::of(command, &COMMANDS)?)?)
            } else if let Some(row) = line.strip_prefix('|') {
                Part::Row(cells(row).into_iter().map(paragraph).collect())
            } else {
                Part::Block(Block::Paragraph(paragraph(line)))
            });
        }
        Ok((parts, false))
    }

    fn spend(&mut self, pieces: usize) -> Result<(), Error> {
        self.pieces += pieces;
        if self.pieces > limits::TEMPLATE_LINES {
            let message = format!(
                "this template writes more than the limit of {} lines",
                limits::TEMPLATE_LINES
            );
            return Err(Error::new(message).with_hint("look for a loop that runs too long"));
        }
        Ok(())
    }

    fn command(&mut self, words: &Words<'_>) -> Result<Block<'a>, Error> {
        words.allow(if words.name == "picture" { &["size"] } else { &[] })?;
        Ok(match words.name {
            "picture" => {
                let name = fold(words.subject);
                let (_, picture) =
                    self.pictures.iter().find(|(known, _)| *known == name).ok_or_else(|| {
                        let hint =
                            suggest(&name, self.pictures.iter().map(|(known, _)| known.as_str()));
                        Error::new(format!(
                            "this sheet has no picture `{}`",
                            shorten(words.subject)
                        ))
                        .with_hint(hint)
                    })?;
                Block::Picture(picture, words.length("size")?.map(|size| size.max(30.0)))
            }
            "lines" => {
                let count = if words.subject.is_empty() { 1 } else { count(words.subject)? };
                self.spend(count)?;
                Block::Lines(count)
            }
            "space" => Block::Space,
            "fill" => Block::Fill,
            _ => Block::PageBreak,
        })
    }

    fn block(&mut self, words: &Words<'_>, depth: usize) -> Result<Part<'a>, Error> {
        if depth > limits::TEMPLATE_NESTING {
            let message =
                format!("blocks are nested past the limit of {}", limits::TEMPLATE_NESTING);
            return Err(Error::new(message).with_hint("close each block with a line of `:::`"));
        }
        let is_grid = matches!(words.name, "grid" | "gallery" | "cards");
        words.allow(if is_grid {
            &["columns", "narrowest"]
        } else if words.name == "table" {
            &["widths"]
        } else {
            &[]
        })?;
        let opened_at = self.line;
        let (parts, is_closed) = self.blocks(depth)?;
        let closed_at = std::mem::replace(&mut self.line, opened_at);
        if !is_closed {
            return Err(Error::new(format!("this `:::{}` is never closed", words.name))
                .with_hint("end it with a line of `:::`"));
        }
        let blocks = |parts: Vec<Part<'a>>| parts.into_iter().flat_map(Part::into_blocks).collect();
        let part = Part::Block(match words.name {
            "cell" => {
                self.line = closed_at;
                return Ok(Part::Cell(blocks(parts)));
            }
            "box" => Block::Boxed(blocks(parts)),
            "keep" => Block::Keep(blocks(parts)),
            "header" => Block::Header(blocks(parts)),
            "aside" => Block::Aside(blocks(parts)),
            "footer" => Block::Footer(blocks(parts)),
            "table" => {
                let widths =
                    words.option("widths").into_iter().flat_map(|widths| widths.split(','));
                let shares = widths
                    .map(|share| count(share).map(|share| share as f64))
                    .collect::<Result<_, _>>()?;
                let row = |part| match part {
                    Part::Row(cells) if cells.len() <= 100 => Ok(cells),
                    _ => Err(Error::new("a table holds only rows of up to 100 cells")
                        .with_hint("write each row like | one | two |")),
                };
                Block::Table(shares, parts.into_iter().map(row).collect::<Result<_, _>>()?)
            }
            name => {
                let style = GridStyle {
                    columns: words.option("columns").map_or(Ok(2), count)?,
                    narrowest: words.length("narrowest")?.unwrap_or(if name == "gallery" {
                        70.0
                    } else {
                        130.0
                    }),
                    cut_lines: name == "cards",
                    holds_pictures: name == "gallery",
                };
                let cell =
                    |part| if let Part::Cell(blocks) = part { blocks } else { part.into_blocks() };
                Block::Grid(style, parts.into_iter().map(cell).collect())
            }
        });
        self.line = closed_at;
        Ok(part)
    }
}

fn count(text: &str) -> Result<usize, Error> {
    let number = text.trim().parse().ok().filter(|number| (1..=100).contains(number));
    number.ok_or_else(|| {
        Error::new(format!("`{}` is not a count", shorten(text)))
            .with_hint("write a whole number from 1 to 100")
    })
}

/// `name subject key=value key=value`.
struct Words<'t> {
    name: &'static str,
    subject: &'t str,
    options: Vec<(String, &'t str)>,
}

impl<'t> Words<'t> {
    fn of(line: &'t str, known: &[&'static str]) -> Result<Self, Error> {
        let (typed, rest) = line.trim().split_once([' ', '\t']).unwrap_or((line.trim(), ""));
        let name = known.iter().find(|name| name.eq_ignore_ascii_case(typed)).ok_or_else(|| {
            let hint = match COMMANDS
                .iter()
                .map(|name| ("::", name))
                .chain(BLOCKS.iter().map(|name| (":::", name)))
                .find(|(_, name)| **name == typed)
            {
                Some((colons, name)) => format!("write `{colons}{name}`"),
                None => suggest(typed, known.iter().copied()),
            };
            Error::new(format!("unknown block `{}`", shorten(typed))).with_hint(hint)
        })?;
        // A value runs up to the next key, so that `size=2 in` may hold a space.
        let pieces: Vec<&str> = rest.split('=').collect();
        let split = |piece: &'t str| piece.trim().rsplit_once(' ').unwrap_or(("", piece.trim()));
        let value = |index: usize| {
            if index + 1 < pieces.len() { split(pieces[index]).0 } else { pieces[index] }.trim()
        };
        let options = (1..pieces.len())
            .map(|index| (fold(split(pieces[index - 1]).1), value(index)))
            .collect();
        Ok(Self { name, subject: value(0), options })
    }

    fn allow(&self, keys: &[&str]) -> Result<(), Error> {
        let stray = Some(self.subject)
            .filter(|subject| !subject.is_empty() && !matches!(self.name, "picture" | "lines"));
        match self
            .options
            .iter()
            .map(|(key, _)| key.as_str())
            .find(|key| !keys.contains(key))
            .or(stray)
        {
            None => Ok(()),
            Some(key) => {
                let hint = if keys.is_empty() {
                    "it takes no options".to_owned()
                } else {
                    suggest(key, keys.iter().copied())
                };
                Err(Error::new(format!("`{}` has no option `{}`", self.name, shorten(key)))
                    .with_hint(hint))
            }
        }
    }

    fn option(&self, key: &str) -> Option<&'t str> {
        self.options.iter().find(|(known, _)| known == key).map(|(_, value)| *value)
    }

    fn length(&self, key: &str) -> Result<Option<f64>, Error> {
        self.option(key).map(|text| text.parse().map(Length::pt)).transpose()
    }
}

/// Splits a table's row at each `|` that is not escaped.
fn cells(row: &str) -> Vec<&str> {
    let mut is_escaped = false;
    let at_bar = |c: char| {
        let was_escaped = std::mem::replace(&mut is_escaped, false);
        is_escaped = c == '\\' && !was_escaped;
        c == '|' && !was_escaped
    };
    row.split_terminator(at_bar).map(|cell| cell.trim_matches(' ')).collect()
}

fn paragraph(line: &str) -> Paragraph {
    let (centred, line) = line.strip_prefix("^ ").map_or((false, line), |rest| (true, rest));
    let prefixes = [
        ("# ", Style::Title),
        ("## ", Style::Heading),
        ("### ", Style::Heading),
        ("> ", Style::Lead),
        ("~ ", Style::Small),
    ];
    let styled =
        prefixes.into_iter().find_map(|(prefix, style)| Some((style, line.strip_prefix(prefix)?)));
    let (style, line) = styled.unwrap_or((Style::Body, line));
    let inlines = match line.strip_prefix("- ") {
        Some(item) => inlines(&format!("==•== {item}")),
        None => inlines(line),
    };
    Paragraph { style, centred, inlines }
}

fn inlines(line: &str) -> Vec<Inline> {
    let (mut inlines, mut emphasis, mut rest) = (Vec::<Inline>::new(), Emphasis::default(), line);
    while let Some(c) = rest.chars().next() {
        // Most text is letters, which need no looking at one by one.
        let letters = rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len());
        if let Some(Inline::Text(text, same)) = inlines.last_mut()
            && letters > 0
            && *same == emphasis
        {
            text.push_str(&rest[..letters]);
            rest = &rest[letters..];
            continue;
        }
        let underscores = rest.len() - rest.trim_start_matches('_').len();
        if let Some(after) = rest.strip_prefix("**") {
            (emphasis.bold, rest) = (!emphasis.bold, after);
        } else if let Some(after) = rest.strip_prefix("==") {
            (emphasis.accent, rest) = (!emphasis.accent, after);
        } else if underscores >= 3 {
            inlines.push(Inline::Blank(underscores.min(100) as u8));
            rest = &rest[underscores..];
        } else if let Some((symbol, after)) = rest.strip_prefix(':').and_then(symbol) {
            inlines.push(symbol);
            rest = after;
        } else {
            rest = &rest[c.len_utf8()..];
            let escaped =
                rest.chars().next().filter(|next| c == '\\' && next.is_ascii_punctuation());
            rest = &rest[usize::from(escaped.is_some())..];
            let c = escaped.unwrap_or(if c.is_control() { ' ' } else { c });
            match inlines.last_mut() {
                // Runs of spaces, which a template's `if`s leave behind, print as one.
                Some(Inline::Text(text, _)) if c == ' ' && text.ends_with(' ') => {}
                Some(Inline::Text(text, same)) if *same == emphasis => text.push(c),
                _ => inlines.push(Inline::Text(c.to_string(), emphasis)),
            }
        }
    }
    inlines
}

/// Reads the rest of a `:name:`.
fn symbol(text: &str) -> Option<(Inline, &str)> {
    let end = text.bytes().take(16).position(|byte| byte == b':')?;
    let inline = match &text[..end] {
        "br" => Inline::LineBreak,
        "push" => Inline::Push,
        "page" => Inline::PageNumber,
        name => Inline::Icon((*ICONS.iter().find(|icon| **icon == name)?).to_owned()),
    };
    Some((inline, &text[end + 1..]))
}
