//! The smaller sheets: scores, design your own, history, and pictures of one position or board.

use std::sync::Arc;

use kurbo::{BezPath, Circle, Point, Shape};
use serde_json::json;

use super::art::{Lines, Scene};
use super::press::Press;
use super::{Printer, Printout};
use crate::catalog::Game;
use crate::check::{Query, Report};
use crate::display::{Frame, Page, Role};
use crate::error::Result;
use crate::export::Document;
use crate::layout::Picture;
use crate::length::Length;
use crate::points::PointSet;
use crate::puzzle::Answer;
use crate::rules::{BySide, Ending};
use crate::spelling::stable_hash;
use crate::words::{Narrator, say};

/// A board for a screen, and where to click on it.
#[derive(Debug, Clone, serde::Serialize)]
#[non_exhaustive]
pub struct Diagram {
    /// The picture, which scales to any size.
    pub svg: String,
    /// What it shows, in words.
    pub alt: String,
    /// Each point's name, and its place as shares of the picture's width and height from the top left.
    pub points: Vec<(String, f64, f64)>,
    /// A counter's radius, as a share of the picture's width.
    pub radius: f64,
}

impl Printer {
    /// A sheet for keeping score, who started, and the moves of one game.
    ///
    /// # Errors
    /// See [`Printer`].
    pub fn record(&mut self, game: &Game) -> Result<Printout> {
        let press = self.press(game)?;
        Ok(press.document("record", record(&press, "")?).into())
    }

    /// A sheet on which pupils design a game of their own, with `game` as the example.
    ///
    /// # Errors
    /// See [`Printer`].
    pub fn design(&mut self, game: &Game) -> Result<Printout> {
        let press = self.press(game)?;
        let (mut form, theme) = (press.form(), press.theme());
        let dots = Picture::new(say!(press.narrator(), "alt-dots"), move |room| {
            let step = Length::from_mm(if theme.large_print { 15.0 } else { 10.0 }).pt();
            // An odd number of dots each way gives the grid a middle.
            let count = |length: f64| ((length - 4.0) / (2.0 * step)) as u32 * 2 + 1;
            let (columns, rows) = (count(room.width), count(room.size));
            let mut frame =
                Frame::new((f64::from(columns - 1) * step + 4.0, f64::from(rows - 1) * step + 4.0));
            let dot = |index: u32| {
                Point::new(
                    2.0 + f64::from(index % columns) * step,
                    2.0 + f64::from(index / columns) * step,
                )
            };
            let dots = (0..columns * rows).flat_map(|index| {
                Circle::new(dot(index), 1.3 * theme.hairline()).path_elements(0.1)
            });
            frame.fill(dots.collect::<BezPath>(), theme.faint);
            Ok(frame)
        });
        Ok(press.publish("design", form.name_picture("dots", dots))?.into())
    }

