//! A class list: a name on each line, or a spreadsheet's CSV export.

use super::table::{Row, split};
use crate::error::{Error, Result};
use crate::limits;
use crate::source::Source;
use crate::spelling::{fold, shorten, suggest};
use crate::task::Level;

/// One pupil, and anything that their sheets need.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pupil {
    /// The name as it was typed.
    pub name: String,
    /// Their own level, if the list gives one.
    pub level: Option<Level>,
    /// Their own language, such as `es`, if the list gives one.
    pub language: Option<String>,
    /// Whether they need large print, if the list says.
    pub large_print: Option<bool>,
    line: usize,
}

/// The pupils of a class list, in its order.
#[derive(Debug, Clone)]
pub struct Class {
    source: Source,
    pupils: Vec<Pupil>,
    ignored: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Column {
    Name,
    FirstName,
    LastName,
    Level,
    Language,
    LargePrint,
    Other,
}

const HEADINGS: [(Column, &str); 6] = [
    (
        Column::Name,
        "name names fullname pupil pupils pupilname pupilsname \
         student students studentname studentsname child childsname learner \
         nombre nombres nombrecompleto alumno alumna alumnos estudiante",
    ),
    (Column::FirstName, "first firstname givenname forename"),
    (Column::LastName, "last lastname surname familyname apellido apellidos"),
    (Column::Level, "level difficulty nivel"),
    (Column::Language, "lang language idioma lengua"),
    (Column::LargePrint, "largeprint large letragrande"),
];

impl Column {
    fn named(heading: &str) -> Self {
        let word = fold(heading).replace('-', "");
        let known = HEADINGS.iter().find(|(_, words)| words.split(' ').any(|known| known == word));
        known.map_or(Self::Other, |(column, _)| *column)
    }

    fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::FirstName | Self::LastName)
    }
}

fn is_header(row: &Row) -> bool {
    row.cells.iter().any(|cell| Column::named(cell).is_name())
}

impl Class {
    /// Reads a class list. docs/formats.md lists the shapes that it may take.
    ///
    /// # Errors
    /// With the line of anything that could be read two ways.
    pub fn read(source: &Source) -> Result<Self> {
        let mut class = Self { source: source.clone(), pupils: Vec::new(), ignored: Vec::new() };
        let (delimiter, rows) = split(source.text());
        // A title may stand above the header.
        let header = rows
            .iter()
            .take(10)
            .enumerate()
            .filter(|(_, row)| is_header(row))
            .max_by_key(|(_, row)| row.cells.len());
        let (columns, body) = match header {
            Some((index, header)) => (class.columns_from_header(header)?, &rows[index + 1..]),
            None => (class.columns_from_contents(&rows, delimiter)?, &rows[..]),
        };
        // A long export may repeat its header on each page.
        for row in
            body.iter().filter(|row| header.is_none_or(|(_, header)| header.cells != row.cells))
        {
            let pupil = pupil(row, &columns, delimiter)
                .map_err(|error| source.place_on_line(error, row.line))?;
            class.pupils.push(pupil);
        }
        if !(1..=limits::COPIES).contains(&class.pupils.len()) {
            let message = format!("{} lists {} pupils", source.name(), class.pupils.len());
            return Err(Error::new(message).with_hint(format!(
                "write one name on each line, up to the limit of {}",
                limits::COPIES
            )));
        }
        Ok(class)
    }

    /// The pupils. There is at least one.
    pub fn pupils(&self) -> &[Pupil] {
        &self.pupils
    }

    /// The headings of columns that mean nothing to merels.
    pub fn ignored_columns(&self) -> &[String] {
        &self.ignored
    }

    pub(crate) fn first_pair(&self) -> Self {
        let pupils = self.pupils.iter().take(2).cloned().collect();
        Self { source: self.source.clone(), pupils, ignored: Vec::new() }
    }

    /// Places an error on a pupil's line.
    pub(crate) fn blame(&self, pupil: &Pupil, error: Error) -> Error {
        self.source.place_on_line(error, pupil.line)
    }

    fn columns_from_header(&mut self, header: &Row) -> Result<Vec<Column>> {
        let mut columns: Vec<Column> = Vec::new();
        for heading in &header.cells {
            let column = Column::named(heading);
            let is_slip = |known: &&str| {
                strsim::damerau_levenshtein(&fold(&shorten(heading)), &fold(known)) == 1
            };
            let refuse = |message: String, hint: String| {
                self.source.place_on_line(Error::new(message).with_hint(hint), header.line)
            };
            if column != Column::Other && columns.contains(&column) {
                return Err(refuse(
                    format!("the column `{heading}` is repeated"),
                    "keep one of the two".to_owned(),
                ));
            }
            if column == Column::Other {
                if let Some(meant) =
                    ["level", "lang", "language", "large_print"].iter().find(|known| is_slip(known))
                {
                    return Err(refuse(
                        format!("unknown column `{heading}`"),
                        suggest(heading, [*meant]),
                    ));
                }
                if !heading.is_empty() {
                    self.ignored.push(heading.clone());
                }
            }
            columns.push(column);
        }
        // With both parts of the name in columns of their own, a column for the whole adds nothing.
        if columns.contains(&Column::Name) && columns.contains(&Column::FirstName) {
            for column in &mut columns {
                if matches!(column, Column::FirstName | Column::LastName) {
                    *column = Column::Other;
                }
            }
        }
        Ok(columns)
    }

