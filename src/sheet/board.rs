//! The board to play on, and the small boards that show its rows.

use kurbo::Size;
use serde_json::json;

use super::art::{Border, Lines, Scene};
use super::press::Press;
use super::{Printer, Printout, tiles};
use crate::catalog::Game;
use crate::display::{Colour, Frame, Page, Pen};
use crate::error::{Error, Result};
use crate::layout::{Picture, Room};
use crate::length::Length;
use crate::points::PointSet;
use crate::rules::BySide;
use crate::words::{Naming, Narrator, say};

/// How to print a board.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct BoardOptions {
    /// The width of its outermost lines, if not the game's own.
    pub size: Option<Length>,
    /// Whether to spread it over as many pages as it needs.
    pub tile: bool,
    /// Whether to name its points.
    pub labels: bool,
    /// How to draw its lines.
    pub lines: Lines,
    /// A border to colour in.
    pub border: Option<Border>,
    /// Several small boards, as large as will fit, in place of one at true scale.
    pub per_page: Option<usize>,
    /// The width of the counters that will be used, to check that they fit between the points.
    pub counter: Option<Length>,
}

impl Printer {
    /// The board at true scale. It is never shrunk to fit.
    ///
    /// # Errors
    /// If it is too large for the paper, with the largest size that fits.
    pub fn board(&mut self, game: &Game, options: &BoardOptions) -> Result<Printout> {
        let press = self.press(game)?;
        let size = options.size.unwrap_or(game.size()).checked()?;
        if size.mm() < 15.0 {
            return Err(Error::new("a board under 1.5 cm wide is too small to play on")
                .with_hint("check the size and its unit"));
        }
        let pages = match options.per_page {
            Some(count) => small_boards(&press, options, count)?,
            None if options.tile => tiles::print(&press, options, size.pt())?,
            None => print(&press, options, "")?,
        };
        Ok(Printout {
            notes: self.crowding(game, size, options.counter)?,
            ..press.document("board", pages).into()
        })
    }

    /// Every row on a small board of its own or, if `blank`, more empty boards than there are rows.
    ///
    /// # Errors
    /// See [`Printer`].
    pub fn win_lines(&mut self, game: &Game, blank: bool) -> Result<Printout> {
        let press = self.press(game)?;
        let (mut form, artist) = (press.form(), press.artist());
        let (rows, groups) = (game.row_ids().count(), game.rows_by_direction());
        let columns = match (blank, groups.iter().map(|(_, rows)| rows.len()).max()) {
            _ if press.theme().large_print => 2,
            (true, _) => {
                if rows < 11 {
                    3
                } else {
                    4 + usize::from(rows > 18)
                }
            }
            (false, longest) => match longest.unwrap_or(0) {
                0..=3 => 3,
                5 | 6 | 10 => 5 + usize::from(groups.len() > 2),
                _ => 4,
            },
        };
        let mut number = 0;
        let mut entry = |row: &[u8; 3]| {
            number += 1;
            let row = PointSet::from_iter(row);
            let scene = Scene {
                rows: vec![row],
                labels: columns < 5,
                ..Scene::of(BySide([PointSet::EMPTY, row]))
            };
            json!({ "number": number, "points": press.narrator().row(row), "picture": form.picture(artist.picture(scene)) })
        };
        let group = |(direction, rows): &(_, Vec<_>)| json!({ "direction": Narrator::direction(*direction), "rows": rows.iter().map(&mut entry).collect::<Vec<_>>() });
        let groups: Vec<_> = groups.iter().map(group).collect();
        // The number of boards must not give the number of rows away.
        let blanks = (rows + 2).max(9).next_multiple_of(columns);
        form.set("groups", groups)
            .set("blank", blank)
            .set("blanks", blanks)
            .set("columns", columns);
        form.name_picture("empty-board", artist.picture(Scene::default()));
        Ok(press.publish("win-lines", &form)?.into())
    }
}

