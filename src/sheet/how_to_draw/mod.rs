//! Ruler-and-compass steps, generated from the board's own construction.

mod measure;
mod picture;

use kurbo::Line;
use serde_json::json;

use super::art::tools;
use super::{Printer, Printout};
use crate::board::geometry::{Stroke, TOLERANCE, foot, sides};
use crate::board::{Action, Purpose, Stage};
use crate::catalog::Game;
use crate::error::Result;
use crate::layout::Picture;
use crate::length::Length;
use crate::words::{Narrator, say};
use measure::Ruler;

pub use measure::Units;

impl Printer {
    /// Numbered pictures of the board being drawn. The units default to those that suit the paper.
    ///
    /// # Errors
    /// See [`Printer`].
    pub fn how_to_draw(&mut self, game: &Game, units: Option<Units>) -> Result<Printout> {
        let press = self.press(game)?;
        let units = units.unwrap_or(if self.options.paper.suggests_inches() {
            Units::Inches
        } else {
            Units::Centimetres
        });
        let (narrator, ruler) = (press.narrator(), Ruler { units, narrator: press.narrator() });
        let scale = game.size().pt() / game.board.bounds.width();
        let exact = |length: Length| Length::from_pt(length.pt() * scale);
        let stages = game
            .board
            .stages(&|length| units.round(exact(length)))
            .or_else(|| game.board.stages(&exact));
        let stages = by_hand(stages.unwrap_or_default());
        let drawing = picture::Drawing::new(&stages, ruler, press.typesetter());

        let mut form = press.form();
        let mut used: Vec<&str> = Vec::new();
        let mut steps = Vec::new();
        for (index, stage) in stages.iter().enumerate() {
            let (mut text, words) = instruction(narrator, ruler, stage, &stages[..index]);
            if stage.purpose == Purpose::Guide && !stage.strokes.is_empty() {
                text = format!("{text} {}", say!(narrator, "draw-lightly"));
            }
            used.extend(words);
            let drawing = &drawing;
            let picture = form
                .picture(Picture::new(text.as_str(), move |room| drawing.step(index, room.size)));
            steps.push(json!({ "number": index + 1, "text": text, "picture": picture }));
        }
        let dots = game.board.points.iter().filter(|point| point.dotted).count();
        if dots > 0 {
            let text = say!(narrator, "draw-dots", count = dots);
            let picture =
                form.picture(Picture::new(narrator.board(), |room| drawing.finished(room.size)));
            steps.push(json!({ "number": steps.len() + 1, "text": text, "picture": picture }));
        }
        let theme = press.theme();
        let mut explain = |word: &'static str| {
            let picture = Picture::new(say!(narrator, "alt-word"), move |room| {
                Ok(tools::word(word, room.size, theme))
            });
            json!({ "word": word, "picture": form.picture(picture) })
        };
        let words: Vec<_> =
            tools::WORDS.into_iter().filter(|word| used.contains(word)).map(&mut explain).collect();

        let paper = Length::from_pt(drawing.bounds.size().max_side()).inches();
        let paper = (paper + 1.45).ceil().max(8.0);
        let radii = stages.iter().flat_map(|stage| &stage.strokes).filter_map(|stroke| {
            if let Stroke::Round(circle) = stroke { Some(circle.radius) } else { None }
        });
        let string = radii.reduce(f64::max).map(|radius| {
            ruler.supplies((3.0 * Length::from_pt(radius).inches()).ceil().max(10.0))
        });
        form.set("steps", steps).set("words", words).set("string", string.unwrap_or_default());
        form.set("paper", ruler.supplies(paper)).set("card", ruler.supplies(paper + 1.0));
        Ok(press.publish("how-to-draw", &form)?.into())
    }
}

/// The stages as a person would take them: with nothing unprinted, like steps together, and the
/// guides rubbed out by the end.
fn by_hand(stages: Vec<Stage>) -> Vec<Stage> {
    let mut steps: Vec<Stage> = Vec::new();
    let mut has_guides = false;
    for stage in stages.into_iter().filter(|stage| stage.purpose != Purpose::PlayOnly) {
        let lines_through = |point| {
            steps
                .iter()
                .flat_map(|step| &step.strokes)
                .filter(|stroke| stroke.distance_to(point) < TOLERANCE)
                .count()
        };
        let is_plain_to_see = stage.action == Action::Crossing
            && stage.marks.iter().all(|&point| lines_through(point) >= 2);
        if is_plain_to_see || stage.action == Action::RubOut && !std::mem::take(&mut has_guides) {
            continue;
        }
        has_guides |= stage.purpose == Purpose::Guide && !stage.strokes.is_empty();
        match (steps.last_mut(), &stage.action) {
            (
                Some(Stage { action: Action::Divide { lines, parts }, marks, .. }),
                Action::Divide { lines: more, parts: same },
            ) if parts == same && (lines[0].length() - more[0].length()).abs() < TOLERANCE => {
                lines.extend(more);
                marks.extend(stage.marks);
            }
            (
                Some(Stage { action: Action::HalvingDiameters(chords), strokes, .. }),
                Action::HalvingDiameters(more),
            ) => {
                chords.extend(more);
                strokes.extend(stage.strokes);
            }
            (Some(Stage { action: Action::Lines, purpose, strokes, .. }), Action::Lines)
                if *purpose == stage.purpose && stage.strokes.len() == 1 =>
            {
                strokes.extend(stage.strokes);
            }
            _ => steps.push(stage),
        }
    }
    steps.extend(has_guides.then(|| Stage {
        action: Action::RubOut,
        purpose: Purpose::Board,
        strokes: Vec::new(),
        marks: Vec::new(),
    }));
    steps
}