    /// With no header, each column is known by what it holds.
    fn columns_from_contents(&self, rows: &[Row], delimiter: u8) -> Result<Vec<Column>> {
        let mut columns = Vec::new();
        for index in 0..rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(50) {
            let filled = || rows.iter().filter(|row| !row.cell(index).is_empty());
            let mostly = |fits: fn(&str) -> bool| {
                2 * filled().filter(|row| fits(row.cell(index))).count() >= filled().count()
            };
            let named = columns.contains(&Column::Name);
            let column = match filled().next() {
                None => Column::Other,
                _ if filled().all(|row| !row.cell(index).contains(char::is_alphabetic))
                    && !named
                    && rows.iter().all(|row| row.cells.len() > 1) =>
                {
                    Column::Other
                }
                _ if !named => Column::Name,
                _ if mostly(|cell| cell.parse::<Level>().is_ok()) => Column::Level,
                _ if mostly(|cell| matches!(language(cell).as_str(), "en" | "es")) => {
                    Column::Language
                }
                _ if mostly(|cell| cell.contains(char::is_alphabetic) && switch(cell).is_ok()) => {
                    Column::LargePrint
                }
                _ if columns.last() == Some(&Column::Name)
                    && mostly(|cell| cell.contains(char::is_alphabetic)) =>
                {
                    Column::LastName
                }
                Some(row) => {
                    let error = Error::new(format!(
                        "it is not clear what `{}` is",
                        shorten(row.cell(index))
                    ))
                    .with_hint(format!(
                        "add a first line that names the columns, like name{0}level{0}lang",
                        char::from(delimiter)
                    ));
                    return Err(self.source.place_on_line(error, row.line));
                }
            };
            columns.push(column);
        }
        Ok(columns)
    }
}

fn pupil(row: &Row, columns: &[Column], delimiter: u8) -> Result<Pupil> {
    let raw = |wanted| {
        columns.iter().position(|column| *column == wanted).map_or("", |index| row.cell(index))
    };
    let cell = |wanted| Some(raw(wanted).trim()).filter(|cell| !cell.is_empty());
    let is_list_of_names =
        columns.iter().all(|column| matches!(column, Column::Name | Column::LastName));
    let name = if columns == [Column::Name] && delimiter == b','
        || is_list_of_names && raw(Column::LastName).starts_with(' ')
    {
        row.cells.join(",")
    } else if row.cells.len() > columns.len() {
        return Err(Error::new("this row has more cells than the header")
            .with_hint("put a name that holds a comma in quotes"));
    } else {
        [Column::Name, Column::FirstName, Column::LastName]
            .into_iter()
            .filter_map(cell)
            .collect::<Vec<_>>()
            .join(" ")
    };
    if name.trim_end().contains('\n') && name.lines().count() > 2 {
        return Err(Error::new("a quotation mark is opened here and not closed")
            .with_hint("close it, or remove it"));
    }
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    if !(1..=limits::NAME_CHARS).contains(&name.chars().count()) {
        let message = format!("a pupil's name has from 1 to {} characters", limits::NAME_CHARS);
        return Err(Error::new(message).with_hint("give each row one name, or remove the row"));
    }
    Ok(Pupil {
        name,
        level: cell(Column::Level).map(str::parse).transpose()?,
        language: cell(Column::Language).map(language),
        large_print: cell(Column::LargePrint).map(switch).transpose()?,
        line: row.line,
    })
}

fn language(cell: &str) -> String {
    match fold(cell).split('-').next().unwrap_or_default() {
        "english" | "ingles" => "en",
        "spanish" | "espanol" | "castellano" => "es",
        code => code,
    }
    .to_owned()
}

fn switch(cell: &str) -> Result<bool> {
    match fold(cell).as_str() {
        "yes" | "y" | "true" | "t" | "1" | "x" | "si" | "verdadero" | "large" | "large-print" => {
            Ok(true)
        }
        "no" | "n" | "false" | "f" | "0" | "falso" => Ok(false),
        _ if cell.contains(['✓', '✔']) => Ok(true),
        _ if cell == "-" => Ok(false),
        _ => Err(Error::new(format!("`{}` is neither yes nor no", shorten(cell)))
            .with_hint("for large print write yes, no or nothing")),
    }
}
