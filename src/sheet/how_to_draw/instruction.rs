//! One step of a construction, as a sentence that a child can follow.

use kurbo::{Line, Point};

use super::measure::Ruler;
use super::straight_lines;
use crate::board::geometry::{TOLERANCE, foot, sides};
use crate::board::{Action, Stage};
use crate::words::{Narrator, say};

fn radius(stage: &Stage) -> f64 {
    stage.strokes.first().map_or(0.0, |stroke| stroke.bounds().width() / 2.0)
}

/// What to do, and the words of geometry that it uses.
pub fn instruction(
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
                if !measures.contains(&measure) {
                    measures.push(measure);
                }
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
            |end: Point| stage.marks.iter().position(|mark| mark.distance(end) < TOLERANCE);
        corner(line.p0).zip(corner(line.p1)).is_some_and(|(from, to)| from.abs_diff(to) == 2)
    })
}