    /// A page of history, on which pupils match boards to the games that have a `clue`, and its key.
    ///
    /// # Errors
    /// See [`Printer`].
    pub fn history(&mut self) -> Result<Printout> {
        const MOST_GAMES: usize = 6;
        let catalog = &self.catalog;
        let games: Vec<&Game> =
            catalog.games().iter().filter(|game| game.spec.clue.is_some()).collect();
        let games = &games[games.len().saturating_sub(MOST_GAMES)..];
        let first = games
            .first()
            .copied()
            .or(catalog.games().first())
            .ok_or_else(|| crate::Error::new("there are no games"))?;
        let press = self.press(first)?;
        let (mut form, narrator) = (press.form(), press.narrator());
        // The boards come in a fixed order that is not the games'.
        let mut order: Vec<&Game> = games.to_vec();
        order.sort_by_key(|game| stable_hash(game.id().as_bytes()).rotate_left(24));
        let letter = |game: &Game| {
            Narrator::letter(order.iter().position(|other| other.id == game.id).unwrap_or(0))
        };
        let mut board = |game: &&'_ Game| {
            let game = catalog.games().iter().find(|known| known.id == game.id).unwrap_or(first);
            let alt = say!(
                narrator,
                "alt-mystery-board",
                letter = letter(game),
                points = game.board.points.len()
            );
            let picture =
                Picture { alt: alt.into(), ..press.artist_for(game).picture(Scene::default()) };
            json!({ "letter": letter(game), "picture": form.picture(picture) })
        };
        let boards: Vec<_> = order.iter().map(&mut board).collect();
        let language = narrator.words.language();
        let entry = |game: &&Game| {
            let clue = game.spec.clue.as_ref().map(|clue| clue.get(language));
            json!({ "name": game.name(language), "from": game.origin(language).unwrap_or_default(), "clue": clue, "letter": letter(game) })
        };
        form.set("boards", boards).set("games", games.iter().map(entry).collect::<Vec<_>>());
        Ok(Printout {
            key: Some(press.publish("history-key", &form)?),
            ..press.publish("history", &form)?.into()
        })
    }

    /// A page for each checked position, with what the checker said of it.
    ///
    /// # Errors
    /// If there are no reports. See also [`Printer`].
    pub fn positions(&mut self, reports: &[Report]) -> Result<Printout> {
        let first =
            reports.first().ok_or_else(|| crate::Error::new("there are no positions to print"))?;
        let mut document = self.press(first.game())?.document("position", Vec::new());
        for report in reports {
            let press =
                self.press_for(report.game(), &self.options.language, self.options.large_print)?;
            let mut form = press.form();
            form.set("sentences", report.sentences())
                .name_picture("position", press.artist().picture(scene(report)));
            document.pages.extend(press.print("position", &form)?);
        }
        Ok(document.into())
    }

    /// The position of a report as a picture for a screen, with an arrow for its answer or last move.
    ///
    /// # Errors
    /// If a point's name holds a character that no font has.
    pub fn diagram(&mut self, report: &Report) -> Result<Diagram> {
        self.draw_diagram(report.game(), &scene(report))
    }

    /// The counters of a query as a picture for a screen, unchecked, with or without the names of
    /// the points.
    ///
    /// # Errors
    /// If the query names a point that the board lacks.
    pub fn query_diagram(&mut self, game: &Game, query: &Query, labels: bool) -> Result<Diagram> {
        let counters = query.setup(game)?.counters.0.map(PointSet::from_iter);
        self.draw_diagram(game, &Scene { labels, ..Scene::of(BySide(counters)) })
    }

    fn draw_diagram(&self, game: &Game, scene: &Scene) -> Result<Diagram> {
        const SIZE: f64 = 190.0;
        const MARGIN: f64 = 4.0;
        let press = self.press(game)?;
        let (artist, alt) = (press.artist(), press.artist().alt(scene));
        let canvas = artist.canvas(SIZE, scene.labels, Lines::Solid)?;
        let mut frame = Frame::new(canvas.bare.rect().inflate(MARGIN, MARGIN).size());
        frame.place_as(
            Some(Role::Figure(alt.as_str().into())),
            (MARGIN, MARGIN),
            scene.draw(&game.board, &canvas, press.typesetter())?,
        );
        let size = frame.size;
        let place = |point: &crate::board::BoardPoint| {
            let at = canvas.at(point.at) + (MARGIN, MARGIN);
            (point.name.clone(), at.x / size.width, at.y / size.height)
        };
        let page = Page {
            frame: Arc::new(frame),
            language: press.narrator().words.language().clone(),
            bookmarks: Vec::new(),
        };
        let svg = Document { title: press.title("position"), pages: vec![page] }.to_svg(0)?;
        Ok(Diagram {
            svg,
            alt,
            points: game.board.points.iter().map(place).collect(),
            radius: canvas.radius / size.width,
        })
    }
}

pub fn record(press: &Press, owners: &str) -> Result<Vec<Page>> {
    press.print("record", press.form().set("owners", owners))
}

fn scene(report: &Report) -> Scene {
    let findings = &report.findings;
    let position = &findings.standing.position;
    let answer = findings
        .claim
        .answer
        .and_then(Answer::as_move)
        .filter(|play| play.origin() != play.target());
    let last = findings.replay.as_ref().and_then(|(replay, _)| replay.played.last().copied());
    let row = findings
        .outcome
        .and_then(|outcome| if let Ending::Row(row) = outcome.ending { Some(row) } else { None });
    Scene {
        moves: answer.or(last).into_iter().collect(),
        forbidden: answer
            .is_some_and(|play| findings.game.rules.check_move(position, play).is_err()),
        rows: row.into_iter().collect(),
        ..Scene::of(position.on_board).labelled()
    }
}