fn straight_lines(stage: &Stage) -> Vec<Line> {
    stage
        .strokes
        .iter()
        .filter_map(|stroke| if let Stroke::Straight(line) = stroke { Some(*line) } else { None })
        .collect()
}

fn radius(stage: &Stage) -> f64 {
    stage.strokes.first().map_or(0.0, |stroke| stroke.bounds().width() / 2.0)
}

/// What to do, and the words of geometry that it uses.
fn instruction(
    narrator: Narrator<'_>,
    ruler: Ruler<'_>,
    stage: &Stage,
    earlier: &[Stage],
) -> (String, &'static [&'static str]) {
    let lines = straight_lines(stage);
    let length = |index: usize| lines.get(index).map_or(0.0, |line| line.length());
    let long = |length: f64| ruler.long(length);
    match &stage.action {
        Action::Rectangle if (length(0) - length(1)).abs() < TOLERANCE => {
            (say!(narrator, "draw-square", width = long(length(0))), &[])
        }
        Action::Rectangle => (
            say!(narrator, "draw-rectangle", width = long(length(0)), height = long(length(1))),
            &[],
        ),
        Action::Isosceles => {
            let height = lines[1].p1.distance(lines[0].midpoint());
            (
                say!(narrator, "draw-isosceles", width = long(length(0)), height = long(height)),
                &["isosceles"],
            )
        }
        Action::Circle => (say!(narrator, "draw-circle", radius = long(radius(stage))), &[]),
        Action::Diameter => (say!(narrator, "draw-diameter"), &["diameter"]),
        Action::PerpendicularDiameter => {
            (say!(narrator, "draw-perpendicular"), &["diameter", "perpendicular"])
        }
        Action::HalvingDiameters(chords) => {
            (say!(narrator, "draw-halving", count = chords.len()), &["diameter", "midpoint"])
        }
        Action::Around(_) => (
            say!(
                narrator,
                "draw-around",
                step = long(stage.marks[0].distance(stage.marks[1])),
                count = stage.marks.len()
            ),
            &[],
        ),
        Action::Divide { lines, parts } => {
            let mut measures: Vec<String> = Vec::new();
            for measure in lines.iter().map(|line| long(line.length() / *parts as f64)) {
                measures.extend((!measures.contains(&measure)).then_some(measure));
            }
            let measures = narrator.words.any_of(&measures);
            match parts {
                2 => (
                    say!(narrator, "draw-midpoints", count = lines.len(), measures = measures),
                    &["midpoint"],
                ),
                _ => (
                    say!(
                        narrator,
                        "draw-divide",
                        count = lines.len(),
                        measures = measures,
                        parts = *parts
                    ),
                    &[],
                ),
            }
        }
        Action::Altitude => (say!(narrator, "draw-altitude"), &["altitude", "perpendicular"]),
        Action::Crossing => (say!(narrator, "draw-crossing"), &[]),
        Action::Lines if lines.iter().all(|&line| is_diagonal(line, earlier)) => {
            (say!(narrator, "draw-diagonals", count = lines.len()), &["diagonal"])
        }
        Action::Lines => (say!(narrator, "draw-lines", count = lines.len()), &[]),
        Action::Polygon => {
            // A star is drawn as a polygon too, but should not be called one.
            let turns = || {
                lines
                    .iter()
                    .zip(lines.iter().cycle().skip(1))
                    .map(|(a, b)| (a.p1 - a.p0, b.p1 - b.p0))
            };
            let turning: f64 = turns().map(|(a, b)| libm::atan2(a.cross(b), a.dot(b)).abs()).sum();
            let count = lines.len();
            match (turning < 6.3, count) {
                (true, 8) => (say!(narrator, "draw-polygon", count = count), &["octagon"]),
                (true, _) => (say!(narrator, "draw-polygon", count = count), &[]),
                (false, _) => (say!(narrator, "draw-lines", count = count), &[]),
            }
        }
        Action::Nested(original) => {
            let gaps: Vec<f64> = sides(original)
                .zip(&lines)
                .map(|(side, copy)| copy.p0.distance(foot(side, copy.p0)))
                .collect();
            let is_even = gaps.iter().all(|gap| (gap - gaps[0]).abs() < 0.01);
            let text = match (is_even, length(0) < original[0].distance(original[1])) {
                (true, true) => say!(narrator, "draw-inside", gap = long(gaps[0])),
                (true, false) => say!(narrator, "draw-outside", gap = long(gaps[0])),
                (false, _) => say!(narrator, "draw-copy", width = long(length(0))),
            };
            (text, &[])
        }
        Action::Pool => (say!(narrator, "draw-pool", radius = long(radius(stage))), &[]),
        Action::RubOut => (say!(narrator, "draw-rub-out"), &[]),
    }
}

/// Whether `line` joins opposite corners of a rectangle that is already drawn.
fn is_diagonal(line: Line, earlier: &[Stage]) -> bool {
    earlier.iter().filter(|stage| stage.action == Action::Rectangle).any(|stage| {
        let corner =
            |end: kurbo::Point| stage.marks.iter().position(|mark| mark.distance(end) < TOLERANCE);
        corner(line.p0).zip(corner(line.p1)).is_some_and(|(from, to)| from.abs_diff(to) == 2)
    })
}