/// The board page. `owners` is who it is for, in a pack.
pub fn print(press: &Press, options: &BoardOptions, owners: &str) -> Result<Vec<Page>> {
    let (artist, theme, paper) = (press.artist(), press.theme(), press.typesetter().paper);
    let draw = |width: f64| -> Result<Frame> {
        let (board, _) = artist.playing_board(
            width,
            options.labels || press.narrator().needs_labels(),
            options.lines,
        )?;
        let pen = Pen::new(1.4 * theme.hairline(), Colour::BLACK);
        Ok(match options.border {
            Some(border) => border.surround(board, paper.printable().width(), pen),
            None => board,
        })
    };
    let size = options.size.unwrap_or(press.game.size());
    let mut form = press.form();
    form.set("rules", press.rules(Naming::StartMarks))
        .set("owners", owners)
        .set("reminder_apart", theme.large_print);
    form.name_picture("board", Picture::true_scale(artist.playing_board_alt(), draw(size.pt())?));
    form.name_picture("scale-bars", artist.scale_bars());
    let mut outcome = press.try_print("board", &form)?;
    // A board keeps its size, so the reminder makes way for a border or for long rules.
    if outcome.is_err() && (options.border.is_some() || size <= press.game.size()) {
        outcome = press.try_print("board", form.set("reminder_apart", true))?;
    }
    outcome.map_err(|room| {
        let fits = |width: f64| {
            draw(width).is_ok_and(|frame| {
                frame.size.width <= room.width && frame.size.height <= room.height
            })
        };
        too_large(size, largest(room, fits), &paper.to_string())
    })
}

fn largest(room: Size, fits: impl Fn(f64) -> bool) -> Length {
    let (mut fitting, mut too_wide) = (0.0, room.width);
    while too_wide - fitting > 0.05 {
        let middle = f64::midpoint(fitting, too_wide);
        *if fits(middle) { &mut fitting } else { &mut too_wide } = middle;
    }
    Length::from_pt(fitting)
}

fn too_large(size: Length, largest: Length, paper: &str) -> Error {
    let (centimetres, inches) =
        (largest.mm().floor() / 10.0, (largest.inches() * 10.0).floor() / 10.0);
    let wanted = format!(
        "a board {:.1} cm ({:.1} in) wide does not fit on {paper} paper",
        size.mm() / 10.0,
        size.inches()
    );
    if centimetres < 1.0 {
        return Error::new(wanted)
            .with_hint("use larger paper, or add --tile to spread it over several pages");
    }
    Error::new(format!("{wanted}; the largest that fits is {centimetres} cm ({inches} in)"))
        .with_hint(format!("use --size {centimetres}cm or larger paper, or add --tile to spread it over several pages"))
}

fn small_boards(press: &Press, options: &BoardOptions, count: usize) -> Result<Vec<Page>> {
    if !(2..=30).contains(&count) {
        return Err(Error::new(format!("a page cannot hold {count} small boards"))
            .with_hint("ask for 2 to 30"));
    }
    let (artist, body) = (press.artist(), press.typesetter().paper.body());
    // The board's width and height, as shares of its longer side.
    let shape = press.game.board.bounds.size() / press.game.board.bounds.size().max_side();
    let across = |width: f64| width / (shape.width + 0.25).min(1.0);
    let each = |columns: usize| {
        let down = ((body.height() - 110.0) / count.div_ceil(columns) as f64 - 22.0)
            / (shape.height + 0.25).min(1.0);
        across(body.width() / columns as f64 - 22.0).min(down)
    };
    let columns = (1..=count).max_by(|&a, &b| each(a).total_cmp(&each(b))).unwrap_or(1);
    let draw = move |room: Room| {
        let canvas = artist.canvas(
            across(room.size).min(each(columns)).max(30.0),
            options.labels,
            options.lines,
        )?;
        Scene::of(press.game.rules.options.start).draw(
            &press.game.board,
            &canvas,
            press.typesetter(),
        )
    };
    let mut form = press.form();
    form.set("count", count).set("columns", columns);
    form.name_picture(
        "board",
        Picture::new(
            say!(press.narrator(), "title", sheet = "board", game = press.narrator().name()),
            draw,
        ),
    );
    press.print("small-boards", &form)
}
